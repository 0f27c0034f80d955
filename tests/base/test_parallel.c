#include "base/parallel.h"
#include "support/testing.h"

enum { ITEMS = 1001 };

static bool visit(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    for (size_t i = first; i < end; i++)
        ((int *)context)[i]++;
    return true;
}

static bool fail_late(void *context, size_t first, size_t end, fauna_error *error) {
    (void)context;
    return first > 900 || end <= 900 || REFUSE(error, "item 900 is bad");
}

TEST(every_item_is_visited_once) {
    for (int threads = 0; threads < 8; threads++) {
        int visits[ITEMS] = {0};
        require(parallel_for(&(fauna_workers){.threads = threads}, ITEMS, 16, visit, visits, NULL));
        for (size_t i = 0; i < ITEMS; i++)
            require(visits[i] == 1);
    }
}

TEST(a_failure_in_a_task_reaches_the_caller) {
    require_refusal(parallel_for(&(fauna_workers){.threads = 3}, ITEMS, 16, fail_late, NULL, &error),
                    FAUNA_BAD_INPUT, "item 900");
}

TEST(a_size_that_overflows_is_refused_before_allocating) {
    require_refusal(allocate(SIZE_MAX / 4, 12, &error), FAUNA_TOO_LARGE, "overflow");
}

RUN_TESTS(CASE(every_item_is_visited_once), CASE(a_failure_in_a_task_reaches_the_caller),
          CASE(a_size_that_overflows_is_refused_before_allocating))
