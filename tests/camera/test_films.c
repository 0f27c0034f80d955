/* Recordings and other films, through the real ffmpeg. */
#include "camera/recording.h"
#include "io/video.h"
#include "support/feeding.h"

#include <unistd.h>

enum { FRAMES = 7, BLANK_AT = 3, PADDING = 6, MOST_SIZE = 1 << 14 };

static double seconds_of(size_t frame) {
    return frame == BLANK_AT ? 1.25 : 1 / (29.0 + (double)frame);
}

/* Noise in padded rows, at uneven times, with one blank. */
static void start_and_fill(recorder *film, const char *path, fauna_frame shape) {
    static _Alignas(2) uint8_t packed[MOST_SIZE], padded[2 * MOST_SIZE];
    size_t row_size = frame_row_size(&shape);
    shape.pixels = padded;
    shape.stride = row_size + PADDING;
    require(recorder_start(film, &(feed_frame){shape, .fps = 30}, path, NULL));
    for (size_t i = 0; i < FRAMES; i++) {
        fill_noise(packed, frame_packed_size(&shape), i);
        for (size_t y = 0; y < shape.height; y++)
            memcpy(&padded[y * shape.stride], &packed[y * row_size], row_size);
        feed_frame next = {.frame = shape, .seconds = seconds_of(i)};
        if (i == BLANK_AT)
            next.frame = (fauna_frame){0};
        require(recorder_add(film, &next, NULL));
    }
}

static void record(const char *path, fauna_frame shape) {
    recorder film;
    start_and_fill(&film, path, shape);
    require(recorder_finish(&film, NULL));
    recorder_close(&film, NULL);
}

static void require_replay(feed *source, fauna_frame shape) {
    for (size_t i = 0; i < FRAMES; i++) {
        feed_frame next;
        require(await_feed(source, &next, NULL) == FEED_FRAME && next.seconds == seconds_of(i) &&
                next.fps == 30);
        if (i == BLANK_AT)
            require(frame_is(&next.frame, FAUNA_NO_FRAME));
        else
            require(frame_is(&next.frame, shape.kind) && next.frame.width == shape.width &&
                    next.frame.height == shape.height && holds_noise(&next.frame, i));
    }
    require_heard(0, "");
}

#define USUAL ((fauna_frame){FAUNA_DEPTH_FRAME, 65, 47})

/* The tests that follow start from this recording. */
TEST(a_depth_recording_replays_with_the_same_bits_and_times_and_loops) {
    record("depth.mkv", USUAL);
    feed_options show = test_options();
    show.real_time = show.loop = true;
    feed *source = feed_of("depth.mkv", &show);
    require_replay(source, USUAL);
    require_replay(source, USUAL);
    feed_close(source);
}

TEST(so_do_masks_and_colour) {
    const fauna_frame shapes[] = {{FAUNA_MASK_FRAME, 2, 1}, {FAUNA_COLOR_FRAME, 17, 16}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        record("-a:b.mkv", shapes[i]);
        feed *source = feed_of("-a:b.mkv", NULL);
        require_replay(source, shapes[i]);
        require_end(source);
    }
}

TEST(a_recording_that_fails_keeps_what_came_before_and_the_old_file) {
    unlink("night.part.mkv");
    write_text("night.mkv", "old");
    recorder film;
    fauna_error cause;
    start_and_fill(&film, "night.mkv", USUAL);
    require(!recorder_add(&film, &(feed_frame){{FAUNA_DEPTH_FRAME, 1, 1, "ab"}, 1}, &cause));
    recorder_close(&film, &cause);
    require(strstr(cause.message, "changed their kind or size") && strstr(cause.message, "night.part.mkv"));
    require_content("night.mkv", "old");
    feed *source = feed_of("night.part.mkv", NULL);
    require_replay(source, USUAL);
    require_end(source);

    require_refusal(recorder_start(&film, &(feed_frame){{FAUNA_BOX_FRAME, 8, 8}}, "night.mkv", &error),
                    FAUNA_BAD_INPUT, "no pixels to record");
    recorder_close(&film, NULL);
}

TEST(a_recording_that_is_cut_off_plays_as_far_as_it_goes) {
    size_t size, count = 0;
    char *bytes = read_bytes("depth.mkv", &size);
    write_bytes("cut.mkv", bytes, size / 2);
    free(bytes);
    feed *source = feed_of("cut.mkv", NULL);
    for (feed_frame next; await_feed(source, &next, NULL) == FEED_FRAME; count++)
        require(count == BLANK_AT || holds_noise(&next.frame, count));
    require(count >= 2 && count < FRAMES);
    require_heard(1, "cut.mkv: it is cut off or damaged");
    require_end(source);
}

