#include "motion/body/legs.h"

#include "motion/body/leg_geometry.h"
#include "motion/body/leg_lying.h"
#include "motion/body/trunk.h"

/* Of a straight leg, which would snap. */
static const float PLANTED_REACH = 0.975f, SWINGING_REACH = 0.985f, LAST_REACH = 0.99f;

/* Of a leg's standing height. Any lower, and the other leg of the pair has no room. */
static const float LOWEST_GIRDLE = 0.54f;

void legs_measure(physique *body) {
    const fauna_rig *rig = body->rig;
    body->height = body->hind_girdle.y;
    for (const rig_leg *leg = rig->legs; leg < &rig->legs[rig->leg_count]; leg++) {
        float pivot = rig_head(rig, leg->upper).z;
        pivot = is_fore(leg) ? lerp(pivot, rig_head(rig, leg->girdle).z, 0.5f) : pivot;
        v3 toe = rig_tail(rig, leg->foot);
        toe.z += pivot - rig_head(rig, leg->foot).z;
        footing *added = physique_add_foot(body, leg->foot);
        added->striding = toe;
        /* The heel rises late in a stance, so a leg reaches further behind than ahead. */
        added->trail = 0.09f;
    }
}

/* A hock closes and opens with the knee, as a pantograph does. */
static float hock_fold(const fauna_rig *rig, const rig_leg *leg, float span) {
    float stretch = span / v3_distance(rig_head(rig, leg->upper), rig_head(rig, leg->foot)) - 1;
    if (stretch < 0)
        return maxf(2.1f * stretch, -2.5f - bound_fold(rig, leg));
    float room = maxf(-0.9f * bound_fold(rig, leg), 0.01f), wanted = 2.1f * stretch * (1 + 8 * stretch);
    return room * wanted / sqrtf(squared(room) + squared(wanted));
}

/* Whether it stands on its heel, as a bear or a rabbit does. */
static bool has_long_sole(const fauna_rig *rig, const rig_leg *leg) {
    return !is_fore(leg) && swing_of(rig_offset(rig, leg->foot)) < -35 * DEGREES &&
           rig_head(rig, leg->cannon).y < 0.35f * rig_head(rig, leg->upper).y;
}

/* The fold that keeps a long sole in one piece from heel to toe. */
static float sole_fold(const fauna_rig *rig, const rig_leg *leg, fauna_transform girdle, foothold hold) {
    fauna_transform foot = transform_mul(transform_inverse(girdle), (fauna_transform){hold.turn, hold.toe});
    v3 heel = transform_apply(foot, v3_sub(rig_head(rig, leg->cannon), rig_tail(rig, leg->foot)));
    /* It is reckoned with the heel straight under the hip, however far the trunk has reared. */
    v3 span = v3_sub(heel, rig_head(rig, leg->upper));
    quat plumb = quat_about(LEFT, -swing_of(span));
    return fold_toward(rig, leg, ORIGIN, quat_apply(plumb, span),
                       quat_apply(quat_mul(plumb, foot.rotation), rig_offset(rig, leg->foot)));
}

/* A hold with its hock folded to suit, and the joint that the leg hangs from. */
typedef struct leg_fit {
    foothold hold;
    quat blade; /* the shoulder blade's turn */
    fauna_transform parent;
} leg_fit;

