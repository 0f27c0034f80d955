#include "anatomy/facts.h"

#include "anatomy/plan.h"

/* In the order of the species' ids. */
static const facts FACTS[FAUNA_SPECIES_COUNT] = {
    /* bear */ {&MAMMAL_ANATOMY, 100, 60, .07f, "black", .ribs = 14, .toes = 5},
    /* boar */ {&MAMMAL_ANATOMY, 85, 70, .025f, "adult", .ribs = 14, .toes = 2},
    /* cat */ {&MAMMAL_ANATOMY, 4.5f, 3.5f, .012f, .ribs = 13, .toes = 4},
    /* cheetah */ {&MAMMAL_ANATOMY, 50, 30, .01f, .ribs = 13, .toes = 4},
    /* chicken */ {&BIRD_ANATOMY, 2.4f, 1.7f, .025f, .density = .965f},
    /* cow */ {&MAMMAL_ANATOMY, 900, 680, .006f, "holstein", .ribs = 13, .toes = 2, .teeth = GRAZING},
    /* crow */ {&BIRD_ANATOMY, .47f, .43f, .012f, .density = .965f},
    /* deer */ {&MAMMAL_ANATOMY, 70, 50, .012f, .ribs = 13, .toes = 2, .teeth = GRAZING},
    /* dog */ {&MAMMAL_ANATOMY, 35, 27, .02f, "shepherd", .ribs = 13, .toes = 4},
    /* eagle */ {&BIRD_ANATOMY, 3.7f, 5.2f, .025f, .density = .965f},
    /* fish */ {&FISH_ANATOMY, 1, 1, 0, "trout", .density = 1, .axial = .6f},
    /* fox */ {&MAMMAL_ANATOMY, 6.5f, 5, .025f, .ribs = 13, .toes = 4, .brush = true},
    /* frog */ {&FROG_ANATOMY, .3f, .3f, 0, "bullfrog", .density = 1},
    /* goat */ {&MAMMAL_ANATOMY, 85, 65, .01f, .ribs = 13, .toes = 2, .teeth = GRAZING},
    /* horse */ {&MAMMAL_ANATOMY, 500, 450, .006f, .ribs = 18, .toes = 1, .teeth = GRAZING},
    /* lion */ {&MAMMAL_ANATOMY, 190, 126, .012f, .ribs = 13, .toes = 4},
    /* pig */ {&MAMMAL_ANATOMY, 300, 250, .002f, .ribs = 15, .toes = 2},
    /* rabbit */ {&MAMMAL_ANATOMY, 1.8f, 1.8f, .018f, "wild", .ribs = 12, .toes = 4, .teeth = GNAWING},
    /* rat */ {&MAMMAL_ANATOMY, .3f, .25f, .004f, .ribs = 13, .toes = 4, .teeth = GNAWING},
    /* shark */ {&SHARK_ANATOMY, 600, 1000, 0, "white", .density = 1.05f, .axial = .53f},
    /* sheep */ {&MAMMAL_ANATOMY, 130, 80, .004f, .ribs = 13, .toes = 2, .teeth = GRAZING, .fleeced = true},
    /* snake */ {&SNAKE_ANATOMY, .5f, .5f, 0, "corn", .density = 1.05f, .axial = .3f},
    /* spider */ {&SPIDER_ANATOMY, .012f, .02f, 0, "tarantula", .density = 1.05f},
    /* wolf */ {&MAMMAL_ANATOMY, 55, 45, .04f, .ribs = 13, .toes = 4},
};

const facts *facts_of(fauna_species id) {
    return &FACTS[id.id];
}
