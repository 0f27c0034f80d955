#include "stage/creature/prowl.h"

#include "base/memory.h"
#include "stage/creature/clearing.h"
#include "stage/easing.h"

/* It sets off when its station is further than the first, and stops within the second. */
static const float TOO_FAR = 0.6f, NEAR_ENOUGH = 0.22f;
static const float NEAREST = -0.15f, FARTHEST = -4.5f; /* z */
static const float LUNGE = 0.45f, FOLLOWING_GAP = 0.5f;
static const float LEAD_SECONDS = 1.2f, LEAD_LAG = 0.5f;
static const float LONGEST_CHARGE = 2.5f, LONGEST_POUNCE = 4, LONGEST_GLOAT = 5, SHORTEST_WATCH = 3;

static v3 place_of(const beast *who) {
    return v3_scale(who->position, 1 / beast_stature(who));
}

static float heading_to(const beast *who, v3 point) {
    v3 way = v3_sub(point, place_of(who));
    return arctangent(way.x, way.z);
}

static float distance_to(const beast *who, v3 point) {
    return v3_length(v3_across(v3_sub(point, place_of(who)), UP));
}

/* From its root to where its attack lands. */
static float reach_of(const beast *who) {
    return who->bounds.high.z / beast_stature(who) + LUNGE;
}

/* About how far it goes on after it is told to stop. */
static float braking_of(const beast *who) {
    return 0.55f * who->speed / beast_stature(who);
}

static float turning_radius_of(const beast *who) {
    return who->turning_radius / beast_stature(who);
}

/* Keeps most of its length on the screen, with room to turn. */
static v3 kept_in_view(const beast *who, v3 place, float aspect) {
    place.z = clampf(place.z, FARTHEST, NEAREST - turning_radius_of(who));
    float room = maxf(clearing_half_width(place.z, aspect) - 0.7f - turning_radius_of(who), 0);
    return V3(clampf(place.x, -room, room), 0, place.z);
}

/* One that cannot turn on the spot goes about by the side that has more room. */
static float course_to(const beast *who, v3 point) {
    float heading = heading_to(who, point);
    if (who->turning_radius <= 0 || fabsf(wrapped(heading - who->heading)) < 1.5f)
        return heading;
    return who->heading + copysignf(1.5f, wrapped(heading_to(who, V3(0, 0, FARTHEST)) - who->heading));
}

static void choose_haunt(prowl *self, const beast *who, float aspect) {
    float z = stream_between(&self->dice, -3.5f, -0.6f);
    float across = stream_between(&self->dice, 0.1f, 0.8f) * (who->position.x > 0 ? -1.0f : 1.0f);
    self->haunt = kept_in_view(who, V3(across * clearing_half_width(z, aspect), 0, z), aspect);
    self->rest_left = stream_between(&self->dice, 4, 9);
    self->has_settled = false;
}

prowl prowl_start(beast *who, uint32_t seed, float aspect) {
    prowl self = {stream_start(seed, 7919, 13), .side = 1};
    float z = -2, x = clearing_half_width(z, aspect) + 0.6f;
    who->kind->place(who, v3_scale(V3(x, 0, z), beast_stature(who)), -PI / 2);
    choose_haunt(&self, who, aspect);
    return self;
}

static void turn_to(prowl *self, prowl_mood mood) {
    if (mood != self->mood)
        self->mood_seconds = 0;
    self->mood = mood;
}

static bool is_present(const prowl_sight *sight, int slot) {
    int state = (int)sight->records->texels[2][slot][1];
    return state == FAUNA_CONFIRMED.id || state == FAUNA_COASTING.id;
}

static bool is_still_there(const prowl *self, const prowl_sight *sight) {
    return self->id && sight->mind->slots[self->slot].id == self->id && is_present(sight, self->slot);
}

/* The liveliest of those who are not struck, though it does not glance to and fro. */
static int worth_watching(const prowl *self, const prowl_sight *sight) {
    const quarry *slots = sight->mind->slots;
    int best = is_still_there(self, sight) && !slots[self->slot].is_struck ? self->slot : FAUNA_NO_SLOT;
    if (best >= 0 && self->mood_seconds < SHORTEST_WATCH)
        return best;
    for (int slot = 0; slot < FAUNA_SLOTS; slot++)
        if (is_present(sight, slot) && !slots[slot].is_struck &&
            (best < 0 || slots[slot].motion > slots[best].motion + 0.15f))
            best = slot;
    return best;
}

