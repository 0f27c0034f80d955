/* A Setup played to mimes on a fake clock: a 480 x 480 mask at 10 Hz, and 30 pictures a second. */
#ifndef FAUNA_TESTS_REHEARSAL_H
#define FAUNA_TESTS_REHEARSAL_H

#include "stage/player/player.h"
#include "support/mime.h"

enum { PICTURES_A_SECOND = 30, PICTURES_A_MASK = 3, MOST_MIMES = 8 };

typedef struct rehearsal {
    player *show;
    size_t width, height;   /* of the next picture */
    mime mimes[MOST_MIMES]; /* those with no height are not there */
    int frame;              /* that is drawn next, counted from the scene's start */
    int blind_frame;        /* at which the camera shows nobody, or 0 */
    canvas mask;
    const plate *picture;
} rehearsal;

/* These fail the test where they cannot do their job. */
rehearsal rehearsal_open(const char *setup_path, size_t width, size_t height);
void rehearsal_close(rehearsal *self);

static inline float rehearsal_seconds(const rehearsal *self) {
    return (float)self->frame / PICTURES_A_SECOND;
}

/* Draws one picture. True if the camera had a new mask for it. */
bool rehearsal_step(rehearsal *self);

typedef struct texel {
    float r, g, b, a;
} texel;

texel rehearsal_probe(const rehearsal *self, channel_source source, size_t x, size_t y);

/* Writes a file of a Setup's folder, which it makes. In `text`, a "@" stands for the file `source` of the
 * project's Setups. */
void write_tab(const char *folder, const char *name, const char *text, const char *source);

#endif
