/* Engineering mode as a GLB. Each muscle is a named mesh, whose two morph targets the clips drive. */
#include "anatomy/layers.h"
#include "asset/gltf.h"
#include "io/file.h"
#include "rig/soles.h"

#include <fauna/tools.h>
#include <stdlib.h>

enum { FULLER, SLIMMER, TARGETS };

typedef struct layers_file {
    gltf file;
    const layering *layers;
    size_t first_muscle; /* its node; the others' follow */
} layers_file;

static size_t add_material(gltf *file, const char *name, double opacity) {
    return gltf_append(file, file->root, "materials",
                       json_pack("{s:s,s:s,s:{s:[i,i,i,f],s:i,s:f}}", "name", name, "alphaMode",
                                 opacity < 1 ? "BLEND" : "OPAQUE", "pbrMetallicRoughness", "baseColorFactor",
                                 1, 1, 1, opacity, "metallicFactor", 0, "roughnessFactor", .6));
}

/* Takes over the primitive, and returns its node. */
static size_t add_layer(gltf *file, const char *name, json_t *primitive) {
    json_int_t mesh = (json_int_t)gltf_append(
        file, file->root, "meshes", json_pack("{s:s,s:[o]}", "name", name, "primitives", primitive));
    return gltf_add_top_node(file, json_pack("{s:s,s:I,s:i}", "name", name, "mesh", mesh, "skin", 0));
}

static json_t *morph_target(layers_file *self, size_t index, float swelling, const v3 *usual) {
    v3 shifts[BELLY_VERTICES];
    swollen_positions(self->layers, index, swelling, shifts);
    for (size_t v = 0; v < BELLY_VERTICES; v++)
        shifts[v] = v3_sub(shifts[v], usual[v]);
    gltf_layout vectors = {GLTF_FLOAT, 3, GLTF_VERTICES, .bounded = true};
    return json_pack("{s:o}", "POSITION", gltf_add_accessor(&self->file, shifts, BELLY_VERTICES, vectors));
}

static void add_muscle_mesh(layers_file *self, size_t index, size_t material) {
    const fauna_mesh *all = self->layers->told.muscles;
    uint32_t indices[3 * BELLY_TRIANGLES];
    v3 usual[BELLY_VERTICES];
    size_t first = index * BELLY_VERTICES;
    for (size_t c = 0; c < (size_t)3 * BELLY_TRIANGLES; c++)
        indices[c] = all->indices[index * 3 * BELLY_TRIANGLES + c] - (uint32_t)first;
    swollen_positions(self->layers, index, 0, usual);
    fauna_mesh own = {
        BELLY_VERTICES,  usual,  &all->normals[first], &all->colors[first], &all->influences[first],
        BELLY_TRIANGLES, indices};
    json_t *primitive = gltf_make_primitive(&self->file, &own, material, true);
    gltf_append(&self->file, primitive, "targets", morph_target(self, index, 1, usual));
    gltf_append(&self->file, primitive, "targets", morph_target(self, index, -1, usual));
    size_t node = add_layer(&self->file, self->layers->of->told.muscles[index].name, primitive);
    self->first_muscle = node - index;
}

/* `weights` has a row of keys for each muscle. */
static void add_weight_channels(layers_file *self, json_t *animation, const float *times, size_t keys,
                                const float *weights) {
    gltf *file = &self->file;
    json_t *input = gltf_add_accessor(file, times, keys, (gltf_layout){GLTF_FLOAT, 1, .bounded = true});
    for (size_t i = 0; i < self->layers->of->told.muscle_count; i++) {
        json_t *output = gltf_add_accessor(file, &weights[i * keys * TARGETS], keys * TARGETS,
                                           (gltf_layout){GLTF_FLOAT, 1});
        json_int_t sampler = (json_int_t)gltf_append(
            file, animation, "samplers", json_pack("{s:O,s:o}", "input", input, "output", output));
        gltf_append(file, animation, "channels",
                    json_pack("{s:I,s:{s:I,s:s}}", "sampler", sampler, "target", "node",
                              (json_int_t)self->first_muscle + (json_int_t)i, "path", "weights"));
    }
    json_decref(input);
}

static void add_flexing(layers_file *self, const fauna_clip *clip, json_t *animation) {
    size_t count = self->layers->of->told.muscle_count, keys = clip->key_count;
    float *times = gltf_scratch(&self->file, keys, sizeof *times);
    float *weights = gltf_scratch(&self->file, count * keys, TARGETS * sizeof *weights);
    for (size_t key = 0; times && weights && key < keys; key++) {
        fauna_transform moves[FAUNA_MAX_BONES];
        key_moves(self->layers->of->body.rig, clip, key, false, moves);
        times[key] = (float)((double)clip->seconds * (double)key / (double)(keys - 1));
        for (size_t i = 0; i < count; i++) {
            float swelling = muscle_swelling(self->layers, i, moves),
                  *own = &weights[(i * keys + key) * TARGETS];
            own[FULLER] = maxf(swelling, 0);
            own[SLIMMER] = maxf(-swelling, 0);
        }
    }
    if (times && weights)
        add_weight_channels(self, animation, times, keys, weights);
    free(times);
    free(weights);
}

static bool check_clips(const fauna_rig *rig, fauna_clip *const *clips, size_t count, fauna_error *error) {
    for (size_t c = 0; c < count; c++)
        if (!clips || !clips[c] || clips[c]->bone_count != rig->count || clips[c]->key_count < 2)
            return REFUSE(error, "clip %zu is NULL, has under two keys, or is not of this animal's rig", c);
    return true;
}

bool fauna_layers_save(const fauna_layers *layers, fauna_clip *const *clips, size_t clip_count,
                       const char *path, fauna_error *error) {
    if (!layers || !path)
        return REFUSE(error, "saving needs layers and a path, but got NULL");
    const dissection *of = layering_of(layers)->of;
    if (!check_clips(of->body.rig, clips, clip_count, error))
        return false;
    layers_file self = {gltf_start(error), layering_of(layers)};
    gltf *file = &self.file;
    add_layer(file, "skeleton",
              gltf_make_primitive(file, layers->skeleton,
                                  add_material(file, "bone", layers->shelled ? .45 : 1), true));
    for (size_t i = 0, material = add_material(file, "muscle", 1); i < of->told.muscle_count; i++)
        add_muscle_mesh(&self, i, material);
    add_layer(file, "skin", gltf_make_primitive(file, layers->skin, add_material(file, "skin", .18), true));
    gltf_skeleton skeleton;
    gltf_add_bones(file, of->body.rig, &skeleton);
    gltf_add_skin(file, &skeleton, json_object());
    gltf_add_clips(file, &skeleton, clips, clip_count, &(fauna_save_options){0});
    for (size_t c = 0; c < clip_count; c++)
        add_flexing(&self, clips[c], json_array_get(json_object_get(file->root, "animations"), c));
    buffer content = {.error = error};
    gltf_finish(file, &content);
    return file_write(path, &content);
}
