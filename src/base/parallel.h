/* The one parallel loop. Tasks write only to places that their index owns, so the number of threads
 * cannot show in a result. */
#ifndef FAUNA_BASE_PARALLEL_H
#define FAUNA_BASE_PARALLEL_H

#include <fauna/base.h>

/* Works on the items from `first` up to `end`. */
typedef bool span_task(void *context, size_t first, size_t end, fauna_error *error);

bool workers_check(const fauna_workers *workers, fauna_error *error);

/* Runs `task` over `count` items in spans of `grain`. After a failure it starts no more spans. */
bool parallel_for(const fauna_workers *workers, size_t count, size_t grain, span_task *task, void *context,
                  fauna_error *error);

#endif
