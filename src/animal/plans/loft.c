#include "animal/plans/loft.h"

#include "animal/marks.h"

/* The body is a close row of ellipsoids. They stand this share of their length apart and blend over this
 * share of their girth, which leaves no ripple, and swells them by a known share of the blend. */
static const float SPACING = .22f, BLEND = .16f, SWELL = .335f;

/* The clay's marks. */
enum { SKIN, GUM, GULLET };

static v3 measures(const loft_station *at) {
    return V3(at->top, at->bottom, at->width);
}

static v3 taper(const loft *hull, size_t i) {
    const loft_station *at = &hull->stations[i], *fore = i ? at - 1 : at,
                       *aft = i + 1 < hull->count ? at + 1 : at;
    return v3_scale(v3_sub(measures(aft), measures(fore)), 1 / (aft->back - fore->back));
}

loft_station loft_section(const loft *hull, float back) {
    size_t i = 0;
    while (i + 2 < hull->count && back > hull->stations[i + 1].back)
        i++;
    const loft_station *fore = &hull->stations[i], *aft = fore + 1;
    float span = aft->back - fore->back, t = clampf((back - fore->back) / span, 0, 1);
    v3 size = v3_lerp(measures(fore), measures(aft), t * t * (3 - 2 * t));
    size = v3_step(size, taper(hull, i), span * t * squared(1 - t));
    size = v3_step(size, taper(hull, i + 1), span * t * t * (t - 1));
    return (loft_station){back, size.x, size.y, size.z};
}

v3 loft_flank(const sculpt *self, const loft *hull, loft_point at) {
    float reach = 2 * loft_section(hull, at.back).width;
    return onto_surface(self, FAUNA_PART_BODY, V3(reach, at.up, -at.back), V3(-1, 0, 0), reach);
}

static fauna_bone bone_at(const fauna_rig *rig, float z) {
    fauna_bone last = run_bone(rig->tail, rig->tail.count - 1), bone = rig->hips;
    while (bone.id < last.id && (rig_head(rig, bone).z - z) * (rig_tail(rig, bone).z - z) > 0)
        bone.id++;
    return bone;
}

/* The radius at which an ellipse just touches an outline that changes by `rise` over the ellipse's reach. */
static float inscribed(float radius, float rise) {
    return sqrtf(maxf(squared(radius) - squared(rise), .4f * squared(radius)));
}

void loft_body(sculpt *self, const loft *hull) {
    float length = hull->stations[hull->count - 1].back, nose = .7f * hull->stations[0].width;
    for (float back = nose; back < length;) {
        loft_station at = loft_section(hull, back);
        float middle = (at.top + at.bottom) / 2, half = at.top - middle, girth = sqrtf(half * at.width);
        float reach = minf(1.3f * girth + .003f * length, lerp(nose, back, .55f)), blend = BLEND * girth;
        loft_station fore = loft_section(hull, back - reach / 4), aft = loft_section(hull, back + reach / 4);
        float above = inscribed(half, 2 * (aft.top - fore.top)),
              below = inscribed(half, 2 * (aft.bottom - fore.bottom));
        v3 radii = V3(inscribed(at.width, 2 * (aft.width - fore.width)), (above + below) / 2, reach);
        fauna_bone bone = bone_at(self->rig, -back);
        use(self, (clay){.tag = bone.id == self->rig->head.id ? TAG(HEAD) : TAG(TRUNK), .blend = blend});
        sculpt_add(
            self, "body", bone,
            fauna_ellipsoid(V3(0, middle + (above - below) / 2, -back), v3_sub(radii, v3_all(SWELL * blend))),
            0);
        back += SPACING * reach;
    }
}

basis loft_mouth_axes(const loft *hull) {
    v3 ahead = v3_unit(v3_sub(loft_place(hull->lips), loft_place(hull->corner)));
    return (basis){LEFT, v3_cross(ahead, LEFT), ahead};
}

static float mouth_length(const loft *hull) {
    return v3_distance(loft_place(hull->lips), loft_place(hull->corner));
}

static float mouth_width(const loft *hull) {
    loft_station at = loft_section(hull, hull->corner.back);
    return at.width * sqrtf(1 - squared((2 * hull->corner.up - at.top - at.bottom) / (at.top - at.bottom)));
}

static float jaw_depth(const loft *hull) {
    return hull->corner.up - loft_section(hull, hull->corner.back).bottom;
}

