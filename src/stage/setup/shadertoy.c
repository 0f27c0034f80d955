/* Shadertoy's JSON, in the form of its API and in that of its export. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"
#include "stage/setup/readers.h"

#include <string.h>

enum { NOISE_SIDE = 256 };

typedef struct reading {
    setup *result;
    warnings listener;
    fauna_error *error;
} reading;

/* The first of the two keys that holds text, or "". */
static const char *text_of(json_t *object, const char *key, const char *other_key) {
    const char *text = json_string_value(json_member(object, key));
    text = text || !other_key ? text : json_string_value(json_member(object, other_key));
    return text ? text : "";
}

/* The site writes flags as text. */
static bool flag_of(json_t *object, const char *key) {
    return json_is_true(json_member(object, key)) || same_name(text_of(object, key, NULL), "true");
}

/* Which buffer an input or an output means, or -1. The API has numbers where the export has codes. */
static int buffer_meant(json_t *link) {
    static const char *const CODES[] = {"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8"};
    static const char *const PREVIEWS[] = {"buffer00.png", "buffer01.png", "buffer02.png", "buffer03.png"};
    for (int i = 0; i < SETUP_BUFFERS; i++)
        if (json_number_value(json_member(link, "id")) == 257 + i ||
            strcmp(text_of(link, "id", NULL), CODES[i]) == 0 ||
            strcmp(path_name(text_of(link, "src", "filepath")), PREVIEWS[i]) == 0)
            return i;
    return -1;
}

/* Most of the site's textures are used as noise, so that is the best stand-in. */
static bool make_noise(setup_channel *channel, fauna_error *error) {
    size_t size = (size_t)4 * NOISE_SIDE * NOISE_SIDE;
    channel->picture = (rgba_picture){NOISE_SIDE, NOISE_SIDE, NEW(uint8_t, size, error)};
    stream dice = {1};
    for (size_t i = 0; channel->picture.pixels && i < size; i++)
        channel->picture.pixels[i] = (uint8_t)stream_next(&dice);
    return channel->picture.pixels != NULL;
}

static bool read_texture(const reading *self, setup_channel *channel, json_t *input) {
    const char *name = path_name(text_of(input, "src", "filepath"));
    char folder[PATH_MAX], pictures[PATH_MAX], path[PATH_MAX];
    path_join(pictures, path_folder(self->result->path, folder), PICTURES_FOLDER);
    json_t *sampler = json_member(input, "sampler");
    channel->source = FROM_PICTURE;
    channel->is_srgb = flag_of(sampler, "srgb");
    if (*name && (folder_find(pictures, name, path) || folder_find(folder, name, path)))
        return channel_read_picture(channel, path, flag_of(sampler, "vflip"), self->error);
    warn_of(self->listener, "%s: the texture '%.100s' is neither beside it nor in %s, so noise stands in",
            self->result->path, name, pictures);
    return make_noise(channel, self->error);
}

static bool read_input(const reading *self, setup_channel channels[PASS_CHANNELS], json_t *input) {
    int32_t index = -1;
    if (!json_get_integer(input, "channel", &index, self->error) || index < 0 || index >= PASS_CHANNELS)
        return REFUSE(self->error, "an input needs a \"channel\" from 0 to %d", PASS_CHANNELS - 1);
    setup_channel *channel = &channels[index];
    json_t *sampler = json_member(input, "sampler");
    int filter = name_index(text_of(sampler, "filter", NULL), FILTER_NAMES, FILTER_COUNT);
    free(channel->picture.pixels);
    *channel = (setup_channel){.filter = filter < 0 ? FILTER_LINEAR : (channel_filter)filter,
                               .wrap = same_name(text_of(sampler, "wrap", NULL), "repeat")};
    const char *kind = text_of(input, "ctype", "type");
    if (same_name(kind, "texture"))
        return read_texture(self, channel, input);
    if (same_name(kind, "buffer") && buffer_meant(input) >= 0)
        channel->source = (channel_source)(FROM_A + buffer_meant(input));
    else if (same_name(kind, "keyboard"))
        channel->source = FROM_KEYBOARD;
    else if (same_name(kind, "webcam"))
        channel->source = FROM_BODY;
    else
        warn_of(self->listener, "%s: iChannel%d is a '%.40s', which the stage lacks, so it reads as black",
                self->result->path, index, kind);
    channel->sampler = same_name(kind, "cubemap")  ? "samplerCube"
                       : same_name(kind, "volume") ? "sampler3D"
                                                   : NULL;
    return true;
}

