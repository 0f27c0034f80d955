#include "asset/creature.h"
#include "asset/creature_file.h"
#include "asset/provenance.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/order.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/digest.h"
#include "io/file.h"

#include <stdio.h>
#include <string.h>

static const option OPTIONS[] = {
    {"--model", "FILE", "a rigged .glb or .gltf, which is copied into the project", NULL},
    {"--species", "SPECIES", "grow the model instead", NULL},
    {"--config", "FILE", "start from a creature.json and the model that it names", NULL},
    {"--force", NULL, "replace a creature of that name", NULL},
    {0},
};

static const option AXES_OPTIONS[] = {
    {"--scale", "M", "metres in one of the model's units; guessed", NULL},
    {"--up", "AXIS", "the model's, such as +Z; guessed", NULL},
    {"--forward", "AXIS", "where the model faces, such as -Y; guessed", NULL},
    {0},
};

static const option ORIGIN_OPTIONS[] = {
    {"--prompt", "TEXT", "the concept's prompt, for the record of origins", NULL},
    {"--image-model", "NAME", "what drew the concept", NULL},
    {"--mesh-model", "NAME", "what made the mesh from it", NULL},
    {0},
};

static const char *const ORIGIN_KEYS[] = {"prompt", "image_model", "mesh_model"};

typedef struct founding {
    const request *asked;
    char name[PROJECT_NAME_SIZE], folder[PATH_SIZE], model_name[PATH_SIZE];
    json_t *origin;
    fauna_error *error;
} founding;

/* Lays what was given over the guess. */
static bool given_axes(const request *asked, model_axes *axes, fauna_error *error) {
    const char *up = given(asked, "--up"), *forward = given(asked, "--forward");
    double scale = (double)axes->scale;
    axis guessed = axes->up;
    if (!given_number(asked, "--scale", 1e-6, 1e6, &scale, error) ||
        (up && !axis_parse("--up", up, &axes->up, error)))
        return false;
    if (axes->up != guessed)
        *axes = (model_axes){.up = axes->up, .forward = usual_forward(axes->up)};
    axes->scale = (float)scale;
    return !forward || axis_parse("--forward", forward, &axes->forward, error);
}

static bool check_usage(const founding *self) {
    const request *asked = self->asked;
    bool own = given(asked, "--model"), grown = given(asked, "--species"), copied = given(asked, "--config");
    model_axes axes = GLTF_AXES;
    if (own + grown + copied != 1)
        return REFUSE(self->error, "init needs one of --model FILE, --species SPECIES and --config FILE");
    return project_check_name("creature", asked->operand, self->error) &&
           (own || none_given(asked, AXES_OPTIONS, "without --model", self->error)) &&
           (grown || (none_given(asked, ANIMAL_OPTIONS, "without --species", self->error) &&
                      none_given(asked, MODEL_ORDER_OPTIONS, "without --species", self->error))) &&
           given_axes(asked, &axes, self->error) &&
           given_texts(asked, ORIGIN_OPTIONS, ORIGIN_KEYS, self->origin, self->error);
}

static bool claim_name(founding *self) {
    char path[PATH_SIZE];
    if (!project_find("creature", self->asked->operand, ASSETS_FOLDER, "creature.json", self->name, NULL))
        text_append(self->name, sizeof self->name, "%s", self->asked->operand);
    project_path(self->folder, CREATURE_FOLDER, self->name);
    return !file_exists(project_path(path, CREATURE_PATH, self->name)) || given(self->asked, "--force") ||
           REFUSE(self->error, "%s is there already, and may have been edited; add --force to replace it",
                  path);
}

static creature_file *from_model(const founding *self, const char *path) {
    model *own = model_load(path, NULL, self->error);
    model_axes axes = own ? own->axes : GLTF_AXES;
    if (!own || !given_axes(self->asked, &axes, self->error) || !model_set_axes(own, &axes, self->error)) {
        model_free(own);
        return NULL;
    }
    creature_file *made = creature_file_from(own, NULL, 0, self->error);
    if (!made)
        error_locate(self->error, "%s", input_name(path));
    return made;
}

/* Nothing is written until all of the model has been read. */
static creature_file *bring(founding *self) {
    const char *path = given(self->asked, "--model");
    creature_file *made =
        path ? from_model(self, path)
             : creature_file_read(given(self->asked, "--config"), (warnings){print_warning}, self->error);
    char copy[PATH_SIZE], digest[DIGEST_TEXT_SIZE];
    if (made && model_check(made->model, self->error) && folder_make(self->folder, self->error) &&
        model_copy(made->model, self->folder, self->name, self->model_name, self->error) &&
        digest_file(project_path(copy, "%s/%s", self->folder, self->model_name), SIZE_MAX, digest,
                    self->error)) {
        json_object_set_new(self->origin, "model", json_path(path ? path : made->model_path));
        json_object_set_new(self->origin, "sha256", json_string(digest));
        return made;
    }
    creature_file_free(made);
    return NULL;
}

/* Most grown rigs know their own feet, and their bones keep their order in the file. */
static creature_file *from_grown(const fauna_creature *grown, const char *path, fauna_error *error) {
    fauna_bone feet[MOST_LEGS];
    for (size_t i = 0; i < grown->rig.leg_count; i++)
        feet[i] = grown->rig.legs[i].foot;
    model *own = model_load(path, &GLTF_AXES, error);
    return own ? creature_file_from(own, grown->rig.leg_count ? feet : NULL, grown->rig.leg_count, error)
               : NULL;
}

