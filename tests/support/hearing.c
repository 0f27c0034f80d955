#include "support/hearing.h"

#include "support/testing.h"

#include <pthread.h>
#include <stdio.h>

static struct {
    pthread_mutex_t lock;
    size_t count;
    char last[1400];
} heard = {PTHREAD_MUTEX_INITIALIZER};

static void hear(void *user, const char *message) {
    (void)user;
    pthread_mutex_lock(&heard.lock);
    heard.count++;
    snprintf(heard.last, sizeof heard.last, "%s", message);
    pthread_mutex_unlock(&heard.lock);
}

warnings listen_afresh(void) {
    heard.count = 0;
    *heard.last = 0;
    return (warnings){hear};
}

const char *last_heard(void) {
    return heard.last;
}

size_t heard_count(void) {
    pthread_mutex_lock(&heard.lock);
    size_t count = heard.count;
    pthread_mutex_unlock(&heard.lock);
    return count;
}

void check_heard(size_t count, const char *words, const char *file, int line) {
    if (heard_count() != count || !strstr(heard.last, words))
        fail_at(file, line, "wanted %zu messages up to \"%s\", but heard %zu up to \"%s\"", count, words,
                heard.count, heard.last);
}
