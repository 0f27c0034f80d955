/* Scalar maths with the same bits on every processor. libm's sin, cos, exp and pow differ between
 * processors, so nothing that reaches a mesh may call them. Its sqrt, fabs and floor are exact. */
#ifndef FAUNA_BASE_MATHS_H
#define FAUNA_BASE_MATHS_H

#include <math.h>

#ifdef __MINGW32__ /* whose own warn of a conversion whenever they are given a double */
#undef isfinite
#define isfinite __builtin_isfinite
#undef isnan
#define isnan __builtin_isnan
#endif

#define PI 3.14159265358979323846f
#define TAU (2 * PI)
#define DEGREES (PI / 180)
#define GRAVITY 9.81f

/* Unlike fminf and fmaxf, these are one vector instruction. */
static inline float minf(float a, float b) {
    return a < b ? a : b;
}

static inline float maxf(float a, float b) {
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high) {
    return minf(maxf(value, low), high);
}

static inline float squared(float value) {
    return value * value;
}

static inline float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

/* Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
static inline float ramp(float from, float to, float value) {
    float t = clampf((value - from) * (1 / (to - from)), 0, 1);
    return t * t * (3 - 2 * t);
}

/* 1 at `center`, easing to 0 at `reach` on either side. */
static inline float bump(float center, float reach, float value) {
    return ramp(reach, 0, fabsf(value - center));
}

/* The part after the point, 0 to 1, for negative values too. */
static inline float fraction(float value) {
    return value - floorf(value);
}

float sine(float radians);
float cosine(float radians);

/* The angle of the point (x, y), from -pi to pi, as atan2 gives it. */
float arctangent(float y, float x);

/* The same direction, from -pi to pi. */
static inline float wrapped(float radians) {
    return radians - TAU * floorf(radians * (1 / TAU) + 0.5f);
}

/* `base` must be above 0. */
float power(float base, float exponent);

/* As exp, with the exponent held within 80 of zero, so that the result is finite. */
float natural_power(float exponent);

#endif
