#include "capture/stance.h"

#include "base/memory.h"
#include "capture/bone_path.h"
#include "capture/series.h"

#include <ctype.h>
#include <string.h>

static const float PATH_SMOOTHING = 0.4f; /* seconds to either side */

typedef struct standing {
    performer *who;
    size_t frames;
    foot_pairs pairs;
    bone_path legs[MOST_LEGS];
    fauna_bone tops[MOST_LEGS]; /* where each leg has parted from its partner */
    float levels[MOST_LEGS];    /* of each foot when it is down */
    float height;               /* of the tops over the feet */
    fauna_transform *path;      /* the root, for each frame */
    float *weights, *scratch, *smooth;
} standing;

static v3 tip_at(const standing *self, size_t frame, size_t leg) {
    fauna_bone foot = self->pairs.feet[leg];
    return transform_apply(performer_moves(self->who, frame)[foot.id], rig_tail(&self->who->rig, foot));
}

static float spread_when_down(const standing *self, fauna_bone foot, v3 point) {
    return mocap_height(self->who, foot, point, 0.35f, self->scratch) -
           mocap_height(self->who, foot, point, 0.03f, self->scratch);
}

/* A tail may be a toe's tip, or a marker far outside the foot, which then swings through the floor. */
static void choose_tips(standing *self) {
    fauna_rig *rig = &self->who->rig;
    for (size_t leg = 0; leg < self->pairs.count; leg += 2) {
        const fauna_bone *feet = &self->pairs.feet[leg];
        bone_path limb = path_below(rig, feet[1], feet[0]);
        float gain = limb.count ? 0.02f * path_length(rig, &limb, limb.count - 1) : 0;
        for (size_t side = 0; side < 2; side++)
            gain += spread_when_down(self, feet[side], rig_head(rig, feet[side])) -
                    spread_when_down(self, feet[side], rig_tail(rig, feet[side]));
        for (size_t side = 0; side < 2 && gain < 0; side++)
            rig->bones[feet[side].id].tail = rig_head(rig, feet[side]);
    }
}

static size_t parting_of(const standing *self, size_t leg) {
    const bone_path *own = &self->legs[leg], *other = &self->legs[leg ^ 1];
    float enough = 0.03f * path_length(&self->who->rig, own, own->count - 1);
    size_t i = 0;
    while (i + 1 < own->count && i + 1 < other->count &&
           v3_distance(performer_joint(self->who, 0, own->bones[i]),
                       performer_joint(self->who, 0, other->bones[i])) < enough)
        i++;
    return i;
}

static bool measure_legs(standing *self, fauna_error *error) {
    const fauna_rig *rig = &self->who->rig;
    const fauna_bone *feet = self->pairs.feet;
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        if (!(self->legs[leg] = path_below(rig, feet[leg ^ 1], feet[leg])).count)
            return REFUSE(error, "'%s' and '%s' cannot be a pair of feet, since they are on one limb",
                          rig->names[feet[leg].id], rig->names[feet[leg ^ 1].id]);
    for (size_t leg = 0; leg < self->pairs.count; leg++) {
        self->tops[leg] = self->legs[leg].bones[parting_of(self, leg)];
        self->levels[leg] = mocap_height(self->who, feet[leg], rig_tail(rig, feet[leg]), 0.2f, self->scratch);
        float top =
            mocap_height(self->who, self->tops[leg], rig_head(rig, self->tops[leg]), 0.7f, self->scratch);
        self->height += (top - self->levels[leg]) / (float)self->pairs.count;
    }
    return self->height > 0 ||
           REFUSE(error, "its feet are not below its hips; give the axis that is up with --up");
}

static v3 center_at(const standing *self, size_t frame) {
    v3 sum = ORIGIN;
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        sum = v3_step(sum, performer_joint(self->who, frame, self->tops[leg]), 1 / (float)self->pairs.count);
    return sum;
}

/* Level, and from the second of a pair toward the first. */
static v3 across_at(const standing *self, size_t frame, size_t pair) {
    v3 apart = v3_sub(performer_joint(self->who, frame, self->tops[pair]),
                      performer_joint(self->who, frame, self->tops[pair + 1]));
    return v3_across(v3_unit(apart), UP);
}

static void exchange_sides(standing *self, size_t pair) {
    fauna_bone *feet = &self->pairs.feet[pair], *tops = &self->tops[pair], foot = feet[0], top = tops[0];
    bone_path leg = self->legs[pair];
    float level = self->levels[pair];
    feet[0] = feet[1], tops[0] = tops[1], self->legs[pair] = self->legs[pair + 1],
    self->levels[pair] = self->levels[pair + 1];
    feet[1] = foot, tops[1] = top, self->legs[pair + 1] = leg, self->levels[pair + 1] = level;
}

