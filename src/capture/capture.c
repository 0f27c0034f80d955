#include "capture/capture.h"

#include "base/memory.h"
#include "base/text.h"
#include "capture/fitting.h"
#include "capture/leg_pairing.h"
#include "capture/mocap_neck.h"
#include "capture/own_skeleton.h"
#include "capture/retarget.h"
#include "capture/stance.h"
#include "io/path.h"

#include <string.h>

typedef struct job {
    capture *out;
    const move_input *input;
    const creature_file *creature;
    understudy to;
    const capture_options *options;
    warnings listener;
    mapping *map;
} job;

static bool cut(const job *self, fauna_error *error) {
    const capture_options *asked = self->options;
    long frames = (long)self->out->from->clip->key_count;
    bool whole = input_is_seen(self->input->kind); /* only the frames that were asked for have been fitted */
    long start = whole || asked->start == UNSET ? 0 : asked->start,
         end = whole || asked->end == UNSET ? frames : asked->end;
    if (end > frames || start + 2 > end)
        return REFUSE(error, "it has %ld frames, so those from %ld up to %ld are not two or more of them",
                      frames, start, end);
    performer_hasten(self->out->from, asked->tempo);
    return performer_cut(self->out->from, (size_t)start, (size_t)end,
                         self->input->kind == KEYPOINT_INPUT ? 0 : asked->fps, error);
}

static quat turn_up(axis up) {
    return quat_between(axis_direction(up), UP);
}

/* If so, it is turned and scaled to fit. */
static bool has_own_skeleton(const job *self) {
    performer *from = self->out->from;
    for (int32_t up = 0; up < AXIS_COUNT; up++) {
        bool likely = up == PLUS_Y || (self->input->kind == BVH_INPUT && up == PLUS_Z);
        bool tried = self->options->up == UNSET ? likely : up == self->options->up;
        float scale = tried ? own_skeleton_scale(&from->rig, turn_up((axis)up), self->to.rig) : 0;
        if (scale > 0) {
            performer_reframe(from, turn_up((axis)up), scale);
            return true;
        }
    }
    return false;
}

/* Files with the same joints share a mapping. */
static bool name_mapping(const job *self, fauna_error *error) {
    const fauna_rig *rig = &self->out->from->rig;
    const fauna_traits *traits = fauna_animal_traits(self->input->animal);
    buffer names = {.error = error};
    for (size_t b = 0; b < rig->count; b++)
        buffer_print(&names, "%s\n", rig->names[b]);
    const char *kind =
        traits ? fauna_species_describe(traits->species)->name : INPUT_KIND_NAMES[self->input->kind];
    return capture_name_mapping(self->out, self->creature, self->options, kind, &names);
}

/* BVH has no units. Retargeting needs none either, but the floor under a picture of it does. */
static float likely_scale(const performer *who) {
    float longest = 0;
    for (size_t b = 1; b < who->rig.count; b++)
        longest =
            maxf(longest, v3_distance(performer_joint(who, 0, BONE(b)), performer_joint(who, 0, BONE(1))));
    return longest > 0 ? 1 / longest : 1;
}

static bool stand_mocap(const job *self, fauna_error *error) {
    performer *from = self->out->from;
    const capture_options *asked = self->options;
    if (asked->rest_frame >= (long)from->clip->key_count)
        return REFUSE(error, "it has %zu frames, so there is no frame %ld to rest in", from->clip->key_count,
                      asked->rest_frame);
    float *scratch = NEW(float, from->clip->key_count, error);
    if (!scratch)
        return false;
    axis up = asked->up != UNSET ? (axis)asked->up : mocap_has_z_up(from, scratch) ? PLUS_Z : PLUS_Y;
    performer_reframe(from, turn_up(up), likely_scale(from));
    foot_pairs pairs = self->map ? (foot_pairs){self->map->leg_count} : mocap_find_feet(from, scratch);
    free(scratch);
    for (size_t leg = 0; self->map && leg < pairs.count; leg++)
        pairs.feet[leg] = path_end(&self->map->legs[leg].from);
    if (!pairs.count || pairs.count % 2)
        return REFUSE(error,
                      "no pairs of feet were found in it; check --up, or name them in a file for --mapping");
    return stance_take(from, pairs, self->map != NULL,
                       asked->rest_frame == UNSET ? MEAN_STANCE : asked->rest_frame, error);
}

static bool tidy_mocap(const job *self, fauna_error *error) {
    performer *from = self->out->from;
    size_t held;
    stance_center(from);
    if (!mocap_mend_neck(from, &held, error))
        return false;
    if (held)
        warn_of(self->listener,
                "%.300s: in %zu of %zu frames the neck is wrung further than a neck can be, so there it is "
                "held at rest",
                self->input->name, held, from->clip->key_count);
    return true;
}

