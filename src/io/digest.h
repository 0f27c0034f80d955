/* SHA-256, as sha256sum prints it. */
#ifndef FAUNA_IO_DIGEST_H
#define FAUNA_IO_DIGEST_H

#include "base/error.h"

enum { DIGEST_TEXT_SIZE = 65 };

void digest_bytes(const void *bytes, size_t size, char text[DIGEST_TEXT_SIZE]);
bool digest_file(const char *path, size_t size_limit, char text[DIGEST_TEXT_SIZE], fauna_error *error);

#endif
