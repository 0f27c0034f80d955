/* What each column of a keypoint file holds. */
#ifndef FAUNA_CAPTURE_KEYPOINTS_HEADER_H
#define FAUNA_CAPTURE_KEYPOINTS_HEADER_H

#include "capture/keypoints/keypoint_set.h"
#include "io/csv.h"

enum { X_COLUMN, Y_COLUMN, CONFIDENCE_COLUMN, COORDINATES, NO_COLUMN = -1, MOST_SERIES = 4096 };

/* One part of one track. */
typedef struct column_set {
    int part, track; /* the track is NO_COLUMN if each row names its own */
    int columns[COORDINATES];
} column_set;

typedef struct header {
    int frame_column, track_column;
    size_t width;
    name_list tracks; /* individuals, or views */
    size_t count;
    column_set sets[MOST_SERIES];
} header;

/* Reads up to the first row of figures, and adds its parts to the list. */
bool header_read(header *self, csv *table, name_list *parts, fauna_error *error);

/* The name's index, which is the last if it was not there. -1 on error. */
int name_list_enter(name_list *self, const char *what, const char *name, fauna_error *error);

#endif
