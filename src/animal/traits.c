#include "animal/traits.h"

const char *const QUALITY_NAMES[FAUNA_QUALITY_COUNT] = {"hero", "high", "medium", "low", "crowd"};
const char *const SEX_NAMES[3] = {"any", "male", "female"};
const char *const AGE_NAMES[3] = {"any", "adult", "juvenile"};

bool fauna_quality_valid(fauna_quality quality) {
    return quality.id >= 0 && quality.id < FAUNA_QUALITY_COUNT;
}

bool fauna_sex_valid(fauna_sex sex) {
    return sex.id >= 0 && sex.id <= FAUNA_FEMALE.id;
}

bool fauna_age_valid(fauna_age age) {
    return age.id >= 0 && age.id <= FAUNA_JUVENILE.id;
}

individual individual_start(fauna_species species, const fauna_animal_options *options) {
    return (individual){.traits = {species, options->seed, options->sex, options->age, options->variant, 1},
                        .body = stream_start(options->seed, 2654435761U, 12345),
                        .coat = stream_start(options->seed, 7919, 17)};
}

void draw_sex(individual *self, double male_below) {
    if (self->traits.sex.id == FAUNA_ANY_SEX.id)
        self->traits.sex = stream_draw(&self->body) < male_below ? FAUNA_MALE : FAUNA_FEMALE;
}

void draw_variant(individual *self, const uint8_t *odds, size_t count) {
    double percent = 100 * stream_draw(&self->body);
    size_t index = 0;
    for (unsigned below = odds[0]; index + 1 < count && percent >= below;)
        below += odds[++index];
    if (self->traits.variant.id == FAUNA_ANY_VARIANT.id)
        self->traits.variant = FAUNA_ID(fauna_variant, index);
}

void draw_size(individual *self, double base, double spread, double young) {
    if (self->traits.age.id == FAUNA_ANY_AGE.id)
        self->traits.age = FAUNA_ADULT;
    self->traits.size =
        (float)(base * (1 + spread * stream_bell(&self->body)) * (is_young(self) ? young : 1));
}
