/* What a creature does about the hunt: it roams, watches, follows and pounces. It works in the clearing's
 * statures. */
#ifndef FAUNA_STAGE_CREATURE_PROWL_H
#define FAUNA_STAGE_CREATURE_PROWL_H

#include "base/random.h"
#include "stage/creature/beast.h"
#include "stage/creature/hunt.h"

typedef enum prowl_mood { ROAMING, WATCHING, FOLLOWING, CHARGING, POUNCING, GLOATING } prowl_mood;

typedef struct prowl {
    stream dice;
    prowl_mood mood;
    float mood_seconds;
    int slot, id;    /* whom it is about; the id is 0 for nobody */
    v3 prey, face;   /* where they last were */
    float lead;      /* how far along x they are about to go */
    float side;      /* of them that it keeps to: -1 or 1 */
    v3 haunt;        /* where it roams to */
    float rest_left; /* seconds that it stays there */
    bool is_under_way, has_settled;
    v3 gaze;
} prowl;

typedef struct prowl_sight {
    const hunt *mind;
    int struck; /* what hunt_step returned */
    const fauna_records *records;
    float aspect;
} prowl_sight;

/* Puts the beast in the wings. */
prowl prowl_start(beast *who, uint32_t seed, float aspect);

/* The orders point into `self`. */
orders prowl_step(prowl *self, const beast *who, const prowl_sight *sight, float seconds);

#endif
