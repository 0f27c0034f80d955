#include "pack/footfalls.h"

#include "base/memory.h"
#include "base/statistics.h"
#include "pack/keys.h"

/* From 0 for together to a half for in turn. */
static float apart(const footfall_pattern *pattern, size_t a, size_t b) {
    return fabsf(fraction(pattern->touchdowns[a] - pattern->touchdowns[b] + 0.5f) - 0.5f);
}

/* Each foot lands half a stride after its twin. */
static const char *symmetrical_gait(const footfall_pattern *pattern) {
    float same_side = (apart(pattern, LEFT_FORE, LEFT_HIND) + apart(pattern, RIGHT_FORE, RIGHT_HIND)) / 2;
    /* A pair may land further apart and still be a pair, if it then throws the body into the air. */
    float together = pattern->flight > 0 ? 0.13f : 0.07f;
    if (same_side < together)
        return "pace";
    if (same_side > 0.5f - together)
        return "trot";
    return pattern->duty > 0.42f ? "walk" : "amble";
}

static const char *four_footed_gait(const footfall_pattern *pattern) {
    float fore = apart(pattern, LEFT_FORE, RIGHT_FORE), hind = apart(pattern, LEFT_HIND, RIGHT_HIND);
    float diagonal = minf(apart(pattern, LEFT_FORE, RIGHT_HIND), apart(pattern, RIGHT_FORE, LEFT_HIND));
    if (pattern->duty > 0.58f)
        return "walk";
    if (fore + hind > 0.76f)
        return symmetrical_gait(pattern);
    if (hind < 0.03f)
        return fore < 0.06f && diagonal < 0.1f ? "pronk" : "bound";
    return diagonal < 0.09f && hind > 0.17f ? "canter" : "gallop";
}

const char *gait_named(const footfall_pattern *pattern) {
    if (pattern->foot_count == QUADRUPED_LEGS)
        return four_footed_gait(pattern);
    float unlike = 0;
    for (size_t foot = 1; foot < pattern->foot_count; foot++)
        unlike = maxf(unlike, apart(pattern, 0, foot));
    if (unlike < 0.15f)
        return "hop";
    return pattern->duty > 0.47f || (pattern->duty > 0.42f && pattern->flight == 0) ? "walk" : "run";
}

/* A foot that is down from the start has not landed. */
static bool lands(const contacts *feet, step_run stance) {
    return feet->clip->loops ? stance.count < feet->steps : stance.first > 0;
}

/* Steps from one landing to the next; 0 if it has no next. */
static float period_of(const contacts *feet, size_t foot, size_t *landings) {
    size_t count = 0, first = 0, last = 0;
    for (step_run run = {0}; contacts_next(feet, foot, true, &run);) {
        if (!lands(feet, run))
            continue;
        first = count++ ? first : run.first;
        last = run.first;
    }
    *landings += count;
    if (feet->clip->loops)
        return count ? (float)feet->steps / (float)count : 0;
    return count > 1 ? (float)(last - first) / (float)(count - 1) : 0;
}

static float touchdown_of(const contacts *feet, size_t foot, float period) {
    float along = 0, across = 0;
    for (step_run run = {0}; contacts_next(feet, foot, true, &run);) {
        float angle = TAU * fraction((float)run.first / period),
              weight = lands(feet, run) ? (float)run.count : 0;
        along += weight * cosine(angle);
        across += weight * sine(angle);
    }
    return fraction(arctangent(across, along) / TAU);
}

gait_figures footfalls_measure(const contacts *feet) {
    size_t count = feet->who->feet.count, landings = 0;
    float periods[MOST_LEGS] = {0};
    for (size_t foot = 0; foot < count; foot++)
        periods[foot] = period_of(feet, foot, &landings);
    float period = count ? quantile(periods, count, 0.5f) : 0;
    if (period == 0)
        return (gait_figures){0};
    support borne = contacts_support(feet);
    gait_figures figures = {.stride = fabsf(feet->clip->speed) * period / clip_fps(feet->clip),
                            .cadence = 60 * (float)landings / feet->clip->seconds,
                            .pattern = {count, .duty = borne.duty, .flight = borne.flight}};
    for (size_t foot = 0; foot < count; foot++)
        figures.pattern.touchdowns[foot] = touchdown_of(feet, foot, period);
    /* Shuffling round on the spot is no canter, whatever the order of the feet. */
    bool dawdles = squared(feet->clip->speed) < 0.02f * GRAVITY * feet->who->height;
    figures.name = dawdles ? "walk" : gait_named(&figures.pattern);
    return figures;
}

bool footfalls_note(const contacts *feet, fauna_error *error) {
    fauna_clip *clip = feet->clip;
    size_t room = 0;
    for (size_t step = !clip->loops; step < feet->steps; step++) {
        for (size_t foot = 0; foot < feet->who->feet.count; foot++) {
            const tread *treads = treads_of(feet, foot);
            if (!treads[step].planted || treads[(step + feet->steps - 1) % feet->steps].planted)
                continue;
            if (!RESERVE(clip->footsteps, room, clip->footstep_count + 1, error))
                return false;
            clip->footsteps[clip->footstep_count++] =
                (fauna_footstep){feet->who->body.limbs[foot].foot, (float)step / clip_fps(clip)};
        }
    }
    return true;
}