static bool guess_mapping(job *self, fauna_error *error) {
    performer *from = self->out->from;
    if (!from->measured) {
        if (!performer_find_body(from, error))
            return false;
        widen_feet(&from->rig, &from->body);
    }
    return (self->map = mapping_guess(from, self->to, error)) != NULL;
}

static bool save_mapping(const job *self, fauna_error *error) {
    char about[256] = "";
    text_append(about, sizeof about,
                "Worked out from %.100s. Edit it and capture again, or delete it to start afresh.",
                path_name(self->input->name));
    return capture_make_mapping_folder(self->creature, self->options, error) &&
           mapping_save(self->map, self->out->mapping, &self->out->from->rig, self->to.rig, about, error);
}

static bool retarget_take(job *self, fauna_error *error) {
    capture *out = self->out;
    if (!name_mapping(self, error))
        return false;
    if (!out->mapping_is_new &&
        !(self->map = mapping_read(out->mapping, &out->from->rig, self->to, self->listener, error)))
        return false;
    if ((self->input->kind == BVH_INPUT && !stand_mocap(self, error)) ||
        (!self->map && !guess_mapping(self, error)) || !cut(self, error))
        return false;
    if (out->from->measured && !tidy_mocap(self, error))
        return false;
    retarget_figures found;
    if (!(out->result.clip = retarget(out->from, self->to, self->map, &found, error)))
        return false;
    out->result.figures = json_pack("{s:f,s:f}", "foot_miss_m", round(1e4 * (double)found.miss) / 1e4,
                                    "crouch_m", round(1e4 * (double)found.crouch) / 1e4);
    return (out->result.figures || REFUSE(error, "its move cannot be fitted to the creature")) &&
           (!out->mapping_is_new || save_mapping(self, error));
}

static bool describe(const job *self, size_t clip, fauna_error *error) {
    const capture_options *asked = self->options;
    const char *const keys[] = {"start", "end", "rest_frame"};
    const long frames[] = {asked->start, asked->end, asked->rest_frame};
    json_t *source = self->out->result.source = input_describe(self->input, clip);
    int faults = json_object_set_new(source, "retargeted", json_boolean(self->map != NULL));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        faults |= frames[i] == UNSET ? 0 : json_object_set_new(source, keys[i], json_integer(frames[i]));
    char recipe[DIGEST_TEXT_SIZE];
    if (self->input->kind == FILM_INPUT) {
        if (!film_recipe(self->input, self->creature, asked, recipe, error))
            return false;
        faults |= json_object_set_new(source, "recipe", json_string(recipe));
    }
    return !faults || FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while describing a take");
}

static bool check_keys(const fauna_clip *clip, const fauna_rig *rig, fauna_error *error) {
    if (clip_fps(clip) > MOST_TAKE_FPS + 0.001f)
        return FAIL(error, FAUNA_TOO_LARGE, "its %g frames a second are past the limit of %d; give --fps",
                    (double)clip_fps(clip), MOST_TAKE_FPS);
    for (size_t i = 0; i < clip->key_count * rig->count; i++)
        if (!(v3_length(clip->keys[i].translation) < FARTHEST_KEY) || !isfinite(clip->keys[i].rotation.w))
            return REFUSE(error, "at frame %zu it would put joint '%s' nowhere, or over %g m away",
                          i / rig->count, rig->names[i % rig->count], (double)FARTHEST_KEY);
    return true;
}

static performer *fitted_performer(capture *self, const fauna_rig *rig, fauna_error *error) {
    fauna_clip *clip = self->fitted.clip;
    self->result.figures = self->fitted.figures;
    self->fitted.clip = NULL;
    self->fitted.figures = NULL;
    return performer_create(rig, clip, error);
}

bool capture_make(capture *self, const move_input *input, size_t clip, const creature_file *creature,
                  const capture_options *options, warnings listener, fauna_error *error) {
    const model *own = creature->model;
    body_parts body = creature->body;
    widen_feet(&own->rig, &body);
    job work = {self, input, creature, {&own->rig, own->mesh, &body}, options, listener};
    bool seen = input_is_seen(input->kind);
    *self = (capture){0};
    if (seen && !capture_fit(self, input, creature, options, listener, error))
        return false;
    self->from =
        seen ? fitted_performer(self, &own->rig, error) : input_performer(input, clip, listener, error);
    if (!self->from)
        return false;
    bool done =
        seen || (!options->mapping && has_own_skeleton(&work))
            ? cut(&work, error) && (self->result.clip = own_skeleton_clip(self->from, &own->rig, error))
            : retarget_take(&work, error);
    done = done && check_keys(self->result.clip, &own->rig, error) && describe(&work, clip, error);
    if (!done)
        error_locate(error, "%s", input->name);
    free(work.map);
    return done;
}

void capture_free(capture *self) {
    take_free(&self->result);
    fit_free(&self->fitted);
    performer_free(self->from);
    self->from = NULL;
}
