/* The player, with a source of visitors and a clock: in a window, or headless on a clock that steps. */
#ifndef FAUNA_STAGE_PLAYER_PERFORMANCE_H
#define FAUNA_STAGE_PLAYER_PERFORMANCE_H

#include "camera/feed.h"
#include "render/window.h"
#include "stage/player/player.h"

typedef struct performance_plan {
    player_options playing;
    bool calibrates;           /* in place of playing */
    const char *settings_path; /* that it saves beside, as stage_settings_save takes it */
    bool is_painted;           /* the mouse paints the visitors, and there is no source */
    feed_source source;
    bool loops; /* a file starts again at its end */
    bool is_headless;
    window_plan frame;  /* its size is also that of a headless picture */
    size_t most_frames; /* 0 to go on, or if it is headless to stop with its source */
    const char *record_path;
    const probe *probed;                                                   /* or NULL */
    bool (*tell_probe)(uint64_t frame, double time, const float value[4]); /* false if nobody is listening */
    bool (*is_over)(void);
} performance_plan;

typedef struct performance_summary {
    uint64_t frames;
    double seconds;
    double ms_per_frame;  /* the median, from the records to a finished picture */
    size_t width, height; /* of the last picture */
} performance_summary;

bool perform(const performance_plan *plan, performance_summary *summary, fauna_error *error);

#endif