static void attend_to(prowl *self, const prowl_sight *sight, int slot, prowl_mood mood) {
    int id = slot < 0 ? 0 : sight->mind->slots[slot].id;
    self->mood_seconds = id == self->id ? self->mood_seconds : 0;
    self->slot = slot;
    self->id = id;
    turn_to(self, slot < 0 ? ROAMING : mood);
}

static void choose_mood(prowl *self, const beast *who, const prowl_sight *sight) {
    bool is_busy = self->mood == CHARGING ||
                   (self->mood == POUNCING && who->is_acting && self->mood_seconds < LONGEST_POUNCE) ||
                   (self->mood == GLOATING && who->is_acting && self->mood_seconds < LONGEST_GLOAT);
    if (sight->struck >= 0)
        attend_to(self, sight, sight->struck, CHARGING);
    else if (is_busy)
        return;
    else if (sight->mind->target >= 0)
        attend_to(self, sight, sight->mind->target, FOLLOWING);
    else if (self->mood == POUNCING)
        turn_to(self, GLOATING);
    else
        attend_to(self, sight, worth_watching(self, sight), WATCHING);
}

static void locate_prey(prowl *self, const beast *who, const prowl_sight *sight, float seconds) {
    if (!is_still_there(self, sight))
        return;
    const float *edges = sight->records->texels[0][self->slot],
                *middle = sight->records->texels[1][self->slot];
    self->prey = clearing_from_uv(V2(middle[0], middle[1]), sight->aspect);
    self->face = clearing_from_uv(V2(middle[0], lerp(middle[1], edges[3], 0.4f)), sight->aspect);
    float ahead = LEAD_SECONDS * middle[2] * 2 * clearing_half_width(0, sight->aspect);
    self->lead = lerp(self->lead, ahead, self->mood_seconds > 0 ? lag_share(seconds, LEAD_LAG) : 1);
    float beside = place_of(who).x - (self->prey.x + self->lead),
          room = clearing_half_width(0, sight->aspect);
    if (fabsf(beside) > 0.3f)
        self->side = beside > 0 ? 1 : -1;
    if (self->side * self->prey.x + reach_of(who) > room + 0.3f)
        self->side = self->prey.x > 0 ? -1 : 1;
}

/* `hurry` is the most that it goes, in easy speeds. Once there it faces `toward`, if that is not NULL. */
static orders go_to(prowl *self, const beast *who, v3 station, float hurry, const v3 *toward) {
    float distance = distance_to(who, station) - braking_of(who), heading = course_to(who, station);
    float off = fabsf(wrapped(heading - who->heading));
    /* What lies close behind it is not worth circling for. */
    self->is_under_way = distance > (self->is_under_way ? NEAR_ENOUGH : TOO_FAR) + 0.35f * ramp(0.8f, 2, off);
    if (self->is_under_way) {
        float speed =
            clampf(distance / 0.8f, 0.5f, lerp(hurry, 0.6f, ramp(0.5f, 1.5f, off))) * who->easy_speed;
        return (orders){minf(speed, who->top_speed), heading};
    }
    float facing = toward ? heading_to(who, *toward) : who->heading;
    float patience = self->mood == WATCHING ? 0.9f : 0.15f; /* its neck does the rest */
    return (orders){0, who->heading + copysignf(maxf(fabsf(wrapped(facing - who->heading)) - patience, 0),
                                                wrapped(facing - who->heading))};
}

