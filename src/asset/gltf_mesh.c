/* A mesh, in glTF. */
#include "asset/gltf_material.h"
#include "base/maths.h"
#include "base/mesh.h"

#include <stdlib.h>

static uint16_t to_short(float share) {
    return (uint16_t)lrintf(clampf(share, 0, 1) * UINT16_MAX);
}

/* Linear colours band in eight bits, so they get sixteen. */
static json_t *add_colors(gltf *self, const fauna_mesh *mesh) {
    uint16_t(*colors)[4] = gltf_scratch(self, mesh->vertex_count, sizeof *colors);
    if (!colors)
        return NULL;
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        colors[v][0] = to_short(mesh->colors[v].x);
        colors[v][1] = to_short(mesh->colors[v].y);
        colors[v][2] = to_short(mesh->colors[v].z);
        colors[v][3] = UINT16_MAX;
    }
    json_t *accessor = gltf_add_accessor(self, colors, mesh->vertex_count,
                                         (gltf_layout){GLTF_SHORT, 4, GLTF_VERTICES, .normalized = true});
    free(colors);
    return accessor;
}

void gltf_add_influences(gltf *self, json_t *attributes, const fauna_influence *influences, size_t count) {
    uint8_t *bones = gltf_scratch(self, count, 4);
    float *weights = gltf_scratch(self, count, 4 * sizeof *weights);
    if (bones && weights) {
        for (size_t i = 0; i < 4 * count; i++) {
            bones[i] = influences[i / 4].bones[i % 4];
            weights[i] = influences[i / 4].weights[i % 4];
        }
        gltf_set(self, attributes, "JOINTS_0",
                 gltf_add_accessor(self, bones, count, (gltf_layout){GLTF_BYTE, 4, .target = GLTF_VERTICES}));
        gltf_set(
            self, attributes, "WEIGHTS_0",
            gltf_add_accessor(self, weights, count, (gltf_layout){GLTF_FLOAT, 4, .target = GLTF_VERTICES}));
    }
    free(bones);
    free(weights);
}

json_t *gltf_add_indices(gltf *self, const uint32_t *indices, size_t count, size_t vertex_count) {
    if (vertex_count >= UINT16_MAX)
        return gltf_add_accessor(self, indices, count, (gltf_layout){GLTF_INT, 1, .target = GLTF_INDICES});
    uint16_t *shorts = gltf_scratch(self, count, sizeof *shorts);
    if (!shorts)
        return NULL;
    for (size_t i = 0; i < count; i++)
        shorts[i] = (uint16_t)indices[i];
    json_t *accessor =
        gltf_add_accessor(self, shorts, count, (gltf_layout){GLTF_SHORT, 1, .target = GLTF_INDICES});
    free(shorts);
    return accessor;
}

json_t *gltf_make_primitive(gltf *self, const fauna_mesh *mesh, size_t material, bool skinned) {
    json_t *attributes = json_object();
    gltf_layout vectors = {GLTF_FLOAT, 3, GLTF_VERTICES, .bounded = true};
    gltf_set(self, attributes, "POSITION",
             gltf_add_accessor(self, mesh->positions, mesh->vertex_count, vectors));
    vectors.bounded = false;
    gltf_set(self, attributes, "NORMAL", gltf_add_accessor(self, mesh->normals, mesh->vertex_count, vectors));
    if (mesh->colors)
        gltf_set(self, attributes, "COLOR_0", add_colors(self, mesh));
    if (mesh->uvs)
        gltf_set(self, attributes, "TEXCOORD_0",
                 gltf_add_accessor(self, mesh->uvs, mesh->vertex_count,
                                   (gltf_layout){GLTF_FLOAT, 2, .target = GLTF_VERTICES}));
    if (mesh->tangents)
        gltf_set(self, attributes, "TANGENT",
                 gltf_add_accessor(self, mesh->tangents, mesh->vertex_count,
                                   (gltf_layout){GLTF_FLOAT, 4, .target = GLTF_VERTICES}));
    if (skinned)
        gltf_add_influences(self, attributes, mesh->influences, mesh->vertex_count);
    json_t *primitive = json_pack("{s:I}", "material", (json_int_t)material);
    gltf_set(self, primitive, "attributes", attributes);
    gltf_set(self, primitive, "indices",
             gltf_add_indices(self, mesh->indices, 3 * mesh->triangle_count, mesh->vertex_count));
    return primitive;
}

size_t gltf_add_mesh(gltf *self, const fauna_mesh *mesh, const texture_set *textures, const char *name,
                     bool skinned) {
    json_t *entry = json_pack("{s:s}", "name", name);
    gltf_palette palette = gltf_start_palette(self, name, mesh, textures);
    /* Each primitive gets its own vertices, since importers copy a shared list once for each. */
    for (size_t r = 0; r < mesh->range_count && !self->binary.failed; r++) {
        fauna_range range = mesh->ranges[r];
        if (!range.triangle_count)
            continue;
        fauna_mesh *own = mesh_extract(mesh, &mesh->indices[3 * range.first_triangle], range.triangle_count,
                                       NULL, self->binary.error);
        self->binary.failed = !own;
        if (own)
            gltf_append(
                self, entry, "primitives",
                gltf_make_primitive(self, own, gltf_add_material(self, &palette, range.surface), skinned));
        fauna_mesh_free(own);
    }
    json_int_t index = (json_int_t)gltf_append(self, self->root, "meshes", entry);
    return gltf_add_top_node(self, json_pack("{s:s,s:I}", "name", name, "mesh", index));
}
