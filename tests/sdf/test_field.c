#include "sdf/field.h"
#include "support/reference.h"
#include "support/testing.h"

enum { SOLIDS = 40 };

TEST(each_kind_has_its_known_distances) {
    const fauna_vec2 square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const struct {
        fauna_solid solid;
        v3 point;
        float distance;
    } cases[] = {
        {fauna_ellipsoid(ORIGIN, V3(1, 2, 3)), {0, 5, 0}, 3},
        {fauna_ellipsoid(ORIGIN, V3(1, 2, 3)), {0, 0, 0}, -1},
        {fauna_cone(ORIGIN, 1, V3(0, 4, 0), 0.5f), {0, 5, 0}, 0.5f},
        {fauna_cone(ORIGIN, 0.1f, V3(0, 1, 0), 2), {3, 1, 0}, 1},
        {fauna_cone(UP, 1, UP, 1), {0, 3, 0}, 1},
        {fauna_lens(ORIGIN, V3(2, 1, 3)), {2, 0, 0}, 0},
        {fauna_lens(ORIGIN, V3(2, 1, 3)), {0, -2, 0}, 1},
        {fauna_fin(ORIGIN, square, 4, 0.2f), {0.5f, 0, 1}, 0.9f},
        {fauna_fin(ORIGIN, square, 4, 0.2f), {4, 0, 4}, 4.9f},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fauna_field *field = field_of(&cases[i].solid, 1);
        require_near(fauna_field_distance(field, cases[i].point, NULL), cases[i].distance, 1e-5);
        fauna_field_free(field);
    }
}

TEST(distances_and_gradients_match_the_reference) {
    stream dice = {1};
    size_t smooth = 0, tried = 0;
    for (int sculpt = 0; sculpt < 20; sculpt++) {
        fauna_solid solids[SOLIDS];
        random_sculpt(&dice, solids, SOLIDS);
        fauna_field *field = field_of(solids, SOLIDS);
        for (int i = 0; i < 200; i++, tried++) {
            v3 at = random_point(&dice, 1), gradient;
            double here[3] = {(double)at.x, (double)at.y, (double)at.z},
                   wanted = reference_distance(solids, SOLIDS, here);
            require_near(fauna_field_distance(field, at, &gradient), wanted, 2e-5);
            here[i % 3] += 1e-6;
            double slope = (reference_distance(solids, SOLIDS, here) - wanted) / 1e-6;
            smooth += fabs(slope - (double)(i % 3 == 0   ? gradient.x
                                            : i % 3 == 1 ? gradient.y
                                                         : gradient.z)) < 2e-3;
        }
        fauna_field_free(field);
    }
    require(smooth + 4 >= tried); /* a point may fall on a crease */
}

static void require_same_below(chain whole, chain culled, v3 point, float ceiling, bracket range) {
    reading plain = chain_read(whole, point), fast = chain_read(culled, point);
    require(chain_distance(whole, point) == plain.distance);
    require(fast.distance >= range.low && fast.distance <= range.high);
    if (plain.distance < ceiling)
        require(fast.distance == plain.distance && v3_distance(fast.gradient, plain.gradient) == 0);
    else
        require(fast.distance >= ceiling);
}

TEST(culling_changes_no_bit_of_the_field) {
    stream dice = {2};
    size_t kept_in_all = 0, culls = 0;
    for (int sculpt = 0; sculpt < 60; sculpt++) {
        fauna_solid solids[SOLIDS];
        random_sculpt(&dice, solids, SOLIDS);
        fauna_field *field = field_of(solids, SOLIDS);
        for (int i = 0; i < 100; i++, culls++) {
            ball region = {random_point(&dice, 0.9f), 0};
            region.radius = stream_between(&dice, 0.002f, 0.15f);
            float ceiling = i % 4 ? 0.02f : 1e6f;
            uint32_t kept[SOLIDS];
            bracket range;
            chain culled = chain_cull(field->parts[0], region, ceiling, kept, &range);
            kept_in_all += culled.count;
            for (int j = 0; j < 30; j++) {
                v3 way = v3_unit(random_point(&dice, 1));
                v3 point = v3_step(region.center, way,
                                   region.radius * (j % 2 ? 0.9999f : (float)stream_draw(&dice)));
                require_same_below(field->parts[0], culled, point, ceiling, range);
            }
        }
        fauna_field_free(field);
    }
    require(kept_in_all < culls * SOLIDS / 2);
}

