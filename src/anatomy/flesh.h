/* An animal without its hair and feathers. */
#ifndef FAUNA_ANATOMY_FLESH_H
#define FAUNA_ANATOMY_FLESH_H

#include "anatomy/facts.h"
#include "anatomy/plan.h"
#include "animal/figure.h"

typedef struct flesh {
    const facts *known;
    fauna_animal *bare;
    const fauna_rig *rig;
    fauna_field *field; /* in the bind pose; solid i is piece i */
} flesh;

/* It must be freed whatever the outcome. */
bool flesh_create(flesh *self, const fauna_animal *animal, fauna_error *error);
void flesh_free(flesh *self);

/* The solid made thinner by `depth` all round, which must be less than its least radius. */
fauna_solid solid_pared(fauna_solid solid, float depth);

static inline bool on_midline(const fauna_rig *rig, fauna_bone bone) {
    return rig->twins[bone.id].id == bone.id;
}

static inline bool is_girdle(const fauna_rig *rig, fauna_bone bone) {
    for (size_t leg = 0; leg < rig->leg_count; leg++)
        if (rig->legs[leg].girdle.id == bone.id)
            return true;
    return false;
}

#endif
