#include "stage/creature/prowl.h"

#include "base/memory.h"
#include "stage/creature/clearing.h"

/* It sets off when its station is further than the first, and stops within the second. */
static const float TOO_FAR = 0.6f, NEAR_ENOUGH = 0.22f;
static const float NEAREST = -0.15f, FARTHEST = -4.5f; /* z */
static const float LUNGE = 0.45f, FOLLOWING_GAP = 0.5f, WATCHING_DEPTH = -2;
static const float LEAD_SECONDS = 1.2f;
static const float LONGEST_CHARGE = 1.5f, LONGEST_POUNCE = 4, LONGEST_GLOAT = 5, SHORTEST_WATCH = 3;

static v3 place_of(const performer *who) {
    return v3_scale(who->position, 1 / performer_stature(who));
}

static float heading_to(const performer *who, v3 point) {
    v3 way = v3_sub(point, place_of(who));
    return arctangent(way.x, way.z);
}

static float distance_to(const performer *who, v3 point) {
    return v3_length(v3_across(v3_sub(point, place_of(who)), UP));
}

/* From its root to where its attack lands. */
static float reach_of(const performer *who) {
    return who->bounds.high.z / performer_stature(who) + LUNGE;
}

/* Keeps most of its length on the screen. */
static v3 kept_in_view(v3 place, float aspect) {
    place.z = clampf(place.z, FARTHEST, NEAREST);
    float room = maxf(clearing_half_width(place.z, aspect) - 0.7f, 0);
    return V3(clampf(place.x, -room, room), 0, place.z);
}

static void choose_haunt(prowl *self, const performer *who, float aspect) {
    float z = stream_between(&self->dice, -3.5f, -0.6f);
    float across = stream_between(&self->dice, 0.1f, 0.8f) * (who->position.x > 0 ? -1.0f : 1.0f);
    self->haunt = kept_in_view(V3(across * clearing_half_width(z, aspect), 0, z), aspect);
    self->rest_left = stream_between(&self->dice, 4, 9);
    self->has_settled = false;
}

prowl prowl_start(performer *who, uint32_t seed, float aspect) {
    prowl self = {stream_start(seed, 7919, 13), .side = 1};
    float z = -2, x = clearing_half_width(z, aspect) + 0.6f;
    who->kind->place(who, v3_scale(V3(x, 0, z), performer_stature(who)), -PI / 2);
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

static void choose_mood(prowl *self, const performer *who, const prowl_sight *sight) {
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

static void locate_prey(prowl *self, const performer *who, const prowl_sight *sight, float seconds) {
    if (!is_still_there(self, sight))
        return;
    const float *edges = sight->records->texels[0][self->slot],
                *middle = sight->records->texels[1][self->slot];
    self->prey = clearing_from_uv(V2(middle[0], middle[1]), sight->aspect);
    self->face = clearing_from_uv(V2(middle[0], lerp(middle[1], edges[3], 0.4f)), sight->aspect);
    float ahead = LEAD_SECONDS * middle[2] * 2 * clearing_half_width(0, sight->aspect);
    self->lead = lerp(self->lead, ahead, 1 - expf(-seconds / 0.3f));
    float beside = place_of(who).x - self->prey.x, room = clearing_half_width(0, sight->aspect);
    if (fabsf(beside) > 0.3f)
        self->side = beside > 0 ? 1 : -1;
    if (self->side * self->prey.x + reach_of(who) > room + 0.3f)
        self->side = self->prey.x > 0 ? -1 : 1;
}

/* `hurry` is the most that it goes, in easy speeds. Once there it faces `toward`, if that is not NULL. */
static orders go_to(prowl *self, const performer *who, v3 station, float hurry, const v3 *toward) {
    float distance = distance_to(who, station), heading = heading_to(who, station);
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

static orders roam(prowl *self, const performer *who, float aspect, float seconds) {
    static const struct {
        const char *name;
        bool is_one_shot;
    } PASTIMES[] = {{"Eat"}, {"Sit"}, {"Alert"}, {"Call", true}, {NULL}};
    self->has_settled &= distance_to(who, self->haunt) < 2 * TOO_FAR; /* a shark cannot stop */
    orders next = self->has_settled ? (orders){0, who->heading} : go_to(self, who, self->haunt, 0.9f, NULL);
    if (next.speed > 0)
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

static orders charge(prowl *self, const performer *who) {
    float gap = distance_to(who, self->prey) - reach_of(who), heading = heading_to(who, self->prey);
    float braking = 0.2f * who->speed / performer_stature(who);
    bool is_ready = gap < 0.15f + braking && fabsf(wrapped(heading - who->heading)) < 0.5f;
    if (!is_ready && self->mood_seconds < LONGEST_CHARGE)
        return (orders){gap > braking ? minf(clampf(3 * gap, 1, 4) * who->easy_speed, who->top_speed) : 0,
                        heading};
    turn_to(self, POUNCING);
    return (orders){0, heading, .action = "Attack", .is_one_shot = true};
}

/* It holds its ground against someone who comes toward it, until they are all but on it. */
static orders keep_station(prowl *self, const performer *who, v3 station, float hurry) {
    float own = distance_to(who, self->prey), wanted = v3_length(v3_across(v3_sub(station, self->prey), UP));
    bool is_approached = self->side * self->lead > 0.3f;
    bool holds = (is_approached || own < wanted + (self->is_under_way ? 0 : 0.3f)) &&
                 self->side * (place_of(who).x - self->prey.x) > 0.35f * reach_of(who);
    return go_to(self, who, holds ? place_of(who) : station, hurry, &self->prey);
}

/* It keeps to one side, where they do not hide it, and closes in as its lock does. */
static v3 following_station(const prowl *self, const performer *who, const prowl_sight *sight) {
    float range = reach_of(who) + FOLLOWING_GAP * (1 - ramp(0, 0.5f, sight->mind->lock));
    return kept_in_view(V3(self->prey.x + self->side * 0.92f * range, 0, -0.4f * range), sight->aspect);
}

static orders act_on_mood(prowl *self, const performer *who, const prowl_sight *sight, float seconds) {
    v3 lookout = V3(self->prey.x + 1.6f * self->side, 0, WATCHING_DEPTH);
    switch (self->mood) {
    case ROAMING:
        return roam(self, who, sight->aspect, seconds);
    case WATCHING:
        return keep_station(self, who, kept_in_view(lookout, sight->aspect), 0.8f);
    case FOLLOWING:
        return keep_station(self, who, following_station(self, who, sight), 2.4f);
    case CHARGING:
        return charge(self, who);
    default:
        return (orders){0, who->heading,
                        .action = self->mood == GLOATING && self->mood_seconds <= 0 ? "Call" : NULL,
                        .is_one_shot = true};
    }
}

orders prowl_step(prowl *self, const performer *who, const prowl_sight *sight, float seconds) {
    prowl_mood before = self->mood;
    choose_mood(self, who, sight);
    if (self->mood == ROAMING && before != ROAMING)
        choose_haunt(self, who, sight->aspect);
    locate_prey(self, who, sight, seconds);
    orders next = act_on_mood(self, who, sight, seconds);
    if (before == ROAMING && self->mood != ROAMING && !next.action)
        next.action = "Idle"; /* ends its pastime */
    self->gaze = v3_scale(self->face, performer_stature(who));
    next.gaze = self->mood == ROAMING || self->mood == GLOATING ? NULL : &self->gaze;
    self->mood_seconds += seconds;
    return next;
}
