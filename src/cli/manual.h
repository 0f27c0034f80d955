/* `fauna --manual`: the man page, from the same tables as --help. */
#ifndef FAUNA_CLI_MANUAL_H
#define FAUNA_CLI_MANUAL_H

#include "cli/command.h"

void print_manual(const command *const *commands, size_t count);

#endif
