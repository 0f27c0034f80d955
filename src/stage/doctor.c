#include "stage/doctor.h"

#include "base/memory.h"
#include "camera/v4l2_node.h"
#include "io/child.h"
#include "io/file.h"
#include "io/system.h"
#include "render/context.h"
#include "stage/player/figures.h"
#include "stage/player/player.h"
#include "stage/setup/rotation.h"
#include "stage/timings.h"

#include <glob.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

static const double FILMING_SECONDS = 2, LONGEST_WAIT = 6, LEAST_CAMERA_RATE = 9;
enum { TRIAL_FRAMES = 24, TRIAL_VISITORS = 3 };

static PRINTF_LIKE(4) void report(const examination *plan, const char *topic, verdict result,
                                  const char *format, ...) {
    char finding[1400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding, sizeof finding, format, arguments);
    va_end(arguments);
    plan->tell(plan->user, topic, result, finding);
}

/* True if any can be used. */
static bool list_cameras(const examination *plan) {
    v4l2_node *nodes = NEW(v4l2_node, MOST_V4L2_NODES, NULL);
    size_t count = nodes ? v4l2_nodes_list(plan->devices, nodes, MOST_V4L2_NODES) : 0, usable = 0;
    for (size_t i = 0; i < count; i++) {
        const v4l2_node *node = &nodes[i];
        if (!*node->fault.message) {
            usable++;
            report(plan, "camera", FINE_VERDICT, "%s: %s, with %s as %s", node->path, node->card,
                   node->format->coding == CODED_DEPTH ? "depth" : "colour", node->format->name);
        } else if (node->may_be_camera) {
            bool is_barred = access(node->path, R_OK | W_OK) != 0;
            report(plan, is_barred ? "permissions" : "camera", is_barred ? FAULT_VERDICT : WARNING_VERDICT,
                   "%s: %s", node->path, node->fault.message);
        }
    }
    free(nodes);
    return usable;
}

static void time_camera(const examination *plan, feed *frames, const char *name) {
    double start = clock_seconds(), first = 0, last = 0;
    size_t count = 0;
    feed_frame next, seen = {0};
    fauna_error fault = {0};
    feed_status status = FEED_NOT_READY;
    for (double now = start; status != FEED_ENDED && status != FEED_FAILED &&
                             now < (count ? first + FILMING_SECONDS : start + LONGEST_WAIT);
         now = clock_seconds()) {
        if ((status = feed_poll(frames, now, &next, &fault)) != FEED_FRAME) {
            feed_wait(frames, now);
        } else if (next.frame.kind.id != FAUNA_NO_FRAME.id) {
            first = count++ ? first : now;
            last = now;
            seen = next;
        }
    }
    double rate = last > first ? (double)(count - 1) / (last - first) : 0;
    if (status == FEED_FAILED)
        report(plan, "camera", FAULT_VERDICT, "%s", fault.message);
    else if (!count)
        report(plan, "camera", FAULT_VERDICT, "%s sent no frame; plug it in again, or try another port",
               name);
    else
        report(plan, "camera", rate < LEAST_CAMERA_RATE ? WARNING_VERDICT : FINE_VERDICT,
               "%s sends %zu x %zu at %.0f frames a second%s", name, seen.frame.width, seen.frame.height,
               rate,
               rate < LEAST_CAMERA_RATE ? "; tracking needs 10, so give it more light or a faster port" : "");
}

static void examine_camera(const examination *plan) {
    feed_source source;
    feed_source_parse(list_cameras(plan) ? "camera" : "kinect", &source, NULL);
    bool is_expected = plan->source || strcmp(source.name, "kinect") != 0;
    source = plan->source ? *plan->source : source;
    feed_options feeding = feed_defaults();
    feeding.real_time = true;
    feeding.devices = plan->devices;
    fauna_error fault;
    feed *frames = feed_open(&source, &feeding, &fault);
    if (frames)
        time_camera(plan, frames, source.name);
    else if (is_expected)
        report(plan, "camera", FAULT_VERDICT, "%s", fault.message);
    else
        report(plan, "camera", WARNING_VERDICT,
               "none can be used (%s). Plug one in, or play with --mock-camera or --test-input",
               fault.message);
    feed_close(frames);
}

/* A service file clears a variable by making it empty. */
static const char *desktop_named(void) {
    const char *wayland = getenv("WAYLAND_DISPLAY"), *x11 = getenv("DISPLAY");
    return wayland && *wayland ? wayland : x11 && *x11 ? x11 : NULL;
}

static void examine_display(const examination *plan) {
    const char *desktop = desktop_named();
    glob_t cards = {0};
    glob("/dev/dri/card*", 0, NULL, &cards);
    if (desktop)
        report(plan, "display", FINE_VERDICT, "a desktop is named, at %s", desktop);
    else if (!cards.gl_pathc)
        report(plan, "display", WARNING_VERDICT,
               "there is no desktop and no graphics card; set DISPLAY, or play with --headless");
    else if (access(cards.gl_pathv[0], R_OK | W_OK) != 0)
        report(plan, "permissions", FAULT_VERDICT,
               "%s is barred to this user; join the groups video and render", cards.gl_pathv[0]);
    else
        report(plan, "display", FINE_VERDICT,
               "there is no desktop, so the show will drive the screen itself");
    globfree(&cards);
}

