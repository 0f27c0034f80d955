/* The clips that a species has, and keying them. */
#include "base/text.h"
#include "motion/idle.h"
#include "motion/walk.h"
#include "rig/clip.h"

enum { IDLE, WALK, WALK_ROOT, CLIP_COUNT };
static const char *const CLIP_NAMES[CLIP_COUNT] = {"Idle", "Walk", "Walk_Root"};

/* A multiple of 20 puts a key on every touchdown and lift-off of the walk. */
enum { WALK_STEPS = 60, IDLE_STEPS = 120 };

static size_t clip_count(fauna_species species) {
    const fauna_species_info *info = fauna_species_describe(species);
    if (!info)
        return 0;
    return same_name(info->plan, "paws") || same_name(info->plan, "hooves") ? CLIP_COUNT : IDLE + 1;
}

const char *fauna_species_clip(fauna_species species, size_t index) {
    return index < clip_count(species) ? CLIP_NAMES[index] : NULL;
}

static fauna_clip *key_idle(const fauna_rig *rig, const char *plan, fauna_error *error) {
    fauna_clip *clip = clip_create(CLIP_NAMES[IDLE], rig->count, IDLE_STEPS + 1, 0, error);
    if (!clip)
        return NULL;
    clip->loops = true;
    clip->seconds = idle_seconds(rig);
    for (size_t key = 0; key <= IDLE_STEPS; key++) {
        fauna_pose pose;
        idle_pose(rig, plan, (float)key / IDLE_STEPS, &pose);
        clip_set_key(clip, key, &pose);
    }
    return clip;
}

static fauna_clip *key_walk(const fauna_rig *rig, bool travels, fauna_error *error) {
    fauna_clip *clip = clip_create(CLIP_NAMES[travels ? WALK_ROOT : WALK], rig->count, WALK_STEPS + 1,
                                   QUADRUPED_LEGS, error);
    if (!clip)
        return NULL;
    float stride = fauna_walk_stride(rig, NULL);
    clip->gait = "walk";
    clip->loops = true;
    clip->seconds = 1 / fauna_walk_frequency(rig, NULL);
    clip->speed = stride / clip->seconds;
    for (size_t key = 0; key <= WALK_STEPS; key++) {
        fauna_pose pose;
        float phase = (float)key / WALK_STEPS;
        fauna_walk_pose(rig, NULL, phase, &pose);
        pose.bones[0].translation.z = travels ? stride * phase : 0;
        clip_set_key(clip, key, &pose);
    }
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++)
        clip->footsteps[(size_t)(WALK_TOUCHDOWNS[leg] * QUADRUPED_LEGS)] =
            (fauna_footstep){rig->legs[leg].foot, WALK_TOUCHDOWNS[leg] * clip->seconds};
    return clip;
}

fauna_clip *fauna_animal_clip(const fauna_animal *animal, const char *name, fauna_error *error) {
    if (!animal || !name) {
        error_set(error, FAUNA_BAD_INPUT, "a clip needs an animal and a name, but got NULL");
        return NULL;
    }
    int index =
        name_lookup("clip", name, CLIP_NAMES, clip_count(fauna_animal_traits(animal)->species), error);
    if (index < 0)
        return NULL;
    const fauna_rig *rig = fauna_animal_rig(animal);
    const char *plan = fauna_species_describe(fauna_animal_traits(animal)->species)->plan;
    return index == IDLE ? key_idle(rig, plan, error) : key_walk(rig, index == WALK_ROOT, error);
}
