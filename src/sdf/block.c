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

static inline unsigned count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (unsigned)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return (int)count_bits((bits - 1) & ~bits);
#endif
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

/* The signs of one layer of samples, as masks of its cells. Bit 0 of the index picks each cell's far corner
 * in x, and bit 1 in y. */
typedef struct layer_signs {
    uint64_t corners[4];
} layer_signs;

static layer_signs read_layer(const uint8_t *inside) {
    layer_signs layer = {{0}};
    for (size_t far_x = 0; far_x < 2; far_x++) {
        uint64_t rows = 0;
        for (size_t y = 0; y < BLOCK_POINTS; y++) {
            uint64_t bytes;
            memcpy(&bytes, &inside[y * BLOCK_POINTS + far_x], sizeof bytes);
            layer.corners[far_x] = rows;
            /* The product gathers the low bits of eight little-endian bytes in its top byte. */
            rows = rows >> 8 | (bytes * 0x0102040810204080U & 0xff00000000000000U);
        }
        layer.corners[2 + far_x] = rows;
    }
    return layer;
}

/* The cells whose four corners do not all have one sign. */
static inline uint64_t mixed(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    return (a | b | c | d) & ~(a & b & c & d);
}

static void find_crossings(block *self, const samples *taken) {
    /* The cells along a layer's edges, in the order of the faces. */
    static const uint64_t BORDERS[4] = {0x0101010101010101U, 0x8080808080808080U, 0xff, 0xff00000000000000U};
    uint8_t inside[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
        inside[i] = taken->distances[i] < 0;
    layer_signs above = read_layer(inside);
    unsigned vertices = 0, quads = 0, exits = 0;
    for (size_t z = 0; z < BLOCK_CELLS; z++) {
        const layer_signs below = above;
        above = read_layer(&inside[(z + 1) * LAYER]);
        const uint64_t *a = below.corners, *b = above.corners;
        self->inside[z] = a[0];
        self->edges[0][z] = a[0] ^ a[1];
        self->edges[1][z] = a[0] ^ a[2];
        self->edges[2][z] = a[0] ^ b[0];
        const uint64_t faces[6] = {mixed(a[0], a[2], b[0], b[2]), mixed(a[1], a[3], b[1], b[3]),
                                   mixed(a[0], a[1], b[0], b[1]), mixed(a[2], a[3], b[2], b[3]),
                                   mixed(a[0], a[1], a[2], a[3]), mixed(b[0], b[1], b[2], b[3])};
        self->crossed[z] = faces[0] | faces[1] | faces[2];
        for (size_t face = 0; face < 4; face++)
            exits |= (unsigned)((faces[face] & BORDERS[face]) != 0) << face;
        exits |= (unsigned)(z == 0 && faces[4]) << 4 | (unsigned)(z == BLOCK_CELLS - 1 && faces[5]) << 5;
        self->layer_starts[z] = (uint16_t)vertices;
        vertices += count_bits(self->crossed[z]);
        for (size_t axis = 0; axis < 3; axis++)
            quads += count_bits(self->edges[axis][z]);
    }
    self->vertex_count = (uint16_t)vertices;
    self->quad_count = (uint16_t)quads;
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
        for (uint64_t left = self->crossed[z]; left; left &= left - 1) {
            size_t cell = (size_t)lowest_bit(left), x = cell % BLOCK_CELLS, y = cell / BLOCK_CELLS,
                   i = batch.count++;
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
    find_crossings(self, &taken);
    if (!self->vertex_count)
        return true;
    self->vertices = NEW(v3, 2 * (size_t)self->vertex_count, error);
    if (self->vertices)
        make_vertices(self, &taken, job, solids);
    return self->vertices != NULL;
}

/* The mesh's indices of the vertices in a block's cells and in one more layer below it on each axis. Cells
 * without a vertex are left unwritten. */
typedef struct vertex_table {
    uint32_t indices[SAMPLES]; /* [z + 1][y + 1][x + 1] */
} vertex_table;

static void list_vertices(vertex_table *table, const block *const around[8]) {
    for (int lower = 0; lower < 7; lower++) {
        const block *owner = around[lower];
        uint64_t wanted =
            (lower & 1 ? 0x8080808080808080U : UINT64_MAX) & (lower & 2 ? 0xff00000000000000U : UINT64_MAX);
        int shift = 1 + BLOCK_POINTS + LAYER -
                    BLOCK_CELLS * ((lower & 1) + (lower >> 1 & 1) * BLOCK_POINTS + (lower >> 2) * LAYER);
        for (int z = lower & 4 ? BLOCK_CELLS - 1 : 0; owner && z < BLOCK_CELLS; z++)
            for (uint64_t left = owner->crossed[z] & wanted; left; left &= left - 1) {
                int cell = lowest_bit(left);
                table->indices[shift + z * LAYER + cell + cell / BLOCK_CELLS] =
                    (uint32_t)owner->first_vertex + owner->layer_starts[z] +
                    count_bits(owner->crossed[z] & (left - 1) & ~left);
            }
    }
}

void block_stitch(const block *const around[8], const v3 *positions, uint32_t *indices) {
    static const int STRIDES[5] = {1, BLOCK_POINTS, LAYER, 1, BLOCK_POINTS};
    const block *self = around[0];
    vertex_table table;
    list_vertices(&table, around);
    indices += 6 * self->first_quad;
    for (int axis = 0; axis < 3; axis++) {
        /* Going round the edge by u and then v winds counter-clockwise, seen from its far end. */
        const int u = STRIDES[axis + 1], v = STRIDES[axis + 2];
        for (int z = 0; z < BLOCK_CELLS; z++)
            for (uint64_t left = self->edges[axis][z]; left; left &= left - 1, indices += 6) {
                int cell = lowest_bit(left);
                const uint32_t *own =
                    &table.indices[(z + 1) * LAYER + BLOCK_POINTS + 1 + cell + cell / BLOCK_CELLS];
                bool outward = self->inside[z] >> cell & 1;
                const uint32_t quad[5] = {*own, own[outward ? -u : -v], own[-u - v], own[outward ? -v : -u],
                                          *own};
                v3 even = v3_sub(positions[quad[0]], positions[quad[2]]),
                   odd = v3_sub(positions[quad[1]], positions[quad[3]]);
                const uint32_t *from = &quad[v3_dot(odd, odd) < v3_dot(even, even)];
                indices[0] = indices[3] = from[0];
                indices[1] = from[1];
                indices[2] = indices[4] = from[2];
                indices[5] = from[3];
            }
    }
}
