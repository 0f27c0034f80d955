#include "anatomy/moments.h"

#include "base/memory.h"
#include "base/parallel.h"

/* The lattice is cut into this many slabs whatever the threads, so that sums keep their order. */
enum { SLABS = 16, MOST_CELLS_ACROSS = 1 << 16, DEEPEST = 3 * 16 + 1 };

/* Whole cells, counted from the origin. */
typedef struct cell_box {
    int low[3], size[3];
} cell_box;

typedef struct summing {
    const fauna_field *field;
    float cell;
    isa instructions;
    cell_box whole;
    moments *slabs; /* a row of one for each solid */
} summing;

void moments_add(moments *sum, const moments *more, double factor) {
    sum->amount += factor * more->amount;
    for (size_t i = 0; i < 3; i++) {
        sum->first[i] += factor * more->first[i];
        for (size_t j = 0; j < 3; j++)
            sum->second[i][j] += factor * more->second[i][j];
    }
}

fauna_segment moments_segment(const moments *of_mass) {
    double total = of_mass->amount, spread[3][3];
    const double *first = of_mass->first;
    fauna_segment segment = {
        .mass = (float)total,
        .center = {(float)(first[0] / total), (float)(first[1] / total), (float)(first[2] / total)}};
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j < 3; j++)
            spread[i][j] = of_mass->second[i][j] - first[i] * first[j] / total;
    double trace = spread[0][0] + spread[1][1] + spread[2][2];
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j <= i; j++)
            segment.inertia[i][j] = segment.inertia[j][i] = (float)((i == j ? trace : 0) - spread[i][j]);
    return segment;
}

/* A cell counts as a cube and not as a point, so even a lone one has a proper inertia. */
static void add_cell(moments *sum, v3 center, double side, double fill) {
    const double at[3] = {(double)center.x, (double)center.y, (double)center.z};
    double volume = fill * side * side * side;
    sum->amount += volume;
    for (size_t i = 0; i < 3; i++) {
        sum->first[i] += volume * at[i];
        for (size_t j = 0; j < 3; j++)
            sum->second[i][j] += volume * at[i] * at[j];
        sum->second[i][i] += volume * side * side / 12;
    }
}

static v3 cell_center(const summing *self, int x, int y, int z) {
    return v3_scale(V3((float)x + .5f, (float)y + .5f, (float)z + .5f), self->cell);
}

static void find_owners(const summing *self, chain part, const v3_batch *points, size_t count, float *nearest,
                        uint32_t *owners) {
    float own[BATCH];
    for (const uint32_t *link = part.links; link < &part.links[part.count]; link++) {
        if (part.shapes[*link].sign < 0)
            continue;
        chain_distances(self->instructions, (chain){part.shapes, link, 1}, points, count, own);
        for (size_t i = 0; i < count; i++) {
            owners[i] = own[i] < nearest[i] ? *link : owners[i];
            nearest[i] = minf(own[i], nearest[i]);
        }
    }
}

