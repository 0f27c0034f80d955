/* Loops over batches of points, compiled once for the baseline and once for AVX2.
 *
 * Both give the same bits: lanes never meet in a sum, and fused multiply-add stays off. */
#ifndef FAUNA_BASE_SIMD_H
#define FAUNA_BASE_SIMD_H

#include "base/vector.h"

enum { BATCH = 256, LANES = 8 };

typedef struct v3_batch {
    float x[BATCH], y[BATCH], z[BATCH];
} v3_batch;

static inline v3 batch_get(const v3_batch *batch, size_t i) {
    return V3(batch->x[i], batch->y[i], batch->z[i]);
}

static inline void batch_set(v3_batch *batch, size_t i, v3 value) {
    batch->x[i] = value.x;
    batch->y[i] = value.y;
    batch->z[i] = value.z;
}

/* As `condition ? yes : no`, which GCC may turn into a branch or a conditional store, and then not vectorise.
 */
static inline float either(bool condition, float yes, float no) {
    union {
        float value;
        uint32_t bits;
    } a = {yes}, b = {no};
    b.bits ^= (a.bits ^ b.bits) & -(uint32_t)condition;
    return b.value;
}

/* Loops run over whole vectors, which spares them a scalar tail. */
static inline size_t whole_lanes(size_t count) {
    return (count + LANES - 1) & ~(size_t)(LANES - 1);
}

/* Fills the rest of the last vector, so that no loop reads what was never written. */
static inline void batch_pad(v3_batch *batch, size_t count) {
    for (size_t i = count; i < whole_lanes(count); i++)
        batch_set(batch, i, batch_get(batch, 0));
}

/* A loop whose passes do not depend on one another. */
#if defined(__clang__)
#define INDEPENDENT_PASSES _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define INDEPENDENT_PASSES _Pragma("GCC ivdep")
#else
#define INDEPENDENT_PASSES
#endif
#define EACH_LANE(i, count) INDEPENDENT_PASSES for (size_t i = 0; (i) < whole_lanes(count); (i)++)

/* A loop over a single vector. GCC would unroll one so short before it thought of vectorising it. */
#if defined(__GNUC__) && !defined(__clang__)
#define ONE_VECTOR(i) _Pragma("GCC unroll 1") EACH_LANE(i, LANES)
#else
#define ONE_VECTOR(i) EACH_LANE(i, LANES)
#endif

/* The least and most of each lane come first, since a compiler may not reorder a minimum by itself. */
static inline void batch_extremes(const float *values, size_t count, float *least, float *most) {
    float lows[LANES], highs[LANES];
    ONE_VECTOR(i)
        lows[i] = highs[i] = values[0];
    size_t first = 0;
    for (; first + LANES <= count; first += LANES)
        ONE_VECTOR(i) {
            lows[i] = minf(lows[i], values[first + i]);
            highs[i] = maxf(highs[i], values[first + i]);
        }
    float low = values[0], high = values[0];
    for (size_t i = 0; i < LANES; i++) {
        float rest = values[first + i < count ? first + i : 0];
        low = minf(low, minf(lows[i], rest));
        high = maxf(high, maxf(highs[i], rest));
    }
    *least = low;
    *most = high;
}

/* `count` must be above 0. */
static inline ball batch_bound(const v3_batch *points, size_t count) {
    box bounds;
    batch_extremes(points->x, count, &bounds.low.x, &bounds.high.x);
    batch_extremes(points->y, count, &bounds.low.y, &bounds.high.y);
    batch_extremes(points->z, count, &bounds.low.z, &bounds.high.z);
    return ball_around(bounds);
}

typedef enum isa { ISA_BASELINE, ISA_AVX2 } isa;

#define UNWRAP(...) __VA_ARGS__

/* VECTORISED(name, (parameters), (arguments)) defines name(isa, parameters) from name_lanes(parameters). */
#if defined(__x86_64__) && defined(__GNUC__)
static inline isa isa_for(const fauna_workers *workers) {
    return !workers->no_avx2 && __builtin_cpu_supports("avx2") ? ISA_AVX2 : ISA_BASELINE;
}
#define VECTORISED(name, parameters, arguments)                                       \
    __attribute__((target("avx2"), flatten)) static void name##_avx2 parameters {     \
        name##_lanes arguments;                                                       \
    }                                                                                 \
    __attribute__((flatten, noinline)) static void name##_baseline parameters {       \
        name##_lanes arguments;                                                       \
    }                                                                                 \
    void name(isa instructions, UNWRAP parameters) {                                  \
        (instructions == ISA_AVX2 ? name##_avx2 : name##_baseline)(UNWRAP arguments); \
    }
#else
static inline isa isa_for(const fauna_workers *workers) {
    (void)workers;
    return ISA_BASELINE;
}
#define VECTORISED(name, parameters, arguments)      \
    void name(isa instructions, UNWRAP parameters) { \
        (void)instructions;                          \
        name##_lanes arguments;                      \
    }
#endif

#endif
