#include "io/file.h"
#include "support/testing.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool save(const char *path, const char *text, fauna_error *error) {
    buffer content = {.error = error};
    buffer_add(&content, text, strlen(text));
    return file_write(path, &content);
}

static void require_only(const char *path, const char *text) {
    require_content(path, text);
    glob_t leftovers;
    require(glob(".fauna-*", 0, NULL, &leftovers) == GLOB_NOMATCH);
}

TEST(a_write_that_fails_midway_leaves_the_old_file) {
    write_text("kept.txt", "old");
    struct rlimit usual, tiny;
    getrlimit(RLIMIT_FSIZE, &usual);
    tiny = (struct rlimit){4, usual.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    fauna_error error;
    bool saved = save("kept.txt", "far too long", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    require(!saved && strstr(error.message, "kept.txt: cannot write it"));
    require_only("kept.txt", "old");
}

TEST(a_kill_midway_leaves_the_old_file_and_no_other) {
    int unnamed = open(".", O_WRONLY | O_TMPFILE, 0600);
    if (unnamed < 0)
        skip(); /* on this file system a hidden draft stays */
    close(unnamed);
    write_text("kept.txt", "old");
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(save("kept.txt", "far too long", NULL));
    }
    int status;
    require(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    require_only("kept.txt", "old");
}

TEST(replacing_keeps_links_and_permissions) {
    unlink("link.txt");
    write_text("real.txt", "old");
    require(chmod("real.txt", 0640) == 0 && symlink("real.txt", "link.txt") == 0);
    require(save("link.txt", "new", NULL));
    require_only("real.txt", "new");
    struct stat status;
    require(lstat("link.txt", &status) == 0 && S_ISLNK(status.st_mode));
    require(stat("real.txt", &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(paths_that_cannot_be_written_are_named) {
    require_refusal(save("no/such/folder.txt", "x", &error), FAUNA_SYSTEM_ERROR, "make its folder first");
    require_refusal(file_check_writable(".", &error), FAUNA_SYSTEM_ERROR, "Is a directory");
    require_refusal(save("/dev/full", "x", &error), FAUNA_SYSTEM_ERROR, "No space left");
}

TEST(reading_stops_at_the_limit) {
    buffer content = {0};
    require_refusal((content.error = &error, file_read("/dev/zero", 1 << 20, &content)), FAUNA_TOO_LARGE,
                    "limit of 1 MiB");
    buffer_free(&content);
}

RUN_TESTS(CASE(a_write_that_fails_midway_leaves_the_old_file),
          CASE(a_kill_midway_leaves_the_old_file_and_no_other), CASE(replacing_keeps_links_and_permissions),
          CASE(paths_that_cannot_be_written_are_named), CASE(reading_stops_at_the_limit))
