#include "raster/caption.h"
#include "stage/frame_picture.h"
#include "stage/track_marks.h"
#include "support/testing.h"

enum { WIDTH = 200, HEIGHT = 100 };
static const fauna_blob BLOB;
static uint8_t pixels[3 * WIDTH * HEIGHT];
static image picture = {WIDTH, HEIGHT, pixels};
static track_marks marks;

static void start_afresh(void) {
    memset(&marks, 0, sizeof marks);
}

static void mark(const fauna_track *tracks, size_t count, double time) {
    memset(pixels, 0, sizeof pixels);
    const fauna_visitors visitors = {.tracks = tracks, .track_count = count};
    track_marks_follow(&marks, &visitors, time);
    track_marks_draw(&marks, &visitors, "", &picture);
}

static fauna_track seen_at(int id, fauna_box edges) {
    return (fauna_track){
        id, (uint64_t)id, 0, FAUNA_CONFIRMED, 0, edges, {edges.right, edges.bottom}, .blob = &BLOB};
}

static float light_at(size_t x, size_t y) {
    return v3_dot(pixel_levels(image_pixel(&picture, x, y)), V3(1, 1, 1)) / 3;
}

static size_t count_lit(size_t y, size_t from, size_t to) {
    size_t count = 0;
    for (size_t x = from; x < to; x++)
        count += light_at(x, y) > 60;
    return count;
}

static size_t count_like(const uint8_t *color) {
    size_t count = 0;
    for (size_t i = 0; i < sizeof pixels; i += 3)
        count += memcmp(&pixels[i], color, 3) == 0;
    return count;
}

TEST(a_box_lies_on_its_edges_and_is_dashed_when_unseen) {
    start_afresh();
    fauna_track track = seen_at(1, (fauna_box){0.25f, 0.4f, 0.75f, 0.8f});
    mark(&track, 1, 0);
    require(count_lit(20, 50, 150) == 100 && count_lit(60, 50, 150) == 100 && !count_lit(80, 20, WIDTH));
    require(count_lit(40, 49, 51) == 2 && count_lit(40, 149, 151) == 2 && count_lit(40, 0, WIDTH) == 4);
    track.blob = NULL;
    mark(&track, 1, 0);
    assert_in_range(count_lit(60, 50, 150), 30, 70);
}

TEST(a_trail_follows_and_then_fades) {
    start_afresh();
    fauna_track track = seen_at(1, (fauna_box){0.9f, 0.9f, 1, 1});
    for (size_t frame = 0; frame < 50; frame++) {
        track.centroid = V2(0.1f + 0.05f * minf((float)frame, 10), 0.5f);
        mark(&track, 1, 0.1 * (double)frame);
        if (frame == 10)
            require(count_lit(50, 20, 120) == 100);
    }
    require(!count_lit(50, 0, 115) && light_at(120, 50) > 60);
}

TEST(labels_at_one_corner_all_show_in_hues_of_their_own) {
    start_afresh();
    fauna_track tracks[5];
    for (size_t i = 0; i < COUNT_OF(tracks); i++) /* a hue that came from the id alone would repeat */
        tracks[i] = seen_at(1 + 10 * (int)i, (fauna_box){0.25f, 0.05f, 0.25f, 0.8f});
    mark(tracks, COUNT_OF(tracks), 0);
    for (size_t i = 0; i < COUNT_OF(tracks); i++) {
        size_t tab_top = 8 + 13 * i;
        require(light_at(53, tab_top) > 60);
        assert_in_range(count_like(image_pixel(&picture, 53, tab_top)), 100, 350);
    }
}

TEST(a_track_far_outside_keeps_its_label_inside) {
    start_afresh();
    const fauna_track track = seen_at(1, (fauna_box){1e4f, 1e4f, 2e4f, 2e4f});
    mark(&track, 1, 0);
    require(light_at(WIDTH - 1, 0) > 60 && !count_lit(TEXT_HEIGHT, 0, WIDTH));
}

static void paint(const fauna_tracker_settings *settings, const fauna_frame *frame) {
    fauna_tracker *tracker = fauna_tracker_create(settings, NULL);
    const fauna_visitors *visitors = fauna_tracker_update(tracker, frame, 0.1, NULL);
    frame_painter painter = {settings};
    require(visitors && frame_paint(&painter, frame, &visitors->body, &picture, NULL));
    frame_painter_release(&painter);
    fauna_tracker_free(tracker);
}

TEST(the_room_is_cropped_and_mirrored_as_the_body_is) {
    uint8_t colors[20][40][3] = {0};
    for (size_t y = 0; y < 5; y++)
        memset(colors[y], 255, 3 * (size_t)10);
    fauna_tracker_settings settings = fauna_tracker_defaults();
    const fauna_frame frame = {FAUNA_COLOR_FRAME, 40, 20, colors};
    paint(&settings, &frame);
    require(count_lit(24, 0, 50) == 50 && !count_lit(24, 50, WIDTH) && !count_lit(25, 0, WIDTH));
    settings.crop = (fauna_box){0, 0.5f, 0.5f, 1};
    settings.mirror = true;
    paint(&settings, &frame);
    require(count_lit(49, 100, WIDTH) == 100 && !count_lit(49, 0, 100) && !count_lit(50, 0, WIDTH));
}

TEST(a_detection_that_was_passed_over_is_dotted) {
    const fauna_detection found[] = {{10, 10, 30, 20, 0.9f}, {55, 10, 30, 20, 0.1f}};
    fauna_tracker_settings settings = fauna_tracker_defaults();
    paint(&settings, &(fauna_frame){FAUNA_BOX_FRAME, 100, 50, .detections = found, .detection_count = 2});
    require(count_lit(20, 20, 80) == 60);
    assert_in_range(count_lit(20, 110, 170), 20, 40);
}

RUN_TESTS(CASE(a_box_lies_on_its_edges_and_is_dashed_when_unseen), CASE(a_trail_follows_and_then_fades),
          CASE(labels_at_one_corner_all_show_in_hues_of_their_own),
          CASE(a_track_far_outside_keeps_its_label_inside),
          CASE(the_room_is_cropped_and_mirrored_as_the_body_is),
          CASE(a_detection_that_was_passed_over_is_dotted))
