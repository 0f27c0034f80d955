#include "cli/source.h"

#include "animal/traits.h"
#include "asset/solids_file.h"
#include "asset/take.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "io/file.h"
#include "io/system.h"
#include "show/subject.h"

#include <stdlib.h>
#include <string.h>

const option ANIMAL_OPTIONS[] = {
    {"--seed", "N", "which individual: any whole number; 1", NULL},
    {"--quality", "TIER", "hero, high (the default), medium, low or crowd", NULL},
    {"--sex", "SEX", "male, female or any", NULL},
    {"--age", "AGE", "adult, juvenile or any", NULL},
    {"--variant", "NAME", "a name or index from `fauna species`, or any", NULL},
    {0},
};

const option POSE_OPTIONS[] = {
    {"--pose", "POSE", "rest (the default), bind, gape, phase:0..1 of the walk, CLIP:SECONDS or CLIP:50%",
     NULL},
    {0},
};

bool next_name(const char **rest, char *name, size_t capacity) {
    *rest += strspn(*rest, ", ");
    size_t length = strcspn(*rest, ", ");
    *name = 0;
    text_append(name, capacity, "%.*s", (int)length, *rest);
    *rest += length;
    return length > 0;
}

static bool given_variant(const request *asked, fauna_species species, fauna_variant *variant,
                          fauna_error *error) {
    const char *text = given(asked, "--variant");
    uint32_t index;
    if (!text || same_name(text, "any"))
        return true;
    if (*text == '-' || strlen(text) > 9 || !parse_integer(text, &index))
        return fauna_variant_find(species, text, variant, error);
    *variant = FAUNA_ID(fauna_variant, index);
    return true;
}

bool given_animal(const request *asked, const char *name, fauna_species *species,
                  fauna_animal_options *options, fauna_error *error) {
    *options = fauna_animal_defaults();
    return given_seed(asked, &options->seed, error) && fauna_species_find(name, species, error) &&
           given_choice(asked, "--quality", QUALITY_NAMES, COUNT_OF(QUALITY_NAMES), &options->quality.id,
                        error) &&
           given_choice(asked, "--sex", SEX_NAMES, COUNT_OF(SEX_NAMES), &options->sex.id, error) &&
           given_choice(asked, "--age", AGE_NAMES, COUNT_OF(AGE_NAMES), &options->age.id, error) &&
           given_variant(asked, *species, &options->variant, error);
}

outcome animal_open(const request *asked, fauna_animal **animal, fauna_error *error) {
    fauna_species species;
    fauna_animal_options options;
    if (!given_animal(asked, asked->operand, &species, &options, error))
        return BAD_USAGE;
    *animal = fauna_animal_create(species, &options, error);
    return *animal ? SUCCESS : blame_usage(error);
}

const fauna_rig *source_rig(const source *self) {
    return self->file ? &self->file->rig : fauna_animal_rig(self->animal);
}

bool names_a_take(const char *clip) {
    return same_name(path_ending(clip), "json");
}

bool source_clips(const source *self, const char *name, fauna_clip **clip, fauna_clip **twin,
                  fauna_error *error) {
    *clip = *twin = NULL;
    if (self->file && !names_a_take(name))
        return guest_clips(self->file, name, clip, twin, error);
    if (!names_a_take(name))
        return (*clip = fauna_animal_clip(self->animal, name, error)) &&
               find_twin(self->animal, *clip, twin, error);
    take played;
    if (!take_read(&played, name, source_rig(self), self->file ? self->file->file->own_names : NULL,
                   (warnings){print_warning}, error))
        return false;
    *clip = played.clip;
    played.clip = NULL;
    take_free(&played);
    return true;
}

/* `moment` is in seconds, or else a percentage of the clip. A loop goes round. */
static bool pose_in_clip(source *self, const char *name, double moment, bool percent, fauna_error *error) {
    fauna_clip *clip, *twin;
    bool found = source_clips(self, name, &clip, &twin, error);
    fauna_clip_free(twin);
    if (!found) {
        fauna_clip_free(clip);
        return false;
    }
    double length = (double)clip->seconds, seconds = percent ? length * moment / 100 : moment;
    fauna_clip_pose(clip, seconds, &self->pose);
    bool within =
        clip->loops || seconds <= length + 0.005 || /* the length as it is printed will do */
        REFUSE(error, "this animal's %s lasts %.2f seconds and does not loop; use 0 to %.2f, or 0%% to 100%%",
               clip->name, length, length);
    fauna_clip_free(clip);
    return within;
}

