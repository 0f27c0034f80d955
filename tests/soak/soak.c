/* Every variant, sex, age and tier of the named species, or of all.
 * Usage: soak [--quick] [SPECIES...], where --quick keeps to the crowd tier after the first individual. */
#include "support/baked.h"
#include "support/dissection.h"
#include "support/inspection.h"

#include <stdio.h>
#include <string.h>

static int soak(fauna_species species, bool quick) {
    const fauna_species_info *info = fauna_species_describe(species);
    int faults = inspect_size(species);
    fauna_animal_options options = fauna_animal_defaults();
    for (options.variant.id = 0; options.variant.id < (int32_t)info->variant_count; options.variant.id++)
        for (options.sex = FAUNA_MALE; fauna_sex_valid(options.sex); options.sex.id++)
            for (options.age = FAUNA_ADULT; fauna_age_valid(options.age); options.age.id++, options.seed++) {
                for (options.quality = FAUNA_HERO; fauna_quality_valid(options.quality); options.quality.id++)
                    if (!quick || options.quality.id == FAUNA_CROWD.id || options.seed == 1)
                        faults += inspect_body(species, options);
                if (!quick || options.seed <= 4)
                    faults += inspect_crowd(species, options) + inspect_baked(species, options);
                faults += inspect_motion(species, options);
                options.quality = FAUNA_HIGH;
                faults += inspect_insides(species, options, 1);
            }
    printf("%s: %u individuals, %d faults\n", info->name, options.seed - 1, faults);
    fflush(stdout);
    return faults;
}

int main(int argc, char **argv) {
    bool quick = argc > 1 && strcmp(argv[1], "--quick") == 0;
    int first = 1 + quick, faults = 0;
    fauna_species species = {0};
    for (; first == argc && species.id < FAUNA_SPECIES_COUNT; species.id++)
        faults += soak(species, quick);
    for (int i = first; i < argc; i++) {
        fauna_error error;
        if (!fauna_species_find(argv[i], &species, &error)) {
            puts(error.message);
            return 2;
        }
        faults += soak(species, quick);
    }
    return faults > 0;
}
