#include "raster/coverage.h"
#include "raster/dilate.h"
#include "support/testing.h"

static size_t owned_by(const coverage *cover, uint32_t owner) {
    size_t count = 0;
    for (size_t i = 0; i < cover->width * cover->height; i++)
        count += cover->owners[i] == owner;
    return count;
}

TEST(two_triangles_share_out_a_rectangle_whichever_way_they_wind) {
    coverage cover;
    require(coverage_create(&cover, 12, 10, 0.01f, NULL));
    coverage_add(&cover, (v2[]){{2, 2}, {10, 2}, {10, 6}}, 0);
    coverage_add(&cover, (v2[]){{2, 2}, {2, 6}, {10, 6}}, 1);
    coverage_add(&cover, (v2[]){{0, 0}, {5, 5}, {9, 9}}, 2);
    require(owned_by(&cover, 0) == 16 && owned_by(&cover, 1) == 16 && owned_by(&cover, 2) == 0);
    coverage_add(&cover, (v2[]){{-50, 8}, {90, 8}, {0, 70}}, 3);
    require(owned_by(&cover, 3) == 24);
    coverage_free(&cover);
}

TEST(a_sliver_gets_the_pixels_in_reach_but_none_from_inside_another) {
    coverage cover;
    require(coverage_create(&cover, 10, 10, 1, NULL));
    coverage_add(&cover, (v2[]){{-20, 5}, {30, 5}, {5, 40}}, 0);
    coverage_add(&cover, (v2[]){{2, 5}, {8, 5}, {5, 4.9f}}, 1);
    require(cover.owners[45] == 1 && cover.owners[55] == 0 && cover.owners[35] == UNCOVERED);
    coverage_free(&cover);
}

TEST(barycentric_weights_give_the_point_back) {
    v3 weights = barycentric((v2[]){{1, 1}, {5, 1}, {1, 3}}, V2(7, 1.5f));
    require_near(v3_distance(weights, V3(-0.75f, 1.5f, 0.25f)), 0, 1e-6);
}

TEST(dilating_fills_its_pane_from_the_nearest_and_touches_nothing_else) {
    enum { WIDTH = 21, HEIGHT = 7, LEFT_EDGE = 3, TOP = 2 };
    image picture;
    bool drawn[WIDTH * HEIGHT] = {[3 * WIDTH + 2] = true, [3 * WIDTH + 18] = true};
    require(image_create(&picture, 30, 12, NULL));
    uint8_t blank = picture.pixels[0];
    memcpy(image_pixel(&picture, LEFT_EDGE + 2, TOP + 3), (uint8_t[]){255, 0, 0}, 3);
    memcpy(image_pixel(&picture, LEFT_EDGE + 18, TOP + 3), (uint8_t[]){0, 0, 0}, 3);
    require(dilate(&picture, (pixel_rect){LEFT_EDGE, TOP, WIDTH, HEIGHT}, drawn, NULL));
    for (size_t y = 0; y < picture.height; y++)
        for (size_t x = 0; x < picture.width; x++)
            require(image_pixel(&picture, x, y)[1] ==
                    (x - LEFT_EDGE < WIDTH && y - TOP < HEIGHT ? 0 : blank));
    require(image_pixel(&picture, LEFT_EDGE + 2, TOP + 3)[0] == 255 &&
            image_pixel(&picture, LEFT_EDGE + 18, TOP + 3)[0] == 0);
    require(image_pixel(&picture, LEFT_EDGE + 3, TOP + 4)[0] > 3 * 255 / 4 &&
            image_pixel(&picture, LEFT_EDGE + 17, TOP + 2)[0] < 255 / 4);
    free(picture.pixels);
}

RUN_TESTS(CASE(two_triangles_share_out_a_rectangle_whichever_way_they_wind),
          CASE(a_sliver_gets_the_pixels_in_reach_but_none_from_inside_another),
          CASE(barycentric_weights_give_the_point_back),
          CASE(dilating_fills_its_pane_from_the_nearest_and_touches_nothing_else))
