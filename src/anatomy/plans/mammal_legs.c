/* The bones of a mammal's legs, from the shoulder blade and the hip to the toes. */
#include "anatomy/limb_bones.h"
#include "anatomy/plans/mammal.h"
#include "base/memory.h"

static void scapula(carver *c) {
    begin_bone(c, bone_named(c, "Scapula_L"), c->gauge);
    float broad = .27f * rig_length(c->rig, c->bone) / c->unit;
    /* Its outline, as shares of its length and of its breadth, from the front of its neck round to the back.
     */
    static const fauna_vec2 RIM[] = {{.9f, .2f},    {.72f, .3f},  {.55f, .66f},  {.34f, .82f},
                                     {.16f, .7f},   {.05f, .36f}, {.02f, -.15f}, {.06f, -.65f},
                                     {.15f, -.98f}, {.5f, -.52f}, {.9f, -.2f}};
    web plate = {.count = COUNT_OF(RIM), .thickness = .55f};
    for (size_t i = 0; i < plate.count; i++)
        plate.corners[i] = by(c, RIM[i].x, 0, RIM[i].y * broad);
    blade(c, plate);
    /* Its spine ends in the acromion. */
    blade(c, (web){.count = 3,
                   .corners = {by(c, .08f, 0, 0), by(c, .78f, 0, 0), by(c, .78f, 1.3f, 0)},
                   .thickness = .5f});
    bar(c, by(c, .15f, 0, -.96f * broad), .4f, by(c, .88f, 0, -.6f), .55f);
    knob(c, by(c, .92f, 0, 0), V3(1.15f, 1.6f, 1));
    end_bone(c);
}

/* The end of a lever behind the bone in hand: a share of the way to the skin, but no further in a stout leg.
 */
static v3 lever(const carver *c, float at, float share) {
    section cut = section_at(c->body, c->bone, at);
    return by(c, at, 0, -minf(share * section_reach(&cut, V3(0, -1, 0)) / c->unit, 3));
}

/* Two rows of small bones, where a wrist or a hock bends. */
static void pebbles(carver *c) {
    float row = 1.25f * c->unit / rig_length(c->rig, c->bone);
    c->solids.clay.blend = .12f * c->unit;
    for (int i = 0; i < 2; i++)
        for (int side = -1; side <= 1; side++)
            knob(c, by(c, row * (.45f + (float)i), .95f * (float)side, side ? -.1f : .3f),
                 V3(.72f, 1.05f, .68f));
    c->solids.clay.blend = .5f * c->unit;
}

/* Where a toe lies across the foot, from -1 to 1. */
static float across_foot(int toe, int toes) {
    return toes > 1 ? 2 * (float)toe / (float)(toes - 1) - 1 : 0;
}

/* A paw has a slender bone for each toe, and a hoof one cannon bone for all. */
static void foot(carver *c, const char *cannon_name, const char *foot_name, bool has_heel) {
    int toes = c->body->known->toes;
    fauna_bone cannon = bone_named(c, cannon_name), sole = bone_named(c, foot_name);
    section wrist = section_at(c->body, cannon, .1f), knuckles = section_at(c->body, sole, 0),
            ball_of_foot = section_at(c->body, sole, .3f);
    if (toes <= 2)
        begin_long_bone(c, cannon_name, .72f);
    else
        begin_bone(c, cannon, clampf(.46f * section_radius(&wrist), .5f * c->gauge, c->gauge));
    pebbles(c);
    if (has_heel)
        bar(c, by(c, .08f, 0, -.8f), .95f, lever(c, -.14f, .7f), .8f);
    else
        bar(c, by(c, .02f, .2f, -.6f), .5f, lever(c, 0, .72f), .55f);
    end_bone(c);

    float half = maxf(section_reach(&knuckles, LEFT), section_reach(&ball_of_foot, LEFT)),
          radius = minf(half / (.6f + .95f * (float)toes), c->unit);
    float spread = toes > 1 ? .72f * half - radius * (toes > 2 ? .4f : .9f) : 0;
    v3 knuckle = rig_head(c->rig, sole), tip = rig_tail(c->rig, sole);
    for (int toe = 0; toe < toes; toe++) {
        float across = across_foot(toe, toes), shorter = toes > 2 ? .22f * squared(across) : 0;
        v3 root = v3_step(knuckle, LEFT, .62f * across * spread);
        if (toes > 2)
            knucklebone(c, cannon, by(c, 2.2f * c->unit / rig_length(c->rig, cannon), 1.05f * across, .1f),
                        root, .85f * radius);
        v3 end = V3(tip.x + across * spread, 1.5f * radius,
                    lerp(tip.z, knuckle.z, (toes > 2 ? .1f : .3f) + shorter));
        v3 bend = v3_step(v3_lerp(root, end, .5f), LEFT, .12f * across * spread);
        phalanges(c, (curve){sole, 3, {root, bend, end}, {radius, (toes > 2 ? .6f : 1.3f) * radius}}, 3);
    }
}

static void foreleg(carver *c) {
    scapula(c);
    begin_long_bone(c, "Humerus_L", 1.05f);
    knob(c, by(c, .03f, .5f, 1.1f), V3(1, 1.1f, 1.5f));              /* greater tubercle */
    bar(c, by(c, .12f, .4f, .9f), .7f, by(c, .42f, .35f, .7f), .5f); /* deltoid ridge */
    end_bone(c);

    begin_long_bone(c, "Radius_L", .85f);
    /* The ulna starts at the point of the elbow. A grazer's soon joins the radius. */
    v3 olecranon = lever(c, -.13f, .68f), notch = by(c, .1f, .2f, -2);
    c->solids.clay.blend = .25f * c->unit;
    bar(c, olecranon, 1.05f, notch, .95f);
    bar(c, notch, .85f, c->body->known->toes > 2 ? by(c, .96f, .9f, -1.1f) : by(c, .62f, .3f, -.7f), .48f);
    end_bone(c);
    foot(c, "Metacarpus_L", "ForeFoot_L", false);
}

static void hind_leg(carver *c) {
    begin_long_bone(c, "Femur_L", 1.05f);
    bar(c, by(c, .14f, .5f, -.3f), 1, by(c, -.04f, 1.1f, -.7f), .95f); /* greater trochanter */
    knob(c, by(c, .93f, 0, .9f), V3(1, 1, 1.6f));                      /* trochlea */
    c->solids.clay.blend = NO_BLEND;
    knob(c, by(c, .96f, 0, 2.3f), V3(.8f, .6f, 1.1f)); /* kneecap */
    end_bone(c);

    begin_long_bone(c, "Tibia_L", .95f);
    bar(c, by(c, .1f, 0, 1.5f), .75f, by(c, .36f, 0, .5f), .5f); /* crest */
    c->solids.clay.blend = .2f * c->unit;
    bool whole_fibula = c->body->known->teeth != GRAZING;
    bar(c, by(c, .08f, 1.5f, -1.3f), .5f, whole_fibula ? by(c, .95f, 1.2f, -.6f) : by(c, .5f, 1, -.7f), .3f);
    end_bone(c);
    foot(c, "Metatarsus_L", "HindFoot_L", true);
}

void mammal_legs(carver *self) {
    foreleg(self);
    hind_leg(self);
}
