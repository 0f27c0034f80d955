/* The bones that limbs have in common. */
#ifndef FAUNA_ANATOMY_LIMB_BONES_H
#define FAUNA_ANATOMY_LIMB_BONES_H

#include "anatomy/carver.h"

/* Begins a bone with a waisted shaft, a head, and two condyles. Its unit is the shaft's radius: so many
 * gauges, or what its flesh has room for. */
void begin_long_bone(carver *self, const char *name, float gauges);

/* The same with nothing added, and ended. */
void long_bone(carver *self, const char *name, float gauges);

/* A small bone with knobbed ends. */
void knucklebone(carver *self, fauna_bone on, v3 from, v3 to, float radius);

/* Knucklebones along a line, each shorter and thinner than the last. */
void phalanges(carver *self, curve line, int count);

/* Phalanges along each bone that hangs from this one and has no flesh but a toe's. */
void digits(carver *self, const char *foot, int count, float gauges);

#endif
