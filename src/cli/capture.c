#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/capture_inputs.h"
#include "cli/capture_job.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/folder.h"
#include "show/subject.h"

#include <stdio.h>
#include <string.h>

static const option OPTIONS[] = {
    {"--clip", "NAME", "which of a model's or a species' clips; with no TAKE, all of them", NULL},
    {"--start", "FRAME", "the first of the input's frames to keep, counted from 0", NULL},
    {"--end", "FRAME", "the first to leave out", NULL},
    {"--tempo", "X", "times as fast, from 0.1 to 10; a larger creature looks right slower", NULL},
    {"--fps", "N", "frames a second; the input's. For keypoints, the rate that they have; 24", NULL},
    {"--mapping", "FILE", "which joint follows which joint or part; written if it is not there", NULL},
    {"--no-showcase", NULL, "leave out the showcase film", NULL},
    {"--force", NULL, "fit a film and make the showcase again, even if nothing has changed", NULL},
    {0},
};

static const option MOCAP_OPTIONS[] = {
    {"--up", "AXIS", "a BVH file's, such as +Z; guessed", NULL},
    {"--rest-frame", "FRAME", "in which a BVH file's performer stands at ease; its mean pose", NULL},
    {0},
};

static const option FIT_OPTIONS[] = {
    {"--no-repair", NULL, "leave views out of step, and left and right exchanged, as the input has them",
     NULL},
    {0},
};

static const option KEYPOINT_OPTIONS[] = {
    {"--views", "A[,B]", "from which side each view is: front, behind, left, right, above or below; guessed",
     NULL},
    {"--individual", "NAME", "which animal's or track's keypoints; the one that is seen most", NULL},
    {0},
};

static const option ORIGIN_OPTIONS[COUNT_OF(TOLD_KEYS) + 1] = {
    {"--prompt", "TEXT", "the move's prompt, for the record of origins", NULL},
    {"--video-model", "NAME", "the model that it was given to", NULL},
    {"--video-seed", "SEED", "and its seed", NULL},
    {0},
};

typedef struct outing {
    capture_job job;
    const char *take_name; /* or NULL, to name each for its file and clip */
    size_t word_count, failures;
    input_list inputs;
    bool many_files;
} outing;

static bool given_frame(const request *asked, const char *name, long *frame, fauna_error *error) {
    size_t number = 0;
    bool done = given_count(asked, name, 0, MOST_TAKE_FRAMES, &number, error);
    *frame = given(asked, name) ? (long)number : UNSET;
    return done;
}

static bool given_views(const request *asked, int32_t sides[VIEWS], fauna_error *error) {
    const char *at = given(asked, "--views");
    for (size_t i = 0; at; i++) {
        char word[32] = "";
        at += strspn(at, " ");
        text_append(word, sizeof word, "%.*s", (int)strcspn(at, ", "), at);
        if (i == VIEWS)
            return REFUSE(error, "--views takes one side or two");
        if ((sides[i] = name_lookup("side for --views", word, ASPECT_NAMES, ASPECTS, error)) < 0)
            return false;
        at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL;
    }
    return sides[1] == UNSET || outlook_of((aspect)sides[0]) != outlook_of((aspect)sides[1]) ||
           REFUSE(error, "--views needs two sides at right angles, such as front,right or left,below");
}

static bool read_options(capture_job *job, fauna_error *error) {
    const request *asked = job->asked;
    double fps = 0, tempo = 1;
    axis up = PLUS_Y;
    if (!given_texts(asked, ORIGIN_OPTIONS, TOLD_KEYS, job->told, error) ||
        !given_number(asked, "--tempo", 0.1, 10, &tempo, error) ||
        !given_number(asked, "--fps", 1, MOST_TAKE_FPS, &fps, error) ||
        (given(asked, "--up") && !axis_parse("--up", given(asked, "--up"), &up, error)))
        return false;
    job->options = CAPTURE_DEFAULTS;
    job->options.tempo = (float)tempo;
    job->options.fps = (float)fps;
    job->options.mapping = given(asked, "--mapping");
    job->options.up = given(asked, "--up") ? (int32_t)up : UNSET;
    job->options.individual = given(asked, "--individual");
    job->options.leaves_faults = given(asked, "--no-repair") != NULL;
    job->options.workers = asked->workers;
    job->options.progress = print_progress;
    return given_views(asked, job->options.sides, error) &&
           given_frame(asked, "--start", &job->options.start, error) &&
           given_frame(asked, "--end", &job->options.end, error) &&
           given_frame(asked, "--rest-frame", &job->options.rest_frame, error);
}

static bool read_words(outing *self, fauna_error *error) {
    const request *asked = self->job.asked;
    if (!(self->word_count = asked->further_count))
        return REFUSE(error,
                      "INPUT is missing: " INPUT_KINDS ", a folder of those, or " SPECIES_PREFIX "SPECIES");
    const char *first = asked->further[0], *last = asked->further[self->word_count - 1];
    bool more_folders = folder_exists(first) && folder_exists(last);
    if (self->word_count > 1 && input_kind_of(last) == UNKNOWN_INPUT && !more_folders)
        self->take_name = asked->further[--self->word_count];
    input_kind kind = input_kind_of(first);
    bool two_views =
        self->word_count == 2 && kind == KEYPOINT_INPUT && input_kind_of(asked->further[1]) == kind;
    self->many_files = (self->word_count > 1 && !two_views) || folder_exists(first);
    if (self->take_name && self->many_files)
        return REFUSE(
            error, "several inputs cannot all be the take '%s'; leave it out, and each is named for its file",
            self->take_name);
    return (!self->take_name || project_check_name("take", self->take_name, error)) &&
           (self->many_files || kind == SPECIES_INPUT ||
            none_given(asked, ANIMAL_OPTIONS, "to a file", error)) &&
           (self->many_files || kind == BVH_INPUT ||
            none_given(asked, MOCAP_OPTIONS, "to anything but a BVH file", error)) &&
           (self->many_files || input_is_seen(kind) ||
            none_given(asked, FIT_OPTIONS, "to anything but a film or keypoints", error)) &&
           (self->many_files || kind == KEYPOINT_INPUT ||
            none_given(asked, KEYPOINT_OPTIONS, "to anything but keypoints", error)) &&
           (self->many_files || kind != FILM_INPUT || !given(asked, "--mapping") ||
            REFUSE(error, "--mapping does not apply to a film"));
}

