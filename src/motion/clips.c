/* A clip is a recording of an actor, so a file holds just what steering would show. */
#include "base/text.h"
#include "motion/actor.h"
#include "rig/clip.h"

/* A short stance needs many keys for the foot to hold still between them, and so do a spider's long legs. */
enum { WALK_STEPS = 40, RUN_STEPS = 60, LEAP_STEPS = 140, MOST_FOOTSTEPS = 64 };
static const float ACTION_RATE = 30, LOOP_RATE = 24; /* keys a second, for an animal of its plan's height */
static const float SETTLING = 2.5f;                  /* seconds for springs to forget how a loop began */

typedef struct schedule {
    size_t steps;
    float seconds;
} schedule;

static void pass(fauna_actor *actor, float seconds) {
    actor->state.event_count = 0;
    actor->elapsed = 0;
    actor_advance(actor, seconds);
}

static void take_the_stage(fauna_actor *actor, const move *clip) {
    actor->staged = true;
    fauna_actor_place(actor, ORIGIN, 0);
    acting_cut_to(actor, clip);
    actor->alive.started = false;
    if (clip->gait) {
        steering_cut_to_pace(actor);
        striding_cut_to_pace(actor);
        footwork_cut_to_pace(actor);
    }
    pass(actor, 0);
}

static size_t steps_in_stride(const fauna_actor *actor) {
    float duty = actor->stride.pace.duty;
    if (duty > 0 && actor->stride.present.gait->surge)
        return LEAP_STEPS;
    if (duty > 0 && duty < 0.26f)
        return (size_t)minf(10 * ceilf(1.7f / duty), LEAP_STEPS);
    return (duty > 0 && duty < 0.4f) || actor->body.foot_count > QUADRUPED_LEGS ? RUN_STEPS : WALK_STEPS;
}

static schedule rehearse(fauna_actor *actor, const move *clip) {
    take_the_stage(actor, clip);
    float tempo = actor->body.tempo;
    if (clip->gait)
        return (schedule){steps_in_stride(actor), 1 / actor->stride.pace.frequency};
    if (clip->script) {
        float rate = maxf(clip->keys, clip->loops ? LOOP_RATE : ACTION_RATE);
        return (schedule){(size_t)ceilf(clip->seconds * rate), clip->seconds * tempo};
    }
    /* A turn takes as long as its feet do, and a moment more to come to rest. */
    size_t steps = 6;
    for (; actor->course.followed && steps < 1000; steps++)
        pass(actor, tempo / ACTION_RATE);
    take_the_stage(actor, clip);
    return (schedule){steps, (float)steps * tempo / ACTION_RATE};
}

static void note_footsteps(const fauna_actor *actor, float start, fauna_clip *clip) {
    for (const fauna_event *event = actor->events; event < &actor->events[actor->state.event_count];
         event++) {
        if (event->kind.id != FAUNA_FOOTSTEP.id || clip->footstep_count == MOST_FOOTSTEPS)
            continue;
        fauna_footstep step = {event->bone, start + event->seconds};
        if (clip->loops && step.seconds > 0.999f * clip->seconds)
            step.seconds = 0;
        size_t at = clip->footstep_count++;
        for (; at > 0 && clip->footsteps[at - 1].seconds > step.seconds; at--)
            clip->footsteps[at] = clip->footsteps[at - 1];
        clip->footsteps[at] = step;
    }
}

/* A game moves a clip at one speed, so a surge is handed from the root to the hips. Returns the root. */
static fauna_transform pose_on_steady_root(fauna_actor *actor) {
    v3 lead = v3_scale(FORWARD, actor->course.speed * striding_lead(&actor->stride, 0));
    actor_pose(actor);
    v3 *hips = &actor->pose.bones[actor->body.rig->hips.id].translation;
    *hips = v3_add(*hips, lead);
    return transform_mul(actor->course.root, (fauna_transform){NO_ROTATION, v3_scale(lead, -1)});
}

static void record(fauna_actor *actor, bool travels, fauna_clip *clip) {
    size_t last = clip->key_count - 1;
    float step = clip->seconds / (float)last;
    size_t laps =
        clip->loops ? (size_t)ceilf(SETTLING * actor->body.tempo / clip->seconds) + (clip->gait != NULL) : 0;
    for (size_t i = 0; i < laps * last; i++)
        pass(actor, step);

    fauna_transform from_start = transform_inverse(pose_on_steady_root(actor));
    fauna_pose first = actor->pose;
    clip->footstep_count = 0;
    for (size_t key = 0; key <= last; key++) {
        fauna_transform root = pose_on_steady_root(actor);
        fauna_pose *pose = clip->loops && key == last ? &first : &actor->pose;
        pose->bones[0] = travels && key > 0 ? transform_mul(from_start, root) : NO_TRANSFORM;
        clip_set_key(clip, key, pose);
        if (key == last)
            break;
        pass(actor, step);
        if (!clip->gait) /* a gait's come from note_touchdowns */
            note_footsteps(actor, step * (float)key, clip);
        clip->speed += (actor->course.speed + actor->act.speed) / (float)last;
        clip->turn_rate += actor->course.turn_rate / (float)last;
    }
}

/* From the table, since rounding may put a landing at phase 0 on both sides of the seam, or on neither. */
static void note_touchdowns(fauna_actor *actor, fauna_clip *clip) {
    actor->state.event_count = 0;
    for (size_t limb = 0; limb < actor->body.foot_count && actor->stride.pace.duty > 0; limb++) {
        actor->elapsed = striding_touchdown(&actor->stride, limb) * clip->seconds;
        actor_report(actor, FAUNA_FOOTSTEP, actor->body.feet[limb].bone, ORIGIN, 0);
    }
    note_footsteps(actor, 0, clip);
}

fauna_clip *fauna_animal_clip(const fauna_animal *animal, const char *name, fauna_error *error) {
    if (!animal || !name) {
        error_set(error, FAUNA_BAD_INPUT, "a clip needs an animal and a name, but got NULL");
        return NULL;
    }
    const move *played = repertoire_find(repertoire_for(&animal->traits), name, error);
    fauna_actor *actor = played ? fauna_actor_create(animal, NULL, error) : NULL;
    if (!actor)
        return NULL;
    bool travels = !same_name(name, played->name);
    schedule timing = rehearse(actor, played);
    fauna_clip *clip = clip_create(travels ? played->rooted : played->name, animal->rig.count,
                                   timing.steps + 1, MOST_FOOTSTEPS, error);
    if (clip) {
        clip->gait = played->gait ? actor->stride.present.gait->name : NULL;
        clip->loops = played->loops;
        clip->seconds = timing.seconds;
        clip->hit = 0.01f * played->hit * timing.seconds;
        record(actor, travels, clip);
        if (played->gait)
            note_touchdowns(actor, clip);
    }
    fauna_actor_free(actor);
    return clip;
}
