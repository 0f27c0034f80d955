/* Weighs a dog, and follows one muscle through a stride. */
#include <fauna/fauna.h>

#include <stdio.h>
#include <string.h>

static bool follow(const fauna_rig *rig, const fauna_muscle *muscle, fauna_error *error) {
    float activation = 0, step = 0.1f / fauna_walk_frequency(rig, NULL);
    for (int tenth = 0; tenth < 10; tenth++) {
        fauna_pose pose;
        fauna_transform moves[FAUNA_MAX_BONES];
        fauna_walk_pose(rig, NULL, (float)tenth / 10, &pose);
        fauna_pose_moves(rig, &pose, moves);
        float length = fauna_muscle_length(muscle, moves),
              excitation = tenth < 7 ? 0.3f : 0; /* while its foot is down */
        fauna_muscle_state state;
        if (!fauna_muscle_excite(&activation, excitation, step, error) ||
            !fauna_muscle_pull(muscle, length, activation, 0, &state, error))
            return false;
        printf("%s at %d%%: %.0f mm, %.0f N\n", muscle->name, 10 * tenth, 1000 * (double)length,
               (double)state.force);
    }
    return true;
}

int main(void) {
    fauna_error error;
    fauna_animal *dog = fauna_animal_create(FAUNA_DOG, NULL, &error);
    fauna_anatomy *anatomy = dog ? fauna_anatomy_create(dog, NULL, &error) : NULL;
    bool ok = anatomy != NULL;
    if (ok)
        printf("%.1f kg in %zu segments\n", (double)anatomy->mass, anatomy->segment_count);
    for (size_t i = 0; ok && i < anatomy->muscle_count; i++)
        if (strcmp(anatomy->muscles[i].name, "biceps femoris_L") == 0)
            ok = follow(fauna_animal_rig(dog), &anatomy->muscles[i], &error);
    if (!ok)
        puts(error.message);
    fauna_anatomy_free(anatomy);
    fauna_animal_free(dog);
    return !ok;
}
