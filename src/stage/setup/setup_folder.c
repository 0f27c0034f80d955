#include "base/memory.h"
#include "base/text.h"
#include "io/folder.h"
#include "io/text_file.h"
#include "stage/setup/readers.h"

enum { NEWEST_VERSION = 1 };

typedef struct reading {
    setup *result;
    char path[PATH_MAX]; /* of setup.json */
    uint32_t turn;
    warnings listener;
    fauna_error *error;
} reading;

static bool read_tabs(setup *self, fauna_error *error) {
    for (size_t i = 0; i < TAB_COUNT; i++) {
        char name[32] = "", path[PATH_MAX];
        text_append(name, sizeof name, "%s.glsl", TAB_NAMES[i]);
        if (!folder_find(self->path, name, path))
            continue;
        buffer text = {.error = error};
        bool done = text_file_read(path, TAB_SIZE_LIMIT, &text);
        self->texts[i] = (char *)text.bytes;
        if (!done)
            return false;
    }
    return self->texts[IMAGE_TAB] ||
           REFUSE(error, "%s: it has no image.glsl, which is the one file that a Setup needs", self->path);
}

/* The one that `file` names, or else the one whose turn it is. */
static bool read_picture(const reading *self, setup_channel *channel, json_t *file) {
    static const char *const ENDINGS[] = {"png", "jpg", "jpeg", NULL};
    char folder[PATH_MAX], path[PATH_MAX];
    folder_find(self->result->path, PICTURES_FOLDER, folder);
    json_t *names = folder_list(folder, ENDINGS, self->error);
    if (!names)
        return false;
    size_t count = json_array_size(names);
    const char *name = json_string_value(file || !count ? file : json_array_get(names, self->turn % count));
    bool done = false;
    if (!name && !file)
        error_set(self->error, FAUNA_BAD_INPUT, "%s has no PNG or JPEG to read; put one there", folder);
    else if (!name || !path_stays_inside(name))
        error_set(self->error, FAUNA_BAD_INPUT, "\"file\" must name a picture within %s", folder);
    else {
        folder_find(folder, name, path);
        done = channel_read_picture(channel, path, true, self->error);
    }
    json_decref(names);
    return done;
}

static bool read_source(const reading *self, setup_channel *channel, json_t *name) {
    if (!name || json_is_null(name))
        return true;
    if (!json_is_string(name))
        return REFUSE(self->error, "a source is a name in quotes, such as \"B\" or \"blobs\"");
    int source = name_lookup("source", json_string_value(name), SOURCE_NAMES, SOURCE_COUNT, self->error);
    if (source < 0)
        return false;
    channel->source = (channel_source)source;
    if (source_is_buffer(channel->source) && source != FROM_A && !self->result->texts[source - FROM_A])
        warn_of(self->listener, "%s: there is no %s.glsl, so %s reads as zeros", self->path,
                TAB_NAMES[source - FROM_A], SOURCE_NAMES[source]);
    return true;
}

/* A source's name, or an object that also says how it is sampled. */
static bool read_channel(const reading *self, setup_channel *channel, json_t *value) {
    static const char *const KEYS[] = {"source", "filter", "wrap", "file"};
    json_t *object = json_is_object(value) ? value : NULL;
    *channel = (setup_channel){0};
    if ((object && !(json_check_keys(object, KEYS, COUNT_OF(KEYS), self->path, self->listener, self->error) &&
                     json_require(object, "source", self->error))) ||
        !read_source(self, channel, object ? json_member(object, "source") : value))
        return false;
    bool is_picture = channel->source == FROM_PICTURE;
    int32_t filter = is_picture ? FILTER_MIPMAP : FILTER_LINEAR, wrap = is_picture ? WRAP_REPEAT : WRAP_CLAMP;
    if (!json_get_choice(object, "filter", FILTER_NAMES, FILTER_COUNT, &filter, self->error) ||
        !json_get_choice(object, "wrap", WRAP_NAMES, WRAP_COUNT, &wrap, self->error))
        return false;
    channel->filter = (channel_filter)filter;
    channel->wrap = (channel_wrap)wrap;
    return !is_picture || read_picture(self, channel, json_member(object, "file"));
}

