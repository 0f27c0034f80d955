#include "render/program.h"

#include "base/memory.h"

static bool attach_stage(GLuint program, GLenum stage, const char *const *parts, size_t count,
                         char log[PROGRAM_LOG_SIZE]) {
    GLuint shader = glCreateShader(stage);
    GLint compiled = 0;
    glShaderSource(shader, (GLsizei)count, parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, PROGRAM_LOG_SIZE, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link_program(GLuint program, char log[PROGRAM_LOG_SIZE]) {
    GLint linked = 0;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, PROGRAM_LOG_SIZE, NULL, log);
    return linked;
}

GLuint program_from(const char *const *vertex, const char *const *fragment, size_t count,
                    char log[PROGRAM_LOG_SIZE]) {
    GLuint program = glCreateProgram();
    *log = 0;
    if (attach_stage(program, GL_VERTEX_SHADER, vertex, count, log) &&
        attach_stage(program, GL_FRAGMENT_SHADER, fragment, count, log) && link_program(program, log))
        return program;
    glDeleteProgram(program);
    return 0;
}

GLuint program_build(const program_text *text, fauna_error *error) {
    const char *opening = "#version 300 es\nprecision highp float;\n";
    const char *vertex[] = {opening, text->defines, text->common, "", text->vertex};
    const char *fragment[] = {opening, text->defines, text->common,
                              text->before_fragment ? text->before_fragment : "", text->fragment};
    char log[PROGRAM_LOG_SIZE];
    GLuint program = program_from(vertex, fragment, COUNT_OF(vertex), log);
    if (!program)
        error_set(error, FAUNA_SYSTEM_ERROR, "the driver would not build a shader: %.800s", log);
    return program;
}
