#include "motion/script.h"

#include "motion/wave.h"

#include <assert.h>

enum { MOST_WAITING = 16 };

/* The slope at `key` of a monotone cubic (Fritsch and Butland 1984). */
static float slope_at(script_key before, script_key key, script_key after) {
    float in = (key.value - before.value) / (key.at - before.at);
    float out = (after.value - key.value) / (after.at - key.at);
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

/* Writes the keys from 1 on, with both ends and a neighbour beyond each, and returns the place of the last. A
 * curve that ends as it began, away from 0, is taken to go round. */
static size_t spell_out(const script_key *given, script_key *keys) {
    size_t last = 0;
    keys[0] = (script_key){0, 0};
    if (given[0].at > 0)
        keys[++last] = (script_key){0, 0};
    for (size_t i = 0; i < MOST_KEYS && (i == 0 || given[i].at > given[i - 1].at); i++)
        keys[++last] = given[i];
    if (last < 2 || keys[last].at < 100)
        keys[++last] = (script_key){100, 0};
    bool goes_round = keys[1].value == keys[last].value && keys[1].value != 0;
    keys[0] = (script_key){keys[last - 1].at - 100, keys[goes_round ? last - 1 : 1].value};
    keys[last + 1] = (script_key){keys[2].at + 100, keys[goes_round ? 2 : last].value};
    return last;
}

float curve_at(const script_key *given, float at) {
    if (given[0].at == 0 && given[1].at == 0)
        return given[0].value;
    script_key keys[MOST_KEYS + 4];
    size_t last = spell_out(given, keys), i = 1;
    while (i + 1 < last && at > keys[i + 1].at)
        i++;
    script_key from = keys[i], to = keys[i + 1];
    float span = to.at - from.at, t = (at - from.at) / span;
    float leaving = slope_at(keys[i - 1], from, to), arriving = slope_at(from, to, keys[i + 2]);
    return lerp(from.value, to.value, t * t * (3 - 2 * t)) +
           span * t * (1 - t) * ((1 - t) * leaving - t * arriving);
}

static float track_at(const track *self, float at) {
    float value = curve_at(self->keys, 100 * minf(at, 1));
    return self->beats > 0 && value != 0 ? value * wave(self->beats * (at - 0.01f * self->peak), 0) : value;
}

static void add_track(const track *self, cue moment, controls *sum) {
    if (self->control < FIRST_OF_LIMB) {
        bool flips = moment.mirrored && self->control >= FIRST_SIDEWAYS;
        sum->slots[self->control] += (flips ? -moment.weight : moment.weight) * track_at(self, moment.at);
        return;
    }
    unsigned limbs = self->on ? self->on : ALL;
    if (moment.mirrored)
        limbs = (limbs & LEFTS) << 1 | (limbs & RIGHTS) >> 1;
    limbs &= moment.limbs ? moment.limbs : ALL;
    float value = limbs ? moment.weight * track_at(self, moment.at) : 0;
    for (size_t limb = 0; limbs; limb++, limbs >>= 1)
        if (limbs & 1)
            sum->slots[limb_slot(self->control, limb)] += value;
}

void script_add(const track *script, cue moment, controls *sum) {
    struct {
        const track *script;
        float weight, at;
    } waiting[MOST_WAITING];
    waiting[0].script = script;
    waiting[0].weight = moment.weight;
    waiting[0].at = moment.at;
    for (size_t count = script != NULL; count > 0;) {
        moment.weight = waiting[--count].weight;
        moment.at = waiting[count].at;
        for (const track *next = waiting[count].script; moment.weight != 0 && next->control; next++) {
            if (next->control != MIX) {
                add_track(next, moment, sum);
                continue;
            }
            assert(count < MOST_WAITING);
            waiting[count].script = next->mix;
            waiting[count].at = next->laps > 0 ? fraction(next->laps * moment.at) : moment.at;
            waiting[count++].weight = moment.weight * 0.01f * track_at(next, moment.at);
        }
    }
}
