#include "pack/shape.h"

#include "base/memory.h"
#include "pack/keys.h"
#include "pack/pin.h"
#include "pack/planting.h"
#include "pack/travel.h"

#include <string.h>

typedef struct shaper {
    const walker *who;
    const fauna_clip *raw;
    const trace_frame *frames;
    const char *name;
    const shaping *asked;
    shaped *result;
    fauna_error *error;
} shaper;

static size_t given_or(int32_t number, size_t fallback) {
    return number == NOT_GIVEN ? fallback : (size_t)number;
}

static size_t lesser(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool find_window(const shaper *self, frame_span *window) {
    size_t count = self->raw->key_count;
    *window = (frame_span){given_or(self->asked->start, 0), given_or(self->asked->end, count)};
    if (window->end > count)
        return REFUSE(self->error, "\"end\" is %zu, but the take has only %zu frames", window->end, count);
    if (window->start + 2 > window->end)
        return REFUSE(self->error,
                      "\"start\" is %zu, which leaves fewer than two frames before the end at %zu",
                      window->start, window->end);
    return true;
}

/* What was given must fit, but a default gives way to a short take. */
static bool plan_search(const shaper *self, frame_span window, loop_search *search) {
    const shaping *asked = self->asked;
    size_t skip = given_or(asked->skip, 0), first = skip > window.start ? skip : window.start;
    size_t room = first < window.end ? window.end - first - 1 : 0;
    size_t usual = lesser(frames_at_rate(self->raw, 20), room / 2);
    size_t shortest = given_or(asked->cycle[0], usual > SHORTEST_LOOP ? usual : SHORTEST_LOOP);
    if (shortest > room && asked->cycle[0] != NOT_GIVEN)
        return REFUSE(self->error,
                      "\"cycle\" asks for %zu frames or more, but the take's longest loop from frame %zu to "
                      "%zu would have %zu",
                      shortest, first, window.end, room);
    if (shortest > room)
        return REFUSE(self->error, "a loop needs %d frames and a closing key, but %s leaves %zu",
                      SHORTEST_LOOP, skip > window.start ? "\"skip\"" : "the take",
                      room + (first < window.end));
    if (asked->skip == NOT_GIVEN && asked->start == NOT_GIVEN)
        first = lesser(frames_at_rate(self->raw, 12), (room - shortest) / 2);
    *search = (loop_search){{first, window.end},
                            shortest,
                            given_or(asked->cycle[1], frames_at_rate(self->raw, 96)),
                            asked->locomotion};
    return true;
}

static bool choose_loop(const shaper *self, frame_span window, loop_choice *choice) {
    const shaping *asked = self->asked;
    bool all = window.start == 0 && window.end == self->raw->key_count && asked->skip <= 0;
    if (all && loop_whole(self->frames, self->raw, choice) &&
        choice->frames >= given_or(asked->cycle[0], 0) &&
        choice->frames <= given_or(asked->cycle[1], SIZE_MAX))
        return true;
    loop_search search;
    if (!plan_search(self, window, &search))
        return false;
    *choice = loop_find(self->frames, clip_fps(self->raw), search);
    return true;
}

static bool cut_loop(const shaper *self, frame_span window) {
    loop_choice choice;
    if (!choose_loop(self, window, &choice))
        return false;
    shaped *result = self->result;
    size_t closing = choice.start + choice.frames;
    bool open = closing == self->raw->key_count, runs_on = closing + 1 < self->raw->key_count;
    fauna_clip *clip =
        keys_cut(self->raw, self->name, choice.start, choice.frames + 1 + runs_on, self->error);
    if (!clip)
        return false;
    course way = travel_remove(self->who, clip, &self->frames[choice.start], choice.frames - open);
    if (open)
        keys_repeat_first(clip);
    loop_close(clip, choice.frames, runs_on);
    clip->key_count = choice.frames + 1;
    clip->seconds = (float)choice.frames / clip_fps(self->raw);
    clip->loops = true;
    travel_along(self->who->rig, clip, course_straightened(way, clip->seconds), true);
    *result = (shaped){clip, {choice.start, closing}, choice.mismatch};
    result->limps = choice.mismatch > maxf(1, 0.125f * clip_fps(clip));
    result->travels = v3_length(way.velocity) > 0 || way.turn_rate != 0;
    return true;
}

static bool cut_one_shot(const shaper *self, frame_span window) {
    frame_span action = trace_action(self->frames, self->raw), cut = window;
    if (self->asked->start == NOT_GIVEN && action.start + 2 <= cut.end)
        cut.start = action.start;
    if (self->asked->end == NOT_GIVEN && cut.start + 2 <= action.end)
        cut.end = action.end;
    fauna_clip *clip = keys_cut(self->raw, self->name, cut.start, cut.end - cut.start, self->error);
    if (!clip)
        return false;
    *self->result = (shaped){clip, cut};
    self->result->travels =
        self->asked->locomotion && travel_follow(self->who, clip, &self->frames[cut.start]);
    if (!self->result->travels)
        travel_keep(self->who, clip, &self->frames[cut.start]);
    float hit = self->raw->hit - (float)cut.start / clip_fps(self->raw);
    clip->hit = self->raw->hit > 0 && hit > 0 && hit <= clip->seconds ? hit : 0;
    return true;
}

static bool add_keys(const shaper *self) {
    fauna_clip *clip = self->result->clip;
    size_t parts = (size_t)ceilf(maxf(self->asked->least_rate / clip_fps(clip) - 0.01f, 1));
    if (parts == 1)
        return true;
    if (parts * step_count(clip) >= MOST_TAKE_FRAMES)
        return FAIL(self->error, FAUNA_TOO_LARGE, "at %g keys a second it would pass the limit of %d keys",
                    (double)self->asked->least_rate, MOST_TAKE_FRAMES);
    self->result->clip = keys_split(clip, parts, self->error);
    fauna_clip_free(clip);
    return self->result->clip != NULL;
}

/* A loop that was filmed in place travels by its feet, or if none lands by the speed that its take states. */
static bool find_travel(const shaper *self, contacts *feet) {
    shaped *result = self->result;
    fauna_clip *clip = result->clip;
    if (result->travels || (!clip->loops && !self->asked->locomotion))
        return true;
    if (!travel_from_feet(feet, &result->travels, self->error))
        return false;
    if (result->travels && clip->loops) {
        /* A game moves a clip at one speed, so any surge is handed from the root to the body. */
        travel_along(self->who->rig, clip, travel_course(clip), false);
        keys_repeat_first(clip);
        contacts_follow(feet);
    } else if (!result->travels && self->raw->speed != 0) {
        travel_along(self->who->rig, clip, (course){V3(0, 0, self->raw->speed), self->raw->turn_rate}, true);
        result->travels = true;
    }
    return true;
}

static void reverse_keys(fauna_clip *clip, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        for (size_t b = 1; b < clip->bone_count; b++) {
            fauna_transform kept = key_row(clip, first)[b];
            key_row(clip, first)[b] = key_row(clip, end - 1)[b];
            key_row(clip, end - 1)[b] = kept;
        }
    }
}

