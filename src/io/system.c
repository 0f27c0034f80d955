#include "io/system.h"

#include <sched.h>
#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double clock_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double calendar_seconds(void) {
    return seconds_on(CLOCK_REALTIME);
}

struct timespec timespec_of(double seconds) {
    long long nanoseconds = seconds > 0 ? (long long)(1e9 * seconds) : 0;
    return (struct timespec){(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
}

void sleep_seconds(double seconds) {
    struct timespec length = timespec_of(seconds);
    nanosleep(&length, NULL);
}

size_t memory_cap(void) {
    struct rlimit cap;
    return getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur < SIZE_MAX ? (size_t)cap.rlim_cur : SIZE_MAX;
}

size_t physical_memory(void) {
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    size_t whole = pages > 0 && page_size > 0 ? (size_t)pages * (size_t)page_size : 0;
    size_t cap = memory_cap();
    return cap < whole ? cap : whole;
}

size_t core_count(void) {
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                     : sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}
