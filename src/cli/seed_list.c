#include "cli/seed_list.h"

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/report.h"

#include <string.h>

typedef struct seed_list {
    size_t most;
    uint32_t *seeds;
    size_t count, capacity;
} seed_list;

static bool add_range(seed_list *self, uint32_t first, uint32_t last, fauna_error *error) {
    if (last < first)
        return REFUSE(error, "--seeds has the range %u-%u; put the smaller seed first", first, last);
    if (last - first >= self->most - self->count)
        return REFUSE(error, "--seeds lists more than the limit of %zu", self->most);
    if (!RESERVE(self->seeds, self->capacity, self->count + (last - first) + 1, error))
        return false;
    for (uint32_t step = 0; step <= last - first; step++)
        self->seeds[self->count++] = first + step;
    return true;
}

static bool read_ranges(const char *text, seed_list *self, fauna_error *error) {
    const char *at = text;
    for (uint32_t first; take_whole_number(&at, &first); at++) {
        uint32_t last = first;
        bool is_range = *at == '-';
        at += is_range;
        if ((is_range && !take_whole_number(&at, &last)) || (*at && *at != ','))
            break;
        if (!add_range(self, first, last, error))
            return false;
        if (!*at)
            return true;
    }
    return REFUSE(error, "--seeds is '%s'; list seeds and ranges from 0 to %u, such as 1-200 or 3,7,20-25",
                  text, UINT32_MAX);
}

static bool read_shard(const char *text, uint32_t *shard, uint32_t *shards, fauna_error *error) {
    const char *at = text;
    return (take_whole_number(&at, shard) && *at++ == '/' && take_whole_number(&at, shards) && !*at &&
            *shard >= 1 && *shard <= *shards) ||
           REFUSE(error, "--shard is '%s'; give K/N with K from 1 to N, such as 2/8", text);
}

static int by_value(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

uint32_t *given_seeds(const request *asked, size_t most, size_t *count, fauna_error *error) {
    if (given(asked, "--seed")) {
        error_set(error, FAUNA_BAD_INPUT, "--seed names one animal and --seeds several; choose one");
        return NULL;
    }
    const char *share = given(asked, "--shard");
    uint32_t shard = 1, shards = 1;
    seed_list all = {most};
    if ((share && !read_shard(share, &shard, &shards, error)) ||
        !read_ranges(given(asked, "--seeds"), &all, error)) {
        free(all.seeds);
        return NULL;
    }
    if (all.count == 1 && all.seeds[0] > 1 && !strchr(given(asked, "--seeds"), '-'))
        warn_of((warnings){print_warning}, "--seeds %u is one animal; for %u of them, use --seeds 1-%u",
                all.seeds[0], all.seeds[0], all.seeds[0]);
    qsort(all.seeds, all.count, sizeof *all.seeds, by_value);
    /* Dealt round like cards, so that shards differ by one seed at most. */
    size_t dealt = 0;
    *count = 0;
    for (size_t i = 0; i < all.count; i++) {
        bool comes_again = i + 1 < all.count && all.seeds[i + 1] == all.seeds[i];
        if (!comes_again && dealt++ % shards == shard - 1)
            all.seeds[(*count)++] = all.seeds[i];
    }
    return all.seeds;
}
