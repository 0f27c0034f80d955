#include "asset/creature.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/anatomy_report.h"
#include "cli/arguments.h"
#include "cli/order.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"

enum { GLB, URDF };
static const char *const FORMATS[] = {[GLB] = "glb", [URDF] = "urdf"};

static const option OPTIONS[] = {
    {"--output", "FILE", "a .glb of skeleton, muscles and skin, a .urdf ragdoll, or - for standard output",
     "-o"},
    {"--format", "FORMAT", "glb or urdf, whatever the file's ending", NULL},
    {"--clips", "LIST", "for a GLB: names with commas between, all or none (the default)", NULL},
    {"--mass", "KG", "scale it to weigh this much, or to `reference`; by default its shape decides", NULL},
    {"--cell", "METRES", "of the cubes that mass is summed over; 3 of the animal's finest", NULL},
    {"--activation", "SHARE", "0 to 1: at which each muscle's pull in the pose is given; 1", NULL},
    {0},
};

typedef struct study {
    const request *asked;
    source from;
    fauna_anatomy_options options;
    const char *path; /* or NULL */
    int format;
    order clips;
    fauna_anatomy *anatomy;
    findings found;
} study;

static bool read_numbers(study *self, fauna_error *error) {
    const request *asked = self->asked;
    const char *scaled_to = given(asked, "--mass");
    double kilograms = 0, cell = 0, activation = 1;
    self->options = fauna_anatomy_defaults();
    self->options.workers = asked->workers;
    self->options.to_reference = scaled_to && same_name(scaled_to, "reference");
    bool valid =
        (self->options.to_reference || given_number(asked, "--mass", 1e-6, 1e6, &kilograms, error)) &&
        given_number(asked, "--cell", 1e-6, 1, &cell, error) &&
        given_number(asked, "--activation", 0, 1, &activation, error);
    self->options.mass = (float)kilograms;
    self->options.cell = (float)cell;
    self->found = (findings){self->from.animal, .scaled = scaled_to != NULL, .activation = (float)activation};
    return valid;
}

static bool read_output(study *self, fauna_error *error) {
    static const option OF_FILES[] = {{"--format"}, {"--clips"}, {0}};
    const request *asked = self->asked;
    if (!given(asked, "--output"))
        return none_given(asked, OF_FILES, "without -o", error);
    self->clips.baking = fauna_bake_defaults();
    self->clips.baking.no_mesh = true;
    return (self->path = given_output(asked, NULL, error)) &&
           (self->format = choose_format(self->path, given(asked, "--format"), FORMATS, COUNT_OF(FORMATS),
                                         error)) >= 0 &&
           (self->format == GLB || none_given(asked, &OF_FILES[1], "to a URDF", error)) &&
           order_read_clips(asked, &self->clips, error);
}

static bool pull_muscles(study *self, fauna_error *error) {
    findings *found = &self->found;
    const fauna_anatomy *anatomy = found->anatomy = self->anatomy;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(source_rig(&self->from), &self->from.pose, moves);
    bool done = (found->lengths = NEW(float, anatomy->muscle_count, error)) &&
                (found->pulls = NEW(fauna_muscle_state, anatomy->muscle_count, error));
    for (size_t i = 0; done && i < anatomy->muscle_count; i++) {
        found->lengths[i] = fauna_muscle_length(&anatomy->muscles[i], moves);
        if (!(done = fauna_muscle_pull(&anatomy->muscles[i], found->lengths[i], found->activation, 0,
                                       &found->pulls[i], error)))
            error_locate(error, "%s", anatomy->muscles[i].name);
    }
    return done;
}

static outcome save_layers(study *self, fauna_error *error) {
    fauna_creature *keyed = NULL; /* the clips alone */
    const fauna_bake_options *baking = &self->clips.baking;
    if (given(self->asked, "--clips") && (!baking->clips || baking->clip_count) &&
        !(keyed = fauna_bake(self->from.animal, baking, error)))
        return blame_usage(error);
    fauna_layers *layers = fauna_layers_create(self->anatomy, &self->asked->workers, error);
    bool done = layers && fauna_layers_save(layers, keyed ? keyed->clips : NULL,
                                            keyed ? keyed->clip_count : 0, self->path, error);
    fauna_layers_free(layers);
    fauna_creature_free(keyed);
    return done ? SUCCESS : FAILURE;
}

static void print_result(const study *self) {
    if (self->asked->json) {
        json_t *result = anatomy_json(&self->found);
        if (self->path)
            json_object_set_new(result, "file", json_path(self->path));
        print_json(result);
    } else if (self->path) {
        print_written(self->path, self->from.animal, "%.4g kg%s in %zu segments, with %zu muscles",
                      (double)self->anatomy->mass, self->found.scaled ? " as scaled," : "",
                      self->anatomy->segment_count, self->anatomy->muscle_count);
    } else {
        print_anatomy_tables(&self->found);
    }
}

static outcome examine(study *self, fauna_error *error) {
    outcome result = animal_open(self->asked, &self->from.animal, error);
    if (result != SUCCESS)
        return result;
    if (!read_numbers(self, error) || !read_output(self, error) ||
        !given_pose(self->asked, &self->from, error))
        return blame_usage(error);
    if (self->path && !file_check_writable(self->path, error))
        return FAILURE;
    if (!(self->anatomy = fauna_anatomy_create(self->from.animal, &self->options, error)))
        return blame_usage(error);
    if (!pull_muscles(self, error))
        return FAILURE;
    if (self->path && self->format == GLB)
        result = save_layers(self, error);
    else if (self->path && !fauna_anatomy_save_urdf(self->anatomy, self->path, error))
        result = FAILURE;
    if (result == SUCCESS)
        print_result(self);
    return result;
}

static outcome run(const request *asked, fauna_error *error) {
    study self = {asked};
    outcome result = examine(&self, error);
    free(self.found.lengths);
    free(self.found.pulls);
    fauna_anatomy_free(self.anatomy);
    source_close(&self.from);
    return result;
}

const command ANATOMY_COMMAND = {
    .name = "anatomy",
    .operand = "SPECIES",
    .needs_operand = true,
    .summary = "Estimate an animal's mass, inertia, muscles and standing loads, or write its insides",
    .options = {OPTIONS, ANIMAL_OPTIONS, POSE_OPTIONS},
    .examples = "  fauna anatomy wolf\n"
                "  fauna anatomy horse --mass reference --json\n"
                "  fauna anatomy cat --clips Walk -o cat-anatomy.glb\n"
                "  fauna anatomy dog -o dog.urdf\n",
    .run = run,
};
