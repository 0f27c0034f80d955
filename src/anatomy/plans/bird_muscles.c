/* A bird's muscles. The masses of the two that beat the wing are from Hartman 1961. */
#include "anatomy/plans/bird.h"
#include "base/memory.h"

#define BACK "Spine1"
#define HIPS "Hips"
#define ARM "Humerus_L"
#define FOREARM "Ulna_L"
#define HAND "Hand_L"
#define THIGH "Femur_L"
#define DRUMSTICK "Tibiotarsus_L"
#define SHANK "Tarsometatarsus_L"
#define FOOT "Foot_L"

static const muscle_design MUSCLES[] = {
    {"pectoralis", 6.25f, .5f, 20, .belly = {0, .97f, 2.2f, .1f},
     .path = {{BACK, -.15f, .22f, -.78f},
              {BACK, .7f, .48f, -.6f},
              {BACK, 1.25f, .68f, -.1f},
              {ARM, .12f, -.3f, -.3f}}},
    /* Its tendon runs over the shoulder as over a pulley, and so lifts the wing from below. */
    {"supracoracoideus", .75f, .2f, 25, .belly = {0, .75f, 1.6f},
     .path =
         {{BACK, .3f, .12f, -.66f}, {BACK, 1.1f, .2f, -.45f}, {BACK, 1.2f, .35f, .62f}, {ARM, .12f, 0, .5f}}},
    {"biceps", .3f, .35f, 10, .belly = {.05f, .88f, 1.4f},
     .path = {{ARM, .05f, -.4f, 0}, {ARM, .55f, -.5f, 0}, {FOREARM, .1f, -.25f, 0}}},
    {"triceps", .45f, .25f, 20, .belly = {0, .9f, 1.4f},
     .path = {{ARM, .08f, .2f, .1f}, {ARM, .55f, .25f, .1f}, {FOREARM, .02f, .2f, 0}}},
    {"extensor metacarpi", .16f, .2f, 15, .belly = {0, .7f, 1.3f},
     .path = {{ARM, .97f, -.3f, .1f}, {FOREARM, .4f, -.5f, .2f}, {HAND, .05f, -.3f, 0}}},
    {"flexor carpi ulnaris", .14f, .15f, 20, .belly = {0, .8f, 1.3f},
     .path = {{ARM, .98f, .1f, -.1f}, {FOREARM, .4f, .3f, .1f}, {HAND, .05f, .2f, 0}}},
    {"longus colli dorsalis", .45f, .3f, 10, .belly = {0, 1, 1.4f},
     .path = {{BACK, .8f, .15f, .78f},
              {"Neck2", 0, .22f, .45f},
              {"Neck3", 0, .22f, .45f},
              {"Neck3", .9f, .25f, .5f}}},
    {"longus colli ventralis", .25f, .3f, 10, .belly = {0, 1, 1.3f},
     .path = {{"Neck1", .1f, .15f, -.15f}, {"Neck2", .3f, .2f, -.32f}, {"Neck3", .9f, .2f, -.4f}}},
    {"levator caudae", .15f, .5f, 10, .belly = {0, .95f, 1.6f},
     .path = {{HIPS, .45f, .25f, .72f}, {HIPS, .9f, .3f, .6f}, {"Tail1", .3f, .2f, .4f}}},
    {"iliotibialis", .9f, .45f, 10, .belly = {0, .9f, 2.4f, .3f},
     .path = {{THIGH, -.1f, .4f, .5f, HIPS},
              {THIGH, .5f, .5f, .45f},
              {THIGH, 1.03f, .2f, .5f},
              {DRUMSTICK, .12f, .1f, .5f}}},
    {"femorotibialis", .7f, .25f, 20, .belly = {0, .85f, 1.3f},
     .path =
         {{THIGH, .1f, 0, .3f}, {THIGH, .6f, -.1f, .45f}, {THIGH, 1.05f, 0, .5f}, {DRUMSTICK, .12f, 0, .5f}}},
    {"iliofibularis", .9f, .55f, 5, .belly = {0, .92f, 2.2f, .3f},
     .path = {{HIPS, .5f, .68f, .15f}, {THIGH, .5f, .5f, -.8f}, {DRUMSTICK, .3f, .35f, -.2f}}},
    {"gastrocnemius", .9f, .15f, 20, .belly = {0, .72f, 1.2f},
     .path = {{THIGH, .92f, .1f, -.3f},
              {DRUMSTICK, .4f, .1f, -.42f},
              {DRUMSTICK, .98f, 0, -.72f},
              {SHANK, .18f, 0, -.7f}}},
    {"tibialis cranialis", .35f, .25f, 15, .belly = {0, .75f, 1.4f},
     .path = {{DRUMSTICK, .05f, .2f, .45f},
              {DRUMSTICK, .45f, .25f, .42f},
              {DRUMSTICK, .95f, 0, .65f},
              {SHANK, .2f, 0, .6f}}},
    {"digital flexor", .45f, .06f, 25, .belly = {0, .48f, 1.3f},
     .path = {{DRUMSTICK, .1f, .4f, -.1f},
              {DRUMSTICK, .5f, .45f, -.15f},
              {DRUMSTICK, .98f, 0, -.6f},
              {SHANK, .15f, 0, -.7f},
              {SHANK, .97f, 0, -.7f},
              {FOOT, 0, 0, -.7f, SHANK},
              {FOOT, .15f, 0, -.55f}}},
    {"digital extensor", .1f, .1f, 15, .belly = {0, .45f, 1.3f},
     .path = {{DRUMSTICK, .15f, -.3f, .35f},
              {DRUMSTICK, .6f, -.2f, .4f},
              {SHANK, .1f, 0, .65f},
              {SHANK, .92f, 0, .65f},
              {FOOT, .12f, 0, .55f}}},
};

void bird_muscles(musculature *self) {
    add_muscles(self, MUSCLES, COUNT_OF(MUSCLES));
}
