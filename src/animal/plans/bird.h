/* The body that birds share. A bird is sculpted standing with its wings spread, and folds them to rest. */
#ifndef FAUNA_ANIMAL_PLANS_BIRD_H
#define FAUNA_ANIMAL_PLANS_BIRD_H

#include "animal/sculpt.h"
#include "animal/traits.h"

#define BIRD_PLAN "bird"

enum { BIRD_SPINE_BONES = 2, BIRD_NECK_BONES = 3, TAIL_FANS = 3, TAIL_QUILLS = 2 * TAIL_FANS };
enum { SECONDARIES = 9, PRIMARIES = 10, WING_QUILLS = SECONDARIES + PRIMARIES };

/* Single feathers. The clay's mark says which, counting outward from the midline. */
enum { TAG_FLIGHT_FEATHER = TAG_FIRST_OWN, TAG_COVERT, TAG_TAIL_FEATHER, TAG_FIRST_BIRDS_OWN };

typedef struct wing_design {
    float humerus, forearm, hand;
    float primary, secondary, width; /* the longest feather of each kind, and the width of any */
    float fingers;                   /* how much the outer primaries narrow toward their tips, 0 to 1 */
    float droop;                     /* degrees further down the flank that it folds */
    v3 aim;                          /* the place that the folded feathers point at */
} wing_design;

typedef struct tail_design {
    float length, width; /* of a middle feather */
    float outer;         /* the outermost's share of that length */
    float rise, spread;  /* degrees above level, and from the middle feather to the outermost */
    float roof;          /* degrees that each half slopes down from the middle */
} tail_design;

/* In the head's frame, in metres. */
typedef struct beak_design {
    float lip_line;          /* its height */
    float corner, base, tip; /* how far ahead the gape starts, the feathers end and the mandibles meet */
    float height, depth;     /* at the base: of the upper mandible, and of the lower */
    float width;             /* half, at the base */
    float arch;              /* 0 for a sharp point, 1 for a ridge that stays high to the end */
    float hook;              /* how far the tip hangs below the lip line; 0 for no hook */
} beak_design;

/* The left side, in metres. The painter reads it too, to find each feather. */
typedef struct bird_design {
    ball chest, rump; /* the back and flanks are the hull of these, and the wings fold against it */
    v3 neck[BIRD_NECK_BONES + 1];
    float neck_radii[BIRD_NECK_BONES + 1];
    float head_pitch; /* degrees below level; the head's frame starts at the top of the neck */
    beak_design beak;
    struct {
        v3 hip, knee, ankle, ball, toe; /* the toe is on the ground */
    } leg;
    wing_design wing;
    tail_design tail;
    float feather;       /* the length that shows of one on the breast */
    float feather_gauge; /* the thickness of one in the wing or tail: 2.4 hero cells or more */
} bird_design;

/* The bones by name; limbs are the left. The jaw has the head's frame, and the trunk the chest's. */
typedef struct bird {
    const bird_design *design;
    fauna_bone hips, back, chest, head, jaw, tail;
    fauna_bone femur, tibiotarsus, tarsometatarsus, foot;
    bone_run neck;
} bird;

bird bird_rig(sculpt *self, const bird_design *design);

/* From the trunk's frame, which starts in the chest and looks away from the rump. */
fauna_transform bird_trunk_frame(const bird_design *design);

/* The back and flanks, to which the species adds breast and belly. */
void bird_trunk(sculpt *self, const bird *body, float hair);
void bird_neck(sculpt *self, const bird *body, float hair);

typedef struct leg_build {
    float thigh, cuff; /* radii of the feathered drumstick, at its fullest and where it ends */
    float feathered;   /* the share of the shank that feathers cover */
    float hair;
    float shank, toe; /* radii */
    float hind_toe;   /* its share of the middle toe's length */
    float splay;      /* degrees between the front toes */
    float claw;
} leg_build;

/* It adds a bone for each toe. */
void bird_legs(sculpt *self, const bird *body, leg_build build);

/* Both mandibles, the nostrils and the tongue. */
void bird_beak(sculpt *self, const bird *body);

/* Each adds its own bones: the wings one for each flight feather, the tail its fans. */
void bird_wings(sculpt *self, const bird *body, float hair);
void bird_tail(sculpt *self, const bird *body, float hair);

/* Factors on an average adult's proportions. The trunk and wings keep theirs, so that the fold still fits. */
typedef struct bird_factors {
    float legs, neck, beak; /* length */
    float head, tail, feet; /* size */
} bird_factors;

/* Draws an individual's own about those given. */
void bird_proportions(sculpt *self, const bird *body, bird_factors usual, stream *dice);

/* A large feather. In its frame z runs to the tip, y is out of its upper face and x is toward the midline. */
typedef struct quill {
    fauna_transform frame;
    float length, width;
    float finger; /* how much its last third narrows, 0 to 1 */
} quill;

/* Spread. It starts at the wrist and looks at the elbow. */
fauna_transform bird_forearm_frame(const bird_design *design);

quill wing_quill(const bird_design *design, int index);
quill covert_quill(const bird_design *design, int index);
quill tail_quill(const bird_design *design, int index);

void bird_vane(sculpt *self, const char *name, fauna_bone on, quill feather, float thickness);

#endif