/* Keeps the points whose cells hold any flesh, and returns how many. */
static size_t keep_filled(const summing *self, const chain *parts, v3_batch *points, size_t count,
                          float *fills) {
    float distances[BATCH], own[BATCH];
    for (size_t i = 0; i < count; i++)
        distances[i] = FAR_AWAY;
    batch_pad(points, count);
    for (const chain *part = parts; part < &parts[FAUNA_PART_COUNT]; part++) {
        if (!part->count)
            continue;
        chain_distances(self->instructions, *part, points, count, own);
        for (size_t i = 0; i < count; i++)
            distances[i] = minf(distances[i], own[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        fills[kept] = minf(.5f - distances[i] / self->cell, 1);
        batch_set(points, kept, batch_get(points, i));
        kept += fills[kept] > 0;
    }
    return kept;
}

static void sum_batch(const summing *self, cell_box cells, const chain *parts, moments *sums) {
    v3_batch points;
    float fills[BATCH], nearest[BATCH];
    uint32_t owners[BATCH] = {0};
    size_t count = 0;
    for (int z = 0; z < cells.size[2]; z++)
        for (int y = 0; y < cells.size[1]; y++)
            for (int x = 0; x < cells.size[0]; x++, count++)
                batch_set(&points, count,
                          cell_center(self, cells.low[0] + x, cells.low[1] + y, cells.low[2] + z));
    count = keep_filled(self, parts, &points, count, fills);
    if (!count)
        return;
    batch_pad(&points, count);
    for (size_t i = 0; i < count; i++)
        nearest[i] = FAR_AWAY;
    for (const chain *part = parts; part < &parts[FAUNA_PART_COUNT]; part++)
        find_owners(self, *part, &points, count, nearest, owners);
    for (size_t i = 0; i < count; i++)
        add_cell(&sums[owners[i]], batch_get(&points, i), (double)self->cell, (double)fills[i]);
}

static size_t longest_side(cell_box cells) {
    size_t flat = cells.size[0] > cells.size[1] ? 0 : 1;
    return cells.size[flat] > cells.size[2] ? flat : 2;
}

/* Halves the box until it fits a batch. Each half hands on only the solids that matter in it. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST */
static void sum_box(const summing *self, cell_box cells, const chain *parts, uint32_t *links, moments *sums) {
    v3 low = cell_center(self, cells.low[0], cells.low[1], cells.low[2]);
    v3 reach = V3((float)cells.size[0] - 1, (float)cells.size[1] - 1, (float)cells.size[2] - 1);
    ball region = ball_around((box){low, v3_step(low, reach, self->cell)});
    chain near[FAUNA_PART_COUNT] = {0};
    uint32_t *room = links;
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++) {
        bracket range;
        chain kept = chain_cull(parts[part], region, self->cell / 2, room, &range);
        if (range.low < self->cell / 2) {
            near[part] = kept;
            room += kept.count;
        }
    }
    if (room == links)
        return;
    if ((int64_t)cells.size[0] * cells.size[1] * cells.size[2] <= BATCH) {
        sum_batch(self, cells, near, sums);
        return;
    }
    size_t axis = longest_side(cells);
    cell_box rest = cells;
    cells.size[axis] /= 2;
    rest.low[axis] += cells.size[axis];
    rest.size[axis] -= cells.size[axis];
    sum_box(self, cells, near, room, sums);
    sum_box(self, rest, near, room, sums);
}

static bool sum_slabs(void *context, size_t first, size_t end, fauna_error *error) {
    const summing *self = context;
    uint32_t *links = allocate(self->field->count, DEEPEST * sizeof *links, error);
    if (!links)
        return false;
    size_t axis = longest_side(self->whole);
    for (int slab = (int)first; slab < (int)end; slab++) {
        cell_box cells = self->whole;
        int from = cells.size[axis] * slab / SLABS;
        cells.low[axis] += from;
        cells.size[axis] = cells.size[axis] * (slab + 1) / SLABS - from;
        if (cells.size[axis])
            sum_box(self, cells, self->field->parts, links, &self->slabs[(size_t)slab * self->field->count]);
    }
    free(links);
    return true;
}

static bool lay_lattice(summing *self, fauna_error *error) {
    box bounds = EMPTY_BOX;
    for (const shape *own = self->field->shapes; own < &self->field->shapes[self->field->count]; own++) {
        v3 reach = v3_all(own->bound.radius + own->blend + self->cell);
        if (own->sign > 0)
            bounds = box_with(box_with(bounds, v3_sub(own->bound.center, reach)),
                              v3_add(own->bound.center, reach));
    }
    const float low[3] = {bounds.low.x, bounds.low.y, bounds.low.z},
                high[3] = {bounds.high.x, bounds.high.y, bounds.high.z};
    for (size_t axis = 0; axis < 3; axis++) {
        if (!(maxf(fabsf(low[axis]), fabsf(high[axis])) / self->cell < MOST_CELLS_ACROSS / 2.0f - 1))
            return FAIL(error, FAUNA_TOO_LARGE, "a cell of %g m makes the shape more than %d cells across",
                        (double)self->cell, MOST_CELLS_ACROSS);
        self->whole.low[axis] = (int)floorf(low[axis] / self->cell);
        self->whole.size[axis] = (int)ceilf(high[axis] / self->cell) - self->whole.low[axis];
    }
    return true;
}

bool field_moments(const fauna_field *field, float cell, const fauna_workers *workers, moments *of_solids,
                   fauna_error *error) {
    summing self = {field, cell, isa_for(workers)};
    bool done = lay_lattice(&self, error) &&
                (self.slabs = NEW_ZEROED(moments, SLABS * field->count, error)) &&
                parallel_for(workers, SLABS, 1, sum_slabs, &self, error);
    for (size_t solid = 0; done && solid < field->count; solid++) {
        of_solids[solid] = (moments){0};
        for (size_t slab = 0; slab < SLABS; slab++)
            moments_add(&of_solids[solid], &self.slabs[slab * field->count + solid], 1);
    }
    free(self.slabs);
    return done;
}
