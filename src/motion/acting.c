#include "motion/actor.h"

#include "base/error.h"

static const float QUICK_FADE = 0.22f, SLOW_FADE = 0.9f; /* seconds */

static float seconds_of(const fauna_actor *self, const move *clip) {
    return clip->seconds * self->body.tempo;
}

static float speed_at(const fauna_actor *self, const move *clip, float at) {
    controls sum = {0};
    script_add(clip->script, (cue){at, 1}, &sum);
    return share_of(&sum, SPEED) * self->body.height / self->body.tempo;
}

static float travel_of(const fauna_actor *self, const move *clip) {
    enum { SAMPLES = 40 };
    float sum = 0;
    for (int i = 0; clip->rooted && !clip->loops && i < SAMPLES; i++)
        sum += speed_at(self, clip, ((float)i + 0.5f) / SAMPLES);
    return sum * seconds_of(self, clip) / SAMPLES;
}

static void take_posture(acting *self, posture next) {
    self->posture = next;
    self->idle = NULL;
    for (size_t i = 0; i < self->move_count && !self->idle; i++)
        if (self->moves[i]->loops && self->moves[i]->script && self->moves[i]->from == next)
            self->idle = self->moves[i];
}

/* `next` may be NULL. A loop is a held pose, which takes a while to get into and out of. */
static void begin(fauna_actor *self, const move *next, bool bridges) {
    acting *act = &self->act;
    bool slow = next ? next->loops : !act->playing || act->playing->loops || act->at < 1;
    act->fade_seconds = (slow ? SLOW_FADE : QUICK_FADE) * self->body.tempo;
    act->changed = true;
    act->playing = next;
    act->bridges = bridges;
    act->at = 0;
    act->haste = 1;
    act->remaining = next ? travel_of(self, next) : 0;
}

/* A landing takes over the wingbeat and the speed that it finds, and a death in the air is a fall. */
static void leave_the_air(fauna_actor *self) {
    acting *act = &self->act;
    const move *next = act->playing;
    if (next->falls > 0) {
        act->at = 0.01f * next->falls;
        act->fade_seconds *= 2;
    } else if (next->from == ALOFT && next->to == STANDING && !next->loops && speed_at(self, next, 0) > 0) {
        act->at = self->stride.phase / (self->stride.pace.frequency * seconds_of(self, next));
        act->haste = self->course.speed / speed_at(self, next, 0);
        act->remaining = act->haste * act->remaining - self->course.speed * act->at * seconds_of(self, next);
        self->course.speed = 0;
    }
}

/* Begins a move in the course of play. */
static void go_into(fauna_actor *self, const move *next, bool bridges) {
    const acting *act = &self->act;
    bool airborne = act->posture == ALOFT || self->course.altitude > 0;
    begin(self, next, bridges);
    if (next && airborne)
        leave_the_air(self);
    if (next && next->to == ALOFT)
        orders_leave_ground(self);
}

void acting_start(fauna_actor *self) {
    acting *act = &self->act;
    *act = (acting){.fade_seconds = 1, .idle_at = (float)stream_draw(&self->alive.chance)};
    act->move_count = repertoire_moves(self->able, act->moves);
    take_posture(act, STANDING);
}

void acting_cut_to(fauna_actor *self, const move *next) {
    const gait *stride = repertoire_gait(self->able, next);
    take_posture(&self->act, stride ? stride->posture : next->from);
    if (next->script)
        begin(self, next, false);
    else
        orders_follow(self, next);
    self->act.changed = false;
}

void acting_release(fauna_actor *self) {
    acting *act = &self->act;
    if (act->asked && act->asked->loops)
        act->asked = NULL;
    if (act->playing && act->playing->loops)
        begin(self, NULL, false);
}

bool fauna_actor_play(fauna_actor *self, const char *name, fauna_error *error) {
    if (!self)
        return REFUSE(error, "playing a clip needs an actor, but got NULL");
    const move *next = name ? repertoire_find(self->able, name, error) : NULL;
    if (name && !next)
        return false;
    if (!next)
        acting_release(self);
    if (next ? next->loops || next->to == LYING : self->course.followed != NULL)
        orders_halt(self);
    self->act.asked = next && next->loops && next == self->act.playing ? NULL : next;
    return true;
}

/* All ways lead through standing. Without a move for the change, it fades across. */
static void head_for(fauna_actor *self, posture wanted) {
    acting *act = &self->act;
    posture next = act->posture == STANDING ? wanted : STANDING;
    if (next == ALOFT && !act->playing && acting_holds_still(act))
        return; /* it is still getting to its feet */
    for (size_t i = 0; i < act->move_count; i++) {
        const move *bridge = act->moves[i];
        if (!bridge->loops && bridge->from == act->posture && bridge->to == next) {
            go_into(self, bridge, true);
            return;
        }
    }
    begin(self, NULL, false);
    act->fade_seconds = (next == ALOFT ? 1.5f * QUICK_FADE : SLOW_FADE) * self->body.tempo;
    take_posture(act, next);
    orders_take_posture(self, next);
    if (next == ALOFT)
        orders_leave_ground(self);
}

