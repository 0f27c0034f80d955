#include "motion/body/sprawl.h"

#include "motion/body/trunk.h"
#include "rig/pose.h"

void sprawl_lie_level(fauna_actor *actor) {
    actor->now.slots[LEAN] *= 0.1f;
}

/* Of a point in the root's frame. A leg that trails may be over other ground than the body is. */
static float floor_under(const fauna_actor *actor, v3 point) {
    v3 placed = transform_apply(actor->course.root, v3_across(point, UP));
    return ground_at(actor, placed) - placed.y;
}

/* How far the foot is above the ground. */
static float clearance_of(const fauna_actor *actor, const sprawled_limb *self, limb_aim aim) {
    quat turn = quat_mul(aim.turn, self->foot_rest);
    v3 ankle = rig_head(actor->body.rig, self->segments[self->foot].bone);
    return limb_foot_bottom(self, turned_to(turn, ankle, aim.ankle)) -
           floor_under(actor, v3_add(aim.ankle, quat_apply(aim.turn, self->sole)));
}

static limb_aim aim_leg(const fauna_actor *actor, const sprawled_limb *self, size_t limb,
                        fauna_transform carrier) {
    const controls *now = &actor->now;
    float splay = limb_angle(now, SPLAY, limb);
    float loose = clampf(limb_share(now, FREE, limb) + limb_share(now, LOOSE, limb), 0, 1);
    /* No foot stays down under a body that has rolled over. */
    loose = maxf(loose * (2 - loose), ramp(0.55f, 1.2f, fabsf(angle_of(now, ROLL))));
    limb_aim planted =
        loose < 1 ? limb_planted(self, carrier, footwork_place(actor, limb, carrier)) : (limb_aim){0};
    planted.splay += splay;
    if (loose == 0)
        return planted;
    limb_aim aim =
        limb_carried(self, carrier,
                     (limb_carriage){limb_angle(now, SWEEP, limb), limb_angle(now, RAISE, limb),
                                     limb_share(now, STRETCH, limb), limb_angle(now, FOLD, limb), splay});
    aim.loose = 1;
    if (loose < 1)
        aim = (limb_aim){v3_lerp(planted.ankle, aim.ankle, loose), quat_blend(planted.turn, aim.turn, loose),
                         lerp(planted.splay, splay, loose), planted.bearing * (1 - loose), loose};
    /* It rises at once, and then keeps far enough up not to scuff. */
    float height = actor->body.height, hover = 0.04f * height + limb_length(actor, HOVER, limb);
    float least = hover * loose / (loose + 0.3f * hover / height), clearance = clearance_of(actor, self, aim);
    aim.ankle.y += maxf(least - maxf(clearance, minf(100 * loose, 1) * clearance), 0);
    return aim;
}

static v3 at_most(v3 shift, float length) {
    return v3_scale(shift, length / maxf(v3_length(shift), length));
}

/* Every leg, as it is being posed. */
typedef struct stance {
    const sprawled_limb *legs;
    size_t count;
    fauna_transform carriers[MOST_LEGS];
    limb_aim aims[MOST_LEGS];
} stance;

/* How the trunk must shift for every planted foot to be neither too far nor too near. */
static v3 give_way(const stance *self) {
    v3 shift = ORIGIN;
    bool strained = true;
    for (int round = 0; round < 4 && strained; round++) {
        strained = false;
        for (size_t limb = 0; limb < self->count; limb++) {
            v3 hip = v3_add(transform_apply(self->carriers[limb], self->legs[limb].hip), shift);
            v3 shortfall = limb_shortfall(&self->legs[limb], v3_sub(self->aims[limb].ankle, hip));
            shift = v3_step(shift, shortfall, squared(self->aims[limb].bearing));
            strained |= v3_dot(shortfall, shortfall) > 0;
        }
    }
    return shift;
}

/* How deep in the ground the knees of the loose legs are. */
static float knee_depth(const fauna_actor *actor, const stance *self, const fauna_pose *pose) {
    float depth = 0;
    for (size_t limb = 0; limb < self->count; limb++) {
        fauna_transform placed = self->carriers[limb];
        float loose = ramp(0, 0.5f, self->aims[limb].loose);
        if (loose == 0)
            continue;
        float bottom =
            limb_knee_bottom(actor->body.rig, &self->legs[limb], pose, &placed) + actor->course.altitude;
        depth = maxf(depth, loose * (HULL_MARGIN * actor->body.height - bottom));
    }
    return depth;
}

static void shift_trunk(const fauna_rig *rig, stance *self, v3 shift, fauna_pose *pose) {
    trunk_move(rig, (fauna_transform){NO_ROTATION, shift}, pose);
    for (size_t limb = 0; limb < self->count; limb++) {
        limb_aim *aim = &self->aims[limb];
        self->carriers[limb].translation = v3_add(self->carriers[limb].translation, shift);
        aim->ankle = v3_step(aim->ankle, V3(shift.x, maxf(shift.y, 0), shift.z), aim->loose);
        limb_reach(&self->legs[limb], self->carriers[limb], *aim, pose);
    }
}

void sprawl_pose(const fauna_actor *actor, const sprawled_limb *legs, fauna_pose *pose) {
    const physique *body = &actor->body;
    stance all = {legs, body->foot_count};
    for (size_t limb = 0; limb < all.count; limb++) {
        bool shared = limb > 0 && legs[limb].carrier.id == legs[limb - 1].carrier.id;
        all.carriers[limb] = shared ? all.carriers[limb - 1] : pose_move(body->rig, pose, legs[limb].carrier);
        all.aims[limb] = aim_leg(actor, &legs[limb], limb, all.carriers[limb]);
    }
    shift_trunk(body->rig, &all, at_most(give_way(&all), body->height), pose);
    /* A body that rolls over is borne up by its knees. */
    float depth = knee_depth(actor, &all, pose);
    if (depth > 0)
        shift_trunk(body->rig, &all, V3(0, depth, 0), pose);
    for (size_t limb = 0; limb < all.count; limb++) {
        float limp = minf(limb_share(&actor->now, LIMP, limb), all.aims[limb].loose);
        if (limp > 0) {
            limb_let_fall(body->rig, &legs[limb], 0, limp, pose);
            limb_let_fall(body->rig, &legs[limb], legs[limb].foot - 1, squared(limp), pose);
        }
    }
}

void sprawl_spare_head(const fauna_actor *actor, fauna_bone jaw, fauna_pose *pose) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    fauna_transform head = pose_move(rig, pose, rig->head);
    float bottom =
        minf(hull_bottom(&body->hulls[rig->head.id], head), hull_bottom(&body->hulls[jaw.id], head));
    float lever = v3_distance(body->hind_girdle, body->fore_girdle) /
                  v3_distance(body->hind_girdle, v3_lerp(rig_head(rig, jaw), rig_tail(rig, jaw), 0.5f));
    trunk_lift(body, 0, lever * maxf(-bottom - actor->course.altitude, 0), pose);
}

void sprawl_carry(const fauna_actor *actor, const sprawled_limb *limb, limb_carriage held, fauna_pose *pose) {
    fauna_transform carrier = pose_move(actor->body.rig, pose, limb->carrier);
    limb_aim aim = limb_carried(limb, carrier, held);
    aim.ankle.y -= minf(clearance_of(actor, limb, aim), 0);
    limb_reach(limb, carrier, aim, pose);
}
