#include "animal/eye.h"

#include "animal/eyelid.h"
#include "animal/sculpt.h"
#include "base/color.h"
#include "base/noise.h"

/* In eye radii. */
static const float RIM = 1.1f, SKIN = 1.22f, RIM_WIDTH = 0.14f;

static void add_ball(sculpt *self, const char *name, fauna_bone on, float radius) {
    sculpt_add(self, name, on, fauna_ellipsoid(self->face.eye.center, v3_all(radius * self->face.eye.radius)),
               0);
}

static void carve(sculpt *self, const char *name, fauna_solid solid, quat opening) {
    solid.rotation = opening;
    solid.carves = true;
    sculpt_add(self, name, self->rig->head, solid, 0);
}

static void cut_opening(sculpt *self, quat opening, float margin) {
    const eye_shape *eye = &self->face.eye;
    v3 radii = V3(eye->width + 1.6f * margin, minf(eye->height, eye->width) + margin, eye->radius);
    carve(self, "eye opening", fauna_lens(v3_step(eye->center, eye->opening.z, 1.1f * eye->radius), radii),
          opening);
}

static void sculpt_lids(sculpt *self, quat opening, bool proud) {
    const eye_shape *eye = &self->face.eye;
    float r = eye->radius;
    use(self, (clay){.tag = TAG(HEAD), .blend = 0.7f * r, .hair = 0.2f * r, .lie = {0, 0.4f, -1}});
    if (!proud)
        carve(self, "orbit",
              fauna_ellipsoid(v3_step(eye->center, eye->opening.z, 1.75f * r), V3(1.5f * r, r, r)), opening);
    self->clay.blend = 0.3f * r;
    add_ball(self, "lids", self->rig->head, SKIN);
    use(self, (clay){.tag = TAG(LID), .blend = 0.15f * r});
    cut_opening(self, opening, RIM_WIDTH * r);

    /* The rim is a part of its own, since the body's cell is too coarse for a clean almond. */
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(LID), .blend = 0.06f * r});
    add_ball(self, "eye rim", self->rig->head, RIM);
    cut_opening(self, opening, 0);
}

void sculpt_eyes(sculpt *self, eye_design design) {
    fauna_bone head = self->rig->head;
    float r = design.radius;
    quat opening =
        quat_mul(bone_frame(self, head), quat_turn(0, design.splay * DEGREES, design.slant * DEGREES));
    /* It looks level however the head is carried, which also keeps a bar pupil level. */
    v3 look = quat_apply(quat_mul(bone_frame(self, head), quat_about(UP, design.gaze * DEGREES)), FORWARD);
    quat gaze = quat_facing(V3(look.x, 0.4f * look.y, look.z), UP);
    v3 center = in_head(self, design.center);
    self->face.eye =
        (eye_shape){center, r, quat_basis(opening), quat_basis(gaze), design.width * r, design.height * r};
    if (!design.lidless)
        sculpt_lids(self, opening, design.proud);
    use(self, (clay){FAUNA_PART_EYEBALL, TAG(EYE)});
    fauna_bone eyeball =
        rig_add_pair(self->rig, "Eye", head, center, v3_step(center, self->face.eye.gaze.z, r));
    add_ball(self, "eyeball", eyeball, 1);
    if (!design.lidless)
        sculpt_eyelids(self, eyeball, design.shuts_upward);
}

float eye_rim_distance(const eye_shape *eye, v3 place) {
    v3 local = eye_local(eye, place);
    float arc = (squared(eye->width) + squared(eye->height)) / (2 * eye->height);
    float almond = sqrtf(squared(local.x) + squared(fabsf(local.y) + arc - eye->height)) - arc;
    return maxf(almond, v3_length(local) - 1.6f * eye->radius);
}

v3 paint_eye(const eye_shape *eye, const eye_colors *colors, v3 place) {
    v3 outward = v3_unit(v3_sub(as_left(place), eye->center));
    v3 local = basis_project(&eye->gaze, outward), around = v3_unit(V3(local.x, local.y, 0));
    float across = local.z > 0 ? sqrtf(squared(local.x) + squared(local.y)) / colors->iris_radius : 2;
    float streaks = noise_at(v3_step(v3_scale(around, 9), FORWARD, 1.5f * across), 0).value;
    v3 iris = v3_scale(colors->iris, (1 + 0.3f * streaks) * lerp(0.62f, 1.08f, ramp(0.35f, 0.7f, across)));

    v3 color = colors->sclera;
    color = v3_lerp(color, rgb(0x140e0a), ramp(1.14f, 1.04f, across));
    color = v3_lerp(color, iris, ramp(1, 0.84f, across));
    float pupil = sqrtf(squared(local.x / colors->pupil.x) + squared(local.y / colors->pupil.y));
    color = v3_lerp(color, rgb(0x050505), local.z > 0 ? ramp(1.1f, 0.92f, pupil) : 0);
    /* The upper lid shades the eye, which keeps it from staring. */
    return v3_scale(color, lerp(1, 0.4f, ramp(0.25f * eye->height, eye->height, eye_local(eye, place).y)));
}
