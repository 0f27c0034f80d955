#include "render/model.h"

/* As in shaders/creature.vert. */
enum { POSITION, NORMAL, COLOR, BONES, WEIGHTS };

static const void *byte_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): GL takes offsets as pointers */
}

static void upload(GLenum target, GLuint buffer, const void *items, size_t bytes) {
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)bytes, items, GL_STATIC_DRAW);
}

static void describe(GLuint attribute, GLint width, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, width, type, GL_FALSE, (GLsizei)stride, byte_offset(offset));
}

model model_upload(const fauna_mesh *mesh) {
    model self = {.mesh = mesh};
    glGenVertexArrays(1, &self.layout);
    glBindVertexArray(self.layout);
    glGenBuffers(5, self.buffers);
    const fauna_vec3 *vectors[] = {
        [POSITION] = mesh->positions, [NORMAL] = mesh->normals, [COLOR] = mesh->colors};
    for (GLuint attribute = POSITION; attribute <= COLOR; attribute++)
        if (vectors[attribute]) {
            upload(GL_ARRAY_BUFFER, self.buffers[attribute], vectors[attribute],
                   mesh->vertex_count * sizeof(fauna_vec3));
            describe(attribute, 3, GL_FLOAT, 0, 0);
        }
    if (mesh->influences) {
        upload(GL_ARRAY_BUFFER, self.buffers[3], mesh->influences,
               mesh->vertex_count * sizeof(fauna_influence));
        describe(BONES, 4, GL_UNSIGNED_BYTE, sizeof(fauna_influence), offsetof(fauna_influence, bones));
        describe(WEIGHTS, 4, GL_FLOAT, sizeof(fauna_influence), offsetof(fauna_influence, weights));
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, self.buffers[4], mesh->indices,
           mesh->triangle_count * 3 * sizeof(uint32_t));
    glBindVertexArray(0);
    return self;
}

void model_release(model *self) {
    glDeleteBuffers(5, self->buffers);
    glDeleteVertexArrays(1, &self->layout);
}

void model_draw(const model *self, size_t first_triangle, size_t triangle_count) {
    glBindVertexArray(self->layout);
    glVertexAttrib3f(COLOR, 0.5f, 0.47f, 0.43f); /* of a mesh that has none */
    glDrawElements(GL_TRIANGLES, (GLsizei)(3 * triangle_count), GL_UNSIGNED_INT,
                   byte_offset(first_triangle * 3 * sizeof(uint32_t)));
    glBindVertexArray(0);
}
