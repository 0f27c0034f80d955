#include "motion/gait.h"

/* Animals of different heights move alike at equal Froude numbers: speeds grow by this factor, and
 * frequencies fall by it, unless the gait keeps time. */
static float gait_scale(const gait *self, float height) {
    return self->keeps_time ? height / self->height : sqrtf(height / self->height);
}

float gait_slow_speed(const gait *self, float height) {
    return self->slow.speed * gait_scale(self, height);
}

float gait_clip_speed(const gait *self, float height) {
    return self->clip_speed * gait_scale(self, height);
}

float gait_fast_speed(const gait *self, float height) {
    return self->fast.speed * gait_scale(self, height);
}

pace gait_pace(const gait *self, float height, float speed) {
    float scale = gait_scale(self, height), range = maxf(self->fast.speed - self->slow.speed, 1e-6f);
    float share = clampf((speed / scale - self->slow.speed) / range, 0, 1);
    float slowing = self->keeps_time ? 1 : scale;
    pace result = {speed, lerp(self->slow.frequency, self->fast.frequency, share) / slowing,
                   lerp(self->slow.duty, self->fast.duty, share)};
    float excess = self->reach > 0 ? speed * result.duty / (result.frequency * self->reach * height) : 0;
    if (excess > 1 && result.duty > 0.5f)
        result.frequency *= excess;
    else if (excess > 1)
        result.duty /= excess;
    return result;
}

const gait *gait_pick(const gait *const *list, posture held, float height, float speed, const gait *present) {
    const gait *best = NULL;
    for (; *list; list++) {
        const gait *next = *list;
        if (next->posture != held || next->by_request)
            continue;
        if (best) {
            float change = (gait_fast_speed(best, height) + gait_slow_speed(next, height)) / 2;
            if (speed < change * (present == best ? 1.05f : present == next ? 0.95f : 1))
                break;
        }
        best = next;
    }
    return best;
}

float gait_lead(const gait *self) {
    float gap = fraction(self->touchdowns[LEFT_FORE] - self->touchdowns[RIGHT_FORE]);
    return gap < 0.05f || gap > 0.95f ? 0 : gap < 0.4f ? 1 : gap > 0.6f ? -1 : 0;
}
