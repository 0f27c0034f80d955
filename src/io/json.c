#include "io/json.h"

#include "base/text.h"
#include "io/path.h"
#include "io/text_file.h"

#include <float.h>
#include <math.h>
#include <string.h>

static json_t *parse(const buffer *text, size_t flags, bool may_be_list, fauna_error *error) {
    json_error_t fault;
    json_t *root = json_loadb((const char *)text->bytes, text->size, flags, &fault);
    if (!root && !text->size) {
        error_set(error, FAUNA_BAD_INPUT, "it is empty");
    } else if (!root) {
        error_set(error, FAUNA_BAD_INPUT, "line %d, column %d: this is not valid JSON: %s", fault.line,
                  fault.column, fault.text);
    } else if (!may_be_list && !json_is_object(root)) {
        error_set(error, FAUNA_BAD_INPUT, "it must hold an object, in { }, not a list");
        json_decref(root);
        root = NULL;
    }
    return root;
}

json_t *json_parse_object(const buffer *text, size_t flags, fauna_error *error) {
    return parse(text, flags, false, error);
}

static json_t *read_root(const char *path, bool may_be_list, fauna_error *error) {
    buffer text = {.error = error};
    json_t *root = NULL;
    if (text_file_read(path, JSON_SIZE_LIMIT, &text) &&
        !(root = parse(&text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, may_be_list, error)))
        error_locate(error, "%s", input_name(path));
    buffer_free(&text);
    return root;
}

json_t *json_read_object(const char *path, fauna_error *error) {
    return read_root(path, false, error);
}

json_t *json_read(const char *path, fauna_error *error) {
    return read_root(path, true, error);
}

bool json_check_version(json_t *object, int newest, fauna_error *error) {
    int32_t version = 1;
    if (!json_get_integer(object, "version", &version, error))
        return false;
    if (version < 1 || version > newest)
        return REFUSE(error,
                      "\"version\" is %d, but this fauna reads versions 1 to %d; it may need a newer fauna",
                      version, newest);
    return true;
}

static const char *spelling_of(json_t *object, const char *key) {
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value)
        if (same_name(name, key))
            return name;
    return NULL;
}

bool json_check_keys(json_t *object, const char *const *known, size_t count, const char *where,
                     warnings listener, fauna_error *error) {
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value) {
        bool is_known = name_index(name, known, count) >= 0;
        if (is_known && spelling_of(object, name) != name)
            return REFUSE(error, "\"%s\" and \"%s\" are the same key; remove one", spelling_of(object, name),
                          name);
        if (is_known || name[0] == '_')
            continue;
        const char *nearest = nearest_name(name, known, count);
        if (nearest)
            warn_of(listener, "%.300s: unknown key \"%.80s\" is ignored. Did you mean \"%s\"?", where, name,
                    nearest);
        else
            warn_of(listener, "%.300s: unknown key \"%.80s\" is ignored.", where, name);
    }
    return true;
}

json_t *json_member(json_t *object, const char *key) {
    const char *name = spelling_of(object, key);
    json_t *value = name ? json_object_get(object, name) : NULL;
    return json_is_null(value) ? NULL : value;
}

bool json_require(json_t *object, const char *key, fauna_error *error) {
    return json_member(object, key) || REFUSE(error, "\"%s\" is missing", key);
}

bool json_floats(json_t *value, const char *key, float *floats, size_t count, fauna_error *error) {
    for (size_t i = 0; i < count; i++) {
        json_t *item = count == 1 ? value : json_array_get(value, i);
        if (count == 1 && !json_is_number(item))
            return REFUSE(error, "\"%s\" must be a number, with no quotes", key);
        if (count > 1 && (json_array_size(value) != count || !json_is_number(item)))
            return REFUSE(error, "\"%s\" must be a list of %zu numbers, with no quotes", key, count);
        if (fabs(json_number_value(item)) > (double)FLT_MAX)
            return REFUSE(error, "\"%s\" has %g, which is not finite as a float", key,
                          json_number_value(item));
        floats[i] = (float)json_number_value(item);
    }
    return true;
}

bool json_get_floats(json_t *object, const char *key, float *floats, size_t count, fauna_error *error) {
    json_t *value = json_member(object, key);
    return !value || json_floats(value, key, floats, count, error);
}

bool json_get_integer(json_t *object, const char *key, int32_t *integer, fauna_error *error) {
    json_t *value = json_member(object, key);
    if (!value)
        return true;
    double number = json_number_value(value);
    if (!json_is_number(value) || number != floor(number) || fabs(number) > INT32_MAX)
        return REFUSE(error, "\"%s\" must be a whole number, with no quotes", key);
    *integer = (int32_t)number;
    return true;
}

bool json_get_flag(json_t *object, const char *key, bool *flag, fauna_error *error) {
    json_t *value = json_member(object, key);
    if (value && !json_is_boolean(value))
        return REFUSE(error, "\"%s\" must be true or false, with no quotes", key);
    *flag = value ? json_is_true(value) : *flag;
    return true;
}

bool json_get_choice(json_t *object, const char *key, const char *const *names, size_t count, int32_t *index,
                     fauna_error *error) {
    json_t *value = json_member(object, key);
    if (!value)
        return true;
    if (!json_is_string(value))
        return REFUSE(error, "\"%s\" must be a name in quotes, such as \"%s\"", key, names[0]);
    *index = name_lookup(key, json_string_value(value), names, count, error);
    return *index >= 0;
}

bool is_utf8(const char *text) {
    json_error_t fault;
    json_t *value = json_pack_ex(&fault, 0, "s", text);
    json_decref(value);
    return value || json_error_code(&fault) != json_error_invalid_utf8;
}
