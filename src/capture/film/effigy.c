#include "capture/film/effigy.h"

#include "base/color.h"
#include "base/memory.h"
#include "raster/coverage.h"

#include <meshoptimizer.h>
#include <string.h>

/* Cutting at the paint's edges makes at most four faces of one. */
enum { FINE_TRIANGLES = 2400, ROUGH_TRIANGLES = 700, MOST_TRIANGLES = MOST_FACES / 4 };

typedef struct carving {
    const creature_file *creature;
    const fauna_mesh *mesh;
    bool painted;
    v3 *colors;           /* of each of the mesh's vertices */
    uint32_t *indices;    /* of the triangles that are kept */
    uint32_t *welds;      /* the same, with one vertex for each place */
    uint32_t *renumbered; /* the effigy's vertex for each of the mesh's, plus 1 */
    size_t index_count;
} carving;

static float triangle_area(v3 a, v3 b, v3 c) {
    return v3_length(v3_cross(v3_sub(b, a), v3_sub(c, a))) / 2;
}

/* Leaves out the triangles that a texture cuts away. */
static bool gather_colors(carving *self, const looks *dress, fauna_error *error) {
    const fauna_mesh *mesh = self->mesh;
    float *areas = NEW_ZEROED(float, mesh->vertex_count, error);
    for (size_t p = 0; areas && p < dress->patch_count; p++)
        for (size_t t = 0; t < dress->patches[p].triangle_count; t++) {
            const uint32_t *corners = &mesh->indices[3 * (dress->patches[p].first_triangle + t)];
            look_sample middle = look_at(mesh, (look_point){&dress->patches[p], corners, v3_all(1.0f / 3)});
            float area = 1e-20f + triangle_area(mesh->positions[corners[0]], mesh->positions[corners[1]],
                                                mesh->positions[corners[2]]);
            for (size_t k = 0; k < 3 && !middle.cut_out; k++) {
                uint32_t v = self->indices[self->index_count++] = corners[k];
                areas[v] += area;
                self->colors[v] = v3_lerp(self->colors[v], middle.color, area / areas[v]);
            }
        }
    free(areas);
    return areas &&
           (self->index_count || REFUSE(error, "the creature's textures make all of it see-through"));
}

/* Of the kept triangles, with `places` for their vertices, which leaves no seams to hold the work up. */
static size_t thin_out(uint32_t *indices, size_t count, const v3 *places, size_t place_count, size_t enough,
                       float grain) {
    const size_t most = 3 * (size_t)MOST_TRIANGLES;
    float stray = grain / meshopt_simplifyScale(&places->x, place_count, sizeof(v3));
    if (count > 3 * enough)
        count = meshopt_simplify(indices, indices, count, &places->x, place_count, sizeof(v3), 3 * enough,
                                 stray, 0, NULL);
    if (count > most)
        count = meshopt_simplify(indices, indices, count, &places->x, place_count, sizeof(v3), most,
                                 4 * stray, 0, NULL);
    if (count > most) /* it is in too many pieces to keep them all */
        count = meshopt_simplifySloppy(indices, indices, count, &places->x, place_count, sizeof(v3), most, 1,
                                       NULL);
    return count;
}

static bool simplify(carving *self, size_t enough, float grain, fauna_error *error) {
    const fauna_mesh *mesh = self->mesh;
    meshopt_generateShadowIndexBuffer(self->welds, self->indices, self->index_count, &mesh->positions->x,
                                      mesh->vertex_count, sizeof(v3), sizeof(v3));
    if (self->index_count <= 3 * enough)
        return true;
    v3 *places = NEW(v3, mesh->vertex_count, error);
    uint32_t *owners = NEW(uint32_t, mesh->vertex_count, error), count = 0;
    for (size_t i = 0; places && owners && i < self->index_count; i++) {
        uint32_t v = self->welds[i];
        if (!self->renumbered[v]) {
            places[count] = mesh->positions[owners[count] = v];
            self->renumbered[v] = ++count;
        }
        self->indices[i] = self->renumbered[v] - 1;
    }
    if (count)
        self->index_count = thin_out(self->indices, self->index_count, places, count, enough, grain);
    for (size_t i = 0; count && i < self->index_count; i++)
        self->indices[i] = self->welds[i] = owners[self->indices[i]];
    memset(self->renumbered, 0, mesh->vertex_count * sizeof *self->renumbered);
    free(places);
    free(owners);
    return count > 0;
}

static void add_face(effigy *self, const carving *source, const uint32_t corners[3], int kind, v3 color) {
    const skin_point *at = self->vertices;
    self->has_kind[kind] = true;
    self->faces[self->face_count++] =
        (effigy_face){{corners[0], corners[1], corners[2]},
                      (uint8_t)kind,
                      kind == BODY ? color : linear_from_bytes(source->creature->paint[kind].color),
                      triangle_area(at[corners[0]].at, at[corners[1]].at, at[corners[2]].at)};
}

/* It takes the two strongest bones of each, which is near enough over one edge. */
static skin_point midway(const skin_point *a, const skin_point *b) {
    skin_point middle = {v3_lerp(a->at, b->at, 0.5f)};
    const float *first = a->influence.weights, *second = b->influence.weights;
    for (size_t slot = 0; slot < 4; slot++) {
        const fauna_influence *from = slot % 2 ? &b->influence : &a->influence;
        middle.influence.bones[slot] = from->bones[slot / 2];
        middle.influence.weights[slot] =
            maxf(from->weights[slot / 2], 1e-9f) / (first[0] + first[1] + second[0] + second[1]);
    }
    return middle;
}