static void examine_ffmpeg(const examination *plan) {
    child ffmpeg;
    fauna_error fault;
    char text[4096] = "", complaint[COMPLAINT_SIZE];
    if (!child_start(&ffmpeg, (const char *const[]){"ffmpeg", "-version", NULL}, OUTPUT_TO_LINE,
                     "recording and playing films", &fault)) {
        report(plan, "ffmpeg", WARNING_VERDICT, "%s", fault.message);
        return;
    }
    child_receive(&ffmpeg, text, sizeof text - 1);
    const char *credit = strstr(text, " Copyright");
    if (child_finish(&ffmpeg, complaint))
        report(plan, "ffmpeg", FINE_VERDICT, "%.*s",
               (int)(credit ? (size_t)(credit - text) : strcspn(text, "\n")), text);
    else
        report(plan, "ffmpeg", WARNING_VERDICT, "it does not run; install it again. %s", complaint);
}

static void examine_driver(const examination *plan) {
    GLenum floats = plate_float_format();
    report(plan, "GL", gl_is_software() ? WARNING_VERDICT : FINE_VERDICT, "%s, %s%s",
           glGetString(GL_RENDERER), glGetString(GL_VERSION),
           gl_is_software()
               ? ". It draws on the processor; install the card's driver, and join the group render"
               : "");
    report(plan, "GL", floats ? FINE_VERDICT : FAULT_VERDICT, "%s",
           floats == GL_RGBA32F ? "buffers have 32-bit floats"
           : floats             ? "buffers have 16-bit floats"
                                : "it cannot draw floats, which buffers need; update the driver");
}

/* Returns the median seconds that a picture takes with a few people in it, or less than 0. */
static double time_setup(player *show, size_t width, size_t height, fauna_error *error) {
    figures *people = NEW_ZEROED(figures, 1, error);
    timings costs = {0};
    for (size_t i = 0; people && i < TRIAL_VISITORS; i++)
        people->parked[people->parked_count++].place = V2(((float)i + 0.5f) / TRIAL_VISITORS, 0.4f);
    bool done = people != NULL;
    for (size_t frame = 0; done && frame < TRIAL_FRAMES; frame++) {
        fauna_frame mask = figures_paint(people, 0.25f);
        double start = clock_seconds();
        done = player_see(show, &mask, 0.25, error) && player_draw(show, 0.25, width, height, error);
        glFinish();
        timings_add(&costs, clock_seconds() - start);
    }
    free(people);
    return done ? timings_median(&costs) : -1;
}

static void pass_on_warning(void *user, const char *message) {
    report(user, "Setup", WARNING_VERDICT, "%s", message);
}

static void examine_setup(const examination *plan, const char *path, warnings listener) {
    const stage_settings *settings = &plan->settings;
    size_t width = scaled_side(plan->width, settings->render_scale),
           height = scaled_side(plan->height, settings->render_scale);
    fauna_error fault;
    player *show =
        player_open(&(player_options){path, .seed = 1, .settings = *settings, .listener = listener}, &fault);
    double cost = show ? time_setup(show, width, height, &fault) : -1;
    bool is_slow = cost * (double)settings->fps > 1;
    if (cost < 0)
        report(plan, "Setup", FAULT_VERDICT, "%s", fault.message);
    else
        report(plan, "frame rate", is_slow ? WARNING_VERDICT : FINE_VERDICT,
               "%s takes %.3g ms at %zu x %zu, which allows %.0f frames a second%s", path_name(path),
               1000 * cost, width, height, 1 / cost,
               is_slow ? "; the render scale will drop, or you can lower fps" : "");
    player_close(show);
}

static void examine_setups(const examination *plan) {
    rotation list;
    fauna_error fault;
    examination own = *plan;
    warnings listener = {pass_on_warning, &own};
    bool is_open = rotation_open(&list, plan->setup, 1, listener, &fault);
    if (!is_open)
        report(plan, "Setup", FAULT_VERDICT, "%s", fault.message);
    for (size_t i = 0; is_open && i < list.count; i++)
        if (!list.entries[i].has_failed)
            examine_setup(plan, list.entries[i].path, listener);
    rotation_close(&list);
}

void examine(const examination *plan) {
    examine_camera(plan);
    examine_display(plan);
    examine_ffmpeg(plan);
    gl_context context;
    fauna_error fault;
    if (context_open(&context, &fault)) {
        examine_driver(plan);
        examine_setups(plan);
    } else {
        report(plan, "GL", FAULT_VERDICT, "%s", fault.message);
    }
    context_close(&context);
}
