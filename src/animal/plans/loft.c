#include "animal/plans/loft.h"

#include "animal/marks.h"

/* The body is a close row of ellipsoids. They stand this share of their length apart and blend over this
 * share of their girth, which leaves no ripple, and swells them by a known share of the blend. */
static const float SPACING = .29f, BLEND = .19f, SWELL = .275f;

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

v3 loft_flank(sculpt *self, const loft *hull, loft_point at) {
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

/* How far a lip lies above the straight line from the corner, at a share of the way to the front. */
static float lip_rise(const loft *hull, bool lower, float share) {
    return 4 * hull->arch * share * (1 - share) - (lower ? hull->ajar * ramp(0, .7f, share) : 0);
}

/* Takes away a slab with rounded ends, right across the head. Its middle runs between the two points. */
static void cut(sculpt *self, fauna_bone on, v3 rear, v3 front, float half_thickness) {
    float wide = 2 * v3_distance(rear, front) + 4 * half_thickness;
    self->clay.mark = GUM;
    slice(self, "gape",
          (web){on,
                4,
                {v3_step(rear, LEFT, wide), v3_step(front, LEFT, wide), v3_step(front, LEFT, -wide),
                 v3_step(rear, LEFT, -wide)},
                .thickness = 2 * half_thickness});
}

/* The point that lies `off` above a lip, square to its curve. */
static v3 off_lip(const loft *hull, bool lower, float share, float off) {
    basis axes = loft_mouth_axes(hull);
    float length = mouth_length(hull), near = clampf(share, 0, 1), rise = lip_rise(hull, lower, near);
    float slope = share == near ? (lip_rise(hull, lower, near + .01f) - rise) / (.01f * length) : 0;
    v3 on = V3(0, rise, share * length);
    return v3_add(loft_place(hull->corner), basis_apply(&axes, v3_step(on, v3_unit(V3(0, 1, -slope)), off)));
}

/* Clears the bite's side of a lip, from a share of the way along it to well ahead of the snout. */
static void cut_lip(sculpt *self, const loft *hull, bool lower, float from, float off) {
    for (int i = 1, steps = hull->arch > 0 ? 5 : 1; i <= steps; i++) {
        float to = i < steps ? .3f * (float)i - .25f : 1.6f;
        cut(self, lower ? self->rig->jaw : self->rig->head, off_lip(hull, lower, from, off),
            off_lip(hull, lower, to, off), fabsf(off));
        from = to;
    }
}

static void gullet(sculpt *self, const loft *hull, fauna_bone on) {
    basis axes = loft_mouth_axes(hull);
    float length = mouth_length(hull);
    fauna_solid cavity = fauna_ellipsoid(v3_step(loft_place(hull->corner), axes.z, .15f * length),
                                         V3(.7f * mouth_width(hull), .5f * jaw_depth(hull), .6f * length));
    cavity.rotation = quat_facing(axes.z, axes.y);
    cavity.carves = true;
    self->clay.mark = GULLET;
    sculpt_add(self, "gullet", on, cavity, 0);
}

void loft_jaw(sculpt *self, const loft *hull, float lip_radius, float gape_degrees) {
    fauna_rig *rig = self->rig;
    basis axes = loft_mouth_axes(hull);
    v3 corner = loft_place(hull->corner);
    float depth = jaw_depth(hull);
    /* Hinged above the seam in the throat, the jaw slides along the skin there and leaves no step. */
    v3 hinge = v3_step(corner, axes.z, -.7f * depth);
    rig->jaw = rig_add(rig, "Jaw", rig->head, hinge, loft_place(hull->lips));
    quat gape = quat_about(LEFT, gape_degrees * DEGREES);
    gape_as(self, rig->jaw, gape);

    /* The jaw is a second copy of the head, whose rear end sinks out of sight in the throat. */
    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .one_sided = true});
    for (size_t i = 0, count = self->count; i < count; i++) {
        fauna_solid copy = self->pieces[i].solid;
        float behind = (-copy.center.z - hull->corner.back) / depth;
        if (!is_axial(copy.tag) || copy.part.id != FAUNA_PART_BODY.id || behind > 3)
            continue;
        copy.radii = v3_scale(copy.radii, 1 - .1f * ramp(1.5f, 3.4f, behind));
        sculpt_add(self, "jaw", rig->jaw, copy, 0);
    }
    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = lip_radius});
    /* A warp cannot squash a slab's round ends, so an arched lip is cut with thin ones, and a flat one clears
     * the rest. */
    float length = mouth_length(hull), arched = hull->arch > 0 ? .3f * depth : 0;
    v3 above = v3_step(corner, axes.y, 4 * depth + 1.2f * arched);
    cut(self, rig->jaw, v3_step(above, axes.z, -2 * depth), v3_step(above, axes.z, 1.6f * length), 4 * depth);
    if (arched > 0)
        cut_lip(self, hull, true, -2 * depth / length, arched);
    /* Behind the hinge it slopes away, or it would rise through the nape as the mouth opens. */
    basis heel = quat_basis(quat_mul(quat_inverse(gape), quat_facing(axes.z, axes.y)));
    v3 nape = v3_step(hinge, heel.y, 4 * depth);
    cut(self, rig->jaw, v3_step(nape, heel.z, -5 * depth), nape, 4 * depth);
    gullet(self, hull, rig->jaw);
    use(self, (clay){.tag = TAG(HEAD), .blend = lip_radius});
    cut_lip(self, hull, false, 0, -.75f * depth);
    gullet(self, hull, rig->head);
}

