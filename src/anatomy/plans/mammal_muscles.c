/* A mammal's muscles. Each row is a name, its percent of the body's mass, its fibres' share of its path,
 * their pennation, its belly and its path. */
#include "anatomy/plans/mammal.h"

#include "base/memory.h"

/* In the greyhound (Williams 2008). The muscles given against it are as in the rat (Eng 2008). */
#define BICEPS_FEMORIS 1.53f

#define HEAD "Head"
#define NAPE "Neck2"
#define NECK "Neck1"
#define CHEST "Spine3"
#define BACK "Spine2"
#define LOIN "Spine1"
#define HIPS "Hips"
#define BLADE "Scapula_L"
#define ARM "Humerus_L"
#define FOREARM "Radius_L"
#define PALM "Metacarpus_L"
#define FINGERS "ForeFoot_L"
#define THIGH "Femur_L"
#define SHANK "Tibia_L"
#define SOLE "Metatarsus_L"
#define TOES "HindFoot_L"

static const muscle_design AXIAL[] = {
    {"masseter", .08f, .45f, 15, .belly = {0, 1, 3.2f, .sidelong = true},
     .path = {{HEAD, .44f, .8f, -.02f}, {HEAD, .36f, .72f, -.45f, "Jaw"}, {HEAD, .3f, .35f, -.85f, "Jaw"}}},
    {"temporalis", .05f, .45f, 15, .belly = {0, .95f, 3, .3f},
     .path = {{HEAD, .08f, .5f, .68f}, {HEAD, .22f, .68f, .55f}, {HEAD, .34f, .7f, .15f, "Jaw"}}},
    {"trapezius", .2f, .7f, 0, .belly = {0, .92f, 9, .6f},
     .path = {{NECK, .9f, .3f, .85f}, {NECK, .2f, .62f, .68f}, {BLADE, .45f, .8f, .1f}}},
    {"serratus ventralis", .45f, .5f, 10, .belly = {0, 1, 3},
     .path = {{NAPE, .2f, .62f, .12f}, {NECK, .45f, .6f, .25f}, {BLADE, .2f, -.2f, .2f}}},
    {"splenius", .5f, .6f, 0, .belly = {0, 1, 3.5f, .1f},
     .path = {{CHEST, .7f, .3f, .72f}, {NECK, .8f, .5f, .58f}, {NAPE, .95f, .55f, .5f}}},
    {"brachiocephalicus", .45f, .8f, 0, .belly = {0, .97f, 2.2f},
     .path =
         {{NAPE, .95f, .78f, .05f}, {NAPE, .1f, .78f, -.22f}, {ARM, 0, .2f, .72f}, {ARM, .6f, .2f, .55f}}},
    {"sternocephalicus", .18f, .8f, 0, .belly = {0, .97f, 1.5f},
     .path = {{CHEST, 1, .15f, -.65f}, {NECK, .9f, .32f, -.72f}, {NAPE, 1, .5f, -.55f}}},
    {"longissimus", 1.3f, .25f, 15, .belly = {0, 1, 1.5f, .15f},
     .path =
         {{HIPS, .1f, .35f, .72f}, {LOIN, .5f, .42f, .7f}, {BACK, .5f, .34f, .8f}, {CHEST, .7f, .28f, .72f}}},
    {"latissimus dorsi", .55f, .7f, 0, .belly = {0, .95f, 7, .75f},
     .path = {{BACK, .25f, .62f, .7f}, {BACK, .95f, .88f, .25f}, {ARM, .35f, -.3f, -.45f}}},
    {"external oblique", .5f, .6f, 0, .belly = {0, .85f, 7, .15f},
     .path = {{BACK, .15f, .9f, -.2f}, {LOIN, .55f, .82f, -.38f}, {HIPS, .15f, .5f, -.6f}}},
    {"rectus abdominis", .4f, .75f, 0, .belly = {0, .97f, 3},
     .path = {{CHEST, 0, .22f, -.9f},
              {BACK, .2f, .24f, -.9f},
              {LOIN, .4f, .24f, -.86f},
              {HIPS, .4f, .2f, -.75f}}},
    {"deep pectoral", .7f, .7f, 0, .belly = {0, .95f, 3, .2f},
     .path = {{BACK, .8f, .32f, -.82f}, {CHEST, .55f, .42f, -.66f}, {ARM, .15f, -.4f, .2f}}},
};

