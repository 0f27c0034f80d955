#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/order.h"
#include "cli/render_job.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"
#include "show/viewer/viewer.h"

#include <stdio.h>

static const option OPTIONS[] = {
    {"--clip", "NAME", "to start on", NULL},
    LAYERS_OPTION,
    {"--size", "WxH", "of the window; 1280x800", NULL},
    {"--detail", "LEVEL", "fine, or draft: plainer shadows and edges; a software driver drafts what moves",
     NULL},
    {0},
};

/* What Ctrl+S writes: just what `fauna make` would with the same options. */
typedef struct saver {
    const request *asked;
    order made;
} saver;

static bool any_level_exists(const order *made, const char *name) {
    char own[PATH_MAX];
    for (size_t lod = 0; lod <= made->baking.lod_count; lod++) {
        lod_path(name, lod, own);
        if (file_exists(own))
            return true;
    }
    return false;
}

static void choose_free_name(const order *made, char name[SAVED_NAME_SIZE]) {
    for (unsigned copy = 1; copy == 1 || any_level_exists(made, name); copy++) {
        *name = 0;
        text_append(name, SAVED_NAME_SIZE, "%s-%u", fauna_species_describe(made->species)->name,
                    made->animal.seed);
        if (copy > 1)
            text_append(name, SAVED_NAME_SIZE, "_%u", copy);
        text_append(name, SAVED_NAME_SIZE, ".glb");
    }
}

static void print_saved(const request *asked, const fauna_animal *animal, const char *name) {
    if (asked->json) {
        json_t *result = json_pack("{s:o}", "file", json_path(name));
        add_traits(result, animal);
        print_json(result);
    } else {
        print_written(name, animal, "saved");
    }
    fflush(stdout);
}

static bool save(void *user, wish who, char name[SAVED_NAME_SIZE], fauna_error *error) {
    saver *self = user;
    self->made.species = who.species;
    self->made.animal = who.options;
    choose_free_name(&self->made, name);
    fauna_animal *animal = order_grow(&self->made, who.options.seed, error);
    fauna_creature *written =
        animal ? order_fill(&self->made, animal, name, self->asked->workers, error) : NULL;
    bool done = written != NULL;
    if (done)
        print_saved(self->asked, animal, name);
    fauna_creature_free(written);
    fauna_animal_free(animal);
    return done;
}

/* Mistakes are found before the window opens. */
static bool check_animal(const order *made, const char *clip, fauna_error *error) {
    fauna_animal *animal = order_grow(made, made->animal.seed, error);
    fauna_clip *first = animal && clip ? fauna_animal_clip(animal, clip, error) : NULL;
    bool done = animal && (!clip || first);
    fauna_clip_free(first);
    fauna_animal_free(animal);
    return done;
}

static outcome view_file(const request *asked, viewing *plan, fauna_error *error) {
    static const option OF_ANATOMY[] = {LAYERS_OPTION, {0}};
    const option *const of_animals[] = {OF_ANATOMY, ANIMAL_OPTIONS, MODEL_ORDER_OPTIONS, LOD_ORDER_OPTIONS,
                                        CLIP_ORDER_OPTIONS};
    for (size_t i = 0; i < COUNT_OF(of_animals); i++)
        if (!none_given(asked, of_animals[i], "to a file", error))
            return BAD_USAGE;
    guest *file = guest_open(asked->operand, (warnings){print_warning}, error);
    if (!file)
        return FAILURE;
    plan->first.file = file;
    outcome result = BAD_USAGE;
    if (!plan->clip || (plan->clip = guest_find_clip(file, plan->clip, error)))
        result = viewer_run(plan, error) ? SUCCESS : FAILURE;
    guest_close(file);
    return result;
}

static outcome run(const request *asked, fauna_error *error) {
    saver own = {asked};
    viewing plan = {.clip = given(asked, "--clip"),
                    .width = 1280,
                    .height = 800,
                    .save = save,
                    .warn = print_warning,
                    .user = &own};
    int32_t drawing = BY_DRIVER;
    if (!given_size(asked, &plan.width, &plan.height, error) || !given_layers(asked, &plan.layers, error) ||
        !given_choice(asked, "--detail", DETAIL_NAMES, COUNT_OF(DETAIL_NAMES), &drawing, error))
        return BAD_USAGE;
    plan.drawing = (finesse)drawing;
    if (names_a_file(asked->operand))
        return view_file(asked, &plan, error);
    if (!order_read(asked, &own.made, error))
        return BAD_USAGE;
    if (!check_animal(&own.made, plan.clip, error))
        return blame_usage(error);
    plan.first = (wish){own.made.species, own.made.animal};
    plan.baking = own.made.baking;
    plan.baking.workers = asked->workers;
    return viewer_run(&plan, error) ? SUCCESS : FAILURE;
}

const command VIEW_COMMAND = {
    .name = "view",
    .operand = "SPECIES|FILE.glb",
    .needs_operand = true,
    .summary = "Open a window to browse, play, steer and save animals; H there lists the keys",
    .options = {OPTIONS, ANIMAL_OPTIONS, MODEL_ORDER_OPTIONS, LOD_ORDER_OPTIONS, CLIP_ORDER_OPTIONS},
    .examples = "  fauna view wolf\n"
                "  fauna view trex.glb --clip Roar\n"
                "  fauna view horse --seed 7 --clip Walk --triangles 12000 --lods 2 -C assets\n",
    .run = run,
};
