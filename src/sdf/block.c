#include "sdf/block.h"

#include "base/memory.h"

#include <string.h>

enum {
    LAYER = BLOCK_POINTS * BLOCK_POINTS,
    SLAB_LAYERS = 3, /* as many as fit a batch */
    SLAB = SLAB_LAYERS * LAYER,
    SAMPLES = BLOCK_POINTS * LAYER,
    NEWTON_STEPS = 2,
};

/* A vertex stays this far inside its cell, so that no two coincide. */
static const float CELL_MARGIN = 0.004f;

typedef struct samples {
    float planes[3][BLOCK_POINTS];
    float distances[SAMPLES + LANES]; /* [z][y][x] */
} samples;

/* Crossed cells on their way to being vertices. */
typedef struct cells {
    float corners[8][BATCH]; /* bit a of the index: the far side on axis a */
    v3_batch low, at, normals;
    float size;
    size_t count;
} cells;

static inline unsigned count_bits(unsigned byte) {
    byte -= byte >> 1 & 0x55;
    byte = (byte & 0x33) + (byte >> 2 & 0x33);
    return (byte + (byte >> 4)) & 0x0f;
}

static inline unsigned lowest_bit(unsigned byte) {
    return count_bits((byte - 1) & ~byte & 0xff);
}

static void take_samples(samples *taken, const part_job *job, block_key key, chain solids) {
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < BLOCK_POINTS; i++)
            taken->planes[axis][i] = lattice_plane(&job->grid, axis, key.at[axis], i);
    v3_batch points;
    for (size_t row = 0; row < SLAB / BLOCK_POINTS; row++)
        for (size_t x = 0; x < BLOCK_POINTS; x++) {
            points.x[row * BLOCK_POINTS + x] = taken->planes[0][x];
            points.y[row * BLOCK_POINTS + x] = taken->planes[1][row % BLOCK_POINTS];
        }
    for (size_t z = 0; z < BLOCK_POINTS; z += SLAB_LAYERS) {
        for (size_t layer = 0; layer < SLAB_LAYERS; layer++)
            for (size_t i = 0; i < LAYER; i++)
                points.z[layer * LAYER + i] = taken->planes[2][z + layer];
        batch_pad(&points, SLAB);
        chain_distances(job->instructions, solids, &points, SLAB, &taken->distances[z * LAYER]);
    }
}

