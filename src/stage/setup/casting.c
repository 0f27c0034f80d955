#include "stage/setup/casting.h"

#include "animal/traits.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"

#include <string.h>

casting casting_defaults(uint32_t turn) {
    casting self = {.species = FAUNA_WOLF, .animal = fauna_animal_defaults()};
    self.animal.seed += turn;
    self.animal.age = FAUNA_ADULT;
    self.animal.quality = FAUNA_MEDIUM; /* it is never seen from close by, and a Pi has to grow it */
    return self;
}

static bool names_a_pack(const char *name) {
    return *path_ending(name) || strchr(name, '/');
}

bool casting_choose(casting *self, const char *name, fauna_error *error) {
    *self->pack = 0;
    self->animal.variant = FAUNA_ANY_VARIANT;
    if (!names_a_pack(name))
        return fauna_species_find(name, &self->species, error);
    text_append(self->pack, sizeof self->pack, "%s", name);
    return true;
}

static bool read_name(casting *self, json_t *value, const char *folder, fauna_error *error) {
    const char *name = json_string_value(value);
    char path[PATH_MAX];
    if (!name)
        return REFUSE(error, "it must name a species or a pack, as \"wolf\" and \"trex.glb\" do");
    if (!path_stays_inside(name))
        return REFUSE(error, "'%.200s' lies outside the Setup's folder; copy it there", name);
    if (names_a_pack(name))
        folder_find(folder, name, path);
    return casting_choose(self, names_a_pack(name) ? path : name, error);
}

static bool read_individual(casting *self, json_t *object, fauna_error *error) {
    json_t *variant = json_member(object, "variant");
    int32_t seed = -1;
    if (!json_get_integer(object, "seed", &seed, error))
        return false;
    if (json_member(object, "seed") && seed < 0)
        return REFUSE(error, "\"seed\" must be 0 or more");
    self->animal.seed = seed < 0 ? self->animal.seed : (uint32_t)seed;
    if (variant && !json_is_string(variant))
        return REFUSE(error, "\"variant\" must be a name in quotes");
    return json_get_choice(object, "sex", SEX_NAMES, COUNT_OF(SEX_NAMES), &self->animal.sex.id, error) &&
           json_get_choice(object, "age", AGE_NAMES, COUNT_OF(AGE_NAMES), &self->animal.age.id, error) &&
           (!variant ||
            fauna_variant_find(self->species, json_string_value(variant), &self->animal.variant, error));
}

static bool read_one(casting *self, json_t *value, const char *folder, const char *where, warnings listener,
                     fauna_error *error) {
    static const char *const KEYS[] = {"species", "pack", "seed", "sex", "age", "variant"};
    if (!json_is_object(value))
        return read_name(self, value, folder, error);
    json_t *species = json_member(value, "species"), *pack = json_member(value, "pack");
    if (species && pack)
        return REFUSE(error, "it has both a \"species\" and a \"pack\"; remove one");
    return json_check_keys(value, KEYS, COUNT_OF(KEYS), where, listener, error) &&
           (!(species || pack) || read_name(self, species ? species : pack, folder, error)) &&
           read_individual(self, value, error);
}

bool casting_read(casting *self, json_t *value, const char *folder, uint32_t turn, const char *where,
                  warnings listener, fauna_error *error) {
    size_t count = json_array_size(value);
    if (!count)
        return read_one(self, value, folder, where, listener, error);
    /* All are read, so that a mistake shows now and not hours into the show. */
    const casting usual = *self;
    for (size_t i = 0; i < count; i++) {
        casting own = usual;
        if (!read_one(&own, json_array_get(value, i), folder, where, listener, error))
            return false;
        if (i == turn % count)
            *self = own;
    }
    return true;
}
