/* What the machine can tell us. */
#ifndef FAUNA_IO_SYSTEM_H
#define FAUNA_IO_SYSTEM_H

#include <stddef.h>
#include <time.h>

/* From some fixed moment; it never runs backward. */
double clock_seconds(void);

/* Since 1970. */
double calendar_seconds(void);

/* No less than 0. */
struct timespec timespec_of(double seconds);

/* A signal cuts it short. */
void sleep_seconds(double seconds);

/* On this process's address space, in bytes, or SIZE_MAX. */
size_t memory_cap(void);

/* That this process may use, in bytes, or 0 if unknown. */
size_t physical_memory(void);

/* How many this process may run on. */
size_t core_count(void);

#endif
