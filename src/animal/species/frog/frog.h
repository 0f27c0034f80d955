/* The American bullfrog, Lithobates catesbeianus, and the common frog, Rana temporaria. */
#ifndef FAUNA_ANIMAL_SPECIES_FROG_H
#define FAUNA_ANIMAL_SPECIES_FROG_H

#include "animal/marks.h"
#include "animal/plans/frog.h"
#include "animal/species.h"

enum { FROG_BULL, FROG_BULL_PALE, FROG_COMMON, FROG_VARIANTS };

/* The clay's mark on a raised fold of skin. */
#define FROG_FOLD 1.0f

/* In the head's frame: the height of the lips, and the middle and half-widths of their outline. */
#define FROG_LIP_LINE (-.008f)
#define FROG_GAPE_CENTER V3(0, FROG_LIP_LINE, .008f)
#define FROG_GAPE_WIDTH .031f
#define FROG_GAPE_LENGTH .049f

/* How far the lips have dropped below their line, on their way back to the corner of the mouth. */
static inline float frog_lip_droop(float ahead) {
    return 3.4f * squared(clampf(.036f - ahead, 0, .048f));
}

static inline bool is_common_frog(const fauna_traits *traits) {
    return traits->variant.id == FROG_COMMON;
}

/* Call it before anything else is sculpted, since it cuts away all that lies under the lips. */
void frog_skull(sculpt *self, const frog *body);
/* Call it once the trunk is in place. */
void frog_face(sculpt *self, const frog *body, const individual *who);
void frog_dress(coat *self, individual *who);
painter frog_paint;

#endif