static leg_fit fit_leg(const fauna_actor *actor, size_t limb, fauna_transform girdle, foot_place place,
                       stance_end change) {
    const fauna_rig *rig = actor->body.rig;
    const rig_leg *leg = &rig->legs[limb];
    foothold hold = {v3_add(place.toe, change.toe), quat_mul(place.turn, quat_about(LEFT, change.pitch)),
                     limb_angle(&actor->now, FOLD, limb) + change.fold,
                     (is_fore(leg) ? -1 : 1) * limb_side(limb) * limb_angle(&actor->now, SPLAY, limb)};
    /* A foot that is tipped back, or curled right over, would dig in. */
    float pitch = limb_angle(&actor->now, FOOT_PITCH, limb) + change.pitch;
    hold.toe.y += pitch < 0 ? 1.3f * rig_length(rig, leg->foot) * sine(-pitch)
                            : girth_of(&actor->body, leg->foot) * ramp(1, 2.2f, pitch);
    if (!is_fore(leg)) {
        hold.fold += has_long_sole(rig, leg)
                         ? sole_fold(rig, leg, girdle, hold)
                         : hock_fold(rig, leg, v3_length(leg_span(rig, girdle, leg, hold)));
        hold.fold = minf(hold.fold, maxf(-bound_fold(rig, leg), 0));
        return (leg_fit){hold, NO_ROTATION, girdle};
    }
    /* The shoulder blade swings with the leg, and is the first part of its reach. */
    v3 pivot = rig_head(rig, leg->girdle);
    float ahead = transform_apply(transform_inverse(girdle), hold.toe).z - rig_tail(rig, leg->foot).z;
    float swing = 0.75f * ahead / pivot.y, free = 1 - minf(fabsf(limb_share(&actor->now, FLAT, limb)), 1);
    quat blade = quat_about(LEFT, -free * swing / sqrtf(1 + squared(swing / 0.5f)));
    return (leg_fit){hold, blade, transform_mul(girdle, turned_to(blade, pivot, pivot))};
}

/* How far the girdle is above the height from which the foot is in reach. */
static float excess_height(const physique *body, const rig_leg *leg, leg_fit fit) {
    v3 span = leg_span(body->rig, fit.parent, leg, fit.hold);
    float longest = PLANTED_REACH * leg_length(body->rig, leg, fit.hold.fold);
    float lowest = LOWEST_GIRDLE * (rig_head(body->rig, leg->upper).y - rig_head(body->rig, leg->foot).y);
    return -span.y - sqrtf(maxf(squared(longest) - squared(span.x) - squared(span.z), squared(lowest)));
}

/* The greater of the two, with no corner where they cross. */
static float soft_most(float a, float b, float softness) {
    return maxf(a, b) + squared(maxf(softness - fabsf(a - b), 0)) / (4 * softness);
}

/* A girdle that came down only as far as each moment needs would dip at every landing and every leaving. So
 * it comes down in good time for the one, and stays down for the other. */
static float drop_for(const fauna_actor *actor, size_t limb, fauna_transform girdle, foot_place place,
                      leg_fit now) {
    const physique *body = &actor->body;
    const rig_leg *leg = &body->rig->legs[limb];
    const foot_state *own = &actor->feet[limb];
    stance_end ends[STANCE_ENDS];
    footwork_stance_ends(actor, limb, ends);
    /* In between, a walker vaults over its leg and a runner sinks on it. */
    float middle = own->swings ? 0 : own->effort * bump(0.5f, 0.5f, own->progress);
    float sinking = middle * body->height * lerp(0.015f, -0.02f, ramp(0.45f, 0.6f, actor->stride.pace.duty));
    float softness = 0.02f * body->height, drop = 0;
    for (int end = 0; end < STANCE_ENDS; end++) {
        if (ends[end].weight == 0)
            continue;
        float excess = excess_height(body, leg, fit_leg(actor, limb, girdle, place, ends[end]));
        drop += ends[end].weight * soft_most(excess + sinking, 0, softness);
    }
    return own->swings ? drop
                       : maxf(drop, place.bearing * soft_most(excess_height(body, leg, now), 0, softness));
}

typedef struct leg_aim {
    foothold hold;
    float bearing, swinging; /* a foot that is free or laid flat does neither */
    float spare;             /* m that it could pass lower */
    float drop;              /* m that its girdle must come down */
} leg_aim;

