#include "stage/setup/pass_text.h"

#include "base/text.h"
#include "stage/setup/zeroing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ERRORS_TOLD = 3 };

/* With no #line, since Mesa drops its source number from some errors. */
static const char OPENING[] = "#version 300 es\n"
                              "precision highp float;\n"
                              "precision highp int;\n"
                              "precision highp sampler2D;\n"
                              "precision highp sampler3D;\n"
                              "precision highp samplerCube;\n"
                              "#define HW_PERFORMANCE 0\n"
                              "uniform vec3 iResolution, iChannelResolution[4];\n"
                              "uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];\n"
                              "uniform int iFrame;\n"
                              "uniform vec4 iMouse, iDate;\n"
                              "out vec4 fauna_pixel;\n";

static long next_line(const buffer *text) {
    long count = 1;
    for (size_t i = 0; i < text->size; i++)
        count += text->bytes[i] == '\n';
    return count;
}

/* Every kind of line ending becomes one, so that lines count as they do in an editor. Comments may hold what
 * is not ASCII, and some drivers refuse it even there. */
static void add_tab(buffer *to, const char *text) {
    for (const char *at = text; at && *at; at++)
        if (at[0] != '\r' || at[1] != '\n')
            buffer_add(to, *at == '\r' ? "\n" : *at & 0x80 ? "?" : at, 1);
    buffer_add_text(to, " \n");
}

bool pass_text_make(pass_text *self, const setup *source, tab pass, bool with_zeros, fauna_error *error) {
    buffer *whole = &self->whole, tabs = {.error = error}, first_steps = {.error = error};
    *whole = (buffer){.error = error};
    buffer_add_text(whole, OPENING);
    for (size_t i = 0; i < PASS_CHANNELS; i++) {
        const char *sampler = source->channels[pass][i].sampler;
        buffer_print(whole, "uniform %s iChannel%zu;\n", sampler ? sampler : "sampler2D", i);
    }
    self->common_start = next_line(whole);
    add_tab(&tabs, source->texts[COMMON_TAB]);
    self->own_start = self->common_start + next_line(&tabs) - 1;
    add_tab(&tabs, source->texts[pass]);
    self->own_end = self->common_start + next_line(&tabs) - 1;
    buffer_add(&tabs, "", 1);
    if (!tabs.failed && with_zeros)
        zero_variables((const char *)tabs.bytes, whole, &first_steps);
    else if (!tabs.failed)
        buffer_add_text(whole, (const char *)tabs.bytes);
    buffer_add_text(whole, "void main() {");
    buffer_add(whole, first_steps.bytes, first_steps.size);
    buffer_add_text(whole, "fauna_pixel = vec4(0); mainImage(fauna_pixel, gl_FragCoord.xy);");
    buffer_add_text(whole, pass == IMAGE_TAB ? "fauna_pixel.w = 1.0; }\n" : "}\n");
    buffer_add(whole, "", 1);
    bool done = !whole->failed && !tabs.failed && !first_steps.failed;
    buffer_free(&tabs);
    buffer_free(&first_steps);
    return done;
}

/* Mesa writes "0:12(5): error: ...", NVIDIA "0(12) : error ..." and others "ERROR: 0:12: ...". Returns the
 * line's number, or 0, and moves `at` on to the words. */
static long take_line_number(const char **at) {
    const char *start = *at + (strncmp(*at, "ERROR: ", 7) == 0 ? 7 : 0);
    size_t digits = strspn(start, "0123456789");
    if (!digits || (start[digits] != ':' && start[digits] != '('))
        return 0;
    char *end;
    long line = strtol(&start[digits + 1], &end, 10);
    *at = end + strspn(end, "0123456789(): ");
    return line;
}

static void add_error(const pass_text *self, const setup *source, tab pass, const char *words, char *message,
                      size_t capacity) {
    long line = take_line_number(&words);
    bool is_common = line >= self->common_start && line < self->own_start;
    char place[TAB_PLACE_SIZE];
    text_append(message, capacity, "%s%s", *message ? "\n  " : "",
                setup_tab_place(source, is_common ? COMMON_TAB : pass, place));
    if (line >= self->common_start && line < self->own_end)
        text_append(message, capacity, ":%ld", line + 1 - (is_common ? self->common_start : self->own_start));
    text_append(message, capacity, ": %.*s", (int)strcspn(words, "\n"), words);
    if (line >= self->own_end)
        text_append(message, capacity, ". It must close its brackets, and have a %s",
                    "void mainImage(out vec4 color, in vec2 place)");
}

static bool is_warning(const char *line) {
    const char *word = strcasestr(line, "warning");
    return word && word < line + strcspn(line, "\n") && word < line + 32;
}

bool pass_text_blame(const pass_text *self, const setup *source, tab pass, const char *log,
                     fauna_error *error) {
    char message[sizeof error->message] = "";
    long told = 0, last_line = -1;
    for (const char *line = log; *line && told < MOST_ERRORS_TOLD; line += strspn(line, "\n")) {
        const char *words = line;
        long number = take_line_number(&words);
        /* One mistake often brings more errors on its line. */
        if (!is_warning(line) && number != last_line && (number || !told)) {
            add_error(self, source, pass, line, message, sizeof message);
            last_line = number;
            told++;
        }
        line += strcspn(line, "\n");
    }
    if (!told)
        add_error(self, source, pass, "the driver refused it, and gave no reason", message, sizeof message);
    return REFUSE(error, "%s", message);
}
