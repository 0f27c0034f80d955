#include "motion/actor.h"

static const float NEAR_HOME = 0.035f; /* of height: a foot this close takes no further step */

/* A place in a level root's frame, dropped onto the ground and tilted to it. */
static fauna_transform on_ground(const fauna_actor *self, fauna_transform root, v3 local) {
    local.z /= sqrtf(1 + squared(self->course.slope_ahead));
    fauna_transform place = {root.rotation, transform_apply(root, local)};
    if (!self->options.ground)
        return place;
    float reach = 0.08f * self->body.height, height = ground_at(self, place.translation);
    v3 ahead = quat_apply(root.rotation, FORWARD), left = quat_apply(root.rotation, LEFT);
    float rise = clampf((height - ground_at(self, v3_step(place.translation, ahead, -reach))) / reach, -1, 1);
    float bank = clampf((ground_at(self, v3_step(place.translation, left, reach)) - height) / reach, -1, 1);
    place.rotation = quat_mul(root.rotation, quat_facing(V3(0, rise, 1), V3(-bank, 1, -rise)));
    place.translation.y += height;
    return place;
}

static fauna_transform level_root(const fauna_actor *self) {
    return (fauna_transform){quat_about(UP, self->course.heading), v3_across(self->course.place, UP)};
}

/* Where the toe should be in the middle of its stance. */
static v3 home_of(const fauna_actor *self, size_t limb) {
    const footing *own = &self->body.feet[limb];
    if (!self->stride.moving)
        return own->standing;
    float aim = maxf(self->course.speed, self->course.aimed_speed) / fauna_actor_easy_speed(self);
    float share = minf(2 * aim, 1);
    v3 home = v3_lerp(own->standing, own->striding, share);
    home.x *= 1 - share * limb_share(&self->now, HOME_IN, limb);
    home.z += limb_length(self, HOME_AHEAD, limb);
    const pace *now = &self->stride.pace;
    home.z -= own->trail * self->course.speed * now->duty / now->frequency;
    return home;
}

/* From its home to a planted foot, in the root's frame and level. */
static v3 stray_of(const fauna_actor *self, size_t limb, fauna_transform to_root) {
    v3 local = transform_apply(to_root, self->feet[limb].from.translation);
    local.z *= sqrtf(1 + squared(self->course.slope_ahead));
    return v3_across(v3_sub(local, home_of(self, limb)), UP);
}

static bool is_home(const fauna_actor *self, v3 stray) {
    return v3_length(stray) < NEAR_HOME * self->body.height;
}

bool footwork_settled(const fauna_actor *self) {
    fauna_transform to_root = transform_inverse(level_root(self));
    for (size_t limb = 0; limb < self->body.foot_count; limb++) {
        const foot_state *own = &self->feet[limb];
        if (own->swings || !(own->carried || is_home(self, stray_of(self, limb, to_root))))
            return false;
    }
    return true;
}

void footwork_start(fauna_actor *self) {
    for (size_t limb = 0; limb < self->body.foot_count; limb++) {
        fauna_transform place = on_ground(self, level_root(self), self->body.feet[limb].standing);
        self->feet[limb] = (foot_state){.progress = 1, .from = place, .to = place};
    }
}

static float phase_of(float progress, float duty) {
    return progress < 1 ? progress * duty : lerp(duty, 1, progress - 1);
}

static float progress_of(float phase, float duty) {
    return phase < duty ? phase / duty : 1 + (phase - duty) / (1 - duty);
}

static float due_phase(const striding *stride, size_t limb) {
    return fraction(stride->phase - striding_touchdown(stride, limb));
}

/* Where it must land in so many seconds, to be at home halfway through its stance. */
static fauna_transform landing_place(const fauna_actor *self, size_t limb, float seconds) {
    const pace *now = &self->stride.pace;
    float half_stance = now->duty / now->frequency / 2,
          reach = self->stride.present.gait->reach * self->body.height;
    /* While it speeds up, the stance will be shorter than it is now. */
    if (reach > 0)
        half_stance =
            minf(half_stance, reach / 2 / maxf(steering_speed_in(self, seconds + half_stance / 2), 1e-6f));
    return on_ground(self, steering_foresee(self, seconds + half_stance), home_of(self, limb));
}

