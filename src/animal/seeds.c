#include "animal/seeds.h"

#include "base/maths.h"
#include "base/memory.h"

/* One step of a rule. Those marked as skipped take no draw when the caller has chosen. */
typedef enum step {
    END,
    SEX,     /* skipped */
    AGE,     /* skipped */
    VARIANT, /* skipped */
    SEX_ALWAYS,
    AGE_ALWAYS,
    VARIANT_ALWAYS,
    ANTLERS, /* for a buck */
    SPARE,
    SPARE_IF_MALE,
    SPARE_IF_BULLFROG,
} step;

/* After its steps, each rule draws the size: base x (1 + spread x bell), times `young` for a juvenile. */
typedef struct rule {
    step steps[9];
    double male, female, spread, young;
    double by_variant[5][2]; /* male and female factors on the base; 0 counts as 1 */
    double male_below;       /* 0 counts as a half */
    double female_below;     /* in place of it */
    double young_below;
    uint32_t restart; /* mixed into a fresh start of the body stream */
} rule;

/* The species' ids. The public constants are structs, which cannot index an initialiser. */
enum {
    BEAR,
    BOAR,
    CAT,
    CHEETAH,
    CHICKEN,
    COW,
    CROW,
    DEER,
    DOG,
    EAGLE,
    FISH,
    FOX,
    FROG,
    GOAT,
    HORSE,
    LION,
    PIG,
    RABBIT,
    RAT,
    SHARK,
    SHEEP,
    SNAKE,
    SPIDER,
    WOLF
};
enum { BOAR_ADULT = 0, BOAR_PIGLET = 2, CAT_GINGER = 2, CAT_CALICO = 5, COMMON_FROG = 2 };

#define BOTH(factor) \
    { factor, factor }

/* Steps, male, female, spread, young, by_variant. */
static const rule RULES[] = {
    [BEAR] =
        {{SEX, VARIANT_ALWAYS, SPARE}, 1.08, .93, .04, .45, {BOTH(1), BOTH(1.02), BOTH(1.11), BOTH(.84)}},
    [BOAR] = {{VARIANT, SEX}, 1.04, .96, .05, .38, {BOTH(1), BOTH(.8)}, .restart = 173},
    [CAT] = {{SEX_ALWAYS}, 1.04, .955, .07, .56},
    [CHEETAH] = {{SEX}, 1.02, .96, .04, .62},
    [CHICKEN] = {{SPARE, SPARE, SPARE, SPARE, SPARE, VARIANT_ALWAYS, SEX_ALWAYS, AGE_ALWAYS},
                 2.4 / 2,
                 1.7 / 2,
                 .1,
                 .3,
                 .male_below = .34,
                 .young_below = .08},
    [COW] = {{SEX, SPARE_IF_MALE},
             1.125 / 1.45,
             1 / 1.45,
             .035,
             .5,
             {BOTH(1.45), BOTH(1.34), BOTH(1.3), BOTH(1.2), BOTH(1.12)},
             .female_below = .7},
    [CROW] = {{SEX, VARIANT}, 1.03, .97, .045, .95, {BOTH(1), BOTH(1.06), BOTH(1.06)}},
    [DEER] = {{SEX, AGE, VARIANT, ANTLERS}, 1, .98, .04, .52, .young_below = .12},
    [DOG] = {{SPARE, SEX}, 1, 1, .03, .5, {{1.035, .96}, {.95, .915}, {.469, .451}}},
    [EAGLE] = {{SEX, AGE}, .94, 1.04, .035, 1, {BOTH(1), BOTH(.96)}, .young_below = .3},
    [FISH] = {{VARIANT, SEX}, 1, 1, .1, .45, {{1.04, .97}, BOTH(1), {.86, 1.1}}},
    [FOX] = {{SEX}, 1.04, .96, .04, .55},
    [FROG] = {{SEX, SPARE_IF_BULLFROG}, 1, 1, .07, .42, {{.92, 1}, {.92, 1}, {.534, .567}}},
    [GOAT] = {{VARIANT, SEX, AGE},
              1.06,
              .94,
              .04,
              .52,
              .male_below = .45,
              .young_below = .15,
              .restart = 0x2545f491},
    [HORSE] = {{SEX, SPARE_IF_MALE, SPARE, SPARE, SPARE}, 1.02, .98, .045, .5},
    [LION] = {{SEX, VARIANT_ALWAYS}, 1.075, .935, .06, .42},
    [PIG] = {{SEX}, 1.04, .97, .05, .36, .female_below = .6, .restart = 0x5bd1e995},
    [RABBIT] = {{SEX}, 1.01, .99, .07, .58},
    [RAT] = {{SEX}, 1.07, .965, .045, .6},
    [SHARK] = {{SEX, AGE}, 1, 1, .09, .45, {{.84, 1}, {.92, 1}}, .young_below = .15},
    [SHEEP] = {{VARIANT, SEX, AGE},
               1.07,
               .95,
               .04,
               .55,
               .male_below = .4,
               .young_below = .18,
               .restart = 0x68e31da4},
    [SNAKE] = {{SEX}, 1.04, .96, .1, .27},
    [SPIDER] = {{SEX}, .82, 1, .08, .42, .female_below = .6},
    [WOLF] = {{SEX, VARIANT_ALWAYS}, 1.035, .965, .035, .52, {[3] = BOTH(.94)}},
};
_Static_assert(COUNT_OF(RULES) == FAUNA_SPECIES_COUNT, "every species needs a rule");

