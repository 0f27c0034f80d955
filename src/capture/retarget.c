#include "capture/retarget.h"

#include "base/memory.h"
#include "capture/clearance.h"
#include "capture/drivers.h"
#include "capture/foot_path.h"
#include "capture/leg_pairing.h"
#include "capture/leg_shape.h"
#include "capture/series.h"
#include "rig/pose.h"

static const float HEADING_SMOOTHING = 0.5f, CROUCH_SMOOTHING = 0.12f; /* seconds to either side */
static const float DEEPEST_CROUCH = 0.15f;                             /* of the hips' height */

enum { FRONT, HIND, ENDS };

typedef struct driven_leg {
    const chain_pair *pair;
    fauna_bone ankle, foot;
    bool hangs;
    leg_shape shape;
    float span;
    footing own, theirs;
    foot_moment *path;
    float hindness; /* from 0 for the foremost pair to 1 for the hindmost */
} driven_leg;

typedef struct transfer {
    const performer *from;
    const fauna_rig *rig;
    driver drivers[FAUNA_MAX_BONES];
    driven_leg legs[MOST_LEGS];
    size_t leg_count;
    bone_path own_anchors, their_anchors; /* their means move alike */
    float scale, height;                  /* the height is that of the creature's hips */
    float *headings, *crouches[ENDS], *rises, *scratch;
    clearance skin;
    size_t frame;
    fauna_pose pose;
    fauna_transform moves[FAUNA_MAX_BONES];
} transfer;

/* Where a point of the creature goes, if it is to move over the ground as one of the performer does. */
static v3 carried(const transfer *self, v3 own_bound, v3 their_bound, v3 their_place, quat turn) {
    return v3_step(quat_apply(turn, v3_step(own_bound, their_bound, -self->scale)), their_place, self->scale);
}

/* With NULL moves, in the bind pose. */
static v3 mean_joint(const fauna_rig *rig, const bone_path *bones, const fauna_transform *moves) {
    v3 sum = ORIGIN;
    for (size_t i = 0; i < bones->count; i++) {
        v3 head = rig_head(rig, bones->bones[i]);
        sum = v3_step(sum, moves ? transform_apply(moves[bones->bones[i].id], head) : head,
                      1 / (float)bones->count);
    }
    return sum;
}

static quat heading_now(const transfer *self) {
    return quat_about(UP, self->headings[self->frame]);
}

/* Moves all that hangs from the root, in the world. */
static void move_body(transfer *self, fauna_transform move) {
    for (size_t b = 1; b < self->rig->count; b++)
        if (parent_of(self->rig, BONE(b)).id == 0)
            self->pose.bones[b] = key_for_move(rig_head(self->rig, BONE(b)), self->moves[0],
                                               transform_mul(move, self->moves[b]));
    fauna_pose_moves(self->rig, &self->pose, self->moves);
}

static void pose_trunk(transfer *self, size_t frame) {
    const fauna_transform *theirs = performer_moves(self->from, self->frame = frame);
    fauna_bind_pose(&self->pose);
    self->moves[0] = self->pose.bones[0] =
        (fauna_transform){theirs->rotation, v3_scale(theirs->translation, self->scale)};
    for (size_t b = 1; b < self->rig->count; b++) {
        fauna_transform parent = self->moves[parent_of(self->rig, BONE(b)).id];
        if (self->drivers[b].driven)
            self->pose.bones[b].rotation =
                quat_unit(quat_mul(quat_inverse(parent.rotation), driver_turn(&self->drivers[b], theirs)));
        self->moves[b] = pose_move_under(self->rig, &self->pose, BONE(b), parent);
    }
    v3 wanted = carried(self, mean_joint(self->rig, &self->own_anchors, NULL),
                        mean_joint(&self->from->rig, &self->their_anchors, NULL),
                        mean_joint(&self->from->rig, &self->their_anchors, theirs), heading_now(self));
    move_body(self, (fauna_transform){
                        NO_ROTATION, v3_sub(wanted, mean_joint(self->rig, &self->own_anchors, self->moves))});
}

