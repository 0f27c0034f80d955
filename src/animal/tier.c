#include "animal/tier.h"

#include "animal/strands.h"
#include "base/memory.h"
#include "sdf/solid.h"

#include <string.h>

static const float TIER_CELLS[FAUNA_QUALITY_COUNT] = {1, 1.3f, 2, 3, 4.2f};

/* Cells in an eyeball's radius. The crowd tier still gets six. */
static const float HERO_EYE_CELLS = 25.5f;

/* The area of a small part, in square cells. One that is all details, or was given a much finer cell than the
 * body, has more to lose by coarsening. */
static const float SMALL_PART = 2500, SMALL_DELICATE_PART = 8000, SMALL_BODY = 20000;

/* As many times as wide as a small one. */
static const float LARGE_PART = 3.5f;

/* Lips must meet. */
static const float COARSEST_JAW = 1.8f;

/* A toe that lies on the ground thickens upward. */
static fauna_solid thickened_above_ground(fauna_solid thin, float radius) {
    fauna_solid thick = solid_thickened(thin, radius);
    float lift = minf(solid_bounds(&thin).low.y, 0) - solid_bounds(&thick).low.y;
    return lift > 0 ? solid_moved(thick, (fauna_transform){NO_ROTATION, V3(0, lift, 0)}) : thick;
}

/* Whiskers go whole, or a link that a warp has fattened would stay as a stump. */
static bool is_whisker(const fauna_rig *rig, const piece *item) {
    fauna_bone on = item->solid.bone, fan = rig->whiskers;
    return fan.id != FAUNA_ROOT_BONE.id && (on.id == fan.id || on.id == rig->twins[fan.id].id);
}

static void fit_part(fauna_animal *self, size_t part) {
    float least = self->kind->least_thickness / 2 * self->cells[part];
    size_t kept = 0;
    for (size_t i = 0; i < self->piece_count; i++) {
        piece item = self->pieces[i];
        bool own = (size_t)item.solid.part.id == part;
        float widest = maxf(solid_least_radius(&item.solid), maxf(item.solid.radius, item.solid.end_radius));
        if (own && item.detail && (widest < 0.6f * least || is_whisker(&self->rig, &item)))
            continue;
        if (own && !item.solid.carves)
            item.solid = thickened_above_ground(item.solid, least);
        self->pieces[kept++] = item;
    }
    self->piece_count = kept;
}

void fit_to_tier(fauna_animal *self, const float *fineness, fauna_quality quality) {
    float tier = TIER_CELLS[quality.id];
    self->hero_cell = self->kind->finest_cell * self->scale;
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++)
        self->cells[part] = self->hero_cell * tier * (fineness[part] > 0 ? fineness[part] : 1);
    float *eye_cell = &self->cells[FAUNA_PART_EYEBALL.id];
    for (size_t i = 0; i < self->piece_count; i++)
        if (self->pieces[i].solid.part.id == FAUNA_PART_EYEBALL.id)
            *eye_cell = minf(*eye_cell, solid_least_radius(&self->pieces[i].solid) * tier / HERO_EYE_CELLS);
    self->cells[FAUNA_PART_EYELID.id] = 1.4f * *eye_cell;
    for (size_t part = 0; quality.id >= FAUNA_MEDIUM.id && part < FAUNA_PART_COUNT; part++)
        fit_part(self, part);
}

/* Of the ellipsoid with those radii, roughly. */
static float rounded_area(v3 half) {
    return 4.2f * (half.x * half.y + half.y * half.z + half.z * half.x);
}

static float box_filling_area(box bounds) {
    return rounded_area(v3_scale(v3_sub(bounds.high, bounds.low), 0.5f));
}

static float solid_area(const fauna_solid *solid) {
    if (solid->kind.id != FAUNA_CONE.id)
        return solid->kind.id == FAUNA_FIN.id ? box_filling_area(solid_bounds(solid))
                                              : rounded_area(solid->radii);
    float girth = solid->radius + solid->end_radius;
    return PI * girth * (v3_distance(solid->center, solid->end) + girth);
}

/* The cell at which the part counts as small. */
static float small_cell(const fauna_animal *self, fauna_part part) {
    float area = 0, body_cell = self->cells[FAUNA_PART_BODY.id];
    box bounds = EMPTY_BOX;
    bool all_details = true;
    for (const piece *item = self->pieces; item < &self->pieces[self->piece_count]; item++)
        if (item->solid.part.id == part.id && !item->solid.carves) {
            box own = solid_bounds(&item->solid);
            bounds = box_with(box_with(bounds, own.low), own.high);
            area += solid_area(&item->solid);
            all_details &= item->detail;
        }
    if (part.id == FAUNA_PART_BODY.id) /* whose solids mostly lie in one another */
        return sqrtf(box_filling_area(bounds) / SMALL_BODY);
    bool is_eye = part.id == FAUNA_PART_EYEBALL.id || part.id == FAUNA_PART_EYELID.id;
    bool delicate = all_details || (!is_eye && self->cells[part.id] < 0.48f * body_cell);
    return sqrtf(area / (delicate ? SMALL_DELICATE_PART : SMALL_PART));
}

fauna_animal *animal_coarsened(const fauna_animal *animal, float coarseness, fauna_error *error) {
    fauna_animal *self = NEW(fauna_animal, 1, error);
    if (!self)
        return NULL;
    *self = *animal;
    rig_copy(&self->rig, &animal->rig);
    if (!(self->pieces = NEW(piece, animal->piece_count, error))) {
        free(self);
        return NULL;
    }
    memcpy(self->pieces, animal->pieces, animal->piece_count * sizeof *self->pieces);
    float tier = animal->cells[FAUNA_PART_BODY.id] / animal->hero_cell;
    if (coarseness > tier)
        choose_strands(self);
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++) {
        float most = part == (size_t)FAUNA_PART_JAW.id ? minf(coarseness, COARSEST_JAW) : coarseness;
        float small = small_cell(animal, FAUNA_ID(fauna_part, part));
        float cell = minf(small, animal->cells[part] * most / tier);
        /* A part as large as a mane gives up being finer than the body. */
        if (part != (size_t)FAUNA_PART_JAW.id)
            cell = maxf(cell, minf(small / LARGE_PART, animal->hero_cell * coarseness));
        if (cell > 1.2f * self->cells[part] && !(self->has_strands && part == (size_t)STRAND_PART.id)) {
            self->cells[part] = cell;
            fit_part(self, part);
        }
    }
    return self;
}
