/* The dog, Canis familiaris. Every breed is sculpted 0.6 m tall, and its seed's size scales it. */
#ifndef FAUNA_ANIMAL_SPECIES_DOG_H
#define FAUNA_ANIMAL_SPECIES_DOG_H

#include "animal/plans/caniform.h"
#include "animal/species.h"

enum { DOG_SHEPHERD, DOG_RETRIEVER, DOG_TERRIER, DOG_VARIANTS };

typedef struct dog_breed {
    const quadruped_joints *joints;
    const muzzle_build *muzzle;
    float head_size, legs; /* factors on the head and the legs as sculpted */
    void (*body)(sculpt *self, const quadruped *body, individual *who);
    void (*head)(sculpt *self, const quadruped *body, individual *who);
    void (*dress)(coat *self, individual *who);
    caniform_painters painters;
} dog_breed;

extern const dog_breed DOG_SHEPHERD_BREED, DOG_RETRIEVER_BREED, DOG_TERRIER_BREED;

/* In metres. */
typedef struct dog_build {
    float ribs;       /* half their width */
    float chest;      /* from the spine down to the brisket */
    float waist;      /* from the spine down to the tuck */
    float neck, hair; /* the neck's radius */
} dog_build;

void dog_trunk(sculpt *self, const quadruped *body, dog_build build);

/* In metres. */
typedef struct dog_skull_build {
    float width; /* half of it */
    float brow;  /* its height in the head's frame: the higher over the muzzle, the steeper the stop */
    float hair;
} dog_skull_build;

/* The skull, the cheeks and the muzzle. */
void dog_skull(sculpt *self, const quadruped *body, const muzzle_build *muzzle, dog_skull_build build);

#endif
