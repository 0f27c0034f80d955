/* A story played to hunter_bird, and ways to look at its pictures. Places are in u from the middle. */
#ifndef FAUNA_TESTS_BIRD_STORY_H
#define FAUNA_TESTS_BIRD_STORY_H

#include "support/rehearsal.h"

enum { FLAILER, BYSTANDER, AT_THE_SIDE, WALKER, CAST };

enum {
    EMPTY,
    TENTATIVE,
    NEWCOMER_BLINK,
    STANDING,
    STANDING_LATER,
    IDLE_BLINK,
    LOCK_BEGUN,
    LOCK_CLOSING,
    STRUCK,
    SMUG,
    STRIKE_BLINK,
    TICKED,
    COASTING,
    COASTING_LATER,
    LOST,
    WALKING,
    DEPARTED,
    FORGOTTEN,
    SHOT_COUNT
};

typedef struct shot {
    image picture;
    span boxes[CAST];
    v2 centers[CAST];
    float lock;
} shot;

/* Filled in by play_story. */
extern shot shots[SHOT_COUNT];

void play_story(void);
void forget_story(void);

/* The caller frees its pixels. */
image picture_of(const rehearsal *stage);

v3 levels_at(int which, v2 place);

typedef bool colour(v3 levels);

typedef struct tally {
    int count, runs; /* runs along its rows */
    float share;
    span bounds;
} tally;

tally look(int which, span part, colour *wanted);

/* Of the picture's pixels in that part. */
float share_changed(int one, int other, span part);

#endif
