/* Fish and sharks: a lofted body on a backbone, six kinds of fin and a jaw.
 *
 * A swimmer is sculpted one unit long about a level axis, as a fish is measured, and its stature is its real
 * length. The painter sees it so too. */
#ifndef FAUNA_ANIMAL_PLANS_SWIMMER_H
#define FAUNA_ANIMAL_PLANS_SWIMMER_H

#include "animal/plans/loft.h"

#define SWIMMER_PLAN "swimmer"

/* A fin's tag is TAG_FIRST_OWN plus its kind. */
typedef enum fin_kind { CAUDAL, DORSAL, SECOND_DORSAL, ANAL, PECTORAL, PELVIC, FIN_KINDS } fin_kind;

/* The outline leaves the body at its first point and returns at its last. On the midline it is in the side
 * view. A paired fin's is drawn from its root, and then swung out. */
typedef struct swimmer_fin {
    size_t count;
    loft_point outline[MOST_CURVE_POINTS];
    v3 root;
    float flare, spread; /* degrees that its rear end and its lower edge swing outward */
    int rays;
    bool spiny;  /* its rays stand out beyond the web */
    float flesh; /* half the thickness of a fleshy fin's base */
} swimmer_fin;

typedef struct swimmer_form {
    float length; /* m */
    float head;   /* how far back it ends */
    loft hull;
    loft_point eye;
    float eye_radius;
    swimmer_fin fins[FIN_KINDS];
} swimmer_form;

typedef struct swimmer {
    const swimmer_form *form;
    fauna_bone fins[FIN_KINDS];
} swimmer;

/* Builds the rig, the fins and the body. The fins have FAUNA_PART_LIMB's cells, so that they can be thin. */
swimmer swimmer_body(sculpt *self, const swimmer_form *form, float fin_thickness);

/* Bones that swell the flanks over the gills. Call it after loft_jaw, which would copy their solids. */
void swimmer_gills(sculpt *self, const swimmer_form *form);

/* Factors on the form. */
typedef struct swimmer_build {
    float trunk, depth, fins, tail;
} swimmer_build;

/* Call it last: it also centres the swimmer and lays its lowest point on the ground. */
void swimmer_proportions(sculpt *self, const swimmer *body, swimmer_build factors);

void swimmer_sculpt_fin(sculpt *self, const swimmer *body, fin_kind kind, float thickness);

/* A tear in a fin's edge. `at` is counted in the points of its outline. */
typedef struct fin_nick {
    float at, width, depth;
} fin_nick;

void swimmer_nick_fin(sculpt *self, const swimmer *body, fin_kind kind, fin_nick nick);

/* The middle of the fin's base, and the point furthest from there. */
v3 swimmer_fin_base(const swimmer_fin *fin);
v3 swimmer_fin_tip(const swimmer_fin *fin);

typedef struct fin_spot {
    float across;     /* 0 on the first ray, 1 on the last */
    float base, edge; /* how far it is from each */
    v3 sideways;      /* the way `across` grows */
} fin_spot;

fin_spot swimmer_on_fin(const swimmer_fin *fin, v3 place);

#endif
