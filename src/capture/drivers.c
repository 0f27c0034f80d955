#include "capture/drivers.h"

static driver lone_driver(fauna_bone bone) {
    return (driver){bone.id >= 0, {bone, bone}, {NO_ROTATION, NO_ROTATION}};
}

/* From 0 at the first bone's head to 1 at the last's. A lone bone counts as the last. */
static float share_along(const fauna_rig *rig, const bone_path *path, size_t index) {
    float whole = path_length(rig, path, path->count - 1);
    return whole > 0 ? path_length(rig, path, index) / whole : 1;
}

/* The last bone's tail may be a guess or nothing, so it points on as the one before. A lone bone that others
 * fan out from, as a bird's tail, has no heading. */
static v3 heading_along(const fauna_rig *rig, const bone_path *path, size_t index) {
    if (path->count == 1)
        return bone_is_leaf(rig, path->bones[0])
                   ? v3_sub(rig_tail(rig, path->bones[0]), rig_head(rig, path->bones[0]))
                   : ORIGIN;
    index -= index + 1 == path->count;
    return v3_sub(rig_head(rig, path->bones[index + 1]), rig_head(rig, path->bones[index]));
}

static driver driver_along(const chain_pair *pair, size_t index, const fauna_rig *from, const fauna_rig *to) {
    size_t ends[2] = {index, index};
    driver self = {true};
    if (pair->from.count != pair->to.count) {
        float along = share_along(to, &pair->to, index);
        for (ends[0] = 0;
             ends[0] + 2 < pair->from.count && share_along(from, &pair->from, ends[0] + 1) < along;)
            ends[0]++;
        ends[1] = ends[0] + (pair->from.count > 1);
        float low = share_along(from, &pair->from, ends[0]), high = share_along(from, &pair->from, ends[1]);
        self.share = high > low ? clampf((along - low) / (high - low), 0, 1) : 0;
    }
    v3 own = heading_along(to, &pair->to, index);
    for (size_t i = 0; i < 2; i++) {
        v3 theirs = heading_along(from, &pair->from, ends[i]);
        self.bones[i] = pair->from.bones[ends[i]];
        self.aims[i] =
            pair->aims && v3_length(own) * v3_length(theirs) > 0 ? quat_between(own, theirs) : NO_ROTATION;
    }
    return self;
}

static void assign_pairs(const chain_pair *pairs, size_t count, const fauna_rig *from, const fauna_rig *to,
                         driver *drivers) {
    for (size_t p = 0; p < count; p++)
        for (size_t i = 0; i < pairs[p].to.count; i++)
            drivers[pairs[p].to.bones[i].id] = driver_along(&pairs[p], i, from, to);
}

void drivers_assign(const mapping *map, const fauna_rig *from, const fauna_rig *to, driver *drivers) {
    for (size_t b = 0; b < to->count; b++)
        drivers[b] = lone_driver(FAUNA_NO_BONE);
    assign_pairs(map->chains, map->chain_count, from, to, drivers);
    for (size_t b = 0; b < to->count; b++)
        if (map->singles[b].id >= 0)
            drivers[b] = lone_driver(map->singles[b]);
    assign_pairs(map->legs, map->leg_count, from, to, drivers);
}

quat driver_turn(const driver *self, const fauna_transform *moves) {
    return quat_blend(quat_mul(moves[self->bones[0].id].rotation, self->aims[0]),
                      quat_mul(moves[self->bones[1].id].rotation, self->aims[1]), self->share);
}
