/* Fails allocations one at a time. Each failure must be reported, and under `make sanitize` leak nothing. */
#include "bake/level.h"
#include "camera/mock_room.h"
#include "support/allocations.h"
#include "support/visitors.h"

#include <fauna/tools.h>

static bool make_wolf(fauna_error *error) {
    const char *const clips[] = {"Walk"};
    fauna_animal *wolf = fauna_animal_create(FAUNA_WOLF, &(fauna_animal_options){1, FAUNA_CROWD}, error);
    fauna_creature *made = wolf ? fauna_bake(wolf, &(fauna_bake_options){2000, clips, 1, {1}}, error) : NULL;
    bool done = made && fauna_creature_save(made, "wolf.glb", NULL, error);
    fauna_creature_free(made);
    fauna_animal_free(wolf);
    return done;
}

TEST(a_failed_allocation_is_reported) {
    allocations = 0;
    require(make_wolf(NULL));
    /* Most allocations in the middle are one block's vertices after another. */
    for (long total = allocations, next = 0; next < total; next += next < 30            ? 1
                                                                   : next > total - 170 ? 5
                                                                                        : 37) {
        allocations = 0;
        doomed = next;
        require_refusal(make_wolf(&error), FAUNA_OUT_OF_MEMORY, "out of memory");
    }
    doomed = -1;
}

static bool texture(const master *source, const fauna_bake_options *options, fauna_error *error) {
    fauna_mesh *mesh;
    texture_set textures = {0};
    allocations = 0;
    bool done = level_make(source, options, &mesh, &textures, error);
    fauna_mesh_free(mesh);
    textures_free(&textures);
    return done;
}

TEST(a_failed_allocation_is_reported_while_texturing) {
    const fauna_bake_options options = {500, .workers = {1}, .texture_size = 128};
    fauna_animal *shark = animal_of(FAUNA_SHARK, 1, FAUNA_CROWD, FAUNA_ADULT);
    master source;
    require(master_create(&source, shark, &options, NULL) && texture(&source, &options, NULL));
    /* Those in the middle are the same few for one chart after another. */
    for (long total = allocations, next = 0; next < total; next += next < 55 || next > total - 60 ? 1 : 29) {
        doomed = next;
        require_refusal(texture(&source, &options, &error), FAUNA_OUT_OF_MEMORY, "out of memory");
    }
    doomed = -1;
    master_free(&source);
    fauna_animal_free(shark);
}

static bool dissect(const fauna_animal *animal, fauna_error *error) {
    allocations = 0;
    fauna_anatomy *anatomy =
        fauna_anatomy_create(animal, &(fauna_anatomy_options){.cell = .005f, .workers = {1}}, error);
    fauna_layers *layers = anatomy ? fauna_layers_create(anatomy, &(fauna_workers){1}, error) : NULL;
    bool done = layers && fauna_anatomy_save_urdf(anatomy, "frog.urdf", error) &&
                fauna_layers_save(layers, NULL, 0, "frog.glb", error);
    fauna_layers_free(layers);
    fauna_anatomy_free(anatomy);
    return done;
}

TEST(a_failed_allocation_is_reported_while_dissecting) {
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    require(dissect(frog, NULL));
    /* After the first, they are the same few for one bone or muscle after another. */
    for (long total = allocations, next = 0; next < total; next += next < 45 ? 1 : total / 9) {
        doomed = next;
        require_refusal(dissect(frog, &error), FAUNA_OUT_OF_MEMORY, "out of memory");
    }
    doomed = -1;
    fauna_animal_free(frog);
}

static bool record_a_hop(const fauna_animal *frog, fauna_error *error) {
    allocations = 0;
    fauna_clip *clip = fauna_animal_clip(frog, "Hop", error);
    bool done = clip != NULL;
    fauna_clip_free(clip);
    return done;
}

/* A clip is recorded from an actor, so this fails each of fauna_actor_create's too. */
TEST(a_failed_allocation_is_reported_while_recording) {
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    require(record_a_hop(frog, NULL));
    long total = allocations;
    for (doomed = 0; doomed < total; doomed++)
        require_refusal(record_a_hop(frog, &error), FAUNA_OUT_OF_MEMORY, "out of memory");
    doomed = -1;
    fauna_animal_free(frog);
}

