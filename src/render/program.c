#include "render/program.h"

static bool attach_stage(GLuint program, GLenum stage, const char *common, const char *source,
                         fauna_error *error) {
    const char *parts[] = {"#version 300 es\nprecision highp float;\n", common, source};
    GLuint shader = glCreateShader(stage);
    GLint compiled = 0;
    char log[800] = "";
    glShaderSource(shader, 3, parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || FAIL(error, FAUNA_SYSTEM_ERROR, "the driver would not compile a shader: %s", log);
}

static bool link_program(GLuint program, fauna_error *error) {
    GLint linked = 0;
    char log[800] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(error, FAUNA_SYSTEM_ERROR, "the driver would not link a shader: %s", log);
}

GLuint program_build(const char *common, const char *vertex, const char *fragment, fauna_error *error) {
    GLuint program = glCreateProgram();
    if (attach_stage(program, GL_VERTEX_SHADER, common, vertex, error) &&
        attach_stage(program, GL_FRAGMENT_SHADER, common, fragment, error) && link_program(program, error))
        return program;
    glDeleteProgram(program);
    return 0;
}
