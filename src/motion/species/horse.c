#include "motion/plans/hooves.h"
#include "motion/species/all.h"

/* clang-format off */

/* It rests a hind foot on its toe. */
static const track IDLE[] = {
    WITH(SHIFTING),
    WITH(SWISHING),
    {FOOT_PITCH, {{50, 0}, {62, 42}, {86, 42}, {96, 0}}, .on = LH},
    {ROLL, {{50, 0}, {62, -3}, {86, -3}, {96, 0}}},
    {TWIST, {{50, 0}, {62, 3}, {86, 3}, {96, 0}}},
    END};

static const track LIE[] = {WITH(COUCHED), WITH(BREATHING), WITH(LISTENING), END};

/* It props its head on its muzzle. */
static const track SLEEP[] = {
    WITH(COUCHED),
    WITH(DOZING),
    {BEND, HELD(20)},
    {NECK_YAW, HELD(34)},
    {HEAD_PITCH, HELD(62)},
    END};

/* It throws its weight onto its fore legs, gathers both hind legs and lashes out. */
static const track KICK[] = {
    {RISE, {{20, -7}, {32, 0}, {66, 0}, {76, -6}}},
    {AHEAD, {{18, -4}, {42, 12}, {66, 6}}},
    {HIND_RISE, {{22, 0}, {36, 24}, {48, 32}, {60, 22}, {73, 0}}},
    {ARCH, {{20, 12}, {34, 16}, {47, -12}, {66, 12}}},
    {FREE, {{23, 0}, {31, 100}, {63, 100}, {73, 0}}, .on = HIND},
    {FOOT_UP, {{24, 0}, {35, 34}, {47, 42}, {58, 30}, {72, 0}}, .on = HIND},
    {FOOT_AHEAD, {{34, 8}, {46, -78}, {52, -74}, {64, -4}, {72, 0}}, .on = HIND},
    {FOOT_PITCH, {{22, 0}, {35, 80}, {46, 55}, {58, 85}, {72, 0}}, .on = HIND},
    {NECK_PITCH, {{16, -10}, {40, 46}, {56, 44}, {80, 4}}},
    {HEAD_PITCH, {{16, -6}, {42, 14}, {80, 0}}},
    {EAR_BACK, {{10, 65}, {80, 55}}},
    {TAIL_UP, {{20, -8}, {42, 60}, {60, 45}}},
    END};

/* Its head goes up, and the whole neck shakes with the call. */
static const track WHINNY[] = {
    {NECK_PITCH, {{10, 5}, {26, -24}, {62, -20}, {86, 5}}},
    {NECK_REACH, {{26, 8}, {64, 8}}},
    {HEAD_PITCH, {{10, 5}, {26, -52}, {62, -46}, {88, 4}}},
    {HEAD_PITCH, {{24, 0}, {32, 2}, {66, 3}, {80, 0}}, .beats = 11},
    {GAPE, {{16, 0}, {27, 85}, {62, 65}, {80, 0}}},
    {ARCH, {{10, -3}, {66, 5}}},
    {EAR_BACK, {{26, -14}, {70, -14}}},
    {TAIL_UP, {{26, 26}, {70, 26}}},
    END};

static const track BASCULE[] = {WITH(LEAPING), {MIX, HELD(-20), .mix = LEAP_ARC}, {NECK_PITCH, {{30, 0}, {50, 22}, {68, -8}, {82, 0}}}, END};

static const move MOVES[] = {
    {"Idle", IDLE, 6.5f, .loops = true},
    {TRAVELS("Jump"), BASCULE, 1.35f, .on_the_move = true},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", RISING_FORE_FIRST, 2, .from = LYING},
    {"Call", WHINNY, 1.9f},
    {"Attack", KICK, 1.15f, .hit = 46, .hit_limb = LH},
    {NULL}};
/* clang-format on */

const repertoire HORSE_MOTION = {&QUADRUPED_BODY, HORSE_GAITS, {MOVES, HOOF_MOVES}};
