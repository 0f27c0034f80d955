/* Where the eyes, ears and mouth were sculpted, so that the painter can find them. Each is the left. */
#ifndef FAUNA_ANIMAL_FEATURES_H
#define FAUNA_ANIMAL_FEATURES_H

#include "animal/eye.h"

typedef struct ear_shape {
    v3 root;
    basis axes; /* x across the opening, y to the tip, z out of the opening */
    float length, width, depth;
} ear_shape;

/* In the head's frame, in metres. */
typedef struct mouth_shape {
    float lip_line;           /* its height */
    float front, corner;      /* how far ahead the incisors and the corner of the mouth are */
    fauna_vec2 canine, molar; /* how far out and ahead the row of cheek teeth starts and ends */
    float tooth;              /* the height of a small tooth */
    float fang;               /* of a canine, or of a gnawer's incisor; a grazer has neither */
} mouth_shape;

typedef struct features {
    eye_shape eye;
    ear_shape ear;
    mouth_shape mouth;
} features;

#endif
