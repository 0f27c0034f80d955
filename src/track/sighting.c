#include "track/sighting.h"

#include "track/sharing.h"

/* Time constants of a shape that is wholly in view, and of one that is not. */
static const float PLAIN_SECONDS = 0.25f, OBSCURED_SECONDS = 4;

/* How far a core may stray from what shows, in its own half sizes. Strides change a merged core most. */
static const float SCREENED_SLACK = 0.25f, HUDDLED_SLACK = 0.5f;

static float *along(v2 *point, size_t axis) {
    return axis ? &point->y : &point->x;
}

/* Where the range is upside down, its middle. */
static float held_between(float value, float low, float high) {
    return low > high ? (low + high) / 2 : clampf(value, low, high);
}

/* The nearest place at which the core lies within `limits`. */
static v2 kept_within(v2 place, v2 reach, span limits, float slack) {
    v2 inset = v2_scale(reach, 1 - slack);
    return V2(held_between(place.x, limits.low.x + inset.x, limits.high.x - inset.x),
              held_between(place.y, limits.low.y + inset.y, limits.high.y - inset.y));
}

/* The nearest place at which the core covers `shown`. */
static v2 kept_over(v2 place, v2 reach, span shown, float slack) {
    return kept_within(place, v2_scale(reach, -1), (span){shown.high, shown.low}, -slack);
}

static sighting sight_plainly(belief *person, const silhouette *seen) {
    belief_reshape(person, seen, PLAIN_SECONDS);
    belief_place(person, seen->centroid, seen->nearness);
    person->obscured = false;
    return (sighting){SEEN, *seen};
}

static sighting sight_screened(belief *person, const silhouette *seen, span screen) {
    v2 reach = silhouette_reach(&person->usual);
    span shown = silhouette_core(seen);
    v2 place = kept_within(person->usual.centroid, reach, span_join(shown, screen), SCREENED_SLACK);
    float showing = seen->area / person->usual.area;
    belief_reshape(person, seen, OBSCURED_SECONDS);
    belief_place(person, kept_over(place, reach, shown, SCREENED_SLACK),
                 lerp(person->usual.nearness, seen->nearness, showing));
    person->obscured = true;
    sighting result = {SEEN, person->usual};
    result.shape.box = span_join(span_within(person->usual.box, span_join(seen->box, screen)), seen->box);
    return result;
}

/* A detector misses people who are only partly hidden, so its boxes do not say where they are. */
static sighting sight_hidden(belief *person, span screen, bool detected) {
    if (!detected)
        belief_place(
            person,
            kept_within(person->usual.centroid, silhouette_reach(&person->usual), screen, 2 * HUDDLED_SLACK),
            person->usual.nearness);
    person->obscured = true;
    return (sighting){HIDDEN, person->usual};
}

/* People who are one figure. */
typedef struct huddle {
    size_t count, members[FAUNA_MAX_TRACKS];
    silhouette shapes[FAUNA_MAX_TRACKS];
} huddle;

/* Somebody must be at each side of the figure. */
static void stretch_over(huddle *self, span core, size_t axis, float side) {
    float edge = *along(side < 0 ? &core.low : &core.high, axis), least = INFINITY;
    size_t outermost = 0;
    for (size_t i = 0; i < self->count; i++) {
        v2 reach = v2_scale(silhouette_reach(&self->shapes[i]), 1 + HUDDLED_SLACK);
        float short_by = side * (edge - *along(&self->shapes[i].centroid, axis)) - *along(&reach, axis);
        outermost = short_by < least ? i : outermost;
        least = minf(short_by, least);
    }
    v2 shift = {0, 0};
    *along(&shift, axis) = side * maxf(least, 0);
    self->shapes[outermost] = silhouette_moved(self->shapes[outermost], shift);
}

static void arrange(huddle *self, span core) {
    for (size_t i = 0; i < self->count; i++) {
        silhouette *own = &self->shapes[i];
        v2 place = kept_within(own->centroid, silhouette_reach(own), core, HUDDLED_SLACK / 2);
        *own = silhouette_moved(*own, v2_sub(place, own->centroid));
    }
    for (size_t axis = 0; axis < 2; axis++) {
        stretch_over(self, core, axis, -1);
        stretch_over(self, core, axis, 1);
    }
}

