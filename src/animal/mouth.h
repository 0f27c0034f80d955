/* The inside of a mammal's mouth. The species sculpts the jaws themselves, the lower as FAUNA_PART_JAW. */
#ifndef FAUNA_ANIMAL_MOUTH_H
#define FAUNA_ANIMAL_MOUTH_H

#include "animal/coat.h"
#include "animal/sculpt.h"

/* Call it once both jaws are in place: the teeth are set into their surfaces. */
void teeth_and_tongue(sculpt *self, mouth_shape mouth);

/* 1 where a spot on either jaw faces the other jaw, and -1 where it faces away. */
static inline float facing_the_bite(const coat *self, const spot *at) {
    return facing_on_head(self, at).y * (at->tag.id == TAG_JAW ? 1.0f : -1.0f);
}

/* Adds lips, palate and gums to the paint of a spot tagged as head or jaw. */
paint with_mouth(const coat *self, const spot *at, paint fur);

#endif
