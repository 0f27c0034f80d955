/* What a body plan provides. */
#ifndef FAUNA_ANATOMY_PLAN_H
#define FAUNA_ANATOMY_PLAN_H

#include <stdbool.h>

struct carver;
struct musculature;

typedef enum stance { ON_FEET, ON_BELLY, AFLOAT } stance;

typedef struct body_plan {
    void (*skeleton)(struct carver *self);
    void (*muscles)(struct musculature *self);
    stance stands;
    const char *feet[4]; /* the bones of the left side that touch the ground */
    bool on_tiptoe;      /* they touch with their tips alone */
    bool feathered, shelled;
    bool slender; /* its cells are sized for a small head, and are finer than its long, smooth skin needs */
} body_plan;

extern const body_plan MAMMAL_ANATOMY, BIRD_ANATOMY, FISH_ANATOMY, SHARK_ANATOMY, SNAKE_ANATOMY, FROG_ANATOMY,
    SPIDER_ANATOMY;

#endif