void footwork_cut_to_pace(fauna_actor *self) {
    const striding *stride = &self->stride;
    for (size_t limb = 0; limb < self->body.foot_count && stride->pace.duty > 0; limb++) {
        float phase = due_phase(stride, limb), progress = progress_of(phase, stride->pace.duty);
        fauna_transform place = landing_place(self, limb, -phase / stride->pace.frequency);
        self->feet[limb] = (foot_state){progress,
                                        progress >= 1,
                                        .from = place,
                                        .to = place,
                                        .effort = 1,
                                        .duty = stride->pace.duty,
                                        .rate = stride->pace.frequency / (1 - stride->pace.duty)};
    }
}

/* The rate that ends its stance or swing just when the gait does, or very soon if that time is past. */
static float strict_rate(const pace *now, const foot_state *own, float due) {
    float left = fraction((own->swings ? 1 : now->duty) - due);
    bool overdue = left > (own->swings ? 1.02f - now->duty : now->duty + 0.25f);
    return now->frequency *
           (overdue ? 7 : minf(((own->swings ? 2 : 1) - own->progress) / maxf(left, 1e-4f), 14));
}

/* Its progress a second: faster when it is behind the gait's time, and slower when ahead. The stride's clock
 * has already gone on by `seconds`. */
static float due_rate(const striding *stride, size_t limb, const foot_state *own, float seconds) {
    const pace *now = &stride->pace;
    if (stride->present.gait->surge)
        return strict_rate(now, own, due_phase(stride, limb) - now->frequency * seconds);
    float phase = phase_of(own->progress, now->duty) + now->frequency * seconds;
    float behind = fraction(due_phase(stride, limb) - phase + 0.5f) - 0.5f;
    return now->frequency * (1 + clampf(3 * behind, -0.35f, 0.7f)) /
           (own->swings ? 1 - now->duty : now->duty);
}

static void swing(fauna_actor *self, size_t limb, float seconds) {
    foot_state *own = &self->feet[limb];
    const pace *now = &self->stride.pace;
    /* It takes a moment to change its aim, and near the ground it is committed, or it would skid. */
    float open = ramp(1.92f, 1.6f, own->progress) * easing(seconds, 0.1f / own->rate);
    /* A leaper's feet are carried with it, and it must hit its mark. */
    if (self->stride.present.gait->surge)
        open = ramp(1.99f, 1.95f, own->progress) * (1 - self->stride.former_share) *
               easing(seconds, 0.025f * self->body.tempo);
    own->rate = lerp(own->rate, due_rate(&self->stride, limb, own, seconds), open);
    own->progress += own->rate * seconds;
    float left = (2 - own->progress) / own->rate;
    if (left <= 0) {
        own->from = own->to;
        own->swings = false;
        own->progress = minf(-left * now->frequency / now->duty, 1);
        own->covered = -left * self->course.speed;
        own->to_cover = self->course.speed * now->duty / now->frequency - own->covered;
        actor_report(self, FAUNA_FOOTSTEP, self->body.feet[limb].bone, own->to.translation, -left);
        return;
    }
    fauna_transform aim = landing_place(self, limb, left);
    own->to = (fauna_transform){quat_blend(own->to.rotation, aim.rotation, open),
                                v3_lerp(own->to.translation, aim.translation, open)};
    if (self->stride.present.gait->surge && self->options.ground)
        own->to.translation.y = ground_at(self, own->to.translation) + self->body.feet[limb].standing.y;
}

/* Seconds until the body has left a planted foot as far behind as the leg reaches. */
static float time_in_hand(const fauna_actor *self, v3 stray) {
    float reach = 0.54f * self->stride.present.gait->reach * self->body.height;
    if (reach == 0)
        return INFINITY;
    float behind = sqrtf(maxf(squared(reach) - squared(1.4f * stray.x), 0));
    float speed =
        self->course.speed + self->act.speed + 0.4f * fabsf(self->course.turn_rate) * self->body.stance;
    return (behind > 0 ? behind + stray.z : 0) / maxf(speed, 1e-6f);
}

