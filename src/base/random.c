#include "base/random.h"

#include <math.h>

static const double TWO_TO_32 = 4294967296.0;

stream stream_start(uint32_t seed, uint32_t multiplier, uint32_t offset) {
    double product = (double)seed * multiplier;
    return (stream){(uint32_t)fmod(product + offset, TWO_TO_32)};
}

uint32_t stream_next(stream *self) {
    uint32_t bits = self->state += 0x6d2b79f5U;
    bits = (bits ^ bits >> 15) * (bits | 1);
    bits ^= bits + (bits ^ bits >> 7) * (bits | 61);
    return bits ^ bits >> 14;
}

double stream_draw(stream *self) {
    return stream_next(self) / TWO_TO_32;
}

double stream_bell(stream *self) {
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += stream_draw(self);
    return (sum - 1.5) / 1.5;
}

float stream_between(stream *self, float low, float high) {
    return low + (high - low) * (float)stream_draw(self);
}
