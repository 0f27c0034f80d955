/* Mulberry32 (Tommy Ettinger, 2017): small, and simple to match from other languages. */
#ifndef FAUNA_BASE_RANDOM_H
#define FAUNA_BASE_RANDOM_H

#include <stdint.h>

typedef struct stream {
    uint32_t state;
} stream;

/* Starts at seed * multiplier + offset, worked in doubles and then cut to 32 bits, as JavaScript does. */
stream stream_start(uint32_t seed, uint32_t multiplier, uint32_t offset);

uint32_t stream_next(stream *self);

/* From 0 up to 1. */
double stream_draw(stream *self);

/* From -1 to 1 and bell-shaped, out of three draws. */
double stream_bell(stream *self);

/* Evenly from `low` to `high`, which rounding can reach. */
float stream_between(stream *self, float low, float high);

#endif
