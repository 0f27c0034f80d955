#include "pack/pin.h"

#include "base/memory.h"
#include "base/statistics.h"
#include "pack/keys.h"
#include "pack/reach.h"

/* A sole's skin also follows the shin, so moving the foot leaves a little for the next pass. */
enum { PASSES = 3 };

/* Shares of the creature's height. */
static const float CLEARANCE = 0.015f;                 /* under a swinging foot */
static const float HELD_BELOW = 1.4f * TOUCHING_BELOW; /* a foot is held until it is this high */
static const float MOST_LIFT = 0.06f;                  /* of a sunken foot, outside a gait */
static const float MOST_CROUCH = 0.03f;
static const float LIFTED_WITHIN = 0.04f; /* of ground passed, since a foot is held until it is clear */

/* Seconds. */
static const float LIFTING = 0.04f, SHEDDING = 0.12f, FADING = 0.35f, CROUCHING = 0.4f;

/* The plan for one foot. */
typedef struct pinning {
    contacts *feet;
    size_t foot;
    tread *treads;
    v3 *shifts; /* one a key, as seen from the root */
    bool gait;
} pinning;

static size_t key_in(const pinning *self, step_run run, size_t index) {
    return self->feet->clip->loops ? step_round(self->feet, run.first + index) : run.first + index;
}

static bool follows_stance(const pinning *self, step_run swing) {
    return self->feet->clip->loops ? swing.count < self->feet->steps : swing.first > 0;
}

static bool precedes_stance(const pinning *self, step_run swing) {
    return self->feet->clip->loops ? swing.count < self->feet->steps
                                   : swing.first + swing.count < self->feet->steps;
}

/* What a swing inherits from the stance at one end of it. */
typedef struct legacy {
    bool exists;
    v3 shift, slope;
} legacy;

static legacy legacy_at(const pinning *self, bool exists, size_t key, size_t inner_key) {
    if (!exists)
        return (legacy){0};
    return (legacy){true, self->shifts[key],
                    v3_across(v3_sub(self->shifts[key], self->shifts[inner_key]), UP)};
}

static v3 faded(const pinning *self, legacy end, float steps, float length) {
    float rate = clip_fps(self->feet->clip);
    return v3_step(v3_scale(end.shift, ramp(minf(length, FADING * rate), 0, steps)), end.slope,
                   kick(steps, minf(length / 2, SHEDDING * rate)));
}

static void ease_swing(pinning *self, step_run swing, bool upward) {
    size_t steps = self->feet->steps;
    legacy start = legacy_at(self, follows_stance(self, swing), swing.first,
                             step_round(self->feet, swing.first + steps - 1));
    legacy end = legacy_at(self, precedes_stance(self, swing), key_in(self, swing, swing.count),
                           key_in(self, swing, swing.count + 1));
    float length = (float)swing.count, height = self->feet->who->height;
    float seconds = minf(LIFTING, LIFTED_WITHIN * height / (fabsf(self->feet->clip->speed) + 1e-9f));
    float lifting = clampf(seconds * clip_fps(self->feet->clip), 1, maxf(length / 3, 1));
    for (size_t i = start.exists; i + end.exists <= swing.count; i++) {
        size_t key = key_in(self, swing, i);
        float since = (float)i, until = length - since;
        v3 eased = v3_add(faded(self, start, since, length), faded(self, end, until, length));
        if (!upward) {
            self->shifts[key] = V3(eased.x, self->shifts[key].y, eased.z);
            continue;
        }
        float aloft = minf(start.exists ? since : lifting, end.exists ? until : lifting) / lifting;
        float least = (self->gait ? CLEARANCE * height * minf(aloft, 1) : 0) - self->treads[key].height;
        self->shifts[key].y = maxf(eased.y, self->gait ? least : minf(least, MOST_LIFT * height));
    }
}

/* At few keys a second a foot may roll from heel to toe in one step. It is let sink a little then, so that
 * some part of it bears all through. */
