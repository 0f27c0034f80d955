#include "sdf/mesher.h"

#include "base/memory.h"
#include "base/mesh.h"
#include "base/parallel.h"
#include "sdf/band.h"
#include "sdf/solid.h"
#include "sdf/survey.h"

#include <string.h>

enum { WALLS = 6, MOST_BLOCKS = 1 << 30 };

/* What lasts from the first part to the finished mesh. */
typedef struct meshing {
    const fauna_field *field;
    const fauna_mesher_options *options;
    bool *chosen;    /* for each solid */
    shape *shapes;   /* the field's, then the walls */
    uint32_t *links; /* of the part in hand */
    band bands[FAUNA_PART_COUNT];
    size_t vertex_count, quad_count, patch_count;
} meshing;

fauna_mesher_options fauna_mesher_defaults(void) {
    return (fauna_mesher_options){.cell = 0.01f};
}

static bool check_cell(float cell, fauna_error *error) {
    if (cell > 0 && cell <= LARGEST_SIZE)
        return true;
    return REFUSE(error, "cell is %g; it must be above 0 and at most %g", (double)cell, (double)LARGEST_SIZE);
}

static bool check_options(const fauna_field *field, const fauna_mesher_options *options, fauna_error *error) {
    if (!field || !options)
        return REFUSE(error, "the mesher needs a field and options, but got NULL");
    if (!check_cell(options->cell, error) || !workers_check(&options->workers, error))
        return false;
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++)
        if (options->part_cells[part] != 0 && !check_cell(options->part_cells[part], error)) {
            error_locate(error, "part '%s'", PART_NAMES[part]);
            return false;
        }
    if (options->boxed && !(v3_finite(options->box_min) && v3_finite(options->box_max)))
        return REFUSE(error, "the box is not finite");
    if (options->boxed && v3_least(v3_sub(options->box_max, options->box_min)) <= 0)
        return REFUSE(
            error, "the box is not wider than zero: its second corner must exceed its first on every axis");
    for (size_t i = 0; options->only && i < options->only_count; i++)
        if (options->only[i] >= field->count)
            return REFUSE(error, "only[%zu] is %u, which names no solid: the field has %zu", i,
                          options->only[i], field->count);
    return true;
}

/* No run of blends lowers the field by more than the largest blend radius. */
static box chain_extent(chain solids) {
    float blend = 0;
    box extent = EMPTY_BOX;
    for (size_t i = 0; i < solids.count; i++)
        blend = maxf(blend, solids.shapes[solids.links[i]].blend);
    for (size_t i = 0; i < solids.count; i++)
        if (solids.shapes[solids.links[i]].sign > 0) {
            ball own = shape_extent(&solids.shapes[solids.links[i]], blend);
            extent = box_with(extent, v3_sub(own.center, v3_all(own.radius)));
            extent = box_with(extent, v3_add(own.center, v3_all(own.radius)));
        }
    return extent;
}

/* Lays a lattice with a point at `anchor` over the extent. A shape with no box is anchored at the origin, so
 * a symmetric shape gives a symmetric mesh and a part that holds still keeps its vertices. */
static bool lay_lattice(lattice *grid, box extent, v3 anchor, float cell, fauna_error *error) {
    const float low[3] = {extent.low.x, extent.low.y, extent.low.z}, from[3] = {anchor.x, anchor.y, anchor.z};
    const float high[3] = {extent.high.x, extent.high.y, extent.high.z};
    *grid = (lattice){.cell = (double)cell, .blocks = 2};
    double block_size = grid->cell * BLOCK_CELLS;
    for (size_t axis = 0; axis < 3; axis++) {
        double start = (double)from[axis];
        grid->origin[axis] = start + floor(((double)low[axis] - start) / block_size) * block_size;
        double blocks = ((double)high[axis] - grid->origin[axis]) / block_size + 1;
        if (!(blocks <= MOST_BLOCKS))
            return FAIL(error, FAUNA_TOO_LARGE,
                        "%.2g cells along one axis overflow the lattice; use a larger cell",
                        blocks * BLOCK_CELLS);
        while (grid->blocks < blocks)
            grid->blocks *= 2;
    }
    return true;
}

