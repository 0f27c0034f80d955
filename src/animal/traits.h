/* From a seed to an individual. Each species takes its draws in an order of its own, with these steps. */
#ifndef FAUNA_ANIMAL_TRAITS_H
#define FAUNA_ANIMAL_TRAITS_H

#include "base/random.h"

#include <fauna/animal.h>

extern const char *const QUALITY_NAMES[FAUNA_QUALITY_COUNT];
extern const char *const SEX_NAMES[3];
extern const char *const AGE_NAMES[3];

typedef struct individual {
    fauna_traits traits; /* "any" until drawn */
    stream body, coat;   /* apart, so that a change to markings never changes a shape */
} individual;

individual individual_start(fauna_species species, const fauna_animal_options *options);

/* A sex that was asked for skips its draw. */
void draw_sex(individual *self, double male_below);

/* Takes its draw even if a variant was asked for. `odds` are in percent. */
void draw_variant(individual *self, const uint8_t *odds, size_t count);

/* Sets the size to base x (1 + spread x bell), times `young` for a juvenile. An age still open becomes adult.
 */
void draw_size(individual *self, double base, double spread, double young);

/* A factor within `spread` of 1, most often near it. */
static inline float draw_factor(stream *from, float spread) {
    return 1 + spread * (float)stream_bell(from);
}

static inline bool is_male(const individual *self) {
    return self->traits.sex.id == FAUNA_MALE.id;
}

static inline bool is_young(const individual *self) {
    return self->traits.age.id == FAUNA_JUVENILE.id;
}

#endif
