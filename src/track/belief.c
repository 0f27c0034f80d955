#include "track/belief.h"

/* Long enough to even out a stride, and short enough to follow a turn. */
static const float VELOCITY_SECONDS = 0.35f;

belief belief_start(const silhouette *first) {
    return (belief){.usual = *first, .tentative = true};
}

void belief_advance(belief *self, float seconds) {
    float foreseen = minf(seconds, 1);
    self->usual = silhouette_moved(self->usual, v2_scale(self->velocity, foreseen));
    self->usual.nearness += self->approach * foreseen * expf(-2 * self->unseen);
    self->unplaced += seconds;
    self->unseen += seconds;
}

/* A plain mean at first, and then an exponential one. */
static float learning_share(const belief *self, float seconds) {
    return maxf(1 - expf(-self->unplaced / seconds), self->unplaced / (self->age + self->unplaced + 1e-6f));
}

void belief_place(belief *self, v2 centroid, float nearness) {
    v2 surprise = v2_sub(centroid, self->usual.centroid);
    float rate = learning_share(self, VELOCITY_SECONDS) / maxf(self->unplaced, 1e-3f);
    self->velocity = v2_step(self->velocity, surprise, rate);
    self->approach += (nearness - self->usual.nearness) * rate;
    self->usual = silhouette_moved(self->usual, surprise);
    self->usual.nearness = nearness;
    self->age += self->unplaced;
    self->unplaced = 0;
}

void belief_reshape(belief *self, const silhouette *seen, float seconds) {
    silhouette *usual = &self->usual, here = silhouette_moved(*seen, v2_sub(usual->centroid, seen->centroid));
    float share = learning_share(self, seconds);
    usual->box =
        (span){v2_lerp(usual->box.low, here.box.low, share), v2_lerp(usual->box.high, here.box.high, share)};
    usual->variance = v2_lerp(usual->variance, here.variance, share);
    usual->peak = v2_lerp(usual->peak, here.peak, share);
    usual->area = lerp(usual->area, here.area, share);
}

/* Student's t, whose long tails forgive one wild measure if the others agree. */
static float unlikelihood(float deviations_squared) {
    return 2.5f * logf(1 + deviations_squared / 4);
}

/* Of one axis. What is missing from their size may all be missing from one side. */
static float deviations(float away, float usual_reach, float seen_reach, float doubt) {
    float excused = fabsf(usual_reach - seen_reach);
    return (fabsf(away) - 0.7f * minf(excused, fabsf(away))) / doubt;
}

static float size_misfit(const belief *self, float usual_reach, float seen_reach, float doubt) {
    float change = logf(seen_reach / usual_reach);
    return unlikelihood(squared(change / (self->obscured && change < 0 ? 4 * doubt : doubt)));
}

/* How far someone may have come without our knowing their speed. */
static float jolt_of(const belief *self, gauge units) {
    return units.top_speed * minf(self->unseen, 0.1f) * (self->age > 0 ? 0.2f : 0.4f);
}

/* A detector's box is never a part of someone or a merger, so a wild place is not forgiven. Its height is its
 * steadiest measure. */
static float detection_misfit(const belief *self, const silhouette *seen, gauge units) {
    v2 usual = span_size(self->usual.box), size = span_size(seen->box);
    v2 away = v2_sub(seen->centroid, self->usual.centroid);
    float unseen = minf(self->unseen, 1), young = expf(-self->age / VELOCITY_SECONDS);
    float sure = 0.07f * usual.y + jolt_of(self, units) * lerp(0.25f, 1, young),
          doubt = sure + 0.2f * usual.y * unseen;
    float across = away.x * units.aspect / doubt, up = away.y / lerp(sure, doubt, 0.3f);
    return (squared(across) + squared(up)) / 2 + logf(doubt / sure) +
           unlikelihood(squared(logf(size.x / usual.x) / 0.35f)) +
           unlikelihood(squared(logf(size.y / usual.y) / 0.15f));
}

static float figure_misfit(const belief *self, const silhouette *seen, gauge units) {
    v2 usual = silhouette_reach(&self->usual), reach = silhouette_reach(seen);
    v2 away = v2_sub(seen->centroid, self->usual.centroid);
    float size = sqrtf(usual.x * units.aspect * usual.y), unseen = minf(self->unseen, 1);
    float sure = 0.25f * size + jolt_of(self, units), doubt = sure + size * unseen;
    float across =
        deviations(away.x, usual.x, reach.x, doubt / units.aspect + 0.2f * fabsf(self->velocity.x) * unseen);
    float up = deviations(away.y, usual.y, reach.y,
                          lerp(sure, doubt, 0.3f) + 0.2f * fabsf(self->velocity.y) * unseen);
    float deep = belief_lead(self, seen, units) / (0.1f + 0.3f * unseen);
    return 2 * unlikelihood((squared(across) + squared(up)) / 2) + logf(doubt / sure) +
           unlikelihood(squared(deep)) + size_misfit(self, usual.x, reach.x, 0.4f) +
           size_misfit(self, usual.y, reach.y, 0.2f + 0.1f * unseen);
}

float belief_misfit(const belief *self, const silhouette *seen, gauge units) {
    return units.detected ? detection_misfit(self, seen, units) : figure_misfit(self, seen, units);
}