static leg_aim aim_leg(const fauna_actor *actor, size_t limb, fauna_transform girdle, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    const rig_leg *leg = &rig->legs[limb];
    foot_place place = footwork_place(actor, limb, girdle);
    leg_fit fit = fit_leg(actor, limb, girdle, place, (stance_end){0});
    if (is_fore(leg))
        pose->bones[leg->girdle.id].rotation = fit.blade;
    float flat = minf(fabsf(limb_share(&actor->now, FLAT, limb)), 1);
    float standing = 1 - ramp(0, 0.3f, flat), free = clampf(limb_share(&actor->now, FREE, limb), 0, 1);
    v3 root = transform_apply(fit.parent, rig_head(rig, leg->upper));
    return (leg_aim){flat > 0 ? lay_flat(actor, limb, root, fit.hold) : fit.hold, standing * place.bearing,
                     standing * (1 - free - place.bearing), 0.7f * place.lift,
                     standing * drop_for(actor, limb, girdle, place, fit)};
}

/* An elbow can close no further than flat, so under a low shoulder the wrist gives way. */
static float buckling_fold(const fauna_rig *rig, const rig_leg *leg, float span) {
    float share = (span + 0.75f * rig_length(rig, leg->upper)) /
                  (rig_length(rig, leg->lower) + rig_length(rig, leg->cannon));
    return minf(5 * (1 - share), 2.4f);
}

/* The move of the bone that a leg's upper bone hangs from. */
static fauna_transform parent_of(const physique *body, const rig_leg *leg, const fauna_transform girdles[2],
                                 const fauna_pose *pose) {
    return is_fore(leg) ? pose_move_under(body->rig, pose, leg->girdle, girdles[1]) : girdles[0];
}

static void find_girdles(const physique *body, const fauna_pose *pose, fauna_transform girdles[2]) {
    girdles[0] = pose_move(body->rig, pose,
                           body->rig->bones[body->rig->legs[body->rig->leg_count - 1].upper.id].parent);
    girdles[1] = pose_move(body->rig, pose, body->chest);
}

/* A foot that swung up close to its own hip or shoulder would whip the leg round, so it passes lower. */
static float dip_under(const fauna_rig *rig, const rig_leg *leg, fauna_transform parent, foothold hold) {
    v3 span = leg_span(rig, parent, leg, hold);
    float room = 0.42f * leg_length(rig, leg, 0);
    float lean = -quat_apply(parent.rotation, LEFT).y;
    float excess = span.y + lean * span.x + room - squared(span.z) / (3 * room);
    return maxf(excess, 0) * ramp(0, 0.2f * room, excess);
}

void legs_pose(const fauna_actor *actor, fauna_pose *pose) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    fauna_transform girdles[2]; /* hind and fore */
    leg_aim aims[MOST_LEGS];
    float drops[2] = {0, 0};
    find_girdles(body, pose, girdles);
    for (size_t limb = 0; limb < rig->leg_count; limb++) {
        const rig_leg *leg = &rig->legs[limb];
        aims[limb] = aim_leg(actor, limb, girdles[is_fore(leg)], pose);
        float *drop = &drops[is_fore(leg)];
        *drop =
            soft_most(*drop, aims[limb].drop, minf(*drop + aims[limb].drop, 0.04f * body->height) + 1e-9f);
    }
    trunk_lift(body, -drops[0], -drops[rig->leg_count == QUADRUPED_LEGS], pose);

    find_girdles(body, pose, girdles);
    for (size_t limb = 0; limb < rig->leg_count; limb++) {
        const rig_leg *leg = &rig->legs[limb];
        fauna_transform parent = parent_of(body, leg, girdles, pose);
        foothold hold = aims[limb].hold;
        hold.toe.y -= aims[limb].swinging * minf(dip_under(rig, leg, parent, hold), aims[limb].spare);
        v3 span = leg_span(rig, parent, leg, hold);
        float reach = lerp(SWINGING_REACH, LAST_REACH, aims[limb].bearing) * leg_length(rig, leg, hold.fold);
        float softness = (0.15f * ramp(0.75f, 0.1f, aims[limb].bearing) + 1e-4f) * reach;
        hold.toe = v3_step(hold.toe, v3_unit(span), -soft_most(v3_length(span) - reach, 0, softness));
        if (is_fore(leg))
            hold.fold = maxf(hold.fold, buckling_fold(rig, leg, v3_length(span)));
        leg_reach_under(rig, pose, leg, parent, hold);
        keep_joints_up(actor, limb, parent, hold, pose);
    }
}
