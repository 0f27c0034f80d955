#include "stage/timings.h"
#include "stage/watch.h"
#include "support/osc_receiver.h"
#include "support/testing.h"

#include <unistd.h>

enum { PASS_FRAMES = 10, PASSES = 1200 };
static size_t asked, early_bytes, late_bytes;

static bool weigh_heap(void) {
    if (++asked == (size_t)100 * PASS_FRAMES)
        early_bytes = bytes_in_use();
    if (asked == (size_t)PASSES * PASS_FRAMES)
        late_bytes = bytes_in_use();
    return false;
}

TEST(memory_stays_flat_as_the_ids_go_round) {
    write_text("visit.txt", "1,-1,4,4,8,16,1\n2,-1,5,4,8,16,1\n3,-1,6,4,8,16,1\n10,-1,0,0,8,16,0.1\n");
    static osc_receiver ear;
    osc_receiver_open(&ear);
    watch_job job = {.feeding = feed_defaults(),
                     .settings = stage_defaults(),
                     .paths = {"/dev/null", "rows.txt"},
                     .receivers = {ear.address, ear.address},
                     .most_frames = (size_t)PASSES * PASS_FRAMES,
                     .is_over = weigh_heap};
    job.feeding.loop = true;
    require(feed_source_parse("boxes:32x24@2:visit.txt", &job.source, NULL));
    watch_summary seen;
    require(watch_run(&job, &seen, NULL));
    require(seen.frames == job.most_frames && seen.visitors == PASSES && seen.ms_per_frame > 0);
    require(early_bytes && late_bytes && late_bytes < early_bytes + 8192);
    char *rows = read_bytes("rows.txt", NULL);
    require(strstr(rows, "\n11993,1200,6.00,4.00,8.00,16.00,1,-1,-1,-1\n"));
    free(rows);
    require(strstr(osc_receive(&ear), "/tuio/2Dcur ,si alive 1\n"));
    close(ear.socket);
}

TEST(the_median_is_within_a_hundredth_and_ignores_extremes) {
    static timings costs;
    require(timings_median(&costs) == 0);
    for (size_t i = 1; i <= 999; i++)
        timings_add(&costs, 1e-6 * (double)i);
    for (size_t i = 0; i < 300; i++) {
        timings_add(&costs, 0);
        timings_add(&costs, 1e9);
    }
    require_near(timings_median(&costs), 5e-4, 5e-6);
}

RUN_TESTS(CASE(memory_stays_flat_as_the_ids_go_round),
          CASE(the_median_is_within_a_hundredth_and_ignores_extremes))