/* 1 if two names first differ in an L and an R, -1 for the reverse, or else 0. */
static float named_side(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    int own = tolower((unsigned char)*a), other = tolower((unsigned char)*b);
    return (float)((own == 'l' && other == 'r') - (own == 'r' && other == 'l'));
}

/* Above 0 if the first of each pair is the left. Names count most, then the way it goes, then its toes. */
static float leftness(const standing *self) {
    const fauna_rig *rig = &self->who->rig;
    float travel = 0, toes = 0;
    for (size_t f = 1; f < self->frames; f++) {
        v3 ahead = v3_cross(across_at(self, f, 0), UP);
        travel += v3_dot(ahead, v3_sub(center_at(self, f), center_at(self, f - 1))) / self->height;
        for (size_t leg = 0; leg < self->pairs.count; leg++)
            toes +=
                v3_dot(ahead, v3_sub(tip_at(self, f, leg),
                                     performer_joint(self->who, f, parent_of(rig, self->pairs.feet[leg]))));
    }
    return 4 * named_side(rig->names[self->pairs.feet[0].id], rig->names[self->pairs.feet[1].id]) +
           clampf(travel, -2, 2) + copysignf(1, toes);
}

static void find_sides(standing *self) {
    for (size_t pair = 2; pair < self->pairs.count; pair += 2) {
        float agreement = 0;
        for (size_t f = 0; f < self->frames; f++)
            agreement += v3_dot(across_at(self, f, 0), across_at(self, f, pair));
        if (agreement < 0)
            exchange_sides(self, pair);
    }
    if (leftness(self) < 0)
        for (size_t pair = 0; pair < self->pairs.count; pair += 2)
            exchange_sides(self, pair);
}

static void follow_trunk(standing *self, float floor) {
    for (size_t f = 0; f < self->frames; f++) {
        v3 left = ORIGIN;
        for (size_t pair = 0; pair < self->pairs.count; pair += 2)
            left = v3_add(left, across_at(self, f, pair));
        self->scratch[f] = arctangent(-left.z, left.x);
    }
    series_unwrap(self->scratch, self->frames);
    series_smooth(self->who->clip, PATH_SMOOTHING, self->scratch, self->smooth);
    for (size_t f = 0; f < self->frames; f++)
        self->path[f] = (fauna_transform){quat_about(UP, self->smooth[f]), V3(0, floor, 0)};
    const v3 level[2] = {LEFT, FORWARD};
    for (size_t i = 0; i < 2; i++) {
        for (size_t f = 0; f < self->frames; f++)
            self->scratch[f] = v3_dot(center_at(self, f), level[i]);
        series_smooth(self->who->clip, PATH_SMOOTHING, self->scratch, self->smooth);
        for (size_t f = 0; f < self->frames; f++)
            self->path[f].translation = v3_step(self->path[f].translation, level[i], self->smooth[f]);
    }
}

/* A frame counts when the trunk is at its usual height and no foot is far up. */
static void weigh_frames(standing *self, long rest_frame) {
    for (size_t f = 0; f < self->frames; f++) {
        float tall = (center_at(self, f).y - self->path[f].translation.y) / self->height, lift = 0;
        for (size_t leg = 0; leg < self->pairs.count; leg++)
            lift = maxf(lift, (tip_at(self, f, leg).y - self->levels[leg]) / self->height);
        self->weights[f] = rest_frame == MEAN_STANCE ? bump(1, 0.15f, tall) * ramp(0.4f, 0.1f, lift) + 1e-4f
                                                     : (float)((long)f == rest_frame);
    }
}

static float weight_for(const standing *self, size_t frame, fauna_bone bone) {
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        if (rig_descends(&self->who->rig, bone, self->legs[leg].bones[0]))
            return self->weights[frame] *
                   (ramp(0.06f, 0.02f, (tip_at(self, frame, leg).y - self->levels[leg]) / self->height) +
                    1e-4f);
    return self->weights[frame];
}

/* As seen from the root. With `near`, it leaves out frames that are far from that, such as a solver's flips.
 */
static quat mean_turn(const standing *self, fauna_bone bone, const quat *near) {
    quat sum = {0};
    for (size_t f = 0; f < self->frames; f++) {
        quat own =
            quat_mul(quat_inverse(self->path[f].rotation), performer_moves(self->who, f)[bone.id].rotation);
        float weight =
            weight_for(self, f, bone) * (near ? ramp(0.75f, 0.95f, fabsf(quat_dot(own, *near))) + 1e-3f : 1);
        own = quat_scale(own, quat_dot(own, near ? *near : sum) < 0 ? -weight : weight);
        sum = (quat){sum.x + own.x, sum.y + own.y, sum.z + own.z, sum.w + own.w};
    }
    return quat_unit(sum);
}

