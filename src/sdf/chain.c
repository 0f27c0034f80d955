#include "sdf/chain.h"

#include "sdf/shape_batch.h"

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

/* Reading and joining are separate loops, since a processor overlaps the passes of a short one better. */
static inline void tally_chain(tally into, chain self, const v3_batch *points, size_t count) {
    float distances[BATCH];
    v3_batch gradients;
    EACH_LANE(i, count)
        into.distances[i] = FAR_AWAY;
    for (size_t link = 0; link < self.count; link++) {
        const shape next = self.shapes[self.links[link]]; /* a copy, which no store can alias */
        shape_read_batch(&next, points, count,
                         (readings){distances, into.wants_gradients ? &gradients : NULL});
        EACH_LANE(i, count) {
            joined join = shape_join(&next, into.distances[i], distances[i]);
            into.distances[i] = join.distance;
            if (into.wants_gradients)
                batch_set(into.gradients, i,
                          shape_join_gradient(&next, batch_get(into.gradients, i), batch_get(&gradients, i),
                                              join.share));
            if (into.wants_shares)
                into.shares[link * BATCH + i] = join.share;
        }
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
