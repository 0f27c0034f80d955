#include "bake/packing.h"

#include "base/memory.h"

#include <stb_rect_pack.h>

/* In texels. A small texture cannot spare as much. */
typedef struct spacing {
    size_t block;
    float margin;
} spacing;

static spacing spacing_for(size_t side) {
    return side >= 2048   ? (spacing){8, 4}
           : side >= 1024 ? (spacing){8, 3}
           : side >= 512  ? (spacing){4, 2}
                          : (spacing){2, 1};
}

float usual_padding(size_t side) {
    spacing gaps = spacing_for(side);
    return 2 * gaps.margin + (float)gaps.block / 2;
}

typedef struct packer {
    const atlas *layout;
    spacing gaps;
    int blocks; /* a side */
    stbrp_rect *rectangles;
    stbrp_node *nodes;
} packer;

static int blocks_for(const packer *self, float texels) {
    return (int)ceilf((maxf(texels, 1) + 2 * self->gaps.margin) / (float)self->gaps.block);
}

static bool fits(packer *self, float scale) {
    size_t count = self->layout->chart_count;
    for (size_t i = 0; i < count; i++) {
        v2 size = v2_scale(self->layout->charts[i].size, scale);
        self->rectangles[i] = (stbrp_rect){.w = blocks_for(self, size.x), .h = blocks_for(self, size.y)};
    }
    stbrp_context target;
    stbrp_init_target(&target, self->blocks, self->blocks, self->nodes, self->blocks);
    return stbrp_pack_rects(&target, self->rectangles, (int)count);
}

/* Leaves the rectangles where they fit best, if they fit at all. */
static bool fit_largest(packer *self, size_t side) {
    enum { HALVINGS = 9 };
    float area = 0;
    for (size_t i = 0; i < self->layout->chart_count; i++)
        area += self->layout->charts[i].size.x * self->layout->charts[i].size.y;
    float low = 0, high = (float)side / sqrtf(area);
    for (size_t i = 0; i < HALVINGS; i++) {
        float middle = (low + high) / 2;
        *(fits(self, middle) ? &low : &high) = middle;
    }
    return fits(self, low);
}

/* It is stretched to its margins, which turns the rounding into texels. Rows run down, so y is turned over.
 */
static void move_in(atlas *layout, chart *own, stbrp_rect place, spacing gaps) {
    pixel_rect room = own->room = (pixel_rect){(size_t)place.x * gaps.block, (size_t)place.y * gaps.block,
                                               (size_t)place.w * gaps.block, (size_t)place.h * gaps.block};
    v2 scale = {((float)room.width - 2 * gaps.margin) / own->size.x,
                ((float)room.height - 2 * gaps.margin) / own->size.y};
    v2 origin = {(float)room.left + gaps.margin, (float)(room.top + room.height) - gaps.margin};
    for (size_t i = 0; i < 3 * own->count; i++) {
        v2 *corner = &layout->corners[3 * (size_t)layout->triangles[own->first + i / 3] + i % 3];
        *corner = V2(origin.x + scale.x * corner->x, origin.y - scale.y * corner->y);
    }
}

bool atlas_pack(atlas *self, size_t side, fauna_error *error) {
    spacing gaps = spacing_for(side);
    packer work = {self, gaps, (int)(side / gaps.block), NEW(stbrp_rect, self->chart_count, error),
                   NEW(stbrp_node, side / gaps.block, error)};
    bool done = work.rectangles && work.nodes;
    if (done && !fit_largest(&work, side))
        done = REFUSE(error,
                      "%zu charts do not fit in a texture of %zu pixels; use a larger one or fewer triangles",
                      self->chart_count, side);
    for (size_t i = 0; done && i < self->chart_count; i++)
        move_in(self, &self->charts[i], work.rectangles[i], gaps);
    free(work.rectangles);
    free(work.nodes);
    return done;
}
