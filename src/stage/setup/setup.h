/* A Setup as its files describe it: the text of each tab, and what each pass reads. It needs no GL. */
#ifndef FAUNA_STAGE_SETUP_SETUP_H
#define FAUNA_STAGE_SETUP_SETUP_H

#include "io/picture.h"
#include "stage/setup/casting.h"

/* The passes in the order in which they run, and then the text that they share. */
typedef enum tab { BUFFER_A, BUFFER_B, BUFFER_C, BUFFER_D, IMAGE_TAB, COMMON_TAB, TAB_COUNT } tab;
enum { SETUP_BUFFERS = IMAGE_TAB, SETUP_PASSES = COMMON_TAB, PASS_CHANNELS = 4 };

/* As files are named: "buffer_a" and so on. */
extern const char *const TAB_NAMES[TAB_COUNT];

typedef enum channel_source {
    FROM_NOTHING,
    FROM_A,
    FROM_B,
    FROM_C,
    FROM_D,
    FROM_BODY,
    FROM_BLOBS,
    FROM_KEYBOARD,
    FROM_PICTURE,
    FROM_CREATURE,
    FROM_HUNT,
    SOURCE_COUNT
} channel_source;

/* As setup.json has them. */
extern const char *const SOURCE_NAMES[SOURCE_COUNT];

static inline bool source_is_buffer(channel_source source) {
    return source >= FROM_A && source <= FROM_D;
}

typedef enum channel_filter { FILTER_LINEAR, FILTER_NEAREST, FILTER_MIPMAP, FILTER_COUNT } channel_filter;
typedef enum channel_wrap { WRAP_CLAMP, WRAP_REPEAT, WRAP_COUNT } channel_wrap;
extern const char *const FILTER_NAMES[FILTER_COUNT], *const WRAP_NAMES[WRAP_COUNT];

typedef struct setup_channel {
    channel_source source;
    channel_filter filter;
    channel_wrap wrap;
    const char *sampler;  /* its GLSL type; NULL for sampler2D, which alone is ever given a texture */
    rgba_picture picture; /* of FROM_PICTURE, in the order of a texture's rows */
    bool is_srgb;         /* the picture is read as linear light */
} setup_channel;

#define TAB_SIZE_LIMIT ((size_t)4 << 20)

typedef struct setup {
    char path[PATH_MAX];
    bool is_folder;
    char *texts[TAB_COUNT]; /* NULL for a tab that it lacks */
    setup_channel channels[SETUP_PASSES][PASS_CHANNELS];
    bool is_still[SETUP_BUFFERS];      /* it is drawn only at the start and after a resize */
    int32_t extents[SETUP_BUFFERS][2]; /* the texels across and up that are drawn; zeros for all */
    float seconds;                     /* in the rotation; 0 if it does not say */
    casting creature;
} setup;

/* From a folder, one .glsl file or Shadertoy's JSON. `turn` counts its loads, and chooses among its pictures
 * and its creatures. Errors name the file. */
setup *setup_read(const char *path, uint32_t turn, warnings listener, fauna_error *error);
void setup_free(setup *self);

bool setup_reads(const setup *self, channel_source source);

/* For messages: a tab's file, or the JSON file and the tab. Returns `place`. */
enum { TAB_PLACE_SIZE = PATH_MAX + 32 };
const char *setup_tab_place(const setup *self, tab which, char place[TAB_PLACE_SIZE]);

/* Changes when the file is saved, or when one is saved, added or removed in the folder or its pictures'. */
uint64_t setup_fingerprint(const char *path);

#endif
