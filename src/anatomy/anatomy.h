/* Behind a fauna_anatomy. */
#ifndef FAUNA_ANATOMY_ANATOMY_H
#define FAUNA_ANATOMY_ANATOMY_H

#include "anatomy/musculature.h"

typedef struct dissection {
    fauna_anatomy told; /* first, so that a pointer to one is a pointer to the other */
    flesh body;
    muscle_form *forms; /* one for each pair of muscles */
} dissection;

static inline const dissection *dissection_of(const fauna_anatomy *anatomy) {
    return (const dissection *)anatomy;
}

#endif
