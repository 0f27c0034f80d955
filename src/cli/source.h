/* The thing that a command works on: an animal, a model, or a shape from a solids file. */
#ifndef FAUNA_CLI_SOURCE_H
#define FAUNA_CLI_SOURCE_H

#include "animal/surface.h"
#include "cli/command.h"
#include "show/guest.h"

#include <fauna/fauna.h>

extern const option ANIMAL_OPTIONS[], POSE_OPTIONS[];

typedef struct source {
    char name[128];
    fauna_animal *animal; /* or else one of the next two */
    guest *file;
    fauna_field *field;
    fauna_mesher_options lattice; /* the field's */
    fauna_pose pose;
} source;

/* Takes the next of a list of names with commas between, cut to fit. False once there are no more. */
bool next_name(const char **rest, char *name, size_t capacity);

bool names_a_file(const char *operand);
/* What a source from that file is called. */
void source_file_name(const char *path, char *name, size_t capacity);

bool given_animal(const request *asked, const char *name, fauna_species *species,
                  fauna_animal_options *options, fauna_error *error);
/* Sets the pose of a source that has an animal or a model. */
bool given_pose(const request *asked, source *self, fauna_error *error);

bool names_a_take(const char *clip);

/* One of its own clips, or a take from a .json file. `twin` gets its `_Root` twin, or NULL if there is none.
 * The caller frees both, whatever the outcome. */
bool source_clips(const source *self, const char *name, fauna_clip **clip, fauna_clip **twin,
                  fauna_error *error);

/* NULL for a field. */
const fauna_rig *source_rig(const source *self);

/* The operand names a species. */
outcome animal_open(const request *asked, fauna_animal **animal, fauna_error *error);

/* The operand names a species or a solids file. The source must be closed whatever the outcome. */
outcome source_open(const request *asked, source *self, fauna_error *error);
void source_close(source *self);

/* Meshes it in its pose, or if skinned in the bind pose, on the request's workers. A field has no use for
 * `extras`. */
fauna_mesh *source_mesh(const request *asked, const source *self, bool skinned, mesh_extras extras,
                        fauna_error *error);

/* A failure that the words on the command line are to blame for is bad usage. */
static inline outcome blame_usage(const fauna_error *error) {
    return error->status == FAUNA_BAD_INPUT ? BAD_USAGE : FAILURE;
}

#endif
