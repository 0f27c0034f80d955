#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/interrupt.h"
#include "cli/report.h"
#include "cli/stage_options.h"
#include "io/file.h"
#include "io/json_save.h"
#include "io/movie.h"
#include "io/system.h"
#include "stage/player/performance.h"
#include "stage/track_files.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { HEADLESS_FRAMES = 300 };

static const option SOURCE_OPTIONS[] = {
    {"--source", "SOURCE", "where the visitors come from, as for `fauna track`"},
    {"--camera", NULL, "the best camera that is plugged in"},
    {"--mock-camera", NULL, "made-up visitors; the default"},
    {"--test-input", NULL,
     "hold the mouse for a person, shake it or hold its other button to flail;\n"
     "Shift makes one near, Space parks one, and C clears them"},
    {0},
};

static const option WINDOW_OPTIONS[] = {
    {"--windowed", NULL, "play in a window, and not on the whole screen"},
    {"--display", "N", "the screen to play on, from 0"},
    {0},
};

static const option PLAYING_OPTIONS[] = {
    {"--calibrate", NULL, "show what the camera sees, to set and save range, crop, mirror, tilt and corners"},
    {"--headless", NULL, "show nothing, and step a fixed clock as fast as it can"},
    {"--size", "WxH", "of the window, 1280x720, or of a headless picture, 640x360"},
    {"--frames", "N", "stop after so many; headless, 300 or as long as a file lasts"},
    {"--record", "FILE", "write a film, .mp4 or .gif, or the last frame as .png"},
    {"--probe", "BUFFER:X,Y", "print that texel each frame, as a line of JSON"},
    {"--creature", "NAME", "a species or a pack's GLB, in place of the Setup's own"},
    {"--seed", "N", "choose the order, the pictures, the animals and the mock's visitors"},
    {0},
};

static bool given_source(const request *asked, performance_plan *plan, fauna_error *error) {
    const char *chosen = NULL;
    for (const option *own = SOURCE_OPTIONS; own->name; own++) {
        if (chosen && given(asked, own->name))
            return REFUSE(error, "%s and %s both say where the visitors come from; keep one", chosen,
                          own->name);
        chosen = given(asked, own->name) ? own->name : chosen;
    }
    const char *text = given(asked, "--source");
    text = text ? text : given(asked, "--camera") || (plan->calibrates && !chosen) ? "camera" : "mock";
    plan->is_painted = given(asked, "--test-input") != NULL;
    if (!feed_source_parse(text, &plan->source, error))
        return false;
    bool is_file = plan->source.nature != FEED_DEVICE && *plan->source.path;
    plan->loops = plan->source.nature == FEED_STORED && (!plan->is_headless || !is_file);
    plan->most_frames = plan->is_headless && !is_file ? HEADLESS_FRAMES : 0;
    return true;
}

static bool given_probe(const request *asked, probe *at, fauna_error *error) {
    const char *text = given(asked, "--probe"), *rest = strchr(text, ':');
    char name[32] = "";
    uint32_t x, y;
    text_append(name, sizeof name, "%.*s", (int)strcspn(text, ":"), text);
    if (!rest++ || !take_whole_number(&rest, &x) || *rest++ != ',' || !take_whole_number(&rest, &y) || *rest)
        return REFUSE(error, "--probe is '%.80s'; give a buffer and a texel, as in B:0,3", text);
    int source = name_lookup("buffer", name, SOURCE_NAMES, SOURCE_COUNT, error);
    *at = (probe){(channel_source)source, x, y};
    return source >= 0;
}

static bool given_window(const request *asked, performance_plan *plan, fauna_error *error) {
    bool fills_display = !given(asked, "--windowed") && !given(asked, "--size");
    plan->frame = (window_plan){plan->is_headless ? 640 : 1280,
                                plan->is_headless ? 360 : 720,
                                0,
                                fills_display,
                                fills_display && !plan->is_painted && !plan->calibrates,
                                "fauna stage --headless"};
    return (!plan->is_headless || none_given(asked, WINDOW_OPTIONS, "with --headless", error)) &&
           given_size(asked, &plan->frame.width, &plan->frame.height, error) &&
           given_count(asked, "--display", 0, 255, &plan->frame.display, error);
}

static bool given_record(const request *asked, performance_plan *plan, fauna_error *error) {
    const char *path = plan->record_path = given(asked, "--record");
    if (path && output_descriptor(path) == STDOUT_FILENO && (asked->json || plan->probed))
        return REFUSE(error, "%s and --record - would both write to standard output; name a file",
                      asked->json ? "--json" : "--probe");
    return !path || (output_spares_source(path, &plan->source, error) && movie_check_name(path, error));
}

