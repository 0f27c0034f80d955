#include "stage/creature/planting.h"

#include "pack/reach.h"

#include <string.h>

/* Lengths are shares of the creature's height. */
static const float GROUNDED = 1.5f * TOUCHING_BELOW, STRAY_AT_REST = 0.05f, STRAY_UNDER_WAY = 0.2f,
                   LIFT = 0.06f;
static const float STEP_SECONDS = 0.24f, RETURN_SECONDS = 0.08f;

/* How far the point that stays lowest has moved along the ground. Its height goes in y. */
static v3 sole_motion(const v3 *before, const v3 *now, size_t count) {
    v3 motion = V3(0, INFINITY, 0);
    for (size_t i = 0; i < count; i++)
        if (maxf(before[i].y, now[i].y) < motion.y)
            motion = V3(now[i].x - before[i].x, maxf(before[i].y, now[i].y), now[i].z - before[i].z);
    return motion;
}

/* Returns how high it is lifted. It leaves the ground before it moves, and is there before it lands. */
static float go_on_stepping(planted_foot *self, float seconds) {
    float before = ramp(0.2f, 0.8f, self->step_left);
    self->step_left = maxf(self->step_left - seconds / STEP_SECONDS, 0);
    if (before > 0)
        self->offset = v3_scale(self->offset, ramp(0.2f, 0.8f, self->step_left) / before);
    return LIFT * sine(PI * self->step_left);
}

/* No more than half of the feet step at once, and only the one that has strayed furthest may start. */
static void choose_step(planting *self, float bustle) {
    size_t count = self->who->feet.count, stepping = 0;
    planted_foot *worst = NULL;
    float furthest = lerp(STRAY_AT_REST, STRAY_UNDER_WAY, bustle) * self->who->height;
    for (planted_foot *foot = self->feet; foot < &self->feet[count]; foot++) {
        stepping += foot->step_left > 0;
        if (foot->step_left <= 0 && v3_length(foot->offset) > furthest) {
            furthest = v3_length(foot->offset);
            worst = foot;
        }
    }
    if (worst && 2 * stepping < count)
        worst->step_left = 1;
}

void planting_apply(planting *self, fauna_pose *pose, float bustle, float seconds) {
    const walker *who = self->who;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(who->rig, pose, moves);
    choose_step(self, bustle);
    for (size_t i = 0; i < who->feet.count; i++) {
        planted_foot *foot = &self->feet[i];
        const sole *own = &who->feet.feet[i];
        v3 now[MOST_SOLE_POINTS];
        skin_points(own->points, own->count, moves, now);
        v3 motion = sole_motion(self->has_begun ? foot->sole : now, now, own->count);
        memcpy(foot->sole, now, own->count * sizeof *now);
        if (motion.y < GROUNDED * who->height)
            foot->offset = v3_sub(foot->offset, V3(motion.x, 0, motion.z));
        else
            foot->offset = v3_scale(foot->offset, expf(-seconds / RETURN_SECONDS));
        float lift = foot->step_left > 0 ? go_on_stepping(foot, seconds) * who->height : 0;
        move_foot(who->rig, &who->body.limbs[i], moves, v3_step(foot->offset, UP, lift), 1, pose->bones);
    }
    self->has_begun = true;
}
