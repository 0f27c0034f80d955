/* What is known of each real species, and cannot be read from its sculpt. */
#ifndef FAUNA_ANATOMY_FACTS_H
#define FAUNA_ANATOMY_FACTS_H

#include <fauna/animal.h>

typedef enum dentition { FANGED, GRAZING, GNAWING } dentition;

typedef struct facts {
    const struct body_plan *plan;
    float male, female;  /* kg: an adult's */
    float coat;          /* m: its depth on the trunk of an average adult */
    const char *weighed; /* the variant that those masses are of, or NULL for any */
    float density;       /* g/cm3 of the whole body; 0 to go by region */
    int ribs, toes;      /* a mammal's pairs of ribs, and the toes that each foot stands on */
    dentition teeth;     /* a mammal's */
    bool fleeced;        /* its wool is sculpted round the flesh, and each solid's mark is how deep */
    bool brush;          /* its tail is nearly all hair */
    float axial;         /* the share of a swimmer or snake that is the muscle of its trunk and tail */
} facts;

const facts *facts_of(fauna_species id);

#endif
