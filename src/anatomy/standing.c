#include "anatomy/standing.h"

#include "anatomy/pressure.h"
#include "anatomy/section.h"
#include "base/memory.h"

typedef struct statics {
    const flesh *body;
    fauna_anatomy *anatomy;
    fauna_transform moves[FAUNA_MAX_BONES];
} statics;

static v3 posed(const statics *self, fauna_bone bone, v3 place) {
    return transform_apply(self->moves[bone.id], place);
}

static void add_contact(statics *self, fauna_bone bone, v3 place) {
    fauna_standing *standing = &self->anatomy->standing;
    standing->supports[standing->support_count++] =
        (fauna_support){bone, v3_across(posed(self, bone, place), UP)};
}

/* A foot presses at its heel and at its toe, which is how a bird balances on two. */
static void add_foot(statics *self, fauna_bone foot) {
    const fauna_rig *rig = self->body->rig;
    v3 heel = rig_head(rig, foot), toe = rig_tail(rig, foot);
    for (size_t b = (size_t)foot.id; b < rig->count; b++)
        if (rig->bones[b].parent.id == foot.id && rig->bones[b].tail.z < heel.z)
            heel.z = rig->bones[b].tail.z;
    add_contact(self, foot, self->body->known->plan->on_tiptoe ? toe : heel);
    add_contact(self, foot, toe);
}

static void add_belly(statics *self) {
    const fauna_rig *rig = self->body->rig;
    float girth = 0;
    for (size_t b = 0; b < rig->count; b++)
        girth = maxf(girth, 2 * rig->bones[b].head.y);
    for (fauna_bone bone = rig->hips; bone.id < rig->tail.first.id + rig->tail.count; bone.id++)
        if (posed(self, bone, rig_head(rig, bone)).y < .75f * girth)
            add_contact(self, bone, along_bone(rig, bone, .5f));
}

/* Leaves one support for each bone, at its centre of pressure. */
static void merge_contacts(fauna_standing *standing) {
    size_t count = 0;
    for (size_t i = 0; i < standing->support_count; i++) {
        fauna_support next = standing->supports[i], *last = &standing->supports[count ? count - 1 : 0];
        if (!count || last->bone.id != next.bone.id) {
            standing->supports[count++] = next;
        } else if (next.force > 0) {
            last->force += next.force;
            last->place = v3_lerp(last->place, next.place, next.force / last->force);
        }
    }
    standing->support_count = count;
}

static void find_supports(statics *self) {
    const body_plan *plan = self->body->known->plan;
    fauna_standing *standing = &self->anatomy->standing;
    for (size_t i = 0; i < COUNT_OF(plan->feet) && plan->feet[i]; i++) {
        fauna_bone foot = fauna_rig_find(self->body->rig, plan->feet[i]);
        add_foot(self, foot);
        add_foot(self, self->body->rig->twins[foot.id]);
    }
    if (plan->stands == ON_BELLY)
        add_belly(self);
    standing->balanced = plan->stands == AFLOAT || share_weight(standing->supports, standing->support_count,
                                                                standing->weight, standing->center);
    merge_contacts(standing);
}

static float moment_of(v3 pivot, v3 axis, v3 place, v3 force) {
    return v3_dot(v3_cross(v3_sub(place, pivot), force), axis);
}

/* What one newton in the tendon does to all that hangs from the bone. */
static float moment_arm(const statics *self, const fauna_muscle *pulling, fauna_bone bone, v3 pivot,
                        v3 axis) {
    float arm = 0;
    for (const fauna_path_point *to = &pulling->path[1]; to < &pulling->path[pulling->point_count]; to++) {
        const fauna_path_point *from = to - 1;
        v3 start = posed(self, from->bone, from->place),
           way = v3_unit(v3_sub(posed(self, to->bone, to->place), start));
        int crossing =
            rig_descends(self->body->rig, from->bone, bone) - rig_descends(self->body->rig, to->bone, bone);
        arm += (float)crossing * moment_of(pivot, axis, start, way);
    }
    return arm;
}

static fauna_joint_load load_on(const statics *self, fauna_bone bone, const fauna_support *foot) {
    const fauna_anatomy *anatomy = self->anatomy;
    const fauna_rig *rig = self->body->rig;
    v3 pivot = posed(self, bone, rig_head(rig, bone));
    v3 axis = quat_apply(self->moves[bone.id].rotation, bone_axes(rig, bone).x);
    float moment = moment_of(pivot, axis, foot->place, v3_scale(UP, foot->force)), strength = 0;
    for (const fauna_segment *own = anatomy->segments; own < &anatomy->segments[anatomy->segment_count];
         own++)
        if (rig_descends(rig, own->bone, bone))
            moment += moment_of(pivot, axis, posed(self, own->bone, own->center),
                                v3_scale(UP, -GRAVITY * own->mass));
    for (const fauna_muscle *own = anatomy->muscles; own < &anatomy->muscles[anatomy->muscle_count]; own++) {
        float opposing = -copysignf(1, moment) * moment_arm(self, own, bone, pivot, axis);
        strength += maxf(opposing, 0) * own->peak_force * cosine(own->pennation);
    }
    float stress = strength > 0 ? FAUNA_MUSCLE_STRESS * fabsf(moment) / strength : INFINITY;
    return (fauna_joint_load){bone, axis, moment, stress, stress <= FAUNA_MUSCLE_STRESS};
}

/* From the top of the leg down. A shoulder blade hangs in a sling of muscle, and has no joint. */
static void load_leg(statics *self, const fauna_support *foot) {
    const fauna_rig *rig = self->body->rig;
    fauna_standing *standing = &self->anatomy->standing;
    for (fauna_bone bone = {0}; bone.id <= foot->bone.id; bone.id++)
        if (!on_midline(rig, bone) && !is_girdle(rig, bone) && rig_descends(rig, foot->bone, bone))
            standing->joints[standing->joint_count++] = load_on(self, bone, foot);
}

bool find_standing(const flesh *body, fauna_anatomy *into, fauna_error *error) {
    fauna_standing *standing = &into->standing;
    *standing =
        (fauna_standing){GRAVITY * into->mass, .supports = NEW(fauna_support, body->rig->count, error),
                         .joints = NEW(fauna_joint_load, body->rig->count, error)};
    if (!standing->supports || !standing->joints)
        return false;
    statics self = {body, into};
    fauna_pose_moves(body->rig, &body->rig->rest, self.moves);
    for (const fauna_segment *own = into->segments; own < &into->segments[into->segment_count]; own++)
        standing->center =
            v3_step(standing->center, posed(&self, own->bone, own->center), own->mass / into->mass);
    find_supports(&self);
    for (size_t i = 0; i < standing->support_count; i++)
        load_leg(&self, &standing->supports[i]);
    return true;
}
