#include "animal/joints.h"

#include "base/memory.h"
#include "sdf/solid.h"

/* As in skin_joint, but the width is in thicknesses of the bone and its limit in lengths of it. `lean` tips
 * the plane down behind. */
typedef struct hinge {
    float reach, width, flare, widest, shy, lean;
} hinge;

/* From the girdle to the cannon. The shoulder slides under loose skin, so its hand-over is wide. The elbow's
 * is narrow, which keeps its point, and the knee's is wide, since the whole thigh folds there. */
enum { LEG_BONES = 4, BIRD_LEGS = 2 };
static const hinge FORE[LEG_BONES] = {
    {1.4f}, {1.5f, 1.5f, 1.8f, 1.1f, 1}, {1.15f, .3f, .4f, .6f, .7f}, {1, 1.2f, 0, .6f}};
static const hinge HIND[LEG_BONES] = {{0}, {1}, {.7f, 2.5f, .5f, .65f, .45f, .15f}, {.8f, 1, .25f, .6f, .5f}};

/* A fish's or snake's tail is the end of its trunk, where another animal's hangs from it. */
static bool tapers(const fauna_rig *rig) {
    return rig->leg_count == 0 && rig->tail.count > 0;
}

/* Along its limb. A trunk runs toward the head, and its hips and any tapering tail point the other way. */
static v3 bone_way(const fauna_rig *rig, fauna_bone bone) {
    v3 way = v3_unit(v3_sub(rig_tail(rig, bone), rig_head(rig, bone)));
    bool rearward = bone.id == rig->hips.id || (tapers(rig) && rig_descends(rig, bone, rig->tail.first));
    return rearward ? v3_scale(way, -1) : way;
}

static skin_joint *join(const fauna_rig *rig, fauna_bone before, fauna_bone bone, skin_joint *joints) {
    skin_joint *joint = &joints[bone.id];
    joints[before.id].next = bone;
    joint->first = joints[before.id].first;
    joint->center = rig_head(rig, bone.id > before.id ? bone : before);
    joint->normal = v3_unit(v3_add(bone_way(rig, before), bone_way(rig, bone)));
    return joint;
}

/* A backbone bends as a curve, so a joint's turn is spread over most of the bones on either side. */
static fauna_bone join_vertebra(const fauna_rig *rig, fauna_bone before, fauna_bone bone,
                                skin_joint *joints) {
    skin_joint *joint = join(rig, before, bone, joints);
    joint->width = .75f * minf(rig_length(rig, before), rig_length(rig, bone));
    joint->flare = .35f;
    return bone;
}

/* A pig's tail comes back through the planes of its own joints, so its bones are left apart. */
static bool coils(const fauna_rig *rig, bone_run tail) {
    v3 chord = v3_sub(rig_tail(rig, run_bone(tail, tail.count - 1)), rig_head(rig, tail.first));
    for (int i = 0; i < tail.count; i++)
        if (v3_dot(bone_way(rig, run_bone(tail, i)), chord) < 0)
            return true;
    return false;
}

static void join_backbone(const fauna_rig *rig, skin_joint *joints) {
    for (int i = 1; i < rig->tail.count && !tapers(rig) && !coils(rig, rig->tail); i++)
        join_vertebra(rig, run_bone(rig->tail, i - 1), run_bone(rig->tail, i), joints);
    for (int i = rig->tail.count; tapers(rig) && i-- > 0;)
        join_vertebra(rig, run_bone(rig->tail, i), i ? run_bone(rig->tail, i - 1) : rig->hips, joints);
    fauna_bone last = rig->hips;
    for (int i = 0; i < rig->spine.count; i++)
        last = join_vertebra(rig, last, run_bone(rig->spine, i), joints);
    for (int i = 0; i < rig->neck.count; i++)
        last = join_vertebra(rig, last, run_bone(rig->neck, i), joints);
}