/* "Armature|Walk" becomes "Walk", or among several files "fox_Walk". */
static void name_take(const outing *self, const move_input *input, size_t clip,
                      char name[PROJECT_NAME_SIZE]) {
    const char *own = input_clip_name(input, clip), *bar = strrchr(own, '|');
    bool alone = !input_clip_name(input, 1);
    *name = '\0';
    if (alone || self->many_files)
        input_stem(input->animal ? &input->name[strlen(SPECIES_PREFIX)] : input->name, input->partner != NULL,
                   name);
    if (!alone)
        text_append(name, PROJECT_NAME_SIZE, "%s%s", *name ? "_" : "", bar && bar[1] ? bar + 1 : own);
    for (char *at = name; (at = strpbrk(at, "/\\:*?\"<>|"));)
        *at = '_';
}

/* One bad move among many does not stop the rest. */
static void note_failure(outing *self, const fauna_error *error) {
    fprintf(stderr, "fauna: %s\n", error->message);
    self->failures++;
}

static bool capture_clips(outing *self, const move_input *input, fauna_error *error) {
    const char *wanted = given(self->job.asked, "--clip");
    char name[PROJECT_NAME_SIZE];
    if (wanted || self->take_name) {
        int clip = input_find_clip(input, wanted, error);
        if (clip >= 0)
            name_take(self, input, (size_t)clip, name);
        return clip >= 0 && capture_job_file(&self->job, input, (size_t)clip,
                                             self->take_name ? self->take_name : name, error);
    }
    for (size_t clip = 0; input_clip_name(input, clip); clip++) {
        if (input->animal && names_a_twin(input_clip_name(input, clip)))
            continue;
        name_take(self, input, clip, name);
        if (capture_job_file(&self->job, input, clip, name, error))
            continue;
        if (!input_clip_name(input, 1) || !json_array_size(self->job.results))
            return false;
        note_failure(self, error);
    }
    return true;
}

static bool capture_input(outing *self, listed_input listed, fauna_error *error) {
    const char *name = listed.name;
    move_input input = {0};
    fauna_species species;
    fauna_animal_options animal = fauna_animal_defaults();
    bool done = (input_kind_of(name) != SPECIES_INPUT ||
                 given_animal(self->job.asked, &name[strlen(SPECIES_PREFIX)], &species, &animal, error)) &&
                input_open(&input, name, listed.partner, self->job.creature, animal, error) &&
                capture_clips(self, &input, error);
    input_close(&input);
    if (!done && self->many_files)
        note_failure(self, error);
    return done || self->many_files;
}

static outcome capture_all(outing *self, fauna_error *error) {
    const request *asked = self->job.asked;
    if (!read_words(self, error) || !read_options(&self->job, error))
        return BAD_USAGE;
    if (!capture_job_open(&self->job, asked->operand, error))
        return FAILURE;
    if (!input_list_fill(&self->inputs, asked->further, self->word_count, error))
        return FAILURE;
    bool done = true;
    for (size_t i = 0; done && i < self->inputs.count; i++)
        done = capture_input(self, self->inputs.items[i], error);
    if (!capture_job_enter_origins(&self->job, done ? error : NULL) || !done)
        return FAILURE;
    if (asked->json)
        print_json(json_pack("{s:O}", "takes", self->job.results));
    if (self->failures)
        error_set(error, FAUNA_BAD_INPUT, "%zu captured, and %zu failed", json_array_size(self->job.results),
                  self->failures);
    return self->failures ? FAILURE : SUCCESS;
}

static outcome run(const request *asked, fauna_error *error) {
    outing self = {{asked, .told = json_object(), .results = json_array()}};
    outcome result = capture_all(&self, error);
    input_list_free(&self.inputs);
    capture_job_free(&self.job);
    return result;
}

const command CAPTURE_COMMAND = {
    .name = "capture",
    .operand = "NAME INPUT... [TAKE]",
    .needs_operand = true,
    .takes_further_words = true,
    .summary = "Make a take on a creature from a film, keypoints, mocap, a model's clip or a generated move",
    .options = {OPTIONS, FIT_OPTIONS, KEYPOINT_OPTIONS, MOCAP_OPTIONS, ORIGIN_OPTIONS, ANIMAL_OPTIONS},
    .examples = "  fauna capture trex roar.mp4 roar_s3\n"
                "  fauna capture rat mouse_side.csv mouse_below.csv run_s1 --fps 250\n"
                "  fauna capture wolf dog.bvh walk_s1 --start 200 --end 600\n"
                "  fauna capture fox fox.glb run_s1 --clip Run\n"
                "  fauna capture fox fauna:wolf trot_s1 --clip Trot\n"
                "  fauna capture wolf mocap/\n",
    .run = run,
};
