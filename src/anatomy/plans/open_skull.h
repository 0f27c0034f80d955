/* A skull that is a frame of struts round a small braincase, as a fish, a frog or a snake has. */
#ifndef FAUNA_ANATOMY_PLANS_OPEN_SKULL_H
#define FAUNA_ANATOMY_PLANS_OPEN_SKULL_H

#include "anatomy/carver.h"

typedef struct open_skull {
    float braincase; /* its share of the head's width */
    float height;    /* over its width */
    float over;      /* how far it lies toward the top of the head */
    float jaws;      /* their radius, as a share of the head's half width */
    int teeth;       /* in each half of each jaw */
    bool orbits;     /* its eyes lie in cups of bone */
} open_skull;

/* It leaves the head in hand, for more to be added before end_bone. */
void begin_open_skull(carver *self, open_skull design);

#endif