static bool read_pass(const reading *self, size_t pass, json_t *list) {
    const char *name = TAB_NAMES[pass];
    if (!json_is_array(list) || json_array_size(list) > PASS_CHANNELS)
        return REFUSE(self->error,
                      "channels.%s must be a list of up to %d sources, such as [\"A\", \"blobs\"]", name,
                      PASS_CHANNELS);
    if (!self->result->texts[pass])
        warn_of(self->listener, "%s: there is no %s.glsl, so its channels are ignored", self->path, name);
    for (size_t i = 0; i < PASS_CHANNELS; i++)
        if (!read_channel(self, &self->result->channels[pass][i], json_array_get(list, i))) {
            error_locate(self->error, "channels.%s[%zu]", name, i);
            return false;
        }
    return true;
}

static bool read_channels(const reading *self, json_t *passes) {
    if (!passes)
        return true;
    if (!json_is_object(passes))
        return REFUSE(self->error, "\"channels\" must be an object, such as {\"image\": [\"A\", \"blobs\"]}");
    bool done = json_check_keys(passes, TAB_NAMES, SETUP_PASSES, self->path, self->listener, self->error);
    for (size_t pass = 0; done && pass < SETUP_PASSES; pass++)
        if (json_member(passes, TAB_NAMES[pass]))
            done = read_pass(self, pass, json_member(passes, TAB_NAMES[pass]));
    return done;
}

static bool read_still(const reading *self, json_t *list) {
    bool done = !list || json_is_array(list);
    for (size_t i = 0; done && i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        int index = name ? name_lookup("still buffer", name, TAB_NAMES, SETUP_BUFFERS, self->error) : -1;
        if (name && index < 0)
            return false;
        if ((done = name != NULL))
            self->result->is_still[index] = true;
    }
    return done || REFUSE(self->error, "\"still\" must be a list of buffers, such as [\"buffer_b\"]");
}

static bool read_extent(json_t *sides, int32_t extent[2]) {
    for (size_t i = 0; i < 2; i++) {
        double side = json_number_value(json_array_get(sides, i));
        if (side < 1 || side > LARGEST_IMAGE_SIDE || side != floor(side))
            return false;
        extent[i] = (int32_t)side;
    }
    return json_array_size(sides) == 2;
}

static bool read_extents(const reading *self, json_t *buffers) {
    if (!buffers)
        return true;
    if (!json_is_object(buffers))
        return REFUSE(self->error, "\"extents\" must be an object, such as {\"buffer_b\": [64, 32]}");
    for (size_t i = 0; i < SETUP_BUFFERS; i++) {
        json_t *sides = json_member(buffers, TAB_NAMES[i]);
        if (sides && !read_extent(sides, self->result->extents[i]))
            return REFUSE(self->error,
                          "extents.%s must be a width and a height of 1 to %d texels, such as [64, 32]",
                          TAB_NAMES[i], LARGEST_IMAGE_SIDE);
    }
    return json_check_keys(buffers, TAB_NAMES, SETUP_BUFFERS, self->path, self->listener, self->error);
}

static bool read_creature(const reading *self, json_t *value) {
    setup *result = self->result;
    if (!value || casting_read(&result->creature, value, result->path, self->turn, self->path, self->listener,
                               self->error))
        return true;
    error_locate(self->error, "\"creature\"");
    return false;
}

static bool read_file(const reading *self) {
    static const char *const KEYS[] = {"version", "duration_s", "channels", "still", "extents", "creature"};
    json_t *root = json_read_object(self->path, self->error);
    if (!root)
        return false;
    bool done = json_check_version(root, NEWEST_VERSION, self->error) &&
                json_check_keys(root, KEYS, COUNT_OF(KEYS), self->path, self->listener, self->error) &&
                read_duration(root, &self->result->seconds, self->error) &&
                read_channels(self, json_member(root, "channels")) &&
                read_still(self, json_member(root, "still")) &&
                read_extents(self, json_member(root, "extents")) &&
                read_creature(self, json_member(root, "creature"));
    if (!done)
        error_locate(self->error, "%s", self->path);
    json_decref(root);
    return done;
}

bool setup_read_folder(setup *self, uint32_t turn, warnings listener, fauna_error *error) {
    for (size_t pass = 0; pass < SETUP_PASSES; pass++)
        for (size_t i = 0; i < PASS_CHANNELS; i++)
            self->channels[pass][i].source = (channel_source)(FROM_A + i);
    reading job = {self, "", turn, listener, error};
    return read_tabs(self, error) && (!folder_find(self->path, SETUP_FILE, job.path) || read_file(&job));
}
