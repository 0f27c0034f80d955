/* The dog, Canis familiaris. Every breed is sculpted 0.6 m tall, and its seed's size scales it. */
#ifndef FAUNA_ANIMAL_SPECIES_DOG_H
#define FAUNA_ANIMAL_SPECIES_DOG_H

#include "animal/plans/caniform.h"
#include "animal/species.h"

enum { DOG_SHEPHERD, DOG_RETRIEVER, DOG_TERRIER, DOG_VARIANTS };

/* In metres. */
typedef struct dog_skull {
    float width; /* half of it */
    float brow;  /* its height in the head's frame: the higher over the muzzle, the steeper the stop */
    float hair;
} dog_skull;

typedef struct dog_breed {
    const quadruped_joints *joints;
    const muzzle_build *muzzle;
    dog_skull skull;
    float head_size, legs; /* factors on the head and the legs as sculpted */
    void (*body)(sculpt *self, const quadruped *body, individual *who);
    void (*eyes_and_ears)(sculpt *self, const quadruped *body, bool young);
    void (*dress)(coat *self, individual *who);
    caniform_painters painters;
} dog_breed;

extern const dog_breed DOG_SHEPHERD_BREED, DOG_RETRIEVER_BREED, DOG_TERRIER_BREED;

/* In metres. */
typedef struct dog_build {
    float ribs;       /* half their width */
    float chest;      /* from the spine down to the brisket */
    float waist;      /* from the spine down to the tuck */
    float neck;       /* its radius */
    float paw;        /* its width */
    limb_build limbs; /* the trunk has their hair */
} dog_build;

/* The trunk, neck, legs and paws of an adult, or of its puppy. */
void dog_body(sculpt *self, const quadruped *body, const individual *who, dog_build build);

#endif
