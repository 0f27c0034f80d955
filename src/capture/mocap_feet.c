#include "capture/mocap_feet.h"

#include "base/statistics.h"
#include "capture/bone_path.h"

float mocap_height(const performer *who, fauna_bone bone, v3 point, float share, float *scratch) {
    for (size_t f = 0; f < who->clip->key_count; f++)
        scratch[f] = transform_apply(performer_moves(who, f)[bone.id], point).y;
    return quantile(scratch, who->clip->key_count, share);
}

/* How far the hindmost joint along an axis strays from 0. */
static float floor_miss(const performer *who, v3 along, float *scratch) {
    for (size_t f = 0; f < who->clip->key_count; f++) {
        float least = INFINITY;
        for (size_t b = 1; b < who->rig.count; b++)
            least = minf(least, v3_dot(performer_joint(who, f, BONE(b)), along));
        scratch[f] = fabsf(least);
    }
    return quantile(scratch, who->clip->key_count, 0.6f);
}

bool mocap_has_z_up(const performer *who, float *scratch) {
    box first = EMPTY_BOX;
    for (size_t b = 1; b < who->rig.count; b++)
        first = box_with(first, performer_joint(who, 0, BONE(b)));
    float near = 0.2f * (first.high.z - first.low.z), miss = floor_miss(who, FORWARD, scratch);
    return miss < near && floor_miss(who, UP, scratch) > maxf(2 * miss, 0.1f * (first.high.y - first.low.y));
}

typedef struct foot_search {
    const fauna_rig *rig;
    float heights[FAUNA_MAX_BONES]; /* from 0 for the lowest joint to 1 for the highest */
    float highest_below[FAUNA_MAX_BONES];
    bool is_end[FAUNA_MAX_BONES]; /* it only marks where its parent ends */
    size_t count;
    fauna_bone feet[FAUNA_MAX_BONES];
} foot_search;

static void measure_heights(foot_search *self, const performer *who, float *scratch) {
    const fauna_rig *rig = self->rig;
    float low = INFINITY, high = -INFINITY;
    for (size_t b = 1; b < rig->count; b++) {
        self->heights[b] = mocap_height(who, BONE(b), rig_head(rig, BONE(b)), 0.3f, scratch);
        self->is_end[b] = rig_length(rig, BONE(b)) < 0.01f * v3_length(rig_offset(rig, BONE(b)));
        low = minf(low, self->heights[b]);
        high = maxf(high, self->heights[b]);
    }
    for (size_t b = rig->count - 1; b > 0; b--) {
        size_t parent = (size_t)parent_of(rig, BONE(b)).id;
        self->heights[b] = (self->heights[b] - low) / maxf(high - low, 1e-20f);
        self->highest_below[b] = maxf(self->highest_below[b], self->heights[b]);
        self->highest_below[parent] = maxf(self->highest_below[parent], self->highest_below[b]);
        self->is_end[parent] = false;
    }
}

static bool is_low(const foot_search *self, size_t bone) {
    return bone > 0 && self->heights[bone] < 0.22f && self->highest_below[bone] < 0.5f;
}

static void list_low_ends(foot_search *self) {
    for (size_t top = 1; top < self->rig->count; top++) {
        bool listed = false;
        for (size_t above = top; above > 0;) {
            above = (size_t)parent_of(self->rig, BONE(above)).id;
            listed |= is_low(self, above);
        }
        if (listed || !is_low(self, top))
            continue;
        size_t lowest = top;
        for (size_t b = top + 1; b < self->rig->count; b++)
            if (rig_descends(self->rig, BONE(b), BONE(top)) && !self->is_end[b] &&
                self->heights[b] < self->heights[lowest])
                lowest = b;
        self->feet[self->count++] = BONE(lowest);
    }
}

/* How unlike the two limbs are in length, or INFINITY if they cannot be a pair of legs. */
static float unlikeness(const fauna_rig *rig, fauna_bone a, fauna_bone b) {
    bone_path one = path_below(rig, b, a), other = path_below(rig, a, b);
    size_t count = one.count < other.count ? one.count : other.count;
    if (count < 3)
        return INFINITY;
    float sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += fabsf(v3_length(rig_offset(rig, one.bones[i])) - v3_length(rig_offset(rig, other.bones[i])));
    sum /= maxf(path_length(rig, &one, count - 1), 1e-20f);
    return sum < 0.25f ? sum : INFINITY;
}

static size_t partner_of(const foot_search *self, size_t index) {
    size_t best = index;
    float least = INFINITY;
    for (size_t i = 0; i < self->count; i++) {
        float apart = unlikeness(self->rig, self->feet[index], self->feet[i]);
        best = apart < least ? i : best;
        least = minf(least, apart);
    }
    return best;
}

/* The lowest joint may be the ankle on one side and the toe on the other. Both become the nearer the trunk.
 */
static fauna_bone level_with(const fauna_rig *rig, fauna_bone foot, fauna_bone other) {
    bone_path own = path_below(rig, other, foot);
    size_t count = path_below(rig, foot, other).count;
    return count < own.count ? own.bones[count - 1] : foot;
}

foot_pairs mocap_find_feet(const performer *who, float *scratch) {
    foot_search found = {.rig = &who->rig};
    foot_pairs pairs = {0};
    measure_heights(&found, who, scratch);
    list_low_ends(&found);
    for (size_t i = 0; i < found.count && pairs.count < MOST_LEGS; i++) {
        size_t partner = partner_of(&found, i);
        if (partner <= i || partner_of(&found, partner) != i)
            continue;
        pairs.feet[pairs.count++] = level_with(found.rig, found.feet[i], found.feet[partner]);
        pairs.feet[pairs.count++] = level_with(found.rig, found.feet[partner], found.feet[i]);
    }
    return pairs;
}
