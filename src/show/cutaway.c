#include "show/cutaway.h"

#include "base/memory.h"
#include "base/mesh.h"
#include "base/text.h"

const char *const LAYER_NAMES[LAYER_COUNT] = {"bones", "muscles", "skin"};

static bool has(layer_set shown, layer one) {
    return shown >> one & 1;
}

void describe_layers(layer_set shown, char *text, size_t capacity) {
    for (layer one = 0; one < LAYER_COUNT; one++)
        if (has(shown, one))
            text_append(text, capacity, "%s%s", LAYER_NAMES[one], shown >> (one + 1) ? ", " : "");
}

cutaway *cutaway_create(const fauna_animal *animal, fauna_workers workers, fauna_error *error) {
    fauna_anatomy_options options = fauna_anatomy_defaults();
    options.workers = workers;
    cutaway *self = NEW_ZEROED(cutaway, 1, error);
    if (self && (self->anatomy = fauna_anatomy_create(animal, &options, error)) &&
        (self->layers = fauna_layers_create(self->anatomy, &workers, error)))
        return self;
    cutaway_free(self);
    return NULL;
}

static void take_down(cutaway *self) {
    if (self->inside.mesh)
        gpu_mesh_release(&self->inside);
    if (self->veil.mesh)
        gpu_mesh_release(&self->veil);
    fauna_mesh_free(self->solid);
    *self = (cutaway){self->anatomy, self->layers};
}

bool cutaway_show(cutaway *self, layer_set shown, fauna_error *error) {
    if (shown == self->shown)
        return true;
    take_down(self);
    const fauna_layers *layers = self->layers;
    const fauna_mesh *solid[LAYER_COUNT], *veil = has(shown, SKIN_LAYER) ? layers->skin : NULL;
    size_t count = 0;
    if (has(shown, MUSCLE_LAYER))
        solid[count++] = layers->muscles;
    /* A shell would hide the muscles, and so is seen through in place of the skin. */
    if (has(shown, BONE_LAYER))
        *(count && layers->shelled ? &veil : &solid[count++]) = layers->skeleton;
    if (!count) {
        solid[count++] = layers->skin;
        veil = NULL;
    }
    if (!(self->solid = mesh_join(solid, count, error)))
        return false;
    self->inside = gpu_mesh_upload(self->solid, NULL);
    if (veil)
        self->veil = gpu_mesh_upload(veil, NULL);
    self->shown = shown;
    return true;
}

void cutaway_free(cutaway *self) {
    if (!self)
        return;
    take_down(self);
    fauna_layers_free(self->layers);
    fauna_anatomy_free(self->anatomy);
    free(self);
}

void cutaway_stage(cutaway *self, const fauna_pose *pose, scene *shot) {
    if (has(self->shown, MUSCLE_LAYER) && fauna_layers_flex(self->layers, pose, NULL))
        gpu_mesh_move(&self->inside, self->layers->muscles->positions, self->layers->muscles->vertex_count);
    shot->subject = &self->inside;
    shot->veil = self->veil.mesh ? &self->veil : NULL;
}
