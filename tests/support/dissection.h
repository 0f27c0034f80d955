/* An animal and its anatomy, under inspection. */
#ifndef FAUNA_TESTS_DISSECTION_H
#define FAUNA_TESTS_DISSECTION_H

#include <fauna/fauna.h>

/* These fail the test where they cannot do their job. */
fauna_anatomy *anatomy_of(const fauna_animal *animal, fauna_anatomy_options options);
fauna_layers *layers_of(const fauna_anatomy *anatomy, fauna_workers workers);
size_t muscle_named(const fauna_anatomy *anatomy, const char *name);

/* Its bones and muscles are within its bare skin, at rest and through its slowest gait. It tries one vertex
 * in every `stride`. Prints its faults and returns how many it found. */
int inspect_insides(fauna_species id, fauna_animal_options options, size_t stride);

#endif
