#include "render/gpu_mesh.h"

#include "base/memory.h"

#include <string.h>

/* As in shaders/creature.vert. The weights lie in the bones' buffer, which leaves theirs to the indices. */
enum { POSITION, NORMAL, COLOR, BONES, WEIGHTS, UV, TANGENT, INDICES = WEIGHTS };

static const void *byte_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): GL takes offsets as pointers */
}

static void upload(GLenum target, GLuint store, const void *items, size_t bytes) {
    glBindBuffer(target, store);
    glBufferData(target, (GLsizeiptr)bytes, items, GL_STATIC_DRAW);
}

void describe_attribute(GLuint attribute, GLint width, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, width, type, GL_FALSE, (GLsizei)stride, byte_offset(offset));
}

static void upload_floats(const gpu_mesh *self, GLuint attribute, const void *items, size_t size) {
    if (!items)
        return;
    upload(GL_ARRAY_BUFFER, self->buffers[attribute], items, self->mesh->vertex_count * size);
    describe_attribute(attribute, (GLint)(size / sizeof(float)), GL_FLOAT, 0, 0);
}

/* Sampled as the GLB asks. It gains an alpha channel, without which GL ES makes no sRGB mipmaps. */
static GLuint upload_map(const image *map, GLenum format) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, (GLsizei)map->width, (GLsizei)map->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    uint8_t row[LARGEST_IMAGE_SIDE][4] = {{0}};
    for (size_t y = 0; y < map->height; y++) {
        for (size_t x = 0; x < map->width; x++)
            memcpy(row[x], &map->pixels[3 * (y * map->width + x)], 3);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)y, (GLsizei)map->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        row);
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

gpu_mesh gpu_mesh_upload(const fauna_mesh *mesh, const texture_set *textures) {
    gpu_mesh self = {.mesh = mesh};
    glGenVertexArrays(1, &self.layout);
    glBindVertexArray(self.layout);
    glGenBuffers(MESH_BUFFERS, self.buffers);
    upload_floats(&self, POSITION, mesh->positions, sizeof *mesh->positions);
    upload_floats(&self, NORMAL, mesh->normals, sizeof *mesh->normals);
    upload_floats(&self, COLOR, mesh->colors, sizeof *mesh->colors);
    upload_floats(&self, UV, mesh->uvs, sizeof *mesh->uvs);
    upload_floats(&self, TANGENT, mesh->tangents, sizeof *mesh->tangents);
    if (mesh->influences) {
        upload(GL_ARRAY_BUFFER, self.buffers[BONES], mesh->influences,
               mesh->vertex_count * sizeof(fauna_influence));
        describe_attribute(BONES, 4, GL_UNSIGNED_BYTE, sizeof(fauna_influence),
                           offsetof(fauna_influence, bones));
        describe_attribute(WEIGHTS, 4, GL_FLOAT, sizeof(fauna_influence), offsetof(fauna_influence, weights));
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, self.buffers[INDICES], mesh->indices,
           mesh->triangle_count * 3 * sizeof(uint32_t));
    glBindVertexArray(0);
    if (mesh->uvs && textures && textures->maps[MAP_COLOR].pixels)
        for (size_t map = 0; map < MAP_COUNT; map++)
            self.maps[map] = upload_map(&textures->maps[map], map == MAP_COLOR ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    return self;
}

static GLuint upload_picture(const rgba_picture *picture, GLenum format) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, (GLsizei)picture->width, (GLsizei)picture->height, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

bool gpu_mesh_dress(gpu_mesh *self, const looks *dress, fauna_error *error) {
    size_t count = dress->picture_count;
    if (!dress->patch_count)
        return true;
    if (!(self->pictures = NEW_ZEROED(GLuint, count + 1, error)))
        return false;
    self->dress = dress;
    for (size_t i = 0; i < count; i++)
        if (dress->pictures[i].decoded.pixels)
            self->pictures[i] =
                upload_picture(&dress->pictures[i].decoded, i % 2 ? GL_RGBA8 : GL_SRGB8_ALPHA8);
    self->pictures[count] = upload_picture(&(rgba_picture){1, 1, (uint8_t[]){255, 255, 255, 255}}, GL_RGBA8);
    return true;
}

void gpu_mesh_bind_patch(const gpu_mesh *self, const look_patch *patch, GLuint first_unit) {
    for (GLuint i = 0; i < LOOK_MAP_COUNT; i++) {
        const look_map *map = &patch->maps[i];
        glActiveTexture(GL_TEXTURE0 + first_unit + i);
        glBindTexture(GL_TEXTURE_2D, self->pictures[map->picture ? map->index : self->dress->picture_count]);
        if (!map->picture)
            continue;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, map->wrap_u);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, map->wrap_v);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, map->blocky ? GL_NEAREST : GL_LINEAR);
    }
}

void gpu_mesh_move(const gpu_mesh *self, const fauna_vec3 *positions, size_t count) {
    glBindBuffer(GL_ARRAY_BUFFER, self->buffers[POSITION]);
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)(count * sizeof *positions), positions);
}

void gpu_mesh_release(gpu_mesh *self) {
    if (self->dress)
        glDeleteTextures((GLsizei)self->dress->picture_count + 1, self->pictures);
    free(self->pictures);
    glDeleteTextures(MAP_COUNT, self->maps);
    glDeleteBuffers(MESH_BUFFERS, self->buffers);
    glDeleteBuffers(1, &self->edges);
    glDeleteVertexArrays(1, &self->layout);
}

void gpu_mesh_draw(const gpu_mesh *self, size_t first_triangle, size_t triangle_count) {
    glBindVertexArray(self->layout);
    glVertexAttrib3f(COLOR, 0.5f, 0.47f, 0.43f); /* of a mesh that has none */
    glDrawElements(GL_TRIANGLES, (GLsizei)(3 * triangle_count), GL_UNSIGNED_INT,
                   byte_offset(first_triangle * 3 * sizeof(uint32_t)));
    glBindVertexArray(0);
}

static void list_edges(const fauna_mesh *mesh) {
    GLsizeiptr bytes = (GLsizeiptr)(6 * mesh->triangle_count * sizeof(uint32_t));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, bytes, NULL, GL_STATIC_DRAW);
    uint32_t *ends = glMapBufferRange(GL_ELEMENT_ARRAY_BUFFER, 0, bytes, GL_MAP_WRITE_BIT);
    for (size_t corner = 0; ends && corner < 3 * mesh->triangle_count; corner++) {
        ends[2 * corner] = mesh->indices[corner];
        ends[2 * corner + 1] = mesh->indices[corner % 3 == 2 ? corner - 2 : corner + 1];
    }
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
}

void gpu_mesh_draw_edges(gpu_mesh *self) {
    bool listed = self->edges != 0;
    if (!listed)
        glGenBuffers(1, &self->edges);
    glBindVertexArray(self->layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->edges);
    if (!listed)
        list_edges(self->mesh);
    glDrawElements(GL_LINES, (GLsizei)(6 * self->mesh->triangle_count), GL_UNSIGNED_INT, NULL);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->buffers[INDICES]);
    glBindVertexArray(0);
}
