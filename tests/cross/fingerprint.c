/* Prints a hash of each species' mesh and clips, and of the tracker's records in each made-up scene. */
#include "camera/mock_room.h"
#include "support/visitors.h"

#include <inttypes.h>
#include <stdio.h>

enum { POSES_A_CLIP = 5, WIDTH = 128, HEIGHT = 96, FRAME_RATE = 10 };

static uint64_t surface_hash(const fauna_animal *animal) {
    fauna_mesh *mesh =
        surface_of(animal, (fauna_animal_mesh_options){.skinned = true, .workers = {.threads = 1}});
    uint64_t hash = mesh_hash(mesh);
    fauna_mesh_free(mesh);
    return hash;
}

static uint64_t clips_hash(const fauna_animal *animal, fauna_species species) {
    uint64_t hash = EMPTY_HASH;
    for (size_t i = 0; fauna_species_clip(species, i); i++) {
        fauna_clip *clip = fauna_animal_clip(animal, fauna_species_clip(species, i), NULL);
        require(clip);
        for (int step = 0; step < POSES_A_CLIP; step++) {
            fauna_pose pose;
            fauna_clip_pose(clip, 0.23 * step, &pose);
            hash = hash_bytes(hash, pose.bones,
                              fauna_rig_bone_count(fauna_animal_rig(animal)) * sizeof *pose.bones);
        }
        fauna_clip_free(clip);
    }
    return hash;
}

static uint64_t records_hash(size_t scene) {
    uint64_t hash = EMPTY_HASH;
    mock_room *room = mock_room_create(scene, 1, WIDTH, HEIGHT, NULL);
    require(room);
    fauna_tracker *tracker = tracker_of(NULL);
    for (int frame = 0; frame < mock_room_seconds(room) * FRAME_RATE; frame++) {
        see(tracker, mock_room_film(room, (double)frame / FRAME_RATE), 1.0 / FRAME_RATE);
        hash = hash_bytes(hash, fauna_tracker_records(tracker, 1.0f / FRAME_RATE), sizeof(fauna_records));
    }
    fauna_tracker_free(tracker);
    mock_room_free(room);
    return hash;
}

int main(void) {
    EACH_SPECIES(species) {
        const char *name = fauna_species_describe(species)->name;
        fauna_animal *animal = animal_of(species, 3, FAUNA_CROWD, FAUNA_ANY_AGE);
        printf("%s mesh %016" PRIx64 "\n", name, surface_hash(animal));
        printf("%s clips %016" PRIx64 "\n", name, clips_hash(animal, species));
        fauna_animal_free(animal);
    }
    for (size_t scene = 0; scene < MOCK_SCENE_COUNT; scene++)
        printf("%s records %016" PRIx64 "\n", MOCK_SCENE_NAMES[scene], records_hash(scene));
    return 0;
}