static void stand(fauna_actor *self, size_t limb, v3 stray, float seconds) {
    foot_state *own = &self->feet[limb];
    const striding *stride = &self->stride;
    float in_hand = time_in_hand(self, stray), over = 0;
    if (own->progress < 1) {
        float forced = (1 - own->progress) / maxf(in_hand + seconds, 1e-6f);
        float rate = maxf(due_rate(stride, limb, own, seconds), minf(forced, 30 / self->body.tempo));
        over = (own->progress - 1) / rate + seconds;
        own->progress = minf(own->progress + rate * seconds, 1);
    } else {
        /* One that has been waiting joins in when its turn comes. */
        float due = progress_of(due_phase(stride, limb), stride->pace.duty);
        bool ready = own->progress == 1 || own->effort < 0.05f;
        over = ready && (in_hand < 0.1f * self->body.tempo || (due >= 1 && due <= 1.6f)) ? 0 : -1;
    }
    float stance_left = maxf(1 - own->progress, 0) * stride->pace.duty / stride->pace.frequency;
    own->covered += self->course.speed * seconds;
    own->to_cover = self->course.speed * clampf(in_hand, 0, stance_left);
    if (over < 0 || (!stride->moving && is_home(self, stray)))
        return;
    own->swings = true;
    own->left_at = v3_step(transform_apply(transform_inverse(self->course.root), own->from.translation),
                           FORWARD, self->course.speed * over);
    own->duty = stride->pace.duty;
    own->rate = due_rate(stride, limb, own, seconds - over);
    /* The rest of the frame is a swing like any other, or its aim would depend on where frames fall. */
    over = minf(over, 0.5f / own->rate);
    own->progress = 1;
    own->to = landing_place(self, limb, 1 / own->rate - over);
    swing(self, limb, over);
}

/* A foot in the air will come down where the move leaves the animal standing. */
static void carry(fauna_actor *self, size_t limb) {
    v3 place = v3_step(self->body.feet[limb].standing, FORWARD, self->act.remaining);
    foot_state *own = &self->feet[limb];
    own->from = own->to = on_ground(self, steering_foresee(self, 0.1f * self->body.tempo), place);
    own->carried = true;
    own->covered = own->to_cover = 0;
    own->swings = false;
    own->progress = own->effort < 0.02f ? 1 : own->progress;
}

/* A foot that the controls move over the ground is picked up meanwhile. */
static void follow_shift(fauna_actor *self, size_t limb, float seconds) {
    foot_state *own = &self->feet[limb];
    v3 shift =
        V3(limb_side(limb) * limb_length(self, FOOT_OUT, limb), 0, limb_length(self, FOOT_AHEAD, limb));
    float speed =
        seconds > 0 && !own->swings && own->effort < 0.5f ? v3_distance(shift, own->shift) / seconds : 0;
    float lift = 0.09f * self->body.tempo * speed, most = 0.07f * self->body.height;
    own->shift_lift = lerp(own->shift_lift, lift * most / (lift + most), easing(seconds, 0.01f));
    own->shift = shift;
}

static void advance_foot(fauna_actor *self, size_t limb, fauna_transform to_root, float seconds) {
    foot_state *own = &self->feet[limb];
    const striding *stride = &self->stride;
    float free = limb_share(&self->now, FREE, limb);
    bool steps = stride->under_way && stride->pace.duty > 0 && (self->act.speed == 0 || stride->moving);
    if (free > 0.998f) {
        carry(self, limb);
    } else if (own->carried && free < 0.02f) {
        own->carried = false;
        actor_report(self, FAUNA_FOOTSTEP, self->body.feet[limb].bone, own->from.translation, 0);
    } else if (own->swings && stride->pace.duty > 0) {
        swing(self, limb, seconds);
    } else if (steps) {
        stand(self, limb, stray_of(self, limb, to_root), seconds);
    } else if (!own->swings) {
        own->progress = own->effort < 0.02f ? 1 : own->progress;
    }

    bool waits = !own->swings && (own->progress >= 1 || own->carried || !stride->moving);
    float effort = waits ? 0 : maxf(stride->going, own->swings ? 0.55f : 0);
    own->effort = lerp(own->effort, effort, easing(seconds, 0.05f * self->body.tempo));
    if (own->effort > 1e-4f)
        striding_add_step(stride, limb, own->progress, own->effort, &self->now);
    follow_shift(self, limb, seconds);
}

void footwork_hand_over(fauna_actor *self) {
    for (size_t limb = 0; limb < self->body.foot_count; limb++) {
        foot_state *own = &self->feet[limb];
        striding_add_step(&self->stride, limb, own->progress, own->effort, &self->act.scripted);
        own->effort = 0;
    }
}

void footwork_advance(fauna_actor *self, float seconds) {
    fauna_transform to_root = transform_inverse(level_root(self));
    for (size_t limb = 0; limb < self->body.foot_count; limb++)
        advance_foot(self, limb, to_root, seconds);
}