static void ground_stance(pinning *self, step_run stance) {
    float band = TOUCHING_BELOW * self->feet->who->height;
    for (size_t i = 0; i <= stance.count; i++)
        self->shifts[key_in(self, stance, i)].y = -self->treads[key_in(self, stance, i)].height;
    for (size_t i = 0; self->gait && i < stance.count; i++) {
        const tread *step = &self->treads[key_in(self, stance, i)];
        float *before = &self->shifts[key_in(self, stance, i)].y;
        float *after = &self->shifts[key_in(self, stance, i + 1)].y;
        *before = minf(*before, maxf(0.6f * band - step->from.y, -step[0].height - 1.6f * band));
        *after = minf(*after, maxf(0.6f * band - step->to.y, -step[1].height - 1.6f * band));
    }
}

/* A foot that is leaving or nearing the ground would scuff it. */
static void hold_while_near(pinning *self) {
    step_run all = {0, self->feet->steps};
    for (size_t step = 0; step < all.count; step++) {
        tread *own = &self->treads[step];
        float higher = maxf(own[0].height + self->shifts[step].y,
                            own[1].height + self->shifts[key_in(self, all, step + 1)].y);
        own->planted |= higher < HELD_BELOW * self->feet->who->height;
    }
}

static v3 shift_after(const pinning *self, size_t step, v3 shift) {
    const tread *own = &self->treads[step];
    return v3_across(v3_sub(ground_after(self->feet->clip, step, v3_add(own->from, shift)), own->to), UP);
}

/* The footprint goes midway along the foot's skid, so that neither end is moved far. */
static void hold_stance(pinning *self, step_run stance) {
    const fauna_clip *clip = self->feet->clip;
    v3 shift = ORIGIN;
    box skid = box_with(EMPTY_BOX, ORIGIN);
    for (size_t i = 0; i < stance.count; i++) {
        shift = shift_after(self, key_in(self, stance, i), shift);
        skid = box_with(skid, shift);
    }
    bool endless = clip->loops && stance.count == self->feet->steps, opens = !clip->loops && !stance.first;
    v3 unclosed = endless ? shift : ORIGIN;
    shift = opens && !self->gait ? ORIGIN : v3_scale(box_center(skid), -1);
    for (size_t i = 0; i + endless <= stance.count; i++) {
        size_t key = key_in(self, stance, i);
        v3 held = v3_step(shift, unclosed, -(float)i / (float)stance.count);
        self->shifts[key] = V3(held.x, self->shifts[key].y, held.z);
        if (i < stance.count)
            shift = shift_after(self, key, shift);
    }
}

static void plan_heights(pinning *self) {
    for (size_t key = 0; key <= self->feet->steps; key++)
        self->shifts[key] = ORIGIN;
    for (step_run run = {0}; contacts_next(self->feet, self->foot, true, &run);)
        ground_stance(self, run);
    for (step_run run = {0}; contacts_next(self->feet, self->foot, false, &run);)
        ease_swing(self, run, true);
    for (size_t key = 0; key <= self->feet->steps; key++)
        self->treads[key].wanted = self->treads[key].height + self->shifts[key].y;
    if (self->gait)
        hold_while_near(self);
}

static void plan_shifts(pinning *self) {
    for (size_t key = 0; key <= self->feet->steps; key++)
        self->shifts[key] = V3(0, self->treads[key].wanted - self->treads[key].height, 0);
    for (step_run run = {0}; contacts_next(self->feet, self->foot, true, &run);)
        hold_stance(self, run);
    for (step_run run = {0}; contacts_next(self->feet, self->foot, false, &run);)
        ease_swing(self, run, false);
}

static void raise_body(contacts *feet, float rise) {
    for (size_t key = 0; key <= feet->steps; key++)
        keys_move_body(feet->who->rig, feet->clip, key, (fauna_transform){NO_ROTATION, V3(0, rise, 0)});
    contacts_follow(feet);
}

/* A leg can always fold, but not always stretch, so the trunk suits the feet that float more. */
static void settle_body(contacts *feet) {
    size_t count = 0;
    for (size_t foot = 0; foot < feet->who->feet.count; foot++)
        for (const tread *own = treads_of(feet, foot); own < &treads_of(feet, foot)[feet->steps]; own++)
            if (own->planted)
                feet->scratch[count++] = own->height;
    float floating = count ? quantile(feet->scratch, count, 0.6f) : 0;
    if (fabsf(floating) > TOUCHING_BELOW * feet->who->height)
        raise_body(feet, -floating);
}

