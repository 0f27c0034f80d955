/* A species and a seed become a sculpted, painted, rigged animal. */
#ifndef FAUNA_ANIMAL_H
#define FAUNA_ANIMAL_H

#include <fauna/rig.h>

FAUNA_BEGIN_C

/* An id never changes. */
typedef struct fauna_species {
    int32_t id;
} fauna_species;
#define FAUNA_BEAR FAUNA_ID(fauna_species, 0)
#define FAUNA_BOAR FAUNA_ID(fauna_species, 1)
#define FAUNA_CAT FAUNA_ID(fauna_species, 2)
#define FAUNA_CHEETAH FAUNA_ID(fauna_species, 3)
#define FAUNA_CHICKEN FAUNA_ID(fauna_species, 4)
#define FAUNA_COW FAUNA_ID(fauna_species, 5)
#define FAUNA_CROW FAUNA_ID(fauna_species, 6)
#define FAUNA_DEER FAUNA_ID(fauna_species, 7)
#define FAUNA_DOG FAUNA_ID(fauna_species, 8)
#define FAUNA_EAGLE FAUNA_ID(fauna_species, 9)
#define FAUNA_FISH FAUNA_ID(fauna_species, 10)
#define FAUNA_FOX FAUNA_ID(fauna_species, 11)
#define FAUNA_FROG FAUNA_ID(fauna_species, 12)
#define FAUNA_GOAT FAUNA_ID(fauna_species, 13)
#define FAUNA_HORSE FAUNA_ID(fauna_species, 14)
#define FAUNA_LION FAUNA_ID(fauna_species, 15)
#define FAUNA_PIG FAUNA_ID(fauna_species, 16)
#define FAUNA_RABBIT FAUNA_ID(fauna_species, 17)
#define FAUNA_RAT FAUNA_ID(fauna_species, 18)
#define FAUNA_SHARK FAUNA_ID(fauna_species, 19)
#define FAUNA_SHEEP FAUNA_ID(fauna_species, 20)
#define FAUNA_SNAKE FAUNA_ID(fauna_species, 21)
#define FAUNA_SPIDER FAUNA_ID(fauna_species, 22)
#define FAUNA_WOLF FAUNA_ID(fauna_species, 23)
#define FAUNA_SPECIES_COUNT 24
FAUNA_API bool fauna_species_valid(fauna_species species);

/* The mesher's cell, as a multiple of the species' finest. */
typedef struct fauna_quality {
    int32_t id;
} fauna_quality;
#define FAUNA_HERO FAUNA_ID(fauna_quality, 0)   /* 1 */
#define FAUNA_HIGH FAUNA_ID(fauna_quality, 1)   /* 1.3 */
#define FAUNA_MEDIUM FAUNA_ID(fauna_quality, 2) /* 2 */
#define FAUNA_LOW FAUNA_ID(fauna_quality, 3)    /* 3 */
#define FAUNA_CROWD FAUNA_ID(fauna_quality, 4)  /* 4.2 */
#define FAUNA_QUALITY_COUNT 5
FAUNA_API bool fauna_quality_valid(fauna_quality quality);

typedef struct fauna_sex {
    int32_t id;
} fauna_sex;
#define FAUNA_ANY_SEX FAUNA_ID(fauna_sex, 0)
#define FAUNA_MALE FAUNA_ID(fauna_sex, 1)
#define FAUNA_FEMALE FAUNA_ID(fauna_sex, 2)
FAUNA_API bool fauna_sex_valid(fauna_sex sex);

typedef struct fauna_age {
    int32_t id;
} fauna_age;
#define FAUNA_ANY_AGE FAUNA_ID(fauna_age, 0)
#define FAUNA_ADULT FAUNA_ID(fauna_age, 1)
#define FAUNA_JUVENILE FAUNA_ID(fauna_age, 2)
FAUNA_API bool fauna_age_valid(fauna_age age);

/* A breed or colouring: an index into the species' variants. */
typedef struct fauna_variant {
    int32_t id;
} fauna_variant;
#define FAUNA_ANY_VARIANT FAUNA_ID(fauna_variant, -1)
FAUNA_API bool fauna_variant_valid(fauna_species species, fauna_variant variant);

typedef struct fauna_species_info {
    const char *name;
    const char *plan; /* its body plan, such as "paws" */
    size_t variant_count;
    const char *const *variants;
} fauna_species_info;

/* NULL if the species is not valid. */
FAUNA_API const fauna_species_info *fauna_species_describe(fauna_species species);

/* Names ignore case. An unknown one gets an error that offers the nearest and lists the rest. */
FAUNA_API bool fauna_species_find(const char *name, fauna_species *species, fauna_error *error);
FAUNA_API bool fauna_variant_find(fauna_species species, const char *name, fauna_variant *variant,
                                  fauna_error *error);

/* The seed decides whatever is left as "any". */
typedef struct fauna_animal_options {
    uint32_t seed;         /* 1 */
    fauna_quality quality; /* FAUNA_HIGH */
    fauna_sex sex;         /* FAUNA_ANY_SEX */
    fauna_age age;         /* FAUNA_ANY_AGE */
    fauna_variant variant; /* FAUNA_ANY_VARIANT */
} fauna_animal_options;

FAUNA_API fauna_animal_options fauna_animal_defaults(void);

/* An animal never changes, so threads may share one. */
typedef struct fauna_animal fauna_animal;

/* Sculpts and rigs it, but meshes nothing yet. NULL options are the defaults. */
FAUNA_API fauna_animal *fauna_animal_create(fauna_species species, const fauna_animal_options *options,
                                            fauna_error *error);
FAUNA_API void fauna_animal_free(fauna_animal *animal);

/* Who it turned out to be. */
typedef struct fauna_traits {
    fauna_species species;
    uint32_t seed;
    fauna_sex sex;
    fauna_age age;
    fauna_variant variant;
    float size; /* 1 for an average adult */
} fauna_traits;

/* Both live as long as the animal. */
FAUNA_API const fauna_traits *fauna_animal_traits(const fauna_animal *animal);
FAUNA_API const fauna_rig *fauna_animal_rig(const fauna_animal *animal);

typedef struct fauna_animal_mesh_options {
    const fauna_pose *pose; /* moves the solids before meshing, so joints keep their volume; NULL for bind */
    bool skinned;           /* adds influences; for the bind pose only */
    fauna_workers workers;
} fauna_animal_mesh_options;

FAUNA_API fauna_animal_mesh_options fauna_animal_mesh_defaults(void);

/* Meshes, paints and occludes every part. NULL options are the defaults. */
FAUNA_API fauna_mesh *fauna_animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                                        fauna_error *error);

FAUNA_END_C

#endif
