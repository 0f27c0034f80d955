#include "io/output.h"

#include "base/text.h"
#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *path, int cause, fauna_error *error) {
    const char *cure = "";
    if (cause == ENOENT)
        cure = "; make its folder first";
    else if (cause == EACCES || cause == EROFS || cause == EISDIR)
        cure = "; choose another path";
    error_set(error, FAUNA_SYSTEM_ERROR, "cannot write it: %s%s", strerror(cause), cure);
    error_locate(error, "%s", output_name(path));
    return false;
}

static void propose_name(output *self, unsigned attempt) {
    if (self->manner == OUTPUT_WHOLE) {
        snprintf(self->draft, sizeof self->draft, "%.*s.fauna-%ld-%u.part",
                 (int)(path_name(self->target) - self->target), self->target, (long)getpid(), attempt);
        return;
    }
    char infix[32] = ".part";
    if (attempt > 1)
        text_append(infix, sizeof infix, "%u", attempt);
    path_with_infix(self->target, infix, self->draft, sizeof self->draft);
}

/* Finds a free name beside the target, and opens the draft there if it is not open yet. Returns 0 or an
 * errno. */
static int name_draft(output *self) {
    char unnamed[64];
    snprintf(unnamed, sizeof unnamed, "%s/%d", OPEN_FILES, self->descriptor);
    for (unsigned attempt = 1; !self->is_named; attempt++) {
        propose_name(self, attempt);
        if (self->descriptor >= 0) {
            self->is_named = linkat(AT_FDCWD, unnamed, AT_FDCWD, self->draft, AT_SYMLINK_FOLLOW) == 0;
        } else {
            self->descriptor = open(self->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            self->is_named = self->descriptor >= 0;
        }
        if (!self->is_named && errno != EEXIST)
            return errno;
    }
    return 0;
}

/* Returns 0 or an errno. */
static int open_beside(output *self) {
    struct stat old;
    bool replaces = stat(self->path, &old) == 0;
    if (!replaces && errno != ENOENT)
        return errno;
    if (replaces && S_ISDIR(old.st_mode))
        return EISDIR;
    if (replaces && access(self->path, W_OK) != 0)
        return errno;
    if (!realpath(self->path, self->target)) /* through a link, it is the file that is replaced */
        snprintf(self->target, sizeof self->target, "%s", self->path);
    /* Where the file system allows, it has no name until it is whole. */
    if (self->manner == OUTPUT_WHOLE && file_exists(OPEN_FILES)) {
        char folder[PATH_MAX];
        self->descriptor = open(path_folder(self->target, folder), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    }
    int cause = self->descriptor < 0 ? name_draft(self) : 0;
    if (!cause && replaces)
        fchmod(self->descriptor, old.st_mode & 0777);
    return cause;
}

static int open_stream(output *self) {
    int given = output_descriptor(self->path); /* opened anew, a redirected file would lose its place */
    self->descriptor = given >= 0 ? fcntl(given, F_DUPFD_CLOEXEC, 0) : open(self->path, O_WRONLY | O_CLOEXEC);
    return self->descriptor < 0 ? errno : 0;
}

bool output_open(output *self, const char *path, output_manner manner, fauna_error *error) {
    *self = (output){path, manner, .descriptor = -1, .is_stream = path_is_stream(path)};
    int cause = self->is_stream ? open_stream(self) : open_beside(self);
    if (cause)
        self->path = NULL;
    return !cause || cannot_write(path, cause, error);
}

static bool take_back(const output *self, size_t size) {
    return !self->is_stream &&
           ftruncate(self->descriptor, lseek(self->descriptor, -(off_t)size, SEEK_CUR)) == 0;
}

bool output_write(output *self, const void *bytes, size_t size, fauna_error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(self->descriptor, (const char *)bytes + done, size - done);
        if (wrote < 0 && errno != EINTR) {
            int cause = errno;
            self->is_unheard = cause == EPIPE;
            take_back(self, done);
            return cannot_write(self->path, cause, error);
        }
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

bool output_flush(output *self, fauna_error *error) {
    return self->is_stream || fsync(self->descriptor) == 0 || cannot_write(self->path, errno, error);
}

/* Returns 0 or an errno. */
static int move_into_place(output *self) {
    int cause = name_draft(self);
    return cause || rename(self->draft, self->target) == 0 ? cause : errno;
}

bool output_finish(output *self, fauna_error *error) {
    if (!output_flush(self, error))
        return false;
    int cause = self->is_stream ? 0 : move_into_place(self);
    if (cause)
        return cannot_write(self->path, cause, error);
    close(self->descriptor);
    self->path = NULL;
    return true;
}

void output_abandon(output *self, fauna_error *cause) {
    if (!self->path)
        return;
    struct stat status;
    bool is_worth_keeping =
        self->manner == OUTPUT_GROWING && fstat(self->descriptor, &status) == 0 && status.st_size > 0;
    if (self->is_named && !is_worth_keeping)
        unlink(self->draft);
    else if (self->is_named && cause)
        text_append(cause->message, sizeof cause->message, "; what came before is kept in %s", self->draft);
    close(self->descriptor);
    self->path = NULL;
}
