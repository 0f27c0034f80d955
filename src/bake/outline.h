/* The border of a flat chart, as segments in any order. */
#ifndef FAUNA_BAKE_OUTLINE_H
#define FAUNA_BAKE_OUTLINE_H

#include "base/plane.h"

typedef struct segment {
    v2 from, to;
} segment;

/* Whether any place is inside twice. The inside is to the left of each segment. */
bool outline_overlaps(const segment *segments, size_t count);

/* Once turned, the outline lies in these bounds, which are no higher than wide. */
typedef struct enclosure {
    v2 turn;
    span bounds;
} enclosure;

/* The turn whose bounds take the least room, with `padding` added to their width and height. */
enclosure outline_enclose(const segment *segments, size_t count, float padding);

static inline float enclosure_room(enclosure self, float padding) {
    v2 size = span_size(self.bounds);
    return (size.x + padding) * (size.y + padding);
}

#endif
