/* The Hill-type muscle of Thelen 2003, "Adjustment of muscle mechanics model parameters to simulate dynamic
 * contractions in older adults", with the young adult's constants. */
#include "anatomy/hill.h"

#include "base/error.h"
#include "base/vector.h"

#include <fauna/anatomy.h>

static const float TOE_STRAIN = .609f * .04f, TOE_FORCE = .33f, TENDON_STIFFNESS = 42.8f;
static const float FASTEST = 10;                   /* fibre lengths a second, when fully active */
static const float RISING = .015f, FALLING = .05f; /* seconds */
static const float LONGEST_PATH = 10;              /* in lengths of the slack muscle and tendon */

float hill_active(float length) {
    return natural_power(-squared(length - 1) / .45f);
}

float hill_passive(float length) {
    return length > 1 ? (natural_power(5 * (length - 1) / .6f) - 1) / (natural_power(5) - 1) : 0;
}

float hill_speed(float speed) {
    if (speed > 0)
        return 1.4f - .4f / (1 + 25 * speed);
    return speed > -1 ? (1 + speed) / (1 - 4 * speed) : 0;
}

float hill_tendon(float strain) {
    if (strain > TOE_STRAIN)
        return TOE_FORCE + TENDON_STIFFNESS * (strain - TOE_STRAIN);
    return strain > 0 ? TOE_FORCE * (natural_power(3 * strain / TOE_STRAIN) - 1) / (natural_power(3) - 1) : 0;
}

static bool check_share(const char *name, float value, fauna_error *error) {
    return (value >= 0 && value <= 1) ||
           REFUSE(error, "the %s is %g; it must be from 0 to 1", name, (double)value);
}

bool fauna_muscle_excite(float *activation, float excitation, float seconds, fauna_error *error) {
    if (!activation)
        return REFUSE(error, "there is no activation to change: it is NULL");
    if (!check_share("activation", *activation, error) || !check_share("excitation", excitation, error))
        return false;
    if (!(seconds >= 0 && isfinite(seconds)))
        return REFUSE(error, "the time step is %g; it must be 0 seconds or more", (double)seconds);
    /* The time constant moves with the activation, so long steps are cut up. It has settled after 2 s. */
    float left = minf(seconds, 2), level = *activation;
    int steps = (int)ceilf(left / .0005f);
    for (int i = 0; i < steps; i++) {
        float slowing = .5f + 1.5f * level, lag = excitation > level ? RISING * slowing : FALLING / slowing;
        level = lerp(excitation, level, natural_power(-left / (float)steps / lag));
    }
    *activation = clampf(level, 0, 1);
    return true;
}

float fauna_muscle_length(const fauna_muscle *muscle, const fauna_transform *moves) {
    float length = 0;
    v3 before = ORIGIN;
    for (size_t i = 0; muscle && i < muscle->point_count && i < FAUNA_MAX_PATH_POINTS; i++) {
        fauna_path_point point = muscle->path[i];
        v3 here = moves ? transform_apply(moves[point.bone.id], point.place) : point.place;
        length += i ? v3_distance(before, here) : 0;
        before = here;
    }
    return length;
}

/* Further out, squares and products would leave a float's range. */
static bool is_size(float value) {
    return value >= 1e-12f && value <= 1e12f;
}

static bool check_pull(const fauna_muscle *muscle, float length, float activation, float fiber_speed,
                       fauna_error *error) {
    if (!is_size(muscle->peak_force) || !is_size(muscle->fiber_length) || !is_size(muscle->tendon_length))
        return REFUSE(
            error,
            "a muscle's peak force, fibre length and tendon length must be above 0: from 1e-12 to 1e12");
    if (!(muscle->pennation >= 0 && muscle->pennation < PI / 2))
        return REFUSE(error, "the pennation is %g; it must be from 0 to below pi/2",
                      (double)muscle->pennation);
    float longest = LONGEST_PATH * (muscle->fiber_length + muscle->tendon_length);
    if (!(length > 0 && length <= longest))
        return REFUSE(error, "the length is %g m; it must be above 0 and, for this muscle, at most %g",
                      (double)length, (double)longest);
    if (!isfinite(fiber_speed))
        return REFUSE(error, "the fibres' speed is %g; it must be finite", (double)fiber_speed);
    return check_share("activation", activation, error);
}

/* With the tendon at that strain, and the force as the fibres make it. They keep their height as they swing.
 */
static fauna_muscle_state fibers_at(const fauna_muscle *muscle, float length, float strain, float drive) {
    float along = maxf(length - muscle->tendon_length * (1 + strain), 1e-4f * muscle->fiber_length);
    float height = muscle->fiber_length * sine(muscle->pennation);
    float fiber = sqrtf(squared(along) + squared(height)), stretch = fiber / muscle->fiber_length;
    float pull = (drive * hill_active(stretch) + hill_passive(stretch)) * along / fiber;
    return (fauna_muscle_state){muscle->peak_force * pull, fiber, arctangent(height, along), strain};
}

bool fauna_muscle_pull(const fauna_muscle *muscle, float length, float activation, float fiber_speed,
                       fauna_muscle_state *state, fauna_error *error) {
    if (!muscle || !state)
        return REFUSE(error, "a pull needs a muscle and room for its state, but got NULL");
    if (!check_pull(muscle, length, activation, fiber_speed, error))
        return false;
    float fastest = (.25f + .75f * activation) * FASTEST * muscle->fiber_length;
    float drive = activation * hill_speed(fiber_speed / fastest);
    /* Bisection, between a slack tendon and one that takes up the whole path. */
    float slack = 0, taut = maxf(length / muscle->tendon_length - 1, 0);
    for (int i = 0; i < 32; i++) {
        float strain = (slack + taut) / 2, tendon = muscle->peak_force * hill_tendon(strain);
        *(fibers_at(muscle, length, strain, drive).force > tendon ? &slack : &taut) = strain;
    }
    *state = fibers_at(muscle, length, slack, drive);
    state->force = muscle->peak_force * hill_tendon(slack);
    return true;
}
