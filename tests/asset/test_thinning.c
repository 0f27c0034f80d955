#include "asset/thinning.h"
#include "rig/clip.h"
#include "support/testing.h"

#include <fauna/tools.h>

static bool *thinned(const fauna_rig *rig, const fauna_clip *clip) {
    bool *kept = zeroed(CHANNELS_A_BONE * clip->bone_count * clip->key_count, sizeof *kept);
    require(thin_clip(rig, clip, kept, NULL));
    return kept;
}

static size_t count_kept(const bool *flags, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += flags[i];
    return total;
}

/* What is left of a channel at a key: a blend of the kept keys on either side, or the last one held. */
static fauna_transform replay(const fauna_clip *clip, const bool *kept, size_t channel, size_t key) {
    const bool *row = &kept[channel * clip->key_count];
    size_t from = key, to = key;
    while (!row[from])
        from--;
    while (to < clip->key_count && !row[to])
        to++;
    const fauna_transform *column = &clip->keys[channel / CHANNELS_A_BONE];
    fauna_transform a = column[from * clip->bone_count];
    if (to == from || to == clip->key_count)
        return a;
    fauna_transform b = column[to * clip->bone_count];
    float share = (float)(key - from) / (float)(to - from);
    return (fauna_transform){quat_blend(a.rotation, b.rotation, share),
                             v3_lerp(a.translation, b.translation, share)};
}

static float worst_stray(const fauna_rig *rig, const fauna_clip *clip, const bool *kept) {
    float worst = 0;
    for (size_t key = 0; key < clip->key_count; key++) {
        fauna_pose whole, thin;
        fauna_transform wanted[FAUNA_MAX_BONES], played[FAUNA_MAX_BONES];
        for (size_t b = 0; b < rig->count; b++) {
            whole.bones[b] = clip->keys[key * rig->count + b];
            thin.bones[b] =
                (fauna_transform){replay(clip, kept, CHANNELS_A_BONE * b + TURN, key).rotation,
                                  replay(clip, kept, CHANNELS_A_BONE * b + SHIFT, key).translation};
        }
        fauna_pose_moves(rig, &whole, wanted);
        fauna_pose_moves(rig, &thin, played);
        for (size_t b = 0; b < rig->count; b++)
            worst = maxf(worst, v3_distance(transform_apply(wanted[b], rig->bones[b].tail),
                                            transform_apply(played[b], rig->bones[b].tail)));
    }
    return worst;
}

TEST(no_bone_strays_in_any_clip_of_any_body_plan) {
    const fauna_species kinds[] = {FAUNA_HORSE, FAUNA_RAT,   FAUNA_EAGLE, FAUNA_SHARK,
                                   FAUNA_FROG,  FAUNA_SNAKE, FAUNA_SPIDER};
    size_t before = 0, after = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        fauna_animal *animal = animal_of(kinds[i], 1, FAUNA_CROWD, FAUNA_ADULT);
        const fauna_rig *rig = fauna_animal_rig(animal);
        const char *name;
        for (size_t c = 0; (name = fauna_species_clip(kinds[i], c)); c++) {
            fauna_clip *clip = fauna_animal_clip(animal, name, NULL);
            bool *kept = thinned(rig, clip);
            float stray = worst_stray(rig, clip, kept) / thinning_scale(rig);
            if (stray > 1.02f * MOST_STRAY) /* strays are summed to the first order */
                fail_at(__FILE__, __LINE__, "%s's %s strays by %g", fauna_species_describe(kinds[i])->name,
                        name, (double)stray);
            before += rig->count * clip->key_count;
            after += count_kept(kept, CHANNELS_A_BONE * rig->count * clip->key_count);
            free(kept);
            fauna_clip_free(clip);
        }
        fauna_animal_free(animal);
    }
    require(after < before * 2 / 3);
}

