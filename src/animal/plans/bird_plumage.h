/* Painting a bird: which feather a spot is on, and the bare beak and legs. */
#ifndef FAUNA_ANIMAL_PLANS_BIRD_PLUMAGE_H
#define FAUNA_ANIMAL_PLANS_BIRD_PLUMAGE_H

#include "animal/coat.h"
#include "animal/marks.h"
#include "animal/plans/bird.h"

/* A spot on one feather. */
typedef struct plume {
    float to_tip; /* m */
    float along;  /* 0 where it comes into view, 1 at its tip */
    float across; /* -1 to 1 */
    float rim;    /* 0 on its shaft, 1 at its free edge */
    float luck;   /* 0 to 1, its own */
    float shown;  /* 0 where the mesh is too coarse to tell it from the next */
    float shade;  /* 1 just beyond the edge that overlaps it */
    float lift;
    v3 slope;
    bool under;       /* on the lower face of a wing or tail */
    float from_wrist; /* in forearms, on the wing's small coverts */
} plume;

plume plume_at(const bird_design *design, const coat *self, const spot *at);

/* Rows that wrap around an axis and flow away from its start, `columns` to a side. */
plume plume_around(v3 from, v3 to, float length, float columns, const coat *self, const spot *at);

/* Gives a colour the feather's shading and relief. `boldness` is 0 for none and 1 for crisp feathers. */
paint feathered(const plume *on, v3 color, float boldness);

/* Shank and toes. */
paint bird_scales(const bird_design *design, const spot *at, v3 color);

/* 0 at the base of the beak, 1 at its tip. */
static inline float along_beak(const bird_design *design, const coat *self, const spot *at) {
    return (on_head(self, at->place).z - design->beak.base) / (design->beak.tip - design->beak.base);
}

/* Either mandible, lined with the coat's lip colour. */
paint bird_horn(const bird_design *design, const coat *self, const spot *at, v3 color);

#endif