static creature_file *grow(founding *self, outcome *failure) {
    static const char *const NO_CLIPS[1] = {0};
    request of_species = *self->asked;
    of_species.operand = given(self->asked, "--species");
    order wanted;
    fauna_animal *animal = order_read(&of_species, &wanted, self->error)
                               ? order_grow(&wanted, wanted.animal.seed, self->error)
                               : NULL;
    if (!animal) {
        *failure = blame_usage(self->error);
        return NULL;
    }
    char path[PATH_SIZE];
    project_path(path, "%s/%s", self->folder, project_path(self->model_name, "%s.glb", self->name));
    wanted.baking.clips = NO_CLIPS;
    fauna_creature *grown = folder_make(self->folder, self->error)
                                ? order_fill(&wanted, animal, path, self->asked->workers, self->error)
                                : NULL;
    creature_file *made = grown ? from_grown(grown, path, self->error) : NULL;
    json_object_update_new(self->origin,
                           json_pack("{s:s,s:I}", "species", fauna_species_describe(wanted.species)->name,
                                     "seed", (json_int_t)wanted.animal.seed));
    add_traits(self->origin, animal);
    fauna_creature_free(grown);
    fauna_animal_free(animal);
    return made;
}

static void print_limb(const fauna_rig *rig, const body_limb *limb) {
    printf("  %-13s", limb->name);
    for (size_t i = 0; i < limb->bone_count; i++)
        printf("%s%s", i ? " > " : "", rig->bones[limb->bones[i].id].name);
    if (limb->hanger.id >= 0)
        printf(", and its foot %s hangs apart", rig->bones[limb->foot.id].name);
    printf("\n");
}

static void print_in_words(const creature_file *made, const char *path) {
    const model *own = made->model;
    v3 size = v3_sub(own->bounds.high, own->bounds.low);
    printf("%s: %zu triangles, %zu bones; %.3g m tall, %.3g long and %.3g wide\n", path,
           own->mesh->triangle_count, own->rig.count, (double)size.y, (double)size.z, (double)size.x);
    if (made->body.limb_count)
        printf("%zu legs:\n", made->body.limb_count);
    else
        printf("No feet rest on the ground. If it has any, list their bones under \"feet\".\n");
    for (size_t i = 0; i < made->body.limb_count; i++)
        print_limb(&own->rig, &made->body.limbs[i]);
    for (size_t i = 0; i < own->clip_count; i++)
        printf("%s%s%s", i ? ", " : "Clips in the model: ", model_clip_name(own, i),
               i + 1 == own->clip_count ? "\n" : "");
    for (size_t i = 0; i < json_array_size(own->changes); i++)
        printf("%s  %s\n", i ? "" : "In its pack:\n", json_string_value(json_array_get(own->changes, i)));
}

static void print_as_json(const founding *self, const creature_file *made, const char *path) {
    const model *own = made->model;
    v3 size = v3_sub(own->bounds.high, own->bounds.low);
    json_t *result = creature_file_json(made, self->model_name), *clips = json_array();
    for (size_t i = 0; i < own->clip_count; i++)
        json_array_append_new(clips, json_string(model_clip_name(own, i)));
    json_object_update_new(result,
                           json_pack("{s:s,s:I,s:I,s:[f,f,f],s:o,s:O}", "file", path, "triangles",
                                     (json_int_t)own->mesh->triangle_count, "bones",
                                     (json_int_t)own->rig.count, "dimensions", (double)size.x, (double)size.y,
                                     (double)size.z, "clips", clips, "changes", own->changes));
    print_json(result);
}

static outcome found(founding *self) {
    if (!check_usage(self))
        return BAD_USAGE;
    json_t *record = claim_name(self) ? provenance_of(self->name, self->error) : NULL;
    if (!record) /* one that cannot be read must stop this before anything is replaced */
        return FAILURE;
    json_decref(record);
    outcome result = FAILURE;
    char path[PATH_SIZE];
    creature_file *made = given(self->asked, "--species") ? grow(self, &result) : bring(self);
    if (!made)
        return result;
    memcpy(made->name, self->name, sizeof made->name);
    /* creature.json comes last, so that after a failure the same command can be run again. */
    if (provenance_enter(self->name, self->origin, NULL, self->error) &&
        creature_file_write(made, project_path(path, CREATURE_PATH, self->name), self->model_name,
                            self->error))
        result = SUCCESS;
    if (result == SUCCESS && self->asked->json)
        print_as_json(self, made, path);
    else if (result == SUCCESS)
        print_in_words(made, path);
    creature_file_free(made);
    return result;
}

static outcome run(const request *asked, fauna_error *error) {
    founding self = {asked, .origin = json_object(), .error = error};
    outcome result = found(&self);
    json_decref(self.origin);
    return result;
}

const command INIT_COMMAND = {
    .name = "init",
    .operand = "NAME",
    .needs_operand = true,
    .summary = "Add a creature to the project, and find its feet and limbs",
    .options = {OPTIONS, AXES_OPTIONS, ORIGIN_OPTIONS, ANIMAL_OPTIONS, MODEL_ORDER_OPTIONS},
    .examples = "  fauna init trex --model trex.glb\n"
                "  fauna init trex --model trex.gltf --scale 0.01 --up +Z --force\n"
                "  fauna init wolf --species wolf --seed 3\n",
    .run = run,
};
