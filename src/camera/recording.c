#include "camera/recording.h"

#include "base/memory.h"
#include "base/text.h"
#include "camera/frame_pack.h"
#include "io/path.h"

#include <string.h>

#define NEWEST_VERSION 1
#define QUOTE(number) #number
#define TEXT_OF(number) QUOTE(number)

/* By the id of the frames' kind. */
static const char *const KIND_NAMES[] = {NULL, "depth", "mask", "color"};
static const char *const PIXEL_FORMATS[] = {NULL, "gray16le", "gray", "rgb24"};

/* A little-endian double, and a byte. */
enum { BLANK_AT = sizeof(double), CLOCK_SIZE };
static const double LONGEST_STEP = 1e7;

static bool make_room(recorded_frame *self, fauna_frame shape, bool has_clock, fauna_error *error) {
    size_t row_size = frame_row_size(&shape);
    *self = (recorded_frame){shape, has_clock ? (CLOCK_SIZE + row_size - 1) / row_size : 0};
    self->size = (shape.height + self->clock_rows) * row_size;
    self->shape.pixels = self->bytes = allocate_zeroed(self->size, 1, error);
    return self->bytes != NULL;
}

static uint8_t *clock_of(const recorded_frame *self) {
    return &self->bytes[frame_packed_size(&self->shape)];
}

bool recorder_start(recorder *self, const feed_frame *first, const char *path, fauna_error *error) {
    fauna_frame shape = {first->frame.kind, first->frame.width, first->frame.height};
    *self = (recorder){0};
    if (!frame_has_pixels(&shape))
        return REFUSE(error, "%s: the frames have no pixels to record", output_name(path));
    if (!make_room(&self->room, shape, true, error))
        return false;
    char graph[128] = "", kind[32] = "";
    text_append(graph, sizeof graph, "split[a][b];[a]crop=iw:%zu:0:0;[b]crop=iw:%zu:0:%zu", shape.height,
                self->room.clock_rows, shape.height);
    text_append(kind, sizeof kind, KIND_TAG "=%s", KIND_NAMES[shape.kind.id]);
    const char *version = VERSION_TAG "=" TEXT_OF(NEWEST_VERSION);
    /* Level 3 checks its slices and codes them on several cores, but cannot slice a tiny frame. */
    const char *level = shape.width >= 16 && shape.height >= 16 ? "3" : "1";
    encoding how = {PIXEL_FORMATS[shape.kind.id],
                    shape.width,
                    shape.height + self->room.clock_rows,
                    frame_row_size(&shape) / shape.width,
                    first->fps,
                    {"-filter_complex", graph, "-c:v", "ffv1", "-level:v:0", level, "-metadata", kind,
                     "-metadata", version, "-metadata:s:v:1", "title=clock", "-f", "matroska"}};
    return encoder_start(&self->film, &how, path, OUTPUT_GROWING, error);
}

bool recorder_add(recorder *self, const feed_frame *next, fauna_error *error) {
    const fauna_frame *frame = &next->frame, *shape = &self->room.shape;
    bool is_blank = frame_is(frame, FAUNA_NO_FRAME);
    if (is_blank)
        memset(self->room.bytes, 0, self->room.size);
    else if (frame_is(frame, shape->kind) && frame->width == shape->width && frame->height == shape->height)
        frame_pack(frame, self->room.bytes);
    else
        return REFUSE(error, "%s: the frames have changed their kind or size, which a recording cannot",
                      output_name(self->film.file.path));
    memcpy(clock_of(&self->room), &next->seconds, sizeof next->seconds);
    clock_of(&self->room)[BLANK_AT] = is_blank;
    return encoder_add(&self->film, self->room.bytes, error);
}

bool recorder_finish(recorder *self, fauna_error *error) {
    return encoder_finish(&self->film, error);
}

void recorder_close(recorder *self, fauna_error *cause) {
    encoder_abandon(&self->film, cause);
    free(self->room.bytes);
    self->room.bytes = NULL;
}

bool recorded_frame_for(recorded_frame *self, const footage_facts *facts, fauna_error *error) {
    if (facts->width > FAUNA_MAX_FRAME_SIDE || facts->height > FAUNA_MAX_FRAME_SIDE)
        return FAIL(error, FAUNA_TOO_LARGE,
                    "its %zu x %zu pixels are past the limit of %d a side; scale it down", facts->width,
                    facts->height, FAUNA_MAX_FRAME_SIDE);
    if (facts->recorded_version > NEWEST_VERSION)
        return REFUSE(
            error, "it is a recording of version %g, but this fauna reads up to %d; it needs a newer fauna",
            facts->recorded_version, NEWEST_VERSION);
    int recorded = name_index(facts->recorded_kind, KIND_NAMES, COUNT_OF(KIND_NAMES));
    if (recorded == FAUNA_DEPTH_FRAME.id && !facts->is_deep_grey)
        return REFUSE(error,
                      "it was depth, but has lost its 16 bits; copy recordings with `ffmpeg -map 0 -c copy`");
    fauna_frame_kind kind = recorded >= 0         ? FAUNA_ID(fauna_frame_kind, recorded)
                            : facts->is_deep_grey ? FAUNA_DEPTH_FRAME
                                                  : FAUNA_COLOR_FRAME;
    return make_room(self, (fauna_frame){kind, facts->width, facts->height},
                     recorded >= 0 && facts->stream_count == 2, error);
}

bool recording_play(footage *film, const char *path, const footage_facts *facts, const recorded_frame *room,
                    fauna_error *error) {
    char graph[64] = "";
    if (room->clock_rows)
        text_append(graph, sizeof graph, "[0:v:0][0:v:1]vstack=shortest=1");
    else
        text_append(graph, sizeof graph, "[0:V:0]fps=%d/%d", facts->rate[0], facts->rate[1]);
    return footage_open_through(film, path, facts, graph, PIXEL_FORMATS[room->shape.kind.id], error);
}

bool recorded_frame_unpack(const recorded_frame *self, feed_frame *into, fauna_error *error) {
    into->frame = self->shape;
    if (!self->clock_rows)
        return true;
    uint8_t blank = clock_of(self)[BLANK_AT];
    memcpy(&into->seconds, clock_of(self), sizeof into->seconds);
    if (blank)
        into->frame = (fauna_frame){0};
    return (blank <= 1 && into->seconds > 0 && into->seconds <= LONGEST_STEP) ||
           REFUSE(error, "its clock track is damaged; `ffmpeg -map 0:0 -c copy` leaves that out");
}
