/* The anatomy that birds share. */
#ifndef FAUNA_ANATOMY_PLANS_BIRD_H
#define FAUNA_ANATOMY_PLANS_BIRD_H

#include "anatomy/musculature.h"

void bird_muscles(musculature *self);

#endif
