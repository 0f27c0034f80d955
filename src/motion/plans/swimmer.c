#include "motion/plans/swimmer.h"

#include "motion/body/trunk.h"
#include "rig/pose.h"

#include <assert.h>
#include <string.h>

/* In body lengths above where it is bound, which leaves room to dip and roll. */
static const float HOVER = 0.14f;
static const float STEEPEST_CLIMB = 35 * DEGREES;

/* The wave's two parts at a share of the way from nose to tail. It travels back, and grows as it goes. */
static void wave_at(const swimmer_spine *spine, float back, float parts[2]) {
    float size = back < spine->stillest
                     ? lerp(spine->at_stillest, spine->at_nose, squared(1 - back / spine->stillest))
                     : lerp(spine->at_stillest, 1, squared((back - spine->stillest) / (1 - spine->stillest)));
    float lead = TAU * (1 - back) / spine->wavelength;
    parts[0] = size * cosine(lead);
    parts[1] = -size * sine(lead);
}

static void measure_backbone(const physique *body, swimmer_frame *self) {
    const fauna_rig *rig = body->rig;
    float nose = rig_tail(rig, rig->head).z, hips = (nose - rig_head(rig, rig->hips).z) / body->height;
    wave_at(&self->spine, hips, self->hip_sway);
    for (fauna_bone bone = rig->hips; bone.id < rig->tail.first.id + rig->tail.count; bone.id++) {
        float from = (nose - rig_head(rig, bone).z) / body->height,
              to = (nose - rig_tail(rig, bone).z) / body->height, at_from[2], at_to[2];
        wave_at(&self->spine, from, at_from);
        wave_at(&self->spine, to, at_to);
        assert(self->link_count < MOST_SWIMMER_LINKS);
        self->links[self->link_count++] =
            (swimmer_link){bone,
                           (from + to) / 2 - hips,
                           {(at_from[0] - at_to[0]) / (to - from), (at_from[1] - at_to[1]) / (to - from)}};
    }
}

static fauna_bone backbone_at(const fauna_rig *rig, const swimmer_frame *self, float z) {
    for (size_t i = 0; i < self->link_count; i++) {
        fauna_bone bone = self->links[i].bone;
        if ((rig_head(rig, bone).z - z) * (rig_tail(rig, bone).z - z) <= 0)
            return bone;
    }
    return rig->hips;
}

/* The turn that lays a left fin's blade along the flank, and sweeps it back. */
static quat folding_of(const physique *body, fauna_bone fin) {
    const fauna_animal *animal = body->animal;
    const piece *panel = animal->pieces;
    while (panel->solid.bone.id != fin.id)
        panel++;
    v3 face = quat_apply(panel->solid.rotation, FORWARD);
    quat flat = quat_between(v3_scale(face, copysignf(1, face.x)), V3(1, 0, 0.12f));
    v3 way = quat_apply(flat, rig_direction(body->rig, fin));
    return quat_mul(quat_about(LEFT, 0.5f * arctangent(-way.y, -way.z)), flat);
}

static void measure_fins(const physique *body, swimmer_frame *self) {
    static const char *const MIDLINE[MIDLINE_FINS] = {"Dorsal", "SecondDorsal", "Anal"};
    static const char *const PAIRED[PAIRED_FINS / 2] = {"Pectoral_L", "Pelvic_L"};
    const fauna_rig *rig = body->rig;
    for (size_t i = 0; i < MIDLINE_FINS; i++) {
        self->midline[i] = fauna_rig_find(rig, MIDLINE[i]);
        self->under[i] = backbone_at(rig, self, rig_head(rig, self->midline[i]).z);
    }
    for (size_t i = 0; i < PAIRED_FINS; i += 2) {
        self->paired[i] = fauna_rig_find(rig, PAIRED[i / 2]);
        self->paired[i + 1] = rig->twins[self->paired[i].id];
        self->folded[i] = self->folded[i + 1] = folding_of(body, self->paired[i]);
    }
    self->gill = fauna_rig_find(rig, "Gill_L");
}

void swimmer_measure(physique *self, swimmer_spine spine) {
    const fauna_rig *rig = self->rig;
    swimmer_frame *own = self->own;
    self->height = rig_tail(rig, rig->head).z - rig_tail(rig, run_bone(rig->tail, rig->tail.count - 1)).z;
    own->spine = spine;
    measure_backbone(self, own);
    measure_fins(self, own);
}

/* It points the way it goes, and puts out the fin on the inside of a turn. */
void swimmer_advance(fauna_actor *actor, float seconds) {
    (void)seconds;
    const swimmer_frame *own = actor->body.own;
    const steering *course = &actor->course;
    float *slots = actor->now.slots, turning = actor->alive.curving / DEGREES;
    float afloat = clampf(1 - share_of(&actor->now, GROUNDED), 0, 1);
    float way = maxf(course->speed, 0.6f * actor->body.height / actor->body.tempo);
    float climb = clampf(arctangent(course->climb_rate, way), -STEEPEST_CLIMB, STEEPEST_CLIMB);
    slots[PITCH] -= afloat * climb / DEGREES;
    slots[ROLL] -= afloat * clampf(own->spine.banking * turning, -30, 30);
    for (size_t side = 0; side < 2; side++)
        slots[limb_slot(FIN_OUT, side)] += clampf(0.6f * limb_side(side) * turning, 0, 20);
}

