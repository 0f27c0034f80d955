/* A grown animal or a pack, behind one set of orders. */
#ifndef FAUNA_STAGE_CREATURE_BEAST_H
#define FAUNA_STAGE_CREATURE_BEAST_H

#include "render/gpu_mesh.h"
#include "stage/setup/casting.h"

typedef struct orders {
    float speed, heading;
    const v3 *gaze;     /* or NULL */
    const char *action; /* a clip to start now, or NULL; one that it lacks is passed over */
    bool is_one_shot;
    bool ends_loop; /* which otherwise lasts until it moves */
} orders;

typedef struct beast beast;

typedef struct beast_kind {
    void (*place)(beast *self, v3 position, float heading);
    void (*step)(beast *self, const orders *given, float seconds);
    void (*release)(beast *self);
} beast_kind;

struct beast {
    const beast_kind *kind;
    const fauna_rig *rig;
    fauna_bone head; /* the root, if it has none */
    gpu_mesh shape;
    box bounds; /* at rest */
    float easy_speed, top_speed;
    float turning_radius; /* 0 if it can turn on the spot */

    /* After the last step. */
    const fauna_pose *pose;
    v3 position;
    float heading, speed;
    bool is_acting; /* a one-shot is playing */
    bool has_hit;   /* its attack landed in that step */
};

beast *grown_beast(const casting *part, fauna_workers workers, fauna_error *error);
beast *packed_beast(const char *path, warnings listener, fauna_error *error);

/* Its height, or something more if it is long or turns wide. All of the set is measured in this. */
static inline float beast_stature(const beast *self) {
    v3 size = v3_sub(self->bounds.high, self->bounds.low);
    return maxf(maxf(size.y, 0.55f * maxf(size.x, size.z)), 1.1f * self->turning_radius);
}

#endif