/* -1 for a pass that the stage has no place for. */
static int tab_meant(json_t *pass) {
    const char *kind = text_of(pass, "type", NULL), *name = text_of(pass, "name", NULL);
    if (!same_name(kind, "buffer"))
        return same_name(kind, "image") ? IMAGE_TAB : same_name(kind, "common") ? COMMON_TAB : -1;
    int index = buffer_meant(json_array_get(json_member(pass, "outputs"), 0));
    if (index < 0 && *name)
        index = name[strlen(name) - 1] - 'A'; /* "Buffer A", or "Buf A" in old shaders */
    return index >= 0 && index < SETUP_BUFFERS ? index : -1;
}

static bool read_pass(const reading *self, json_t *pass) {
    const char *kind = text_of(pass, "type", NULL), *code = json_string_value(json_member(pass, "code"));
    int which = tab_meant(pass);
    if (same_name(kind, "sound")) {
        warn_of(self->listener, "%s: its Sound tab is not played", self->result->path);
        return true;
    }
    if (which < 0)
        return REFUSE(self->error, "the stage plays Image, Common and Buffers A to D, and this is a '%.40s'",
                      kind);
    if (!code || strlen(code) > TAB_SIZE_LIMIT)
        return REFUSE(self->error, "\"code\" must be text of at most %zu MiB", TAB_SIZE_LIMIT >> 20);
    if (self->result->texts[which])
        return REFUSE(self->error, "it is a second %s", TAB_NAMES[which]);
    if (!(self->result->texts[which] = NEW(char, strlen(code) + 1, self->error)))
        return false;
    memcpy(self->result->texts[which], code, strlen(code) + 1);
    json_t *inputs = json_member(pass, "inputs");
    for (size_t i = 0; which != COMMON_TAB && i < json_array_size(inputs); i++)
        if (!read_input(self, self->result->channels[which], json_array_get(inputs, i)))
            return false;
    return true;
}

/* The API wraps it in "Shader". An export of many has a list, whose first is played. */
static json_t *shader_within(json_t *root) {
    json_t *inner = json_is_array(root) ? root : json_member(root, "Shader");
    inner = inner ? inner : json_member(root, "shaders");
    return json_is_array(inner) ? json_array_get(inner, 0) : inner ? inner : root;
}

static bool read_shader(const reading *self, json_t *root) {
    json_t *passes = json_member(shader_within(root), "renderpass");
    if (*text_of(root, "Error", NULL))
        return REFUSE(self->error, "in place of a shader it holds Shadertoy's error: %.200s",
                      text_of(root, "Error", NULL));
    if (!json_is_array(passes))
        return REFUSE(self->error, "it has no \"renderpass\" list, so it is not Shadertoy's JSON. A Setup is "
                                   "played by naming its folder");
    for (size_t i = 0; i < json_array_size(passes); i++)
        if (!read_pass(self, json_array_get(passes, i))) {
            error_locate(self->error, "renderpass[%zu]", i);
            return false;
        }
    return self->result->texts[IMAGE_TAB] || REFUSE(self->error, "it has no pass of the type \"image\"");
}

bool setup_read_shadertoy(setup *self, warnings listener, fauna_error *error) {
    json_t *root = json_read(self->path, error);
    bool done = root && read_shader(&(reading){self, listener, error}, root);
    if (root && !done)
        error_locate(error, "%s", self->path);
    json_decref(root);
    return done;
}
