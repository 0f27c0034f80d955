#include "show/guest.h"

#include "asset/creature_file.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "show/skeleton.h"
#include "show/subject.h"

#include <string.h>

/* The length of what comes before the ending, or all of it. */
static size_t length_before(const char *text, const char *ending) {
    size_t length = strlen(text), cut = strlen(ending);
    return length >= cut && same_name(&text[length - cut], ending) ? length - cut : length;
}

static bool names_a_creature_file(const char *path) {
    return length_before(path, "creature.json") < strlen(path);
}

bool names_a_model(const char *path) {
    static const char *const ENDINGS[] = {"glb", "gltf", "vrm"};
    return name_index(path_ending(path), ENDINGS, COUNT_OF(ENDINGS)) >= 0 || model_needs_converting(path) ||
           names_a_creature_file(path);
}

static bool load(guest *self, const char *path, body_parts *body, fauna_error *error) {
    if (!names_a_creature_file(path)) {
        path_stem(path, self->name, sizeof self->name);
        return (self->file = model_load(path, NULL, error)) &&
               body_find(&self->file->rig, self->file->mesh, body, error);
    }
    creature_file *made = creature_file_read(path, self->listener, error);
    if (!made)
        return false;
    memcpy(self->name, made->name, sizeof self->name);
    *body = made->body;
    self->file = made->model;
    made->model = NULL;
    creature_file_free(made);
    return true;
}

/* The camera frames a face by the head bone, so that is drawn out to the far end of the head's skin. */
static void mark_head(guest *self, fauna_bone head) {
    fauna_bone_info *bone = &self->rig.bones[head.id];
    self->rig.head = head;
    for (size_t v = 0; v < self->mesh->vertex_count; v++) {
        v3 point = V3(bone->head.x, self->mesh->positions[v].y, self->mesh->positions[v].z);
        if (rig_descends(&self->rig, BONE(self->mesh->influences[v].bones[0]), head) &&
            point.z > bone->head.z && v3_distance(point, bone->head) > v3_distance(bone->tail, bone->head))
            bone->tail = point;
    }
}

static bool list_clips(guest *self, fauna_error *error) {
    bool done = (self->clip_names = json_array()) != NULL;
    for (size_t i = 0; done && i < self->file->clip_count; i++) {
        const char *name = model_clip_name(self->file, i);
        done = json_array_append_new(self->clip_names, json_stringn(name, length_before(name, "-loop"))) == 0;
    }
    return done || FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while listing the clips");
}

guest *guest_open(const char *path, warnings listener, fauna_error *error) {
    guest *self = NEW_ZEROED(guest, 1, error);
    if (!self)
        return NULL;
    self->listener = listener;
    body_parts body;
    if (!load(self, path, &body, error) || !model_looks(self->file, &self->dress, listener, error) ||
        !(self->skeleton = skeleton_mesh(&self->file->rig, error)) || !list_clips(self, error)) {
        guest_close(self);
        return NULL;
    }
    rig_copy(&self->rig, &self->file->rig);
    self->mesh = self->file->mesh ? self->file->mesh : self->skeleton;
    self->floor_height = body.limb_count ? 0 : minf(self->file->bounds.low.y, 0);
    if (body.head.id > 0)
        mark_head(self, body.head);
    return self;
}

void guest_close(guest *self) {
    if (!self)
        return;
    json_decref(self->clip_names);
    fauna_mesh_free(self->skeleton);
    looks_free(&self->dress);
    model_free(self->file);
    free(self);
}

bool guest_upload(const guest *self, gpu_mesh *shape, fauna_error *error) {
    *shape = gpu_mesh_upload(self->mesh, NULL);
    return gpu_mesh_dress(shape, &self->dress, error);
}

const char *guest_clip_name(const guest *self, size_t index) {
    return json_string_value(json_array_get(self->clip_names, index));
}

const char *guest_find_clip(const guest *self, const char *name, fauna_error *error) {
    int index = model_find_clip(self->file, name, error);
    return index < 0 ? NULL : guest_clip_name(self, (size_t)index);
}

static fauna_clip *read_clip(const guest *self, size_t index, fauna_error *error) {
    fauna_clip *clip = model_clip(self->file, index, self->listener, error);
    if (clip)
        clip->name = guest_clip_name(self, index);
    return clip;
}

bool guest_clips(const guest *self, const char *name, fauna_clip **clip, fauna_clip **twin,
                 fauna_error *error) {
    int index = model_find_clip(self->file, name, error);
    *clip = *twin = NULL;
    if (index < 0 || !(*clip = read_clip(self, (size_t)index, error)))
        return false;
    int other = model_find_clip(self->file, twin_name((*clip)->name).text, NULL);
    return other < 0 || other == index || (*twin = read_clip(self, (size_t)other, error));
}
