#include "camera/inlet.h"

#include "io/path.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot(const char *verb, fauna_error *error) {
    return FAIL(error, FAUNA_SYSTEM_ERROR, "cannot %s it: %s", verb, strerror(errno));
}

/* Whether the path still leads to the pipe that is open. */
static bool check_pipe(const inlet *self, fauna_error *error) {
    struct stat opened, named;
    return self->source->nature != FEED_NAMED_PIPE ||
           (fstat(self->descriptor, &opened) == 0 && stat(self->source->path, &named) == 0 &&
            S_ISFIFO(named.st_mode) && opened.st_ino == named.st_ino) ||
           FAIL(error, FAUNA_SYSTEM_ERROR, "the pipe has gone; make it again with mkfifo");
}

bool inlet_open(inlet *self, const feed_source *source, fauna_error *error) {
    int descriptor = path_is_standard(source->path) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                    : open(source->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return cannot("open", error);
    inlet_close(self); /* only now, so that a pipe's next writer never finds it without a reader */
    *self = (inlet){source, descriptor};
    return check_pipe(self, error);
}

void inlet_close(inlet *self) {
    if (self->source)
        close(self->descriptor);
    self->source = NULL;
}

bool inlet_rewind(inlet *self, fauna_error *error) {
    return lseek(self->descriptor, 0, SEEK_SET) == 0 || cannot("rewind", error);
}

read_outcome inlet_read(inlet *self, void *room, size_t capacity, size_t *filled, double wait_seconds,
                        fauna_error *error) {
    if (poll(&(struct pollfd){self->descriptor, POLLIN}, 1, (int)ceil(1000 * wait_seconds)) <= 0)
        return check_pipe(self, error) ? READ_NOTHING : READ_FAULT;
    ssize_t got = read(self->descriptor, (char *)room + *filled, capacity - *filled);
    if (got < 0)
        return errno == EAGAIN || errno == EINTR || cannot("read", error) ? READ_NOTHING : READ_FAULT;
    *filled += (size_t)got;
    if (got > 0)
        return READ_FRAME;
    /* A pipe goes on reporting its old writer's end until it is opened afresh. */
    return self->source->nature != FEED_NAMED_PIPE || inlet_open(self, self->source, error) ? READ_END
                                                                                            : READ_FAULT;
}
