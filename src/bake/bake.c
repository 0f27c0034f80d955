/* An animal becomes a creature that an engine can play. */
#include "asset/creature.h"
#include "bake/simplify.h"
#include "base/memory.h"
#include "base/text.h"

fauna_bake_options fauna_bake_defaults(void) {
    return (fauna_bake_options){.triangles = 20000};
}

static bool key_clips(fauna_creature *self, const fauna_animal *animal, const fauna_bake_options *options,
                      fauna_error *error) {
    fauna_species species = fauna_animal_traits(animal)->species;
    size_t count = options->clips ? options->clip_count : 0;
    while (!options->clips && fauna_species_clip(species, count))
        count++;
    self->clips = NEW(fauna_clip *, count, error);
    for (size_t i = 0; self->clips && i < count; i++) {
        fauna_clip *clip = fauna_animal_clip(
            animal, options->clips ? options->clips[i] : fauna_species_clip(species, i), error);
        if (!clip)
            return false;
        self->clips[self->clip_count++] = clip;
        for (size_t before = 0; before < i; before++)
            if (same_name(self->clips[before]->name, clip->name))
                return REFUSE(error, "the clip '%s' is asked for twice", clip->name);
    }
    return self->clips != NULL;
}

/* About half the length of an edge, once the budget is spread over the body. */
static float finest_detail(const fauna_rig *rig, size_t triangles) {
    return 1.5f * rig_bounds(rig).radius / sqrtf((float)triangles);
}

static bool make_mesh(fauna_creature *self, const fauna_animal *animal, const fauna_bake_options *options,
                      fauna_error *error) {
    fauna_animal_mesh_options meshing = fauna_animal_mesh_defaults();
    meshing.skinned = true;
    meshing.grain = finest_detail(&self->rig, options->triangles);
    meshing.workers = options->workers;
    fauna_mesh *dense = fauna_animal_mesh(animal, &meshing, error);
    if (dense)
        self->mesh = mesh_simplify(dense, options->triangles, rig_face(&self->rig), error);
    fauna_mesh_free(dense);
    return self->mesh != NULL;
}

static bool check_request(const fauna_animal *animal, const fauna_bake_options *options, fauna_error *error) {
    if (!animal)
        return REFUSE(error, "there is no animal to bake: it is NULL");
    if (options->triangles < FAUNA_LEAST_TRIANGLES)
        return REFUSE(error, "%zu triangles are too few; allow %d or more", options->triangles,
                      FAUNA_LEAST_TRIANGLES);
    return true;
}

fauna_creature *fauna_bake(const fauna_animal *animal, const fauna_bake_options *options,
                           fauna_error *error) {
    fauna_bake_options chosen = options ? *options : fauna_bake_defaults();
    fauna_creature *self =
        check_request(animal, &chosen, error) ? NEW_ZEROED(fauna_creature, 1, error) : NULL;
    if (!self)
        return NULL;
    text_append(self->name, sizeof self->name, "%s",
                fauna_species_describe(fauna_animal_traits(animal)->species)->name);
    rig_copy(&self->rig, fauna_animal_rig(animal));
    if (key_clips(self, animal, &chosen, error) && make_mesh(self, animal, &chosen, error))
        return self;
    fauna_creature_free(self);
    return NULL;
}
