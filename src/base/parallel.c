#include "base/parallel.h"

#include "base/error.h"

#include <stdatomic.h>
#ifdef _OPENMP
#include <omp.h>
#endif

typedef struct loop {
    span_task *task;
    void *context;
    size_t count, grain;
    fauna_error *error;
    atomic_bool failed;
} loop;

bool workers_check(const fauna_workers *workers, fauna_error *error) {
    if (workers->threads < 0 || workers->threads > FAUNA_MAX_THREADS)
        return REFUSE(error, "threads is %d; use 1 to %d, or 0 for every core", workers->threads,
                      FAUNA_MAX_THREADS);
    return true;
}

static void run_span(void *context, size_t span) {
    loop *self = context;
    if (atomic_load_explicit(&self->failed, memory_order_relaxed))
        return;
    size_t first = span * self->grain;
    size_t end = self->count - first < self->grain ? self->count : first + self->grain;
    fauna_error error;
    bool done = self->task(self->context, first, end, &error);
    if (!done && !atomic_exchange(&self->failed, true) && self->error)
        *self->error = error;
}

bool parallel_for(const fauna_workers *workers, size_t count, size_t grain, span_task *task, void *context,
                  fauna_error *error) {
    loop self = {.task = task, .context = context, .count = count, .grain = grain, .error = error};
    size_t spans = (count + grain - 1) / grain;
    if (workers->run && spans > 1) {
        workers->run(workers->user, run_span, &self, spans);
    } else {
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic) if (spans > 1) \
    num_threads(workers->threads ? workers->threads : omp_get_max_threads())
#endif
        for (size_t span = 0; span < spans; span++)
            run_span(&self, span);
    }
    return !atomic_load(&self.failed);
}
