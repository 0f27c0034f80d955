#include "asset/creature_file.h"
#include "io/file.h"
#include "io/json_save.h"

#include <string.h>

static json_t *bone_names(const fauna_rig *rig, const fauna_bone *bones, size_t count) {
    json_t *names = json_array();
    for (size_t i = 0; names && i < count; i++)
        if (json_array_append_new(names, json_string(rig->bones[bones[i].id].name)) != 0) {
            json_decref(names);
            return NULL;
        }
    return names;
}

static json_t *describe_group(const fauna_rig *rig, const paint_group *group) {
    fauna_bone bones[FAUNA_MAX_BONES];
    size_t count = 0;
    for (size_t b = 0; b < rig->count; b++)
        if (group->bones[b])
            bones[count++] = BONE(b);
    return json_pack("{s:o,s:o}", "color",
                     json_sprintf("#%02X%02X%02X", group->color[0], group->color[1], group->color[2]),
                     "bones", bone_names(rig, bones, count));
}

json_t *creature_file_json(const creature_file *self, const char *model_path) {
    const fauna_rig *rig = &self->model->rig;
    const model_axes *axes = &self->model->axes;
    const frame_layout *layout = &self->layout;
    json_t *limbs = json_object(), *paint = json_object();
    fauna_bone feet[MOST_LEGS];
    int failed = 0;
    for (size_t i = 0; i < self->body.limb_count; i++) {
        const body_limb *limb = &self->body.limbs[i];
        feet[i] = limb->foot;
        failed |= json_object_set_new(limbs, limb->name, bone_names(rig, limb->bones, limb->bone_count));
    }
    for (size_t i = 0; i < self->paint_count; i++)
        failed |= json_object_set_new(paint, self->paint[i].name, describe_group(rig, &self->paint[i]));
    json_t *root = json_pack(
        "{s:i,s:s,s:s,s:f,s:s,s:s,s:[f,f,f],s:o,s:o,s:o,s:{s:i,s:i,s:i,s:f,s:i,s:f}}", "version",
        CREATURE_FILE_VERSION, "name", self->name, "model", model_path, "scale", (double)axes->scale, "up",
        AXIS_NAMES[axes->up], "forward", AXIS_NAMES[axes->forward], "origin", (double)axes->origin.x,
        (double)axes->origin.y, (double)axes->origin.z, "feet", bone_names(rig, feet, self->body.limb_count),
        "limbs", limbs, "paint", paint, "layout", "front_px", layout->front_px, "side_px", layout->side_px,
        "height_px", layout->height_px, "m_per_px", (double)layout->m_per_px, "ground_row",
        layout->ground_row, "center_z", (double)layout->center_z);
    if (!failed)
        return root;
    json_decref(root);
    return NULL;
}

static void add_value(buffer *into, const json_t *value) {
    json_append(into, value, JSON_REAL_PRECISION(6));
}

static void add_key(buffer *into, const char *before, const char *key) {
    buffer_add_text(into, before);
    json_append_text(into, key);
    buffer_add_text(into, ": ");
}

/* A line for each limb and each group of paint, which is how people will edit it. */
static void add_rows(buffer *into, json_t *object) {
    const char *key, *before = "{\n    ";
    json_t *value;
    json_object_foreach(object, key, value) {
        add_key(into, before, key);
        add_value(into, value);
        before = ",\n    ";
    }
    buffer_print(into, "\n  }");
}

bool creature_file_write(const creature_file *self, const char *path, const char *model_path,
                         fauna_error *error) {
    json_t *root = creature_file_json(self, model_path), *value;
    if (!root)
        return FAIL(error, FAUNA_OUT_OF_MEMORY, "%s: out of memory while writing it", path);
    buffer text = {.error = error};
    const char *key, *before = "{\n  ";
    json_object_foreach(root, key, value) {
        add_key(&text, before, key);
        if (json_object_size(value) && strcmp(key, "layout") != 0)
            add_rows(&text, value);
        else
            add_value(&text, value);
        before = ",\n  ";
    }
    buffer_print(&text, "\n}\n");
    json_decref(root);
    return file_write(path, &text);
}