/* A foot that is well off the ground may fall short, sooner than pull its shoulder out of place. */
static float firmness(const contacts *feet, size_t foot, size_t key) {
    return ramp(0.08f, HELD_BELOW, treads_of(feet, foot)[key].wanted / feet->who->height);
}

static void move_feet(contacts *feet, const v3 *shifts) {
    const walker *who = feet->who;
    fauna_clip *clip = feet->clip;
    for (size_t key = 0; key + clip->loops <= feet->steps; key++) {
        fauna_transform moves[FAUNA_MAX_BONES];
        key_moves(who->rig, clip, key, false, moves);
        for (size_t foot = 0; foot < who->feet.count; foot++) {
            v3 shift = shifts[foot * clip->key_count + key];
            if (v3_length(shift) > 1e-6f * who->height)
                move_foot(who->rig, &who->body.limbs[foot], moves, shift, firmness(feet, foot, key),
                          key_row(clip, key));
        }
    }
    if (clip->loops)
        keys_repeat_first(clip);
    contacts_follow(feet);
}

static void plan_feet(contacts *feet, v3 *shifts, bool gait, void (*plan)(pinning *)) {
    for (size_t foot = 0; foot < feet->who->feet.count; foot++)
        plan(&(pinning){feet, foot, treads_of(feet, foot), &shifts[foot * feet->clip->key_count], gait});
}

/* How far the trunk must come down at one key, for every leg to reach. */
static float shortfall(const contacts *feet, const v3 *shifts, size_t key) {
    const walker *who = feet->who;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose trial;
    float most = 0;
    key_moves(who->rig, feet->clip, key, false, moves);
    fauna_bind_pose(&trial);
    for (size_t foot = 0; foot < who->feet.count; foot++) {
        v3 shift = shifts[foot * feet->clip->key_count + key];
        most = maxf(most, -move_foot(who->rig, &who->body.limbs[foot], moves, shift,
                                     firmness(feet, foot, key), trial.bones)
                               .y);
    }
    return minf(1.3f * most, MOST_CROUCH * who->height);
}

/* Each shortfall makes a wide, smooth dip, so that the trunk does not bob with it. */
static void crouch_to_reach(contacts *feet, const v3 *shifts) {
    size_t steps = feet->steps, reach = (size_t)(CROUCHING * clip_fps(feet->clip)) + 1;
    bool loops = feet->clip->loops;
    for (size_t key = 0; key + loops <= steps; key++)
        feet->scratch[key] = shortfall(feet, shifts, key);
    for (size_t key = 0; key <= steps; key++) {
        float sum = 0, total = 0;
        for (size_t i = 0; i <= 2 * reach; i++) {
            if (!loops && (key + i < reach || key + i > steps + reach))
                continue;
            float need =
                feet->scratch[loops ? step_round(feet, key + i + reach * steps - reach) : key + i - reach];
            float weight = bump((float)reach, (float)reach + 1, (float)i);
            sum += squared(squared(need)) * weight;
            total += weight;
        }
        float dip = minf(1.4f * sqrtf(sqrtf(sum / total)), MOST_CROUCH * feet->who->height);
        keys_move_body(feet->who->rig, feet->clip, key, (fauna_transform){NO_ROTATION, V3(0, -dip, 0)});
    }
    contacts_follow(feet);
}

bool pin_feet(contacts *feet, bool gait, float *furthest, fauna_error *error) {
    v3 *shifts = NEW(v3, feet->who->feet.count * feet->clip->key_count, error);
    if (!shifts)
        return false;
    if (gait)
        settle_body(feet);
    plan_feet(feet, shifts, gait, plan_heights);
    plan_feet(feet, shifts, gait, plan_shifts);
    *furthest = 0;
    for (size_t i = 0; i < feet->who->feet.count * feet->clip->key_count; i++)
        *furthest = maxf(*furthest, v3_length(shifts[i]));
    if (gait)
        crouch_to_reach(feet, shifts);
    for (size_t pass = 0; pass < PASSES; pass++) {
        plan_feet(feet, shifts, gait, plan_shifts);
        move_feet(feet, shifts);
    }
    free(shifts);
    return true;
}
