/* Two passes. The first drops the shapes that are too distant, and the second those that others cover. The
 * rules have no branches, so that they serve for one region and for a vector of them. */
#include "sdf/cull.h"

#include "sdf/shape_batch.h"

static const float ROUNDING = 1e-5f;

static inline bracket with_rounding(const shape *self, ball region, bracket exact) {
    float arcs = self->kind == SHAPE_LENS ? self->lens.arc_radius : 0;
    float rounding = 1e-4f * (fabsf(exact.middle) + self->bound.radius + region.radius) + 1e-6f * arcs;
    return (bracket){exact.low - rounding, exact.middle, exact.high + rounding};
}

/* An ellipsoid's distance can be steeper than 1. It is (level - 1) x level / slope, where level and slope
 * are lengths of linear maps of the point. Each is convex, so its tangent bounds it from below, and
 * expanding its square bounds it from above. */
static inline bracket ellipsoid_bracket(const shape *self, ball region) {
    float least = self->ellipsoid.least, most = self->ellipsoid.most, r = region.radius;
    v3 over = self->ellipsoid.over_radii, unit = v3_mul(shape_local(self, region.center), over);
    v3 normal = v3_mul(unit, over);
    float level = maxf(v3_length(unit), 1e-15f), slope = maxf(v3_length(normal), 1e-15f / least);
    float bend = v3_length(v3_mul(v3_mul(normal, over), over));

    float level_low = maxf(level - r * slope / level, 0), slope_low = maxf(slope - r * bend / slope, 1e-15f);
    float level_high = sqrtf(level * level + 2 * r * slope + squared(r / least));
    float slope_high = sqrtf(slope * slope + 2 * r * bend + squared(r / (least * least)));
    float ratio_low = clampf(level_low / slope_high, least, most);
    float ratio_high = clampf(level_high / slope_low, least, most);
    float low = (level_low - 1) * (level_low > 1 ? ratio_low : ratio_high);
    float high = (level_high - 1) * (level_high > 1 ? ratio_high : ratio_low);
    /* It never exceeds the true distance, and so neither the distance to any point of the surface. */
    float to_surface = v3_distance(region.center, self->origin) * (1 - 1 / level) + r;
    high = minf(high, level > 1 ? to_surface : high);
    return with_rounding(
        self, region,
        (bracket){maxf(low, -least), maxf(level * (level - 1) / slope, -least), maxf(high, -least)});
}

/* No other kind is steeper than 1. */
static inline bracket gentle_bracket(const shape *self, ball region, float middle) {
    return with_rounding(self, region, (bracket){middle - region.radius, middle, middle + region.radius});
}

/* The first pass walks back from the last shape, tracking the level above which the field so far can no
 * longer show in a result under the ceiling. */
static inline bool stays_above(const shape *adder, bracket own, float level) {
    float clearance = own.low - level;
    return (clearance >= adder->blend + ROUNDING * fabsf(level)) & (clearance > 0);
}

/* Each blend that is kept raises that level, which is how a run of blends reaches further than any one of
 * them: a smooth minimum stays at a level while the roots of its inputs' heights sum to its blend's. */
static inline float raised_level(const shape *adder, bracket own, float level) {
    float clearance = maxf(own.low - level, 0);
    level = minf(level + squared(sqrtf(adder->blend) - sqrtf(clearance)), own.high + adder->blend);
    return level + ROUNDING * (fabsf(level) + adder->blend);
}

/* The second pass walks forward, tracking bounds on the field so far. */
static inline bool is_covered(const shape *next, bracket own, bracket field) {
    return own.low - next->blend >= either(next->sign > 0, field.high, -field.low);
}

static inline bool covers_all(const shape *next, bracket own, bracket field) {
    return (next->sign > 0) & (own.high + next->blend <= field.low);
}

/* Joining rises with the field so far and, for a shape that adds, with the shape's own distance. So
 * joining the bounds gives the bounds of the join, however far a run of blends reaches. */
static inline bracket join_brackets(const shape *next, bracket own, bracket field) {
    bool adds = next->sign > 0;
    return (bracket){shape_join(next, field.low, either(adds, own.low, own.high)).distance,
                     shape_join(next, field.middle, own.middle).distance,
                     shape_join(next, field.high, either(adds, own.high, own.low)).distance};
}

#define NO_FIELD ((bracket){FAR_AWAY, FAR_AWAY, FAR_AWAY})

static bracket shape_bracket(const shape *self, ball region) {
    return self->kind == SHAPE_ELLIPSOID
               ? ellipsoid_bracket(self, region)
               : gentle_bracket(self, region, shape_read(self, region.center).distance);
}

/* The survivors end up at the back of `kept`. */
static chain drop_distant(chain whole, ball region, float level, uint32_t *kept) {
    size_t first = whole.count;
    for (size_t i = whole.count; i-- > 0;) {
        const shape *next = &whole.shapes[whole.links[i]];
        if (next->sign > 0) {
            if (shape_surely_beyond(next, region, level + next->blend))
                continue;
            bracket own = shape_bracket(next, region);
            if (stays_above(next, own, level))
                continue;
            level = raised_level(next, own, level);
        }
        kept[--first] = whole.links[i];
    }
    return (chain){whole.shapes, &kept[first], whole.count - first};
}