/* A loop's root is steady, so any key may be its first. */
static void hide_seam(const shaper *self) {
    shaped *result = self->result;
    fauna_clip *clip = result->clip;
    result->seam = loop_seam(self->who, clip, &result->turned_by);
    if (!result->turned_by)
        return;
    size_t unused, frames = step_count(clip), wrapping = 0;
    reverse_keys(clip, 0, result->turned_by);
    reverse_keys(clip, result->turned_by, frames);
    reverse_keys(clip, 0, frames);
    keys_repeat_first(clip);
    result->seam = loop_seam(self->who, clip, &unused);

    float later = (float)result->turned_by / clip_fps(clip);
    while (wrapping < clip->footstep_count && clip->footsteps[wrapping].seconds < later)
        clip->footsteps[wrapping++].seconds += clip->seconds;
    for (size_t i = 0; i < clip->footstep_count; i++)
        clip->footsteps[i].seconds -= later;
    for (; wrapping > 0; wrapping--) {
        fauna_footstep first = clip->footsteps[0];
        memmove(clip->footsteps, &clip->footsteps[1], (clip->footstep_count - 1) * sizeof first);
        clip->footsteps[clip->footstep_count - 1] = first;
    }
}

static bool plant_feet(const shaper *self, contacts *feet) {
    shaped *result = self->result;
    fauna_clip *clip = result->clip;
    if (result->travels) {
        course way = travel_course(clip);
        clip->speed = copysignf(v3_length(way.velocity), way.velocity.z + fabsf(way.velocity.x));
        clip->turn_rate = course_straightened(way, clip->seconds).turn_rate;
        plant_for_gait(feet);
    } else {
        plant_at_rest(feet);
    }
    result->before = slide_measure(&self->who->feet, clip);
    if (!pin_feet(feet, result->travels, &result->moved, self->error))
        return false;
    result->after = slide_measure(&self->who->feet, clip);
    if (!result->travels)
        return true;
    result->gait = footfalls_measure(feet);
    clip->gait = result->gait.name ? result->gait.name : self->raw->gait;
    return footfalls_note(feet, self->error);
}

bool shape_take(const walker *who, const fauna_clip *raw, const char *name, const shaping *asked,
                shaped *result, fauna_error *error) {
    trace_frame *frames = trace_create(who, raw, error);
    shaper self = {who, raw, frames, name, asked, result, error};
    frame_span window;
    contacts feet = {0};
    *result = (shaped){0};
    bool done = frames && find_window(&self, &window) &&
                (asked->loop ? cut_loop : cut_one_shot)(&self, window) && add_keys(&self) &&
                contacts_start(&feet, who, result->clip, error) && find_travel(&self, &feet) &&
                plant_feet(&self, &feet);
    if (done && asked->loop)
        hide_seam(&self);
    if (done)
        keys_align(result->clip);
    contacts_free(&feet);
    free(frames);
    if (!done) {
        fauna_clip_free(result->clip);
        result->clip = NULL;
    }
    return done;
}

fauna_clip *shape_copy(const fauna_clip *clip, const char *name, bool on_the_spot, fauna_error *error) {
    fauna_clip *copy = clip_create(name, clip->bone_count, clip->key_count, clip->footstep_count, error);
    if (!copy)
        return NULL;
    fauna_clip own = *copy;
    *copy = *clip;
    copy->name = own.name;
    copy->keys = memcpy(own.keys, clip->keys, clip->key_count * clip->bone_count * sizeof *clip->keys);
    copy->footsteps = memcpy(own.footsteps, clip->footsteps, clip->footstep_count * sizeof *clip->footsteps);
    for (size_t key = 0; on_the_spot && key < copy->key_count; key++)
        *key_row(copy, key) = NO_TRANSFORM;
    return copy;
}
