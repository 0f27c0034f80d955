/* Binary formats are written as they lie in memory: every supported processor is little-endian. */
#include "asset/mesh_file.h"

#include "asset/gltf.h"
#include "base/color.h"
#include "base/mesh.h"
#include "io/file.h"

const char *const MESH_FORMATS[MESH_FORMAT_COUNT] = {"glb", "obj", "ply", "stl"};

static void write_glb(const fauna_mesh *mesh, buffer *into) {
    gltf file = gltf_start(into->error);
    gltf_add_mesh(&file, mesh, NULL, "mesh", false);
    gltf_finish(&file, into);
}

/* OBJ and PLY readers take colours as sRGB. */
static v3 shown_color(const fauna_mesh *mesh, size_t v) {
    v3 color = v3_min(v3_max(mesh->colors[v], ORIGIN), v3_all(1));
    return V3(srgb_from_linear(color.x), srgb_from_linear(color.y), srgb_from_linear(color.z));
}

static void print_vector(buffer *into, const char *before, int digits, v3 value) {
    buffer_print(into, "%s %.*g %.*g %.*g", before, digits, (double)value.x, digits, (double)value.y, digits,
                 (double)value.z);
}

static void write_obj(const fauna_mesh *mesh, buffer *into) {
    buffer_print(into, "# fauna " FAUNA_VERSION);
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        print_vector(into, "\nv", 9, mesh->positions[v]);
        if (mesh->colors)
            print_vector(into, "", 3, shown_color(mesh, v));
        print_vector(into, "\nvn", 4, mesh->normals[v]);
    }
    for (const fauna_range *range = mesh->ranges; range < &mesh->ranges[mesh->range_count]; range++) {
        buffer_print(into, "\ng %s", fauna_surface_material(range->surface)->name);
        for (size_t t = range->first_triangle; t < range->first_triangle + range->triangle_count; t++) {
            uint32_t a = mesh->indices[3 * t] + 1, b = mesh->indices[3 * t + 1] + 1,
                     c = mesh->indices[3 * t + 2] + 1;
            buffer_print(into, "\nf %u//%u %u//%u %u//%u", a, a, b, b, c, c);
        }
    }
    buffer_print(into, "\n");
}

static void write_ply(const fauna_mesh *mesh, buffer *into) {
    buffer_print(
        into, "ply\nformat binary_little_endian 1.0\ncomment fauna " FAUNA_VERSION "\nelement vertex %zu\n",
        mesh->vertex_count);
    buffer_print(into, "property float x\nproperty float y\nproperty float z\n"
                       "property float nx\nproperty float ny\nproperty float nz\n");
    if (mesh->colors)
        buffer_print(into, "property uchar red\nproperty uchar green\nproperty uchar blue\n");
    buffer_print(into, "element face %zu\nproperty list uchar uint vertex_indices\nend_header\n",
                 mesh->triangle_count);
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        buffer_add(into, &mesh->positions[v], sizeof(v3));
        buffer_add(into, &mesh->normals[v], sizeof(v3));
        if (!mesh->colors)
            continue;
        v3 color = v3_scale(shown_color(mesh, v), 255);
        const uint8_t bytes[3] = {(uint8_t)lrintf(color.x), (uint8_t)lrintf(color.y),
                                  (uint8_t)lrintf(color.z)};
        buffer_add(into, bytes, sizeof bytes);
    }
    for (size_t t = 0; t < mesh->triangle_count; t++) {
        buffer_add(into, "\3", 1);
        buffer_add(into, &mesh->indices[3 * t], 3 * sizeof(uint32_t));
    }
}

static void write_stl(const fauna_mesh *mesh, buffer *into) {
    const char header[80] = "fauna " FAUNA_VERSION ", in metres, Y up";
    uint32_t count = (uint32_t)mesh->triangle_count;
    if (count != mesh->triangle_count) {
        error_set(into->error, FAUNA_TOO_LARGE, "%zu triangles overflow an STL; use PLY",
                  mesh->triangle_count);
        into->failed = true;
    }
    buffer_add(into, header, sizeof header);
    buffer_add(into, &count, sizeof count);
    for (size_t t = 0; t < count; t++) {
        v3 facet[4];
        for (size_t corner = 0; corner < 3; corner++)
            facet[corner + 1] = mesh->positions[mesh->indices[3 * t + corner]];
        facet[0] = v3_unit(v3_cross(v3_sub(facet[2], facet[1]), v3_sub(facet[3], facet[1])));
        buffer_add(into, facet, sizeof facet);
        buffer_add(into, "\0", 2);
    }
}

bool fauna_mesh_save(const fauna_mesh *mesh, const char *path, const char *format, fauna_error *error) {
    static void (*const WRITERS[MESH_FORMAT_COUNT])(const fauna_mesh *, buffer *) = {write_glb, write_obj,
                                                                                     write_ply, write_stl};
    if (!path)
        return REFUSE(error, "saving needs a path, but got NULL");
    int index = choose_format(path, format, MESH_FORMATS, MESH_FORMAT_COUNT, error);
    if (index < 0 || !mesh_check(mesh, error))
        return false;
    buffer content = {.error = error};
    WRITERS[index](mesh, &content);
    return file_write(path, &content);
}
