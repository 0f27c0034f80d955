/* Warps give an individual its proportions. They act on solids and joints, never on a mesh, so the field
 * and its normals stay exact. */
#ifndef FAUNA_ANIMAL_WARP_H
#define FAUNA_ANIMAL_WARP_H

#include "base/vector.h"

#include <fauna/sdf.h>

typedef struct warp_kind {
    int32_t id;
} warp_kind;
#define WARP_SCALE FAUNA_ID(warp_kind, 0)
#define WARP_STRETCH FAUNA_ID(warp_kind, 1)
#define WARP_GIRTH FAUNA_ID(warp_kind, 2)

static inline bool warp_kind_valid(warp_kind kind) {
    return kind.id >= 0 && kind.id <= WARP_GIRTH.id;
}

/* sculpt.h says what each kind does. */
typedef struct warp {
    warp_kind kind;
    float factor;
    fauna_bone bone;
    v3 from, to;
    fauna_tag tag;
} warp;

struct piece;
struct sculpt;

/* Gives one piece the warps so far, and leaves the sculpt as it is. */
void warp_piece(const struct sculpt *self, struct piece *item);

/* Warps every piece and every joint. */
void apply_warps(struct sculpt *self);

#endif