static const muscle_design FORELEG[] = {
    {"supraspinatus", .35f, .22f, 15, .belly = {0, .92f, 1.6f},
     .path =
         {{BLADE, .05f, .35f, .3f}, {BLADE, .6f, .35f, .48f}, {BLADE, 1, .15f, .62f}, {ARM, .1f, .2f, .55f}}},
    {"infraspinatus", .25f, .22f, 20, .belly = {0, .92f, 2.4f, .3f, .sidelong = true},
     .path = {{BLADE, .08f, .4f, -.35f}, {BLADE, .55f, .55f, -.22f}, {ARM, .08f, .55f, .05f}}},
    {"deltoid", .12f, .4f, 10, .belly = {.08f, .92f, 2},
     .path = {{BLADE, .55f, .8f, -.25f}, {ARM, .1f, .78f, -.12f}, {ARM, .48f, .5f, .15f}}},
    {"triceps", .9f, .4f, 20, .belly = {0, .97f, 2, .45f, .sidelong = true},
     .path = {{BLADE, .5f, .3f, -.22f}, {FOREARM, -.13f, .15f, -.68f}}},
    {"triceps lateral head", .5f, .45f, 10, .belly = {0, .95f, 1.7f},
     .path = {{ARM, .12f, .5f, -.15f}, {ARM, .55f, .65f, -.25f}, {FOREARM, -.12f, .3f, -.6f}}},
    {"brachialis", .1f, .45f, 5, .belly = {0, .92f, 1.4f},
     .path = {{ARM, .35f, .45f, -.05f}, {ARM, .72f, .5f, .35f}, {FOREARM, .14f, .1f, .5f}}},
    {"biceps", .14f, .25f, 15, .belly = {.15f, .9f, 1.2f},
     .path = {{BLADE, .93f, 0, .4f}, {ARM, .1f, -.1f, .65f}, {ARM, .6f, 0, .6f}, {FOREARM, .14f, 0, .45f}}},
    {"extensor carpi radialis", .11f, .2f, 12, .belly = {0, .62f, 1.3f},
     .path = {{ARM, .85f, .45f, .2f},
              {FOREARM, .25f, .2f, .62f},
              {FOREARM, .95f, 0, .72f},
              {PALM, .25f, 0, .65f}}},
    {"common digital extensor", .05f, .1f, 12, .belly = {0, .45f, 1.4f},
     .path = {{ARM, .95f, .55f, 0},
              {FOREARM, .3f, .72f, .1f},
              {FOREARM, .95f, .45f, .6f},
              {PALM, .95f, 0, .75f},
              {FINGERS, .5f, 0, .55f}}},
    {"flexor carpi ulnaris", .1f, .1f, 25, .belly = {0, .8f, 1.4f},
     .path = {{ARM, .98f, .35f, -.3f},
              {FOREARM, .3f, .48f, -.55f},
              {FOREARM, .85f, .25f, -.68f},
              {PALM, 0, .15f, -.75f}}},
    {"deep digital flexor", .3f, .04f, 20, .belly = {0, .52f, 1.2f},
     .path = {{ARM, .95f, -.3f, -.3f},
              {FOREARM, .3f, -.2f, -.5f},
              {FOREARM, .95f, 0, -.65f},
              {PALM, .25f, 0, -.7f},
              {PALM, .98f, 0, -.75f},
              {FINGERS, .25f, 0, -.65f},
              {FINGERS, .55f, 0, -.3f}}},
};

