#include "bake/master.h"

#include "animal/surface.h"
#include "animal/tier.h"
#include "animal/weights.h"
#include "bake/emphasis.h"
#include "base/memory.h"

#include <string.h>

/* The master has this many cells along the radius of the body, within limits that are in hero cells. Any
 * coarser and ears and feathers would be visibly thickened. */
static const float CELLS_IN_RADIUS = 155, LEAST_COARSENESS = 2.5f, MOST_COARSENESS = 3.5f;

/* Beyond this budget it must be finer, to leave the simplifier enough to choose from. */
static const float USUAL_TRIANGLES = 12000;

static float coarseness_for(const fauna_animal *animal, size_t triangles) {
    float usual = rig_bounds(&animal->rig).radius / (CELLS_IN_RADIUS * animal->hero_cell);
    return clampf(usual, LEAST_COARSENESS, MOST_COARSENESS) *
           sqrtf(minf(USUAL_TRIANGLES / (float)triangles, 1));
}

static bool wants_vertex_colors(const fauna_bake_options *options) {
    bool wanted = options->texture_size == FAUNA_VERTEX_COLORS;
    for (size_t i = 0; i < options->lod_count; i++)
        wanted |= options->lods[i].texture_size == FAUNA_VERTEX_COLORS;
    return wanted;
}

static bool mesh_densely(master *self, const fauna_bake_options *options, fauna_error *error) {
    fauna_animal_mesh_options meshing = fauna_animal_mesh_defaults();
    meshing.skinned = true;
    meshing.workers = options->workers;
    /* About half the length of an edge, once the budget is spread over the body. */
    float grain = 1.5f * rig_bounds(&self->animal->rig).radius / sqrtf((float)options->triangles);
    self->mesh = animal_mesh(self->animal, &meshing,
                             (mesh_extras){grain, !wants_vertex_colors(options), &self->under}, error);
    return self->mesh && half_edges_link(&self->edges, self->mesh, error);
}

static bool find_parts_and_area(master *self, fauna_error *error) {
    if (!(self->parts = NEW(uint8_t, self->mesh->vertex_count, error)))
        return false;
    const patch_list *list = &self->under.patches;
    for (const patch *run = list->patches; run < &list->patches[list->count]; run++)
        memset(&self->parts[run->first], run->part.id, run->count);
    const half_edges unlinked = {.vertices = self->mesh->indices};
    double area = 0;
    for (size_t t = 0; t < self->mesh->triangle_count; t++)
        area += (double)facet_area(facet_at(&unlinked, self->under.positions, t));
    self->area = (float)area;
    return true;
}

bool master_create(master *self, const fauna_animal *animal, const fauna_bake_options *options,
                   fauna_error *error) {
    *self = (master){.animal = animal_coarsened(animal, coarseness_for(animal, options->triangles), error)};
    if (!self->animal || !mesh_densely(self, options, error) || !find_parts_and_area(self, error) ||
        !figure_pose(&self->body, self->animal, NULL, error) ||
        !figure_pose(&self->original, animal, NULL, error))
        return false;
    self->body.instructions = isa_for(&options->workers);
    return resting_create(&self->rest, &self->body, error) &&
           (self->weights = weight_field(self->animal, error)) &&
           (self->emphases = find_emphases(self, &options->workers, error)) != NULL;
}

void master_free(master *self) {
    figure_free(&self->body);
    figure_free(&self->original);
    figure_free(&self->rest.body);
    fauna_field_free(self->weights);
    fauna_animal_free(self->animal);
    fauna_mesh_free(self->mesh);
    half_edges_free(&self->edges);
    underlay_free(&self->under);
    free(self->parts);
    free(self->emphases);
}
