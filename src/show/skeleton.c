#include "show/skeleton.h"

#include "base/color.h"
#include "base/mesh.h"
#include "rig/rig.h"

enum { SIDES = 4, FACES = 2 * SIDES };

static v3 bone_color(const fauna_rig *rig, fauna_bone bone) {
    if (bone.id == 0)
        return rgb(0xf2f2f2);
    if (rig->twins[bone.id].id == bone.id)
        return rgb(0xffd23c);
    return rgb(rig_head(rig, bone).x + rig_tail(rig, bone).x > 0 ? 0x3ca0ff : 0xff5546);
}

/* Its corners are its own, so that it is shaded flat. */
static void set_face(fauna_mesh *mesh, size_t face, const v3 corners[3]) {
    v3 normal = v3_unit(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
    for (size_t v = 3 * face; v < 3 * face + 3; v++) {
        mesh->positions[v] = corners[v % 3];
        mesh->normals[v] = normal;
        mesh->indices[v] = (uint32_t)v;
    }
}

static void set_spike(fauna_mesh *mesh, const fauna_rig *rig, fauna_bone bone, float size) {
    /* The root has no length, so it is drawn as an arrow on the ground. */
    v3 head = rig_head(rig, bone), tail = bone.id ? rig_tail(rig, bone) : v3_scale(FORWARD, 0.2f * size);
    v3 along = v3_unit(v3_sub(tail, head));
    basis axes = quat_basis(quat_facing(along, fabsf(along.x) < 0.9f ? LEFT : UP));
    float width = minf(0.12f * v3_distance(head, tail), 0.018f * size);
    v3 waist = v3_step(head, along, 1.5f * width);
    const v3 ring[SIDES] = {v3_step(waist, axes.x, width), v3_step(waist, axes.y, width),
                            v3_step(waist, axes.x, -width), v3_step(waist, axes.y, -width)};
    size_t first = FACES * (size_t)bone.id;
    for (size_t side = 0; side < SIDES; side++) {
        v3 from = ring[side], to = ring[(side + 1) % SIDES];
        set_face(mesh, first + side, (v3[]){head, to, from});
        set_face(mesh, first + SIDES + side, (v3[]){tail, from, to});
    }
    for (size_t v = 3 * first; v < 3 * (first + FACES); v++) {
        mesh->colors[v] = bone_color(rig, bone);
        mesh->influences[v] = (fauna_influence){{(uint8_t)bone.id}, {1}};
    }
}

fauna_mesh *skeleton_mesh(const fauna_rig *rig, fauna_error *error) {
    size_t faces = FACES * rig->count;
    fauna_mesh *mesh = mesh_create(3 * faces, faces, error);
    if (!mesh || !mesh_make_paintable(mesh, error)) {
        fauna_mesh_free(mesh);
        return NULL;
    }
    float size = rig_bounds(rig).radius;
    for (size_t b = 0; b < rig->count; b++)
        set_spike(mesh, rig, BONE(b), size);
    return mesh;
}
