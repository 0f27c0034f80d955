/* The measures that a mammal's skull and its teeth share. */
#ifndef FAUNA_ANATOMY_PLANS_MAMMAL_SKULL_H
#define FAUNA_ANATOMY_PLANS_MAMMAL_SKULL_H

#include "anatomy/carver.h"

/* In metres, in the head's frame. */
typedef struct skull {
    carver *c;
    fauna_transform frame;
    float unit, snout; /* how far ahead the bone ends */
    float bite;        /* the height at which the front teeth meet */
    float bared;       /* units by which the upper gum is raised, to leave room for fangs */
    float slope;       /* how the row of teeth falls toward the rear */
    v3 eye, hinge;
    float orbit; /* its radius */
} skull;

static inline v3 at(const skull *s, float out, float up, float ahead) {
    return transform_apply(s->frame, V3(out, up, ahead));
}

/* Half that of the upper jaw, where the teeth are rooted. */
float muzzle_width(const skull *s, float ahead);

/* A share of the way along the row of teeth from its rear, and `rise` units above the bite. */
v3 on_gum(const skull *s, float share, float rise);

void mammal_teeth(const skull *s);

#endif