static bool given_calibration(const request *asked, performance_plan *plan, fauna_error *error) {
    static const option OF_A_SHOW[] = {{"--test-input"}, {"--probe"}, {"--creature"}, {0}};
    plan->calibrates = given(asked, "--calibrate") != NULL;
    plan->settings_path = given(asked, "--settings");
    if (plan->calibrates && asked->operand)
        return REFUSE(error, "--calibrate plays no Setup; leave out '%s'", asked->operand);
    return !plan->calibrates || (none_given(asked, OF_A_SHOW, "with --calibrate", error) &&
                                 none_given(asked, OSC_OPTIONS, "with --calibrate", error));
}

static bool given_plan(const request *asked, performance_plan *plan, probe *at, fauna_error *error) {
    plan->is_headless = given(asked, "--headless") != NULL;
    plan->probed = given(asked, "--probe") ? at : NULL;
    /* A show differs from day to day, and a headless run repeats. */
    uint32_t seed = plan->is_headless ? 1 : (uint32_t)fmod(calendar_seconds(), 1e6);
    const char *creature = given(asked, "--creature");
    if (!given_seed(asked, &seed, error) || (creature && !casting_choose(&(casting){0}, creature, error)))
        return false;
    plan->playing = (player_options){asked->operand,
                                     creature,
                                     seed,
                                     !plan->is_headless,
                                     .workers = asked->workers,
                                     .listener = {print_warning}};
    return given_calibration(asked, plan, error) && given_source(asked, plan, error) &&
           given_window(asked, plan, error) &&
           given_count(asked, "--frames", 1, UINT32_MAX, &plan->most_frames, error) &&
           (!plan->probed || given_probe(asked, at, error)) && given_record(asked, plan, error) &&
           given_receivers(asked, &plan->playing.receivers, error);
}

/* JSON has no word for a number that is not finite. */
static bool print_probe(uint64_t frame, double time, const float value[4]) {
    printf("{\"frame\": %" PRIu64 ", \"t\": %.9g, \"value\": [", frame, time);
    for (size_t i = 0; i < 4; i++) {
        if (isfinite(value[i]))
            printf("%.9g", (double)value[i]);
        printf("%s%s", isfinite(value[i]) ? "" : "null", i < 3 ? ", " : "]}\n");
    }
    return fflush(stdout) == 0;
}

static void print_summary(const request *asked, const performance_plan *plan,
                          const performance_summary *shown) {
    if (asked->json) {
        print_json(json_pack("{s:I,s:I,s:I,s:o}", "frames", (json_int_t)shown->frames, "width",
                             (json_int_t)shown->width, "height", (json_int_t)shown->height, "ms_per_frame",
                             figure_json((float)shown->ms_per_frame)));
        return;
    }
    const char *path = plan->record_path;
    fprintf(plan->probed || (path && path_is_stream(path)) ? stderr : stdout,
            "%s%s%" PRIu64 " frame%s of %zu x %zu; %.3g ms a frame\n", path ? output_name(path) : "",
            path ? ": " : "", shown->frames, shown->frames == 1 ? "" : "s", shown->width, shown->height,
            shown->ms_per_frame);
}

static outcome run(const request *asked, fauna_error *error) {
    performance_plan plan = {.tell_probe = print_probe, .is_over = was_interrupted};
    probe at;
    if (!given_plan(asked, &plan, &at, error))
        return BAD_USAGE;
    outcome result = given_settings(asked, &plan.playing.settings, error);
    if (result != SUCCESS)
        return result;
    if (given(asked, "--list-settings")) {
        print_settings(asked, &plan.playing.settings);
        return SUCCESS;
    }
    catch_interrupts();
    performance_summary shown;
    if (!perform(&plan, &shown, error))
        return FAILURE;
    print_summary(asked, &plan, &shown);
    return SUCCESS;
}

const command STAGE_COMMAND = {
    .name = "stage",
    .operand = "SETUP",
    .summary = "Play shaders and live animals that react to visitors; N is next, R reloads and Esc ends",
    .options = {SOURCE_OPTIONS, WINDOW_OPTIONS, PLAYING_OPTIONS, OSC_OPTIONS, SETTING_OPTIONS,
                LISTING_OPTIONS},
    .examples = "  fauna stage\n"
                "  fauna stage hunter_bird --test-input --windowed\n"
                "  fauna stage stalker --camera --creature lion --display 1\n"
                "  fauna stage --calibrate --source kinect\n"
                "  fauna stage my_setup --headless --frames 300 --record film.mp4\n"
                "  fauna stage hunter_bird --headless --source mock:flailing --probe B:0,3\n",
    .run = run,
};
