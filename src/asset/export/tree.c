#include "asset/export/export.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct new_node {
    size_t parent;
    size_t origin; /* the file's node whose scenes it is in */
    bool listed;   /* in the scene in hand */
} new_node;

typedef struct grafter {
    gltf *out;
    const model_source *source;
    gltf_skeleton *skeleton;
    new_node *nodes; /* the file's, then those that are added */
    size_t count;
    json_t *taken_names;
} grafter;

static void set_numbers(gltf *out, json_t *node, const char *key, const float *numbers, const float *usual,
                        size_t count) {
    bool differs = false;
    for (size_t i = 0; i < count; i++)
        differs |= fabsf(numbers[i] - usual[i]) > 1e-7f;
    json_object_del(node, key);
    for (size_t i = 0; differs && i < count; i++)
        gltf_append(out, node, key, json_real((double)numbers[i]));
}

static void set_transform(gltf *out, json_t *node, fauna_transform place, v3 scale) {
    v3 shift = place.translation;
    quat turn = quat_unit(place.rotation);
    json_object_del(node, "matrix");
    set_numbers(out, node, "translation", (float[]){shift.x, shift.y, shift.z}, (float[]){0, 0, 0}, 3);
    set_numbers(out, node, "rotation", (float[]){turn.x, turn.y, turn.z, turn.w}, (float[]){0, 0, 0, 1}, 4);
    set_numbers(out, node, "scale", (float[]){scale.x, scale.y, scale.z}, (float[]){1, 1, 1}, 3);
}

/* Joints lose their scale, and what lies above them its whole transform. */
static bool is_reset(const source_node *node) {
    return node->bone.id >= 0 || node->above_bones;
}

/* Keeps a node where it was in the world, under a parent that has been reset or under none. */
static void keep_in_place(const grafter *self, json_t *node, const affine *world, size_t parent) {
    fauna_bone bone = parent == NOWHERE ? FAUNA_NO_BONE : self->source->nodes[parent].bone;
    fauna_transform above = NO_TRANSFORM;
    if (bone.id >= 0)
        above = (fauna_transform){self->skeleton->axes[bone.id], rig_head(self->skeleton->rig, bone)};
    fauna_transform place = {affine_rotation(world), world->shift};
    set_transform(self->out, node, transform_mul(transform_inverse(above), place), affine_scale(world));
}

static size_t add_node(grafter *self, json_t *name, size_t parent, size_t origin) {
    self->nodes[self->count] = (new_node){parent, origin};
    gltf_append(self->out, self->out->root, "nodes", json_pack("{s:o}", "name", name));
    return self->count++;
}

/* For a mesh that cannot stay on its node, since the two must now be placed differently. */
static size_t split_off_mesh(grafter *self, size_t n) {
    static const char *const MOVED[] = {"mesh", "skin", "weights"};
    json_t *old = gltf_node(self->out, n), *wanted = json_sprintf("%s_mesh", text_or(old, "name", ""));
    size_t added =
        add_node(self, wanted ? unique_name(self->taken_names, json_string_value(wanted)) : NULL, n, n);
    json_decref(wanted);
    for (size_t i = 0; i < COUNT_OF(MOVED); i++)
        if (json_object_get(old, MOVED[i])) {
            gltf_set(self->out, gltf_node(self->out, added), MOVED[i],
                     json_incref(json_object_get(old, MOVED[i])));
            json_object_del(old, MOVED[i]);
        }
    return added;
}

static void place_mesh(grafter *self, size_t n) {
    const source_node *node = &self->source->nodes[n];
    if (node_is_skinned(node)) {
        bool alone = !is_reset(node) && !json_array_size(json_object_get(node->entry, "children"));
        size_t holder = alone ? n : split_off_mesh(self, n);
        self->nodes[holder].parent = NOWHERE;
        set_transform(self->out, gltf_node(self->out, holder), NO_TRANSFORM, v3_all(1));
        gltf_set(self->out, gltf_node(self->out, holder), "skin", json_integer(0));
        return;
    }
    json_object_del(gltf_node(self->out, n), "skin");
    if (is_reset(node) && index_at(node->entry, "mesh") != NOWHERE)
        keep_in_place(self, gltf_node(self->out, split_off_mesh(self, n)), &node->world, n);
}