static float thickness_of(const piece *pieces, size_t count, fauna_bone bone) {
    float most = 0;
    for (size_t i = 0; i < count; i++)
        if (pieces[i].solid.bone.id == bone.id && !pieces[i].solid.carves)
            most = maxf(most, solid_least_radius(&pieces[i].solid));
    return most;
}

/* The foot stays a limb of its own, so that all of a sole moves as one. */
static void join_leg(const fauna_rig *rig, const rig_leg *leg, const piece *pieces, size_t count,
                     skin_joint *joints) {
    const fauna_bone bones[LEG_BONES] = {leg->girdle, leg->upper, leg->lower, leg->cannon};
    const hinge *hinges = leg->girdle.id >= 0 ? FORE : HIND;
    size_t top = leg->girdle.id >= 0 ? 0 : 1;
    joints[bones[top].id].reach = hinges[top].reach;
    joints[bones[top].id].stance = joints[leg->foot.id].stance = rig_head(rig, leg->lower).x;
    for (size_t i = top + 1; i < LEG_BONES; i++) {
        skin_joint *joint = join(rig, bones[i - 1], bones[i], joints);
        joint->normal = v3_unit(v3_step(joint->normal, FORWARD, hinges[i].lean));
        joint->width = hinges[i].width * thickness_of(pieces, count, bones[i]);
        joint->flare = hinges[i].flare;
        joint->widest =
            hinges[i].widest * v3_dot(v3_sub(rig_tail(rig, bones[i]), joint->center), joint->normal);
        joint->shy = hinges[i].shy;
        joint->reach = hinges[i].reach;
    }
}

static void join_quadruped(const fauna_rig *rig, const piece *pieces, size_t count, skin_joint *joints) {
    /* The neck meets the chest along the slope of the shoulder, and leaves brisket and forelegs behind. */
    joints[rig->neck.first.id].normal = v3_unit(V3(0, .65f, 1));
    joints[rig->neck.first.id].flare = .15f;
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++)
        join_leg(rig, &rig->legs[leg], pieces, count, joints);
}

static void join_bird(const fauna_rig *rig, skin_joint *joints) {
    /* The neck rises from above the breast. */
    skin_joint *collar = &joints[rig->neck.first.id];
    collar->normal = v3_unit(v3_step(v3_unit(v3_sub(rig_head(rig, rig->head), collar->center)), UP, .5f));
    collar->flare = .6f;

    /* The neck's feathers cover the skull, so the head takes them over as well as being a limb of its own. */
    fauna_bone nape = run_bone(rig->neck, rig->neck.count - 1);
    skin_joint *poll = &joints[join_vertebra(rig, nape, rig->head, joints).id];
    poll->first = rig->head;
    poll->center = v3_step(poll->center, poll->normal, -.5f * poll->width);

    /* The tail's feathers are fused into one sheet, which must stretch evenly as they fan out. */
    for (size_t b = (size_t)rig->tail.first.id + 1; b < rig->count; b++)
        if (rig->bones[b].parent.id == rig->tail.first.id)
            joints[b].reach = 25;
}

void find_skin_joints(const fauna_rig *rig, const piece *pieces, size_t piece_count, skin_joint *joints) {
    for (size_t b = 0; b < rig->count; b++)
        joints[b] = (skin_joint){BONE(b), FAUNA_NO_BONE, .widest = INFINITY, .reach = 1};
    join_backbone(rig, joints);
    if (rig->neck.count && rig->leg_count == QUADRUPED_LEGS)
        join_quadruped(rig, pieces, piece_count, joints);
    if (rig->neck.count && rig->leg_count == BIRD_LEGS)
        join_bird(rig, joints);
    /* A gill cover is sculpted under the skin that it moves. */
    fauna_bone gill = fauna_rig_find(rig, "Gill_L");
    if (gill.id >= 0)
        joints[gill.id].reach = joints[rig->twins[gill.id].id].reach = 4;
}
