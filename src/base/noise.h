/* Smooth value noise with its gradient. It has no tables and no branches, so loops over it vectorise. */
#ifndef FAUNA_BASE_NOISE_H
#define FAUNA_BASE_NOISE_H

#include "base/vector.h"

typedef struct noise_sample {
    float value; /* -1 to 1 */
    v3 gradient;
} noise_sample;

static inline float lattice_value(uint32_t key) {
    key = (key ^ key >> 15) * 0x2c1b3c6dU;
    return (float)(int32_t)(key ^ key << 13) * (1 / 2147483648.0f);
}

static inline int32_t round_down(float value) {
    int32_t cut = (int32_t)value;
    return cut - (value < (float)cut);
}

/* Features are about 1 across. Each coordinate must fit an int32_t. */
static inline noise_sample noise_at(v3 point, uint32_t seed) {
    /* A turned lattice keeps its rows from showing along the body's axes. */
    const basis turn = {{0.36f, 0.48f, -0.8f}, {-0.8f, 0.6f, 0}, {0.48f, 0.64f, 0.6f}};
    const uint32_t dx = 0x9e3779b1U, dy = 0x85ebca77U, dz = 0xc2b2ae3dU;
    v3 p = basis_project(&turn, point);
    int32_t i = round_down(p.x), j = round_down(p.y), k = round_down(p.z);
    v3 f = V3(p.x - (float)i, p.y - (float)j, p.z - (float)k);
    v3 ease = v3_mul(v3_mul(f, f), v3_step(v3_all(3), f, -2));
    v3 ease_slope = v3_mul(v3_scale(f, 6), v3_sub(v3_all(1), f));

    uint32_t key = (uint32_t)i * dx + (uint32_t)j * dy + (uint32_t)k * dz + seed;
    float a = lattice_value(key), da = lattice_value(key + dx) - a;
    float b = lattice_value(key + dy), db = lattice_value(key + dy + dx) - b;
    float c = lattice_value(key + dz), dc = lattice_value(key + dz + dx) - c;
    float d = lattice_value(key + dz + dy), dd = lattice_value(key + dz + dy + dx) - d;
    a += da * ease.x;
    b += db * ease.x;
    c += dc * ease.x;
    d += dd * ease.x;
    float front = lerp(a, b, ease.y), back = lerp(c, d, ease.y);
    v3 rise = V3(lerp(lerp(da, db, ease.y), lerp(dc, dd, ease.y), ease.z), lerp(b - a, d - c, ease.z),
                 back - front);
    return (noise_sample){lerp(front, back, ease.z), basis_apply(&turn, v3_mul(rise, ease_slope))};
}

#endif
