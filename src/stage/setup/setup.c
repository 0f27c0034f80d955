#include "stage/setup/setup.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"
#include "io/text_file.h"
#include "stage/setup/readers.h"

#include <string.h>

const char *const TAB_NAMES[TAB_COUNT] = {"buffer_a", "buffer_b", "buffer_c", "buffer_d", "image", "common"};
const char *const SOURCE_NAMES[SOURCE_COUNT] = {"null",  "A",        "B",     "C",        "D",   "body",
                                                "blobs", "keyboard", "image", "creature", "hunt"};
const char *const FILTER_NAMES[FILTER_COUNT] = {"linear", "nearest", "mipmap"};
const char *const WRAP_NAMES[WRAP_COUNT] = {"clamp", "repeat"};

static const size_t PICTURE_SIZE_LIMIT = (size_t)256 << 20;

bool channel_read_picture(setup_channel *self, const char *path, bool flips, fauna_error *error) {
    buffer file = {.error = error};
    bool is_read = file_read(path, PICTURE_SIZE_LIMIT, &file);
    bool done = is_read && picture_decode(&file, &self->picture, error);
    buffer_free(&file);
    if (is_read && !done)
        error_locate(error, "%s", path);
    size_t row = 4 * self->picture.width, height = self->picture.height;
    for (size_t y = 0; done && flips && y < height / 2; y++) {
        uint8_t *upper = &self->picture.pixels[y * row],
                *lower = &self->picture.pixels[(height - 1 - y) * row];
        for (size_t i = 0; i < row; i++) {
            uint8_t kept = upper[i];
            upper[i] = lower[i];
            lower[i] = kept;
        }
    }
    return done;
}

bool read_duration(json_t *object, float *seconds, fauna_error *error) {
    if (!json_member(object, "duration_s"))
        return true;
    return json_get_floats(object, "duration_s", seconds, 1, error) &&
           ((*seconds >= 0.1f && *seconds <= 366 * 86400.0f) ||
            REFUSE(error, "\"duration_s\" is %g; give 0.1 seconds up to a year", (double)*seconds));
}

static bool read_lone_shader(setup *self, fauna_error *error) {
    buffer text = {.error = error};
    bool done = text_file_read(self->path, TAB_SIZE_LIMIT, &text);
    self->texts[IMAGE_TAB] = (char *)text.bytes;
    self->channels[IMAGE_TAB][0].source = FROM_BODY;
    self->channels[IMAGE_TAB][1].source = FROM_BLOBS;
    return done;
}

/* Only now is it known which buffers there are. Without one of its own, A is the Body. */
static void settle_buffers(setup *self) {
    for (size_t pass = 0; pass < SETUP_PASSES; pass++)
        for (setup_channel *own = self->channels[pass]; own < &self->channels[pass][PASS_CHANNELS]; own++)
            if (!self->texts[pass])
                own->source = FROM_NOTHING;
            else if (source_is_buffer(own->source) && !self->texts[own->source - FROM_A])
                own->source = own->source == FROM_A ? FROM_BODY : FROM_NOTHING;
}

setup *setup_read(const char *path, uint32_t turn, warnings listener, fauna_error *error) {
    setup *self = NEW_ZEROED(setup, 1, error);
    if (!self)
        return NULL;
    text_append(self->path, sizeof self->path, "%s", path);
    self->is_folder = folder_exists(path);
    self->creature = casting_defaults(turn);
    if (!(self->is_folder                        ? setup_read_folder(self, turn, listener, error)
          : same_name(path_ending(path), "json") ? setup_read_shadertoy(self, listener, error)
                                                 : read_lone_shader(self, error))) {
        setup_free(self);
        return NULL;
    }
    settle_buffers(self);
    return self;
}

void setup_free(setup *self) {
    if (!self)
        return;
    for (size_t i = 0; i < TAB_COUNT; i++)
        free(self->texts[i]);
    for (size_t pass = 0; pass < SETUP_PASSES; pass++)
        for (size_t i = 0; i < PASS_CHANNELS; i++)
            free(self->channels[pass][i].picture.pixels);
    free(self);
}

bool setup_reads(const setup *self, channel_source source) {
    for (size_t pass = 0; pass < SETUP_PASSES; pass++)
        for (size_t i = 0; i < PASS_CHANNELS; i++)
            if (self->channels[pass][i].source == source)
                return true;
    return false;
}

const char *setup_tab_place(const setup *self, tab which, char place[TAB_PLACE_SIZE]) {
    *place = 0;
    if (self->is_folder)
        text_append(place, TAB_PLACE_SIZE, "%s/%s.glsl", self->path, TAB_NAMES[which]);
    else if (same_name(path_ending(self->path), "json"))
        text_append(place, TAB_PLACE_SIZE, "%s, %s", self->path, TAB_NAMES[which]);
    else
        text_append(place, TAB_PLACE_SIZE, "%s", self->path);
    return place;
}

uint64_t setup_fingerprint(const char *path) {
    static const char *const ENDINGS[] = {"glsl", "json", "glb", "gltf", "png", "jpg", "jpeg", NULL};
    char pictures[PATH_MAX];
    if (!folder_exists(path))
        return file_fingerprint(path);
    return folder_fingerprint(path, ENDINGS) +
           folder_fingerprint(path_join(pictures, path, PICTURES_FOLDER), ENDINGS);
}