static v3 leg_top(const transfer *self, const driven_leg *leg) {
    fauna_bone top = leg->pair->to.bones[0];
    return transform_apply(self->moves[top.id], rig_head(self->rig, top));
}

/* The turn of what it hangs from. */
static quat leg_mount(const transfer *self, const driven_leg *leg) {
    return self->moves[parent_of(self->rig, leg->pair->to.bones[0]).id].rotation;
}

/* 1 on the ground, and 0 from `clear` of the hips' height up. */
static float groundedness(const transfer *self, const driven_leg *leg, float clear) {
    return ramp(clear * self->height, 0, self->scale * leg->path[self->frame].lift);
}

/* On the ground a foot keeps to its path. Well off it, as in rearing or a leap, it keeps to its leg. */
static fauna_transform foot_move(const transfer *self, const driven_leg *leg) {
    const foot_moment *now = &leg->path[self->frame];
    const fauna_rig *theirs = &self->from->rig;
    fauna_bone top = leg->pair->to.bones[0], their_top = leg->pair->from.bones[0];
    v3 on_path = carried(self, leg->own.tip, leg->theirs.tip, now->tip, heading_now(self));
    on_path.y = 0;
    fauna_transform move = turned_to(now->turn, leg->own.tip, on_path);
    float lowest = INFINITY;
    for (size_t i = 0; i < leg->own.skin.count; i++)
        lowest = minf(lowest, transform_apply(move, leg->own.skin.points[i].at).y);
    on_path.y = self->scale * now->lift - lowest;
    v3 hung =
        carried(self, v3_sub(leg->own.tip, rig_head(self->rig, top)),
                v3_sub(leg->theirs.tip, rig_head(theirs, their_top)),
                v3_sub(now->tip, performer_joint(self->from, self->frame, their_top)), leg_mount(self, leg));
    v3 tip = v3_lerp(on_path, v3_add(leg_top(self, leg), hung),
                     ramp(0.2f * self->height, 0.7f * self->height, self->scale * now->lift));
    return turned_to(now->turn, leg->own.tip, tip);
}

/* How far its top must come down for it to reach. That would not help a leg that lies flat. */
static float crouch_needed(const transfer *self, const driven_leg *leg) {
    v3 span =
        v3_sub(transform_apply(foot_move(self, leg), rig_head(self->rig, leg->ankle)), leg_top(self, leg));
    fauna_transform last = self->moves[leg->pair->to.bones[leg->shape.count - 1].id];
    float as_performed =
        v3_distance(transform_apply(last, rig_head(self->rig, leg->ankle)), leg_top(self, leg));
    float most = sqrtf(maxf(squared(maxf(leg->span, as_performed)) - squared(span.x) - squared(span.z), 0));
    return clampf(-span.y - most, 0, DEEPEST_CROUCH * self->height) * groundedness(self, leg, 0.03f) *
           ramp(0.3f, 0.6f, -v3_unit(span).y);
}

static void plan_crouches(transfer *self) {
    const fauna_clip *clip = self->from->clip;
    for (size_t f = 0; f < clip->key_count; f++) {
        pose_trunk(self, f);
        self->rises[f] = clearance_depth(&self->skin, self->moves);
        for (size_t i = 0; i < self->leg_count; i++) {
            float needed = crouch_needed(self, &self->legs[i]), hindness = self->legs[i].hindness;
            self->crouches[FRONT][f] = maxf(self->crouches[FRONT][f], hindness < 1 ? needed : 0);
            self->crouches[HIND][f] = maxf(self->crouches[HIND][f], hindness > 0 ? needed : 0);
        }
    }
    float *const plans[] = {self->crouches[FRONT], self->crouches[HIND], self->rises};
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        series_widen(clip, CROUCH_SMOOTHING, plans[i], self->scratch);
        series_smooth(clip, CROUCH_SMOOTHING, self->scratch, plans[i]);
    }
}

