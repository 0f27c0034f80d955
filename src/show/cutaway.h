/* An animal in engineering mode: bones and muscles under a skin that is seen through. */
#ifndef FAUNA_SHOW_CUTAWAY_H
#define FAUNA_SHOW_CUTAWAY_H

#include "render/renderer.h"

#include <fauna/anatomy.h>

typedef enum layer { BONE_LAYER, MUSCLE_LAYER, SKIN_LAYER, LAYER_COUNT } layer;
extern const char *const LAYER_NAMES[LAYER_COUNT];

/* A bit for each layer. */
typedef unsigned layer_set;
enum { ALL_LAYERS = (1 << LAYER_COUNT) - 1 };

/* Names with commas between. */
void describe_layers(layer_set shown, char *text, size_t capacity);

typedef struct cutaway {
    fauna_anatomy *anatomy;
    fauna_layers *layers;
    layer_set shown;   /* 0 until it is on the GPU */
    fauna_mesh *solid; /* the layers that are not seen through, with the muscles first */
    gpu_mesh inside, veil;
} cutaway;

/* It needs no GL context. NULL on failure. */
cutaway *cutaway_create(const fauna_animal *animal, fauna_workers workers, fauna_error *error);

/* These need the context once anything is shown. */
bool cutaway_show(cutaway *self, layer_set shown, fauna_error *error);
void cutaway_free(cutaway *self);

/* Flexes the muscles for a pose, and puts the layers in place of the scene's subject. */
void cutaway_stage(cutaway *self, const fauna_pose *pose, scene *shot);

#endif
