#include "stage/player/programme.h"

static const double LOOK_SECONDS = 0.2;

static void take_off(programme *self) {
    production_free(self->playing);
    stalker_free(self->hunter);
    self->playing = NULL;
    self->hunter = NULL;
    self->entry = NULL;
}

void programme_close(programme *self) {
    take_off(self);
    rotation_close(&self->list);
}

static bool cast(const programme *self, const setup *source, stalker **hunter, warnings listener,
                 fauna_error *error) {
    casting part = source->creature;
    return (!setup_reads(source, FROM_CREATURE) && !setup_reads(source, FROM_HUNT)) ||
           ((!self->creature || casting_choose(&part, self->creature, error)) &&
            (*hunter = stalker_create(&part, self->workers, listener, error)));
}

static bool load(programme *self, rotation_entry *entry, fauna_error *error) {
    uint64_t fingerprint = setup_fingerprint(entry->path);
    warnings listener = fingerprint == entry->read_as ? (warnings){0} : self->listener;
    entry->read_as = self->last_seen = fingerprint;
    setup *source = setup_read(entry->path, entry->turns, listener, error);
    production *next = source ? production_create(source, error) : NULL;
    stalker *hunter = NULL;
    entry->has_failed = !next || !cast(self, source, &hunter, listener, error);
    if (entry->has_failed) {
        production_free(next);
        return false;
    }
    take_off(self);
    self->hunter = hunter;
    self->playing = next;
    self->entry = entry;
    self->on_for = 0;
    self->loads++;
    entry->turns++;
    return true;
}

static void tell_skipped(const programme *self, fauna_error *fault) {
    if (fault->status != FAUNA_OK)
        warn_of(self->listener, "skipped: %s", fault->message);
    *fault = (fauna_error){0};
}

/* Two bags' worth of draws meet every entry. A fault that has not been told is left in `fault`. */
static bool load_another(programme *self, fauna_error *fault) {
    for (size_t draw = 0; draw < 2 * self->list.count; draw++) {
        rotation_entry *entry = rotation_draw(&self->list);
        if (entry == self->entry || (entry->has_failed && entry->read_as == setup_fingerprint(entry->path)))
            continue;
        tell_skipped(self, fault);
        if (load(self, entry, fault))
            return true;
    }
    return false;
}

bool programme_start(programme *self, fauna_error *error) {
    fauna_error fault = {0};
    if (load_another(self, &fault))
        return true;
    return fault.status == FAUNA_OK ? REFUSE(error, "none of the rotation's Setups is there")
                                    : FAIL(error, fault.status, "%s", fault.message);
}

void programme_next(programme *self) {
    fauna_error fault = {0};
    load_another(self, &fault);
    tell_skipped(self, &fault);
    self->on_for = 0;
}

void programme_reload(programme *self) {
    fauna_error fault;
    if (!self->entry)
        programme_next(self);
    else if (!load(self, self->entry, &fault))
        warn_of(self->listener, "not reloaded: %s", fault.message);
}

void programme_drop(programme *self, const fauna_error *fault) {
    warn_of(self->listener, "skipped: %s: %s", self->entry->path, fault->message);
    self->entry->has_failed = true;
    take_off(self);
    programme_next(self);
}

static double turn_seconds(const programme *self) {
    float own = self->entry->seconds > 0 ? self->entry->seconds : production_setup(self->playing)->seconds;
    return (double)(own > 0 ? own : self->list.seconds);
}

/* An editor may save in several steps, so the files must look the same twice running. */
static void look_for_changes(programme *self) {
    uint64_t fingerprint = self->entry ? setup_fingerprint(self->entry->path) : 0;
    if (!self->entry || (fingerprint != self->entry->read_as && fingerprint == self->last_seen))
        programme_reload(self);
    self->last_seen = fingerprint;
    self->since_look = 0;
}

void programme_pass_time(programme *self, double seconds) {
    /* Half a frame's grace keeps sums of thirtieths from adding a frame to a turn. */
    if (self->entry && self->on_for + seconds / 2 >= turn_seconds(self))
        programme_next(self);
    if (self->since_look >= LOOK_SECONDS)
        look_for_changes(self);
    self->on_for += seconds;
    self->since_look += seconds;
}