TEST(steering_allocates_nothing) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
        fauna_actor *actor = fauna_actor_create(animal, NULL, NULL);
        require(actor && allocations > 0);
        allocations = 0;
        for (size_t i = 0; fauna_species_clip(id, i); i++) {
            require(fauna_actor_go_to(actor, V3(5, 0, 5), 2, 0.1f) && fauna_actor_step(actor, 0.5f));
            require(fauna_actor_play(actor, fauna_species_clip(id, i), NULL) && fauna_actor_step(actor, 1));
        }
        require(allocations == 0);
        fauna_actor_free(actor);
        fauna_animal_free(animal);
    }
}

TEST(posing_allocates_nothing) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_mesh *mesh = surface_of(wolf, (fauna_animal_mesh_options){.skinned = true, .workers = {1}});
    fauna_clip *clip = fauna_animal_clip(wolf, "Idle", NULL);
    v3 *positions = zeroed(mesh->vertex_count, sizeof *positions);
    fauna_pose pose;
    allocations = 0;
    fauna_clip_pose(clip, 1, &pose);
    fauna_walk_pose_at(fauna_animal_rig(wolf), NULL, 1, &pose);
    require(fauna_skin(fauna_animal_rig(wolf), &pose, mesh, positions, NULL, NULL) && allocations == 0);
    free(positions);
    fauna_clip_free(clip);
    fauna_mesh_free(mesh);
    fauna_animal_free(wolf);
}

static bool track_each_kind(fauna_error *error) {
    static const uint16_t pixels[3 * 8 * 8];
    const fauna_frame_kind kinds[] = {FAUNA_MASK_FRAME, FAUNA_DEPTH_FRAME, FAUNA_COLOR_FRAME,
                                      FAUNA_BOX_FRAME};
    fauna_tracker *tracker = fauna_tracker_create(NULL, error);
    bool done = tracker != NULL;
    for (size_t i = 0; done && i < COUNT_OF(kinds); i++)
        done = fauna_tracker_update(tracker, &(fauna_frame){kinds[i], 5 + i, 8, pixels}, 0.1, error);
    fauna_tracker_free(tracker);
    return done;
}

TEST(a_failed_allocation_is_reported_while_tracking) {
    allocations = 0;
    require(track_each_kind(NULL));
    for (long total = allocations, next = 0; next < total; next++) {
        allocations = 0;
        doomed = next;
        require_refusal(track_each_kind(&error), FAUNA_OUT_OF_MEMORY, "out of memory");
    }
    doomed = -1;
}

TEST(tracking_a_crowd_allocates_nothing) {
    mock_room *room = mock_room_create(MOCK_SCENE_COUNT - 1, 1, 96, 72, NULL);
    fauna_tracker *tracker = tracker_of(NULL);
    see(tracker, mock_room_film(room, 0), 0);
    allocations = 0;
    size_t most = 0;
    for (int frame = 1; frame < 300; frame++) {
        size_t count = see(tracker, mock_room_film(room, frame / 10.0), 0.1)->track_count;
        most = count > most ? count : most;
        fauna_tracker_records(tracker, 0.1f);
    }
    require(allocations == 0 && most > 4);
    fauna_tracker_free(tracker);
    mock_room_free(room);
}

/* Someone stands there all day, and a stranger comes for five seconds in every ten. */
TEST(a_day_of_tracking_allocates_nothing_and_keeps_time) {
    enum { DAY = 24 * 3600, RATE = 2 };
    canvas mask = canvas_of(16, 4);
    fauna_tracker *tracker = tracker_of(NULL);
    const fauna_visitors *seen = see(tracker, canvas_frame(&mask), 0);
    allocations = 0;
    for (int frame = 0; frame <= DAY * RATE + 1; frame++) {
        canvas_fill(&mask, (fauna_box){0, 0, 0.2f, 1}, 255);
        canvas_fill(&mask, (fauna_box){0.7f, 0, 0.9f, 1}, frame / RATE % 10 < 5 ? 255 : 0);
        seen = see(tracker, canvas_frame(&mask), 1.0 / RATE);
    }
    require(allocations == 0 && seen->track_count == 2 && seen->tracks[1].serial == 2 + DAY / 10);
    require(seen->tracks[0].id == 1 && seen->tracks[0].seconds == DAY);
    fauna_tracker_free(tracker);
    free(mask.pixels);
}

RUN_TESTS(CASE(a_failed_allocation_is_reported_while_tracking), CASE(tracking_a_crowd_allocates_nothing),
          CASE(a_day_of_tracking_allocates_nothing_and_keeps_time), CASE(a_failed_allocation_is_reported),
          CASE(a_failed_allocation_is_reported_while_texturing),
          CASE(a_failed_allocation_is_reported_while_dissecting),
          CASE(a_failed_allocation_is_reported_while_recording), CASE(steering_allocates_nothing),
          CASE(posing_allocates_nothing))
