#include "capture/input.h"

#include "animal/traits.h"
#include "base/memory.h"
#include "base/text.h"
#include "capture/bvh.h"
#include "capture/keypoints/keypoint_set.h"
#include "capture/own_skeleton.h"
#include "io/footage.h"
#include "io/path.h"

#include <string.h>
#include <strings.h>

enum { MOST_LISTED = 256 };

const char *const INPUT_KIND_NAMES[UNKNOWN_INPUT] = {"film", "keypoints", "bvh", "gltf", "species"};

input_kind input_kind_of(const char *name) {
    const char *ending = path_ending(name);
    if (strncasecmp(name, SPECIES_PREFIX, strlen(SPECIES_PREFIX)) == 0)
        return SPECIES_INPUT;
    if (same_name(ending, "glb") || same_name(ending, "gltf"))
        return GLTF_INPUT;
    if (same_name(ending, "csv") || same_name(ending, "tsv"))
        return KEYPOINT_INPUT;
    return same_name(ending, "bvh") ? BVH_INPUT : names_a_film(name) ? FILM_INPUT : UNKNOWN_INPUT;
}

static bool open_species(move_input *self, fauna_animal_options animal, fauna_error *error) {
    fauna_species species;
    fauna_animal_mesh_options meshing = fauna_animal_mesh_defaults();
    meshing.skinned = true;
    animal.quality = FAUNA_CROWD;
    return fauna_species_find(&self->name[strlen(SPECIES_PREFIX)], &species, error) &&
           (self->animal = fauna_animal_create(species, &animal, error)) &&
           (self->animal_mesh = fauna_animal_mesh(self->animal, &meshing, error));
}

static bool open_model(move_input *self, const model *own, fauna_error *error) {
    self->model = model_load(self->name, &own->axes, NULL);
    if (self->model && own_skeleton_scale(&self->model->rig, NO_ROTATION, &own->rig) == 1)
        return true;
    model_free(self->model);
    return (self->model = model_load(self->name, NULL, error)) != NULL;
}

bool input_open(move_input *self, const char *name, const char *partner, const creature_file *creature,
                fauna_animal_options animal, fauna_error *error) {
    *self = (move_input){input_kind_of(name), name, partner};
    if (self->kind == UNKNOWN_INPUT && same_name(path_ending(name), "fbx"))
        return REFUSE(error, "%s: fauna does not read FBX; open it in Blender and export it as glTF 2.0",
                      name);
    if (self->kind == UNKNOWN_INPUT)
        return REFUSE(
            error, "%s: an input is " INPUT_KINDS ", a folder of those, or " SPECIES_PREFIX "SPECIES", name);
    if (self->kind == SPECIES_INPUT)
        return open_species(self, animal, error);
    if (self->kind == GLTF_INPUT && !open_model(self, creature->model, error))
        return false;
    size_t limit = self->kind == BVH_INPUT        ? BVH_SIZE_LIMIT
                   : self->kind == KEYPOINT_INPUT ? KEYPOINT_SIZE_LIMIT
                                                  : SIZE_MAX;
    return digest_file(name, limit, self->digest, error) &&
           (!partner || digest_file(partner, limit, self->partner_digest, error)) &&
           (input_clip_name(self, 0) || REFUSE(error, "%s: it has no animation", name));
}

void input_close(move_input *self) {
    model_free(self->model);
    fauna_animal_free(self->animal);
    fauna_mesh_free(self->animal_mesh);
    *self = (move_input){0};
}

const char *input_clip_name(const move_input *self, size_t index) {
    if (self->animal)
        return fauna_species_clip(fauna_animal_traits(self->animal)->species, index);
    if (self->model)
        return index < self->model->clip_count ? model_clip_name(self->model, index) : NULL;
    return index ? NULL : "";
}

int input_find_clip(const move_input *self, const char *name, fauna_error *error) {
    const char *names[MOST_LISTED];
    size_t count = 0;
    while (count < MOST_LISTED && (names[count] = input_clip_name(self, count)))
        count++;
    if (name && self->model)
        return model_find_clip(self->model, name, error);
    if (name && self->animal)
        return name_lookup("clip", name, names, count, error);
    if (!name && count == 1)
        return 0;
    error_set(error, FAUNA_BAD_INPUT,
              name ? "%s: it holds one move, so drop --clip" : "%s: choose a clip with --clip:", self->name);
    for (size_t i = 0; error && !name && i < count; i++)
        text_append(error->message, sizeof error->message, "%s %s", i ? "," : "", names[i]);
    return -1;
}

performer *input_performer(const move_input *self, size_t clip, warnings listener, fauna_error *error) {
    if (self->kind == BVH_INPUT)
        return bvh_read(self->name, listener, error);
    performer *who =
        self->model
            ? performer_create(&self->model->rig, model_clip(self->model, clip, listener, error), error)
            : performer_create(fauna_animal_rig(self->animal),
                               fauna_animal_clip(self->animal, input_clip_name(self, clip), error), error);
    if (who)
        who->mesh = self->model ? self->model->mesh : self->animal_mesh;
    return who;
}

json_t *input_describe(const move_input *self, size_t clip) {
    const char *kind = INPUT_KIND_NAMES[self->kind], *clip_name = input_clip_name(self, clip);
    const fauna_traits *traits = fauna_animal_traits(self->animal);
    const fauna_species_info *info = traits ? fauna_species_describe(traits->species) : NULL;
    if (traits)
        return json_pack("{s:s,s:s,s:I,s:s,s:s,s:s,s:s,s:s}", "kind", kind, "species", info->name, "seed",
                         (json_int_t)traits->seed, "sex", SEX_NAMES[traits->sex.id], "age",
                         AGE_NAMES[traits->age.id], "variant", info->variants[traits->variant.id], "clip",
                         clip_name, "fauna", FAUNA_VERSION);
    /* A name that is not UTF-8 is left out, since the digest identifies the file. */
    return json_pack("{s:s,s:o*,s:s,s:o*,s:s*,s:s*}", "kind", kind, "file",
                     json_string(path_name(self->name)), "sha256", self->digest, "second_file",
                     self->partner ? json_string(path_name(self->partner)) : NULL, "second_sha256",
                     self->partner ? self->partner_digest : NULL, "clip", *clip_name ? clip_name : NULL);
}
