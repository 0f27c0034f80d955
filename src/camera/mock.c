/* The mock room, filmed at a steady rate. Each pass of a loop has other visitors. */
#include "camera/driver.h"
#include "camera/mock_room.h"

typedef struct mock {
    mock_room *room;
    size_t frames, passes;
} mock;

static bool open_mock(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    mock *self = state;
    source->fps = MOCK_FPS;
    self->room = mock_room_create(source->scene, options->seed, MOCK_WIDTH, MOCK_HEIGHT, error);
    return self->room != NULL;
}

static read_outcome read_mock(void *state, feed_frame *next, fauna_error *error) {
    (void)error;
    mock *self = state;
    double seconds = (double)self->frames / MOCK_FPS;
    if (seconds >= (double)(self->passes + 1) * mock_room_seconds(self->room))
        return READ_END;
    next->frame = mock_room_film(self->room, seconds);
    self->frames++;
    return READ_FRAME;
}

static bool begin_next_pass(void *state, fauna_error *error) {
    (void)error;
    ((mock *)state)->passes++;
    return true;
}

static void close_mock(void *state) {
    mock_room_free(((mock *)state)->room);
}

const feed_driver MOCK_DRIVER = {sizeof(mock), open_mock, read_mock, begin_next_pass, close_mock};
