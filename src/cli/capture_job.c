#include "cli/capture_job.h"

#include "asset/provenance.h"
#include "base/memory.h"
#include "base/text.h"
#include "capture/film/reference.h"
#include "capture/fitting.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "io/file.h"
#include "io/system.h"
#include "show/fit_showcase.h"
#include "show/showcase.h"

#include <stdio.h>
#include <string.h>

const char *const TOLD_KEYS[] = {"prompt", "video_model", "video_seed"};

typedef struct filing {
    char name[PROJECT_NAME_SIZE], folder[PATH_SIZE], path[PATH_SIZE], film[PATH_SIZE];
    capture made;
    bool changed;
} filing;

bool capture_job_open(capture_job *self, const char *creature, fauna_error *error) {
    char folder[PATH_SIZE];
    self->origins = json_object();
    return (self->creature = creature_file_open(creature, (warnings){print_warning}, error)) &&
           (self->takes = project_list(project_path(folder, TAKES_FOLDER, self->creature->name),
                                       "motion.json", error)) &&
           (self->record = provenance_of(self->creature->name, error));
}

void capture_job_free(capture_job *self) {
    looks_free(&self->dress);
    creature_file_free(self->creature);
    json_decref(self->told);
    json_decref(self->results);
    json_decref(self->takes);
    json_decref(self->record);
    json_decref(self->origins);
}

static bool choose_place(const capture_job *self, const char *name, filing *place, fauna_error *error) {
    const char *creature = self->creature->name;
    size_t i;
    json_t *earlier;
    if (!project_check_name("take", name, error))
        return false;
    json_array_foreach(self->results, i, earlier)
        if (same_name(json_string_value(json_object_get(earlier, "take")), name))
            return REFUSE(error, "two moves would both become the take '%s'; capture one under another name",
                          name);
    if (!project_find_in(self->takes, "take", name, project_path(place->folder, TAKES_FOLDER, creature),
                         "motion.json", place->name, NULL))
        text_append(place->name, sizeof place->name, "%s", name);
    project_path(place->folder, TAKE_FOLDER, creature, place->name);
    project_path(place->path, TAKE_PATH, creature, place->name);
    project_path(place->film, TAKE_FOLDER "/showcase.mp4", creature, place->name);
    return true;
}

static bool holds(const char *path, const buffer *content) {
    buffer present = {0};
    bool same = file_read(path, content->size, &present) && present.size == content->size &&
                memcmp(present.bytes, content->bytes, content->size) == 0;
    buffer_free(&present);
    return same;
}

static bool write_take(const capture_job *self, filing *place, fauna_error *error) {
    const model *own = self->creature->model;
    buffer text = {.error = error};
    take_encode(&place->made.result, &own->rig, own->own_names, &text);
    place->changed = !text.failed && !holds(place->path, &text);
    bool done = !text.failed &&
                (!place->changed || (folder_make(place->folder, error) && file_write(place->path, &text)));
    buffer_free(&text);
    if (done && place->changed)
        remove(place->film); /* it shows the take that was */
    return done;
}

bool capture_job_enter_origins(capture_job *self, fauna_error *error) {
    if (!json_object_size(self->origins))
        return true;
    if (!provenance_enter(self->creature->name, NULL, self->origins, error))
        return false;
    json_object_clear(self->origins);
    self->entered_at = clock_seconds();
    return true;
}

static bool enter_origin(capture_job *self, const filing *place, fauna_error *error) {
    /* What it was told before still holds, if the input is the same. A species has no digest to go by. */
    json_t *source = place->made.result.source, *digest = json_object_get(source, "sha256"),
           *before = json_object_get(json_object_get(self->record, "takes"), place->name);
    bool same = digest ? json_equal(json_object_get(before, "sha256"), digest) : !place->changed;
    json_t *origin = json_deep_copy(source);
    for (size_t i = 0; same && i < COUNT_OF(TOLD_KEYS); i++)
        if (json_object_get(before, TOLD_KEYS[i]))
            json_object_set(origin, TOLD_KEYS[i], json_object_get(before, TOLD_KEYS[i]));
    json_object_update(origin, self->told);
    json_object_set_new(self->origins, place->name, origin);
    return clock_seconds() - self->entered_at < 1 || capture_job_enter_origins(self, error);
}

static bool write_readings(const capture_job *self, const move_input *input, const filing *place,
                           fauna_error *error) {
    char path[PATH_SIZE];
    project_path(path, "%s/readings.csv", place->folder);
    if (input->kind != FILM_INPUT) {
        remove(path); /* of a film that the take once came from */
        return true;
    }
    const frame_layout *layout = &self->creature->layout;
    buffer text = {.error = error};
    readings_encode(&place->made.fitted.seen,
                    (lens[]){layout_lens(layout, FRONT_VIEW), layout_lens(layout, SIDE_VIEW)},
                    self->creature->model->own_names, &text);
    return file_write(path, &text);
}

