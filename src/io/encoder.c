#include "io/encoder.h"

#include "base/memory.h"
#include "io/path.h"

#include <errno.h>
#include <string.h>

static bool run_ffmpeg(encoder *self, const encoding *how, fauna_error *error) {
    char size[48], rate[32];
    snprintf(size, sizeof size, "%zux%zu", how->width, how->height);
    snprintf(rate, sizeof rate, "%ld/1000", (long)(how->fps * 1000));
    /* Without -xerror, it succeeds though the disk had no room for the film's end. */
    const char *const opening[] = {
        "ffmpeg",          "-v", "error", "-xerror", "-y", "-f", "rawvideo", "-pix_fmt",
        how->pixel_format, "-s", size,    "-r",      rate, "-i", "-"};
    const char *words[COUNT_OF(opening) + MOST_ENCODING_WORDS + 2] = {0};
    memcpy((void *)words, (const void *)opening, sizeof opening);
    size_t count = COUNT_OF(opening);
    for (size_t i = 0; i < MOST_ENCODING_WORDS && how->words[i]; i++)
        words[count++] = how->words[i];
    words[count] = self->file.is_stream && !self->spool ? "pipe:1" : "/dev/stdout";
    return child_start(&self->ffmpeg, words, self->spool ? fileno(self->spool) : self->file.descriptor,
                       "writing a film", error);
}

bool encoder_start(encoder *self, const encoding *how, const char *path, output_manner manner,
                   fauna_error *error) {
    *self = (encoder){.frame_size = how->width * how->height * how->pixel_size};
    if (!output_open(&self->file, path, manner, error))
        return false;
    if (self->file.is_stream && how->seeks && !(self->spool = tmpfile()))
        return FAIL(error, FAUNA_SYSTEM_ERROR, "cannot make a temporary file for ffmpeg: %s",
                    strerror(errno));
    return run_ffmpeg(self, how, error);
}

/* `taken` is whether it took every frame. */
static bool await_ffmpeg(encoder *self, bool taken, fauna_error *error) {
    char complaint[COMPLAINT_SIZE];
    return (child_finish(&self->ffmpeg, complaint) && taken) ||
           FAIL(error, FAUNA_SYSTEM_ERROR, "%s: cannot write it: ffmpeg failed: %s",
                output_name(self->file.path), *complaint ? complaint : "it gave no reason");
}

bool encoder_add(encoder *self, const void *pixels, fauna_error *error) {
    return child_send(&self->ffmpeg, pixels, self->frame_size) || await_ffmpeg(self, false, error);
}

static bool empty_spool(encoder *self, fauna_error *error) {
    char chunk[1 << 16];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, self->spool)) > 0;)
        if (!output_write(&self->file, chunk, size, error))
            return false;
    return !ferror(self->spool) ||
           FAIL(error, FAUNA_SYSTEM_ERROR, "cannot read ffmpeg's temporary file: %s", strerror(errno));
}

bool encoder_finish(encoder *self, fauna_error *error) {
    if (!await_ffmpeg(self, true, error) || (self->spool && !empty_spool(self, error)) ||
        !output_finish(&self->file, error))
        return false;
    encoder_abandon(self, NULL);
    return true;
}

void encoder_abandon(encoder *self, fauna_error *cause) {
    char complaint[COMPLAINT_SIZE];
    child_finish(&self->ffmpeg, complaint);
    output_abandon(&self->file, cause);
    if (self->spool)
        fclose(self->spool);
    self->spool = NULL;
}