/* Who shows, if the figure is too small for them all: the largest, and then the oldest. Returns how many. */
static size_t find_who_shows(const huddle *self, float area, bool *shows) {
    size_t host = 0, count = 1;
    for (size_t i = 1; i < self->count; i++)
        host = self->shapes[i].area > 1.3f * self->shapes[host].area ? i : host;
    float spare = area - self->shapes[host].area;
    for (size_t i = 0; i < self->count; i++) {
        shows[i] = i == host || spare >= 0.3f * self->shapes[i].area;
        if (shows[i] && i != host) {
            spare -= 0.5f * self->shapes[i].area;
            count++;
        }
    }
    return count;
}

/* 1 if the figure is large enough for them all side by side, so that each one's share of it is all of them.
 * A Body with no depth needs more proof, since nothing in it tells passing from touching. */
static float how_far_apart(const huddle *self, const silhouette *whole, bool flat) {
    float area = 0;
    for (size_t i = 0; i < self->count; i++)
        area += self->shapes[i].area;
    return ramp(0.7f, 0.9f, whole->area / area - (flat ? 0.2f : 0));
}

static void sight_huddle(huddle *self, size_t figure, const labeller *found, belief *const *people,
                         sighting *sightings) {
    const silhouette *whole = &found->figures[figure].shape;
    silhouette parts[FAUNA_MAX_TRACKS];
    bool shows[FAUNA_MAX_TRACKS];
    arrange(self, silhouette_core(whole));
    size_t showing = find_who_shows(self, whole->area, shows);
    share_out(found, figure, self->shapes, self->count, parts);
    float apart = how_far_apart(self, whole, found->flat);
    for (size_t i = 0; i < self->count; i++) {
        belief *person = people[self->members[i]];
        bool has_part = shows[i] && showing > 1 && parts[i].area > 0;
        float own_share = has_part ? ramp(0.7f, 1, parts[i].area / person->usual.area) : 0;
        float trust = has_part ? apart : 0;
        if (has_part)
            belief_reshape(person, &parts[i], lerp(OBSCURED_SECONDS, 4 * PLAIN_SECONDS, trust));
        belief_place(person, v2_lerp(self->shapes[i].centroid, parts[i].centroid, trust),
                     lerp(person->usual.nearness, parts[i].nearness, own_share));
        person->obscured = true;
        sighting *result = &sightings[self->members[i]];
        *result = (sighting){shows[i] ? SEEN : HIDDEN, person->usual};
        result->shape.box = span_within(person->usual.box, whole->box);
        if (has_part)
            result->shape.box =
                span_join(span_within(silhouette_core(&person->usual), whole->box), parts[i].box);
    }
}

static sighting sight_alone(const matching *matched, size_t index, belief *person, const labeller *found,
                            gauge units) {
    span screen;
    if (matched->figure_of[index] == NOBODY)
        return !person->tentative && find_screen(matched, index, person, found, units,
                                                 found->detected ? 0.15f : 0.5f, &screen)
                   ? sight_hidden(person, screen, found->detected)
                   : (sighting){UNSEEN};
    const silhouette *seen = &matched->seen[index];
    if (!found->detected && !person->tentative && seen->area < 0.9f * person->usual.area &&
        find_screen(matched, index, person, found, units, 0.02f, &screen))
        return sight_screened(person, seen, screen);
    return sight_plainly(person, seen);
}

void sight_people(const matching *matched, belief *const *people, size_t count, const labeller *found,
                  gauge units, sighting *sightings) {
    bool done[FAUNA_MAX_TRACKS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (done[i])
            continue;
        size_t figure = matched->figure_of[i];
        huddle group;
        group.count = 0;
        for (size_t j = i; j < count && figure != NOBODY; j++)
            if (matched->figure_of[j] == figure) {
                done[j] = true;
                group.members[group.count] = j;
                group.shapes[group.count++] = people[j]->usual;
            }
        if (group.count > 1)
            sight_huddle(&group, figure, found, people, sightings);
        else
            sightings[i] = sight_alone(matched, i, people[i], found, units);
    }
    for (size_t i = 0; i < count; i++)
        if (sightings[i].how == SEEN)
            people[i]->unseen = 0;
}