static int32_t pick(double draw, const uint8_t *odds, size_t count) {
    if (!odds)
        return (int32_t)(draw * (double)count);
    size_t index = 0;
    for (unsigned below = odds[0]; index + 1 < count && 100 * draw >= below;)
        below += odds[++index];
    return (int32_t)index;
}

static fauna_sex pick_sex(const fauna_traits *traits, const rule *own, double draw) {
    double male_below = own->male_below > 0 ? own->male_below : .5;
    if (traits->species.id == CAT && traits->variant.id == CAT_CALICO)
        male_below = 0;
    if (traits->species.id == CAT && traits->variant.id == CAT_GINGER)
        male_below = .8;
    return (own->female_below > 0 ? draw >= own->female_below : draw < male_below) ? FAUNA_MALE
                                                                                   : FAUNA_FEMALE;
}

static bool is_open(const fauna_traits *traits, step next) {
    if (next == SEX || next == SEX_ALWAYS)
        return traits->sex.id == FAUNA_ANY_SEX.id;
    if (next == AGE || next == AGE_ALWAYS)
        return traits->age.id == FAUNA_ANY_AGE.id;
    return (next != VARIANT && next != VARIANT_ALWAYS) || traits->variant.id == FAUNA_ANY_VARIANT.id;
}

static bool takes_draw(const individual *who, step next) {
    switch (next) {
    case SEX:
    case AGE:
    case VARIANT:
        return is_open(&who->traits, next);
    case ANTLERS:
        return is_grown_male(who);
    case SPARE_IF_MALE:
        return is_male(who);
    case SPARE_IF_BULLFROG:
        return who->traits.variant.id != COMMON_FROG;
    default:
        return true;
    }
}

static void take_steps(individual *who, const rule *own, const uint8_t *odds, size_t variant_count) {
    static const uint8_t ANTLER_ODDS[] = {30, 35, 35};
    fauna_traits *traits = &who->traits;
    for (const step *next = own->steps; *next != END; next++) {
        if (!takes_draw(who, *next))
            continue;
        double draw = stream_draw(&who->body);
        if (!is_open(traits, *next))
            continue;
        if (*next == SEX || *next == SEX_ALWAYS)
            traits->sex = pick_sex(traits, own, draw);
        else if (*next == AGE || *next == AGE_ALWAYS)
            traits->age = draw < own->young_below ? FAUNA_JUVENILE : FAUNA_ADULT;
        else if (*next == VARIANT || *next == VARIANT_ALWAYS)
            traits->variant.id = pick(draw, odds, variant_count);
        else if (*next == ANTLERS)
            who->antler_class = pick(draw, ANTLER_ODDS, COUNT_OF(ANTLER_ODDS));
    }
}

static bool draws_variant(const rule *own) {
    for (const step *next = own->steps; *next != END; next++)
        if (*next == VARIANT || *next == VARIANT_ALWAYS)
            return true;
    return false;
}

/* A rule with no step for the variant takes it from a third stream, so that the body's order stands. */
static double variant_draw_apart(uint32_t seed) {
    stream third = stream_start(seed, 40503, 977);
    for (int i = 0; i < 3; i++)
        stream_next(&third);
    return stream_draw(&third);
}

/* A boar's variants are ages. An age that was asked for wins. */
static void settle_boar(fauna_traits *traits) {
    bool piglet = traits->variant.id == BOAR_PIGLET;
    if (traits->age.id == FAUNA_ANY_AGE.id && piglet)
        traits->age = FAUNA_JUVENILE;
    else if (traits->age.id == FAUNA_JUVENILE.id)
        traits->variant.id = BOAR_PIGLET;
    else if (piglet)
        traits->variant.id = BOAR_ADULT;
}

static double draw_size(individual *who, const rule *own) {
    static const double BUCKS[] = {.97, 1.05, 1.12};
    int32_t id = who->traits.species.id, variant = who->traits.variant.id;
    bool male = is_male(who) && !(id == LION && is_young(who));
    double base = male ? own->male : own->female,
           factor = (size_t)variant < COUNT_OF(own->by_variant) ? own->by_variant[variant][!male] : 0;
    if (id == DEER && male)
        base = BUCKS[who->antler_class];
    double size = base * (factor > 0 ? factor : 1) * (1 + own->spread * stream_bell(&who->body));
    if (id == CHICKEN) /* its rule gives a mass */
        size = (double)power((float)size, 1 / 3.0f);
    return size * (is_young(who) ? own->young : 1);
}

void draw_traits(individual *who, const uint8_t *odds, size_t variant_count) {
    fauna_traits *traits = &who->traits;
    const rule *own = &RULES[traits->species.id];
    if (own->restart)
        who->body.state = stream_next(&who->body) ^ traits->seed * 0x9e3779b1U ^ own->restart;
    if (!draws_variant(own) && is_open(traits, VARIANT))
        traits->variant.id = pick(variant_draw_apart(traits->seed), odds, variant_count);
    take_steps(who, own, odds, variant_count);
    if (traits->species.id == BOAR)
        settle_boar(traits);
    if (is_open(traits, AGE))
        traits->age = FAUNA_ADULT;
    traits->size = (float)draw_size(who, own);
}
