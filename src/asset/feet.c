/* Which bones are feet: those that carry what rests on the ground, off the midline, in pairs. */
#include "asset/body.h"

/* Shares of the height: how low skin is a sole, and how near the ground a foot must reach. */
static const float SOLE_BAND = 0.06f, RESTS_WITHIN = 0.04f;

typedef struct footprint {
    box bounds;
    float weight; /* the points in it */
} footprint;

typedef struct foot_search {
    const fauna_rig *rig;
    box bounds;
    v3 size;
    float midline;
    footprint own[FAUNA_MAX_BONES];   /* what each bone carries */
    footprint whole[FAUNA_MAX_BONES]; /* and what each foot does */
} foot_search;

static footprint footprint_with(footprint self, footprint more) {
    return (footprint){{v3_min(self.bounds.low, more.bounds.low), v3_max(self.bounds.high, more.bounds.high)},
                       self.weight + more.weight};
}

static float offset_of(const foot_search *self, v3 point) {
    return point.x - self->midline;
}

static void gather_soles(foot_search *self, const fauna_mesh *mesh) {
    const fauna_rig *rig = self->rig;
    for (size_t b = 0; b < rig->count; b++)
        self->own[b] = self->whole[b] = (footprint){EMPTY_BOX};
    for (size_t i = 0; i < (mesh ? mesh->vertex_count : rig->count); i++) {
        v3 point = mesh ? mesh->positions[i] : rig->bones[i].tail;
        size_t bone = mesh ? mesh->influences[i].bones[0] : i;
        if (bone && point.y < self->bounds.low.y + (mesh ? 1.0f : 2.0f) * SOLE_BAND * self->size.y &&
            fabsf(offset_of(self, rig->bones[bone].head)) > 0.02f * self->size.x)
            self->own[bone] = footprint_with(self->own[bone], (footprint){{point, point}, 1});
    }
}

static float length_up_to(const fauna_rig *rig, fauna_bone from, fauna_bone ancestor) {
    float length = 0;
    for (; from.id > ancestor.id; from = rig->bones[from.id].parent)
        length += v3_length(rig_offset(rig, from));
    return length;
}

/* Toes part near the end of a leg, and legs near the trunk. */
static bool one_foot(const foot_search *self, fauna_bone a, fauna_bone b) {
    const fauna_rig *rig = self->rig;
    fauna_bone fork = common_ancestor(rig, a, b), trunk = fork;
    if (fork.id == a.id || fork.id == b.id)
        return true;
    while (trunk.id > 0 && fabsf(offset_of(self, rig_head(rig, trunk))) > 0.02f * self->size.x)
        trunk = rig->bones[trunk.id].parent;
    v3 from = box_center(self->own[a.id].bounds), to = box_center(self->own[b.id].bounds);
    return trunk.id != fork.id &&
           minf(v3_distance(from, rig_tail(rig, fork)), v3_distance(to, rig_tail(rig, fork))) <
               length_up_to(rig, fork, trunk) + rig_length(rig, fork);
}

/* Goes down from a foot's top bone for as long as one child has most of the sole. */
static fauna_bone narrow(const foot_search *self, fauna_bone top) {
    const fauna_rig *rig = self->rig;
    float below[FAUNA_MAX_BONES] = {0};
    for (size_t b = rig->count; b-- > (size_t)top.id;) {
        below[b] += self->own[b].weight;
        below[rig->bones[b].parent.id] += below[b];
    }
    fauna_bone foot = top;
    for (size_t b = (size_t)top.id + 1; b < rig->count; b++)
        if (rig->bones[b].parent.id == foot.id && below[b] > 0.6f * below[top.id])
            foot = BONE(b);
    return foot;
}

/* Returns the number of feet, and gives each one's top bone. */
static size_t group_soles(foot_search *self, fauna_bone *tops) {
    fauna_bone firsts[FAUNA_MAX_BONES];
    size_t count = 0;
    for (size_t b = 1; b < self->rig->count; b++) {
        if (!(self->own[b].weight > 0))
            continue;
        size_t group = 0;
        while (group < count && !one_foot(self, firsts[group], BONE(b)))
            group++;
        if (group == count)
            firsts[count] = tops[count] = BONE(b);
        count += group == count;
        tops[group] = common_ancestor(self->rig, tops[group], BONE(b));
        self->whole[group] = footprint_with(self->whole[group], self->own[b]);
    }
    return count;
}

static bool overlap(box a, box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

/* The end of a leg may reach into a foot that hangs from the root. The one with more of the sole is the foot.
 */
static bool stands(const foot_search *self, size_t foot, size_t count, float band) {
    const footprint *own = &self->whole[foot];
    for (size_t other = 0; other < count; other++) {
        const footprint *rival = &self->whole[other];
        bool same_side =
            offset_of(self, box_center(own->bounds)) * offset_of(self, box_center(rival->bounds)) > 0;
        if (same_side && overlap(own->bounds, rival->bounds) &&
            (rival->weight > own->weight || (rival->weight == own->weight && other < foot)))
            return false;
    }
    return own->bounds.low.y < self->bounds.low.y + band * self->size.y;
}

/* How far one is from the other's mirror image, where 1 is too far. A pair may stand staggered. */
static float mirror_miss(const foot_search *self, size_t left, size_t right) {
    v3 a = box_center(self->whole[left].bounds), b = box_center(self->whole[right].bounds);
    if (!(offset_of(self, a) > 0 && offset_of(self, b) < 0))
        return INFINITY;
    return maxf(fabsf(offset_of(self, a) + offset_of(self, b)) / (0.25f * self->size.x),
                fabsf(a.z - b.z) / (0.3f * maxf(self->size.z, self->size.y)));
}

static bool take_pair(const foot_search *self, bool *free_feet, size_t count, size_t *pair) {
    float least = 1;
    for (size_t left = 0; left < count; left++)
        for (size_t right = 0; free_feet[left] && right < count; right++)
            if (free_feet[right] && mirror_miss(self, left, right) < least) {
                least = mirror_miss(self, left, right);
                pair[0] = left;
                pair[1] = right;
            }
    if (least < 1)
        free_feet[pair[0]] = free_feet[pair[1]] = false;
    return least < 1;
}

bool body_find(const fauna_rig *rig, const fauna_mesh *mesh, body_parts *body, fauna_error *error) {
    foot_search self = {rig, body_bounds(rig, mesh), .midline = body_midline(rig)};
    self.size = v3_sub(self.bounds.high, self.bounds.low);
    gather_soles(&self, mesh);
    fauna_bone tops[FAUNA_MAX_BONES] = {0}, feet[FAUNA_MAX_BONES];
    bool free_feet[FAUNA_MAX_BONES];
    size_t count = group_soles(&self, tops), found = 0, pair[2] = {0};
    for (size_t i = 0; i < count; i++)
        free_feet[i] = tops[i].id > 0 && stands(&self, i, count, mesh ? RESTS_WITHIN : 2 * SOLE_BAND);
    while (take_pair(&self, free_feet, count, pair)) {
        feet[found++] = narrow(&self, tops[pair[0]]);
        feet[found++] = narrow(&self, tops[pair[1]]);
    }
    /* A fin or a wing tip may be the lowest thing too, but a leg has joints in it. */
    bool legs = found <= MOST_LEGS && body_from_feet(rig, mesh, feet, found, body, NULL);
    size_t kept = 0;
    for (size_t i = 0; legs && i < found; i++)
        if (body->limbs[i].bone_count > 1)
            feet[kept++] = body->limbs[i].foot;
    return body_from_feet(rig, mesh, feet, kept, body, error);
}
