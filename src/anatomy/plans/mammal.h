/* The anatomy that four-legged mammals share. */
#ifndef FAUNA_ANATOMY_PLANS_MAMMAL_H
#define FAUNA_ANATOMY_PLANS_MAMMAL_H

#include "anatomy/carver.h"
#include "anatomy/musculature.h"

void mammal_skull(carver *self);
void mammal_legs(carver *self);
void mammal_muscles(musculature *self);

#endif
