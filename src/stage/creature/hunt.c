#include "stage/creature/hunt.h"

static const float LONGEST_TIMER = 30;

hunt hunt_start(void) {
    return (hunt){.target = FAUNA_NO_SLOT, .since_strike = LONGEST_TIMER};
}

static float share_in(float seconds, float lag) {
    return 1 - expf(-seconds / lag);
}

static bool is_in_state(const fauna_records *records, int slot, fauna_track_state state) {
    return (int)records->texels[2][slot][1] == state.id;
}

static void observe(quarry *self, const fauna_records *records, int slot, float aspect, float seconds) {
    const float *edges = records->texels[0][slot], *moving = records->texels[1][slot];
    int id = (int)records->texels[2][slot][0];
    float extent = (edges[2] - edges[0]) * aspect + edges[3] - edges[1];
    v2 velocity = V2(moving[2] * aspect, moving[3]);
    if (id != self->id)
        *self = (quarry){id, .extent = extent, .drift = velocity};
    float growth = (extent - self->extent) * share_in(seconds, 0.15f);
    self->extent += growth;
    self->drift = v2_lerp(self->drift, velocity, share_in(seconds, 1.5f));
    float motion = minf(v2_length(velocity) / 0.39f, 0.7f) + fabsf(growth) / seconds / 0.61f - 0.15f;
    motion = is_in_state(records, slot, FAUNA_CONFIRMED) ? clampf(motion, 0, 1) : 0;
    self->motion = lerp(self->motion, motion, share_in(seconds, motion > self->motion ? 0.15f : 0.3f));
    if (self->motion > 0.2f && self->interest <= self->motion)
        self->interest = minf(self->interest + 0.9f * self->motion * seconds, self->motion);
    else
        self->interest = maxf(self->interest - 0.45f * seconds, 0);
    self->interest = self->is_struck ? 0 : self->interest;
}

static void choose_target(hunt *self, const fauna_records *records) {
    int best = FAUNA_NO_SLOT, held = self->target;
    for (int slot = 0; slot < FAUNA_SLOTS; slot++)
        if (is_in_state(records, slot, FAUNA_CONFIRMED) &&
            self->slots[slot].interest > (best < 0 ? 0.25f : self->slots[best].interest))
            best = slot;
    bool is_kept =
        held >= 0 && (is_in_state(records, held, FAUNA_COASTING) ||
                      (is_in_state(records, held, FAUNA_CONFIRMED) && self->slots[held].interest > 0.25f));
    if (is_kept && (best < 0 || self->slots[best].interest < self->slots[held].interest + 0.2f))
        return;
    self->target = best;
    self->lock *= best < 0 ? 0 : 0.3f;
}

int hunt_step(hunt *self, const fauna_records *records, float aspect, float seconds) {
    if (!(seconds > 0))
        return FAUNA_NO_SLOT;
    for (int slot = 0; slot < FAUNA_SLOTS; slot++)
        observe(&self->slots[slot], records, slot, aspect, seconds);
    self->since_strike = minf(self->since_strike + seconds, LONGEST_TIMER);
    choose_target(self, records);
    int target = self->target;
    if (target < 0)
        return FAUNA_NO_SLOT;
    quarry *hunted = &self->slots[target];
    float gated = hunted->motion * ramp(0.06f, 0.03f, v2_length(hunted->drift));
    self->lock = clampf(self->lock + seconds * (gated > 0.65f ? 0.7f * squared(gated) : -0.3f), 0, 1);
    if (self->lock < 1)
        return FAUNA_NO_SLOT;
    hunted->is_struck = true;
    self->last_struck = hunted->id;
    self->since_strike = self->lock = 0;
    self->target = FAUNA_NO_SLOT;
    return target;
}
