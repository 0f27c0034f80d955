#include "capture/bvh.h"

#include "asset/take.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "io/text_file.h"

#include <stdio.h>
#include <string.h>

#define LARGEST_NUMBER 1e9

enum { MOST_CHANNELS = 9, WORD_SIZE = 96, POSITION = 0, ROTATION = 1 };

/* A channel's index is 3 * its kind + its axis. Some exporters write scales, which are passed over. */
static const char *const CHANNELS[MOST_CHANNELS] = {"Xposition", "Yposition", "Zposition",
                                                    "Xrotation", "Yrotation", "Zrotation",
                                                    "Xscale",    "Yscale",    "Zscale"};
static const char BLANKS[] = " \t\f\v", LINE_ENDS[] = "\r\n", WORD_ENDS[] = " \t\f\v\r\n{}:";

typedef struct joint_channels {
    size_t count;
    uint8_t order[MOST_CHANNELS];
} joint_channels;

typedef struct parser {
    const char *at, *end;
    size_t line;
    char word[WORD_SIZE]; /* the last that was read; empty at the file's end */
    fauna_error *error;
    fauna_rig rig;
    joint_channels joints[FAUNA_MAX_BONES];
    bool has_tail[FAUNA_MAX_BONES];
    size_t channel_count;
} parser;

static bool at_line_end(parser *self) {
    self->at += strspn(self->at, BLANKS);
    return !*self->at || strchr(LINE_ENDS, *self->at);
}

static void skip_space(parser *self) {
    while (at_line_end(self) && *self->at) {
        self->at += self->at[0] == '\r' && self->at[1] == '\n' ? 2 : 1;
        self->line += *self->at != '\0';
    }
}

static void next_word(parser *self) {
    skip_space(self);
    size_t length = strcspn(self->at, WORD_ENDS);
    length += !length && *self->at;
    size_t kept = length < WORD_SIZE ? length : WORD_SIZE - 1;
    memcpy(self->word, self->at, kept);
    self->word[kept] = '\0';
    self->at += length;
}

static bool unexpected(parser *self, const char *wanted) {
    if (!*self->word)
        return REFUSE(self->error, "the file ends where %s should be; it may be cut off", wanted);
    return REFUSE(self->error, "found '%.40s' where %s should be", self->word, wanted);
}

static bool expect(parser *self, const char *keyword) {
    next_word(self);
    return same_name(self->word, keyword) || unexpected(self, keyword);
}

static bool expect_label(parser *self, const char *keyword) {
    if (!expect(self, keyword))
        return false;
    if (!at_line_end(self) && *self->at == ':')
        self->at++;
    return true;
}

static bool word_as_number(const parser *self, float *number) {
    double value;
    bool sound = text_number(self->word, &value) && fabs(value) < LARGEST_NUMBER;
    *number = sound ? (float)value : 0;
    return sound;
}

static bool read_number(parser *self, const char *wanted, float *number) {
    next_word(self);
    return word_as_number(self, number) || unexpected(self, wanted);
}

static bool read_offset(parser *self, v3 *offset) {
    return expect(self, "OFFSET") && read_number(self, "the x of an OFFSET", &offset->x) &&
           read_number(self, "the y of an OFFSET", &offset->y) &&
           read_number(self, "the z of an OFFSET", &offset->z);
}

static int channel_ahead(parser *self) {
    const char *at = self->at;
    size_t line = self->line;
    next_word(self);
    int index = name_index(self->word, CHANNELS, MOST_CHANNELS);
    if (index < 0) {
        self->at = at;
        self->line = line;
    }
    return index;
}

static bool read_channels(parser *self, fauna_bone bone) {
    joint_channels *own = &self->joints[bone.id];
    const char *name = self->rig.names[bone.id];
    float count;
    if (!read_number(self, "the count of CHANNELS", &count))
        return false;
    for (int index; (index = channel_ahead(self)) >= 0; self->channel_count++) {
        if (own->count == MOST_CHANNELS)
            return REFUSE(self->error, "joint '%s' has more than %d CHANNELS", name, MOST_CHANNELS);
        own->order[own->count++] = (uint8_t)index;
    }
    if ((float)own->count < count && !at_line_end(self))
        name_lookup("channel", self->word, CHANNELS, MOST_CHANNELS, self->error);
    else if ((float)own->count != count)
        error_set(self->error, FAUNA_BAD_INPUT, "joint '%s' has CHANNELS %g, but names %zu of them", name,
                  (double)count, own->count);
    return (float)own->count == count;
}

