#include "capture/film/reference.h"

#include "base/color.h"
#include "base/memory.h"
#include "raster/coverage.h"

enum { SAMPLES_ACROSS = 3 };

lens layout_lens(const frame_layout *layout, size_t view) {
    float scale = 1 / layout->m_per_px, front = (float)layout->front_px;
    float middle =
        view == FRONT_VIEW ? front / 2 : front + (float)layout->side_px / 2 - layout->center_z * scale;
    return lens_make(view == FRONT_VIEW ? FROM_FRONT : FROM_RIGHT, V2(scale, scale),
                     V2(middle, (float)layout->ground_row));
}

v3 reference_backdrop(const frame_layout *layout, v2 place) {
    if (fabsf(place.x - (float)layout->front_px) < 2)
        return V3(40, 41, 44);
    return place.y < (float)layout->ground_row ? V3(128, 130, 134) : V3(152, 154, 158);
}

bool canvas_create(canvas *self, size_t width, size_t height, fauna_error *error) {
    *self = (canvas){width, height, NEW_ZEROED(v3, width * height, error), NEW(float, width *height, error)};
    return self->colors && self->nearness;
}

void canvas_free(canvas *self) {
    free(self->colors);
    free(self->nearness);
}

/* A key light over the viewer's left shoulder, and a sky. */
static float light_on(v3 normal, const lens *view) {
    v3 outward = lens_outward(view), facing = v3_scale(normal, copysignf(1, v3_dot(normal, outward) + 0.3f));
    v3 key = v3_unit(v3_step(v3_step(outward, view->down, -0.8f), view->right, -0.5f));
    return 0.36f + 0.14f * facing.y + 0.7f * maxf(v3_dot(facing, key), 0);
}

typedef struct facet {
    look_point point;
    v2 places[3];
    int paints[3];
} facet;

static v3 painted(const creature_file *creature, const facet *face, v3 color) {
    const float weights[] = {face->point.weights.x, face->point.weights.y, face->point.weights.z};
    v3 sum = ORIGIN;
    for (size_t k = 0; k < 3; k++)
        sum = v3_step(sum,
                      face->paints[k] == NO_PAINT ? color
                                                  : linear_from_bytes(creature->paint[face->paints[k]].color),
                      weights[k]);
    return sum;
}

static void fill(const model_in_pose *sitter, const lens *view, facet *face, span bounds, canvas *into) {
    v3 outward = lens_outward(view);
    for (size_t y = (size_t)bounds.low.y; (float)y < bounds.high.y; y++)
        for (size_t x = (size_t)bounds.low.x, at = y * into->width + x; (float)x < bounds.high.x; x++, at++) {
            v3 weights = face->point.weights =
                barycentric(face->places, V2((float)x + 0.5f, (float)y + 0.5f));
            if (!(v3_least(weights) >= -1e-5f))
                continue;
            float nearness = v3_dot(triangle_mix(sitter->positions, face->point.corners, weights), outward);
            if (nearness <= into->nearness[at])
                continue;
            look_sample own = look_at(sitter->creature->model->mesh, face->point);
            if (own.cut_out)
                continue;
            float light =
                light_on(v3_unit(triangle_mix(sitter->normals, face->point.corners, weights)), view);
            into->nearness[at] = nearness;
            into->colors[at] = v3_scale(painted(sitter->creature, face, own.color), light);
        }
}

void reference_draw_view(const model_in_pose *sitter, const lens *view, size_t left, size_t right,
                         canvas *into) {
    const fauna_mesh *mesh = sitter->creature->model->mesh;
    for (size_t y = 0; y < into->height; y++)
        for (size_t x = left; x < right; x++)
            into->nearness[y * into->width + x] = -INFINITY;
    for (const look_patch *patch = sitter->dress->patches;
         patch < &sitter->dress->patches[sitter->dress->patch_count]; patch++)
        for (size_t t = patch->first_triangle; t < patch->first_triangle + patch->triangle_count; t++) {
            facet face = {{patch, &mesh->indices[3 * t]}};
            span bounds = EMPTY_SPAN;
            for (size_t k = 0; k < 3; k++) {
                face.places[k] = lens_project(view, sitter->positions[face.point.corners[k]]);
                face.paints[k] =
                    creature_paint_of(sitter->creature, &mesh->influences[face.point.corners[k]]);
                bounds = span_with(bounds, face.places[k]);
            }
            fill(sitter, view, &face,
                 span_within(bounds, (span){{(float)left, 0}, {(float)right, (float)into->height}}), into);
        }
    for (size_t y = 0; y < into->height; y++)
        for (size_t at = y * into->width + left; at < y * into->width + right; at++)
            if (isfinite(into->nearness[at]))
                into->colors[at] = srgb_levels(into->colors[at]);
}

static void add_samples(const model_in_pose *sitter, v2 nudge, canvas *layer, v3 *sums) {
    const frame_layout *layout = &sitter->creature->layout;
    const size_t edges[] = {0, (size_t)layout->front_px, layer->width};
    for (size_t view = 0; view < VIEWS; view++) {
        lens shifted = layout_lens(layout, view);
        shifted.origin = v2_sub(shifted.origin, nudge);
        reference_draw_view(sitter, &shifted, edges[view], edges[view + 1], layer);
    }
    for (size_t y = 0, at = 0; y < layer->height; y++)
        for (size_t x = 0; x < layer->width; x++, at++)
            sums[at] =
                v3_add(sums[at], isfinite(layer->nearness[at])
                                     ? layer->colors[at]
                                     : reference_backdrop(layout, V2((float)x + 0.5f, (float)y + 0.5f)));
}

bool reference_draw(const creature_file *creature, const looks *dress, image *into, fauna_error *error) {
    const fauna_mesh *mesh = creature->model->mesh;
    size_t width = layout_width(&creature->layout), height = (size_t)creature->layout.height_px;
    model_in_pose sitter = {creature, dress, mesh->positions, mesh->normals};
    canvas layer = {0};
    v3 *sums = NULL;
    bool done = image_create(into, width, height, error) && canvas_create(&layer, width, height, error) &&
                (sums = NEW_ZEROED(v3, width * height, error));
    for (int row = 0; done && row < SAMPLES_ACROSS; row++)
        for (int column = 0; column < SAMPLES_ACROSS; column++)
            add_samples(&sitter, v2_scale(V2((float)column - 1, (float)row - 1), 1.0f / SAMPLES_ACROSS),
                        &layer, sums);
    for (size_t at = 0; done && at < width * height; at++)
        pixel_set(&into->pixels[3 * at], v3_scale(sums[at], 1.0f / (SAMPLES_ACROSS * SAMPLES_ACROSS)));
    free(sums);
    canvas_free(&layer);
    return done;
}
