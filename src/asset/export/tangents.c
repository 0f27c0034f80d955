/* Tangents from uvs (Lengyel 2001), with each triangle's share weighted by its area. */
#include "asset/export/export.h"
#include "asset/import/accessor.h"

#include <stdlib.h>

typedef struct mapped_mesh {
    v3 *positions, *normals;
    fauna_vec2 *uvs;
    uint32_t *indices;
    size_t triangle_count;
} mapped_mesh;

/* Gives two vectors a vertex: the ways along u, and up the picture. */
static void sum_ways(const mapped_mesh *mesh, v3 (*ways)[2]) {
    for (size_t t = 0; t < mesh->triangle_count; t++) {
        const uint32_t *corners = &mesh->indices[3 * t];
        fauna_vec2 a = mesh->uvs[corners[0]], b = mesh->uvs[corners[1]], c = mesh->uvs[corners[2]];
        v3 ab = v3_sub(mesh->positions[corners[1]], mesh->positions[corners[0]]);
        v3 ac = v3_sub(mesh->positions[corners[2]], mesh->positions[corners[0]]);
        float turn = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
        float weight = copysignf(v3_length(v3_cross(ab, ac)), turn);
        v3 along = v3_unit(v3_step(v3_scale(ab, c.y - a.y), ac, a.y - b.y));
        v3 up = v3_unit(v3_step(v3_scale(ab, c.x - a.x), ac, a.x - b.x));
        for (size_t i = 0; isnormal(turn) && v3_finite(v3_add(along, up)) && i < 3; i++) {
            ways[corners[i]][0] = v3_step(ways[corners[i]][0], along, weight);
            ways[corners[i]][1] = v3_step(ways[corners[i]][1], up, weight);
        }
    }
}

static json_t *write_tangents(gltf *out, const mapped_mesh *mesh, size_t count) {
    v3(*ways)[2] = gltf_scratch(out, count, sizeof *ways);
    fauna_tangent *tangents = gltf_scratch(out, count, sizeof *tangents);
    json_t *accessor = NULL;
    if (ways && tangents) {
        sum_ways(mesh, ways);
        for (size_t v = 0; v < count; v++) {
            /* A frame's Y is square to its Z even where no triangle gave a way. */
            v3 along = quat_apply(quat_facing(mesh->normals[v], v3_unit(ways[v][0])), UP);
            tangents[v] =
                (fauna_tangent){along, v3_dot(v3_cross(mesh->normals[v], along), ways[v][1]) < 0 ? -1 : 1};
        }
        accessor =
            gltf_add_accessor(out, tangents, count, (gltf_layout){GLTF_FLOAT, 4, .target = GLTF_VERTICES});
    }
    free(ways);
    free(tangents);
    return accessor;
}

json_t *export_tangents(gltf *out, const document *file, const json_t *primitive,
                        const posed_primitive *posed) {
    fauna_error *error = out->binary.error;
    mapped_mesh mesh = {0};
    out->binary.failed =
        out->binary.failed ||
        !(mesh.positions =
              (v3 *)posed_vectors(file, posed, primitive_attribute(primitive, "POSITION"), POINTS, error)) ||
        !(mesh.normals =
              (v3 *)posed_vectors(file, posed, primitive_attribute(primitive, "NORMAL"), NORMALS, error)) ||
        !(mesh.uvs = (fauna_vec2 *)accessor_floats(file, uvs_that_need_tangents(file, primitive),
                                                   posed->count, 2, error)) ||
        !(mesh.indices = posed_triangles(file, posed, primitive, &mesh.triangle_count, error));
    json_t *accessor = out->binary.failed ? NULL : write_tangents(out, &mesh, posed->count);
    free(mesh.positions);
    free(mesh.normals);
    free(mesh.uvs);
    free(mesh.indices);
    return accessor;
}
