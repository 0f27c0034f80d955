#include "bake/texels.h"

#include "bake/tile.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "raster/coverage.h"

#include <string.h>

/* Texels this far outside a chart are painted too, since filtering reads them. */
static const float OVERSHOOT = 1;

typedef struct drawing {
    canvas paper;
    const unwrapped *model;
} drawing;

/* One chart as it is being drawn. */
typedef struct easel {
    const drawing *job;
    const chart *own;
    coverage cover; /* of its room; the owners count from its first triangle */
    struct face *faces;
    bool *drawn;
    workspace room;
} easel;

typedef struct face {
    v2 texels[3]; /* in the room */
    basis places, normals, tangents;
    float texel, reach; /* m: a texel's width, and how far off the true surface may be */
} face;

static face prepare_face(const easel *self, size_t triangle) {
    const unwrapped *model = self->job->model;
    const v3 *normals = &model->frames.normals[3 * triangle];
    const fauna_tangent *tangents = &model->frames.tangents[3 * triangle];
    face result = {.normals = {normals[0], normals[1], normals[2]},
                   .tangents = {tangents[0].direction, tangents[1].direction, tangents[2].direction}};
    facet bare = facet_at(&model->coarse.edges, model->coarse.bare, triangle);
    for (size_t k = 0; k < 3; k++)
        result.texels[k] = v2_sub(model->layout.corners[3 * triangle + k],
                                  V2((float)self->own->room.left, (float)self->own->room.top));
    float area = facet_area(bare),
          texels = fabsf(v2_winding(result.texels[0], result.texels[1], result.texels[2])) / 2;
    result.places = (basis){bare.corners[0], bare.corners[1], bare.corners[2]};
    result.texel = sqrtf(area / maxf(texels, 0.01f));
    result.reach = 0.2f * sqrtf(area) + result.texel;
    return result;
}

static void gather_tile(const easel *self, size_t left, size_t top, tile *into) {
    const coverage *cover = &self->cover;
    size_t count = 0;
    into->texel = into->reach = 0;
    for (size_t y = top; y < top + TILE_SIDE && y < cover->height; y++)
        for (size_t x = left; x < left + TILE_SIDE && x < cover->width; x++) {
            uint32_t owner = cover->owners[y * cover->width + x];
            if (owner == UNCOVERED)
                continue;
            const face *own = &self->faces[owner];
            v3 weights = barycentric(own->texels, V2((float)x + 0.5f, (float)y + 0.5f)),
               inside = v3_max(weights, ORIGIN);
            v3 normal = v3_unit(basis_apply(&own->normals, inside));
            batch_set(&into->area.points, count, basis_apply(&own->places, weights));
            batch_set(&into->area.normals, count, normal);
            into->normals[count] = normal;
            into->tangents[count] = v3_unit(basis_apply(&own->tangents, inside));
            into->xs[count] = (uint16_t)(self->own->room.left + x);
            into->ys[count++] = (uint16_t)(self->own->room.top + y);
            into->texel += own->texel;
            into->reach = maxf(into->reach, own->reach);
        }
    into->area.count = count;
    into->texel /= maxf((float)count, 1);
}

static void draw_tiles(const easel *self) {
    const master *source = self->job->paper.source;
    const half_edges *edges = &self->job->model->coarse.edges;
    size_t triangle = self->job->model->layout.triangles[self->own->first];
    tile texels;
    texels.area.part = FAUNA_ID(fauna_part, source->parts[edges->sources[edges->vertices[3 * triangle]]]);
    for (size_t top = 0; top < self->cover.height; top += TILE_SIDE)
        for (size_t left = 0; left < self->cover.width; left += TILE_SIDE) {
            gather_tile(self, left, top, &texels);
            if (texels.area.count)
                draw_tile(&self->job->paper, &texels, self->room);
        }
}

static bool fill_room(const easel *self, size_t map, fauna_error *error) {
    image *maps = self->job->paper.maps;
    size_t shrink = maps[MAP_COLOR].width / maps[map].width;
    pixel_rect room = self->own->room,
               own = {room.left / shrink, room.top / shrink, room.width / shrink, room.height / shrink};
    memset(self->drawn, 0, own.width * own.height * sizeof *self->drawn);
    for (size_t y = 0; y < room.height; y++)
        for (size_t x = 0; x < room.width; x++)
            self->drawn[(y >> shrink / 2) * own.width + (x >> shrink / 2)] |=
                self->cover.owners[y * room.width + x] != UNCOVERED;
    return dilate(&maps[map], own, self->drawn, error);
}

static bool draw_chart(void *context, size_t index, size_t end, fauna_error *error) {
    (void)end;
    const drawing *job = context;
    const chart *own = &job->model->layout.charts[index];
    easel self = {job, own, .faces = NEW(face, own->count, error),
                  .drawn = NEW(bool, own->room.width * own->room.height, error)};
    bool done = self.faces && self.drawn && workspace_create(&self.room, job->paper.source->animal, error) &&
                coverage_create(&self.cover, own->room.width, own->room.height, OVERSHOOT, error);
    for (uint32_t i = 0; done && i < own->count; i++) {
        self.faces[i] = prepare_face(&self, job->model->layout.triangles[own->first + i]);
        coverage_add(&self.cover, self.faces[i].texels, i);
    }
    if (done)
        draw_tiles(&self);
    for (size_t map = 0; done && map < MAP_COUNT; map++)
        done = fill_room(&self, map, error);
    coverage_free(&self.cover);
    workspace_free(self.room);
    free(self.faces);
    free(self.drawn);
    return done;
}

bool draw_textures(texture_set *into, const master *source, const unwrapped *model, size_t side,
                   const fauna_workers *workers, fauna_error *error) {
    drawing job = {.model = model};
    return canvas_start(&job.paper, source, into, side, error) &&
           parallel_for(workers, model->layout.chart_count, 1, draw_chart, &job, error);
}