/* It runs to the line's end, so it may hold spaces. One that is taken gets a number. */
static bool read_name(parser *self, char name[BONE_NAME_SIZE]) {
    skip_space(self);
    size_t length = strcspn(self->at, "\r\n{");
    while (length && strchr(BLANKS, self->at[length - 1]))
        length--;
    if (!length)
        return REFUSE(self->error, "a joint has no name");
    if (length > BONE_NAME_SIZE - 5)
        return FAIL(self->error, FAUNA_TOO_LARGE,
                    "the joint name '%.30s...' is longer than the limit of %d bytes", self->at,
                    BONE_NAME_SIZE - 5);
    snprintf(name, BONE_NAME_SIZE, "%.*s", (int)length, self->at);
    for (int number = 2; fauna_rig_find(&self->rig, name).id >= 0; number++) {
        name[length] = '\0';
        text_append(name, BONE_NAME_SIZE, "_%d", number);
    }
    self->at += length;
    return true;
}

static void give_tail(parser *self, fauna_bone bone, v3 tail) {
    if (bone.id > 0 && !self->has_tail[bone.id])
        self->rig.bones[bone.id].tail = tail;
    self->has_tail[bone.id] = true;
}

static bool open_joint(parser *self, fauna_bone *within) {
    char name[BONE_NAME_SIZE];
    v3 offset;
    if (self->rig.count == FAUNA_MAX_BONES)
        return FAIL(self->error, FAUNA_TOO_LARGE, "it has more than the limit of %d joints",
                    FAUNA_MAX_BONES - 1);
    if (!read_name(self, name) || !expect(self, "{") || !read_offset(self, &offset))
        return false;
    v3 head = v3_add(rig_head(&self->rig, *within), offset);
    if (v3_length(offset) > 0)
        give_tail(self, *within, head);
    *within = rig_add(&self->rig, name, *within, head, head);
    return true;
}

static bool read_end_site(parser *self, fauna_bone within) {
    v3 offset;
    self->at += strcspn(self->at, "\r\n{");
    if (!expect(self, "{") || !read_offset(self, &offset))
        return false;
    give_tail(self, within, v3_add(rig_head(&self->rig, within), offset));
    return expect(self, "}");
}

static bool read_within(parser *self, fauna_bone *within) {
    if (same_name(self->word, "JOINT"))
        return open_joint(self, within);
    if (same_name(self->word, "End"))
        return read_end_site(self, *within);
    /* The frames' numbers follow the order of the CHANNELS lines, so these must keep to the joints' order. */
    if (same_name(self->word, "CHANNELS") && (size_t)within->id + 1 == self->rig.count &&
        !self->joints[within->id].count)
        return read_channels(self, *within);
    if (!same_name(self->word, "}"))
        return unexpected(self, "JOINT, End Site or }");
    *within = self->rig.bones[within->id].parent;
    return true;
}

static bool read_hierarchy(parser *self) {
    if (!expect(self, "HIERARCHY") || !expect(self, "ROOT"))
        return false;
    while (same_name(self->word, "ROOT")) {
        fauna_bone within = FAUNA_ROOT_BONE;
        if (!open_joint(self, &within))
            return false;
        for (next_word(self); within.id > 0; next_word(self))
            if (!read_within(self, &within))
                return false;
    }
    return (same_name(self->word, "MOTION") || unexpected(self, "MOTION")) &&
           (self->channel_count || REFUSE(self->error, "no joint has any CHANNELS"));
}

static bool read_key(parser *self, fauna_bone bone, size_t *taken, fauna_transform *key) {
    const v3 axes[3] = {LEFT, UP, FORWARD}, offset = rig_offset(&self->rig, bone);
    const joint_channels *own = &self->joints[bone.id];
    *key = NO_TRANSFORM;
    for (size_t c = 0; c < own->count; c++, ++*taken) {
        if (at_line_end(self))
            return REFUSE(self->error, "it has %zu numbers, but the joints have %zu channels%s", *taken,
                          self->channel_count, *self->at ? "" : "; the file may be cut off");
        float value;
        next_word(self);
        if (!word_as_number(self, &value))
            return REFUSE(self->error,
                          "the %s of joint '%s' is '%.40s', which is not a finite number under %g",
                          CHANNELS[own->order[c]], self->rig.names[bone.id], self->word, LARGEST_NUMBER);
        v3 along = axes[own->order[c] % 3];
        if (own->order[c] / 3 == POSITION)
            key->translation =
                v3_step(v3_across(key->translation, along), along, value - v3_dot(offset, along));
        else if (own->order[c] / 3 == ROTATION)
            key->rotation = quat_mul(key->rotation, quat_about(along, fmodf(value, 360) * DEGREES));
    }
    key->rotation = quat_unit(key->rotation);
    return true;
}