static void crouch(transfer *self) {
    float front = self->crouches[FRONT][self->frame], hind = self->crouches[HIND][self->frame];
    const driven_leg *last = &self->legs[self->leg_count - 2];
    v3 chest = v3_lerp(leg_top(self, &self->legs[0]), leg_top(self, &self->legs[1]), 0.5f);
    v3 hips = v3_lerp(leg_top(self, last), leg_top(self, last + 1), 0.5f), trunk = v3_sub(chest, hips);
    quat tilt = v3_length(trunk) > 0.3f * self->height ? quat_between(trunk, v3_step(trunk, UP, hind - front))
                                                       : NO_ROTATION;
    move_body(self, (fauna_transform){tilt, v3_step(v3_sub(hips, quat_apply(tilt, hips)), UP,
                                                    self->rises[self->frame] - hind)});
}

/* A hock may come down to the floor in sitting, and a measured wrist on landing, but there is flesh around
 * them. This swings the last segment up about the ankle, and fits the rest of the leg to that. */
static void keep_wrist_up(const transfer *self, const driven_leg *leg, v3 ankle, quat *turns) {
    leg_shape upper = leg->shape;
    size_t last = --upper.count;
    v3 rising = v3_scale(quat_apply(turns[last], leg->shape.segments[last]), -1);
    float least = minf(0.6f * rig_head(self->rig, leg->pair->to.bones[last]).y,
                       (self->from->measured ? 0.12f : 0.05f) * self->height);
    if (ankle.y + rising.y >= least)
        return;
    v3 raised = v3_at_height(rising, least - ankle.y);
    turns[last] = quat_mul(quat_between(rising, raised), turns[last]);
    leg_fit_under(&upper, leg_mount(self, leg), v3_sub(v3_add(ankle, raised), leg_top(self, leg)), turns);
}

/* Returns how far it falls short. */
static float reach_with(transfer *self, const driven_leg *leg, const quat *guess, fauna_transform foot) {
    const fauna_bone *bones = leg->pair->to.bones;
    size_t count = leg->shape.count;
    quat turns[MOST_LIMB_BONES + 1];
    v3 ankle = rig_head(self->rig, leg->ankle), wanted = transform_apply(foot, ankle);
    for (size_t i = 0; i < count; i++)
        turns[i] = guess[i];
    leg_fit_under(&leg->shape, leg_mount(self, leg), v3_sub(wanted, leg_top(self, leg)), turns);
    if (count > 2)
        keep_wrist_up(self, leg, wanted, turns);
    turns[count] = foot.rotation;
    fauna_transform above = self->moves[parent_of(self->rig, bones[0]).id];
    for (size_t i = 0; i < count + !leg->hangs; i++) {
        self->pose.bones[bones[i].id].rotation = quat_unit(quat_mul(quat_inverse(above.rotation), turns[i]));
        above = pose_move_under(self->rig, &self->pose, bones[i], above);
    }
    v3 miss = v3_sub(transform_apply(above, ankle), wanted);
    if (leg->hangs) {
        foot.translation = v3_add(foot.translation, miss);
        self->pose.bones[leg->foot.id] = NO_TRANSFORM;
        self->pose.bones[leg->ankle.id] =
            key_for_move(ankle, self->moves[parent_of(self->rig, leg->ankle).id], foot);
    }
    fauna_pose_moves(self->rig, &self->pose, self->moves);
    return v3_length(miss);
}

