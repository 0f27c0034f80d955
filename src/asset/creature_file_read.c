#include "asset/creature_file.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/image.h"
#include "io/path.h"

#include <stdio.h>
#include <string.h>

typedef struct reader {
    const char *path;
    warnings listener;
    fauna_error *error;
} reader;

static bool located(const reader *self, const char *key) {
    error_locate(self->error, "\"%.80s\"", key);
    return false;
}

static bool check_keys(const reader *self, json_t *object, const char *const *keys, size_t count) {
    return json_is_object(object)
               ? json_check_keys(object, keys, count, input_name(self->path), self->listener, self->error)
               : REFUSE(self->error, "it must be an object, in { }");
}

static bool read_axis(const reader *self, json_t *root, const char *key, axis *result) {
    json_t *value = json_member(root, key);
    return !value ||
           axis_parse(key, json_is_string(value) ? json_string_value(value) : "", result, self->error);
}

static bool read_axes(const reader *self, json_t *root, model_axes *axes) {
    float origin[3] = {0};
    *axes = GLTF_AXES;
    if (!json_get_floats(root, "scale", &axes->scale, 1, self->error) ||
        !read_axis(self, root, "up", &axes->up))
        return false;
    axes->forward = usual_forward(axes->up);
    bool done = read_axis(self, root, "forward", &axes->forward) &&
                json_get_floats(root, "origin", origin, 3, self->error) && axes_check(axes, self->error);
    axes->origin = V3(origin[0], origin[1], origin[2]);
    return done;
}

static bool read_model_path(const reader *self, json_t *root, char path[PATH_SIZE]) {
    const char *name = json_string_value(json_member(root, "model")), *slash = strrchr(self->path, '/');
    if (!name || !*name)
        return REFUSE(self->error, "\"model\" must be the path of a .glb or .gltf, in quotes");
    const char *folder = slash ? self->path : "./";
    int length = *name == '/' ? 0 : slash ? (int)(slash - folder) + 1 : 2;
    if (snprintf(path, PATH_SIZE, "%.*s%s", length, folder, name) >= PATH_SIZE)
        return FAIL(self->error, FAUNA_TOO_LARGE, "\"model\" is longer than the limit of %d bytes",
                    PATH_SIZE - 1);
    for (char *at = &path[length]; (at = strchr(at, '\\'));)
        *at = '/';
    return true;
}

/* By the name that it has in a pack, or else in the model's file. */
static int find_bone(const model *own, const char *name, fauna_error *error) {
    int found = fauna_rig_find(&own->rig, name).id;
    return found >= 0 ? found : name_lookup("bone", name, own->own_names, own->rig.count, error);
}

static bool read_bones(const reader *self, const model *own, json_t *list, fauna_bone bones[FAUNA_MAX_BONES],
                       size_t *count) {
    *count = json_array_size(list);
    if (!json_is_array(list) || *count > FAUNA_MAX_BONES)
        return REFUSE(self->error, "it must be a list of at most %d bones' names, in [ ]", FAUNA_MAX_BONES);
    for (size_t i = 0; i < *count; i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (!name)
            return REFUSE(self->error, "item %zu must be a bone's name, in quotes", i + 1);
        if ((bones[i] = BONE(find_bone(own, name, self->error))).id < 0)
            return false;
    }
    return true;
}

static bool read_limbs(const reader *self, json_t *limbs, creature_file *made) {
    const char *names[MOST_LEGS];
    for (size_t i = 0; i < made->body.limb_count; i++)
        names[i] = made->body.limbs[i].name;
    if (!check_keys(self, limbs, names, made->body.limb_count))
        return false;
    for (size_t i = 0; i < made->body.limb_count; i++) {
        fauna_bone bones[FAUNA_MAX_BONES];
        size_t count;
        json_t *list = json_member(limbs, names[i]);
        if (list && !(read_bones(self, made->model, list, bones, &count) &&
                      body_set_limb(&made->model->rig, &made->body, i, bones, count, self->error)))
            return located(self, names[i]);
    }
    creature_choose_paint(made);
    return true;
}

static bool read_color(const reader *self, json_t *value, uint8_t color[3]) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    text += *text == '#';
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return REFUSE(self->error, "\"color\" must be six hex digits in quotes, such as \"#F53CD1\"");
    unsigned long bits = strtoul(text, NULL, 16);
    for (size_t c = 0; c < 3; c++)
        color[c] = (uint8_t)(bits >> (16 - 8 * c));
    return true;
}

static bool read_group(const reader *self, const char *name, json_t *entry, creature_file *made) {
    static const char *const KEYS[] = {"color", "bones"};
    if (made->paint_count == MOST_PAINT_GROUPS || strlen(name) >= LIMB_NAME_SIZE)
        return FAIL(self->error, FAUNA_TOO_LARGE, "the limit is %d groups, with names of %d bytes",
                    MOST_PAINT_GROUPS, LIMB_NAME_SIZE - 1);
    paint_group group = {0};
    fauna_bone bones[FAUNA_MAX_BONES];
    size_t count;
    text_append(group.name, sizeof group.name, "%s", name);
    if (!check_keys(self, entry, KEYS, COUNT_OF(KEYS)) ||
        !read_color(self, json_member(entry, "color"), group.color))
        return false;
    if (!read_bones(self, made->model, json_member(entry, "bones"), bones, &count))
        return located(self, "bones");
    for (size_t i = 0; i < count; i++) {
        group.bones[bones[i].id] = true;
        for (size_t other = 0; other < made->paint_count; other++)
            if (made->paint[other].bones[bones[i].id])
                return REFUSE(self->error, "'%s' is in \"%s\" too; a bone can have one paint",
                              made->model->rig.bones[bones[i].id].name, made->paint[other].name);
    }
    made->paint[made->paint_count++] = group;
    return true;
}

