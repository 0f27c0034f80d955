#include "sdf/chain.h"

static const float ROUNDING = 1e-5f;

/* Walks back from the last shape, tracking the level above which the field so far can no longer show in a
 * result under the ceiling. Each blend that is kept raises that level, which is how a run of blends reaches
 * further than any one of them. The survivors end up at the back of `kept`. */
static chain drop_distant(chain whole, ball region, float ceiling, uint32_t *kept) {
    size_t first = whole.count;
    float level = ceiling;
    for (size_t i = whole.count; i-- > 0;) {
        const shape *next = &whole.shapes[whole.links[i]];
        if (next->sign > 0) {
            if (shape_surely_beyond(next, region, level + next->blend))
                continue;
            bracket own = shape_bracket(next, region);
            float clearance = maxf(own.low - level, 0);
            if (clearance >= next->blend + ROUNDING * fabsf(level) && clearance > 0)
                continue;
            /* A smooth minimum stays at a level while the roots of its inputs' heights sum to its blend's. */
            level = minf(level + squared(sqrtf(next->blend) - sqrtf(clearance)), own.high + next->blend);
            level += ROUNDING * (fabsf(level) + next->blend);
        }
        kept[--first] = whole.links[i];
    }
    return (chain){whole.shapes, &kept[first], whole.count - first};
}

/* Joining rises with the field so far and, for a shape that adds, with the shape's own distance. So
 * joining the bounds gives the bounds of the join, however far a run of blends reaches. */
static chain drop_covered(chain whole, ball region, uint32_t *kept, bracket *range) {
    bracket field = {FAR_AWAY, FAR_AWAY, FAR_AWAY};
    size_t count = 0;
    for (size_t i = 0; i < whole.count; i++) {
        const shape *next = &whole.shapes[whole.links[i]];
        bracket own = shape_bracket(next, region);
        bool adds = next->sign > 0;
        if (own.low - next->blend >= (adds ? field.high : -field.low))
            continue;
        if (adds && own.high + next->blend <= field.low)
            count = 0;
        kept[count++] = whole.links[i];
        field = (bracket){shape_join(next, field.low, adds ? own.low : own.high).distance,
                          shape_join(next, field.middle, own.middle).distance,
                          shape_join(next, field.high, adds ? own.high : own.low).distance};
    }
    if (range)
        *range = field;
    return (chain){whole.shapes, kept, count};
}

chain chain_cull(chain whole, ball region, float ceiling, uint32_t *kept, bracket *range) {
    return drop_covered(drop_distant(whole, region, ceiling, kept), region, kept, range);
}

reading chain_read(chain self, v3 point) {
    reading field = {FAR_AWAY, ORIGIN};
    for (size_t i = 0; i < self.count; i++) {
        const shape *next = &self.shapes[self.links[i]];
        reading own = shape_read(next, point);
        joined join = shape_join(next, field.distance, own.distance);
        field = (reading){join.distance, shape_join_gradient(next, field.gradient, own.gradient, join.share)};
    }
    return field;
}

float chain_distance(chain self, v3 point) {
    float distance = FAR_AWAY;
    for (size_t i = 0; i < self.count; i++) {
        const shape *next = &self.shapes[self.links[i]];
        if (!shape_surely_beyond(next, (ball){point, 0}, maxf(next->sign * distance + next->blend, 0)))
            distance = shape_join(next, distance, shape_read(next, point).distance).distance;
    }
    return distance;
}

/* Where a pass over a batch accumulates. Inlining removes the work for what is not wanted. */
typedef struct tally {
    float *distances;
    v3_batch *gradients;
    float *shares;
    bool wants_gradients, wants_shares;
} tally;

static inline void tally_add(tally into, size_t i, const shape *next, reading own) {
    joined join = shape_join(next, into.distances[i], own.distance);
    into.distances[i] = join.distance;
    if (into.wants_gradients)
        batch_set(into.gradients, i,
                  shape_join_gradient(next, batch_get(into.gradients, i), own.gradient, join.share));
    if (into.wants_shares)
        into.shares[i] = join.share;
}

static inline void tally_fin(tally into, const shape *fin, const v3_batch *points, size_t count) {
    v3_batch locals, outlines;
    EACH_LANE(i, count) {
        batch_set(&locals, i, shape_local(fin, batch_get(points, i)));
        batch_set(&outlines, i, NO_OUTLINE);
    }
    for (size_t e = 0; e < fin->fin.edge_count; e++) {
        const fin_edge edge = fin->fin.edges[e];
        EACH_LANE(i, count)
            batch_set(&outlines, i, fin_visit_edge(batch_get(&outlines, i), edge, batch_get(&locals, i)));
    }
    EACH_LANE(i, count)
        tally_add(into, i, fin, fin_finish(fin, batch_get(&outlines, i), batch_get(&locals, i)));
}

static inline void tally_chain(tally into, chain self, const v3_batch *points, size_t count) {
    EACH_LANE(i, count)
        into.distances[i] = FAR_AWAY;
    for (size_t link = 0; link < self.count; link++) {
        const shape next = self.shapes[self.links[link]]; /* a copy, which no store can alias */
        switch (next.kind) {
        case SHAPE_ELLIPSOID:
            EACH_LANE(i, count)
                tally_add(into, i, &next, ellipsoid_read(&next, batch_get(points, i)));
            break;
        case SHAPE_CONE:
            EACH_LANE(i, count)
                tally_add(into, i, &next, cone_read(&next, batch_get(points, i)));
            break;
        case SHAPE_LENS:
            EACH_LANE(i, count)
                tally_add(into, i, &next, lens_read(&next, batch_get(points, i)));
            break;
        case SHAPE_BALL:
            EACH_LANE(i, count)
                tally_add(into, i, &next, ball_read(&next, batch_get(points, i)));
            break;
        case SHAPE_WALL:
            EACH_LANE(i, count)
                tally_add(into, i, &next, wall_read(&next, batch_get(points, i)));
            break;
        case SHAPE_FIN:
            tally_fin(into, &next, points, count);
            break;
        }
        if (into.wants_shares)
            into.shares += BATCH;
    }
}

static inline void chain_distances_lanes(chain self, const v3_batch *points, size_t count, float *distances) {
    tally_chain((tally){.distances = distances}, self, points, count);
}
VECTORISED(chain_distances, (chain self, const v3_batch *points, size_t count, float *distances),
           (self, points, count, distances))

static inline void chain_gradients_lanes(chain self, const v3_batch *points, size_t count, float *distances,
                                         v3_batch *gradients) {
    EACH_LANE(i, count)
        batch_set(gradients, i, ORIGIN);
    tally_chain((tally){distances, gradients, .wants_gradients = true}, self, points, count);
}
VECTORISED(chain_gradients,
           (chain self, const v3_batch *points, size_t count, float *distances, v3_batch *gradients),
           (self, points, count, distances, gradients))

static inline void chain_shares_lanes(chain self, const v3_batch *points, size_t count, float *shares) {
    float distances[BATCH], unclaimed[BATCH];
    tally_chain((tally){distances, .shares = shares, .wants_shares = true}, self, points, count);
    /* Each link's share is of the field as it then stood, so later links take theirs first. */
    EACH_LANE(i, count)
        unclaimed[i] = 1;
    for (size_t link = self.count; link-- > 0;) {
        float *row = &shares[link * BATCH];
        EACH_LANE(i, count) {
            row[i] *= unclaimed[i];
            unclaimed[i] -= row[i];
        }
    }
}
VECTORISED(chain_shares, (chain self, const v3_batch *points, size_t count, float *shares),
           (self, points, count, shares))
