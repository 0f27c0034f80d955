/* What a solid is, as far as the painter cares. */
#ifndef FAUNA_ANIMAL_TAGS_H
#define FAUNA_ANIMAL_TAGS_H

#include <fauna/sdf.h>

enum tag {
    /* Each species paints these. */
    TAG_TRUNK,
    TAG_NECK,
    TAG_HEAD,
    TAG_JAW,
    TAG_EAR,
    TAG_LEG,
    TAG_FOOT,
    TAG_TAIL,
    TAG_MANE,
    TAG_HORN,
    TAG_HOOF,
    TAG_BEAK,
    TAG_WING,
    TAG_LEATHER, /* a nose with more to it than one colour */
    TAG_WATTLE,
    TAG_UDDER,
    /* These are painted alike on every animal, in the coat's colours. */
    TAG_EYE,
    TAG_LID,    /* the bare rim of the eye */
    TAG_EYELID, /* the lid that closes */
    TAG_NOSE,
    TAG_NOSTRIL,
    TAG_MOUTH,
    TAG_TONGUE,
    TAG_TOOTH,
    TAG_CLAW,
    TAG_PAD,
    /* A species may number more of its own from here. */
    TAG_FIRST_OWN,
};

#define TAG(name) FAUNA_ID(fauna_tag, TAG_##name)

static inline bool is_face(fauna_tag tag) {
    return tag.id == TAG_HEAD || tag.id == TAG_JAW;
}

/* Of the body's axis, as against what hangs from it. */
static inline bool is_axial(fauna_tag tag) {
    return tag.id == TAG_TRUNK || tag.id == TAG_NECK || tag.id == TAG_HEAD;
}

#endif