static bool read_paint(const reader *self, json_t *paint, creature_file *made) {
    if (!json_is_object(paint))
        return REFUSE(self->error, "it must be an object, in { }");
    const char *name;
    json_t *entry;
    made->paint_count = 0;
    json_object_foreach(paint, name, entry)
        if (*name != '_' && !read_group(self, name, entry, made))
            return located(self, name);
    return true;
}

static bool read_layout(const reader *self, json_t *entry, creature_file *made) {
    static const char *const KEYS[] = {"front_px",   "side_px",  "height_px",
                                       "ground_row", "m_per_px", "center_z"};
    frame_layout *layout = &made->layout;
    int32_t *const pixels[] = {&layout->front_px, &layout->side_px, &layout->height_px, &layout->ground_row};
    if (!check_keys(self, entry, KEYS, COUNT_OF(KEYS)))
        return false;
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        if (!json_get_integer(entry, KEYS[i], pixels[i], self->error))
            return false;
        if (*pixels[i] < 1 || *pixels[i] > LARGEST_IMAGE_SIDE)
            return REFUSE(self->error, "\"%s\" is %d; use 1 to %d", KEYS[i], *pixels[i], LARGEST_IMAGE_SIDE);
    }
    if (layout->ground_row > layout->height_px)
        return REFUSE(self->error, "\"ground_row\" is %d, below the frame's %d rows", layout->ground_row,
                      layout->height_px);
    return json_get_floats(entry, "m_per_px", &layout->m_per_px, 1, self->error) &&
           json_get_floats(entry, "center_z", &layout->center_z, 1, self->error) &&
           (layout->m_per_px > 0 || REFUSE(self->error, "\"m_per_px\" must be above 0"));
}

static bool read_name(const reader *self, json_t *root, creature_file *made) {
    json_t *name = json_member(root, "name");
    if (name && !json_is_string(name))
        return REFUSE(self->error, "\"name\" must be in quotes");
    if (!name)
        path_stem(made->model_path, made->name, sizeof made->name);
    else if (project_check_name("creature", json_string_value(name), self->error))
        text_append(made->name, sizeof made->name, "%s", json_string_value(name));
    return !name || made->name[0];
}

static creature_file *read_creature(const reader *self, json_t *root) {
    static const char *const KEYS[] = {"version", "name", "model", "scale", "up",    "forward",
                                       "origin",  "feet", "limbs", "paint", "layout"};
    char path[PATH_SIZE];
    model_axes axes;
    if (!json_check_version(root, CREATURE_FILE_VERSION, self->error) ||
        !check_keys(self, root, KEYS, COUNT_OF(KEYS)) || !read_axes(self, root, &axes) ||
        !read_model_path(self, root, path))
        return NULL;
    model *own = model_load(path, &axes, self->error);
    json_t *listed = json_member(root, "feet");
    fauna_bone feet[FAUNA_MAX_BONES];
    size_t count = 0;
    if (!own || (listed && !read_bones(self, own, listed, feet, &count))) {
        located(self, own ? "feet" : "model");
        model_free(own);
        return NULL;
    }
    creature_file *made = creature_file_from(own, listed ? feet : NULL, count, self->error);
    if (made)
        memcpy(made->model_path, path, sizeof path);
    return made;
}

static bool read_corrections(const reader *self, json_t *root, creature_file *made) {
    static const struct {
        const char *key;
        bool (*read)(const reader *, json_t *, creature_file *);
    } PARTS[] = {{"limbs", read_limbs}, {"paint", read_paint}, {"layout", read_layout}};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        json_t *part = json_member(root, PARTS[i].key);
        if (part && !PARTS[i].read(self, part, made))
            return located(self, PARTS[i].key);
    }
    return read_name(self, root, made);
}

creature_file *creature_file_read(const char *path, warnings listener, fauna_error *error) {
    reader self = {path, listener, error};
    json_t *root = json_read_object(path, error);
    if (!root)
        return NULL;
    creature_file *made = read_creature(&self, root);
    if (!made || !read_corrections(&self, root, made)) {
        error_locate(error, "%s", input_name(path));
        creature_file_free(made);
        made = NULL;
    }
    json_decref(root);
    return made;
}

creature_file *creature_file_open(const char *name, warnings listener, fauna_error *error) {
    char found[PROJECT_NAME_SIZE], path[PATH_SIZE];
    if (!project_find("creature", name, ASSETS_FOLDER, "creature.json", found, error)) {
        if (error && error->status == FAUNA_BAD_INPUT && project_check_name("creature", name, NULL))
            text_append(error->message, sizeof error->message, ". `fauna init` makes one");
        return NULL;
    }
    creature_file *self = creature_file_read(project_path(path, CREATURE_PATH, found), listener, error);
    if (self) /* a folder that was copied or renamed is a creature of its own */
        memcpy(self->name, found, sizeof found);
    return self;
}
