#include "animal/plans/leaf_ear.h"

enum { ROWS = 11, COLUMNS = 8 };

/* The leaf is rolled almost to a tube at its root, and flattens toward its tip. */
static v3 leaf_point(const sculpt *s, const ear_build *build, float bow, int row, int column) {
    const float widest = .42f, share = (float)row / ROWS;
    float along = lerp(-.12f, 1, lerp(share, 1 - squared(1 - share), .6f));
    float past = maxf(along - widest, 0) / (1 - widest), taper = maxf(1 - past * past, .004f);
    float width =
        lerp(taper, sqrtf(taper), build->roundness) * (1 - .62f * build->stalk * ramp(widest, -.1f, along));
    float roll = lerp(105, 55, ramp(0, .7f, along)) * DEGREES,
          angle = roll * (2 * (float)column / COLUMNS - 1);
    float cup = (cosine(angle) - cosine(roll)) / (1 - cosine(roll)) - .45f;
    float depth = build->depth * lerp(width, 1, ramp(widest, 0, along) * .6f);
    return AT(s, s->rig->ear, along, .out = width * build->width / 2 * sine(angle) / sine(minf(roll, PI / 2)),
              .back = depth * cup + 4 * bow * along * (1 - along));
}

void leaf_ears(sculpt *self, ear_build build, float bow) {
    begin_ears(self, &build, .04f);
    self->face.ear.root = AT(self, self->rig->ear, .back = .6f * bow);
    v3 grid[ROWS + 1][COLUMNS + 1];
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++)
            grid[row][column] = leaf_point(self, &build, bow, row, column);
    /* The root swells into the head. */
    for (int row = 0; row < ROWS; row++)
        ear_plates(self, grid[row], grid[row + 1], COLUMNS,
                   build.thickness * lerp(1.25f, .8f, (float)row / ROWS), row ? 0 : build.thickness);
}

void stretch_face(sculpt *self, float from, float to, float factor) {
    v3 start = head_point(self, 0, 0, from), end = head_point(self, 0, 0, to);
    stretch_between(self, self->rig->ear, start, v3_lerp(start, end, factor), 1 / factor);
    stretch_between(self, self->rig->head, start, end, factor);
}

paint with_bare_ear(const coat *self, const spot *at, paint fur, v3 skin) {
    ear_spot on = on_ear(self, at);
    overlay(&fur, skin, 0,
            .85f * on.inside * ramp(.9f, .35f, fabsf(on.across) + .15f * at->streak) *
                bump(.5f, .62f, on.along));
    return fur;
}
