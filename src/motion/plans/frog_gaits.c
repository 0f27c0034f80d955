#include "motion/plans/frog.h"

/* clang-format off */

/* It lifts its haunches until its back is nearly level, and bends from side to side. */
static const track CRAWL_SWAY[] = {
    {HIND_RISE, HELD(27)},
    {FORE_RISE, HELD(-3)},
    {RISE, WAVE(1.5f, 2, 20)},
    {ARCH, HELD(-14)},
    {BEND, WAVE(15, 1, 0)},
    {ROLL, WAVE(3, 1, 38)},
    {HEAD_YAW, WAVE(24, 1, 50)},
    {HOME_AHEAD, HELD(-20), .on = FORE},
    {HOME_IN, HELD(-45), .on = FORE},
    {HOME_IN, HELD(-4), .on = HIND},
    END};

static const track CRAWL_STEP[] = {
    {LIFT, HELD(12), .on = FORE},
    {FOOT_PITCH, {{46, 0}, {66, 36}, {94, 0}}, .on = FORE},
    {FOOT_OUT, {{56, 0}, {76, 12}, {94, 0}}},
    {LIFT, HELD(10), .on = HIND},
    {FOOT_PITCH, {{30, 0}, {52, 16}, {90, 0}}, .on = HIND},
    END};

/* The legs throw it, the arms catch it, and its haunches come down last. */
static const script_key HOP_SURGE[MOST_KEYS] = {{11, 2}, {22, 17}, {30, 38}, {48, 86}, {56, 91}, {78, 94}, {100, 100}};

static const track HOP_SWAY[] = {
    {FORE_RISE, {{6, -5}, {18, 22}, {30, 102}, {36, 108}, {48, 6}, {58, -14}, {76, 0}, {88, 9}}},
    {HIND_RISE, {{8, 2}, {18, 24}, {30, 102}, {40, 130}, {48, 100}, {60, 58}, {76, 30}, {90, 10}}},
    {ARCH, {{10, 0}, {28, -24}, {48, -28}, {62, -26}, {84, 4}}},
    {HEAD_PITCH, {{10, 2}, {30, 8}, {50, -10}, {70, -4}}},
    {BLINK, {{16, 0}, {30, 70}, {46, 70}, {60, 0}}},
    {HOME_AHEAD, HELD(-40), .on = FORE},
    {HOME_IN, HELD(-25), .on = FORE},
    {HOME_AHEAD, HELD(40), .on = HIND},
    {HOME_IN, HELD(-6), .on = HIND},
    END};

static const track HOP_STEP[] = {
    {LOOSE, {{51, 0}, {62, 100}, {94, 100}, {100, 0}}, .on = FORE},
    {HOVER, {{76, 0}, {82, 12}, {96, 20}}, .on = FORE},
    {SWEEP, {{78, 0}, {86, -110}, {88, -110}, {95, -6}}, .on = FORE},
    {RAISE, {{0, 40}, {20, 0}, {78, 0}, {86, -6}, {91, 12}, {96, 50}, {100, 40}}, .on = FORE},
    {STRETCH, {{0, 60}, {20, 0}, {76, 0}, {86, 55}, {91, 10}, {97, 65}, {100, 60}}, .on = FORE},
    {FOLD, {{74, 0}, {85, 40}, {96, -30}}, .on = FORE},
    {FOOT_PITCH, {{30, 0}, {50, 32}, {59, 75}, {80, 0}}, .on = HIND},
    {LOOSE, {{50, 0}, {58, 100}, {92, 100}, {100, 0}}, .on = HIND},
    {HOVER, {{44, 0}, {52, 22}, {78, 16}, {96, 2}}, .on = HIND},
    {SWEEP, {{40, -78}, {58, -92}, {70, -90}, {83, -52}, {94, -6}}, .on = HIND},
    {RAISE, {{40, -14}, {56, -12}, {64, -22}, {76, -4}, {86, 4}}, .on = HIND},
    {STRETCH, {{40, 80}, {55, 94}, {68, 86}, {81, 34}, {92, 3}}, .on = HIND},
    END};

/* A kick out and together, a long glide, and the legs drawn up for the next. */
static const script_key SWIM_SURGE[MOST_KEYS] = {{8, 2}, {24, 30}, {50, 70}, {76, 93}, {100, 100}};

static const track SWIM_SWAY[] = {
    {FREE, HELD(100)},
    {HIND_RISE, HELD(92)},
    {FORE_RISE, HELD(56)},
    {FORE_RISE, WAVE(2, 1, 30)},
    {ARCH, HELD(-24)},
    {SWEEP, {{0, -14}, {12, -48}, {26, -92}, {36, -99}, {62, -97}, {80, -72}, {100, -14}}, .on = HIND},
    {RAISE, {{0, 12}, {26, -10}, {62, -12}, {100, 12}}, .on = HIND},
    {STRETCH, {{0, 14}, {12, 50}, {26, 92}, {62, 88}, {80, 36}, {92, 14}, {100, 14}}, .on = HIND},
    {SWEEP, {{0, -50}, {24, -134}, {66, -136}, {100, -50}}, .on = FORE},
    {RAISE, {{0, 40}, {24, 30}, {66, 28}, {100, 40}}, .on = FORE},
    {STRETCH, {{0, 10}, {24, 70}, {66, 70}, {86, 0}, {100, 10}}, .on = FORE},
    {FOLD, HELD(30), .on = FORE},
    END};

/*                       name     clip     height       slow                  fast                   clip speed LF   RF    LH RH    reach */
const gait FROG_CRAWL = {"crawl", "Crawl", FROG_HEIGHT, {0.03f, 0.8f, 0.80f}, {0.12f, 1.2f, 0.72f},  0.08f,   {.55f, .05f, 0, .5f}, 1.3f, CRAWL_SWAY, CRAWL_STEP};
const gait FROG_HOP =   {"hop",   "Hop",   FROG_HEIGHT, {0.3f, 1.4f, 0.34f},  {1.6f, 2.1f, 0.22f},   0.7f,    {.48f, .51f, 0, 0},   0,     HOP_SWAY, HOP_STEP, .surge = HOP_SURGE};
const gait FROG_SWIM =  {"swim",  "Swim",  FROG_HEIGHT, {0.1f, 0.6f},         {0.7f, 1.6f},          0.22f,   .sway = SWIM_SWAY, .posture = ALOFT, .surge = SWIM_SURGE};
/* clang-format on */
