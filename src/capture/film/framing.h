/* Registering a film: finding the creature at rest in its first frame, from the front and from a side. */
#ifndef FAUNA_CAPTURE_FILM_FRAMING_H
#define FAUNA_CAPTURE_FILM_FRAMING_H

#include "capture/film/comparison.h"

typedef struct framing {
    lens views[VIEWS];
    span bounds[VIEWS];
    float swell;          /* as in a glimpse */
    float overlap[VIEWS]; /* as from comparison_overlap */
    float gain;           /* in square pixels */
} framing;

/* What is sought, and where. `grain` is in metres. */
typedef struct first_frame {
    const clues *frame;
    const effigy *skin;
    const palette *colors;
    float grain;
} first_frame;

/* The views may be in either order, of any size, and from either side. `layout` is only the first guess. */
bool framing_find(framing *self, const first_frame *sought, const frame_layout *layout, fauna_error *error);

/* Moves, scales and stretches the views until the model's edges lie on the picture's. */
bool framing_refine(framing *self, const first_frame *sought, const fauna_transform *moves, bool thoroughly,
                    fauna_error *error);

/* Its bounds stop at the ground. */
glimpse framing_glimpse(const framing *self, size_t view, const clues *frame, const palette *colors,
                        float grain);

#endif
