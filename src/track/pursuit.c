#include "track/pursuit.h"

#include "track/settings.h"
#include "track/sighting.h"

/* Four tenths of a second are 0.4 s, however they were rounded. */
static const double CLOCK_SLACK = 1e-4;

const char *fauna_track_state_name(fauna_track_state state) {
    static const char *const NAMES[] = {"tentative", "confirmed", "coasting", "lost"};
    return state.id >= FAUNA_TENTATIVE.id && state.id <= FAUNA_LOST.id ? NAMES[state.id - 1] : NULL;
}

static bool is_in(const fauna_track *track, fauna_track_state state) {
    return track->state.id == state.id;
}

static bool has_reached(double seconds, float limit) {
    return seconds >= (double)limit - CLOCK_SLACK;
}

static bool has_passed(double seconds, float limit) {
    return seconds > (double)limit + CLOCK_SLACK;
}

static void enter(fauna_track *track, quarry *own, fauna_track_state state) {
    if (!is_in(track, state))
        own->in_state = 0;
    track->state = state;
    own->expected.tentative = is_in(track, FAUNA_TENTATIVE);
}

static void take_shape(fauna_track *track, quarry *own, const silhouette *shape) {
    track->box = box_of_span(shape->box);
    track->peak = shape->peak;
    track->area = shape->area;
    track->nearness = clampf(shape->nearness, 0, 1);
    own->last_place = shape->centroid;
    own->since_place = 0;
}

static void follow(fauna_track *track, quarry *own, const silhouette *shape, float half_life,
                   double seconds) {
    float share = half_life > 0 ? 1 - exp2f(-(float)seconds / half_life) : 1;
    if (own->since_place > 1e-6) {
        v2 velocity = v2_scale(v2_sub(shape->centroid, own->last_place), 1 / (float)own->since_place);
        track->velocity = v2_lerp(track->velocity, velocity, share);
    }
    track->centroid = v2_lerp(track->centroid, shape->centroid, share);
    take_shape(track, own, shape);
}

static void coast(fauna_track *track, double seconds) {
    v2 shift = v2_scale(track->velocity, (float)seconds);
    fauna_box was = track->box;
    track->box =
        (fauna_box){was.left + shift.x, was.bottom + shift.y, was.right + shift.x, was.top + shift.y};
    track->centroid = v2_add(track->centroid, shift);
    track->peak = v2_add(track->peak, shift);
}

/* False if it is at its end. */
static bool live_on(fauna_track *track, quarry *own, const sighting *sight,
                    const fauna_tracker_settings *settings, double seconds) {
    own->hidden = sight->how == SEEN ? 0 : own->hidden + seconds;
    bool waited_for = sight->how == HIDDEN && is_in(track, FAUNA_CONFIRMED) &&
                      !has_passed(own->hidden, settings->hidden_seconds);
    if (sight->how == SEEN || waited_for) {
        follow(track, own, &sight->shape, settings->smoothing_seconds, seconds);
        if (!is_in(track, FAUNA_TENTATIVE) || has_reached(own->in_state, settings->confirm_seconds))
            enter(track, own, FAUNA_CONFIRMED);
        return true;
    }
    if (is_in(track, FAUNA_TENTATIVE))
        return false;
    if (has_passed(own->since_place, settings->coast_seconds)) {
        enter(track, own, FAUNA_LOST);
        track->velocity = V2(0, 0);
        return !has_reached(own->in_state, settings->lost_seconds);
    }
    enter(track, own, FAUNA_COASTING);
    coast(track, seconds);
    return true;
}

static bool has_id(const fauna_track *tracks, size_t count, int id) {
    for (size_t i = 0; i < count; i++)
        if (tracks[i].id == id)
            return true;
    return false;
}

static void welcome(pursuit *self, const silhouette *first, const fauna_blob *blob, float confirm_seconds) {
    do
        self->last_id = self->last_id % FAUNA_LAST_TRACK_ID + 1;
    while (has_id(self->tracks, self->count, self->last_id) ||
           has_id(self->ended, self->ended_count, self->last_id));
    fauna_track *track = &self->tracks[self->count];
    quarry *own = &self->quarries[self->count++];
    *track = (fauna_track){.id = self->last_id,
                           .serial = ++self->last_serial,
                           .slot = FAUNA_NO_SLOT,
                           .centroid = first->centroid,
                           .blob = blob};
    *own = (quarry){.expected = belief_start(first)};
    take_shape(track, own, first);
    enter(track, own, has_reached(0, confirm_seconds) ? FAUNA_CONFIRMED : FAUNA_TENTATIVE);
}

/* Those who have waited longest go first. */
static void give_slots(pursuit *self) {
    bool taken[FAUNA_SLOTS] = {0};
    for (size_t i = 0; i < self->count; i++)
        if (self->tracks[i].slot != FAUNA_NO_SLOT)
            taken[self->tracks[i].slot] = true;
    int slot = 0;
    for (size_t i = 0; i < self->count; i++) {
        while (slot < FAUNA_SLOTS && taken[slot])
            slot++;
        if (slot < FAUNA_SLOTS && self->tracks[i].slot == FAUNA_NO_SLOT &&
            !is_in(&self->tracks[i], FAUNA_LOST))
            self->tracks[i].slot = slot++;
    }
}

/* Returns how many may still be found. */
static size_t pass_time(pursuit *self, double seconds, belief **people) {
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        quarry *own = &self->quarries[i];
        own->in_state += seconds;
        own->since_place += seconds;
        if (!is_in(&self->tracks[i], FAUNA_LOST)) {
            belief_advance(&own->expected, (float)seconds);
            people[count++] = &own->expected;
        }
    }
    return count;
}

void pursuit_update(pursuit *self, const labeller *found, const fauna_blob *blobs,
                    const fauna_tracker_settings *settings, double seconds) {
    const matching *matched = &self->matched;
    gauge units = {found->body.height ? (float)found->body.width / (float)found->body.height : 1,
                   range_metres(settings), settings->top_speed, found->detected};
    belief *people[FAUNA_MAX_TRACKS];
    sighting sightings[FAUNA_MAX_TRACKS];
    size_t sought = pass_time(self, seconds, people), kept = 0, person = 0;
    match_figures(&self->matched, people, sought, FAUNA_MAX_TRACKS - self->count, found, units);
    sight_people(matched, people, sought, found, units, sightings);

    self->ended_count = 0;
    for (size_t i = 0; i < self->count; i++) {
        fauna_track track = self->tracks[i];
        quarry own = self->quarries[i];
        sighting sight = is_in(&track, FAUNA_LOST) ? (sighting){UNSEEN} : sightings[person++];
        track.blob = sight.how == SEEN ? &blobs[found->figures[matched->figure_of[person - 1]].blob] : NULL;
        if (live_on(&track, &own, &sight, settings, seconds)) {
            track.seconds = (float)own.in_state;
            self->tracks[kept] = track;
            self->quarries[kept++] = own;
        } else {
            self->ended[self->ended_count++] = track;
        }
    }
    self->count = kept;
    for (size_t i = sought; i < matched->count; i++)
        welcome(self, &matched->seen[i], &blobs[found->figures[matched->figure_of[i]].blob],
                settings->confirm_seconds);
    give_slots(self);
}

void pursuit_forget(pursuit *self) {
    self->count = self->ended_count = 0;
    self->last_id = 0;
}
