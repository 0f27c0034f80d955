#include "base/error.h"
#include "rig/pose.h"

bool fauna_skin(const fauna_rig *rig, const fauna_pose *pose, const fauna_mesh *mesh, v3 *positions,
                v3 *normals, fauna_error *error) {
    if (!rig || !pose || !mesh || !positions)
        return REFUSE(error, "skinning needs a rig, a pose, a mesh and room for positions, but got NULL");
    if (!mesh->influences)
        return REFUSE(error, "the mesh has no influences; make it with `skinned` set");
    if (normals && !mesh->normals)
        return REFUSE(error, "the mesh has no normals to skin; pass NULL for them");
    if (!pose_check(rig, pose, error))
        return false;
    fauna_transform moves[FAUNA_MAX_BONES];
    basis turns[FAUNA_MAX_BONES];
    fauna_pose_moves(rig, pose, moves);
    for (size_t b = 0; b < rig->count; b++)
        turns[b] = quat_basis(moves[b].rotation);
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        const fauna_influence *influence = &mesh->influences[v];
        v3 position = ORIGIN, normal = ORIGIN;
        for (size_t slot = 0; slot < 4 && influence->weights[slot] > 0; slot++) {
            size_t b = influence->bones[slot];
            if (b >= rig->count)
                return REFUSE(error, "vertex %zu follows bone %zu, but the rig has %zu bones", v, b,
                              rig->count);
            v3 moved = v3_add(basis_apply(&turns[b], mesh->positions[v]), moves[b].translation);
            position = v3_step(position, moved, influence->weights[slot]);
            if (normals)
                normal = v3_step(normal, basis_apply(&turns[b], mesh->normals[v]), influence->weights[slot]);
        }
        positions[v] = position;
        if (normals)
            normals[v] = v3_unit(normal);
    }
    return true;
}
