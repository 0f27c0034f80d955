/* A take: unedited motion on one creature's rig, and its file, motion.json. */
#ifndef FAUNA_ASSET_TAKE_H
#define FAUNA_ASSET_TAKE_H

#include "io/buffer.h"
#include "io/json.h"
#include "rig/clip.h"

enum { MOST_TAKE_FRAMES = 36000, MOST_TAKE_FPS = 1000 };
#define FARTHEST_KEY 1e6f /* metres */

typedef struct take {
    /* A key a frame. It `loops` if it is one cycle already, with a last key that repeats the first. Travel
     * may be on any bone. */
    fauna_clip *clip;
    json_t *figures; /* an object of numbers that tell how well it fits its input; may be NULL */
    json_t *source;  /* an object that tells what it was made from; may be NULL */
} take;

static inline float clip_fps(const fauna_clip *clip) {
    return (float)(clip->key_count - 1) / clip->seconds;
}

/* Writes all the keys of `into`, evenly over its length, as `from` plays from `start` seconds on. Even a loop
 * holds its end. */
void clip_resample(const fauna_clip *from, double start, fauna_clip *into);

/* In both calls `names` are the bones' names in the file, such as a model's own, or NULL for the rig's. */

/* The clip is named for the file, or a motion.json for its folder. Errors name the file and the place in it,
 * and leave the take empty. */
bool take_read(take *self, const char *path, const fauna_rig *rig, const char *const *names,
               warnings listener, fauna_error *error);

/* Appends the file's text. Keys come back from it with the same bits. */
void take_encode(const take *self, const fauna_rig *rig, const char *const *names, buffer *into);

/* One that is all zeros may be freed. */
void take_free(take *self);

#endif
