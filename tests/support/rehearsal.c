#include "support/rehearsal.h"

#include "io/folder.h"
#include "support/gl.h"

#include <sys/stat.h>

static void refuse_warning(void *user, const char *message) {
    (void)user;
    fail_at(__FILE__, __LINE__, "%s", message);
}

static void require_done(bool done, const fauna_error *error) {
    if (!done)
        fail_at(__FILE__, __LINE__, "%s", error->message);
}

rehearsal rehearsal_open(const char *setup_path, size_t width, size_t height) {
    fauna_error error;
    start_gl();
    player_options options = {setup_path, .settings = stage_defaults(), .listener = {refuse_warning}};
    player *show = player_open(&options, &error);
    require_done(show, &error);
    return (rehearsal){show, width, height, .mask = canvas_of(480, 480)};
}

void rehearsal_close(rehearsal *self) {
    player_close(self->show);
    free(self->mask.pixels);
}

bool rehearsal_step(rehearsal *self) {
    fauna_error error;
    bool is_filmed = self->frame % PICTURES_A_MASK == 0;
    if (is_filmed) {
        canvas_clear(&self->mask);
        for (const mime *one = self->mimes; one < self->mimes + MOST_MIMES; one++)
            if (one->height > 0 && (!self->blind_frame || self->frame != self->blind_frame))
                mime_paint(one, rehearsal_seconds(self), &self->mask);
        fauna_frame frame = canvas_frame(&self->mask);
        require_done(player_see(self->show, &frame, (double)PICTURES_A_MASK / PICTURES_A_SECOND, &error),
                     &error);
    }
    self->picture = player_draw(self->show, 1.0 / PICTURES_A_SECOND, self->width, self->height, &error);
    require_done(self->picture, &error);
    self->frame++;
    return is_filmed;
}

texel rehearsal_probe(const rehearsal *self, channel_source source, size_t x, size_t y) {
    fauna_error error;
    float value[4];
    require_done(player_probe(self->show, (probe){source, x, y}, value, &error), &error);
    return (texel){value[0], value[1], value[2], value[3]};
}

void write_tab(const char *folder, const char *name, const char *text, const char *source) {
    char path[PATH_MAX];
    require(folder_exists(folder) || mkdir(folder, 0777) == 0);
    buffer whole = {0};
    for (; *text; text++) {
        char *quoted = *text == '@' ? read_bytes(path_join(path, FAUNA_SETUPS, source), NULL) : NULL;
        buffer_add(&whole, quoted ? quoted : text, quoted ? strlen(quoted) : 1);
        free(quoted);
    }
    write_bytes(path_join(path, folder, name), whole.bytes, whole.size);
    buffer_free(&whole);
}