static void read_signs(block *self, const samples *taken) {
    uint8_t inside[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
        inside[i] = taken->distances[i] < 0;
    for (size_t z = 0; z < BLOCK_POINTS; z++)
        for (size_t y = 0; y < BLOCK_POINTS; y++) {
            const uint8_t *row = &inside[z * LAYER + y * BLOCK_POINTS];
            uint64_t bytes;
            memcpy(&bytes, row, sizeof bytes);
            /* The product gathers the low bits of eight little-endian bytes in its top byte. */
            self->inside[z][y] = (uint16_t)(bytes * 0x0102040810204080U >> 56 | (unsigned)row[8] << 8);
        }
}

/* Bit x: the lattice edge from (x, y, z) along `axis` changes sign. */
static inline unsigned crossed_edges(const block *self, size_t axis, size_t y, size_t z) {
    unsigned row = self->inside[z][y];
    return (row ^ (axis == 0 ? row >> 1 : self->inside[z + (axis == 2)][y + (axis == 1)])) & 0xff;
}

static void find_crossings(block *self) {
    unsigned vertices = 0, quads = 0;
    for (size_t z = 0; z < BLOCK_CELLS; z++)
        for (size_t y = 0; y < BLOCK_CELLS; y++) {
            unsigned a = self->inside[z][y], b = self->inside[z][y + 1];
            unsigned c = self->inside[z + 1][y], d = self->inside[z + 1][y + 1];
            unsigned any = a | b | c | d, all = a & b & c & d;
            self->crossed[z][y] = (uint8_t)((any | any >> 1) & ~(all & all >> 1));
            self->row_starts[z][y] = (uint16_t)vertices;
            vertices += count_bits(self->crossed[z][y]);
            for (size_t axis = 0; axis < 3; axis++)
                quads += count_bits(crossed_edges(self, axis, y, z));
        }
    self->vertex_count = (uint16_t)vertices;
    self->quad_count = (uint16_t)quads;
}

static void find_exits(block *self) {
    const unsigned full = (1U << BLOCK_POINTS) - 1;
    unsigned any[3][2] = {{0}}, all[3][2] = {{full, full}, {full, full}, {full, full}}, exits = 0;
    for (size_t i = 0; i < BLOCK_POINTS; i++) {
        for (size_t j = 0; j < BLOCK_POINTS; j++) {
            any[0][0] |= self->inside[i][j];
            all[0][0] &= self->inside[i][j];
        }
        for (size_t side = 0; side < 2; side++) {
            any[1][side] |= self->inside[i][side * BLOCK_CELLS];
            all[1][side] &= self->inside[i][side * BLOCK_CELLS];
            any[2][side] |= self->inside[side * BLOCK_CELLS][i];
            all[2][side] &= self->inside[side * BLOCK_CELLS][i];
        }
    }
    for (size_t side = 0; side < 2; side++) {
        exits |= ((any[0][0] & ~all[0][0]) >> side * BLOCK_CELLS & 1) << side;
        for (size_t axis = 1; axis < 3; axis++)
            exits |= (unsigned)(any[axis][side] && all[axis][side] != full) << (2 * axis + side);
    }
    self->exits = (uint8_t)exits;
}

static inline v3 keep_in_cell(const cells *batch, size_t i, v3 point) {
    v3 low = batch_get(&batch->low, i);
    return v3_min(v3_max(point, v3_add(low, v3_all(batch->size * CELL_MARGIN))),
                  v3_add(low, v3_all(batch->size * (1 - CELL_MARGIN))));
}

/* Starts each vertex at the mean of the places where its cell's edges cross zero. */
static inline void start_vertices_lanes(cells *batch) {
    size_t count = batch->count;
    float crossings[BATCH];
    EACH_LANE(i, count) {
        crossings[i] = 0;
        batch_set(&batch->at, i, ORIGIN);
    }
    for (unsigned from = 0; from < 8; from++)
        for (unsigned along = 1; along < 8; along *= 2) {
            if (from & along)
                continue;
            v3 start = V3((float)(from & 1), (float)(from >> 1 & 1), (float)(from >> 2));
            v3 edge = V3((float)(along & 1), (float)(along >> 1 & 1), (float)(along >> 2));
            EACH_LANE(i, count) {
                float a = batch->corners[from][i], b = batch->corners[from | along][i];
                float crosses = fabsf((a < 0 ? 1.0f : 0.0f) - (b < 0 ? 1.0f : 0.0f));
                v3 crossing = v3_step(start, edge, fabsf(a) / maxf(fabsf(a) + fabsf(b), 1e-30f));
                batch_set(&batch->at, i, v3_step(batch_get(&batch->at, i), crossing, crosses));
                crossings[i] += crosses;
            }
        }
    EACH_LANE(i, count) {
        v3 mean = v3_step(batch_get(&batch->low, i), batch_get(&batch->at, i), batch->size / crossings[i]);
        batch_set(&batch->at, i, keep_in_cell(batch, i, mean));
    }
}

static inline void place_vertices_lanes(cells *batch, chain solids, isa for_chain) {
    size_t count = batch->count;
    float distances[BATCH];
    start_vertices_lanes(batch);
    for (int step = 0; step < NEWTON_STEPS; step++) {
        chain_gradients(for_chain, solids, &batch->at, count, distances, &batch->normals);
        EACH_LANE(i, count) {
            v3 gradient = batch_get(&batch->normals, i);
            float amount = -distances[i] / maxf(v3_dot(gradient, gradient), 1e-4f);
            batch_set(&batch->at, i,
                      keep_in_cell(batch, i, v3_step(batch_get(&batch->at, i), gradient, amount)));
        }
    }
    chain_gradients(for_chain, solids, &batch->at, count, distances, &batch->normals);
    EACH_LANE(i, count)
        batch_set(&batch->normals, i, v3_unit(batch_get(&batch->normals, i)));
}
void place_vertices(isa instructions, cells *batch, chain solids, isa for_chain);
VECTORISED(place_vertices, (cells * batch, chain solids, isa for_chain), (batch, solids, for_chain))

/* Turns the batch into the block's vertices from `first` on, and empties it. Returns how many it made. */
static size_t flush_cells(block *self, size_t first, cells *batch, const part_job *job, chain solids) {
    size_t count = batch->count;
    batch_pad(&batch->low, count);
    for (size_t corner = 0; corner < 8; corner++)
        for (size_t i = count; i < whole_lanes(count); i++)
            batch->corners[corner][i] = batch->corners[corner][0];
    place_vertices(job->instructions, batch, solids, job->instructions);
    for (size_t i = 0; i < count; i++) {
        self->vertices[first + i] = batch_get(&batch->at, i);
        self->vertices[self->vertex_count + first + i] = batch_get(&batch->normals, i);
    }
    batch->count = 0;
    return count;
}

static void make_vertices(block *self, const samples *taken, const part_job *job, chain solids) {
    cells batch;
    batch.size = (float)job->grid.cell;
    batch.count = 0;
    size_t made = 0;
    for (size_t z = 0; z < BLOCK_CELLS; z++)
        for (size_t y = 0; y < BLOCK_CELLS; y++)
            for (unsigned row = self->crossed[z][y]; row; row &= row - 1) {
                size_t x = lowest_bit(row), i = batch.count++;
                const float *first = &taken->distances[z * LAYER + y * BLOCK_POINTS + x];
                for (size_t c = 0; c < 8; c++)
                    batch.corners[c][i] = first[(c & 1) + (c >> 1 & 1) * BLOCK_POINTS + (c >> 2) * LAYER];
                batch_set(&batch.low, i, V3(taken->planes[0][x], taken->planes[1][y], taken->planes[2][z]));
                if (batch.count == BATCH || made + batch.count == self->vertex_count)
                    made += flush_cells(self, made, &batch, job, solids);
            }
}

bool block_sample(block *self, const part_job *job, chain solids, fauna_error *error) {
    samples taken;
    take_samples(&taken, job, self->key, solids);
    read_signs(self, &taken);
    find_crossings(self);
    if (!self->vertex_count)
        return true;
    find_exits(self);
    self->vertices = NEW(v3, 2 * (size_t)self->vertex_count, error);
    if (self->vertices)
        make_vertices(self, &taken, job, solids);
    return self->vertices != NULL;
}

/* The mesh's index of the vertex in a cell. A coordinate of -1 is the last cell of the block below. */
static inline uint32_t vertex_in(const block *const around[8], int x, int y, int z) {
    const block *owner = around[(x < 0) | (y < 0) << 1 | (z < 0) << 2];
    unsigned before = owner->crossed[z & 7][y & 7] & ((1U << (x & 7)) - 1);
    return (uint32_t)owner->first_vertex + owner->row_starts[z & 7][y & 7] + count_bits(before);
}

static inline uint32_t *stitch_axis(const block *const around[8], size_t axis, const v3 *positions,
                                    uint32_t *indices) {
    /* Going round the edge by u and then v winds counter-clockwise, seen from its far end. */
    const int ux = axis == 2, uy = axis == 0, uz = axis == 1, vx = axis == 1, vy = axis == 2, vz = axis == 0;
    for (int z = 0; z < BLOCK_CELLS; z++)
        for (int y = 0; y < BLOCK_CELLS; y++)
            for (unsigned row = crossed_edges(around[0], axis, (size_t)y, (size_t)z); row; row &= row - 1) {
                int x = (int)lowest_bit(row);
                size_t flip = around[0]->inside[z][y] >> x & 1 ? 0 : 2;
                uint32_t quad[5];
                quad[0] = quad[4] = vertex_in(around, x, y, z);
                quad[1 + flip] = vertex_in(around, x - ux, y - uy, z - uz);
                quad[2] = vertex_in(around, x - ux - vx, y - uy - vy, z - uz - vz);
                quad[3 - flip] = vertex_in(around, x - vx, y - vy, z - vz);
                v3 even = v3_sub(positions[quad[0]], positions[quad[2]]);
                v3 odd = v3_sub(positions[quad[1]], positions[quad[3]]);
                const uint32_t *from = &quad[v3_dot(odd, odd) < v3_dot(even, even)];
                const uint32_t corners[6] = {from[0], from[1], from[2], from[0], from[2], from[3]};
                memcpy(indices, corners, sizeof corners);
                indices += 6;
            }
    return indices;
}

void block_stitch(const block *const around[8], const v3 *positions, uint32_t *indices) {
    indices += 6 * around[0]->first_quad;
    indices = stitch_axis(around, 0, positions, indices);
    indices = stitch_axis(around, 1, positions, indices);
    stitch_axis(around, 2, positions, indices);
}
