#include "animal/ear.h"

enum { RINGS = 6, STAVES = 4 };
static const float HEIGHTS[RINGS] = {-.2f, .14f, .4f, .64f, .86f, 1};

/* The cup's middle lies this share of its depth ahead of its back. */
static const float RIM_AHEAD = .45f;

static float ring_width(const ear_build *build, size_t ring) {
    static const float POINTED[RINGS] = {1, 1, .87f, .62f, .29f, .03f},
                       ROUND[RINGS] = {1, 1, 1, .97f, .72f, .3f};
    static const float LEAF[RINGS] = {.4f, .58f, 1.08f, 1.3f, 1.45f, 1};
    float width = lerp(POINTED[ring], ROUND[ring], build->roundness);
    return minf(width * lerp(1, LEAF[ring], build->stalk), lerp(width, 1, .5f));
}

static void fur_the_cup(sculpt *self, const ear_build *build, float length) {
    fauna_bone ear = self->rig->ear;
    muscle(self, "ear root",
           (mass){ear, .02f, .back = .3f * build->depth,
                  .radii = {.48f * ring_width(build, 1) * build->width, .3f * length, .62f * build->depth},
                  .blend = build->thickness});
    use(self, (clay){build->part, TAG(EAR), .blend = .5f * build->thickness, .hair = 2 * build->hair,
                     .lie = {1, .7f, 0}});
    muscle(self, "ear tuft",
           (mass){ear, .38f, .out = -.24f * build->width, .ahead = .1f * build->depth,
                  .radii = {.17f * build->width, .36f * length, .3f * build->depth}, .roll = -12});
}

void begin_ears(sculpt *self, const ear_build *build, float blend) {
    fauna_bone ear = self->rig->ear;
    v3 root = rig_head(self->rig, ear), span = v3_sub(rig_tail(self->rig, ear), root);
    v3 opening = v3_across(quat_apply(bone_frame(self, self->rig->head), build->facing), v3_unit(span));
    self->frames[ear.id] = quat_facing(opening, span);
    self->face.ear =
        (ear_shape){root, quat_basis(self->frames[ear.id]), v3_length(span), build->width, build->depth};
    use(self, (clay){build->part, TAG(EAR), .blend = blend * build->thickness, .hair = build->hair});
}

void ear_plates(sculpt *self, const v3 *low, const v3 *high, size_t staves, float thickness, float blend) {
    for (size_t i = 0; i < staves; i++)
        sheet(
            self, "ear",
            (web){self->rig->ear, 4, {low[i], low[i + 1], high[i + 1], high[i]}, thickness, .blend = blend});
}

/* Plates around a half cone, which unlike a carved shell can be thickened for a coarse tier. */
void cupped_ears(sculpt *self, ear_build build) {
    fauna_bone ear = self->rig->ear;
    begin_ears(self, &build, .2f);
    v3 grid[RINGS][STAVES + 1];
    for (size_t ring = 0; ring < RINGS; ring++)
        for (size_t stave = 0; stave <= STAVES; stave++) {
            float angle = PI * (float)stave / STAVES, width = ring_width(&build, ring);
            grid[ring][stave] = AT(self, ear, HEIGHTS[ring], .out = width * build.width / 2 * cosine(angle),
                                   .back = width * build.depth * (sine(angle) - RIM_AHEAD));
        }
    for (size_t ring = RINGS - 1; ring-- > 0;)
        ear_plates(self, grid[ring], grid[ring + 1], STAVES, build.thickness * (1 - .08f * (float)ring),
                   ring ? 0 : .7f * build.thickness);
    if (build.tufted)
        fur_the_cup(self, &build, self->face.ear.length);
}

ear_spot on_ear(const coat *self, const spot *at) {
    const ear_shape *ear = &self->face.ear;
    v3 local = basis_project(&ear->axes, v3_sub(as_left(at->place), ear->root));
    v3 normal = basis_project(&ear->axes, mirrored_with(at->place, at->normal));
    v3 to_middle = v3_unit(V3(-local.x, 0, 1.2f * RIM_AHEAD * ear->depth - local.z));
    return (ear_spot){local.y / ear->length, 2 * local.x / ear->width,
                      ramp(-.05f, .45f, v3_dot(normal, to_middle))};
}