static bool read_frame(parser *self, fauna_pose *pose) {
    size_t taken = 0;
    for (size_t b = 0; b < self->rig.count; b++)
        if (!read_key(self, BONE(b), &taken, &pose->bones[b]))
            return false;
    for (; !at_line_end(self); taken++)
        next_word(self);
    return taken == self->channel_count ||
           REFUSE(self->error, "it has %zu numbers, but the joints have %zu channels", taken,
                  self->channel_count);
}

static bool read_frames(parser *self, fauna_clip *clip) {
    for (size_t f = 0; f < clip->key_count; f++) {
        fauna_pose pose;
        skip_space(self);
        if (!*self->at)
            return REFUSE(self->error, "the file ends after %zu of its %zu frames; it may be cut off", f,
                          clip->key_count);
        if (!read_frame(self, &pose)) {
            error_locate(self->error, "frame %zu", f);
            return false;
        }
        clip_set_key(clip, f, &pose);
    }
    skip_space(self);
    return true;
}

static bool read_timing(parser *self, float *frames, float *fps) {
    float step;
    if (!expect_label(self, "Frames") || !read_number(self, "the count of frames", frames))
        return false;
    if (*frames < 2 || *frames != floorf(*frames))
        return REFUSE(self->error, "Frames is %s, but must be a whole number from 2 up", self->word);
    if (*frames > MOST_TAKE_FRAMES)
        return FAIL(self->error, FAUNA_TOO_LARGE, "%s frames are more than the limit of %d", self->word,
                    MOST_TAKE_FRAMES);
    if (!expect(self, "Frame") || !expect_label(self, "Time") || !read_number(self, "a frame's time", &step))
        return false;
    if (!(step * MOST_TAKE_FPS > 0.999f && step <= 1))
        return REFUSE(self->error, "Frame Time is %s, but must be from %g to 1 second", self->word,
                      1.0 / MOST_TAKE_FPS);
    /* A time of 0.008333 means 120 a second, while 29.97 is a rate of its own. */
    *fps = fabsf(roundf(1 / step) * step - 1) < 5e-4f ? roundf(1 / step) : 1 / step;
    return true;
}

static fauna_clip *read_motion(parser *self, const char *name) {
    float frames, fps;
    fauna_clip *clip = read_timing(self, &frames, &fps)
                           ? clip_create(name, self->rig.count, (size_t)frames, 0, self->error)
                           : NULL;
    if (clip && read_frames(self, clip)) {
        clip->seconds = (frames - 1) / fps;
        return clip;
    }
    fauna_clip_free(clip);
    return NULL;
}

static void warn_of_more(const parser *self, const char *path, size_t frames, warnings listener) {
    if (self->at != self->end)
        warn_of(listener, "%.300s: line %zu: Frames is %zu, so what stands from here on is ignored", path,
                self->line, frames);
}

performer *bvh_read(const char *path, warnings listener, fauna_error *error) {
    buffer text = {.error = error};
    parser *self = text_file_read(path, BVH_SIZE_LIMIT, &text) ? NEW_ZEROED(parser, 1, error) : NULL;
    performer *result = NULL;
    if (self) {
        self->at = (const char *)text.bytes;
        self->end = self->at + text.size;
        self->line = 1;
        self->error = error;
        rig_start(&self->rig);
        snprintf(self->rig.names[0], BONE_NAME_SIZE, "(ground)"); /* which leaves "Root" to the file */
        fauna_clip *clip = read_hierarchy(self) ? read_motion(self, "Mocap") : NULL;
        if (clip)
            warn_of_more(self, input_name(path), clip->key_count, listener);
        else
            error_locate(error, "%s: line %zu", input_name(path), self->line);
        result = performer_create(&self->rig, clip, error);
    }
    free(self);
    buffer_free(&text);
    return result;
}