static void add_triangle(effigy *self, carving *source, size_t first) {
    const fauna_mesh *mesh = source->mesh;
    uint32_t corners[3], middles[3];
    int kinds[3];
    v3 color = ORIGIN;
    for (size_t k = 0; k < 3; k++) {
        uint32_t v = source->welds[first + k];
        if (!source->renumbered[v]) {
            self->vertices[self->vertex_count] = (skin_point){mesh->positions[v], mesh->influences[v]};
            source->renumbered[v] = (uint32_t)++self->vertex_count;
        }
        corners[k] = source->renumbered[v] - 1;
        int paint = source->painted ? creature_paint_of(source->creature, &mesh->influences[v]) : NO_PAINT;
        kinds[k] = paint == NO_PAINT ? BODY : paint;
        color = v3_step(color, source->colors[source->indices[first + k]], 1.0f / 3);
    }
    if (kinds[0] == kinds[1] && kinds[1] == kinds[2]) {
        add_face(self, source, corners, kinds[0], color);
        return;
    }
    for (size_t k = 0; k < 3; k++) {
        middles[k] = (uint32_t)self->vertex_count++;
        self->vertices[middles[k]] =
            midway(&self->vertices[corners[k]], &self->vertices[corners[(k + 1) % 3]]);
    }
    for (size_t k = 0; k < 3; k++)
        add_face(self, source, (uint32_t[]){corners[k], middles[k], middles[(k + 2) % 3]}, kinds[k], color);
    add_face(self, source, middles, kinds[kinds[1] == kinds[2]], color);
}

float effigy_area(const effigy *self, int kind) {
    float whole = 0;
    for (size_t f = 0; f < self->face_count; f++)
        whole += self->faces[f].kind == kind ? self->faces[f].area : 0;
    return whole;
}

static void spread_studs(effigy *self, int paint) {
    float whole = effigy_area(self, paint), passed = 0;
    size_t count = 0;
    for (uint32_t f = 0; f < self->face_count; f++) {
        if (self->faces[f].kind != paint)
            continue;
        passed += self->faces[f].area;
        for (; count < MOST_STUDS && ((float)count + 0.5f) * whole <= passed * MOST_STUDS; count++) {
            /* Roberts' sequence, folded into the triangle. */
            float u = fraction(0.5f + 0.754878f * (float)count), v = fraction(0.5f + 0.56984f * (float)count);
            self->studs[paint][count] =
                (stud){f, u + v < 1 ? V3(u, v, 1 - u - v) : V3(1 - u, 1 - v, u + v - 1)};
        }
    }
}

static effigy *carve(const creature_file *creature, const looks *dress, bool painted, size_t enough,
                     float grain, fauna_error *error) {
    const fauna_mesh *mesh = creature->model->mesh;
    carving source = {creature,
                      mesh,
                      painted,
                      NEW_ZEROED(v3, mesh->vertex_count, error),
                      NEW(uint32_t, 3 * mesh->triangle_count, error),
                      NEW(uint32_t, 3 * mesh->triangle_count, error),
                      NEW_ZEROED(uint32_t, mesh->vertex_count, error)};
    effigy *self = NEW_ZEROED(effigy, 1, error);
    bool done = self && source.colors && source.indices && source.welds && source.renumbered &&
                (self->vertices = NEW(skin_point, 6 * (size_t)MOST_TRIANGLES, error)) &&
                (self->faces = NEW(effigy_face, MOST_FACES, error)) && gather_colors(&source, dress, error) &&
                simplify(&source, enough, grain, error);
    if (done) {
        for (size_t first = 0; first < source.index_count; first += 3)
            add_triangle(self, &source, first);
        for (int paint = 0; paint < BODY; paint++)
            spread_studs(self, paint);
        effigy_find_tones(self);
    }
    free(source.colors);
    free(source.indices);
    free(source.welds);
    free(source.renumbered);
    if (!done)
        effigy_free(self);
    return done ? self : NULL;
}

effigy *effigy_create(const creature_file *creature, const looks *dress, bool painted, float grain,
                      fauna_error *error) {
    effigy *self = carve(creature, dress, painted, FINE_TRIANGLES, grain, error);
    if (self && (self->rough = carve(creature, dress, painted, ROUGH_TRIANGLES, 2.5f * grain, error)))
        return self;
    effigy_free(self);
    return NULL;
}

static void release(effigy *self) {
    if (self) {
        free(self->vertices);
        free(self->faces);
    }
    free(self);
}

void effigy_free(effigy *self) {
    if (self)
        release(self->rough);
    release(self);
}

skin_point effigy_point(const effigy *self, stud place) {
    const uint32_t *corners = self->faces[place.face].corners;
    const skin_point *a = &self->vertices[corners[0]], *b = &self->vertices[corners[1]],
                     *c = &self->vertices[corners[2]];
    float most = v3_most(place.weights);
    return (skin_point){barycentric_mix(a->at, b->at, c->at, place.weights), (place.weights.x == most   ? a
                                                                              : place.weights.y == most ? b
                                                                                                        : c)
                                                                                 ->influence};
}
