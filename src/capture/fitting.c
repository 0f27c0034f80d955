#include "capture/fitting.h"

#include "base/memory.h"
#include "base/text.h"
#include "capture/film/film_fit.h"
#include "capture/keypoints/keypoint_fit.h"
#include "io/file.h"

#include <string.h>

#define KEYPOINT_FPS 24 /* a keypoint file does not tell its rate */

typedef struct keypoint_job {
    keypoint_set found;
    landmark marks[MOST_PARTS];
} keypoint_job;

static bool map_parts(capture *self, keypoint_job *job, const creature_file *creature,
                      const capture_options *options, warnings listener, fauna_error *error) {
    const name_list *parts = &job->found.parts;
    buffer names = {.error = error};
    for (size_t i = 0; i < parts->count; i++)
        buffer_print(&names, "%s\n", parts->names[i]);
    if (!capture_name_mapping(self, creature, options, INPUT_KIND_NAMES[KEYPOINT_INPUT], &names))
        return false;
    if (!self->mapping_is_new)
        return landmarks_read(job->marks, parts, self->mapping, creature->model, listener, error);
    char lost[256] = "";
    for (size_t i = 0; i < parts->count; i++)
        if ((job->marks[i] = landmark_guess(creature, parts->names[i])).bone.id < 0)
            text_append(lost, sizeof lost, "%s%s", *lost ? ", " : "", parts->names[i]);
    if (*lost)
        warn_of(listener, "%s: no joint was found for these parts, which are left out until it names one: %s",
                self->mapping, lost);
    return capture_make_mapping_folder(creature, options, error) &&
           landmarks_save(job->marks, parts, self->mapping, creature->model, error);
}

static bool check_marks(const capture *self, const keypoint_job *job, fauna_error *error) {
    size_t count = 0;
    for (size_t i = 0; i < job->found.parts.count; i++)
        count += job->marks[i].bone.id >= 0;
    return count >= 2 ||
           REFUSE(error, "fewer than two of its parts have a joint; give them theirs in %s", self->mapping);
}

static bool fit_keypoints(capture *self, const move_input *input, const creature_file *creature,
                          const capture_options *options, const fit_options *asked, fauna_error *error) {
    keypoint_job *job = NEW_ZEROED(keypoint_job, 1, error);
    if (!job)
        return false;
    keypoint_take given = {&job->found, job->marks, options->fps > 0 ? options->fps : KEYPOINT_FPS};
    for (size_t view = 0; view < VIEWS; view++)
        given.sides[view] = options->sides[view] == UNSET ? ASPECTS : (aspect)options->sides[view];
    bool read = keypoint_set_read(&job->found, input->name, options->individual, asked->listener, error) &&
                (!input->partner || keypoint_set_read(&job->found, input->partner, options->individual,
                                                      asked->listener, error)) &&
                map_parts(self, job, creature, options, asked->listener, error);
    bool done =
        read && check_marks(self, job, error) && keypoint_fit(&self->fitted, &given, creature, asked, error);
    if (read && !done)
        error_locate(error, "%s", input->name);
    if (done && job->found.scattered)
        warn_of(asked->listener,
                "%s: its rows are labelled pictures, which are taken as frames in that order", input->name);
    if (done && job->found.view_count < VIEWS)
        warn_of(asked->listener, "%s: it has one view, so motion toward the camera is a guess", input->name);
    free(job->found.all);
    free(job);
    return done;
}

bool capture_fit(capture *self, const move_input *input, const creature_file *creature,
                 const capture_options *options, warnings listener, fauna_error *error) {
    fit_options asked = {options->start == UNSET ? 0 : (size_t)options->start,
                         options->end == UNSET ? 0 : (size_t)options->end,
                         !options->leaves_faults,
                         options->workers,
                         listener,
                         options->progress};
    if (!options->end)
        return REFUSE(error, "%s: an end of 0 leaves none of its frames", input->name);
    return input->kind == FILM_INPUT
               ? film_fit(&self->fitted, input->name, creature, options->dress, &asked, error)
               : fit_keypoints(self, input, creature, options, &asked, error);
}

bool film_recipe(const move_input *input, const creature_file *creature, const capture_options *options,
                 char digest[DIGEST_TEXT_SIZE], fauna_error *error) {
    if (!digest_file(creature->model_path, SIZE_MAX, digest, error))
        return false;
    json_t *settings = creature_file_json(creature, "");
    char *dump = json_dumps(settings, JSON_COMPACT);
    buffer text = {.error = error};
    buffer_print(&text, FAUNA_VERSION " %s %s %ld %ld %a %a %d", digest, input->digest, options->start,
                 options->end, (double)options->tempo, (double)options->fps, options->leaves_faults);
    buffer_add(&text, dump, dump ? strlen(dump) : 0);
    bool done =
        !text.failed && (dump || FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while describing a take"));
    if (done)
        digest_bytes(text.bytes, text.size, digest);
    buffer_free(&text);
    free(dump);
    json_decref(settings);
    return done;
}

bool capture_name_mapping(capture *self, const creature_file *creature, const capture_options *options,
                          const char *kind, buffer *names) {
    char digest[DIGEST_TEXT_SIZE];
    digest_bytes(names->bytes, names->size, digest);
    if (options->mapping)
        project_path(self->mapping, "%s", options->mapping);
    else
        project_path(self->mapping, MAPPINGS_FOLDER "/%s-%.8s.json", creature->name, kind, digest);
    self->mapping_is_new = !file_exists(self->mapping);
    bool done = !names->failed;
    buffer_free(names);
    return done;
}

bool capture_make_mapping_folder(const creature_file *creature, const capture_options *options,
                                 fauna_error *error) {
    char folder[PATH_SIZE];
    return options->mapping || folder_make(project_path(folder, MAPPINGS_FOLDER, creature->name), error);
}
