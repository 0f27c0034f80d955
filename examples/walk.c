/* What a game does: mesh an animal once, then pose and skin it every frame. */
#include <fauna/fauna.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    fauna_error error = {.message = "out of memory"};
    fauna_animal_options options = fauna_animal_defaults();
    options.seed = 3;
    options.quality = FAUNA_CROWD;
    fauna_animal *wolf = fauna_animal_create(FAUNA_WOLF, &options, &error);

    fauna_animal_mesh_options meshing = fauna_animal_mesh_defaults();
    meshing.skinned = true;
    fauna_mesh *mesh = wolf ? fauna_animal_mesh(wolf, &meshing, &error) : NULL;
    fauna_vec3 *positions = mesh ? malloc(mesh->vertex_count * sizeof *positions) : NULL;

    const fauna_rig *rig = fauna_animal_rig(wolf);
    float speed = fauna_walk_stride(rig, NULL) * fauna_walk_frequency(rig, NULL);
    bool ok = positions != NULL;
    for (int frame = 0; ok && frame < 60; frame++) {
        double seconds = frame / 60.0;
        fauna_pose pose;
        fauna_walk_pose_at(rig, NULL, seconds, &pose);
        pose.bones[FAUNA_ROOT_BONE.id].translation.z = speed * (float)seconds;
        ok = fauna_skin(rig, &pose, mesh, positions, NULL, &error);
        /* Draw `positions` with mesh->colors and mesh->indices here. */
    }
    if (ok)
        printf("%zu vertices walked %.2f m\n", mesh->vertex_count, (double)speed);
    else
        fprintf(stderr, "%s\n", error.message);

    free(positions);
    fauna_mesh_free(mesh);
    fauna_animal_free(wolf);
    return !ok;
}
