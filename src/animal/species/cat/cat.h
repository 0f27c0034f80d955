/* The domestic cat, Felis catus. */
#ifndef FAUNA_ANIMAL_SPECIES_CAT_H
#define FAUNA_ANIMAL_SPECIES_CAT_H

#include "animal/plans/feline.h"

enum { CAT_MACKEREL, CAT_CLASSIC, CAT_GINGER, CAT_BLACK, CAT_TUXEDO, CAT_CALICO, CAT_GREY, CAT_VARIANTS };

extern const quadruped_joints CAT_JOINTS;
extern const muzzle_build CAT_MUZZLE;

void cat_head(sculpt *self, const quadruped *body, const individual *who);
void cat_dress(coat *self, individual *who);
painter cat_paint;

/* 1 on a tabby's dark markings and 0 between them. */
float cat_tabby(const coat *self, const spot *at);

#endif