static void place_node(grafter *self, size_t n) {
    const source_node *node = &self->source->nodes[n];
    json_t *entry = gltf_node(self->out, n);
    if (node->bone.id >= 0)
        set_transform(self->out, entry, gltf_bone_local(self->skeleton, (size_t)node->bone.id, NO_TRANSFORM),
                      v3_all(1));
    else if (node->above_bones)
        set_transform(self->out, entry, NO_TRANSFORM, v3_all(1));
    else if (node->parent == NOWHERE || is_reset(&self->source->nodes[node->parent]))
        keep_in_place(self, entry, &node->world, node->parent);
    if (node->bone.id > 0)
        self->nodes[n].parent = self->skeleton->nodes[self->skeleton->rig->bones[node->bone.id].parent.id];
    place_mesh(self, n);
}

static void fill_skeleton(grafter *self) {
    const model_source *source = self->source;
    gltf_skeleton *skeleton = self->skeleton;
    size_t first = skeleton->rig->count > 1 ? source->bone_nodes[1] : 0;
    skeleton->axes[0] = NO_ROTATION;
    skeleton->nodes[0] = source->bone_nodes[0];
    if (skeleton->nodes[0] == NOWHERE)
        skeleton->nodes[0] =
            add_node(self, json_string("Root"),
                     skeleton->rig->count > 1 ? source->nodes[first].parent : NOWHERE, first);
    for (size_t b = 1; b < skeleton->rig->count; b++) {
        skeleton->nodes[b] = source->bone_nodes[b];
        skeleton->axes[b] = affine_rotation(&source->nodes[source->bone_nodes[b]].world);
    }
}

static void link_children(const grafter *self) {
    for (size_t i = 0; i < self->count; i++) {
        size_t n = i < self->source->node_count ? self->source->order[i] : i;
        if (self->nodes[n].parent != NOWHERE)
            gltf_append(self->out, gltf_node(self->out, self->nodes[n].parent), "children",
                        json_integer((json_int_t)n));
    }
}

static void list_top_of(const grafter *self, json_t *scene, size_t n) {
    while (!self->nodes[n].listed && self->nodes[n].parent != NOWHERE) {
        self->nodes[n].listed = true;
        n = self->nodes[n].parent;
    }
    if (!self->nodes[n].listed)
        gltf_append(self->out, scene, "nodes", json_integer((json_int_t)n));
    self->nodes[n].listed = true;
}

/* A scene shows what it showed before, and Root wherever it has a skinned mesh. */
static void fill_scene(const grafter *self, json_t *scene, bool is_default, bool *shown) {
    const model_source *source = self->source;
    size_t i;
    json_t *top;
    for (i = 0; i < source->node_count; i++)
        shown[i] = is_default && source->nodes[i].in_scene;
    json_array_foreach(json_object_get(scene, "nodes"), i, top)
        shown[json_integer_value(top)] = true;
    for (i = 0; i < source->node_count; i++) {
        size_t n = source->order[i];
        shown[n] |= source->nodes[n].parent != NOWHERE && shown[source->nodes[n].parent];
    }
    json_object_del(scene, "nodes");
    for (i = 0; i < self->count; i++)
        self->nodes[i].listed = false;
    for (i = 0; i < self->count; i++) {
        if (shown[self->nodes[i].origin])
            list_top_of(self, scene, i);
        if (shown[self->nodes[i].origin] && json_object_get(gltf_node(self->out, i), "skin"))
            list_top_of(self, scene, self->skeleton->nodes[0]);
    }
}

static void fill_scenes(const grafter *self) {
    gltf *out = self->out;
    bool *shown = gltf_scratch(out, self->source->node_count, sizeof *shown);
    if (!json_array_size(json_object_get(out->root, "scenes")))
        gltf_append(out, out->root, "scenes", json_object());
    for (size_t s = 0; shown && export_item(out, "scenes", s); s++)
        fill_scene(self, export_item(out, "scenes", s), s == whole_or(out->root, "scene", 0), shown);
    free(shown);
}

void export_nodes(gltf *out, const model *self, gltf_skeleton *skeleton) {
    const model_source *source = self->source;
    size_t count = source->node_count;
    grafter tree = {out,   source,       skeleton, gltf_scratch(out, 2 * count + 1, sizeof(new_node)),
                    count, json_object()};
    for (size_t n = 0; tree.nodes && n < count; n++) {
        json_t *name = json_array_get(source->node_names, n);
        tree.nodes[n] = (new_node){source->nodes[n].parent, n};
        json_object_del(gltf_node(out, n), "children");
        gltf_set(out, gltf_node(out, n), "name", json_incref(name));
        gltf_set(out, tree.taken_names, json_string_value(name), json_integer(1));
    }
    if (tree.nodes) {
        fill_skeleton(&tree);
        for (size_t n = 0; n < count; n++)
            place_node(&tree, n);
        link_children(&tree);
        fill_scenes(&tree);
    }
    json_decref(tree.taken_names);
    free(tree.nodes);
}
