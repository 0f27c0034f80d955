/* One job at a time on a thread of its own, so that a window never waits. */
#ifndef FAUNA_SHOW_VIEWER_ERRAND_H
#define FAUNA_SHOW_VIEWER_ERRAND_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Start as zeros. */
typedef struct errand {
    bool is_out; /* sent, and not yet collected; until then the job's context is the job's alone */
    bool has_thread;
    atomic_bool done;
    pthread_t thread;
    void (*job)(void *context);
    void *context;
} errand;

/* It must not be out. If there is no thread to be had, the job is done here and now. */
void errand_send(errand *self, void (*job)(void *context), void *context);

/* True once for each errand, when its job has ended. */
bool errand_collect(errand *self, bool wait);

#endif
