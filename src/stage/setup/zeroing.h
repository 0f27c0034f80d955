/* Browsers give every variable a first value of zero, and published shaders rely on it. Drivers do not, so
 * the zeros are written into the text. No line moves. */
#ifndef FAUNA_STAGE_SETUP_ZEROING_H
#define FAUNA_STAGE_SETUP_ZEROING_H

#include "io/buffer.h"

/* Appends the text with its zeros to `result`. Arrays outside any function get statements in `first_steps`,
 * for main() to begin with. What is declared inside a macro, and a struct that holds an array, get none. */
void zero_variables(const char *text, buffer *result, buffer *first_steps);

#endif
