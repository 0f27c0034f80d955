/* The first Kinect, that of the Xbox 360, through libfreenect. */
#include "base/memory.h"
#include "camera/driver.h"

#include <libfreenect.h>
#include <math.h>
#include <string.h>

typedef struct kinect {
    freenect_context *usb;
    freenect_device *device;
    freenect_frame_mode mode;
    uint16_t *depth;
    size_t count;
    bool is_streaming, is_fresh;
} kinect;

/* The OpenKinect wiki's fit, which it puts within 2 cm at 2.5 m and 10 cm at 4 m. */
static uint16_t millimetres_of(uint16_t disparity) {
    float per_metre = 3.3309495f - 0.0030711f * (float)disparity;
    bool is_reading = per_metre > 1000.0f / FREENECT_DEPTH_MM_MAX_VALUE; /* so not 2047, which marks none */
    return is_reading ? (uint16_t)lrintf(1000 / per_metre) : 0;
}

static void take_depth(freenect_device *device, void *pixels, uint32_t stamp) {
    (void)stamp;
    kinect *self = freenect_get_user(device);
    memcpy(self->depth, pixels, self->count * sizeof *self->depth);
    if (self->mode.depth_format == FREENECT_DEPTH_11BIT)
        for (size_t i = 0; i < self->count; i++)
            self->depth[i] = millimetres_of(self->depth[i]);
    self->is_fresh = true;
}

static void keep_quiet(freenect_context *usb, freenect_loglevel level, const char *message) {
    (void)usb, (void)level, (void)message;
}

/* Millimetres use the camera's own calibration. Asking fakenect for them aborts, so its list is searched. */
static freenect_frame_mode best_mode(void) {
    freenect_frame_mode best = {0};
    for (int i = 0; i < freenect_get_depth_mode_count(); i++) {
        freenect_frame_mode mode = freenect_get_depth_mode(i);
        if (mode.depth_format == FREENECT_DEPTH_MM ||
            (mode.depth_format == FREENECT_DEPTH_11BIT && !best.is_valid))
            best = mode;
    }
    return best;
}

static bool find_device(kinect *self, fauna_error *error) {
    if (freenect_init(&self->usb, NULL) < 0) {
        self->usb = NULL;
        return FAIL(error, FAUNA_SYSTEM_ERROR,
                    "cannot reach USB; a container or WSL must be given the device");
    }
    freenect_set_log_callback(self->usb, keep_quiet);
    freenect_select_subdevices(self->usb, FREENECT_DEVICE_CAMERA);
    if (freenect_num_devices(self->usb) < 1)
        return FAIL(error, FAUNA_SYSTEM_ERROR,
                    "none is plugged in; it needs its power supply as well as USB");
    if (freenect_open_device(self->usb, &self->device, 0) >= 0)
        return true;
    self->device = NULL;
    return FAIL(error, FAUNA_SYSTEM_ERROR,
                "cannot open it; close any other program that uses it, and join the group plugdev");
}

static bool open_kinect(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    (void)options;
    kinect *self = state;
    if (!find_device(self, error))
        return false;
    self->mode = best_mode();
    source->kind = FAUNA_DEPTH_FRAME;
    source->width = (size_t)self->mode.width;
    source->height = (size_t)self->mode.height;
    source->fps = self->mode.framerate;
    self->count = source->width * source->height;
    if (!(self->depth = NEW(uint16_t, self->count, error)))
        return false;
    freenect_set_user(self->device, self);
    freenect_set_depth_callback(self->device, take_depth);
    self->is_streaming = self->mode.is_valid && freenect_set_depth_mode(self->device, self->mode) >= 0 &&
                         freenect_start_depth(self->device) >= 0;
    return self->is_streaming || FAIL(error, FAUNA_SYSTEM_ERROR, "it will not send depth; plug it in again");
}

static read_outcome read_kinect(void *state, feed_frame *next, fauna_error *error) {
    enum { INTERRUPTED = -10 }; /* libusb's code, which libfreenect passes on */
    kinect *self = state;
    self->is_fresh = false;
    int outcome =
        freenect_process_events_timeout(self->usb, &(struct timeval){0, (long)(1e6 * READ_WAIT_SECONDS)});
    next->frame.pixels = self->depth;
    if (outcome >= 0 || outcome == INTERRUPTED)
        return self->is_fresh ? READ_FRAME : READ_NOTHING;
    error_set(error, FAUNA_SYSTEM_ERROR, "it has stopped sending, or is unplugged");
    return READ_FAULT;
}

static void close_kinect(void *state) {
    kinect *self = state;
    if (self->is_streaming)
        freenect_stop_depth(self->device);
    if (self->device)
        freenect_close_device(self->device);
    if (self->usb)
        freenect_shutdown(self->usb);
    free(self->depth);
}

const feed_driver KINECT_DRIVER = {sizeof(kinect), open_kinect, read_kinect, NULL, close_kinect};
