#include "stage/player/shader_pass.h"

#include "render/program.h"
#include "stage/setup/pass_text.h"

static const char COVER[] =
    "#version 300 es\n"
    "void main() {\n"
    "    gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);\n"
    "}\n";

float shader_time(double seconds) {
    const double lap = 7100;
    return (float)(seconds < lap ? seconds : lap + fmod(seconds, lap));
}

static GLuint compile(const setup *source, tab pass, bool with_zeros, fauna_error *error) {
    pass_text text;
    char log[PROGRAM_LOG_SIZE];
    GLuint program = 0;
    if (pass_text_make(&text, source, pass, with_zeros, error) &&
        !(program = program_from(&(const char *){COVER}, &(const char *){(char *)text.whole.bytes}, 1, log)))
        pass_text_blame(&text, source, pass, log, error);
    buffer_free(&text.whole);
    return program;
}

GLuint pass_compile(const setup *source, tab pass, fauna_error *error) {
    /* Macros can mislead the zeroing, and errors should speak of the text as it was written. */
    GLuint program = compile(source, pass, true, NULL);
    if (!program && !(program = compile(source, pass, false, error)))
        return 0;
    glUseProgram(program);
    const char *const names[PASS_CHANNELS] = {"iChannel0", "iChannel1", "iChannel2", "iChannel3"};
    for (GLint unit = 0; unit < PASS_CHANNELS; unit++)
        glUniform1i(glGetUniformLocation(program, names[unit]), unit);
    glUniform1f(glGetUniformLocation(program, "iSampleRate"), 44100);
    return program;
}

bool pass_reads_mouse(GLuint program) {
    return glGetUniformLocation(program, "iMouse") >= 0;
}

void pass_draw(GLuint program, const moment *now, const plate *const channels[PASS_CHANNELS],
               const plate *onto) {
    float sizes[PASS_CHANNELS][3], times[PASS_CHANNELS];
    for (size_t i = 0; i < PASS_CHANNELS; i++) {
        sizes[i][0] = (float)channels[i]->width;
        sizes[i][1] = (float)channels[i]->height;
        sizes[i][2] = 1;
        times[i] = now->time;
    }
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "iResolution"), (float)onto->width, (float)onto->height, 1);
    glUniform3fv(glGetUniformLocation(program, "iChannelResolution"), PASS_CHANNELS, sizes[0]);
    glUniform1fv(glGetUniformLocation(program, "iChannelTime"), PASS_CHANNELS, times);
    glUniform1f(glGetUniformLocation(program, "iTime"), now->time);
    glUniform1f(glGetUniformLocation(program, "iTimeDelta"), now->seconds);
    glUniform1f(glGetUniformLocation(program, "iFrameRate"), 1 / maxf(now->seconds, 1e-3f));
    glUniform1i(glGetUniformLocation(program, "iFrame"), now->frame);
    glUniform4fv(glGetUniformLocation(program, "iMouse"), 1, now->mouse);
    glUniform4fv(glGetUniformLocation(program, "iDate"), 1, now->date);
    plate_begin(onto);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
