/* A detector's boxes. */
#ifndef FAUNA_TRACK_DETECTIONS_H
#define FAUNA_TRACK_DETECTIONS_H

#include "track/silhouette.h"

bool detections_check(const fauna_frame *frame, fauna_error *error);

/* False if it is too doubtful or too small to count. */
bool detection_silhouette(const fauna_frame *frame, size_t index, const fauna_tracker_settings *settings,
                          silhouette *found);

/* Fills a plane of the frame's size with those that count. */
void detections_paint(const fauna_frame *frame, const fauna_tracker_settings *settings, uint8_t *plane);

#endif