TEST(regions_culled_together_keep_what_each_would_alone) {
    stream dice = {4};
    for (size_t sculpt = 0; sculpt < 400; sculpt++) {
        fauna_solid solids[SOLIDS];
        random_sculpt(&dice, solids, SOLIDS);
        fauna_field *field = field_of(solids, SOLIDS);
        size_t count = 1 + sculpt / 2 % LANES;
        culling each[LANES];
        for (size_t i = 0; i < count; i++) {
            each[i] = (culling){{random_point(&dice, 0.9f)}, i % 4 ? 0.02f : 1e6f};
            each[i].region.radius = stream_between(&dice, 0.002f, 0.15f);
        }
        uint32_t room[LANES * SOLIDS], kept[SOLIDS];
        chain_cull_each(isa_for(&(fauna_workers){.no_avx2 = sculpt % 2}), field->parts[0], each, count, room);
        for (const culling *own = each; own < &each[count]; own++) {
            bracket range;
            chain alone = chain_cull(field->parts[0], own->region, own->ceiling, kept, &range);
            assert_int_equal(own->kept.count, alone.count);
            assert_memory_equal(own->kept.links, alone.links, alone.count * sizeof *kept);
            assert_memory_equal(&own->range, &range, sizeof range);
        }
        fauna_field_free(field);
    }
}

TEST(batches_have_the_bits_of_single_points) {
    stream dice = {3};
    fauna_solid solids[SOLIDS];
    random_sculpt(&dice, solids, SOLIDS);
    fauna_field *field = field_of(solids, SOLIDS);
    v3_batch points, gradients;
    for (size_t i = 0; i < BATCH; i++)
        batch_set(&points, i, random_point(&dice, 0.8f));
    for (int baseline = 0; baseline < 2; baseline++) {
        static float distances[BATCH], shares[SOLIDS * BATCH];
        isa instructions = isa_for(&(fauna_workers){.no_avx2 = baseline});
        chain_gradients(instructions, field->parts[0], &points, BATCH, distances, &gradients);
        chain_shares(instructions, field->parts[0], &points, BATCH, shares);
        for (size_t i = 0; i < BATCH; i++) {
            reading single = chain_read(field->parts[0], batch_get(&points, i));
            require(distances[i] == single.distance &&
                    v3_distance(batch_get(&gradients, i), single.gradient) == 0);
            float sum = 0;
            for (size_t link = 0; link < SOLIDS; link++)
                sum += shares[link * BATCH + i];
            require_near(sum, 1, 1e-5);
        }
    }
    fauna_field_free(field);
}

#define require_bad_solid(change, words)                                                              \
    do {                                                                                              \
        fauna_solid solids[2] = {fauna_ellipsoid(ORIGIN, v3_all(1)), fauna_lens(ORIGIN, v3_all(1))};  \
        solids[1].change;                                                                             \
        require_refusal(fauna_field_create(solids, 2, &error), FAUNA_BAD_INPUT, "solids[1]: " words); \
    } while (0)

TEST(bad_solids_are_refused_by_index_and_cause) {
    require_bad_solid(kind.id = 4, "kind 4");
    require_bad_solid(radii.x = 1001, "a lens may be at most 1000 times as wide");
    require_bad_solid(part.id = FAUNA_PART_COUNT, "part 14");
    require_bad_solid(bone.id = -1, "bone -1");
    require_bad_solid(tag.id = 256, "tag 256");
    require_bad_solid(center.y = NAN, "center");
    require_bad_solid(blend = -1, "blend");
    require_bad_solid(radii.z = 0, "radii");
    require_bad_solid(radii.y = 2, "a lens may not be higher");
    require_bad_solid(rotation.w = 0, "rotation");
    require_bad_solid(kind = FAUNA_CONE, "radius");
    require_bad_solid(kind = FAUNA_FIN, "a fin needs 3");
    require_refusal(fauna_field_create(NULL, 0, &error), FAUNA_BAD_INPUT, "at least one solid");
    fauna_solid one = fauna_ellipsoid(ORIGIN, v3_all(1));
    require_refusal(fauna_field_create(&one, SIZE_MAX, &error), FAUNA_TOO_LARGE, "overflow");
}

RUN_TESTS(CASE(each_kind_has_its_known_distances), CASE(distances_and_gradients_match_the_reference),
          CASE(culling_changes_no_bit_of_the_field), CASE(regions_culled_together_keep_what_each_would_alone),
          CASE(batches_have_the_bits_of_single_points), CASE(bad_solids_are_refused_by_index_and_cause))
