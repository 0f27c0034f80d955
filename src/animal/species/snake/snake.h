/* The corn snake, Pantherophis guttatus, and the western diamondback rattlesnake, Crotalus atrox. */
#ifndef FAUNA_ANIMAL_SPECIES_SNAKE_H
#define FAUNA_ANIMAL_SPECIES_SNAKE_H

#include "animal/marks.h"
#include "animal/plans/snake.h"
#include "animal/species.h"

enum { SNAKE_CORN, SNAKE_RATTLER, SNAKE_VARIANTS };

typedef struct snake_form {
    float head, vent; /* how far back they are */
    loft hull;
    loft_point eye;
    float eye_radius;
    float rows; /* of scales, from the spine round to the middle of the belly */
    snake_posture posture;
} snake_form;

extern const snake_form SNAKE_FORMS[SNAKE_VARIANTS];

/* A place on the skin, unrolled. */
typedef struct snake_spot {
    float back;
    float round;  /* 0 on the spine, 1 under the belly, and negative on the right */
    float detail; /* 0 where the mesh is too coarse for marks one scale wide */
} snake_spot;

void snake_head(sculpt *self, const individual *who);
void snake_dress(coat *self, individual *who);
v3 snake_back_color(const coat *self, snake_spot on);
v3 snake_belly_color(const coat *self, snake_spot on, float scute);
v3 snake_head_color(const coat *self, v3 place);
painter snake_paint;

#endif
