/* An individual, and the random streams that make it one. */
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
    int antler_class;    /* a buck's: 0 to 2, from young to prime */
} individual;

individual individual_start(fauna_species species, const fauna_animal_options *options);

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

static inline bool is_grown_male(const individual *self) {
    return is_male(self) && !is_young(self);
}

/* 1 for a grown male, -1 for a grown female, and 0 for the young, whose sexes look alike. */
static inline float maleness(const individual *self) {
    return is_young(self) ? 0.0f : is_male(self) ? 1.0f : -1.0f;
}

#endif
