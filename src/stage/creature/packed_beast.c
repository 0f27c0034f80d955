#include "base/memory.h"
#include "base/text.h"
#include "rig/pose.h"
#include "stage/creature/beast.h"
#include "stage/creature/pack_moves.h"
#include "stage/creature/planting.h"
#include "stage/easing.h"

static const float BLEND_SECONDS = 0.25f, LOOK_SECONDS = 0.3f;
static const float SLOWEST_WALK = 0.5f, FASTEST_WALK = 1.8f; /* times its own pace */
static const float TURN_AT_REST = 1, TURN_UNDER_WAY = 1.6f;  /* radians a second */
static const float MOST_YAW = 0.9f, MOST_PITCH = 0.45f;
enum { NECK_BONES = 3 };

typedef struct packed {
    beast base;
    model *file;
    looks dress;
    walker *who;
    fauna_clip *moves[MOVE_COUNT];
    double times[MOVE_COUNT];
    float shares[MOVE_COUNT]; /* how far each covers those before it */
    float pace;               /* of the walk */
    float yaw, pitch;         /* of the gaze */
    planting feet;
    fauna_pose pose;
} packed;

static float moved_toward(float value, float goal, float most) {
    return value + clampf(goal - value, -most, most);
}

/* Poses one move on the spot, and returns how far it has travelled since `before`, as the creature sees it.
 */
static bearing play(const fauna_clip *clip, double before, double now, fauna_pose *pose) {
    fauna_clip_pose(clip, before, pose);
    fauna_transform from = bearing_transform(bearing_of(pose->bones[0]));
    fauna_clip_pose(clip, now, pose);
    fauna_transform to = bearing_transform(bearing_of(pose->bones[0]));
    pose->bones[0] = transform_mul(transform_inverse(to), pose->bones[0]);
    return bearing_of(transform_mul(transform_inverse(from), to));
}

static bearing blend_moves(packed *self, float seconds) {
    bearing travel = {0};
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        const fauna_clip *clip = self->moves[i];
        float share = ramp(0, 1, self->shares[i]);
        if (share <= 0)
            continue;
        double before = clip->loops ? fmod(self->times[i], (double)clip->seconds) : self->times[i];
        self->times[i] = before + (double)(seconds * (i == WALK_MOVE ? self->pace : 1));
        fauna_pose own;
        bearing step = play(clip, before, self->times[i], &own);
        travel = (bearing){v3_lerp(travel.at, step.at, share), lerp(travel.yaw, step.yaw, share)};
        for (size_t b = 0; b < self->base.rig->count; b++) {
            fauna_transform *bone = &self->pose.bones[b];
            *bone = (fauna_transform){quat_blend(bone->rotation, own.bones[b].rotation, share),
                                      v3_lerp(bone->translation, own.bones[b].translation, share)};
        }
    }
    return travel;
}

static void choose_moves(packed *self, const orders *given, float seconds) {
    beast *base = &self->base;
    const fauna_clip *attack = self->moves[ATTACK_MOVE];
    if (given->action && same_name(given->action, "Attack") && !base->is_acting) {
        base->is_acting = true;
        self->times[ATTACK_MOVE] = 0;
    }
    float into = (float)self->times[ATTACK_MOVE], blend = minf(BLEND_SECONDS, attack->hit / 2);
    base->has_hit = base->is_acting && into < attack->hit && into + seconds >= attack->hit;
    base->is_acting &= into < maxf(attack->seconds - BLEND_SECONDS, attack->hit);
    bool walks = given->speed > 0 && !base->is_acting;
    self->shares[WALK_MOVE] = moved_toward(self->shares[WALK_MOVE], walks, seconds / BLEND_SECONDS);
    self->shares[ATTACK_MOVE] = moved_toward(self->shares[ATTACK_MOVE], base->is_acting,
                                             seconds / (base->is_acting ? blend : BLEND_SECONDS));
    self->pace = moved_toward(self->pace, clampf(given->speed / base->easy_speed, SLOWEST_WALK, FASTEST_WALK),
                              2 * seconds);
}

