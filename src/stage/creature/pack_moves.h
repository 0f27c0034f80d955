/* The three clips that a pack needs to hunt, each with its travel on the root. */
#ifndef FAUNA_STAGE_CREATURE_PACK_MOVES_H
#define FAUNA_STAGE_CREATURE_PACK_MOVES_H

#include "asset/model.h"
#include "pack/walker.h"

enum { IDLE_MOVE, WALK_MOVE, ATTACK_MOVE, MOVE_COUNT };

/* The caller frees them, whatever the outcome. The walk's `speed` is above 0. */
bool pack_moves_read(const model *file, const walker *who, fauna_clip *moves[MOVE_COUNT], warnings listener,
                     fauna_error *error);

#endif
