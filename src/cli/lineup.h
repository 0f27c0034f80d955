/* The forms of `fauna render` that draw many animals on one sheet. */
#ifndef FAUNA_CLI_LINEUP_H
#define FAUNA_CLI_LINEUP_H

#include "cli/command.h"

extern const option LINEUP_OPTIONS[];

bool wants_lineup(const request *asked);
outcome render_lineup(const request *asked, fauna_error *error);

#endif
