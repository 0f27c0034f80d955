#include "track/detections.h"

#include "base/error.h"
#include "track/settings.h"

#include <string.h>

bool detections_check(const fauna_frame *frame, fauna_error *error) {
    if (frame->detection_count && !frame->detections)
        return REFUSE(error, "the frame counts %zu detections, but has none", frame->detection_count);
    for (size_t i = 0; i < frame->detection_count; i++) {
        const fauna_detection *own = &frame->detections[i];
        if (!isfinite(own->left + own->top + own->width + own->height + own->confidence))
            return REFUSE(error, "detection %zu has a number that is not finite", i);
    }
    return true;
}

bool detection_silhouette(const fauna_frame *frame, size_t index, const fauna_tracker_settings *settings,
                          silhouette *found) {
    const fauna_detection *own = &frame->detections[index];
    const span view = {{0, 0}, {1, 1}}, surroundings = {{-1, -1}, {2, 2}};
    float width = (float)frame->width, height = (float)frame->height;
    span bounds = {{own->left / width, 1 - (own->top + own->height) / height},
                   {(own->left + own->width) / width, 1 - own->top / height}};
    *found = silhouette_of_box(span_within(bounds, surroundings), MIDDLING_NEARNESS / 255.0f);
    return own->confidence >= settings->least_confidence && own->width >= 1 && own->height >= 1 &&
           found->area >= settings->least_area && share_within(found->box, view) > 0;
}

static size_t pixel_edge(float share, size_t size) {
    return (size_t)(clampf(share, 0, 1) * (float)size + 0.5f);
}

void detections_paint(const fauna_frame *frame, const fauna_tracker_settings *settings, uint8_t *plane) {
    memset(plane, 0, frame->width * frame->height);
    for (size_t i = 0; i < frame->detection_count; i++) {
        silhouette found;
        if (!detection_silhouette(frame, i, settings, &found))
            continue;
        size_t left = pixel_edge(found.box.low.x, frame->width),
               right = pixel_edge(found.box.high.x, frame->width),
               bottom = pixel_edge(1 - found.box.low.y, frame->height);
        for (size_t y = pixel_edge(1 - found.box.high.y, frame->height); y < bottom; y++)
            memset(&plane[y * frame->width + left], MIDDLING_NEARNESS, right - left);
    }
}
