#include "io/footage.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"

#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static const char PURPOSE[] = "reading a film";

/* A playlist that poses as a film must not reach the network. */
#define FILES_ONLY "-v", "error", "-protocol_whitelist", "file"

bool names_a_film(const char *path) {
    static const char *const ENDINGS[] = {"mp4", "m4v", "mov", "mkv", "webm", "avi", "gif", "mpg", "ogv"};
    return name_index(path_ending(path), ENDINGS, COUNT_OF(ENDINGS)) >= 0;
}

typedef struct address {
    char text[PATH_MAX + 8];
} address;

/* The prefix keeps a name with a colon or a leading dash from meaning something else. */
static address address_of(const char *path) {
    address result = {""};
    text_append(result.text, sizeof result.text, "file:%s", path);
    return result;
}

/* ffmpeg opens its lines with the file's name, or with "[h264 @ 0x55d0c0] ". */
static const char *gist(const char *complaint) {
    const char *after = *complaint == '[' ? strstr(complaint, "] ") : strstr(complaint, ": ");
    return after ? after + 2 : *complaint ? complaint : "no reason given";
}

static double number_in(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? strtod(text, NULL) : json_number_value(json_object_get(object, key));
}

static bool read_rate(json_t *stream, const char *key, int rate[2]) {
    const char *text = json_string_value(json_object_get(stream, key)),
               *slash = text ? strchr(text, '/') : NULL;
    rate[0] = slash ? (int)strtol(text, NULL, 10) : 0;
    rate[1] = slash ? (int)strtol(slash + 1, NULL, 10) : 0;
    return rate[0] > 0 && rate[1] > 0;
}

static void read_content(json_t *format, json_t *stream, footage_facts *facts) {
    json_t *tags = json_object_get(format, "tags");
    const char *kind = json_string_value(json_object_get(tags, KIND_TAG)),
               *pixel_format = json_string_value(json_object_get(stream, "pix_fmt"));
    snprintf(facts->recorded_kind, sizeof facts->recorded_kind, "%s", kind ? kind : "");
    facts->recorded_version = number_in(tags, VERSION_TAG);
    facts->stream_count = (size_t)number_in(format, "nb_streams");
    facts->is_deep_grey = pixel_format && strstr(pixel_format, "gray16");
}

static bool read_facts(json_t *report, footage_facts *facts, fauna_error *error) {
    json_t *stream = json_array_get(json_object_get(report, "streams"), 0);
    double width = number_in(stream, "width"), height = number_in(stream, "height");
    if (!(width >= 1 && height >= 1) ||
        !(read_rate(stream, "avg_frame_rate", facts->rate) || read_rate(stream, "r_frame_rate", facts->rate)))
        return REFUSE(error, "it holds no moving pictures");
    if (width > LARGEST_IMAGE_SIDE || height > LARGEST_IMAGE_SIDE)
        return FAIL(error, FAUNA_TOO_LARGE, "its %.0f x %.0f pixels are past the limit of %d a side", width,
                    height, LARGEST_IMAGE_SIDE);
    json_t *side_data = json_array_get(json_object_get(stream, "side_data_list"), 0);
    bool on_its_side = fabs(fmod(number_in(side_data, "rotation"), 180)) == 90;
    facts->width = (size_t)(on_its_side ? height : width);
    facts->height = (size_t)(on_its_side ? width : height);
    double seconds = number_in(stream, "duration");
    if (!(seconds > 0))
        seconds = number_in(json_object_get(report, "format"), "duration");
    facts->frame_count = (size_t)fmin(fmax(round(seconds * facts->rate[0] / facts->rate[1]), 0), 1e9);
    read_content(json_object_get(report, "format"), stream, facts);
    return true;
}

bool footage_probe(const char *path, footage_facts *facts, fauna_error *error) {
    if (access(path, R_OK) != 0)
        return REFUSE(error, "cannot read it: %s", strerror(errno));
    address input = address_of(path);
    const char *entries =
        "stream=width,height,pix_fmt,avg_frame_rate,r_frame_rate,duration:stream_side_data=rotation:"
        "format=duration,nb_streams:format_tags=" KIND_TAG "," VERSION_TAG;
    const char *words[] = {"ffprobe", FILES_ONLY, "-select_streams", "V:0", "-show_entries", entries,
                           "-of",     "json",     input.text,        NULL};
    child prober;
    char text[4096], complaint[COMPLAINT_SIZE];
    if (!child_start(&prober, words, OUTPUT_TO_LINE, PURPOSE, error))
        return false;
    size_t size = child_receive(&prober, text, sizeof text);
    if (!child_finish(&prober, complaint))
        return REFUSE(error, "it is no film that ffmpeg can read, or it is cut off: %s", gist(complaint));
    json_t *report = json_loadb(text, size, 0, NULL);
    bool done = read_facts(report, facts, error);
    json_decref(report);
    return done;
}

bool footage_open_through(footage *self, const char *path, const footage_facts *facts, const char *graph,
                          const char *pixel_format, fauna_error *error) {
    address input = address_of(path);
    const char *words[] = {"ffmpeg",   FILES_ONLY,   "-i",          input.text, "-filter_complex",
                           graph,      "-vsync",     "passthrough", "-f",       "rawvideo",
                           "-pix_fmt", pixel_format, "-",           NULL};
    *self = (footage){.frames_claimed = facts->frame_count};
    return child_start(&self->decoder, words, OUTPUT_TO_LINE, PURPOSE, error);
}

bool footage_open(footage *self, const char *path, const footage_facts *facts, fauna_error *error) {
    char graph[128] = "";
    text_append(graph, sizeof graph, "[0:V:0]fps=%d/%d,scale=%zu:%zu:flags=area", facts->rate[0],
                facts->rate[1], facts->width, facts->height);
    return footage_open_through(self, path, facts, graph, "rgb24", error);
}

bool footage_read(footage *self, void *into, size_t size) {
    self->ended = self->ended || child_receive(&self->decoder, into, size) < size;
    self->frames_read += !self->ended;
    return !self->ended;
}

bool footage_close(footage *self, fauna_error *error) {
    char complaint[COMPLAINT_SIZE];
    bool succeeded = child_finish(&self->decoder, complaint);
    if (!self->ended || (succeeded && !*complaint))
        return true;
    if (self->frames_read < self->frames_claimed)
        return REFUSE(error, "it is cut off or damaged, and gave %zu of its %zu frames: %s",
                      self->frames_read, self->frames_claimed, gist(complaint));
    return REFUSE(error, "it is cut off or damaged: %s", gist(complaint));
}
