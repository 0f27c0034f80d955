/* A set of files is replaced together, or not at all. */
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"
#include "pack/delivery.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static delivery delivery_of(const char *folder, size_t count, const char *text) {
    delivery self = {json_array()};
    require(folder_make(folder, NULL));
    for (size_t i = 0; i < count; i++) {
        char path[64] = "";
        buffer content = {0};
        text_append(path, sizeof path, "%s/%zu", folder, i);
        buffer_add_text(&content, text);
        delivery_add(&self, path, &content);
    }
    return self;
}

static bool finish(delivery self) {
    bool done = delivery_finish(&self);
    json_decref(self.paths);
    return done;
}

static void require_only(const char *folder, size_t count, const char *text) {
    json_t *names = folder_list(folder, NULL, NULL);
    require(json_array_size(names) == count);
    for (size_t i = 0; i < count; i++) {
        char path[PATH_MAX];
        char *content =
            read_bytes(path_join(path, folder, json_string_value(json_array_get(names, i))), NULL);
        assert_string_equal(content, text);
        free(content);
    }
    json_decref(names);
}

TEST(a_kill_leaves_the_old_files_and_no_other) {
    int unnamed = open(".", O_WRONLY | O_TMPFILE, 0600);
    if (unnamed < 0)
        skip(); /* on this file system hidden drafts stay */
    close(unnamed);
    require(finish(delivery_of("killed", 3, "old")));
    if (fork() == 0) {
        delivery_of("killed", 5, "new");
        raise(SIGKILL);
    }
    require(wait(NULL) > 0);
    require_only("killed", 3, "old");
}

TEST(more_than_stay_open_arrive_together_or_not_at_all) {
    enum { COUNT = MOST_NAMELESS + 2 };
    require(finish(delivery_of("many", COUNT, "old")));
    delivery doomed = delivery_of("many", COUNT, "new");
    delivery_add_json(&doomed, "many/no/such/folder", json_object());
    require(!finish(doomed));
    require_only("many", COUNT, "old");
}

RUN_TESTS(CASE(a_kill_leaves_the_old_files_and_no_other),
          CASE(more_than_stay_open_arrive_together_or_not_at_all))