/* Makes copy.mkv of depth.mkv. */
static void convert(const char *option, const char *value, const char *other_option,
                    const char *other_value) {
    const char *words[] = {"ffmpeg", "-v",   "error", "-y",         "-i",        "depth.mkv", "-c:v",
                           "ffv1",   option, value,   other_option, other_value, "copy.mkv",  NULL};
    child ffmpeg;
    char complaint[COMPLAINT_SIZE];
    require(child_start(&ffmpeg, words, OUTPUT_TO_LINE, "this test", NULL) &&
            child_finish(&ffmpeg, complaint));
}

TEST(any_film_of_sixteen_bit_grey_is_depth) {
    convert("-map", "0:0", "-map_metadata", "-1");
    feed *source = feed_of("copy.mkv", NULL);
    for (size_t i = 0; i < BLANK_AT; i++) {
        feed_frame next = next_frame(source);
        require(frame_is(&next.frame, FAUNA_DEPTH_FRAME) && holds_noise(&next.frame, i));
        require_near(next.seconds, 1.0 / 30, 1e-9);
    }
    feed_close(source);
}

TEST(films_that_cannot_be_played_say_why) {
    require_refusal(plays_through("missing.mp4", &error), FAUNA_BAD_INPUT, "missing.mp4: cannot read it");
    write_text("text.mp4", "This is no film.");
    require_refusal(plays_through("text.mp4", &error), FAUNA_BAD_INPUT, "text.mp4: it is no film");
    convert("-map", "0:0", "-pix_fmt", "gray");
    require_refusal(plays_through("copy.mkv", &error), FAUNA_BAD_INPUT, "has lost its 16 bits");
    recorded_frame room;
    require_refusal(recorded_frame_for(&room, &(footage_facts){8, 8, .recorded_version = 2}, &error),
                    FAUNA_BAD_INPUT, "needs a newer fauna");
    require_refusal(recorded_frame_for(&room, &(footage_facts){4097, 8}, &error), FAUNA_TOO_LARGE,
                    "limit of 4096");
    require(
        recorded_frame_for(&room, &(footage_facts){8, 8, .stream_count = 2, .recorded_kind = "mask"}, NULL));
    memset(room.bytes, 0xff, room.size);
    require_refusal(recorded_frame_unpack(&room, &(feed_frame){0}, &error), FAUNA_BAD_INPUT,
                    "clock track is damaged");
    free(room.bytes);
}

/* The top half is red and the bottom blue, brighter in each frame. */
static v3 color_at(size_t frame, size_t y) {
    float level = 100 + 30 * (float)frame;
    return y < 16 ? V3(level, 40, 40) : V3(40, 40, level);
}

static bool draw(void *context, size_t frame, image *into, fauna_error *error) {
    (void)context, (void)error;
    for (size_t i = 0; i < into->width * into->height; i++)
        pixel_set(&into->pixels[3 * i], color_at(frame, i / into->width));
    return true;
}

TEST(colour_video_comes_upright_in_order_and_at_its_rate) {
    require(video_save(&(video){VIDEO_MP4, 48, 32, 5, 12.5, draw}, "color.mp4", NULL));
    feed *source = feed_of("color.mp4", NULL);
    for (size_t i = 0; i < 5; i++) {
        feed_frame next = next_frame(source);
        require(frame_is(&next.frame, FAUNA_COLOR_FRAME) && next.frame.width == 48 &&
                next.frame.height == 32);
        require_near(next.time, (double)i / 12.5, 1e-9);
        for (size_t y = 4; y < 32; y += 24) {
            v3 found = pixel_levels(frame_row(&next.frame, y)), wanted = color_at(i, y);
            require_near(found.x, wanted.x, 8);
            require_near(found.y, wanted.y, 8);
            require_near(found.z, wanted.z, 8);
        }
    }
    require_end(source);
    require_heard(0, "");
}

RUN_TESTS(CASE(a_depth_recording_replays_with_the_same_bits_and_times_and_loops),
          CASE(so_do_masks_and_colour), CASE(a_recording_that_fails_keeps_what_came_before_and_the_old_file),
          CASE(a_recording_that_is_cut_off_plays_as_far_as_it_goes),
          CASE(any_film_of_sixteen_bit_grey_is_depth), CASE(films_that_cannot_be_played_say_why),
          CASE(colour_video_comes_upright_in_order_and_at_its_rate))
