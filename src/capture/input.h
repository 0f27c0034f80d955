/* Something that holds moves: a film, keypoints, a BVH file, a glTF model, or one of fauna's species. */
#ifndef FAUNA_CAPTURE_INPUT_H
#define FAUNA_CAPTURE_INPUT_H

#include "asset/creature_file.h"
#include "capture/performer.h"
#include "io/digest.h"

typedef enum input_kind {
    FILM_INPUT,
    KEYPOINT_INPUT,
    BVH_INPUT,
    GLTF_INPUT,
    SPECIES_INPUT,
    UNKNOWN_INPUT
} input_kind;
extern const char *const INPUT_KIND_NAMES[UNKNOWN_INPUT];

#define SPECIES_PREFIX "fauna:"

#define INPUT_KINDS "a film such as an .mp4, a .csv, .bvh, .glb or .gltf file"

/* By its prefix or its ending. */
input_kind input_kind_of(const char *name);

typedef struct move_input {
    input_kind kind;
    const char *name;    /* the caller's */
    const char *partner; /* the keypoint file of another view, or NULL */
    char digest[DIGEST_TEXT_SIZE], partner_digest[DIGEST_TEXT_SIZE];
    model *model;
    fauna_animal *animal;
    fauna_mesh *animal_mesh;
} move_input;

/* A model that has the creature's skeleton is read in the creature's units and axes. `animal` is for a
 * species. It must be closed whatever the outcome. */
bool input_open(move_input *self, const char *name, const char *partner, const creature_file *creature,
                fauna_animal_options animal, fauna_error *error);
void input_close(move_input *self);

/* Its move must be fitted to what was seen, since it has no skeleton. */
static inline bool input_is_seen(input_kind kind) {
    return kind == FILM_INPUT || kind == KEYPOINT_INPUT;
}

/* By index from 0, and then NULL. Anything but a model or a species has one, whose name is empty. */
const char *input_clip_name(const move_input *self, size_t index);

/* A NULL name finds the only one. -1 on error. */
int input_find_clip(const move_input *self, const char *name, fauna_error *error);

/* Its body is not yet found. */
performer *input_performer(const move_input *self, size_t clip, warnings listener, fauna_error *error);

/* What it is, for the record. */
json_t *input_describe(const move_input *self, size_t clip);

#endif
