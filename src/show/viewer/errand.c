#include "show/viewer/errand.h"

static void *run(void *errand_sent) {
    errand *self = errand_sent;
    self->job(self->context);
    atomic_store(&self->done, true);
    return NULL;
}

void errand_send(errand *self, void (*job)(void *context), void *context) {
    self->is_out = true;
    self->job = job;
    self->context = context;
    atomic_store(&self->done, false);
    self->has_thread = pthread_create(&self->thread, NULL, run, self) == 0;
    if (!self->has_thread)
        run(self);
}

bool errand_collect(errand *self, bool wait) {
    if (!self->is_out || !(wait || atomic_load(&self->done)))
        return false;
    if (self->has_thread)
        pthread_join(self->thread, NULL);
    self->is_out = false;
    return true;
}
