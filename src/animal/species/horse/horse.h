/* The horse, Equus caballus: a riding type. */
#ifndef FAUNA_ANIMAL_SPECIES_HORSE_H
#define FAUNA_ANIMAL_SPECIES_HORSE_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/plans/grazer.h"
#include "animal/species.h"

enum {
    HORSE_BAY,
    HORSE_DARKBAY,
    HORSE_CHESTNUT,
    HORSE_BLACK,
    HORSE_GREY,
    HORSE_PALOMINO,
    HORSE_DUN,
    HORSE_BUCKSKIN,
    HORSE_VARIANTS
};

void horse_head(sculpt *self, const quadruped *body, individual *who);
/* Mane, forelock and tail. They drape over the neck and head, so those come first. */
void horse_hair(sculpt *self, const quadruped *body, individual *who);
void horse_dress(coat *self, individual *who);
painter horse_paint;

#endif
