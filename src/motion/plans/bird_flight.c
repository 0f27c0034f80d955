/* How a bird holds itself for its course through the air. Straight and level at its usual speed, nothing. */
#include "motion/plans/bird_body.h"

/* clang-format off */

/* When it is slow it rears up, spreads its tail, lets its feet down and beats further forward. */
static const track LABOURING[] = {
    {PITCH, HELD(-34)},
    {NECK_PITCH, HELD(14)},
    {TAIL_FAN, HELD(75)},
    {TAIL_UP, HELD(-8)},
    {WING_BACK, HELD(-8)},
    {FOOT_AHEAD, HELD(35)},
    END};

/* For a bank of one radian to the left. The inner wing draws in, and the head stays level. */
static const track BANKING[] = {
    {ROLL, HELD(-57)},
    {TAIL_TWIST, HELD(-25)},
    {TAIL_FAN, HELD(50)},
    {WING_FLEX, HELD(20), .on = LEFTS},
    {HEAD_YAW, HELD(25)},
    END};

/* A dead weight, with its wings dragged up and fluttering behind it. */
static const track FALLING[] = {
    {ROLL, HELD(-45)},
    {ROLL, WAVE(16, 1, 0)},
    {YAW, WAVE(18, 1, 25)},
    {WING_UP, HELD(30), .on = LEFTS},
    {WING_UP, WAVE(10, 4, 0), .on = LEFTS},
    {WING_OPEN, HELD(65), .on = RIGHTS},
    {WING_UP, HELD(65), .on = RIGHTS},
    {WING_UP, WAVE(10, 3, 10), .on = RIGHTS},
    {HAND_UP, WAVE(16, 5, 0)},
    {TIPS_UP, HELD(25)},
    {TAIL_UP, HELD(20)},
    END};

/* clang-format on */

/* It comes to 0 exactly, so that a script that no longer shows costs nothing. */
static float eased(float value, float aim, float share) {
    value = lerp(value, aim, share);
    return aim == 0 && fabsf(value) < 1e-4f ? 0 : value;
}

void bird_trim(fauna_actor *actor, float seconds) {
    bird_body *own = actor->body.own;
    const steering *course = &actor->course;
    const gait *present = actor->stride.present.gait;
    float height = actor->body.height, labour = 0, bank = 0;
    if (actor->act.posture == ALOFT && actor->stride.moving && present) {
        float speed = maxf(course->speed, 0.8f * course->aimed_speed);
        labour = ramp(0.8f, 0.1f, speed / gait_clip_speed(present, height));
        bank = 1.2f * arctangent(course->turn_rate * course->speed, GRAVITY);
    }
    /* It climbs along its path when it is fast, and upright when it is slow. */
    float climb = arctangent(course->climb_rate, course->speed + actor->act.speed + 8 * height);
    float share = seconds > 0 ? easing(seconds, 0.22f * actor->body.tempo) : 1;
    own->labour = eased(own->labour, labour, share);
    own->bank = eased(own->bank, bank, share);
    own->climb = eased(own->climb, (1 - labour) * climb * ramp(0, 2 * height, course->altitude), share);

    bool falls = acting_dies(&actor->act) && course->altitude + 0.12f * course->climb_rate > height;
    own->falling = eased(own->falling, falls, falls ? share : minf(4 * share, 1));
    own->flutter = fraction(own->flutter + seconds / actor->body.tempo);

    controls *now = &actor->now;
    now->slots[LEAN] *= 1 - clampf(limb_share(now, FREE, 0), 0, 1); /* it has no feet to lean over */
    now->slots[PITCH] -= own->climb / DEGREES;
    now->slots[HEAD_PITCH] -= 0.6f * own->climb / DEGREES;
    script_add(LABOURING, (cue){0, own->labour}, now);
    script_add(FALLING, (cue){own->flutter, own->falling}, now);
    script_add(BANKING, (cue){0, fabsf(own->bank), own->bank < 0}, now);
}
