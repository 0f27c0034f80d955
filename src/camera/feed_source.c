#include "camera/feed_source.h"

#include "base/memory.h"
#include "base/text.h"
#include "camera/driver.h"
#include "camera/mock_room.h"
#include "io/file.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CAMERA, KINECT, DEPTH, MASK, COLOR, BOXES, MOCK, SCHEME_COUNT };
static const char *const SCHEMES[SCHEME_COUNT] = {"camera", "kinect", "depth", "mask",
                                                  "color",  "boxes",  "mock"};

static const double LEAST_FPS = 0.1, MOST_FPS = 500;

/* Reads "WxH@FPS", and moves *at past it and any colon. A camera needs no rate. */
static bool take_mode(const char **at, feed_source *self, fauna_error *error) {
    char *end;
    self->width = strtoul(*at, &end, 10);
    self->height = tolower((unsigned char)*end) == 'x' ? strtoul(end + 1, &end, 10) : 0;
    bool has_rate = *end == '@';
    self->fps = has_rate ? strtod(end + 1, &end) : 0;
    *at = end + (*end == ':');
    if (!self->width || !self->height || (!has_rate && self->nature != FEED_DEVICE) || (*end && *end != ':'))
        return REFUSE(error, "give its size and rate as WIDTHxHEIGHT@FPS, as in depth:640x480@30:FILE");
    if (self->width > FAUNA_MAX_FRAME_SIDE || self->height > FAUNA_MAX_FRAME_SIDE)
        return REFUSE(error, "its size is past the limit of %d pixels a side", FAUNA_MAX_FRAME_SIDE);
    return !has_rate || (self->fps >= LEAST_FPS && self->fps <= MOST_FPS) ||
           REFUSE(error, "its rate must be from %g to %g frames a second", LEAST_FPS, MOST_FPS);
}

static feed_nature nature_of(const char *path) {
    struct stat status;
    bool is_standard = path_is_standard(path);
    if ((is_standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0 || S_ISREG(status.st_mode) ||
        S_ISDIR(status.st_mode))
        return FEED_STORED;
    char real[PATH_MAX]; /* a shell's <(...) is a pipe with a path, but no real one */
    return !is_standard && S_ISFIFO(status.st_mode) && realpath(path, real) ? FEED_NAMED_PIPE : FEED_PIPE;
}

static bool parse_raw(const char *rest, fauna_frame_kind kind, feed_source *self, fauna_error *error) {
    if (!take_mode(&rest, self, error))
        return false;
    if (!*rest)
        return REFUSE(error, "it must end with :FILE, or with :- for standard input");
    self->kind = kind;
    self->path = rest;
    self->name = input_name(rest);
    self->nature = nature_of(rest);
    self->driver = kind.id != FAUNA_BOX_FRAME.id ? &RAW_DRIVER
                   : self->nature == FEED_STORED ? &BOX_FILE_DRIVER
                                                 : &BOX_PIPE_DRIVER;
    return true;
}

static bool parse_camera(const char *rest, feed_source *self, fauna_error *error) {
    size_t digits = strspn(rest, "0123456789");
    self->driver = &V4L2_DRIVER;
    self->nature = FEED_DEVICE;
    if (digits && tolower((unsigned char)rest[digits]) == 'x' && !take_mode(&rest, self, error))
        return false;
    self->path = rest;
    return true;
}

static bool parse_mock(const char *rest, feed_source *self, fauna_error *error) {
    int scene = *rest ? name_lookup("scene", rest, MOCK_SCENE_NAMES, MOCK_SCENE_COUNT, error) : 0;
    self->driver = &MOCK_DRIVER;
    self->scene = (size_t)scene;
    return scene >= 0;
}

static bool parse_scheme(int scheme, const char *rest, feed_source *self, fauna_error *error) {
    switch (scheme) {
    case CAMERA:
        return parse_camera(rest, self, error);
    case KINECT:
        self->driver = &KINECT_DRIVER;
        self->nature = FEED_DEVICE;
        return !*rest || REFUSE(error, "nothing follows kinect; the first one found is used");
    case MOCK:
        return parse_mock(rest, self, error);
    case DEPTH:
        return parse_raw(rest, FAUNA_DEPTH_FRAME, self, error);
    case MASK:
        return parse_raw(rest, FAUNA_MASK_FRAME, self, error);
    case COLOR:
        return parse_raw(rest, FAUNA_COLOR_FRAME, self, error);
    default:
        return parse_raw(rest, FAUNA_BOX_FRAME, self, error);
    }
}

static bool parse_file(const char *path, feed_source *self, fauna_error *error) {
    /* ffmpeg would film the text. */
    static const char *const NO_FILMS[] = {"txt", "csv", "tsv", "raw", "bin"};
    if (strstr(path, "/dev/video") == path || strstr(path, "/dev/v4l/") == path)
        return parse_camera(path, self, error);
    if (path_is_standard(path) || nature_of(path) != FEED_STORED ||
        name_index(path_ending(path), NO_FILMS, COUNT_OF(NO_FILMS)) >= 0)
        return REFUSE(
            error, "say what it holds, as in depth:640x480@30:%.200s, or with mask:, color: or boxes:", path);
    self->driver = &FILM_DRIVER;
    self->path = path;
    return true;
}

bool feed_source_parse(const char *text, feed_source *self, fauna_error *error) {
    *self = (feed_source){.name = text, .path = ""};
    size_t length = strcspn(text, ":");
    char word[64] = "";
    text_append(word, sizeof word, "%.*s", (int)length, text);
    bool is_file = name_index(word, SCHEMES, SCHEME_COUNT) < 0 &&
                   (file_exists(text) || path_is_standard(text) || strpbrk(word, "./"));
    int scheme = is_file ? 0 : name_lookup("source", word, SCHEMES, SCHEME_COUNT, error);
    if (scheme < 0)
        return false;
    bool done = is_file ? parse_file(text, self, error)
                        : parse_scheme(scheme, &text[length + (text[length] != 0)], self, error);
    if (!done)
        error_locate(error, "%s", text);
    return done;
}
