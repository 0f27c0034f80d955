#include "asset/import/source.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void model_note(model *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(self->changes, json_vsprintf(format, arguments));
    va_end(arguments);
}

json_t *unique_name(json_t *taken, const char *wanted) {
    json_t *name = json_string(wanted), *uses = json_object_get(taken, wanted);
    while (name && json_object_get(taken, json_string_value(name))) {
        json_decref(name);
        json_integer_set(uses, json_integer_value(uses) + 1);
        name = json_sprintf("%s_%lld", wanted, (long long)json_integer_value(uses));
    }
    if (name && json_object_set_new(taken, json_string_value(name), json_integer(1)) == 0)
        return name;
    json_decref(name);
    return NULL;
}

static bool name_clips(model *self, fauna_error *error) {
    model_source *source = self->source;
    json_t *taken = json_object();
    source->clip_names = json_array();
    self->clip_count = document_count(&source->file, "animations");
    bool done = true;
    for (size_t i = 0; done && i < self->clip_count; i++) {
        char fallback[32];
        snprintf(fallback, sizeof fallback, "Clip%zu", i + 1);
        const char *own = text_or(document_item(&source->file, "animations", i), "name", "");
        done = json_array_append_new(source->clip_names, unique_name(taken, *own ? own : fallback)) == 0;
    }
    json_decref(taken);
    return done || FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while naming the animations");
}

static void note_axes(model *self) {
    const model_axes *axes = &self->axes;
    if (axes->scale != 1)
        model_note(self, "It is scaled by %g, to metres.", (double)axes->scale);
    if (axes->up != PLUS_Y || axes->forward != PLUS_Z)
        model_note(self, "It is turned from %s up and %s forward to +Y up and +Z forward.",
                   AXIS_NAMES[axes->up], AXIS_NAMES[axes->forward]);
    if (v3_length(axes->origin) > 0)
        model_note(self, "It is moved by %.3g m, to stand on the ground at the origin.",
                   (double)(v3_length(axes->origin) * axes->scale));
}

bool model_set_axes(model *self, const model_axes *axes, fauna_error *error) {
    self->axes = *axes;
    json_array_clear(self->changes);
    note_axes(self);
    if (!axes_check(axes, error) || !nodes_place(self->source, axes, error) || !skeleton_read(self, error) ||
        !surface_read(self, error))
        return false;
    skeleton_finish(self);
    return self->mesh || self->rig.count > 1 || REFUSE(error, "it has neither triangles nor joints");
}

static bool build_by_guess(model *self, fauna_error *error) {
    enum { MOST_GUESSES = 4 }; /* for up, the side, forward and the origin */
    model_axes axes = GLTF_AXES;
    bool done = model_set_axes(self, &axes, error);
    for (int i = 0; done && i < MOST_GUESSES && axes_improve(self, &axes); i++)
        done = model_set_axes(self, &axes, error);
    return done;
}

model *model_load(const char *path, const model_axes *axes, fauna_error *error) {
    model *self = NEW_ZEROED(model, 1, error);
    if (!self || !(self->source = NEW_ZEROED(model_source, 1, error)) ||
        !document_read(&self->source->file, path, error)) {
        model_free(self);
        return NULL;
    }
    if (((self->changes = json_array()) || FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory")) &&
        nodes_read(self->source, error) && name_clips(self, error) &&
        (axes ? model_set_axes(self, axes, error) : build_by_guess(self, error)))
        return self;
    error_locate(error, "%s", input_name(path));
    model_free(self);
    return NULL;
}

void model_free(model *self) {
    if (!self)
        return;
    model_source *source = self->source;
    if (source) {
        document_free(&source->file);
        json_decref(source->node_names);
        json_decref(source->clip_names);
        free(source->nodes);
        free(source->order);
        free(source->pieces);
        free(source);
    }
    fauna_mesh_free(self->mesh);
    json_decref(self->changes);
    free(self);
}

const char *model_clip_name(const model *self, size_t index) {
    return json_string_value(json_array_get(self->source->clip_names, index));
}

/* Whether it is the name, once an exporter's prefix and Godot's ending are taken off. */
static bool answers_to(const char *full, const char *name) {
    const char *bar = strrchr(full, '|'), *plain = bar ? bar + 1 : full;
    size_t length = strlen(name);
    return strncasecmp(plain, name, length) == 0 && (!plain[length] || same_name(&plain[length], "-loop"));
}

int model_find_clip(const model *self, const char *name, fauna_error *error) {
    const char **names = NEW(const char *, self->clip_count, error);
    if (!names)
        return -1;
    int exact = -1, near = -1;
    for (size_t i = self->clip_count; i-- > 0;) {
        names[i] = model_clip_name(self, i);
        exact = strcmp(names[i], name) == 0 ? (int)i : exact;
        near = answers_to(names[i], name) ? (int)i : near;
    }
    int index = exact >= 0 ? exact : name_index(name, names, self->clip_count);
    index = index >= 0 ? index : near;
    if (!self->clip_count)
        error_set(error, FAUNA_BAD_INPUT, "it has no animations, so none is called '%.80s'", name);
    else if (index < 0)
        name_lookup("clip", name, names, self->clip_count, error);
    if (index < 0)
        error_locate(error, "%s", input_name(self->source->file.path));
    free((void *)names);
    return index;
}
