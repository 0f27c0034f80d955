#include "base/maths.h"

static const double TWO_PI = 6.283185307179586, LN_2 = 0.6931471805599453;

/* Taylor series over a quarter turn, summed in doubles well past a float's precision. */
static double sine_of_turns(double turns) {
    const double rounder = 0x1.8p52; /* adding it leaves no room for a fraction, and is quicker than floor */
    double near = turns - ((turns + rounder) - rounder);
    double x = (fabs(near) > 0.25 ? copysign(0.5, near) - near : near) * TWO_PI, x2 = x * x, x4 = x2 * x2;
    double low = (1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
    double high =
        (1.0 / 362880 - x2 * (1.0 / 39916800)) + x4 * (1.0 / 6227020800 - x2 * (1.0 / 1307674368000));
    return x * (low + x4 * x4 * high);
}

float sine(float radians) {
    return (float)sine_of_turns((double)radians * (1 / TWO_PI));
}

float cosine(float radians) {
    return (float)sine_of_turns((double)radians * (1 / TWO_PI) + 0.25);
}

float arctangent(float y, float x) {
    double run = fabs((double)x), rise = fabs((double)y);
    if (run + rise == 0)
        return 0;
    /* Measured from the diagonal and then halved, the angle is small enough for a short series. */
    double slope = (rise - run) / (rise + run), half = slope / (1 + sqrt(1 + slope * slope)), sum = 0;
    for (int n = 17; n > 0; n -= 2)
        sum = 1.0 / n - half * half * sum;
    double angle = TWO_PI / 8 + 2 * half * sum;
    return copysignf((float)(x < 0 ? TWO_PI / 2 - angle : angle), y);
}

static double logarithm(double value) {
    int exponent;
    double mantissa = frexp(value, &exponent), ratio = (mantissa - 1) / (mantissa + 1), term = ratio, sum = 0;
    for (int n = 1; n < 24; n += 2) {
        sum += term / n;
        term *= ratio * ratio;
    }
    return 2 * sum + exponent * LN_2;
}

static double exponential(double value) {
    double doublings = floor(value / LN_2), rest = value - doublings * LN_2, term = 1, sum = 1;
    for (int n = 1; n < 14; n++) {
        term *= rest / n;
        sum += term;
    }
    return ldexp(sum, (int)doublings);
}

float power(float base, float exponent) {
    return (float)exponential((double)exponent * logarithm((double)base));
}

float natural_power(float exponent) {
    return (float)exponential((double)clampf(exponent, -80, 80));
}
