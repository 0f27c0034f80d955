/* How a seed settles sex, age, variant and size. The order of each species' draws is that of
 * procedural-animals (Majid Manzarpour), so it may not be tidied. */
#ifndef FAUNA_ANIMAL_SEEDS_H
#define FAUNA_ANIMAL_SEEDS_H

#include "animal/traits.h"

/* `odds` are the variants', in percent, or NULL if they are equal. */
void draw_traits(individual *who, const uint8_t *odds, size_t variant_count);

#endif
