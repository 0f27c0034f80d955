#include "sdf/band.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "sdf/survey.h"

#include <string.h>

void band_free(band *self) {
    for (size_t b = 0; b < self->count; b++)
        free(self->blocks[b].vertices);
    free(self->blocks);
    free(self->slots);
}

/* The slot that holds this key's block, or the empty one where it would go. */
static size_t *find_slot(const band *self, block_key key) {
    uint64_t hash = (uint32_t)key.at[0] * 0x9e3779b97f4a7c15U + (uint32_t)key.at[1] * 0xc2b2ae3d27d4eb4fU +
                    (uint32_t)key.at[2] * 0x165667b19e3779f9U;
    for (size_t probe = (size_t)(hash >> 32);; probe++) {
        size_t *slot = &self->slots[probe & (self->slot_count - 1)];
        if (!*slot || memcmp(&self->blocks[*slot - 1].key, &key, sizeof key) == 0)
            return slot;
    }
}

static bool make_room(band *self, size_t count, fauna_error *error) {
    if (!RESERVE(self->blocks, self->capacity, count, error))
        return false;
    if (2 * count < self->slot_count)
        return true;
    size_t slot_count = 16;
    while (slot_count <= 3 * count)
        slot_count *= 2;
    size_t *slots = NEW_ZEROED(size_t, slot_count, error);
    if (!slots)
        return false;
    free(self->slots);
    self->slots = slots;
    self->slot_count = slot_count;
    for (size_t b = 0; b < self->count; b++)
        *find_slot(self, self->blocks[b].key) = b + 1;
    return true;
}

/* Adds the block unless it is there already. */
static bool wake(band *self, block_key key, fauna_error *error) {
    if (!make_room(self, self->count + 1, error))
        return false;
    size_t *slot = find_slot(self, key);
    if (!*slot) {
        self->blocks[self->count] = (block){.key = key};
        *slot = ++self->count;
    }
    return true;
}

static bool wake_neighbours(band *self, size_t first, size_t end, fauna_error *error) {
    for (size_t b = first; b < end; b++)
        for (size_t face = 0; face < 6; face++) {
            block_key key = self->blocks[b].key;
            key.at[face / 2] += face % 2 ? 1 : -1;
            if (self->blocks[b].exits >> face & 1 && !wake(self, key, error))
                return false;
        }
    return true;
}

typedef struct sampling {
    const part_job *job;
    block *blocks;
    const cube *surveyed; /* each block's solids, or NULL for blocks that were woken */
} sampling;

static bool sample_blocks(void *context, size_t first, size_t end, fauna_error *error) {
    const sampling *self = context;
    const part_job *job = self->job;
    uint32_t *links = self->surveyed ? NULL : NEW(uint32_t, job->solids.count, error);
    bool done = self->surveyed || links;
    for (size_t b = first; done && b < end; b++) {
        block *next = &self->blocks[b];
        chain solids = self->surveyed ? (chain){job->solids.shapes, self->surveyed[b].links,
                                                self->surveyed[b].link_count}
                                      : chain_cull(job->solids, lattice_ball(&job->grid, next->key, 1),
                                                   lattice_ceiling(&job->grid), links, NULL);
        done = block_sample(next, job, solids, error);
    }
    free(links);
    return done;
}

static bool run_rounds(band *self, const part_job *job, const cube *surveyed, fauna_error *error) {
    for (size_t first = 0; first < self->count; surveyed = NULL) {
        if (self->rounds++ == MOST_ROUNDS)
            return FAIL(
                error, FAUNA_NOT_SOLVED,
                "the surface still ran on into new blocks after %d rounds; look for a very long, thin "
                "ellipsoid, and make it a cone or a fin",
                MOST_ROUNDS);
        size_t end = self->count;
        sampling round = {job, &self->blocks[first], surveyed};
        if (!parallel_for(job->workers, end - first, 8, sample_blocks, &round, error) ||
            !wake_neighbours(self, first, end, error))
            return false;
        first = end;
    }
    return true;
}

bool band_grow(band *self, const part_job *job, fauna_error *error) {
    enum { FEW_VERTICES_A_BLOCK = 32 };
    survey found = {0};
    bool done = survey_blocks(job, &found, error) &&
                check_mesh_size((double)found.count * FEW_VERTICES_A_BLOCK, job->memory_limit, error) &&
                make_room(self, found.count + 1, error);
    for (size_t c = 0; done && c < found.count; c++)
        done = wake(self, found.cubes[c].corner, error);
    done = done && run_rounds(self, job, found.cubes, error);
    survey_free(&found);
    return done;
}

typedef struct writing {
    const band *from;
    fauna_mesh *mesh;
} writing;

static bool copy_vertices(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    const writing *self = context;
    for (const block *b = &self->from->blocks[first]; b < &self->from->blocks[end]; b++)
        if (b->vertex_count) {
            size_t bytes = b->vertex_count * sizeof(v3);
            memcpy(&self->mesh->positions[b->first_vertex], b->vertices, bytes);
            memcpy(&self->mesh->normals[b->first_vertex], &b->vertices[b->vertex_count], bytes);
        }
    return true;
}

/* Waking has made sure of every block that a crossed edge touches. */
static bool stitch_blocks(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    const writing *self = context;
    for (const block *b = &self->from->blocks[first]; b < &self->from->blocks[end]; b++) {
        if (!b->quad_count)
            continue;
        const block *around[8] = {b};
        for (int32_t i = 1; i < 7; i++) {
            block_key key = {{b->key.at[0] - (i & 1), b->key.at[1] - (i >> 1 & 1), b->key.at[2] - (i >> 2)}};
            size_t number = *find_slot(self->from, key);
            around[i] = number ? &self->from->blocks[number - 1] : NULL;
        }
        block_stitch(around, self->mesh->positions, self->mesh->indices);
    }
    return true;
}

void band_write(const band *self, const fauna_workers *workers, fauna_mesh *mesh) {
    writing job = {self, mesh};
    parallel_for(workers, self->count, 64, copy_vertices, &job, NULL);
    parallel_for(workers, self->count, 32, stitch_blocks, &job, NULL);
}
