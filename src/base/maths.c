#include "base/maths.h"

static const double TWO_PI = 6.283185307179586, LN_2 = 0.6931471805599453;

/* Taylor series, summed in doubles far past a float's precision. */
static double sine_of_turns(double turns) {
    double x = (turns - floor(turns + 0.5)) * TWO_PI, term = x, sum = x;
    for (int n = 2; n <= 20; n += 2) {
        term *= x * x * (-1.0 / (n * (n + 1)));
        sum += term;
    }
    return sum;
}

float sine(float radians) {
    return (float)sine_of_turns((double)radians / TWO_PI);
}

float cosine(float radians) {
    return (float)sine_of_turns((double)radians / TWO_PI + 0.25);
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
