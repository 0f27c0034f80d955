/* A Setup's live creature, from the records to its two textures. */
#ifndef FAUNA_STAGE_CREATURE_STALKER_H
#define FAUNA_STAGE_CREATURE_STALKER_H

#include "render/renderer.h"
#include "rig/soles.h"
#include "stage/creature/prowl.h"

/* The `hunt` texture. Places are in UV, and times stop at 30 s.
 *
 *     (0, 0)     target's slot + 1   lock        seconds since a strike   id last struck
 *     (1, 0)     feet x              feet y      head x                   head y
 *     (2, 0)     hit x               hit y       seconds since it hit     -1 or 1: the way that it went
 *     (slot, 1)  motion              interest    1 once struck            0 */
typedef struct hunt_notes {
    float texels[2][FAUNA_SLOTS][4];
} hunt_notes;

enum { OUTLINE_WAYS = 6 };

typedef struct stalker {
    beast *who;
    uint32_t seed;
    bool has_entered;
    hunt mind;
    prowl plan;
    hunt_notes notes;
    skin_point outline[OUTLINE_WAYS * FAUNA_MAX_BONES]; /* enough of its skin to bound the rest */
    size_t outline_count;
} stalker;

stalker *stalker_create(const casting *part, fauna_workers workers, warnings listener, fauna_error *error);
void stalker_free(stalker *self);

void stalker_step(stalker *self, const fauna_records *records, float aspect, float seconds);

/* As renderer_paint. */
GLuint stalker_paint(const stalker *self, renderer *painter, size_t width, size_t height, fauna_error *error);

#endif