static void bend_backbone(const fauna_actor *actor, fauna_pose *pose) {
    const swimmer_frame *own = actor->body.own;
    const fauna_rig *rig = actor->body.rig;
    const controls *now = &actor->now;
    float beat = share_of(now, BEAT), before = share_of(now, BEAT_BEFORE), arch = angle_of(now, ARCH);
    float bend = angle_of(now, BEND) + angle_of(now, NECK_YAW);
    quat turns[MOST_SWIMMER_LINKS];
    for (size_t i = 0; i < own->link_count; i++) {
        const swimmer_link *link = &own->links[i];
        float slope = clampf(link->slope[0] * beat + link->slope[1] * before, -0.95f, 0.95f);
        float yaw = arctangent(slope, sqrtf(1 - squared(slope))) - bend * link->middle;
        float lift = link->bone.id == rig->head.id ? clampf(angle_of(now, HEAD_PITCH), -0.25f, 0.1f) : 0;
        turns[i] = quat_turn(lift - arch * link->middle, yaw, 0);
        quat parent = i ? turns[rig->bones[link->bone.id].parent.id - rig->hips.id] : NO_ROTATION;
        pose->bones[link->bone.id].rotation = quat_mul(quat_inverse(parent), turns[i]);
    }
    /* Nose and tail go one way in a bend, so the middle must go the other. */
    pose->bones[rig->hips.id].translation.x =
        actor->body.height * (own->hip_sway[0] * beat + own->hip_sway[1] * before - 0.03f * bend);
}

/* A fin hangs from the same bone in every form, but must go with the part of the back that it stands on. */
static void set_midline_fins(const fauna_actor *actor, fauna_pose *pose) {
    const swimmer_frame *own = actor->body.own;
    const fauna_rig *rig = actor->body.rig;
    float lowered = share_of(&actor->now, FINS_LOWERED);
    for (size_t i = 0; i < MIDLINE_FINS; i++) {
        fauna_bone fin = own->midline[i];
        fauna_transform carried =
            transform_mul(transform_inverse(pose_move(rig, pose, rig->bones[fin.id].parent)),
                          pose_move(rig, pose, own->under[i]));
        v3 base = rig_head(rig, fin);
        float tall = rig_tail(rig, fin).y - base.y;
        quat own_turn =
            quat_turn(-copysignf(0.1f, tall) * lowered, i ? angle_of(&actor->now, FIN_RIPPLE) : 0, 0);
        pose->bones[fin.id] = (fauna_transform){
            quat_mul(carried.rotation, own_turn),
            v3_sub(transform_apply(carried, v3_step(base, UP, -0.42f * lowered * tall)), base)};
    }
}

static void set_paired_fins(const fauna_actor *actor, fauna_pose *pose) {
    const swimmer_frame *own = actor->body.own;
    const fauna_rig *rig = actor->body.rig;
    const controls *now = &actor->now;
    for (size_t limb = 0; limb < PAIRED_FINS; limb++) {
        quat turn = quat_mul(
            quat_turn(0, -limb_angle(now, FIN_OUT, limb), limb_angle(now, FIN_UP, limb)),
            quat_about(rig_direction(rig, own->paired[limb & ~1u]), limb_angle(now, FIN_TWIST, limb)));
        turn = quat_blend(turn, own->folded[limb], clampf(limb_share(now, FIN_FOLDED, limb), 0, 1));
        pose->bones[own->paired[limb].id].rotation = limb % 2 ? quat_mirror(turn) : turn;
    }
}

static void open_gills(const fauna_actor *actor, fauna_pose *pose) {
    const swimmer_frame *own = actor->body.own;
    quat open = quat_about(UP, -maxf(angle_of(&actor->now, GILLS), 0));
    pose->bones[own->gill.id].rotation = open;
    pose->bones[actor->body.rig->twins[own->gill.id].id].rotation = quat_mirror(open);
}

static void meet_bottom(const fauna_actor *actor, fauna_pose *pose) {
    const physique *body = &actor->body;
    float grounded = clampf(share_of(&actor->now, GROUNDED), 0, 1), lowest = INFINITY;
    if (grounded <= 0 && actor->course.altitude > body->height)
        return;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose gaping;
    memcpy(gaping.bones, pose->bones, body->rig->count * sizeof *pose->bones);
    fauna_pose_gape(body->rig, share_of(&actor->now, GAPE), &gaping);
    fauna_pose_moves(body->rig, &gaping, moves);
    for (size_t b = 1; b < body->rig->count; b++)
        lowest = minf(lowest, hull_bottom(&body->hulls[b], moves[b]));
    pose->bones[body->rig->hips.id].translation.y -= minf(grounded * lowest, lowest + actor->course.altitude);
}

void swimmer_pose(const fauna_actor *actor, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    const controls *now = &actor->now;
    bend_backbone(actor, pose);
    set_midline_fins(actor, pose);
    set_paired_fins(actor, pose);
    open_gills(actor, pose);

    quat turn = quat_turn(angle_of(now, PITCH), angle_of(now, YAW), angle_of(now, ROLL));
    v3 pivot = rig_head(rig, rig->hips);
    v3 shift = V3(length_of(actor, ASIDE), length_of(actor, RISE) + HOVER * actor->body.height,
                  length_of(actor, AHEAD));
    trunk_move(rig, turned_to(turn, pivot, v3_add(pivot, shift)), pose);
    meet_bottom(actor, pose);
}
