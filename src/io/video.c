#include "io/video.h"

#include "base/memory.h"
#include "io/file.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* ffmpeg writes to nameless files, so nothing is left behind however this process ends. */
typedef struct encoder {
    pid_t process;
    int input; /* a socket, since a pipe would raise SIGPIPE if ffmpeg died */
    FILE *output, *log;
} encoder;

static int spawn_ffmpeg(encoder *self, const video *film, int frames) {
    char size[48], rate[32];
    snprintf(size, sizeof size, "%zux%zu", film->width, film->height);
    snprintf(rate, sizeof rate, "%ld/1000", (long)(film->fps * 1000));
#define READ_FRAMES                                                                                          \
    "ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", size, "-r", rate, "-i", "-", \
        "-vf"
    char *gif[] = {READ_FRAMES,   "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4",
                   "-f",          "gif",
                   "/dev/stdout", NULL};
    /* Players need even sides and 4:2:0. */
    char *mp4[] = {READ_FRAMES,   "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,format=yuv420p",
                   "-colorspace", "bt709",
                   "-crf",        "17",
                   "-movflags",   "+faststart",
                   "-f",          "mp4",
                   "/dev/stdout", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, frames, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(self->output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(self->log), STDERR_FILENO);
    int cause = posix_spawnp(&self->process, "ffmpeg", &actions, NULL, film->format == VIDEO_GIF ? gif : mp4,
                             environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static bool start_encoder(encoder *self, const video *film, fauna_error *error) {
    int ends[2];
    if (!(self->output = tmpfile()) || !(self->log = tmpfile()) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return FAIL(error, FAUNA_SYSTEM_ERROR, "cannot make a temporary file for ffmpeg: %s",
                    strerror(errno));
    int cause = spawn_ffmpeg(self, film, ends[0]);
    close(ends[0]);
    self->input = ends[1];
    if (!cause)
        return true;
    close(self->input);
    return FAIL(error, FAUNA_SYSTEM_ERROR, "cannot run ffmpeg, which GIF and MP4 need: %s; install it",
                strerror(cause));
}

static bool send_frame(const encoder *self, const image *frame) {
    for (size_t done = 0, size = 3 * frame->width * frame->height; done < size;) {
        ssize_t sent = send(self->input, &frame->pixels[done], size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

static bool finish_encoder(const encoder *self) {
    close(self->input);
    int status = 0;
    while (waitpid(self->process, &status, 0) < 0)
        if (errno != EINTR)
            return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static bool encode(encoder *self, const video *film, image *frame, fauna_error *error) {
    if (!start_encoder(self, film, error))
        return false;
    bool drawn = true, taken = true;
    for (size_t i = 0; drawn && taken && i < film->frame_count; i++) {
        drawn = film->draw(film->context, i, frame, error);
        taken = drawn && send_frame(self, frame);
    }
    bool finished = finish_encoder(self);
    if (!drawn || (finished && taken))
        return drawn;
    char complaint[400] = "it gave no reason";
    rewind(self->log);
    if (fgets(complaint, sizeof complaint, self->log))
        complaint[strcspn(complaint, "\n")] = 0;
    return FAIL(error, FAUNA_SYSTEM_ERROR, "ffmpeg failed: %s", complaint);
}

bool video_save(const video *film, const char *path, fauna_error *error) {
    encoder self = {0};
    image frame;
    buffer content = {.error = error};
    content.failed = !image_create(&frame, film->width, film->height, error) ||
                     !encode(&self, film, &frame, error) ||
                     !descriptor_read(fileno(self.output), SIZE_MAX, &content);
    free(frame.pixels);
    if (self.output)
        fclose(self.output);
    if (self.log)
        fclose(self.log);
    return file_write(path, &content);
}
