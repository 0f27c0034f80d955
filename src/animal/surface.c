/* pose -> mesh of each part -> paint and occlusion */
#include "animal/surface.h"

#include "animal/finish.h"
#include "animal/occlusion.h"
#include "animal/strands.h"
#include "animal/underlay.h"
#include "animal/weights.h"
#include "base/memory.h"
#include "base/mesh.h"
#include "base/parallel.h"

#include <string.h>

typedef struct surfacing {
    const fauna_animal_mesh_options *options;
    mesh_extras extras;
    figure body;
    fauna_field *weights; /* NULL unless skinned */
    fauna_mesh *mesh;
    underlay under; /* unless it is kept, its positions and normals are the mesh's, and are painted over */
    resting rest;
} surfacing;

fauna_animal_mesh_options fauna_animal_mesh_defaults(void) {
    return (fauna_animal_mesh_options){0};
}

static void shade_swatch(const surfacing *self, const swatch *area, workspace room, v3 *colors) {
    float light[BATCH];
    occlude_skinned(&self->body, &self->rest, area, room, light);
    for (size_t i = 0; i < area->count; i++)
        colors[i] = v3_scale(colors[i], light[i]);
}

static bool finish_patches(void *context, size_t first, size_t end, fauna_error *error) {
    const surfacing *self = context;
    const fauna_animal *animal = self->body.animal;
    fauna_mesh *mesh = self->mesh;
    workspace room;
    bool has_room = workspace_create(&room, animal, error);
    for (size_t p = first; has_room && p < end; p++) {
        swatch area;
        size_t v = self->under.patches.patches[p].first;
        load_swatch(&area, &self->under, self->under.patches.patches[p]);
        if (self->weights)
            weigh_swatch(&self->body, self->weights, &area, room, &mesh->influences[v]);
        finish_swatch(
            &self->body, &area, maxf(self->extras.grain, animal->cells[area.part.id]), room,
            (finished){&mesh->positions[v], &mesh->normals[v], &mesh->colors[v], &self->under.surfaces[v]});
        if (!self->extras.unoccluded)
            shade_swatch(self, &area, room, &mesh->colors[v]);
    }
    workspace_free(room);
    return has_room;
}

static void announce(const surfacing *self, const char *stage) {
    if (self->extras.stage_done)
        self->extras.stage_done(self->extras.user, stage);
}

static bool mesh_parts(surfacing *self, const fauna_animal *animal, fauna_error *error) {
    if (!figure_pose(&self->body, animal, self->options->pose, error))
        return false;
    self->body.instructions = isa_for(&self->options->workers);
    fauna_mesher_options mesher = fauna_mesher_defaults();
    memcpy(mesher.part_cells, animal->cells, sizeof mesher.part_cells);
    mesher.workers = self->options->workers;
    self->mesh = animal->has_strands
                     ? mesh_with_strands(animal, self->body.field, mesher, &self->under.patches, error)
                     : field_mesh(self->body.field, &mesher, &self->under.patches, error);
    if (self->mesh)
        announce(self, "mesh");
    return self->mesh != NULL;
}

static bool paint_mesh(surfacing *self, fauna_error *error) {
    fauna_mesh *mesh = self->mesh;
    self->under.positions = mesh->positions;
    self->under.normals = mesh->normals;
    self->under.surfaces = NEW(uint8_t, mesh->vertex_count, error);
    if (self->extras.under) {
        mesh->positions = NEW(v3, mesh->vertex_count, error);
        mesh->normals = NEW(v3, mesh->vertex_count, error);
    }
    mesh->colors = NEW(v3, mesh->vertex_count, error);
    if (!mesh->positions || !mesh->normals || !mesh->colors || !self->under.surfaces)
        return false;
    if (self->options->skinned) {
        mesh->influences = NEW(fauna_influence, mesh->vertex_count, error);
        self->weights = weight_field(self->body.animal, error);
        if (!mesh->influences || !self->weights ||
            (!self->extras.unoccluded && !resting_create(&self->rest, &self->body, error)))
            return false;
    }
    if (!parallel_for(&self->options->workers, self->under.patches.count, 32, finish_patches, self, error) ||
        !mesh_sort_by_surface(mesh, self->under.surfaces, error))
        return false;
    announce(self, "paint");
    return true;
}

static bool check_request(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                          fauna_error *error) {
    if (!animal)
        return REFUSE(error, "there is no animal to mesh: it is NULL");
    if (options->skinned && options->pose)
        return REFUSE(error, "a skinned mesh is made in the bind pose; leave `pose` NULL and use fauna_skin");
    return true;
}

fauna_mesh *animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                        mesh_extras extras, fauna_error *error) {
    surfacing self = {options, extras};
    if (!check_request(animal, options, error) || !mesh_parts(&self, animal, error) ||
        !paint_mesh(&self, error)) {
        fauna_mesh_free(self.mesh);
        self.mesh = NULL;
    }
    if (extras.under)
        *extras.under = self.under;
    else
        underlay_free(&(underlay){.surfaces = self.under.surfaces, .patches = self.under.patches});
    figure_free(&self.body);
    figure_free(&self.rest.body);
    fauna_field_free(self.weights);
    return self.mesh;
}

fauna_mesh *fauna_animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                              fauna_error *error) {
    fauna_animal_mesh_options chosen = options ? *options : fauna_animal_mesh_defaults();
    return animal_mesh(animal, &chosen, (mesh_extras){0}, error);
}
