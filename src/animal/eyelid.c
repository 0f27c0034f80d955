#include "animal/eyelid.h"

#include "animal/sculpt.h"

/* In eye radii. As it shuts, the lid comes out over the eye's dark rim, and the ball draws back as a real one
 * does, which keeps it from showing through a coarse lid. */
static const float LID_RADIUS = 1.08f, LID_ADVANCE = .2f, EYE_RETREAT = .12f, LASH_WIDTH = .17f;

/* The turn about the corners of the eye that takes straight out to `rise` radii above that. */
static quat tilt_to(const eye_shape *eye, float rise) {
    float run = sqrtf(1 - squared(rise));
    v3 axis = v3_scale(eye->opening.x, -rise);
    return quat_unit((quat){axis.x, axis.y, axis.z, 1 + run});
}

void sculpt_eyelids(sculpt *self, fauna_bone eyeball, bool shut_upward) {
    eye_shape *eye = &self->face.eye;
    float r = eye->radius, side = shut_upward ? -1 : 1, reach = eye->height / r;
    quat open = tilt_to(eye, side * (reach + .03f)), shut = tilt_to(eye, -side * (reach - .02f));
    v3 edge = quat_apply(open, eye->opening.z);
    eye->lid = rig_add_pair(self->rig, "Eyelid", self->rig->head, eye->center, v3_step(eye->center, edge, r));
    eye->lid_side = quat_apply(open, v3_scale(eye->opening.y, side));
    eye->lid_match = v3_add(eye->center, basis_apply(&eye->opening, V3(.3f * r, side * 1.7f * r, .7f * r)));

    use(self,
        (clay){FAUNA_PART_EYELID, TAG(EYELID), .blend = .06f * r, .hair = .2f * r, .lie = {0, .4f, -1}});
    sculpt_add(self, "eyelid", eye->lid, fauna_ellipsoid(eye->center, v3_all(LID_RADIUS * r)), 0);
    fauna_solid other_half =
        fauna_lens(v3_step(eye->center, eye->lid_side, -.6f * r), V3(1.7f * r, 1.25f * r, .6f * r));
    other_half.rotation = quat_facing(eye->lid_side, edge);
    other_half.carves = true;
    sculpt_add(self, "eyelid's edge", eye->lid, other_half, 0);

    rig_set_gesture(
        self->rig, &self->rig->blink, eye->lid,
        (fauna_transform){quat_mul(shut, quat_inverse(open)), v3_scale(eye->opening.z, LID_ADVANCE * r)});
    rig_set_gesture(self->rig, &self->rig->blink, eyeball,
                    (fauna_transform){NO_ROTATION, v3_scale(eye->opening.z, -EYE_RETREAT * r)});
}

paint paint_eyelid(const coat *self, painter *species_painter, const spot *at) {
    const eye_shape *eye = &self->face.eye;
    spot face = *at;
    face.tag = TAG(HEAD);
    face.place = mirrored_with(at->place, eye->lid_match);
    face.normal = mirrored_with(at->place, eye->opening.z);
    paint beside = species_painter(self, &face);

    paint lid = {beside.color, beside.surface, beside.grizzle};
    float from_edge = v3_dot(v3_sub(as_left(at->place), eye->center), eye->lid_side) / eye->radius;
    dim(&lid, .3f * ramp(.6f, LASH_WIDTH, from_edge));
    overlay(&lid, v3_scale(self->eye_colors.lid, .6f), 0,
            ramp(1.3f * LASH_WIDTH, .7f * LASH_WIDTH, from_edge));
    return lid;
}
