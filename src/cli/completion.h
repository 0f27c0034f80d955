/* `fauna --complete WORD...`, which the shells' scripts in packaging/completion call. */
#ifndef FAUNA_CLI_COMPLETION_H
#define FAUNA_CLI_COMPLETION_H

#include "cli/command.h"

/* Prints what the last of `words` may become, a line each, with any help after a tab. */
void print_completions(const command *const *commands, size_t command_count, char **words, size_t count);

#endif
