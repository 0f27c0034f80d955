#include "motion/actor.h"

#include "base/memory.h"
#include "rig/pose.h"

#include <string.h>

/* In seconds. Longer steps are taken in parts, and a rate taken over a shorter one could overflow. */
static const float LONGEST_PART = 1 / 29.0f, SHORTEST_STEP = 1e-9f;

fauna_actor_options fauna_actor_defaults(void) {
    return (fauna_actor_options){.seed = 1};
}

static bool check_place(v3 position, float heading, fauna_error *error) {
    if (!v3_finite(position) || !isfinite(heading))
        return REFUSE(error, "an actor needs a finite position and heading");
    if (maxf(fabsf(position.x), fabsf(position.z)) > FURTHEST_PLACE)
        return FAIL(error, FAUNA_TOO_LARGE, "an actor at x = %g, z = %g is more than %.0f m from the origin",
                    (double)position.x, (double)position.z, (double)FURTHEST_PLACE);
    return true;
}

bool fauna_actor_place(fauna_actor *self, fauna_vec3 position, float heading) {
    if (!self || !check_place(position, heading, NULL))
        return false;
    self->state.event_count = 0;
    self->now = (controls){0};
    self->stride = (striding){0};
    life_start(self);
    acting_start(self);
    steering_start(self, position, within_a_turn(heading));
    footwork_start(self);
    actor_advance(self, 0);
    actor_pose(self);
    return true;
}

fauna_actor *fauna_actor_create(const fauna_animal *animal, const fauna_actor_options *options,
                                fauna_error *error) {
    fauna_actor_options chosen = options ? *options : fauna_actor_defaults();
    bool valid = (animal || REFUSE(error, "an actor needs an animal, but got NULL")) &&
                 check_place(chosen.position, chosen.heading, error);
    fauna_actor *self = valid ? NEW_ZEROED(fauna_actor, 1, error) : NULL;
    if (!self)
        return NULL;
    self->able = repertoire_for(&animal->traits);
    self->options = chosen;
    self->state = (fauna_actor_state){.pose = &self->pose, .events = self->events};
    if (!physique_measure(&self->body, animal, self->able->plan, error)) {
        fauna_actor_free(self);
        return NULL;
    }
    fauna_bind_pose(&self->pose);
    fauna_actor_place(self, chosen.position, chosen.heading);
    return self;
}

void fauna_actor_free(fauna_actor *self) {
    if (self)
        physique_free(&self->body);
    free(self);
}

void actor_report(fauna_actor *self, fauna_event_kind kind, fauna_bone bone, v3 position, float ago) {
    /* A long step of a small animal has many footsteps, which must not crowd out the rarer events. */
    size_t room = kind.id == FAUNA_FOOTSTEP.id ? MOST_EVENTS - 8 : MOST_EVENTS;
    if (self->state.event_count < room)
        self->events[self->state.event_count++] =
            (fauna_event){kind, bone, position, maxf(self->elapsed - ago, 0)};
}

static void sum_scripts(fauna_actor *self) {
    self->now = (controls){0};
    striding_add(self, &self->now);
    acting_add(self, &self->now);
}

void actor_advance(fauna_actor *self, float seconds) {
    self->elapsed += seconds;
    acting_choose(self, seconds);
    /* What a change of move does is measured before time passes, or the body would stand still for a step. */
    if (self->act.changed) {
        striding_advance(self, 0);
        sum_scripts(self);
    }
    acting_advance(self, seconds);
    steering_advance(self, seconds);
    striding_advance(self, seconds);
    sum_scripts(self);
    footwork_advance(self, seconds);
    life_advance(self, seconds);
    if (self->able->plan->advance)
        self->able->plan->advance(self, seconds);
}

void actor_pose(fauna_actor *self) {
    const fauna_rig *rig = self->body.rig;
    fauna_pose *pose = &self->pose;
    memcpy(pose->bones, rig->rest.bones, rig->count * sizeof *pose->bones);
    self->able->plan->pose(self, pose);
    fauna_pose_gape(rig, share_of(&self->now, GAPE), pose);
    fauna_pose_blink(rig, share_of(&self->now, BLINK), pose);
    pose->bones[0] = self->course.root;

    fauna_actor_state *state = &self->state;
    state->position = self->course.root.translation;
    state->heading = self->course.heading;
    state->speed = self->course.speed + self->act.speed;
    state->gait = self->stride.under_way ? self->stride.present.gait->name : NULL;
    state->action = self->act.playing ? self->act.playing->name : NULL;
    for (fauna_event *event = self->events; event < &self->events[state->event_count]; event++)
        if (event->kind.id == FAUNA_HIT.id)
            event->position = transform_apply(pose_move(rig, pose, event->bone), rig_tail(rig, event->bone));
}

const fauna_actor_state *fauna_actor_step(fauna_actor *self, float seconds) {
    if (!self)
        return NULL;
    self->state.event_count = 0;
    self->elapsed = 0;
    if (!(seconds >= SHORTEST_STEP))
        return &self->state;
    seconds = minf(seconds, 1);
    int parts = (int)ceilf(seconds / (LONGEST_PART * minf(self->body.tempo, 1)));
    for (int part = 0; part < parts; part++)
        actor_advance(self, seconds / (float)parts);
    actor_pose(self);
    return &self->state;
}
