#include "asset/solids_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/vector.h"
#include "io/path.h"
#include "sdf/solid.h"

enum { NEWEST_VERSION = 1, SOLID_KEYS = 10 };

#define SHARED_KEYS "kind", "blend", "carve", "part", "bone", "tag"
static const char *const KEYS_BY_KIND[FAUNA_SOLID_KIND_COUNT][SOLID_KEYS] = {
    {SHARED_KEYS, "center", "rotation", "radii"},
    {SHARED_KEYS, "start", "end", "radius", "end_radius"},
    {SHARED_KEYS, "center", "rotation", "radii"},
    {SHARED_KEYS, "center", "rotation", "corners", "thickness"},
};

static bool to_vector(json_t *value, const char *key, v3 *vector, fauna_error *error) {
    float parts[3];
    if (!json_floats(value, key, parts, 3, error))
        return false;
    *vector = V3(parts[0], parts[1], parts[2]);
    return true;
}

static bool need_vector(json_t *object, const char *key, v3 *vector, fauna_error *error) {
    return json_require(object, key, error) && to_vector(json_member(object, key), key, vector, error);
}

static bool need_float(json_t *object, const char *key, float *value, fauna_error *error) {
    return json_require(object, key, error) && json_get_floats(object, key, value, 1, error);
}

static bool read_cone(json_t *entry, fauna_solid *cone, fauna_error *error) {
    if (!need_vector(entry, "start", &cone->center, error) || !need_vector(entry, "end", &cone->end, error) ||
        !need_float(entry, "radius", &cone->radius, error))
        return false;
    cone->end_radius = cone->radius;
    return json_get_floats(entry, "end_radius", &cone->end_radius, 1, error);
}

static bool read_fin(json_t *entry, fauna_solid *fin, fauna_error *error) {
    json_t *corners = json_member(entry, "corners");
    if (!json_is_array(corners))
        return REFUSE(error, "\"corners\" must be a list of [x, y] pairs");
    fin->corner_count = json_array_size(corners);
    for (size_t i = 0; i < fin->corner_count && i < FAUNA_MAX_FIN_CORNERS; i++) {
        float pair[2];
        char key[32] = "";
        text_append(key, sizeof key, "corners[%zu]", i);
        if (!json_floats(json_array_get(corners, i), key, pair, 2, error))
            return false;
        fin->corners[i] = (fauna_vec2){pair[0], pair[1]};
    }
    return need_float(entry, "thickness", &fin->thickness, error);
}

static bool read_shape(json_t *entry, fauna_solid *solid, fauna_error *error) {
    if (solid->kind.id == FAUNA_CONE.id)
        return read_cone(entry, solid, error);
    float turn[4] = {0, 0, 0, 1};
    if (!need_vector(entry, "center", &solid->center, error) ||
        !json_get_floats(entry, "rotation", turn, 4, error))
        return false;
    solid->rotation = (quat){turn[0], turn[1], turn[2], turn[3]};
    return solid->kind.id == FAUNA_FIN.id ? read_fin(entry, solid, error)
                                          : need_vector(entry, "radii", &solid->radii, error);
}

static bool read_solid(json_t *entry, const char *where, warnings listener, fauna_solid *solid,
                       fauna_error *error) {
    *solid = fauna_ellipsoid(ORIGIN, ORIGIN);
    if (!json_is_object(entry))
        return REFUSE(error, "a solid must be an object, in { }");
    return json_require(entry, "kind", error) &&
           json_get_choice(entry, "kind", SOLID_KIND_NAMES, FAUNA_SOLID_KIND_COUNT, &solid->kind.id, error) &&
           json_check_keys(entry, KEYS_BY_KIND[solid->kind.id], SOLID_KEYS, where, listener, error) &&
           read_shape(entry, solid, error) && json_get_floats(entry, "blend", &solid->blend, 1, error) &&
           json_get_flag(entry, "carve", &solid->carves, error) &&
           json_get_choice(entry, "part", PART_NAMES, FAUNA_PART_COUNT, &solid->part.id, error) &&
           json_get_integer(entry, "bone", &solid->bone.id, error) &&
           json_get_integer(entry, "tag", &solid->tag.id, error);
}

static bool read_lattice(json_t *root, const char *name, warnings listener, fauna_mesher_options *options,
                         fauna_error *error) {
    json_t *corners = json_member(root, "box"), *cells = json_member(root, "part_cells");
    options->boxed = corners != NULL;
    if (corners && json_array_size(corners) != 2)
        return REFUSE(error, "\"box\" must be two corners, such as [[-1, -1, -1], [1, 1, 1]]");
    if (corners && (!to_vector(json_array_get(corners, 0), "box[0]", &options->box_min, error) ||
                    !to_vector(json_array_get(corners, 1), "box[1]", &options->box_max, error)))
        return false;
    if (cells && !json_is_object(cells))
        return REFUSE(error, "\"part_cells\" must be an object, such as {\"eyeball\": 0.001}");
    if (cells && !json_check_keys(cells, PART_NAMES, FAUNA_PART_COUNT, name, listener, error))
        return false;
    for (size_t part = 0; cells && part < FAUNA_PART_COUNT; part++)
        if (!json_get_floats(cells, PART_NAMES[part], &options->part_cells[part], 1, error))
            return false;
    return need_float(root, "cell", &options->cell, error);
}

static fauna_field *read_field(json_t *list, const char *name, warnings listener, fauna_error *error) {
    size_t count = json_array_size(list);
    if (!count) {
        error_set(error, FAUNA_BAD_INPUT, "\"solids\" must be a list of one solid or more");
        return NULL;
    }
    fauna_solid *solids = NEW(fauna_solid, count, error);
    bool done = solids != NULL;
    for (size_t i = 0; done && i < count; i++) {
        char where[300] = "";
        text_append(where, sizeof where, "%.250s: solids[%zu]", name, i);
        done = read_solid(json_array_get(list, i), where, listener, &solids[i], error);
        if (!done)
            error_locate(error, "solids[%zu]", i);
    }
    fauna_field *field = done ? fauna_field_create(solids, count, error) : NULL;
    free(solids);
    return field;
}

fauna_field *solids_read(const char *path, fauna_mesher_options *options, warnings listener,
                         fauna_error *error) {
    static const char *const KEYS[] = {"version", "cell", "part_cells", "box", "solids"};
    json_t *root = json_read_object(path, error);
    if (!root)
        return NULL;
    const char *name = input_name(path);
    fauna_field *field = NULL;
    if (json_check_version(root, NEWEST_VERSION, error) &&
        json_check_keys(root, KEYS, COUNT_OF(KEYS), name, listener, error) &&
        read_lattice(root, name, listener, options, error))
        field = read_field(json_member(root, "solids"), name, listener, error);
    if (!field)
        error_locate(error, "%s", name);
    json_decref(root);
    return field;
}
