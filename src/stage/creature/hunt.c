#include "stage/creature/hunt.h"

#include <string.h>

/* setups/hunter_bird/common.glsl explains each, under the same name. */
static const float LONGEST_STEP = 0.25f, LONGEST_TIMER = 30;
static const float RECORD_EASE = 0.08f, EDGE_SLACK = 9.0f / 480, LEAST_HEIGHT = 0.3f;
static const float FLAIL_GROWTH = 0.13f, STIR_HOLD = 0.55f, STIR_ONSET = 0.1f, STIR_TO_STRIKE = 0.4f;
static const float DRIFT_LAG = 0.35f, DRIFT_LIMITS[DRIFT_STAGES] = {0.1f, 0.04f, 0.03f};
static const float ON_THE_SPOT = 0.01f, TRAVELLING = 0.024f, ROAMING = 0.08f, ROAM_HOLD = 1, BRISK = 0.27f;
static const float SWAY_SLACK = 0.035f;
static const float STROLLING = 0.35f, WALKING = 0.55f, FLAILING = 0.82f;
static const float MOTION_RISE = 0.15f, MOTION_FALL = 0.3f;
static const float INTERESTING = 0.2f, INTEREST_GAIN = 0.9f, INTEREST_LOSS = 0.45f;
static const float WORTH_HUNTING = 0.25f, RIVAL_LEAD = 0.2f, RIVAL_SHARE = 0.3f;
static const float LOCKING = 0.65f, LOCK_GAIN = 0.7f, LOCK_LOSS = 0.3f;

hunt hunt_start(void) {
    return (hunt){.target = FAUNA_NO_SLOT, .since_strike = LONGEST_TIMER};
}

/* Nearly 1 - exp(-seconds / lag), as the shader has it. */
static float share_in(float seconds, float lag) {
    return minf(seconds / (lag + seconds / 2), 1);
}

static bool is_in_state(const fauna_records *records, int slot, fauna_track_state state) {
    return (int)records->texels[2][slot][1] == state.id;
}

static void feel_edges(quarry *self, const float eased[4], float middle, float seconds) {
    float moved[4], height = maxf(eased[3] - eased[1], LEAST_HEIGHT);
    for (size_t i = 0; i < 4; i++) {
        float seen = lerp(self->last_box[i], eased[i], 1 / share_in(seconds, RECORD_EASE));
        moved[i] = clampf(self->edges[i], seen - EDGE_SLACK, seen + EDGE_SLACK) - self->edges[i];
        self->edges[i] += moved[i];
    }
    float growth = (fabsf(moved[2] - moved[0]) + fabsf(moved[3] - moved[1])) / height;
    self->stir = clampf(self->stir + growth / FLAIL_GROWTH - seconds, 0, STIR_HOLD);
    float spot = clampf(self->spot, middle - SWAY_SLACK * height, middle + SWAY_SLACK * height);
    bool is_carried =
        spot != self->spot && moved[0] * moved[2] != 0 && fabsf(self->drift[0].x) > ROAMING * height;
    self->spot = spot;
    self->roam = is_carried ? ROAM_HOLD : maxf(self->roam - seconds, 0);
}

static void feel_drift(quarry *self, v2 velocity, float seconds) {
    for (size_t i = 0; i < DRIFT_STAGES; i++) {
        v2 drift = v2_lerp(self->drift[i], i ? self->drift[i - 1] : velocity, share_in(seconds, DRIFT_LAG));
        self->drift[i] = v2_scale(drift, DRIFT_LIMITS[i] / maxf(v2_length(drift), DRIFT_LIMITS[i]));
    }
}

static float motion_of(const quarry *self, float speed) {
    float travelling =
        self->roam > 0 ? 1 : ramp(ON_THE_SPOT, TRAVELLING, v2_length(self->drift[DRIFT_STAGES - 1]));
    return maxf(travelling * lerp(STROLLING, WALKING, minf(speed / BRISK, 1)),
                ramp(0, STIR_ONSET, self->stir) * lerp(FLAILING, WALKING, travelling));
}

static void feel_interest(quarry *self, float motion, float seconds) {
    self->motion =
        lerp(self->motion, motion, share_in(seconds, motion > self->motion ? MOTION_RISE : MOTION_FALL));
    float interest =
        clampf(self->motion > INTERESTING ? self->motion : 0, self->interest - INTEREST_LOSS * seconds,
               self->interest + INTEREST_GAIN * self->motion * seconds);
    self->interest = self->is_struck ? 0 : interest;
}

static void observe(quarry *self, const fauna_records *records, int slot, float aspect, float seconds) {
    const float *eased = records->texels[0][slot], *moving = records->texels[1][slot];
    int id = (int)records->texels[2][slot][0];
    if (id != self->id) {
        *self = (quarry){id, .spot = moving[0]};
        memcpy(self->edges, eased, sizeof self->edges);
        memcpy(self->last_box, eased, sizeof self->last_box);
    }
    if (!is_in_state(records, slot, FAUNA_COASTING)) {
        feel_edges(self, eased, moving[0], seconds);
        feel_drift(self, V2(moving[2], moving[3]), seconds);
        float motion = motion_of(self, v2_length(V2(moving[2] * aspect, moving[3])));
        feel_interest(self, is_in_state(records, slot, FAUNA_CONFIRMED) ? motion : 0, seconds);
    }
    memcpy(self->last_box, eased, sizeof self->last_box);
}

static void choose_target(hunt *self, const fauna_records *records) {
    int best = FAUNA_NO_SLOT;
    float best_claim = 0;
    for (int slot = 0; slot < FAUNA_SLOTS; slot++) {
        bool is_held = slot == self->target;
        bool is_there = is_in_state(records, slot, FAUNA_CONFIRMED) ||
                        (is_held && is_in_state(records, slot, FAUNA_COASTING));
        float interest = self->slots[slot].interest, claim = interest + (is_held ? RIVAL_LEAD : 0);
        if (is_there && interest > WORTH_HUNTING && claim > best_claim) {
            best = slot;
            best_claim = claim;
        }
    }
    self->lock *= best == FAUNA_NO_SLOT ? 0 : best == self->target ? 1 : RIVAL_SHARE;
    self->target = best;
}

int hunt_step(hunt *self, const fauna_records *records, float aspect, float seconds) {
    if (!(seconds > 0))
        return FAUNA_NO_SLOT;
    seconds = minf(seconds, LONGEST_STEP);
    for (int slot = 0; slot < FAUNA_SLOTS; slot++)
        observe(&self->slots[slot], records, slot, aspect, seconds);
    self->since_strike = minf(self->since_strike + seconds, LONGEST_TIMER);
    choose_target(self, records);
    int target = self->target;
    if (target == FAUNA_NO_SLOT || is_in_state(records, target, FAUNA_COASTING))
        return FAUNA_NO_SLOT;
    quarry *hunted = &self->slots[target];
    float gain = hunted->motion > LOCKING ? LOCK_GAIN * squared(hunted->motion) : -LOCK_LOSS;
    float lock = self->lock + gain * seconds;
    self->lock = clampf(lock, 0, 0.999f);
    if (lock < 1 || hunted->stir <= STIR_TO_STRIKE)
        return FAUNA_NO_SLOT;
    hunted->is_struck = true;
    self->last_struck = hunted->id;
    self->since_strike = self->lock = 0;
    self->target = FAUNA_NO_SLOT;
    return target;
}
