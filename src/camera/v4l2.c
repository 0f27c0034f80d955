/* A depth or colour camera, through V4L2's memory-mapped streaming. */
#include "base/memory.h"
#include "base/text.h"
#include "camera/driver.h"
#include "camera/frame_pack.h"
#include "camera/v4l2_mode.h"

#include <errno.h>
#include <linux/videodev2.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { USUAL_WIDTH = 640, USUAL_HEIGHT = 480, USUAL_FPS = 30 };
enum { WANTED_BUFFERS = 4, MOST_BUFFERS = VIDEO_MAX_FRAME };

#define MAPPED .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP

typedef struct webcam {
    int descriptor;
    pixel_layout layout;
    struct {
        void *bytes;
        size_t size;
    } buffers[MOST_BUFFERS];
    size_t buffer_count;
    uint8_t *pixels;
} webcam;

/* With no DEVICE, one that has been found before is not replaced by another kind, such as a laptop's webcam.
 */
static bool open_node(webcam *self, const feed_source *source, const char *devices, v4l2_node *node,
                      fauna_error *error) {
    char path[sizeof node->path] = "";
    if (!*source->path && !v4l2_nodes_choose(devices, source->kind, node, error))
        return false;
    if (!*source->path)
        text_append(path, sizeof path, "%s", node->path);
    else if (strspn(source->path, "0123456789") == strlen(source->path))
        text_append(path, sizeof path, "%.*s%s", (int)strcspn(devices, "*"), devices, source->path);
    else
        text_append(path, sizeof path, "%s", source->path);
    self->descriptor = v4l2_node_open(node, path);
    return self->descriptor >= 0 || FAIL(error, node->fault.status, "%s", node->fault.message);
}

static bool choose_mode(webcam *self, const v4l2_node *node, feed_source *source, warnings listener,
                        fauna_error *error) {
    v4l2_mode wanted = {{.width = source->width ? source->width : USUAL_WIDTH,
                         .height = source->height ? source->height : USUAL_HEIGHT},
                        source->fps > 0 ? source->fps : USUAL_FPS},
              given = wanted;
    if (!v4l2_mode_agree(self->descriptor, node, &given, error))
        return false;
    self->layout = given.layout;
    if (source->width && !v4l2_mode_meets(&given, &wanted))
        warn_of(listener, "%s: the nearest that it has is %zux%zu@%.4g", source->name, given.layout.width,
                given.layout.height, given.fps);
    source->kind = pixel_format_kind(given.layout.format);
    source->width = given.layout.width;
    source->height = given.layout.height;
    source->fps = given.fps;
    self->pixels =
        allocate(frame_packed_size(&(fauna_frame){source->kind, source->width, source->height}), 1, error);
    return self->pixels != NULL;
}

static bool start_streaming(webcam *self, fauna_error *error) {
    struct v4l2_requestbuffers granted = {WANTED_BUFFERS, MAPPED};
    if (!v4l2_ask(self->descriptor, VIDIOC_REQBUFS, &granted))
        return v4l2_cannot("get its buffers", error);
    for (uint32_t i = 0; i < granted.count && i < MOST_BUFFERS; i++) {
        struct v4l2_buffer slot = {i, MAPPED};
        void *bytes =
            v4l2_ask(self->descriptor, VIDIOC_QUERYBUF, &slot)
                ? mmap(NULL, slot.length, PROT_READ | PROT_WRITE, MAP_SHARED, self->descriptor, slot.m.offset)
                : MAP_FAILED;
        if (bytes == MAP_FAILED)
            return v4l2_cannot("map its buffers", error);
        self->buffers[i].bytes = bytes;
        self->buffers[i].size = slot.length;
        self->buffer_count++;
        if (!v4l2_ask(self->descriptor, VIDIOC_QBUF, &slot))
            return v4l2_cannot("queue its buffers", error);
    }
    return v4l2_ask(self->descriptor, VIDIOC_STREAMON, &(int){V4L2_BUF_TYPE_VIDEO_CAPTURE}) ||
           v4l2_cannot("start it", error);
}

static bool open_webcam(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    webcam *self = state;
    self->descriptor = -1;
    v4l2_node node;
    return open_node(self, source, options->devices, &node, error) &&
           choose_mode(self, &node, source, options->listener, error) && start_streaming(self, error);
}

static bool decode(webcam *self, const struct v4l2_buffer *slot) {
    return !(slot->flags & V4L2_BUF_FLAG_ERROR) && slot->index < self->buffer_count &&
           slot->bytesused <= self->buffers[slot->index].size &&
           pixels_decode(&self->layout, self->buffers[slot->index].bytes, slot->bytesused, self->pixels);
}

/* After EIO the driver may have kept a buffer, so it is a fault like any other, and the camera is reopened.
 */
static read_outcome read_webcam(void *state, feed_frame *next, fauna_error *error) {
    webcam *self = state;
    if (poll(&(struct pollfd){self->descriptor, POLLIN}, 1, (int)(1000 * READ_WAIT_SECONDS)) <= 0)
        return READ_NOTHING;
    struct v4l2_buffer slot = {MAPPED};
    if (!v4l2_ask(self->descriptor, VIDIOC_DQBUF, &slot))
        return errno == EAGAIN || v4l2_cannot("read it", error) ? READ_NOTHING : READ_FAULT;
    bool is_whole = decode(self, &slot);
    next->frame.pixels = self->pixels;
    if (!v4l2_ask(self->descriptor, VIDIOC_QBUF, &slot) && !v4l2_cannot("read it", error))
        return READ_FAULT;
    return is_whole ? READ_FRAME : READ_NOTHING;
}

/* Closing it stops the stream. */
static void close_webcam(void *state) {
    webcam *self = state;
    for (size_t i = 0; i < self->buffer_count; i++)
        munmap(self->buffers[i].bytes, self->buffers[i].size);
    if (self->descriptor >= 0)
        close(self->descriptor);
    free(self->pixels);
}

const feed_driver V4L2_DRIVER = {sizeof(webcam), open_webcam, read_webcam, NULL, close_webcam};
