/* The domestic goat, Capra hircus. */
#ifndef FAUNA_ANIMAL_SPECIES_GOAT_H
#define FAUNA_ANIMAL_SPECIES_GOAT_H

#include "animal/marks.h"
#include "animal/plans/caprine.h"
#include "animal/plans/leaf_ear.h"
#include "animal/species.h"

enum { GOAT_SAANEN, GOAT_ALPINE, GOAT_PIED, GOAT_NUBIAN, GOAT_BOER, GOAT_VARIANTS };

static inline bool goat_is_lop_eared(const individual *who) {
    return who->traits.variant.id == GOAT_NUBIAN || who->traits.variant.id == GOAT_BOER;
}

void goat_head(sculpt *self, const quadruped *body, individual *who);
void goat_dress(coat *self, individual *who);
painter goat_paint;

#endif