/* Takes away all to one side of the mouth's plane, from `behind` its corner forward, and hollows the rest. */
static void cut_mouth(sculpt *self, const loft *hull, fauna_bone on, float side, float behind) {
    basis axes = loft_mouth_axes(hull);
    float length = mouth_length(hull), wide = 2 * mouth_width(hull);
    v3 corner = loft_place(hull->corner), rear = v3_step(v3_step(corner, axes.y, side), axes.z, -behind),
       front = v3_step(rear, axes.z, behind + 1.6f * length);
    self->clay.mark = GUM;
    slice(self, "gape",
          (web){on,
                4,
                {v3_step(rear, LEFT, wide), v3_step(front, LEFT, wide), v3_step(front, LEFT, -wide),
                 v3_step(rear, LEFT, -wide)},
                .thickness = 2 * fabsf(side)});
    fauna_solid gullet = fauna_ellipsoid(v3_step(corner, axes.z, .15f * length),
                                         V3(.35f * wide, .5f * jaw_depth(hull), .6f * length));
    gullet.rotation = quat_facing(axes.z, axes.y);
    gullet.carves = true;
    self->clay.mark = GULLET;
    sculpt_add(self, "gullet", on, gullet, 0);
}

void loft_jaw(sculpt *self, const loft *hull, float lip_radius, float gape_degrees) {
    fauna_rig *rig = self->rig;
    float depth = jaw_depth(hull);
    /* Hinged above the seam in the throat, the jaw slides along the skin there and leaves no step. */
    v3 hinge = v3_step(loft_place(hull->corner), loft_mouth_axes(hull).z, -.7f * depth);
    rig->jaw = rig_add(rig, "Jaw", rig->head, hinge, loft_place(hull->lips));
    gape_as(self, rig->jaw, quat_about(LEFT, gape_degrees * DEGREES));

    /* The jaw is a second copy of the head, whose rear end sinks out of sight in the throat. */
    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .one_sided = true});
    for (size_t i = 0, count = self->count; i < count; i++) {
        fauna_solid copy = self->pieces[i].solid;
        float behind = (-copy.center.z - hull->corner.back) / depth;
        if (copy.tag.id > TAG_HEAD || copy.part.id != FAUNA_PART_BODY.id || behind > 2)
            continue;
        copy.radii = v3_scale(copy.radii, 1 - .08f * ramp(.9f, 2.6f, behind));
        sculpt_add(self, "jaw", rig->jaw, copy, 0);
    }
    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = lip_radius});
    cut_mouth(self, hull, rig->jaw, 8 * depth, 8 * depth);
    use(self, (clay){.tag = TAG(HEAD), .blend = lip_radius});
    cut_mouth(self, hull, rig->head, -.75f * depth, 0);
}

v3 loft_gum(const sculpt *self, const loft *hull, bool lower, float round, float inset) {
    basis axes = loft_mouth_axes(hull);
    float length = mouth_length(hull), off = (lower ? -.6f : .6f) * inset;
    v3 center = v3_step(loft_place(hull->corner), axes.y, off);
    v3 rim =
        basis_apply(&axes, V3(mouth_width(hull) * sine(round * PI / 2), 0, length * cosine(round * PI / 2)));
    v3 skin = onto_surface(self, lower ? FAUNA_PART_JAW : FAUNA_PART_BODY, v3_step(center, rim, 1.5f),
                           v3_scale(rim, -1), 1.5f * v3_length(rim));
    return v3_step(v3_step(skin, v3_unit(rim), -inset), axes.y, -off);
}

void loft_eyes(sculpt *self, const loft *hull, loft_point at, float radius, float proud, float splay) {
    v3 facing = V3(sine(splay * DEGREES), 0, cosine(splay * DEGREES));
    v3 center = v3_step(loft_flank(self, hull, at), facing, (proud - 1) * radius);
    use(self, (clay){.tag = TAG(HEAD), .blend = .35f * radius});
    sculpt_add(self, "eye socket", self->rig->head,
               fauna_ellipsoid(v3_step(center, facing, -.42f * radius), v3_all(1.12f * radius)), 0);
    center = quat_apply(quat_inverse(bone_frame(self, self->rig->head)),
                        v3_sub(center, rig_head(self->rig, self->rig->head)));
    sculpt_eyes(self, (eye_design){center, radius, splay, splay, .width = 2, .height = 2, .lidless = true});
}

float loft_lip_distance(const loft *hull, v3 place) {
    v3 corner = loft_place(hull->corner);
    return mark_line(V3(0, place.y, place.z), corner, v3_lerp(corner, loft_place(hull->lips), 1.5f), 0);
}

paint loft_with_mouth(const loft *hull, const spot *at, paint skin, v3 flesh) {
    float length = mouth_length(hull), behind = (-at->place.z - hull->corner.back) / length;
    float inside = ramp(.55f, .95f, at->mark) * maxf(ramp(.1f, -.05f, behind), ramp(GUM, GULLET, at->mark));
    float deep = ramp(GUM, GULLET, at->mark) * ramp(-.8f, .1f, behind);
    overlay(&skin, v3_scale(flesh, lerp(1, .12f, deep)), 0, inside);
    skin.lift *= 1 - ramp(0, .6f, at->mark);
    skin.slope = v3_scale(skin.slope, 1 - inside);
    if (inside > .5f)
        skin.surface = FAUNA_WET;
    return skin;
}
