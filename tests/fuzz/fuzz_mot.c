#include "camera/feed.h"
#include "fuzzing.h"

enum { MOST_FRAMES = 50 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input_at("input.txt", data, size);
    feed_source source;
    feed_options options = feed_defaults();
    feed *frames = feed_source_parse("boxes:32x24@10:input.txt", &source, NULL)
                       ? feed_open(&source, &options, blank_error())
                       : NULL;
    fauna_tracker *tracker = explained(frames) ? fauna_tracker_create(NULL, NULL) : NULL;
    feed_frame next;
    for (int i = 0; tracker && i < MOST_FRAMES && feed_poll(frames, HUGE_VAL, &next, NULL) == FEED_FRAME; i++)
        explained(fauna_tracker_update(tracker, &next.frame, next.seconds, blank_error()));
    fauna_tracker_free(tracker);
    feed_close(frames);
    return 0;
}