/* Its mean turn, at its mean place on its parent. */
static fauna_transform mean_move(const standing *self, fauna_bone bone, fauna_transform parent_mean) {
    const fauna_rig *rig = &self->who->rig;
    fauna_bone parent = parent_of(rig, bone);
    quat turn = mean_turn(self, bone, NULL);
    for (int round = 0; round < 2; round++)
        turn = mean_turn(self, bone, &turn);
    v3 place = ORIGIN;
    float total = 0;
    for (size_t f = 0; f < self->frames; f++) {
        fauna_transform within =
            transform_inverse(parent.id ? performer_moves(self->who, f)[parent.id] : self->path[f]);
        float weight = weight_for(self, f, bone);
        place = v3_step(place, transform_apply(within, performer_joint(self->who, f, bone)), weight);
        total += weight;
    }
    place = transform_apply(parent_mean, v3_scale(place, 1 / total));
    return turned_to(turn, rig_head(rig, bone), place);
}

static void rebind(standing *self, float floor) {
    performer *who = self->who;
    fauna_transform rest[FAUNA_MAX_BONES] = {NO_TRANSFORM};
    for (size_t b = 1; b < who->rig.count; b++)
        rest[b] = mean_move(self, BONE(b), rest[parent_of(&who->rig, BONE(b)).id]);
    float hover = 0;
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        hover +=
            transform_apply(rest[self->pairs.feet[leg].id], rig_tail(&who->rig, self->pairs.feet[leg])).y;
    for (size_t b = 1; b < who->rig.count; b++) {
        rest[b].translation.y -= hover / (float)self->pairs.count;
        who->rig.bones[b].head = transform_apply(rest[b], who->rig.bones[b].head);
        who->rig.bones[b].tail = transform_apply(rest[b], who->rig.bones[b].tail);
    }
    for (size_t f = 0; f < self->frames; f++) {
        fauna_transform *moves = performer_moves(who, f);
        moves[0] = self->path[f];
        for (size_t b = 0; b < who->rig.count; b++) {
            moves[b] = transform_mul(moves[b], transform_inverse(rest[b]));
            moves[b].translation.y -= floor;
        }
    }
    performer_rekey(who);
}

static fauna_bone nearest_other(const fauna_rig *rig, size_t bone, v3 place) {
    size_t best = 0;
    for (size_t b = 1; b < rig->count; b++)
        if (b != bone && v3_distance(rig->bones[b].head, place) < v3_distance(rig->bones[best].head, place))
            best = b;
    return BONE(best);
}

/* What branches off to one side is neither the neck nor the tail, even if nothing mirrors it. */
static void pair_twins(const standing *self) {
    fauna_rig *rig = &self->who->rig;
    size_t children[FAUNA_MAX_BONES] = {0};
    for (size_t b = 1; b < rig->count; b++)
        children[parent_of(rig, BONE(b)).id]++;
    for (size_t b = 1; b < rig->count; b++) {
        fauna_bone parent = parent_of(rig, BONE(b));
        bool branches = children[parent.id] > 1 && fabsf(rig_offset(rig, BONE(b)).x) > 0.1f * self->height;
        if (branches || rig->twins[parent.id].id != parent.id)
            rig->twins[b] = nearest_other(rig, b, v3_mirror(rig->bones[b].head));
    }
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        for (size_t i = 0; i < self->legs[leg].count && i < self->legs[leg ^ 1].count; i++)
            rig->twins[self->legs[leg].bones[i].id] = self->legs[leg ^ 1].bones[i];
}

static bool stand(standing *self, bool sided, long rest_frame, fauna_error *error) {
    choose_tips(self);
    if (!measure_legs(self, error))
        return false;
    if (!sided)
        find_sides(self);
    float floor = 0;
    for (size_t leg = 0; leg < self->pairs.count; leg++)
        floor += self->levels[leg] / (float)self->pairs.count;
    follow_trunk(self, floor);
    weigh_frames(self, rest_frame);
    rebind(self, floor);
    pair_twins(self);
    self->who->measured = true;
    return body_from_feet(&self->who->rig, NULL, self->pairs.feet, self->pairs.count, &self->who->body,
                          error);
}

bool stance_take(performer *who, foot_pairs pairs, bool sided, long rest_frame, fauna_error *error) {
    size_t frames = who->clip->key_count;
    float *series = NEW(float, 3 * frames, error);
    fauna_transform *path = NEW(fauna_transform, frames, error);
    bool done = series && path;
    if (done) {
        standing self = {who,
                         frames,
                         pairs,
                         .path = path,
                         .weights = series,
                         .scratch = &series[frames],
                         .smooth = &series[2 * frames]};
        done = stand(&self, sided, rest_frame, error);
    }
    free(series);
    free(path);
    return done;
}

void stance_center(performer *who) {
    fauna_transform back = transform_inverse(who->moves[0]);
    for (size_t i = 0; i < who->clip->key_count * who->rig.count; i++)
        who->moves[i] = transform_mul(back, who->moves[i]);
    performer_rekey(who);
}
