/* The skeleton and limbs of a spider, sculpted 55 mm long. */
#ifndef FAUNA_ANIMAL_PLANS_SPIDER_H
#define FAUNA_ANIMAL_PLANS_SPIDER_H

#include "animal/coat.h"
#include "animal/sculpt.h"

#define SPIDER_PLAN "spider"

/* The limbs of one side are four legs, from the front, and the pedipalp. */
enum { SPIDER_LEGS = 4, SPIDER_PALP = SPIDER_LEGS, SPIDER_LIMBS };

/* A limb's segments, from the body out. A palp has no metatarsus. */
enum { COXA, TROCHANTER, FEMUR, PATELLA, TIBIA, METATARSUS, TARSUS, SPIDER_SEGMENTS };

/* Each segment has a tag, counted from TAG_SPIDER_LIMB. */
enum {
    TAG_SPIDER_BRISTLE = TAG_FIRST_OWN,
    TAG_SPIDER_GUARD_HAIR,
    TAG_SPIDER_LIMB,
    TAG_SPIDER_OWN = TAG_SPIDER_LIMB + SPIDER_SEGMENTS
};

/* The bones by name; those that are paired are the left. */
typedef struct spider {
    fauna_bone prosoma, head, abdomen, spinneret, chelicera, fang;
    fauna_bone limbs[SPIDER_LIMBS][SPIDER_SEGMENTS];
} spider;

/* The left chelicera and its fang. */
typedef struct spider_jaws {
    v3 root, hinge, point;        /* m, with the fang folded */
    v3 chelicera_gape, fang_gape; /* degrees of pitch, yaw and roll */
} spider_jaws;

spider spider_rig(sculpt *self, const spider_jaws *jaws);

typedef struct spider_build {
    float girth;     /* m: the radius of a femur */
    float taper;     /* a tarsus's radius over that */
    float hair;      /* m */
    float bristles;  /* on each metre of limb */
    bool palp_bulbs; /* a grown male's */
} spider_build;

void spider_limbs(sculpt *self, const spider *body, spider_build build);

/* A long hair of the body. Root it deep, since the fur lifts and dips the skin. */
void spider_guard_hair(sculpt *self, fauna_bone on, v3 root, v3 run);

/* The lift that tapers a bristle or a guard hair. */
float spider_hair_lift(const spot *at);

/* Stretches the legs outward and their arches upward, which leaves their tips on the ground. */
void spider_proportions(sculpt *self, const spider *body, float reach, float arch);

typedef struct limb_spot {
    int segment;
    float along; /* 0 to 1, away from the body */
    float top;   /* 1 on the outside of the arch, -1 under it */
} limb_spot;

/* For a spot on a segment or on one of its bristles. */
limb_spot spider_on_limb(const spot *at);

#endif
