#include "animal/marks.h"

float mark_strokes(const stroke *lines, size_t count, float across, float up) {
    float least = INFINITY;
    for (const stroke *line = lines; line < &lines[count]; line++)
        for (const v3 *from = line->points; from + 1 < &line->points[line->count]; from++) {
            v3 run = v3_sub(from[1], *from);
            float x = across - from->x, y = up - from->y;
            float share = clampf((x * run.x + y * run.y) / (squared(run.x) + squared(run.y)), 0, 1);
            float away = sqrtf(squared(x - share * run.x) + squared(y - share * run.y));
            least = minf(least, away - from->z - share * run.z);
        }
    return least;
}

float blotches(v3 point, float size, uint32_t seed) {
    v3 at = v3_scale(point, 1 / size);
    return noise_at(at, seed).value + .42f * noise_at(v3_scale(at, 2.3f), seed + 1).value +
           .17f * noise_at(v3_scale(at, 5.4f), seed + 2).value;
}

static uint32_t cell_hash(int32_t x, int32_t y, int32_t z, uint32_t seed) {
    uint32_t key = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + (uint32_t)z * 0xc2b2ae3dU + seed;
    key = (key ^ key >> 15) * 0x2c1b3c6dU;
    key = (key ^ key >> 12) * 0x297a2d39U;
    return key ^ key >> 15;
}

static float byte_share(uint32_t hash, int byte) {
    return (float)(int32_t)(hash >> 8 * byte & 0xff) * (1.0f / 255);
}

static inline v3 from_speck(v3 at, int32_t x, int32_t y, int32_t z, uint32_t seed) {
    const float jitter = .75f;
    uint32_t hash = cell_hash(x, y, z, seed);
    v3 stray = V3(byte_share(hash, 0) - .5f, byte_share(hash, 1) - .5f, byte_share(hash, 2) - .5f);
    return v3_sub(at, v3_step(V3((float)x, (float)y, (float)z), stray, jitter));
}

speck nearest_speck(v3 point, float size, uint32_t seed) {
    /* The 27 cells about the point, and one to fill the last vector. */
    enum { CELLS = 27, LANES = 28 };
    static const int32_t ACROSS[LANES] = {-1, 0,  1, -1, 0,  1, -1, 0,  1, -1, 0,  1, -1, 0,
                                          1,  -1, 0, 1,  -1, 0, 1,  -1, 0, 1,  -1, 0, 1},
                         UPWARD[LANES] = {-1, -1, -1, 0, 0,  0,  1,  1, 1, -1, -1, -1, 0, 0,
                                          0,  1,  1,  1, -1, -1, -1, 0, 0, 0,  1,  1,  1},
                         AHEAD[LANES] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0,
                                         0,  0,  0,  0,  1,  1,  1,  1,  1,  1, 1, 1, 1};
    v3 at = v3_scale(point, 1 / size);
    int32_t x = round_down(at.x + .5f), y = round_down(at.y + .5f), z = round_down(at.z + .5f);
    float squares[LANES], first = INFINITY, second = INFINITY;
    for (size_t n = 0; n < LANES; n++) {
        v3 offset = from_speck(at, x + ACROSS[n], y + UPWARD[n], z + AHEAD[n], seed);
        squares[n] = v3_dot(offset, offset);
    }
    size_t nearest = 0;
    for (size_t n = 0; n < CELLS; n++) {
        second = minf(second, maxf(squares[n], first));
        nearest = squares[n] < first ? n : nearest;
        first = minf(first, squares[n]);
    }
    x += ACROSS[nearest];
    y += UPWARD[nearest];
    z += AHEAD[nearest];
    return (speck){v3_scale(from_speck(at, x, y, z, seed), size), size * (sqrtf(second) - sqrtf(first)) / 2,
                   byte_share(cell_hash(x, y, z, seed), 3)};
}

/* Rows are 1 apart and staggered. Each lies over the next, so the first that covers the point is seen. */
shingle shingle_at(float along, float across, uint32_t seed) {
    const float half_length = 1.25f, half_width = .62f;
    shingle seen = {0};
    for (int32_t row = round_down(along) - 1, last = row + 2; row <= last; row++) {
        float shifted = across + (row & 1 ? .5f : 0);
        int32_t column = round_down(shifted + .5f);
        seen.along = (along - (float)row) / half_length;
        seen.across = (shifted - (float)column) / half_width;
        seen.rim = sqrtf(squared(maxf(seen.along, 0)) + squared(seen.across));
        seen.luck = byte_share(cell_hash(row, column, 0, seed), 0);
        if (seen.rim <= 1)
            break;
        seen.shade = maxf(seen.shade, ramp(1.35f, 1, seen.rim));
    }
    return seen;
}
