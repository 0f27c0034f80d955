/* A small turn at the hip is a large one at the toe, so error is measured at the far ends of the bones.
 * Channels are thinned from the root outward. Each may use a share of the room that those before it have left
 * to every end that it carries. */
#include "asset/thinning.h"

#include "base/memory.h"
#include "rig/soles.h"

#include <string.h>

/* Shares of the scale: how far skin lies from a bone that twists, and how low a limb counts as planted. */
static const float GIRTH = 0.15f, PLANTED_BELOW = 0.03f;

/* A channel with times of its own costs about as many bytes of JSON as this many keys. */
static const size_t OWN_TIMES_COST = 8;

/* One bone at one key, as seen from the root. */
typedef struct placing {
    quat turn;
    v3 head, tail;
    v3 stray;   /* of the tail, from the channels thinned so far */
    float room; /* how far the tail may stray in all */
} placing;

typedef struct thinner {
    const fauna_rig *rig;
    const fauna_clip *clip;
    float scale;
    placing *placings; /* bone_count rows of key_count */
    float *allowances; /* for each key of the channel in hand, in metres or radians */
    size_t bone, kind; /* that channel */
} thinner;

float thinning_scale(const fauna_rig *rig) {
    float height = 0;
    for (size_t b = 0; b < rig->count; b++)
        height = maxf(height, maxf(rig->bones[b].head.y, rig->bones[b].tail.y));
    return maxf(height, 0.4f * rig_bounds(rig).radius);
}

static placing *placings_of(const thinner *self, size_t bone) {
    return &self->placings[bone * self->clip->key_count];
}

static void place_bones(thinner *self, size_t key) {
    const fauna_rig *rig = self->rig;
    fauna_transform moves[FAUNA_MAX_BONES];
    key_moves(rig, self->clip, key, false, moves);
    for (size_t b = 0; b < rig->count; b++) {
        v3 tail = transform_apply(moves[b], rig->bones[b].tail);
        bool planted = rig->twins[b].id != (int32_t)b && tail.y < PLANTED_BELOW * self->scale;
        placings_of(self, b)[key] =
            (placing){moves[b].rotation, transform_apply(moves[b], rig->bones[b].head), tail,
                      .room = self->scale * (planted ? MOST_STRAY_PLANTED : MOST_STRAY)};
    }
}

static fauna_transform key_at(const thinner *self, size_t key) {
    return self->clip->keys[key * self->clip->bone_count + self->bone];
}

/* What an engine plays at `key`, given only the keys `from` and `to`. */
static fauna_transform played(const thinner *self, size_t from, size_t to, size_t key) {
    fauna_transform a = key_at(self, from), b = key_at(self, to), result = key_at(self, key);
    float share = to > from ? (float)(key - from) / (float)(to - from) : 0;
    if (self->kind == SHIFT)
        result.translation = v3_lerp(a.translation, b.translation, share);
    else
        result.rotation = quat_blend(a.rotation, b.rotation, share);
    return result;
}

