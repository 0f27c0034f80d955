#include "animal/occlusion.h"
#include "support/testing.h"

/* The light on top of a wide slab, under a roof that many hero cells above it. */
static float light_under(float cells) {
    static fauna_animal animal = {.hero_cell = 0.01f, .piece_count = 2};
    const fauna_vec2 square[] = {{-9, -9}, {9, -9}, {9, 9}, {-9, 9}};
    fauna_solid solids[] = {fauna_fin(V3(0, 0, -1), square, 4, 2),
                            fauna_fin(V3(0, 0, 1 + 0.01f * cells), square, 4, 2)};
    solids[1].part = FAUNA_PART_JAW;
    figure body = {&animal, field_of(solids, 2)};
    swatch area = {.count = 1};
    batch_set(&area.normals, 0, FORWARD);
    workspace room;
    require(workspace_create(&room, &animal, NULL));
    float light[BATCH];
    occlude(ISA_BASELINE, &body, &area, room, light);
    workspace_free(room);
    fauna_field_free(body.field);
    return light[0];
}

TEST(shade_deepens_as_another_part_comes_near) {
    require_near(light_under(40), 1, 1e-6);
    require(light_under(20) < 0.95f && light_under(10) < light_under(20));
    require_near(light_under(1), 0.35, 1e-6);
}

RUN_TESTS(CASE(shade_deepens_as_another_part_comes_near))
