#include "track/frame.h"

#include "base/error.h"
#include "track/detections.h"

bool frame_check(const fauna_frame *frame, fauna_error *error) {
    if (!frame || frame->kind.id < FAUNA_NO_FRAME.id || frame->kind.id > FAUNA_BOX_FRAME.id)
        return REFUSE(error, "the frame is NULL or of no known kind");
    if (frame_is(frame, FAUNA_NO_FRAME))
        return true;
    if (!frame->width || !frame->height)
        return REFUSE(error, "a frame of %zu x %zu has no pixels", frame->width, frame->height);
    if (frame->width > FAUNA_MAX_FRAME_SIDE || frame->height > FAUNA_MAX_FRAME_SIDE)
        return FAIL(error, FAUNA_TOO_LARGE, "a frame of %zu x %zu is past the limit of %d a side",
                    frame->width, frame->height, FAUNA_MAX_FRAME_SIDE);
    if (frame_is(frame, FAUNA_BOX_FRAME))
        return detections_check(frame, error);
    if (!frame->pixels)
        return REFUSE(error, "the frame's pixels are NULL");
    if (frame->stride && frame->stride < frame_row_size(frame))
        return REFUSE(error, "the frame's stride of %zu is less than the %zu bytes of a row", frame->stride,
                      frame_row_size(frame));
    if (frame_is(frame, FAUNA_DEPTH_FRAME) && ((uintptr_t)frame->pixels | frame->stride) % 2)
        return REFUSE(error, "a depth frame's address and stride must be even");
    return true;
}
