/* Tabby markings. Mackerel and classic differ on the trunk, and share the M on the brow, the lines on the
 * cheek, the necklaces, the bars on the legs and the rings on the tail. */
#include "animal/species/cat/cat.h"

/* Ribs that hang from the spine, and break into dashes toward the belly. */
static float mackerel(v3 p, float waver, float gaps) {
    float lean = (.25f - p.y) * (p.z + .01f) * 1.6f;
    float width = .007f + .008f * gaps - .004f * ramp(.2f, .13f, p.y);
    return mark_stripes(p.z + lean + .007f * waver, .0185f, width);
}

/* Broad whorls about a blotch on the flank. */
static float classic(v3 p, float waver, float gaps) {
    static const stroke BANDS[] = {
        {2, {{-.036f, .18f, .01f}, {-.018f, .186f, .009f}}},
        {10,
         {{.002f, .15f, .003f},
          {.016f, .17f, .007f},
          {.016f, .196f, .008f},
          {-.002f, .215f, .009f},
          {-.032f, .219f, .009f},
          {-.058f, .208f, .009f},
          {-.069f, .184f, .009f},
          {-.061f, .161f, .007f},
          {-.042f, .151f, .006f},
          {-.018f, .151f, .003f}}},
        {5,
         {{.012f, .132f, .002f},
          {.036f, .155f, .005f},
          {.045f, .19f, .007f},
          {.034f, .222f, .009f},
          {.012f, .24f, .007f}}},
        {3, {{.062f, .236f, .009f}, {.075f, .212f, .011f}, {.07f, .172f, .003f}}},
        {2, {{.102f, .23f, .004f}, {.1f, .17f, .004f}}},
        {5,
         {{-.07f, .136f, .002f},
          {-.091f, .158f, .005f},
          {-.098f, .19f, .007f},
          {-.085f, .224f, .009f},
          {-.055f, .244f, .007f}}},
        {3, {{-.112f, .24f, .008f}, {-.132f, .212f, .011f}, {-.168f, .198f, .004f}}},
    };
    return mark_strokes(BANDS, COUNT_OF(BANDS), p.z + .007f * waver, p.y + .003f * gaps) -
           .0015f * (1 + gaps);
}

static float body(const coat *self, const spot *at) {
    v3 p = as_left(at->place);
    float waver = blotches(at->place, .03f, self->seed), gaps = blotches(at->place, .014f, self->seed + 5);
    float flank = self->traits.variant.id == CAT_CLASSIC ? classic(p, waver, gaps) : mackerel(p, waver, gaps);
    float bars = mark_stripes(p.y + .25f * fabsf(p.z + .03f) + .006f * waver, .0175f,
                              (.0052f + .007f * gaps) * ramp(.005f, .07f, p.y));
    float necklaces =
        mark_stripes(p.y - .7f * p.z - 9 * squared(p.x) + .005f * waver, .02f, .004f + .007f * gaps);

    float on_leg =
        ramp(-.008f, .008f, .125f + .07f * ramp(-.08f, -.15f, p.z) + .04f * ramp(.05f, .1f, p.z) - p.y);
    float mark = lerp(lerp(flank, necklaces, ramp(.105f, .122f, p.z)), bars, on_leg);
    float spine = minf(p.x - .0045f, fabsf(p.x - .014f) - .002f - .002f * gaps);
    return minf(mark, spine + .02f * ramp(.75f, .45f, at->normal.y - .5f * at->normal.z));
}

static float face(const coat *self, const spot *at) {
    static const stroke FROM_FRONT[] = {
        {3, {{.0035f, .012f, .0002f}, {.0042f, .022f, .0013f}, {.003f, .034f, .0016f}}},
        {4,
         {{.0085f, .015f, .0003f}, {.0095f, .021f, .0014f}, {.0125f, .026f, .0012f}, {.01f, .034f, .0016f}}},
        {2, {{.017f, .0205f, .001f}, {.019f, .027f, .0008f}}},
        {2, {{.0085f, .002f, .0008f}, {.0062f, -.005f, .0002f}}},
    };
    static const stroke FROM_SIDE[] = {
        {4,
         {{.066f, .0085f, .0012f}, {.056f, .006f, .0016f}, {.044f, -.001f, .0018f}, {.026f, -.005f, .0008f}}},
        {4,
         {{.069f, -.007f, .0003f}, {.06f, -.0085f, .0013f}, {.048f, -.015f, .0016f}, {.03f, -.016f, .0008f}}},
    };
    v3 p = on_head(self, at->place);
    float waver = .0012f * blotches(at->place, .008f, self->seed);
    float brow = mark_strokes(FROM_FRONT, COUNT_OF(FROM_FRONT), p.x + waver, p.y);
    float cheek = mark_strokes(FROM_SIDE, COUNT_OF(FROM_SIDE), p.z, p.y + waver);
    return p.x > .018f ? minf(brow, cheek) : brow;
}

static float tail(const spot *at) {
    float along = feline_along_tail(&CAT_JOINTS, at->place) + .012f * at->mottle;
    return .26f * minf(mark_stripes(along, .1f, .035f + .03f * along), .9f - along);
}

float cat_tabby(const coat *self, const spot *at) {
    if (at->tag.id == TAG_EAR || at->tag.id == TAG_JAW)
        return 0;
    if (at->tag.id == TAG_HEAD)
        return within(face(self, at) + .0006f * at->streak - .0003f, .0011f);
    return within((at->tag.id == TAG_TAIL ? tail(at) : body(self, at)) + .002f * at->streak, .003f);
}
