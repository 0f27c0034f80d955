/* Keeps the warnings that are given, on any thread. */
#ifndef FAUNA_TESTS_HEARING_H
#define FAUNA_TESTS_HEARING_H

#include "base/error.h"

/* Forgets what was heard. */
warnings listen_afresh(void);

/* Empty if there has been none. */
const char *last_heard(void);
size_t heard_count(void);
/* So many things must have been said, the last with those words. */
#define require_heard(count, words) check_heard(count, words, __FILE__, __LINE__)
void check_heard(size_t count, const char *words, const char *file, int line);

#endif
