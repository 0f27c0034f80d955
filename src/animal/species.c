#include "animal/species.h"

#include "base/text.h"

extern const species BEAR, BOAR, CAT, CHEETAH, CHICKEN, COW, CROW, DEER, DOG, EAGLE, FISH, FOX, FROG, GOAT,
    HORSE, LION, PIG, RABBIT, RAT, SHARK, SHEEP, SNAKE, SPIDER, WOLF;

/* In the order of their ids. */
static const species *const SPECIES[] = {&BEAR, &BOAR,   &CAT,  &CHEETAH, &CHICKEN, &COW,   &CROW,   &DEER,
                                         &DOG,  &EAGLE,  &FISH, &FOX,     &FROG,    &GOAT,  &HORSE,  &LION,
                                         &PIG,  &RABBIT, &RAT,  &SHARK,   &SHEEP,   &SNAKE, &SPIDER, &WOLF};
_Static_assert(COUNT_OF(SPECIES) == FAUNA_SPECIES_COUNT, "every species needs its place here");

bool fauna_species_valid(fauna_species id) {
    return id.id >= 0 && id.id < FAUNA_SPECIES_COUNT;
}

const species *species_get(fauna_species id, fauna_error *error) {
    if (fauna_species_valid(id))
        return SPECIES[id.id];
    error_set(error, FAUNA_BAD_INPUT, "species %d does not exist; use a constant such as FAUNA_WOLF", id.id);
    return NULL;
}

const fauna_species_info *fauna_species_describe(fauna_species id) {
    return fauna_species_valid(id) ? &SPECIES[id.id]->info : NULL;
}

bool fauna_variant_valid(fauna_species id, fauna_variant variant) {
    const fauna_species_info *info = fauna_species_describe(id);
    return info && variant.id >= FAUNA_ANY_VARIANT.id && variant.id < (int32_t)info->variant_count;
}

bool fauna_species_find(const char *name, fauna_species *id, fauna_error *error) {
    const char *names[FAUNA_SPECIES_COUNT];
    for (size_t i = 0; i < FAUNA_SPECIES_COUNT; i++)
        names[i] = SPECIES[i]->info.name;
    int index = name_lookup("species", name ? name : "", names, FAUNA_SPECIES_COUNT, error);
    if (index >= 0)
        *id = FAUNA_ID(fauna_species, index);
    return index >= 0;
}

bool fauna_variant_find(fauna_species id, const char *name, fauna_variant *variant, fauna_error *error) {
    const species *kind = species_get(id, error);
    if (!kind)
        return false;
    int index =
        name_lookup("variant", name ? name : "", kind->info.variants, kind->info.variant_count, error);
    if (index >= 0)
        *variant = FAUNA_ID(fauna_variant, index);
    return index >= 0;
}
