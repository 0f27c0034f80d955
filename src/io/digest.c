#include "io/digest.h"

#include "io/file.h"

#include <nettle/sha2.h>
#include <stdio.h>

static bool digest_more(void *state, const uint8_t *bytes, size_t size) {
    if (size)
        sha256_update(state, size, bytes);
    return true;
}

static void digest_finish(struct sha256_ctx *state, char text[DIGEST_TEXT_SIZE]) {
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(state, sizeof digest, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        snprintf(&text[2 * i], 3, "%02x", digest[i]);
}

void digest_bytes(const void *bytes, size_t size, char text[DIGEST_TEXT_SIZE]) {
    struct sha256_ctx state;
    sha256_init(&state);
    digest_more(&state, bytes, size);
    digest_finish(&state, text);
}

bool digest_file(const char *path, size_t size_limit, char text[DIGEST_TEXT_SIZE], fauna_error *error) {
    struct sha256_ctx state;
    sha256_init(&state);
    bool done = file_pour(path, size_limit, (sink){digest_more, &state}, error);
    digest_finish(&state, text);
    return done;
}