static float place_foot(transfer *self, const driven_leg *leg) {
    quat guess[MOST_LIMB_BONES];
    for (size_t i = 0; i < leg->shape.count; i++)
        guess[i] = self->moves[leg->pair->to.bones[i].id].rotation;
    fauna_transform foot = foot_move(self, leg);
    reach_with(self, leg, guess, foot);
    /* The sole is not quite rigid, since bones above it have a share in its skin. */
    float excess = footing_lift(&leg->own, self->moves) - self->scale * leg->path[self->frame].lift;
    foot.translation.y -=
        clampf(excess, -0.05f * self->height, 0.02f * self->height) * groundedness(self, leg, 0.2f);
    return reach_with(self, leg, guess, foot) * groundedness(self, leg, 0.01f);
}

static bool prepare_leg(transfer *self, understudy to, const chain_pair *pair, fauna_error *error) {
    const body_limb *limb = &to.body->limbs[self->leg_count];
    size_t pairs = to.body->limb_count / 2, own_pair = self->leg_count / 2;
    driven_leg *leg = &self->legs[self->leg_count++];
    leg->pair = pair;
    leg->ankle = limb_ankle(limb);
    leg->foot = limb->foot;
    leg->hangs = limb->hanger.id >= 0;
    leg->hindness = pairs > 1 ? (float)own_pair / (float)(pairs - 1) : 0.5f;
    leg->shape = leg_shape_of(to.rig, pair->to.bones, pair->to.count - 1, rig_head(to.rig, leg->ankle));
    if (!(leg->shape.length > 0))
        return REFUSE(error, "the creature's %s leg has no bone above its foot", limb->name);
    leg->shape.has_blade = pairs == 2 && own_pair == 0 && leg->shape.count > 3 && !leg->shape.sprawls;
    leg_find_ways(&leg->shape, self->from, pair->from.bones);
    leg->span = leg_comfortable_span(&leg->shape);
    self->own_anchors.bones[self->own_anchors.count++] = pair->to.bones[0];
    self->their_anchors.bones[self->their_anchors.count++] = pair->from.bones[0];
    fauna_bone their_foot = path_end(&pair->from);
    return footing_find(&leg->own, to.rig, to.mesh, leg->ankle, leg->foot, error) &&
           footing_find(&leg->theirs, &self->from->rig, self->from->mesh, their_foot, their_foot, error) &&
           (leg->path = NEW(foot_moment, self->from->clip->key_count, error));
}

static bool measure(transfer *self, const mapping *map, fauna_error *error) {
    const fauna_rig *theirs = &self->from->rig;
    float their_height = 0;
    for (size_t i = self->leg_count; i > 0 && i + 2 > self->leg_count; i--) {
        const driven_leg *leg = &self->legs[i - 1];
        self->height += v3_distance(rig_head(self->rig, leg->pair->to.bones[0]), leg->own.tip) / 2;
        their_height += v3_distance(rig_head(theirs, leg->pair->from.bones[0]), leg->theirs.tip) / 2;
    }
    if (!self->leg_count) {
        if (!map->chain_count)
            return REFUSE(
                error, "no joint of it answers to one of the creature's; name some in a file for --mapping");
        self->own_anchors = (bone_path){1, {map->chains[0].to.bones[0]}};
        self->their_anchors = (bone_path){1, {map->chains[0].from.bones[0]}};
        self->height = rig_bounds(self->rig).radius;
        their_height = rig_bounds(theirs).radius;
    }
    self->scale = self->height / their_height;
    return (self->scale > 1e-9f && self->scale < 1e9f) ||
           REFUSE(error, "its hind legs or the creature's have no length");
}

