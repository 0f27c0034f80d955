/* The domestic chicken, Gallus gallus domesticus. */
#ifndef FAUNA_ANIMAL_SPECIES_CHICKEN_H
#define FAUNA_ANIMAL_SPECIES_CHICKEN_H

#include "animal/plans/bird_plumage.h"
#include "animal/species.h"

enum {
    CHICKEN_RED,
    CHICKEN_LEGHORN,
    CHICKEN_AUSTRALORP,
    CHICKEN_BARRED,
    CHICKEN_BUFF,
    CHICKEN_SPECKLED,
    CHICKEN_VARIANTS
};

/* Hackle and saddle are TAG_MANE. */
enum { TAG_SICKLE = TAG_FIRST_BIRDS_OWN, TAG_EARLOBE };

typedef struct comb_build {
    float size; /* 1 for a usual rooster's; the wattles follow it */
    int points;
    float flop; /* degrees that it leans to the left */
} comb_build;

/* A rooster's, a hen's or a chick's. */
const bird_design *chicken_design(const fauna_traits *traits);

void chicken_head(sculpt *self, const bird *body, comb_build crest);
void chicken_chick_head(sculpt *self, const bird *body);

/* A rooster's hackle, saddle, sickles and spurs. Call it once the trunk and neck are in place. */
void chicken_finery(sculpt *self, const bird *body, stream *dice);

void chicken_dress(coat *self, individual *who);
painter chicken_paint;

#endif
