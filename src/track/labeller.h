/* From the Body to blobs, and from blobs to figures: the parts that no jump in depth divides. Two people who
 * overlap in the picture are one blob, but two figures. */
#ifndef FAUNA_TRACK_LABELLER_H
#define FAUNA_TRACK_LABELLER_H

#include "track/runs.h"
#include "track/silhouette.h"

enum { MOST_FIGURES = 2 * FAUNA_MAX_BLOBS };

/* More than noise or the curve of a body makes between neighbours, and less than a body's thickness. */
#define JUMP_METRES 0.14f
/* People who pass each other are farther apart in depth than this. */
#define LEVEL_METRES 0.22f

typedef struct blob_figure {
    silhouette shape;
    size_t blob;
    uint16_t piece; /* its label among the cut runs, or WHOLE_BLOB */
} blob_figure;
enum { WHOLE_BLOB = UINT16_MAX };

/* Start as {0}. */
typedef struct labeller {
    fauna_body body;
    float metres;  /* in a nearness of 1 */
    uint8_t flat;  /* the nearness of all presence, or 0 if it varies */
    bool detected; /* the blobs are a detector's boxes, which never merge and have no pixels */
    run_list whole, cut;
    silhouette blobs[FAUNA_MAX_BLOBS];
    blob_figure figures[MOST_FIGURES];
    size_t blob_count, figure_count;
} labeller;

/* For Bodies of up to that size. A failure leaves it as it was. */
bool labeller_reserve(labeller *self, size_t width, size_t height, fauna_error *error);
void labeller_free(labeller *self);

void labeller_clear(labeller *self, const fauna_body *body);

/* Both add to a clear labeller. */
void labeller_label(labeller *self, float least_share, float metres);
void labeller_take_boxes(labeller *self, const fauna_frame *frame, const fauna_tracker_settings *settings);

#endif