/* The way that the trunk faces, which need not be the root's. */
static void follow_heading(transfer *self) {
    const performer *from = self->from;
    fauna_bone trunk = self->their_anchors.bones[0];
    for (size_t i = 1; i < self->their_anchors.count; i++)
        trunk = common_ancestor(&from->rig, trunk, self->their_anchors.bones[i]);
    const fauna_clip *clip = from->clip;
    for (size_t f = 0; f < clip->key_count; f++) {
        const fauna_transform *moves = performer_moves(from, f);
        self->scratch[f] =
            from->measured ? 0 : yaw_of(quat_mul(quat_inverse(moves->rotation), moves[trunk.id].rotation));
    }
    /* Smoothing over a whole cycle takes all the sway of the hips out of it. */
    series_unwrap(self->scratch, clip->key_count);
    series_smooth(clip, clip->loops ? minf(clip->seconds, 4 * HEADING_SMOOTHING) : HEADING_SMOOTHING,
                  self->scratch, self->headings);
    for (size_t f = 0; f < clip->key_count; f++)
        self->headings[f] += yaw_of(performer_moves(from, f)->rotation);
}

/* Near the ground a long foot rolls only as far as lifts its ankle like a short one's. */
static void temper_roll(const transfer *self, driven_leg *leg) {
    float own = v3_distance(rig_head(self->rig, leg->ankle), leg->own.tip);
    float theirs =
        self->scale * v3_distance(rig_head(&self->from->rig, path_end(&leg->pair->from)), leg->theirs.tip);
    float spare = 1 - minf(maxf(theirs, 0.15f * self->height) / maxf(own, 1e-9f), 1);
    for (foot_moment *now = leg->path; now < &leg->path[self->from->clip->key_count]; now++)
        now->turn = quat_blend(now->turn, quat_about(UP, self->headings[now - leg->path]),
                               spare * ramp(0.5f * self->height, 0, self->scale * now->lift));
}

static bool prepare(transfer *self, understudy to, const mapping *map, fauna_error *error) {
    size_t frames = self->from->clip->key_count;
    while (self->leg_count < map->leg_count)
        if (!prepare_leg(self, to, &map->legs[self->leg_count], error))
            return false;
    if (!measure(self, map, error) || !(self->headings = NEW_ZEROED(float, 5 * frames, error)))
        return false;
    self->crouches[FRONT] = &self->headings[frames];
    self->crouches[HIND] = &self->headings[2 * frames];
    self->rises = &self->headings[3 * frames];
    self->scratch = &self->headings[4 * frames];
    clearance_start(&self->skin, to, map);
    follow_heading(self);
    drivers_assign(map, &self->from->rig, to.rig, self->drivers);
    for (size_t i = 0; i < self->leg_count; i++) {
        driven_leg *leg = &self->legs[i];
        foot_path_trace(self->from, path_end(&leg->pair->from), &leg->theirs, self->height / self->scale,
                        leg->path);
        temper_roll(self, leg);
    }
    plan_crouches(self);
    return true;
}

static void perform(transfer *self, fauna_clip *clip, retarget_figures *figures) {
    *figures = (retarget_figures){self->scale};
    for (size_t f = 0; f < clip->key_count; f++) {
        pose_trunk(self, f);
        if (self->leg_count >= 2)
            crouch(self);
        for (size_t i = 0; i < self->leg_count; i++)
            figures->miss = maxf(figures->miss, place_foot(self, &self->legs[i]));
        clearance_lift_chains(&self->skin, heading_now(self), &self->pose, self->moves);
        figures->crouch = maxf(figures->crouch, maxf(self->crouches[FRONT][f], self->crouches[HIND][f]));
        clip_set_key(clip, f, &self->pose);
    }
}

fauna_clip *retarget(const performer *from, understudy to, const mapping *map, retarget_figures *figures,
                     fauna_error *error) {
    transfer *self = NEW_ZEROED(transfer, 1, error);
    if (!self)
        return NULL;
    self->from = from;
    self->rig = to.rig;
    fauna_clip *clip =
        prepare(self, to, map, error) ? performer_blank_clip(from, to.rig, self->scale, error) : NULL;
    if (clip)
        perform(self, clip, figures);
    for (size_t i = 0; i < self->leg_count; i++)
        free(self->legs[i].path);
    free(self->headings);
    free(self);
    return clip;
}