static bool dress(capture_job *self, fauna_error *error) {
    if (!self->options.dress &&
        model_looks(self->creature->model, &self->dress, (warnings){print_warning}, error))
        self->options.dress = &self->dress;
    if (!self->options.dress)
        looks_free(&self->dress);
    return self->options.dress != NULL;
}

static bool wants_showcase(const capture_job *self, const filing *place) {
    return !given(self->asked, "--no-showcase") &&
           (!file_exists(place->film) || given(self->asked, "--force"));
}

static bool save_showcase(const capture_job *self, const move_input *input, const filing *place,
                          fauna_error *error) {
    const capture *made = &place->made;
    const model *own = self->creature->model;
    if (input_is_seen(input->kind)) {
        fitted_take shown = {place->name,
                             input->name,
                             input->kind == FILM_INPUT,
                             self->options.start == UNSET ? 0 : (size_t)self->options.start,
                             self->creature,
                             &self->dress,
                             &made->fitted,
                             made->result.clip,
                             made->fitted.seen.fps * self->options.tempo};
        return fit_showcase_save(&shown, place->film, print_progress, error);
    }
    showcase_player source = {path_name(input->name), &made->from->rig, made->from->clip, made->from->mesh};
    showcase_player creature = {place->name, &own->rig, made->result.clip, own->mesh, &self->dress};
    return showcase_save(source, creature, place->film, print_progress, error);
}

static bool film(capture_job *self, const move_input *input, filing *place, fauna_error *error) {
    if (!wants_showcase(self, place))
        return true;
    place->changed = true;
    if (dress(self, error) && save_showcase(self, input, place, error))
        return true;
    error_locate(error, "%s is written, but not its showcase, which --no-showcase leaves out", place->path);
    return false;
}

static void report(const capture_job *self, const filing *place) {
    const capture *made = &place->made;
    const fauna_clip *clip = made->result.clip;
    json_array_append_new(self->results,
                          json_pack("{s:s,s:s,s:I,s:f,s:b,s:b,s:s*,s:o*,s:O*}", "take", place->name, "file",
                                    place->path, "frames", (json_int_t)clip->key_count, "fps",
                                    (double)clip_fps(clip), "loop", clip->loops, "changed", place->changed,
                                    "showcase", file_exists(place->film) ? place->film : NULL, "mapping",
                                    *made->mapping ? json_path(made->mapping) : NULL, "figures",
                                    made->result.figures));
    if (self->asked->json)
        return;
    printf("%s: %s%zu frames at %.4g a second%s\n", place->path, place->changed ? "" : "up to date; ",
           clip->key_count, (double)clip_fps(clip),
           json_is_true(json_object_get(made->result.source, "retargeted")) ? ", retargeted" : "");
    if (made->mapping_is_new)
        printf("%s: which joint follows which%s; edit it and capture again if one is wrong\n", made->mapping,
               made->fitted.seen.count ? " part" : "");
}

/* Fitting a film takes long, so its take is read back if that was made by the same recipe. */
static bool is_fitted(const capture_job *self, const move_input *input, filing *place) {
    const model *own = self->creature->model;
    take *earlier = &place->made.result;
    char recipe[DIGEST_TEXT_SIZE];
    if (input->kind != FILM_INPUT || given(self->asked, "--force") || wants_showcase(self, place) ||
        !take_read(earlier, place->path, &own->rig, own->own_names, (warnings){0}, NULL))
        return false;
    const char *its_recipe = json_string_value(json_object_get(earlier->source, "recipe"));
    if (its_recipe && film_recipe(input, self->creature, &self->options, recipe, NULL) &&
        strcmp(its_recipe, recipe) == 0)
        return true;
    take_free(earlier);
    return false;
}

static bool make_take(capture_job *self, const move_input *input, size_t clip, filing *place,
                      fauna_error *error) {
    return (input->kind != FILM_INPUT || dress(self, error)) &&
           capture_make(&place->made, input, clip, self->creature, &self->options, (warnings){print_warning},
                        error) &&
           write_take(self, place, error) && write_readings(self, input, place, error);
}

bool capture_job_file(capture_job *self, const move_input *input, size_t clip, const char *take_name,
                      fauna_error *error) {
    filing place = {0};
    bool done = choose_place(self, take_name, &place, error) &&
                (is_fitted(self, input, &place) || make_take(self, input, clip, &place, error)) &&
                enter_origin(self, &place, error) && film(self, input, &place, error);
    if (done)
        report(self, &place);
    capture_free(&place.made);
    return done;
}
