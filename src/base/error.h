/* Filling in a fauna_error. */
#ifndef FAUNA_BASE_ERROR_H
#define FAUNA_BASE_ERROR_H

#include <fauna/base.h>

#if defined(__MINGW32__)
#include <stdio.h> /* plain `printf` would mean the old Windows one, which lacks %zu and is not the one linked */
#define PRINTF_LIKE(format_at) __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

PRINTF_LIKE(3) void error_set(fauna_error *error, fauna_status status, const char *format, ...);

/* Puts "where: " before the message of an error that a callee has set. */
PRINTF_LIKE(2) void error_locate(fauna_error *error, const char *format, ...);

/* Told of what is odd but harmless. `tell` may be NULL. */
typedef struct warnings {
    void (*tell)(void *user, const char *message);
    void *user;
} warnings;

PRINTF_LIKE(2) void warn_of(warnings listener, const char *format, ...);

/* Sets the error and is false, for `return FAIL(...)`. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), false)
#define REFUSE(error, ...) FAIL(error, FAUNA_BAD_INPUT, __VA_ARGS__)

#endif