static orders roam(prowl *self, const beast *who, float aspect, float seconds) {
    static const struct {
        const char *name;
        bool is_one_shot;
    } PASTIMES[] = {{"Eat"}, {"Sit"}, {"Alert"}, {"Call", true}, {NULL}};
    self->has_settled &= distance_to(who, self->haunt) < 2 * TOO_FAR; /* it may have drifted */
    orders next = self->has_settled ? (orders){0, who->heading} : go_to(self, who, self->haunt, 0.9f, NULL);
    if (next.speed > 0 || (!self->has_settled && who->speed > 0.02f * who->easy_speed))
        return next;
    if (!self->has_settled) {
        size_t chosen = stream_next(&self->dice) % COUNT_OF(PASTIMES);
        next.action = PASTIMES[chosen].name;
        next.is_one_shot = PASTIMES[chosen].is_one_shot;
    }
    self->has_settled = true;
    if ((self->rest_left -= seconds) < 0)
        choose_haunt(self, who, aspect);
    return next;
}

/* So far to one side of them on the screen, where they do not hide it, and so far back. */
static v3 beside_prey(const prowl *self, float across, float back) {
    return V3(self->prey.x * clearing_half_width(-back, 1) / clearing_half_width(0, 1) + self->side * across,
              0, -back);
}

static orders charge(prowl *self, const beast *who) {
    /* One that turns wide would only circle them, so it goes for where they seem to be, at its own depth. */
    bool turns_wide = who->turning_radius > 0;
    v3 mark = turns_wide ? beside_prey(self, 0, -place_of(who).z) : self->prey;
    float gap = distance_to(who, mark) - reach_of(who) - braking_of(who), heading = heading_to(who, mark);
    bool is_facing = fabsf(wrapped(heading - who->heading)) < (turns_wide ? 1 : 0.5f);
    float speed = minf(clampf(3 * gap, 1.5f, 4) * who->easy_speed, who->top_speed);
    if ((gap > 0.15f || !is_facing) && self->mood_seconds < LONGEST_CHARGE)
        return (orders){gap > 0 || turns_wide ? speed : 0, course_to(who, mark)};
    turn_to(self, POUNCING);
    return (orders){0, heading, .action = "Attack", .is_one_shot = true};
}

/* It never backs away, and lets someone who comes toward it pass by. */
static orders keep_station(prowl *self, const beast *who, v3 station, float hurry, float aspect) {
    station = kept_in_view(who, station, aspect);
    float wanted = v3_length(v3_across(v3_sub(station, self->prey), UP)) + (self->is_under_way ? 0 : 0.3f);
    bool is_approached = fabsf(self->lead) > 0.25f && (place_of(who).x - self->prey.x) * self->lead > 0;
    bool is_in_view = distance_to(who, kept_in_view(who, place_of(who), aspect)) < TOO_FAR;
    bool holds = is_in_view && (is_approached || distance_to(who, self->prey) - braking_of(who) < wanted);
    return go_to(self, who, holds ? place_of(who) : station, hurry, &self->prey);
}

static orders act_on_mood(prowl *self, const beast *who, const prowl_sight *sight, float seconds) {
    float range = reach_of(who) + FOLLOWING_GAP * (1 - ramp(0, 0.5f, sight->mind->lock));
    switch (self->mood) {
    case ROAMING:
        return roam(self, who, sight->aspect, seconds);
    case WATCHING:
        return keep_station(self, who, beside_prey(self, 1.6f, 2), 0.8f, sight->aspect);
    case FOLLOWING:
        return keep_station(self, who, beside_prey(self, 0.88f * range, 0.48f * range), 2.4f, sight->aspect);
    case CHARGING:
        return charge(self, who);
    default:
        return (orders){0, who->heading,
                        .action = self->mood == GLOATING && self->mood_seconds <= 0 ? "Call" : NULL,
                        .is_one_shot = true};
    }
}

orders prowl_step(prowl *self, const beast *who, const prowl_sight *sight, float seconds) {
    prowl_mood before = self->mood;
    choose_mood(self, who, sight);
    if (self->mood == ROAMING && before != ROAMING)
        choose_haunt(self, who, sight->aspect);
    locate_prey(self, who, sight, seconds);
    orders next = act_on_mood(self, who, sight, seconds);
    next.ends_loop = before == ROAMING && self->mood != ROAMING;
    self->gaze = v3_scale(self->face, beast_stature(who));
    next.gaze = self->mood == ROAMING || self->mood == GLOATING ? NULL : &self->gaze;
    self->mood_seconds += seconds;
    return next;
}
