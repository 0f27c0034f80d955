/* A long body given by its outlines, as a hull is, with a mouth cut into its front. The nose is at z = 0,
 * and places are given by how far back they lie from there. */
#ifndef FAUNA_ANIMAL_PLANS_LOFT_H
#define FAUNA_ANIMAL_PLANS_LOFT_H

#include "animal/coat.h"
#include "animal/sculpt.h"

/* An oval section. The width is from the midline. */
typedef struct loft_station {
    float back, top, bottom, width;
} loft_station;

/* A place in the side view. */
typedef struct loft_point {
    float back, up;
} loft_point;

typedef struct loft {
    size_t count;
    loft_station stations[14];
    loft_point lips, corner; /* the ends of the mouth's line */
    float arch;              /* how far its middle bows up, which turns the corners down */
    float ajar;              /* how far the lower lip hangs below it in front */
} loft;

static inline v3 loft_place(loft_point at) {
    return V3(0, at.up, -at.back);
}

loft_station loft_section(const loft *hull, float back);

/* Where a place in the side view lies on the left flank, as sculpted so far. */
v3 loft_flank(sculpt *self, const loft *hull, loft_point at);

/* Lays the body over the bones from the hips to the end of the tail, whose ids must run unbroken. */
void loft_body(sculpt *self, const loft *hull);

/* Cuts the lower jaw free of the head and throat as sculpted so far, and gives it its bone. */
void loft_jaw(sculpt *self, const loft *hull, float lip_radius, float gape_degrees);

/* The mouth's frame: z runs from its corner to the lips, and y to the palate. */
basis loft_mouth_axes(const loft *hull);

/* A point on the upper or lower gum, `inset` from the skin. `round` is 0 in front and 1 at the corner. */
v3 loft_gum(sculpt *self, const loft *hull, bool lower, float round, float inset);

/* A lidless eye, set so that `proud` of its radius stands out of the flank. */
void loft_eyes(sculpt *self, const loft *hull, loft_point at, float radius, float proud, float splay);

/* The stiff pad that a fish has for a tongue, on the floor of its mouth. */
void loft_tongue(sculpt *self, const loft *hull, float half_width, float half_depth);

/* How far a place lies from the mouth's line, in the side view. */
float loft_lip_distance(const loft *hull, v3 place);

/* Paints the inside of the mouth over the skin. */
paint loft_with_mouth(const loft *hull, const spot *at, paint skin, v3 flesh);

#endif