/* It must be low, and at the start of a beat. */
static bool can_come_down(const fauna_actor *self, float seconds) {
    return orders_posture(self) != ALOFT && striding_begins(&self->stride, seconds);
}

static void take_up(fauna_actor *self, const move *asked, float seconds) {
    acting *act = &self->act;
    const gait *stride = repertoire_gait(self->able, asked);
    posture needed = stride ? stride->posture : asked->from;
    bool any_posture = asked->to == DEAD || (asked->on_the_move && act->posture == ALOFT);
    bool lands =
        act->posture == ALOFT && !any_posture && (needed != ALOFT || (!asked->loops && asked->to != ALOFT));
    if (lands)
        self->course.wanted_altitude = 0;
    if (lands && act->playing && act->playing->loops)
        begin(self, NULL, false);
    if (lands && (act->playing || !can_come_down(self, seconds)))
        return;
    if ((act->posture == DEAD && asked->to == DEAD) ||
        (act->posture == ALOFT && asked->to == ALOFT && needed != ALOFT)) {
        act->asked = NULL;
    } else if (act->posture != needed && !any_posture) {
        head_for(self, needed);
    } else {
        act->asked = NULL;
        go_into(self, asked->script ? asked : NULL, false);
        if (!asked->script)
            orders_follow(self, asked);
    }
}

static void finish(fauna_actor *self) {
    acting *act = &self->act;
    const move *done = act->playing;
    if (!act->bridges)
        actor_report(self, FAUNA_ACTION_DONE, FAUNA_ROOT_BONE, self->course.root.translation, 0);
    if (done->from != done->to) {
        take_posture(act, done->to);
        orders_take_posture(self, done->to);
        if (done->to == ALOFT)
            striding_take_over(self, (act->at - 1) * seconds_of(self, done));
    }
    if (done->to != DEAD)
        begin(self, NULL, false);
}

static fauna_bone striking_bone(const physique *body, const move *attack) {
    for (size_t limb = 0; limb < body->foot_count; limb++)
        if (attack->hit_limb & LIMB(limb))
            return body->feet[limb].bone;
    return body->rig->head;
}

static void play_on(fauna_actor *self, float seconds) {
    acting *act = &self->act;
    const move *clip = act->playing;
    float before = act->at, length = seconds_of(self, clip), hit = 0.01f * clip->hit;
    act->at += seconds / length;
    if (before < hit && act->at >= hit)
        actor_report(self, FAUNA_HIT, striking_bone(&self->body, clip), ORIGIN, (act->at - hit) * length);
    /* A take-off beats on past its end, until the gait takes over. */
    float end = clip->to == ALOFT ? INFINITY : clip->falls > 0 && self->course.altitude > 0 ? before : 1;
    act->at = clip->loops ? fraction(act->at) : minf(act->at, end);
    act->speed = clip->rooted ? act->haste * speed_at(self, clip, (before + act->at) / 2) : 0;
    act->remaining -= act->speed * seconds;
}

void acting_choose(fauna_actor *self, float seconds) {
    acting *act = &self->act;
    if (act->playing && act->at >= 1 && act->posture != DEAD && !self->staged)
        finish(self);
    /* A change of posture is seen through, unless death cuts it short. */
    bool committed = act->playing && act->playing->from != act->playing->to && !act->playing->loops &&
                     act->posture != DEAD;
    if (act->asked && (!committed || (act->asked->to == DEAD && act->playing->to != DEAD)))
        take_up(self, act->asked, seconds);
    else if (!act->playing && orders_posture(self) != act->posture && !self->staged &&
             (act->posture != ALOFT || can_come_down(self, seconds)))
        head_for(self, orders_posture(self));
}

void acting_advance(fauna_actor *self, float seconds) {
    acting *act = &self->act;
    act->speed = 0;
    if (act->playing)
        play_on(self, seconds);
    if (act->idle)
        act->idle_at = fraction(act->idle_at + seconds / seconds_of(self, act->idle));
    act->fading = maxf(act->fading - seconds / act->fade_seconds, 0);
}

void acting_add(fauna_actor *self, controls *sum) {
    acting *act = &self->act;
    if (act->playing)
        script_add(act->playing->script, (cue){act->at, 1}, sum);
    else if (act->idle && !self->staged)
        script_add(act->idle->script, (cue){act->idle_at, 1 - self->stride.going}, sum);
    if (act->changed) {
        for (size_t i = 0; i < CONTROL_SLOTS; i++)
            act->difference.slots[i] = act->scripted.slots[i] - sum->slots[i];
        act->fading = 1;
        act->changed = false;
    }
    float left = ramp(0, 1, act->fading);
    for (size_t i = 0; left > 0 && i < CONTROL_SLOTS; i++)
        sum->slots[i] += left * act->difference.slots[i];
    act->scripted = *sum;
}

bool acting_holds_still(const acting *self) {
    bool rising = !self->playing && self->posture == STANDING && self->fading > 0.35f &&
                  share_of(&self->scripted, HIND_DOWN) > 0.1f;
    return rising || (self->playing ? !self->playing->on_the_move : self->posture == LYING);
}

bool acting_dies(const acting *self) {
    return self->posture == DEAD || (self->playing && self->playing->to == DEAD);
}