/* Shares the turn between the head and the bones under it, as far as the trunk. */
static void turn_head(packed *self, const v3 *gaze, float seconds) {
    const beast *base = &self->base;
    const fauna_rig *rig = base->rig;
    quat facing = quat_about(UP, base->heading);
    v3 head = transform_apply(pose_move(rig, &self->pose, base->head), rig_head(rig, base->head));
    v3 way = gaze && !base->is_acting ? quat_apply(quat_inverse(facing), v3_sub(*gaze, head)) : FORWARD;
    float yaw = clampf(arctangent(way.x, way.z), -MOST_YAW, MOST_YAW);
    float pitch = clampf(arctangent(-way.y, hypotf(way.x, way.z)), -MOST_PITCH, MOST_PITCH);
    self->yaw = eased_toward(self->yaw, yaw, seconds, LOOK_SECONDS);
    self->pitch = eased_toward(self->pitch, pitch, seconds, LOOK_SECONDS);
    quat turn =
        quat_within(quat_inverse(facing), quat_turn(self->pitch / NECK_BONES, self->yaw / NECK_BONES, 0));
    fauna_bone bone = base->head;
    for (int i = 0; i < NECK_BONES && !rig_descends(rig, self->who->body.chest, bone); i++) {
        fauna_bone parent = rig->bones[bone.id].parent;
        quat *own = &self->pose.bones[bone.id].rotation;
        *own = quat_mul(quat_within(pose_move(rig, &self->pose, parent).rotation, turn), *own);
        bone = parent;
    }
}

static void step(beast *base, const orders *given, float seconds) {
    packed *self = (packed *)base;
    choose_moves(self, given, seconds);
    bearing travel = blend_moves(self, seconds);
    float bustle = self->shares[WALK_MOVE], off = wrapped(given->heading - base->heading);
    float rate = lerp(TURN_AT_REST, TURN_UNDER_WAY, bustle) * (1 - self->shares[ATTACK_MOVE]);
    base->position = v3_add(base->position, quat_apply(quat_about(UP, base->heading), travel.at));
    base->heading = wrapped(base->heading + travel.yaw + seconds * clampf(4 * off, -rate, rate));
    base->speed = seconds > 0 ? travel.at.z / seconds : 0;
    self->pose.bones[0] =
        transform_mul(bearing_transform((bearing){base->position, base->heading}), self->pose.bones[0]);
    turn_head(self, given->gaze, seconds);
    planting_apply(&self->feet, &self->pose, maxf(bustle, self->shares[ATTACK_MOVE]), seconds);
}

static void place(beast *base, v3 position, float heading) {
    packed *self = (packed *)base;
    base->position = position;
    base->heading = heading;
    self->feet = (planting){self->who};
    step(base, &(orders){.heading = heading}, 0);
}

static void release(beast *base) {
    packed *self = (packed *)base;
    gpu_mesh_release(&base->shape);
    for (size_t i = 0; i < MOVE_COUNT; i++)
        fauna_clip_free(self->moves[i]);
    free(self->who);
    looks_free(&self->dress);
    model_free(self->file);
    free(self);
}

static bool read_creature(packed *self, warnings listener, fauna_error *error) {
    model *file = self->file;
    body_parts body;
    return (file->mesh || REFUSE(error, "it has no mesh to show")) &&
           body_find(&file->rig, file->mesh, &body, error) &&
           (self->who = walker_create(&file->rig, file->mesh, &body, error)) &&
           pack_moves_read(file, self->who, self->moves, listener, error) &&
           model_looks(file, &self->dress, listener, error);
}

beast *packed_beast(const char *path, warnings listener, fauna_error *error) {
    static const beast_kind KIND = {place, step, release};
    packed *self = NEW_ZEROED(packed, 1, error);
    if (!self)
        return NULL;
    if (!(self->file = model_load(path, NULL, error)) || !read_creature(self, listener, error)) {
        if (self->file)
            error_locate(error, "%s", path);
        release(&self->base);
        return NULL;
    }
    float speed = self->moves[WALK_MOVE]->speed;
    fauna_bone head = self->who->body.head;
    self->base = (beast){&KIND,
                         &self->file->rig,
                         head.id > 0 ? head : BONE(0),
                         gpu_mesh_upload(self->file->mesh, NULL),
                         self->file->bounds,
                         speed,
                         FASTEST_WALK * speed,
                         .pose = &self->pose};
    if (!gpu_mesh_dress(&self->base.shape, &self->dress, error)) {
        release(&self->base);
        return NULL;
    }
    fauna_bind_pose(&self->pose);
    self->shares[IDLE_MOVE] = self->pace = 1;
    return &self->base;
}