chain chain_cull(chain whole, ball region, float ceiling, uint32_t *kept, bracket *range) {
    chain near = drop_distant(whole, region, ceiling, kept);
    bracket field = NO_FIELD;
    size_t count = 0;
    for (size_t i = 0; i < near.count; i++) {
        const shape *next = &near.shapes[near.links[i]];
        bracket own = shape_bracket(next, region);
        if (is_covered(next, own, field))
            continue;
        if (covers_all(next, own, field))
            count = 0;
        kept[count++] = near.links[i];
        field = join_brackets(next, own, field);
    }
    if (range)
        *range = field;
    return (chain){whole.shapes, kept, count};
}

typedef struct bracket_lanes {
    float low[LANES], middle[LANES], high[LANES];
} bracket_lanes;

static inline bracket lane_bracket(const bracket_lanes *lanes, size_t i) {
    return (bracket){lanes->low[i], lanes->middle[i], lanes->high[i]};
}

static inline void set_bracket(bracket_lanes *lanes, size_t i, bracket value) {
    lanes->low[i] = value.low;
    lanes->middle[i] = value.middle;
    lanes->high[i] = value.high;
}

/* A region in each lane. A mask has a bit for each. */
typedef struct sieve {
    v3_batch centers;
    float radii[LANES], levels[LANES];
    uint32_t bits[LANES];
    uint32_t firsts[LANES]; /* the last link that covers all before it */
    bracket_lanes own, field;
} sieve;

static inline ball lane_region(const sieve *self, size_t i) {
    return (ball){batch_get(&self->centers, i), self->radii[i]};
}

static inline void bracket_each(sieve *self, const shape *next) {
    if (next->kind == SHAPE_ELLIPSOID) {
        ONE_VECTOR(i)
            set_bracket(&self->own, i, ellipsoid_bracket(next, lane_region(self, i)));
        return;
    }
    float middles[LANES];
    shape_read_batch(next, &self->centers, LANES, (readings){middles});
    ONE_VECTOR(i)
        set_bracket(&self->own, i, gentle_bracket(next, lane_region(self, i), middles[i]));
}

static inline uint32_t only_if(bool condition, uint32_t bits) {
    return bits & -(uint32_t)condition;
}

/* Returns the mask of the regions for which the shape is not too distant. */
static inline uint32_t sift_distant(sieve *self, const shape *adder) {
    uint32_t near = 0, mask = 0;
    ONE_VECTOR(i)
        near |= only_if(!shape_surely_beyond(adder, lane_region(self, i), self->levels[i] + adder->blend),
                        self->bits[i]);
    if (!near)
        return 0;
    bracket_each(self, adder);
    ONE_VECTOR(i) {
        bracket own = lane_bracket(&self->own, i);
        float level = self->levels[i];
        uint32_t bit = only_if(!stays_above(adder, own, level), near & self->bits[i]);
        self->levels[i] = either(bit, raised_level(adder, own, level), level);
        mask |= bit;
    }
    return mask;
}

/* Returns the mask of those in `near` for which the shape is not covered. */
static inline uint32_t sift_covered(sieve *self, const shape *next, uint32_t link, uint32_t near) {
    uint32_t mask = 0;
    bracket_each(self, next);
    ONE_VECTOR(i) {
        bracket own = lane_bracket(&self->own, i), field = lane_bracket(&self->field, i);
        bracket with = join_brackets(next, own, field);
        uint32_t bit = only_if(!is_covered(next, own, field), near & self->bits[i]);
        self->firsts[i] += only_if((bit != 0) & covers_all(next, own, field), link - self->firsts[i]);
        set_bracket(&self->field, i,
                    (bracket){either(bit, with.low, field.low), either(bit, with.middle, field.middle),
                              either(bit, with.high, field.high)});
        mask |= bit;
    }
    return mask;
}

static inline void sift_lanes(sieve *self, chain whole, uint32_t *masks) {
    for (size_t i = whole.count; i-- > 0;) {
        const shape *next = &whole.shapes[whole.links[i]];
        masks[i] = next->sign > 0 ? sift_distant(self, next) : UINT32_MAX;
    }
    for (size_t i = 0; i < whole.count; i++)
        if (masks[i])
            masks[i] = sift_covered(self, &whole.shapes[whole.links[i]], (uint32_t)i, masks[i]);
}
void sift(isa instructions, sieve *self, chain whole, uint32_t *masks);
VECTORISED(sift, (sieve * self, chain whole, uint32_t *masks), (self, whole, masks))

void chain_cull_each(isa instructions, chain whole, culling *each, size_t count, uint32_t *room) {
    sieve lanes;
    for (size_t i = 0; i < LANES; i++) {
        const culling *from = &each[i < count ? i : 0];
        batch_set(&lanes.centers, i, from->region.center);
        lanes.radii[i] = from->region.radius;
        lanes.levels[i] = from->ceiling;
        lanes.bits[i] = 1U << i;
        lanes.firsts[i] = 0;
        set_bracket(&lanes.field, i, NO_FIELD);
    }
    uint32_t *masks = &room[(count - 1) * whole.count]; /* the last region's links overwrite them */
    sift(instructions, &lanes, whole, masks);
    for (size_t i = 0; i < count; i++) {
        uint32_t *kept = &room[i * whole.count];
        size_t kept_count = 0;
        for (size_t link = lanes.firsts[i]; link < whole.count; link++) {
            size_t stays = masks[link] >> i & 1;
            kept[kept_count] = whole.links[link];
            kept_count += stays;
        }
        each[i].kept = (chain){whole.shapes, kept, kept_count};
        each[i].range = lane_bracket(&lanes.field, i);
    }
}
