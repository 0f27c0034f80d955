/* A wolf spider, Hogna, and the Mexican red-kneed tarantula, Brachypelma. */
#ifndef FAUNA_ANIMAL_SPECIES_SPIDER_H
#define FAUNA_ANIMAL_SPECIES_SPIDER_H

#include "animal/marks.h"
#include "animal/plans/spider.h"
#include "animal/species.h"

enum { SPIDER_WOLF, SPIDER_TARANTULA, SPIDER_VARIANTS };

/* The carapace is TAG_HEAD, the abdomen TAG_TRUNK, the chelicerae TAG_JAW and the spinnerets TAG_TAIL. */
enum { TAG_SPIDER_EYE = TAG_SPIDER_OWN, TAG_SPIDER_FANG };

static inline bool is_tarantula(const fauna_traits *traits) {
    return traits->variant.id == SPIDER_TARANTULA;
}

const spider_jaws *spider_jaws_of(const individual *who);
void spider_head(sculpt *self, const spider *body, const individual *who);
void spider_dress(coat *self, individual *who);
painter spider_paint;

#endif