v3 loft_gum(sculpt *self, const loft *hull, bool lower, float round, float inset) {
    basis axes = loft_mouth_axes(hull);
    float length = mouth_length(hull), off = (lower ? -.6f : .6f) * inset;
    v3 center =
        v3_step(loft_place(hull->corner), axes.y, off + lip_rise(hull, lower, cosine(round * PI / 2)));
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
    center = seen_from_head(self, center);
    sculpt_eyes(self, (eye_design){center, radius, splay, splay, .width = 2, .height = 2, .lidless = true});
}

void loft_tongue(sculpt *self, const loft *hull, float half_width, float half_depth) {
    basis axes = loft_mouth_axes(hull);
    v3 middle = v3_lerp(loft_place(hull->corner), loft_place(hull->lips), .25f);
    v3 bed =
        onto_surface(self, FAUNA_PART_JAW, v3_step(middle, axes.y, hull->arch), v3_scale(axes.y, -1), .05f);
    fauna_solid pad = fauna_ellipsoid(bed, V3(half_width, half_depth, .35f * mouth_length(hull)));
    pad.rotation = quat_facing(axes.z, axes.y);
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE), .detail = true});
    sculpt_add(self, "basihyal", self->rig->jaw, pad, 0);
}

float loft_lip_distance(const loft *hull, v3 place) {
    v3 corner = loft_place(hull->corner);
    float share = clampf((place.z - corner.z) / (hull->corner.back - hull->lips.back), 0, 1);
    return mark_line(V3(0, place.y - lip_rise(hull, false, share), place.z), corner,
                     v3_lerp(corner, loft_place(hull->lips), 1.5f), 0);
}

paint loft_with_mouth(const loft *hull, const spot *at, paint skin, v3 flesh) {
    if (at->mark == SKIN)
        return skin;
    loft_station section = loft_section(hull, -at->place.z);
    float outward =
        squared(at->place.x / section.width) +
        squared((2 * at->place.y - section.top - section.bottom) / (section.top - section.bottom));
    float behind = (section.back - hull->corner.back) / mouth_length(hull);
    /* Behind the corner, the rim of the cut is only a seam in the skin. */
    float inside = ramp(.55f, .95f, at->mark) * maxf(ramp(0, -.1f, behind), ramp(.92f, .8f, outward));
    float deep = maxf(ramp(GUM, GULLET, at->mark), ramp(-.15f, .05f, behind)) * ramp(-.9f, .1f, behind);
    overlay(&skin, v3_mul(flesh, v3_lerp(v3_all(1), V3(.22f, .08f, .08f), deep)), 0, inside);
    skin.lift *= 1 - ramp(0, .6f, at->mark);
    skin.slope = v3_scale(skin.slope, 1 - inside);
    if (inside > .5f)
        skin.surface = deep < .7f ? FAUNA_WET : FAUNA_SKIN;
    return skin;
}
