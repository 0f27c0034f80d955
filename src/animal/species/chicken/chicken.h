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

/* A rooster's saddle is TAG_MANE. */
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

/* A rooster's hackle, saddle, sickles and spurs. */
void chicken_finery(sculpt *self, const bird *body, stream *dice);

void chicken_sickles(sculpt *self, const bird *body, stream *dice);
plume chicken_sickle_at(const bird_design *design, const spot *at);

/* Noise from about -1 to 1, in lines that slant from a sickle's shaft toward its tip. */
float chicken_barbs(const plume *on, const spot *at);

void chicken_dress(coat *self, individual *who);
painter chicken_paint;

#endif