/* In radians, for turns that are near each other. */
static float angle_between(quat a, quat b) {
    quat gap = {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
    return 2 * sqrtf(quat_dot(gap, gap));
}

static float miss(const thinner *self, fauna_transform a, fauna_transform b) {
    return self->kind == SHIFT ? v3_distance(a.translation, b.translation)
                               : angle_between(a.rotation, b.rotation);
}

/* Each longer bridge is tried whole, so without a limit a long, steady clip would take the square of its
 * time. */
enum { LONGEST_BRIDGE = 128 };

static bool bridges(const thinner *self, size_t from, size_t to) {
    /* Some engines blend turns along the arc and some along the chord, which differ by up to this. */
    float sweep = self->kind == TURN ? miss(self, key_at(self, from), key_at(self, to)) : 0;
    float doubt = sweep * sweep * sweep / 220;
    for (size_t key = from + 1; key < to; key++)
        if (miss(self, played(self, from, to, key), key_at(self, key)) + doubt > self->allowances[key])
            return false;
    return true;
}

static bool holds_still(const thinner *self, const float *allowances) {
    for (size_t key = 1; key < self->clip->key_count; key++)
        if (miss(self, key_at(self, 0), key_at(self, key)) > (allowances ? allowances[key] : 0))
            return false;
    return true;
}

/* For each bone, how many there are from the one in hand out to it; 0 if it is not carried by that. */
static void count_links(const thinner *self, size_t *links) {
    memset(links, 0, self->rig->count * sizeof *links);
    links[self->bone] = 1;
    for (size_t b = self->bone + 1; b < self->rig->count; b++) {
        size_t above = links[self->rig->bones[b].parent.id];
        links[b] = above ? above + 1 : 0;
    }
}

static void find_allowances(thinner *self, const size_t *links) {
    const placing *own = placings_of(self, self->bone);
    for (size_t key = 0; key < self->clip->key_count; key++)
        self->allowances[key] = INFINITY;
    for (size_t b = self->bone; b < self->rig->count; b++) {
        const placing *end = placings_of(self, b);
        /* The errors of the links to come point every way, so they add as a random walk does. */
        float sharers = sqrtf((float)(links[b] + (self->kind == SHIFT)));
        for (size_t key = 0; links[b] && key < self->clip->key_count; key++) {
            float lever = self->kind == SHIFT
                              ? 1
                              : maxf(v3_distance(end[key].tail, own[key].head), GIRTH * self->scale);
            float left = maxf(end[key].room - v3_length(end[key].stray), 0);
            self->allowances[key] = minf(self->allowances[key], left / (sharers * lever));
        }
    }
}

/* A loop keeps the keys beside its seam, where every channel would otherwise turn a corner at once. */
static void choose_keys(const thinner *self, bool *kept) {
    size_t count = self->clip->key_count, margin = self->clip->loops, last = count - 1 - margin;
    kept[margin] = kept[count - 1] = true;
    size_t dropped = 0;
    for (size_t from = margin, to; from < last; from = to) {
        for (to = from + 1; to < last && to - from < LONGEST_BRIDGE && bridges(self, from, to + 1); to++)
            dropped++;
        kept[to] = true;
    }
    if (4 * dropped < 4 * OWN_TIMES_COST + (count - dropped)) /* a time is a quarter the size of a turn */
        memset(kept, true, count);
}

static void add_stray(thinner *self, const size_t *links, size_t key, fauna_transform local) {
    const placing *own = &placings_of(self, self->bone)[key];
    quat above = placings_of(self, (size_t)self->rig->bones[self->bone].parent.id)[key].turn;
    quat twist = quat_mul(quat_mul(above, local.rotation), quat_inverse(own->turn));
    v3 shift = quat_apply(above, v3_sub(local.translation, key_at(self, key).translation));
    for (size_t b = self->bone; b < self->rig->count; b++) {
        if (!links[b])
            continue;
        placing *end = &placings_of(self, b)[key];
        v3 arm = v3_sub(end->tail, own->head);
        end->stray = v3_add(end->stray, v3_add(shift, v3_sub(quat_apply(twist, arm), arm)));
    }
}

static void thin_channel(thinner *self, bool *kept) {
    size_t links[FAUNA_MAX_BONES], count = self->clip->key_count;
    count_links(self, links);
    find_allowances(self, links);
    bool still = holds_still(self, self->allowances);
    if (!still)
        choose_keys(self, kept);
    for (size_t key = 1, from = 0, to = 0; key < count; key++) {
        if (kept[key]) {
            from = key;
            continue;
        }
        while (!still && (to < key || !kept[to]))
            to++;
        add_stray(self, links, key, played(self, from, to, key));
    }
}

bool thin_clip(const fauna_rig *rig, const fauna_clip *clip, bool *kept, fauna_error *error) {
    size_t count = clip->key_count, channels = CHANNELS_A_BONE * rig->count;
    thinner self = {rig, clip, thinning_scale(rig), NEW(placing, rig->count * count, error),
                    NEW(float, count, error)};
    bool done = self.placings && self.allowances;
    for (size_t key = 0; done && key < count; key++)
        place_bones(&self, key);
    memset(kept, false, channels * count);
    for (size_t channel = 0; done && channel < channels; channel++) {
        bool *row = &kept[channel * count];
        self.bone = channel / CHANNELS_A_BONE;
        self.kind = channel % CHANNELS_A_BONE;
        row[0] = true;
        if (channel != SHIFT && holds_still(&self, NULL))
            continue;
        if (self.bone)
            thin_channel(&self, row);
        else
            memset(row, true, count);
    }
    free(self.placings);
    free(self.allowances);
    return done;
}
