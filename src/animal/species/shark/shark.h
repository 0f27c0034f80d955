/* The great white shark, Carcharodon carcharias, and the blacktip reef shark, Carcharhinus melanopterus. */
#ifndef FAUNA_ANIMAL_SPECIES_SHARK_H
#define FAUNA_ANIMAL_SPECIES_SHARK_H

#include "animal/marks.h"
#include "animal/plans/swimmer.h"
#include "animal/species.h"

enum { SHARK_WHITE, SHARK_BLACKTIP, SHARK_VARIANTS };

extern const swimmer_form SHARK_FORMS[SHARK_VARIANTS];

void shark_dress(coat *self, individual *who);
painter shark_paint;

/* These work over the colours. */
void shark_weather(const coat *self, const spot *at, paint *skin);
void shark_fin_relief(const swimmer_fin *fin, const spot *at, paint *skin);
void shark_body_relief(const coat *self, const spot *at, paint *skin);

#endif
