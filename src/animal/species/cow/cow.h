/* Cattle, Bos taurus, in five breeds. */
#ifndef FAUNA_ANIMAL_SPECIES_COW_H
#define FAUNA_ANIMAL_SPECIES_COW_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/plans/grazer.h"
#include "animal/species.h"

enum { COW_HOLSTEIN, COW_HEREFORD, COW_ANGUS, COW_JERSEY, COW_HIGHLAND, COW_VARIANTS };

enum { TAG_COW_MUZZLE = TAG_FIRST_OWN };

/* What breed, sex and age make of one animal. */
typedef struct cow_type {
    float beef;  /* 0 for a bony dairy wedge, 1 for a block */
    float legs;  /* a factor on their length */
    float face;  /* and on the face's */
    float dish;  /* m that the face dips below the eyes */
    float udder; /* a factor on its size */
    float hair;  /* m */
    bool shaggy, bull, calf;
} cow_type;

void cow_head(sculpt *self, const quadruped *body, const cow_type *type);
void cow_horns(sculpt *self, individual *who);
/* A highland's fringe and skirts. They drape over the head and body, so those come first. */
void cow_shag(sculpt *self, const quadruped *body, const cow_type *type, stream *dice);
void cow_dress(coat *self, individual *who);
painter cow_paint;

#endif
