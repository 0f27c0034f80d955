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