static bool pose_at_moment(const char *text, source *self, fauna_error *error) {
    size_t name_length = strchr(text, ':') ? (size_t)(strrchr(text, ':') - text) : strlen(text);
    char name[PATH_SIZE] = "", *end = NULL;
    text_append(name, sizeof name, "%.*s", (int)name_length, text);
    const char *number = text[name_length] ? &text[name_length + 1] : "";
    double moment = strtod(number, &end);
    bool percent = strcmp(end, "%") == 0;
    if (end == number || (*end && !percent) || !(moment >= 0 && moment <= 3600))
        return REFUSE(error,
                      "use rest, bind, gape, phase:0.25, or a clip and 0 to 3600 seconds or a share of it, "
                      "such as Idle:0.4 or Idle:50%%");
    if (self->file || !same_name(name, "phase"))
        return pose_in_clip(self, name, moment, percent, error);
    float phase = (float)(percent ? moment / 100 : moment);
    fauna_walk_pose(source_rig(self), NULL, phase, &self->pose);
    return phase <= 1 || REFUSE(error, "a phase runs from 0 to 1");
}

bool given_pose(const request *asked, source *self, fauna_error *error) {
    fauna_pose *pose = &self->pose;
    const char *text = given(asked, "--pose");
    fauna_rest_pose(source_rig(self), pose);
    if (!text || same_name(text, "rest"))
        return true;
    if (same_name(text, "bind"))
        fauna_bind_pose(pose);
    else if (self->animal && same_name(text, "gape"))
        fauna_pose_gape(source_rig(self), 1, pose);
    else if (!pose_at_moment(text, self, error)) {
        error_locate(error, "--pose %s", text);
        return false;
    }
    return true;
}

bool names_a_file(const char *operand) {
    fauna_species species;
    return !fauna_species_find(operand, &species, NULL) &&
           (path_is_standard(operand) || strpbrk(operand, "./") || file_exists(operand));
}

void source_file_name(const char *path, char *name, size_t capacity) {
    path_stem(path_is_standard(path) ? "solids" : path, name, capacity);
}

static outcome solids_open(const request *asked, source *self, fauna_error *error) {
    if (!none_given(asked, ANIMAL_OPTIONS, "to a solids file", error) ||
        !none_given(asked, POSE_OPTIONS, "to a solids file", error))
        return BAD_USAGE;
    if (names_a_model(asked->operand)) {
        error_set(error, FAUNA_BAD_INPUT, "%s: it is a mesh already; name a species or a solids file",
                  asked->operand);
        return FAILURE;
    }
    source_file_name(asked->operand, self->name, sizeof self->name);
    self->lattice = fauna_mesher_defaults();
    self->lattice.workers = asked->workers;
    self->lattice.memory_limit = physical_memory() / 2;
    self->field = solids_read(asked->operand, &self->lattice, (warnings){print_warning, NULL}, error);
    return self->field ? SUCCESS : FAILURE;
}

outcome source_open(const request *asked, source *self, fauna_error *error) {
    *self = (source){0};
    if (names_a_file(asked->operand))
        return solids_open(asked, self, error);
    outcome result = animal_open(asked, &self->animal, error);
    if (result != SUCCESS)
        return result;
    text_append(self->name, sizeof self->name, "%s",
                fauna_species_describe(fauna_animal_traits(self->animal)->species)->name);
    return given_pose(asked, self, error) ? SUCCESS : blame_usage(error);
}

void source_close(source *self) {
    fauna_animal_free(self->animal);
    guest_close(self->file);
    fauna_field_free(self->field);
}

fauna_mesh *source_mesh(const request *asked, const source *self, bool skinned, mesh_extras extras,
                        fauna_error *error) {
    if (self->animal)
        return animal_mesh(
            self->animal, &(fauna_animal_mesh_options){skinned ? NULL : &self->pose, skinned, asked->workers},
            extras, error);
    fauna_mesh *mesh = fauna_field_mesh(self->field, &self->lattice, error);
    if (!mesh)
        error_locate(error, "%s", input_name(asked->operand));
    return mesh;
}
