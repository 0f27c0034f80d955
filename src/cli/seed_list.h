/* --seeds and --shard. */
#ifndef FAUNA_CLI_SEED_LIST_H
#define FAUNA_CLI_SEED_LIST_H

#include "cli/command.h"

/* This shard's seeds, in rising order and each once. There may be none. The caller frees them. */
uint32_t *given_seeds(const request *asked, size_t most, size_t *count, fauna_error *error);

#endif