static const muscle_design HIND_LEG[] = {
    {"gluteus medius", .6f, .4f, 15, .belly = {0, .94f, 2, .1f},
     .path = {{HIPS, -.3f, .55f, .6f}, {HIPS, .25f, .66f, .52f}, {THIGH, -.08f, .4f, -.25f}}},
    {"iliopsoas", .3f, .4f, 10, .belly = {0, .9f, 1.3f},
     .path = {{LOIN, .6f, .25f, .15f}, {HIPS, .1f, .4f, -.3f}, {THIGH, .2f, -.3f, .15f}}},
    {"tensor fasciae latae", .2f, .35f, 0, .belly = {0, .75f, 2.6f},
     .path = {{HIPS, -.2f, .75f, .3f}, {THIGH, .35f, .45f, .72f}, {THIGH, .92f, .45f, .55f}}},
    {"biceps femoris", BICEPS_FEMORIS, .55f, 10, .belly = {0, .97f, 2.4f, -.15f, .sidelong = true},
     .path = {{THIGH, -.16f, .35f, -.55f, HIPS}, {THIGH, .45f, .6f, -.4f}, {SHANK, .25f, .75f, -.05f}}},
    {"semitendinosus", .55f, .7f, 0, .belly = {0, .9f, 1.2f},
     .path = {{THIGH, -.16f, 0, -.78f, HIPS}, {THIGH, .48f, .1f, -.78f}, {SHANK, .38f, -.25f, -.5f}}},
    {"adductor", 1.1f, .55f, 5, .belly = {0, .97f, 2},
     .path = {{THIGH, 0, -.45f, -.5f, HIPS}, {THIGH, .5f, -.35f, -.35f}, {THIGH, .92f, -.3f, -.1f}}},
    {"rectus femoris", .354f * BICEPS_FEMORIS, .2f, 20, .belly = {.03f, .84f, 1.2f},
     .path =
         {{THIGH, -.05f, 0, .35f, HIPS}, {THIGH, .5f, 0, .55f}, {THIGH, 1, 0, .72f}, {SHANK, .14f, 0, .62f}}},
    {"vastus lateralis", .483f * BICEPS_FEMORIS, .3f, 12, .belly = {0, .84f, 1.8f},
     .path = {{THIGH, .05f, .5f, .1f},
              {THIGH, .55f, .58f, .3f},
              {THIGH, 1, .15f, .72f},
              {SHANK, .14f, .05f, .62f}}},
    {"vastus medialis", .35f, .25f, 12, .belly = {0, .84f, 1.6f},
     .path = {{THIGH, .15f, -.4f, .15f},
              {THIGH, .6f, -.5f, .35f},
              {THIGH, 1, -.15f, .72f},
              {SHANK, .14f, -.05f, .62f}}},
    {"gastrocnemius", .704f * BICEPS_FEMORIS, .12f, 20, .belly = {0, .86f, 1.1f},
     .path = {{THIGH, .86f, .1f, -.25f},
              {SHANK, .3f, .05f, -.48f},
              {SHANK, .72f, 0, -.68f},
              {SOLE, -.14f, 0, -.7f}}},
    {"soleus", .051f * BICEPS_FEMORIS, .3f, 5, .belly = {0, .75f, 1.5f},
     .path = {{SHANK, .12f, .6f, -.25f}, {SHANK, .5f, .55f, -.4f}, {SOLE, -.14f, .1f, -.68f}}},
    {"tibialis anterior", .248f * BICEPS_FEMORIS, .25f, 10, .belly = {0, .72f, 1.5f},
     .path =
         {{SHANK, .08f, .4f, .45f}, {SHANK, .42f, .45f, .5f}, {SHANK, .95f, 0, .72f}, {SOLE, .22f, 0, .65f}}},
    {"long digital extensor", .07f, .1f, 10, .belly = {0, .45f, 1.4f},
     .path = {{THIGH, .97f, .55f, .2f},
              {SHANK, .4f, .75f, .1f},
              {SHANK, .95f, .35f, .65f},
              {SOLE, .95f, 0, .75f},
              {TOES, .5f, 0, .55f}}},
    {"hind digital flexor", .3f, .04f, 20, .belly = {0, .45f, 1.2f},
     .path = {{SHANK, .1f, -.2f, -.3f},
              {SHANK, .55f, -.2f, -.35f},
              {SHANK, .97f, -.2f, -.4f},
              {SOLE, .25f, 0, -.72f},
              {SOLE, .98f, 0, -.75f},
              {TOES, .25f, 0, -.65f},
              {TOES, .55f, 0, -.3f}}},
};

void mammal_muscles(musculature *self) {
    add_muscles(self, AXIAL, COUNT_OF(AXIAL));
    add_muscles(self, FORELEG, COUNT_OF(FORELEG));
    add_muscles(self, HIND_LEG, COUNT_OF(HIND_LEG));
}
