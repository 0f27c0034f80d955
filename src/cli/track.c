#include "cli/arguments.h"
#include "cli/interrupt.h"
#include "cli/report.h"
#include "cli/stage_options.h"
#include "io/file.h"
#include "io/json_save.h"
#include "io/system.h"
#include "stage/watch.h"

#include <inttypes.h>
#include <math.h>
#include <unistd.h>

static const option FILE_OPTIONS[] = {
    [LINES_FILE] = {"--jsonl", "FILE", "write the tracks as a line of JSON a frame"},
    [MOT_FILE] = {"--mot", "FILE", "write the confirmed tracks as MOTChallenge rows, with gaps filled"},
    [OVERLAY_FILE] = {"--overlay", "FILE", "draw the tracks on the frames: .mp4, .gif, or .png for the last"},
    [RECORD_FILE] = {"--record", "FILE", "record the frames without loss, as an .mkv that plays as a SOURCE"},
    {0},
};

static const option FEED_OPTIONS[] = {
    {"--frames", "N", "stop after so many"},
    {"--loop", NULL, "start a file or the mock again at its end"},
    {"--realtime", NULL, "play a file at its own rate, and skip to a pipe's newest frame"},
    {"--seed", "N", "choose the mock's visitors; 1"},
    {0},
};

static bool given_paths(const request *asked, watch_job *job, fauna_error *error) {
    for (size_t i = 0; i < TRACK_FILE_COUNT; i++) {
        const char *path = job->paths[i] = given(asked, FILE_OPTIONS[i].name);
        if (path && output_descriptor(path) == STDOUT_FILENO && asked->json &&
            (i == OVERLAY_FILE || i == RECORD_FILE))
            return REFUSE(error,
                          "--json and %s - would both write to standard output; name a file, or drop --json",
                          FILE_OPTIONS[i].name);
    }
    return track_files_check(job->paths, &job->source, error);
}

static bool given_job(const request *asked, watch_job *job, fauna_error *error) {
    job->feeding.loop = given(asked, "--loop") != NULL;
    job->feeding.real_time = given(asked, "--realtime") != NULL;
    job->feeding.listener = (warnings){print_warning};
    return given_seed(asked, &job->feeding.seed, error) &&
           given_count(asked, "--frames", 1, UINT32_MAX, &job->most_frames, error) &&
           given_receivers(asked, &job->receivers, error) &&
           feed_source_parse(asked->operand, &job->source, error) && given_paths(asked, job, error);
}

static bool has_stream(const watch_job *job) {
    for (size_t i = 0; i < TRACK_FILE_COUNT; i++)
        if (job->paths[i] && path_is_stream(job->paths[i]))
            return true;
    return false;
}

/* The cursor is left at the line's start, so that a warning writes over it. */
static void print_status(const watch_summary *so_far, const fauna_visitors *visitors) {
    static double shown_at = -HUGE_VAL;
    double now = clock_seconds();
    if (now - shown_at < 0.2)
        return;
    shown_at = now;
    fprintf(stderr, "%.1f s, %zu tracked\033[K\r", so_far->seconds, visitors->track_count);
}

static void print_summary(const request *asked, const watch_job *job, const watch_summary *seen) {
    if (asked->json) {
        print_json(json_pack("{s:I,s:o,s:I}", "frames", (json_int_t)seen->frames, "ms_per_frame",
                             figure_json((float)seen->ms_per_frame), "visitors", (json_int_t)seen->visitors));
        return;
    }
    FILE *to = has_stream(job) ? stderr : stdout;
    fprintf(to, "%s: %" PRIu64 " visitor%s in %" PRIu64 " frame%s, %.1f s; %.2g ms a frame\n",
            job->source.name, seen->visitors, seen->visitors == 1 ? "" : "s", seen->frames,
            seen->frames == 1 ? "" : "s", seen->seconds, seen->ms_per_frame);
}

static outcome run(const request *asked, fauna_error *error) {
    watch_job job = {.feeding = feed_defaults(), .is_over = was_interrupted};
    bool only_lists = given(asked, "--list-settings") != NULL;
    if (!only_lists && !given_job(asked, &job, error))
        return BAD_USAGE;
    outcome result = given_settings(asked, &job.settings, error);
    if (result == SUCCESS && only_lists)
        print_settings(asked, &job.settings);
    if (result != SUCCESS || only_lists)
        return result;
    job.report = isatty(STDERR_FILENO) && !has_stream(&job) ? print_status : NULL;
    catch_interrupts();
    watch_summary seen;
    bool done = watch_run(&job, &seen, error);
    if (job.report)
        fputs("\r\033[K", stderr);
    if (!done)
        return FAILURE;
    print_summary(asked, &job, &seen);
    return SUCCESS;
}

const command TRACK_COMMAND = {
    .name = "track",
    .operand = "SOURCE",
    .needs_operand = true,
    .spares_operand = "--list-settings",
    .summary = "Follow the visitors that a camera or a file shows, and write or send their tracks",
    .options = {FILE_OPTIONS, OSC_OPTIONS, FEED_OPTIONS, SETTING_OPTIONS, LISTING_OPTIONS},
    .examples = "  fauna track mock:crossing --overlay tracks.mp4\n"
                "  fauna track camera --tuio 127.0.0.1:3333\n"
                "  fauna track kinect --record night.mkv --set range=1,3.5\n"
                "  fauna track night.mkv --jsonl -\n"
                "  fauna track depth:640x480@30:frames.raw --jsonl tracks.jsonl\n"
                "  fauna track mask:480x480@10:- --augmenta 127.0.0.1:12000\n"
                "  fauna track boxes:640x480@25:detections.txt --mot tracks.txt\n",
    .run = run,
};
