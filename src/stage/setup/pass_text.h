/* A pass as one fragment shader, and the way back from the driver's line numbers to the tabs. */
#ifndef FAUNA_STAGE_SETUP_PASS_TEXT_H
#define FAUNA_STAGE_SETUP_PASS_TEXT_H

#include "stage/setup/setup.h"

typedef struct pass_text {
    buffer whole;                          /* it ends with a zero */
    long common_start, own_start, own_end; /* lines, from 1 */
} pass_text;

/* Free `whole` whatever the outcome. */
bool pass_text_make(pass_text *self, const setup *source, tab pass, bool with_zeros, fauna_error *error);

/* Words the first errors of a driver's log, each with its tab and its line there. Always false. */
bool pass_text_blame(const pass_text *self, const setup *source, tab pass, const char *log,
                     fauna_error *error);

#endif
