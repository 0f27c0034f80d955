/* A flat figure who walks, paces, flails or stands in a mask. Lengths are in UV and times in seconds. */
#ifndef FAUNA_TESTS_MIME_H
#define FAUNA_TESTS_MIME_H

#include "support/visitors.h"

typedef enum mime_build {
    ROUNDED, /* the mock camera's visitor */
    STICK,   /* whose arms swing opposite ways, and whose legs never stop while it travels */
    BLOCK,   /* a bare box, which flails and strides by changing size */
    MIME_BUILDS
} mime_build;

typedef struct mime {
    mime_build build;
    float x, height;
    float enters, leaves; /* 0 for one who never leaves */
    float speed, stops;   /* 0 for one who never stops */
    float beat;           /* a pacer turns so far each side of `x`; 0 for one who goes straight on */
    float stride;         /* of two steps, in their own heights; 0 to glide */
    int arms;             /* that flail */
    float tempo, flails_from, freezes; /* 0 for one who never freezes */
    float sway;                        /* of the whole body each way as it flails, in its own heights */
    int shiver;                        /* pixels that each edge of a BLOCK strays, either way */
    bool shivers_in_step;              /* all edges out, then all in, instead of by chance */
    uint8_t nearness;                  /* 0 for 255 */
} mime;

#define MIME_FLOOR 0.16f

void mime_paint(const mime *self, float seconds, canvas *onto);

#endif
