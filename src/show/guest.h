/* A model from a file, ready to be looked at. Opening one needs no GL context. */
#ifndef FAUNA_SHOW_GUEST_H
#define FAUNA_SHOW_GUEST_H

#include "asset/looks.h"
#include "render/gpu_mesh.h"

typedef struct guest {
    char name[PROJECT_NAME_SIZE];
    model *file;
    looks dress;
    fauna_rig rig;          /* the model's, with its head marked */
    fauna_mesh *skeleton;   /* which stands in for a file that has no mesh */
    const fauna_mesh *mesh; /* the one to draw */
    float floor_height;     /* under a thing with no feet, which need not stand at 0 */
    json_t *clip_names;     /* without Godot's "-loop" */
    warnings listener;
} guest;

/* By its ending: a model, one that must be converted first, or a creature.json. */
bool names_a_model(const char *path);

guest *guest_open(const char *path, warnings listener, fauna_error *error);
void guest_close(guest *self);

/* `shape` must be released whatever the outcome. */
bool guest_upload(const guest *self, gpu_mesh *shape, fauna_error *error);

/* By index from 0, and then NULL. */
const char *guest_clip_name(const guest *self, size_t index);

/* The name as guest_clip_name spells it, or NULL. */
const char *guest_find_clip(const guest *self, const char *name, fauna_error *error);

/* `twin` gets its `_Root` twin, or NULL if the file has none. The caller frees both, whatever the outcome,
 * before it closes the guest. */
bool guest_clips(const guest *self, const char *name, fauna_clip **clip, fauna_clip **twin,
                 fauna_error *error);

#endif