TEST(a_ramp_keeps_its_corner_and_a_still_channel_one_key) {
    enum { KEYS = 41, CORNER = 17, BONE = 1 };
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const fauna_rig *rig = fauna_animal_rig(wolf);
    fauna_clip *clip = clip_create("Ramp", rig->count, KEYS, 0, NULL);
    for (size_t key = 0; key < KEYS; key++) {
        fauna_pose pose;
        fauna_bind_pose(&pose);
        pose.bones[BONE].translation.y = 0.01f * minf((float)key, CORNER);
        clip_set_key(clip, key, &pose);
    }
    bool *kept = thinned(rig, clip);
    const bool *ramp = &kept[(size_t)(CHANNELS_A_BONE * BONE + SHIFT) * KEYS];
    require(count_kept(ramp, KEYS) == 3 && ramp[0] && ramp[CORNER] && ramp[KEYS - 1]);
    require(count_kept(kept, KEYS) == KEYS); /* the root's travel */
    require(count_kept(kept, CHANNELS_A_BONE * rig->count * KEYS) ==
            KEYS + 3 + CHANNELS_A_BONE * rig->count - 2);
    free(kept);
    fauna_clip_free(clip);
    fauna_animal_free(wolf);
}

static size_t saved_size(const fauna_animal *animal, const char *const *clips, size_t count) {
    fauna_bake_options options = fauna_bake_defaults();
    options.no_mesh = true;
    options.clips = clips;
    options.clip_count = count;
    fauna_creature *made = fauna_bake(animal, &options, NULL);
    require(made && fauna_creature_save(made, "clips.glb", NULL, NULL));
    fauna_creature_free(made);
    size_t size;
    free(read_bytes("clips.glb", &size));
    return size;
}

TEST(a_long_steady_move_is_bridged_in_short_spans) {
    enum { KEYS = 4000 };
    static fauna_rig rig;
    rig_start(&rig);
    rig_add(&rig, "Arm", BONE(0), ORIGIN, UP);
    fauna_clip *clip = clip_create("Creep", rig.count, KEYS, 0, NULL);
    require(clip);
    fauna_pose pose;
    fauna_bind_pose(&pose);
    for (size_t key = 0; key < KEYS; key++) {
        pose.bones[1].translation.z = (float)key / KEYS;
        clip_set_key(clip, key, &pose);
    }
    bool *kept = thinned(&rig, clip);
    assert_in_range(count_kept(&kept[(size_t)(CHANNELS_A_BONE + SHIFT) * KEYS], KEYS), KEYS / 128,
                    KEYS / 100);
    free(kept);
    fauna_clip_free(clip);
}

TEST(a_travelling_twin_shares_its_keys) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const char *const clips[] = {"Walk", "Walk_Root"};
    size_t none = saved_size(wolf, clips, 0), one = saved_size(wolf, clips, 1),
           both = saved_size(wolf, clips, 2);
    require(both - one < (one - none) / 3);
    fauna_animal_free(wolf);
}

TEST(every_species_clips_leave_room_for_a_mesh_in_four_megabytes) {
    for (int32_t id = 0; id < FAUNA_SPECIES_COUNT; id++) {
        fauna_animal *animal = animal_of(FAUNA_ID(fauna_species, id), 1, FAUNA_CROWD, FAUNA_ADULT);
        size_t size = saved_size(animal, NULL, 0);
        if (size > 2300000)
            fail_at(__FILE__, __LINE__, "%s's clips take %zu bytes",
                    fauna_species_describe(FAUNA_ID(fauna_species, id))->name, size);
        fauna_animal_free(animal);
    }
}

RUN_TESTS(CASE(a_long_steady_move_is_bridged_in_short_spans),
          CASE(no_bone_strays_in_any_clip_of_any_body_plan),
          CASE(a_ramp_keeps_its_corner_and_a_still_channel_one_key), CASE(a_travelling_twin_shares_its_keys),
          CASE(every_species_clips_leave_room_for_a_mesh_in_four_megabytes))
