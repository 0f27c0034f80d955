#include "base/memory.h"
#include "track/body.h"
#include "track/frame.h"
#include "track/pursuit.h"
#include "track/records.h"
#include "track/settings.h"

struct fauna_tracker {
    fauna_tracker_settings settings;
    body_maker maker;
    labeller found;
    fauna_blob blobs[FAUNA_MAX_BLOBS];
    pursuit people;
    record_sheet sheet;
    fauna_visitors visitors;
};

static const double YEAR = 365 * 24 * 3600.0;

fauna_tracker *fauna_tracker_create(const fauna_tracker_settings *settings, fauna_error *error) {
    fauna_tracker *self = NEW_ZEROED(fauna_tracker, 1, error);
    if (self && !fauna_tracker_configure(self, settings, error)) {
        free(self);
        return NULL;
    }
    return self;
}

void fauna_tracker_free(fauna_tracker *tracker) {
    if (!tracker)
        return;
    body_maker_free(&tracker->maker);
    labeller_free(&tracker->found);
    free(tracker);
}

bool fauna_tracker_configure(fauna_tracker *tracker, const fauna_tracker_settings *settings,
                             fauna_error *error) {
    fauna_tracker_settings chosen = settings ? *settings : fauna_tracker_defaults();
    if (!tracker_settings_check(&chosen, error))
        return false;
    tracker->settings = chosen;
    body_maker_configure(&tracker->maker, &chosen);
    return true;
}

void fauna_tracker_forget_visitors(fauna_tracker *tracker) {
    pursuit_forget(&tracker->people);
    tracker->visitors.track_count = tracker->visitors.ended_count = 0;
}

void fauna_tracker_forget_room(fauna_tracker *tracker) {
    body_maker_forget(&tracker->maker);
}

static void find_blobs(fauna_tracker *self, const fauna_frame *frame) {
    labeller_clear(&self->found, &self->maker.body);
    if (self->settings.body_only || frame_is(frame, FAUNA_NO_FRAME))
        return;
    if (frame_is(frame, FAUNA_BOX_FRAME))
        labeller_take_boxes(&self->found, frame, &self->settings);
    else
        labeller_label(&self->found,
                       frame_is(frame, FAUNA_COLOR_FRAME) ? self->settings.least_color_area
                                                          : self->settings.least_area,
                       range_metres(&self->settings));
    for (size_t i = 0; i < self->found.blob_count; i++)
        self->blobs[i] = silhouette_blob(&self->found.blobs[i]);
}

const fauna_visitors *fauna_tracker_update(fauna_tracker *tracker, const fauna_frame *frame, double seconds,
                                           fauna_error *error) {
    if (!(seconds >= 0 && seconds <= YEAR)) {
        error_set(error, FAUNA_BAD_INPUT,
                  "%g seconds cannot have passed since the last frame; give 0 up to a year", seconds);
        return NULL;
    }
    if (!frame_check(frame, error))
        return NULL;
    if (!body_maker_takes(&tracker->maker, frame) &&
        !(labeller_reserve(&tracker->found, frame->width, frame->height, error) &&
          body_maker_prepare(&tracker->maker, frame, &tracker->settings, error)))
        return NULL;
    body_maker_see(&tracker->maker, frame, &tracker->settings, seconds);
    find_blobs(tracker, frame);
    pursuit *people = &tracker->people;
    pursuit_update(people, &tracker->found, tracker->blobs, &tracker->settings, seconds);
    tracker->visitors =
        (fauna_visitors){tracker->maker.body, tracker->blobs, tracker->found.blob_count, people->tracks,
                         people->count,       people->ended,  people->ended_count};
    return &tracker->visitors;
}

const fauna_records *fauna_tracker_records(fauna_tracker *tracker, float seconds) {
    float ease = tracker->settings.ease_seconds, share = ease > 0 ? 1 - expf(-maxf(seconds, 0) / ease) : 1;
    record_sheet_ease(&tracker->sheet, tracker->people.tracks, tracker->people.count, share);
    return &tracker->sheet.records;
}
