#include "stage/doctor.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/stage_options.h"

static const option OPTIONS[] = {
    {"--source", "SOURCE", "the camera to try; by default the best that is plugged in"},
    {"--size", "WxH", "of the screen that the show will fill; 1920x1080"},
    {0},
};

typedef struct findings {
    json_t *list; /* NULL if they are printed as they come */
    size_t counts[VERDICT_COUNT];
} findings;

static void note(void *user, const char *topic, verdict result, const char *finding) {
    static const char *const VERDICTS[VERDICT_COUNT] = {"ok", "warning", "fault"};
    findings *self = user;
    self->counts[result]++;
    if (self->list) {
        json_array_append_new(self->list, json_pack("{s:s,s:s,s:o}", "topic", topic, "verdict",
                                                    VERDICTS[result], "finding", json_path(finding)));
        return;
    }
    printf("%-8s %-12s %s\n", VERDICTS[result], topic, finding);
    fflush(stdout);
}

static outcome run(const request *asked, fauna_error *error) {
    feed_source source;
    findings found = {0};
    const char *source_text = given(asked, "--source");
    examination plan = {
        asked->operand, source_text ? &source : NULL, feed_defaults().devices, .width = 1920, 1080, note,
        &found};
    if (!given_size(asked, &plan.width, &plan.height, error) ||
        (source_text && !feed_source_parse(source_text, &source, error)))
        return BAD_USAGE;
    fauna_error fault;
    outcome result = given_settings(asked, &plan.settings, &fault);
    if (result == BAD_USAGE) {
        *error = fault;
        return result;
    }
    found.list = asked->json ? json_array() : NULL;
    note(&found, "settings", result == SUCCESS ? FINE_VERDICT : FAULT_VERDICT,
         result == SUCCESS ? "they are sound" : fault.message);
    examine(&plan);
    size_t faults = found.counts[FAULT_VERDICT];
    if (asked->json)
        print_json(json_pack("{s:o,s:I,s:I}", "findings", found.list, "faults", (json_int_t)faults,
                             "warnings", (json_int_t)found.counts[WARNING_VERDICT]));
    if (faults)
        error_set(error, FAUNA_SYSTEM_ERROR, "%zu fault%s would spoil the show", faults,
                  faults == 1 ? "" : "s");
    return faults ? FAILURE : SUCCESS;
}

const command DOCTOR_COMMAND = {
    .name = "doctor",
    .operand = "SETUP",
    .summary = "Check cameras, permissions, GL, ffmpeg and the frame rate, and say how to cure each fault",
    .options = {OPTIONS, SETTING_OPTIONS},
    .examples = "  fauna doctor\n"
                "  fauna doctor my_setup --source kinect --size 1280x800\n",
    .run = run,
};
