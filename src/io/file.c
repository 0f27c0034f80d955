#include "io/file.h"

#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int output_descriptor(const char *path) {
    enum { MOST_LINKS = 8 };
    char own[PATH_MAX], at[PATH_MAX];
    if (path_is_standard(path))
        return STDOUT_FILENO;
    if (!realpath(OPEN_FILES, own))
        return -1;
    snprintf(at, sizeof at, "%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX] = "", folder[PATH_MAX], real[PATH_MAX];
        if (readlink(at, target, sizeof target - 1) < 0 || !realpath(path_folder(at, folder), real))
            break;
        if (strcmp(real, own) == 0)
            return (int)strtol(path_name(at), NULL, 10);
        path_join(at, *target == '/' ? "." : real, target);
    }
    return -1;
}

bool path_is_stream(const char *path) {
    struct stat status;
    return output_descriptor(path) >= 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool folder_make(const char *path, fauna_error *error) {
    char above[PATH_MAX];
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(above, sizeof above, "%.*s", (int)(slash - path), path);
        if (mkdir(above, 0777) != 0 && !file_exists(above))
            return FAIL(error, FAUNA_SYSTEM_ERROR, "%s: cannot make the folder: %s", above, strerror(errno));
    }
    struct stat status;
    int cause = mkdir(path, 0777) == 0 ? 0 : errno;
    return !cause || (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           FAIL(error, FAUNA_SYSTEM_ERROR, "%s: cannot make the folder: %s", path,
                cause == EEXIST ? "a file has that name" : strerror(cause));
}

static bool too_large(size_t size_limit, fauna_error *error) {
    return FAIL(error, FAUNA_TOO_LARGE, "it is larger than the limit of %zu MiB", size_limit >> 20);
}

static bool descriptor_pour(int descriptor, size_t size_limit, sink into, fauna_error *error) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && (uintmax_t)status.st_size > size_limit)
        return too_large(size_limit, error);
    for (size_t total = 0; total <= size_limit;) {
        uint8_t chunk[1 << 16];
        ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return FAIL(error, FAUNA_SYSTEM_ERROR, "cannot read it: %s", strerror(errno));
        if (got > 0 && !into.take(into.user, chunk, (size_t)got))
            return false;
        total += got > 0 ? (size_t)got : 0;
    }
    return too_large(size_limit, error);
}

bool file_pour(const char *path, size_t size_limit, sink into, fauna_error *error) {
    int descriptor = path_is_standard(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    bool done = descriptor >= 0 ? descriptor_pour(descriptor, size_limit, into, error)
                                : FAIL(error, FAUNA_SYSTEM_ERROR, "cannot open it: %s", strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    if (!done)
        error_locate(error, "%s", input_name(path));
    return done;
}

static bool append(void *user, const uint8_t *bytes, size_t size) {
    buffer *into = user;
    buffer_add(into, bytes, size);
    return !into->failed;
}

bool file_read(const char *path, size_t size_limit, buffer *into) {
    return !into->failed && file_pour(path, size_limit, (sink){append, into}, into->error);
}

bool file_check_writable(const char *path, fauna_error *error) {
    if (path_is_stream(path)) /* opening a pipe would wait for its reader */
        return true;
    output trial;
    bool done = output_open(&trial, path, OUTPUT_WHOLE, error);
    output_abandon(&trial, NULL);
    return done;
}

bool file_write(const char *path, buffer *content) {
    output file = {0};
    bool done = !content->failed && output_open(&file, path, OUTPUT_WHOLE, content->error) &&
                output_write(&file, content->bytes, content->size, content->error) &&
                output_finish(&file, content->error);
    output_abandon(&file, NULL);
    buffer_free(content);
    return done;
}
