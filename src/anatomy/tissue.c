#include "anatomy/tissue.h"

#include "base/memory.h"
#include "base/mesh.h"

static void smooth_normals(fauna_mesh *mesh) {
    for (size_t v = 0; v < mesh->vertex_count; v++)
        mesh->normals[v] = ORIGIN;
    for (const uint32_t *corners = mesh->indices; corners < &mesh->indices[3 * mesh->triangle_count];
         corners += 3) {
        v3 first = mesh->positions[corners[0]];
        v3 face =
            v3_cross(v3_sub(mesh->positions[corners[1]], first), v3_sub(mesh->positions[corners[2]], first));
        for (size_t c = 0; c < 3; c++)
            mesh->normals[corners[c]] = v3_add(mesh->normals[corners[c]], face);
    }
    for (size_t v = 0; v < mesh->vertex_count; v++)
        mesh->normals[v] = v3_unit(mesh->normals[v]);
}

static fauna_mesh *mirror_image(const tissue *self, const fauna_mesh *left) {
    fauna_mesh *right = mesh_join(&left, 1, self->error);
    for (size_t v = 0; right && v < right->vertex_count; v++) {
        right->positions[v] = v3_mirror(left->positions[v]);
        right->normals[v] = v3_mirror(left->normals[v]);
        for (size_t slot = 0; slot < 4; slot++)
            right->influences[v].bones[slot] = (uint8_t)self->rig->twins[left->influences[v].bones[slot]].id;
    }
    for (size_t t = 0; right && t < right->triangle_count; t++) {
        right->indices[3 * t + 1] = left->indices[3 * t + 2];
        right->indices[3 * t + 2] = left->indices[3 * t + 1];
    }
    return right;
}

static void keep(tissue *self, fauna_mesh *own) {
    self->failed =
        self->failed || !own ||
        !reserve((void *)&self->meshes, &self->capacity, self->count + 1, sizeof(fauna_mesh *), self->error);
    if (self->failed)
        fauna_mesh_free(own);
    else
        self->meshes[self->count++] = own;
}

void tissue_add(tissue *self, fauna_mesh *own, bool paired) {
    if (own)
        smooth_normals(own);
    keep(self, own);
    if (paired && !self->failed)
        keep(self, mirror_image(self, self->meshes[self->count - 1]));
}

fauna_mesh *tissue_finish(tissue *self) {
    fauna_mesh *whole =
        self->failed ? NULL : mesh_join((const fauna_mesh *const *)self->meshes, self->count, self->error);
    for (size_t i = 0; i < self->count; i++)
        fauna_mesh_free(self->meshes[i]);
    free(self->meshes);
    return whole;
}

static uint32_t *add_triangle(uint32_t *corners, size_t a, size_t b, size_t c) {
    corners[0] = (uint32_t)a;
    corners[1] = (uint32_t)b;
    corners[2] = (uint32_t)c;
    return &corners[3];
}

fauna_mesh *tube_create(size_t rings, size_t sides, fauna_error *error) {
    size_t pole = rings * sides, last = pole - sides;
    fauna_mesh *tube = mesh_create(pole + 2, 2 * pole, error);
    if (!tube || !mesh_make_paintable(tube, error)) {
        fauna_mesh_free(tube);
        return NULL;
    }
    uint32_t *corners = tube->indices;
    for (size_t side = 0; side < sides; side++) {
        size_t next = (side + 1) % sides;
        corners = add_triangle(corners, pole, next, side);
        corners = add_triangle(corners, pole + 1, last + side, last + next);
        for (size_t ring = 0; ring < last; ring += sides) {
            corners = add_triangle(corners, ring + side, ring + next, ring + sides + next);
            corners = add_triangle(corners, ring + side, ring + sides + next, ring + sides + side);
        }
    }
    return tube;
}
