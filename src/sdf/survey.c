#include "sdf/survey.h"

#include "base/memory.h"
#include "base/parallel.h"

/* At the mesher's peak: the output, and the blocks' own copy of it. */
enum { BYTES_A_VERTEX = 88 };

typedef struct halving {
    const part_job *job;
    const cube *parents;
    const size_t *first_links; /* where each parent's children may write their links */
    survey children;
    int32_t child_blocks;
} halving;

bool check_mesh_size(double vertices, size_t memory_limit, fauna_error *error) {
    if (vertices > UINT32_MAX)
        return FAIL(
            error, FAUNA_TOO_LARGE,
            "the mesh would have %.2g vertices or more, which overflows a 32-bit index; use a larger cell",
            vertices);
    if (memory_limit && vertices * BYTES_A_VERTEX > (double)memory_limit)
        return FAIL(
            error, FAUNA_TOO_LARGE,
            "the mesh would need %.1f MB or more, over the memory limit of %.1f MB; use a larger cell",
            vertices * BYTES_A_VERTEX / 1e6, (double)memory_limit / 1e6);
    return true;
}

void survey_free(survey *self) {
    free(self->cubes);
    free(self->links);
    *self = (survey){0};
}

static bool halve_cubes(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    const halving *self = context;
    const part_job *job = self->job;
    for (size_t p = first; p < end; p++) {
        const cube *parent = &self->parents[p];
        cube *children = &self->children.cubes[8 * p];
        culling octants[8];
        for (size_t octant = 0; octant < 8; octant++) {
            block_key corner = parent->corner;
            for (size_t axis = 0; axis < 3; axis++)
                corner.at[axis] += octant >> axis & 1 ? self->child_blocks : 0;
            children[octant].corner = corner;
            octants[octant].region = lattice_ball(&job->grid, corner, self->child_blocks);
            octants[octant].ceiling = lattice_ceiling(&job->grid);
        }
        chain_cull_each(job->instructions, (chain){job->solids.shapes, parent->links, parent->link_count},
                        octants, 8, &self->children.links[self->first_links[p]]);
        for (size_t octant = 0; octant < 8; octant++) {
            const culling *own = &octants[octant];
            bool kept =
                own->range.low < 0 && own->range.high >= 0 &&
                (self->child_blocks > 1 || fabsf(own->range.middle) <= job->trust * own->region.radius);
            children[octant] = (cube){children[octant].corner, (uint32_t)own->kept.count, own->kept.links,
                                      kept, own->range.middle < 0};
        }
    }
    return true;
}

/* Keeps the children that the surface may reach. Returns how many parents it surely passes through. */
static size_t keep_reached(survey *children, size_t parent_count) {
    size_t crossed = 0;
    for (size_t p = 0; p < parent_count; p++) {
        size_t inside = 0;
        for (size_t c = 8 * p; c < 8 * p + 8; c++) {
            inside += children->cubes[c].center_inside;
            if (children->cubes[c].kept)
                children->cubes[children->count++] = children->cubes[c];
        }
        crossed += inside > 0 && inside < 8;
    }
    return crossed;
}

/* Solids that are too thin to show lead the search on, and add nothing to the guess at the mesh's size. */
static bool check_search_size(size_t parents, size_t links, size_t memory_limit, fauna_error *error) {
    double bytes = (double)parents * 8 * sizeof(cube) + (double)links * sizeof(uint32_t);
    if (memory_limit && bytes > (double)memory_limit)
        return FAIL(error, FAUNA_TOO_LARGE,
                    "finding the surface would need %.1f MB or more, over the memory limit of %.1f MB; use a "
                    "larger cell, or look for a very long, thin solid",
                    bytes / 1e6, (double)memory_limit / 1e6);
    return true;
}

static bool halve(const part_job *job, const cube *parents, size_t count, int32_t child_blocks,
                  survey *result, fauna_error *error) {
    result->cubes = NULL;
    result->links = NULL;
    size_t *first_links = NEW(size_t, count, error), link_count = 0;
    if (!first_links)
        return false;
    for (size_t p = 0; p < count; p++) {
        first_links[p] = link_count;
        link_count += 8 * (size_t)parents[p].link_count;
    }
    halving self = {job, parents, first_links, .child_blocks = child_blocks};
    bool done = check_search_size(count, link_count, job->memory_limit, error) &&
                (self.children.cubes = allocate(count, 8 * sizeof(cube), error)) &&
                (self.children.links = NEW(uint32_t, link_count, error)) &&
                parallel_for(job->workers, count, 8, halve_cubes, &self, error);
    free(first_links);
    if (done) {
        /* A low guess at the finished size stops a hopeless job while it is still small. A few cubes may
         * have hit specks, so they do not count. */
        double crossed = (double)keep_reached(&self.children, count),
               side = (double)child_blocks * BLOCK_CELLS;
        done = crossed < 64 || check_mesh_size(crossed * side * side, job->memory_limit, error);
    }
    result->cubes = self.children.cubes;
    result->links = self.children.links;
    result->count = self.children.count;
    return done;
}

bool survey_blocks(const part_job *job, survey *result, fauna_error *error) {
    const cube whole = {.link_count = (uint32_t)job->solids.count, .links = job->solids.links};
    const cube *parents = &whole;
    size_t count = 1;
    for (int32_t blocks = job->grid.blocks / 2; blocks >= 1; blocks /= 2) {
        cube *old_cubes = result->cubes;
        uint32_t *old_links = result->links;
        bool done = halve(job, parents, count, blocks, result, error);
        free(old_cubes);
        free(old_links);
        if (!done)
            return false;
        parents = result->cubes;
        count = result->count;
    }
    return true;
}
