#include "stage/creature/pack_moves.h"

#include "pack/travel.h"

static const char *const NAMES[MOVE_COUNT][2] = {
    {"Idle", "Idle_Root"}, {"Walk", "Walk_Root"}, {"Attack", "Attack_Root"}};

/* A walk that no pack has shaped may have its travel on any bone, or have none. */
static bool give_travel(const walker *who, fauna_clip *walk, fauna_error *error) {
    float least = 0.05f * who->height;
    walk->loops = true;
    if (travel_course(walk).velocity.z > least)
        return true;
    trace_frame *frames = trace_create(who, walk, error);
    if (!frames)
        return false;
    course way = travel_remove(who, walk, frames, walk->key_count - 1);
    free(frames);
    contacts feet = {0};
    bool found = way.velocity.z > least;
    if (!found && !(contacts_start(&feet, who, walk, error) && travel_from_feet(&feet, &found, error))) {
        contacts_free(&feet);
        return false;
    }
    float speed = maxf(way.velocity.z, travel_course(walk).velocity.z);
    speed = speed > least ? speed : walk->speed > least ? walk->speed : 0.8f * who->height;
    travel_along(who->rig, walk, (course){V3(0, 0, speed)}, true);
    contacts_free(&feet);
    return true;
}

bool pack_moves_read(const model *file, const walker *who, fauna_clip *moves[MOVE_COUNT], warnings listener,
                     fauna_error *error) {
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        int index = model_find_clip(file, NAMES[i][1], NULL);
        if (index < 0 && (index = model_find_clip(file, NAMES[i][0], NULL)) < 0)
            return REFUSE(error,
                          "it has no %s, and a creature needs Idle, Walk and Attack; pack it with all three",
                          NAMES[i][0]);
        if (!(moves[i] = model_clip(file, (size_t)index, listener, error)))
            return false;
    }
    fauna_clip *attack = moves[ATTACK_MOVE];
    attack->loops = false;
    attack->hit = attack->hit > 0 && attack->hit < attack->seconds ? attack->hit : 0.45f * attack->seconds;
    moves[IDLE_MOVE]->loops = true;
    if (!give_travel(who, moves[WALK_MOVE], error))
        return false;
    moves[WALK_MOVE]->speed = travel_course(moves[WALK_MOVE]).velocity.z;
    return true;
}