/* Caps the part at the box. Returns the extent that is left. */
static box add_walls(meshing *self, chain *solids, box extent) {
    v3 low = self->options->box_min, high = self->options->box_max;
    const v3 axes[3] = {LEFT, UP, FORWARD};
    box left = {v3_max(extent.low, low), v3_min(extent.high, high)};
    for (size_t wall = 0; wall < WALLS; wall++) {
        size_t index = self->field->count + wall;
        self->shapes[index] = shape_wall(wall < 3 ? low : high, v3_scale(axes[wall % 3], wall < 3 ? 1 : -1));
        self->links[solids->count++] = (uint32_t)index;
    }
    return left;
}

static bool grow_part(meshing *self, size_t part, fauna_error *error) {
    const fauna_mesher_options *options = self->options;
    part_job job = {.solids = {self->shapes, self->links, 0},
                    .trust = 1,
                    .memory_limit = options->memory_limit,
                    .workers = &options->workers,
                    .instructions = isa_for(&options->workers)};
    chain whole = self->field->parts[part];
    for (size_t i = 0; i < whole.count; i++)
        if (!options->only || self->chosen[whole.links[i]])
            self->links[job.solids.count++] = whole.links[i];
    box extent = chain_extent(job.solids);
    if (options->boxed)
        extent = add_walls(self, &job.solids, extent);
    if (!(v3_least(v3_sub(extent.high, extent.low)) >= 0))
        return true;
    float cell = options->part_cells[part] != 0 ? options->part_cells[part] : options->cell;
    if (!lay_lattice(&job.grid, extent, options->boxed ? options->box_min : ORIGIN, cell, error) ||
        !band_grow(&self->bands[part], &job, error))
        return false;
    for (size_t b = 0; b < self->bands[part].count; b++) {
        block *next = &self->bands[part].blocks[b];
        next->first_vertex = self->vertex_count;
        next->first_quad = self->quad_count;
        self->vertex_count += next->vertex_count;
        self->quad_count += next->quad_count;
        self->patch_count += ((size_t)next->vertex_count + BATCH - 1) / BATCH;
    }
    return check_mesh_size((double)self->vertex_count, options->memory_limit, error);
}

static bool grow_parts(meshing *self, fauna_error *error) {
    size_t count = self->field->count;
    self->chosen = NEW_ZEROED(bool, count, error);
    self->shapes = NEW(shape, count + WALLS, error);
    self->links = NEW(uint32_t, count + WALLS, error);
    if (!self->chosen || !self->shapes || !self->links)
        return false;
    memcpy(self->shapes, self->field->shapes, count * sizeof(shape));
    for (size_t i = 0; self->options->only && i < self->options->only_count; i++)
        self->chosen[self->options->only[i]] = true;
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++)
        if (!grow_part(self, part, error))
            return false;
    if (!self->vertex_count)
        return REFUSE(error, "there is no surface to mesh: the solids are carved away, outside the box, or "
                             "smaller than a cell");
    return true;
}

static bool list_patches(const meshing *self, patch_list *list, fauna_error *error) {
    *list = (patch_list){NEW(patch, self->patch_count, error), 0};
    for (size_t part = 0; list->patches && part < FAUNA_PART_COUNT; part++)
        for (size_t b = 0; b < self->bands[part].count; b++) {
            const block *next = &self->bands[part].blocks[b];
            for (uint32_t done = 0; done < next->vertex_count; done += BATCH) {
                uint32_t left = next->vertex_count - done;
                list->patches[list->count++] =
                    (patch){(uint32_t)next->first_vertex + done, left < BATCH ? left : BATCH,
                            FAUNA_ID(fauna_part, part)};
            }
        }
    return list->patches != NULL;
}

fauna_mesh *field_mesh(const fauna_field *field, const fauna_mesher_options *options, patch_list *patches,
                       fauna_error *error) {
    if (!check_options(field, options, error))
        return NULL;
    meshing self = {.field = field, .options = options};
    fauna_mesh *mesh =
        grow_parts(&self, error) ? mesh_create(self.vertex_count, 2 * self.quad_count, error) : NULL;
    if (mesh && patches && !list_patches(&self, patches, error)) {
        fauna_mesh_free(mesh);
        mesh = NULL;
    }
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++) {
        if (mesh)
            band_write(&self.bands[part], &options->workers, mesh);
        band_free(&self.bands[part]);
    }
    free(self.chosen);
    free(self.shapes);
    free(self.links);
    return mesh;
}

fauna_mesh *fauna_field_mesh(const fauna_field *field, const fauna_mesher_options *options,
                             fauna_error *error) {
    return field_mesh(field, options, NULL, error);
}
