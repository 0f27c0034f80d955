/* From feet to limbs, and from limbs to the trunk. */
#include "asset/body.h"

#include "base/statistics.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

fauna_bone common_ancestor(const fauna_rig *rig, fauna_bone a, fauna_bone b) {
    while (a.id != b.id) {
        fauna_bone *later = a.id > b.id ? &a : &b;
        *later = rig->bones[later->id].parent;
    }
    return a;
}

box body_bounds(const fauna_rig *rig, const fauna_mesh *mesh) {
    box bounds = mesh ? box_around(mesh->positions, mesh->vertex_count) : EMPTY_BOX;
    for (size_t b = rig->count > 1; !mesh && b < rig->count; b++)
        bounds = box_with(box_with(bounds, rig->bones[b].head), rig->bones[b].tail);
    return bounds;
}

float body_midline(const fauna_rig *rig) {
    float sides[FAUNA_MAX_BONES];
    for (size_t b = 0; b < rig->count; b++)
        sides[b] = rig->bones[b].head.x;
    return quantile(sides, rig->count, 0.5f);
}

/* Whether the bone carries any of the `ends` but number `own`. */
static bool carries_other(const fauna_rig *rig, fauna_bone bone, const fauna_bone *ends, size_t count,
                          size_t own) {
    for (size_t i = 0; i < count; i++)
        if (i != own && rig_descends(rig, ends[i], bone))
            return true;
    return false;
}

/* The first bone after the trunk on the way to `from`. */
static fauna_bone limb_top(const fauna_rig *rig, fauna_bone from, const fauna_bone *ends, size_t count,
                           size_t own) {
    for (size_t length = 1; length < MOST_LIMB_BONES; length++) {
        fauna_bone parent = rig->bones[from.id].parent;
        if (parent.id <= 0 || carries_other(rig, parent, ends, count, own))
            break;
        from = parent;
    }
    return from;
}

bool bone_is_leaf(const fauna_rig *rig, fauna_bone bone) {
    for (size_t b = (size_t)bone.id + 1; b < rig->count; b++)
        if (rig->bones[b].parent.id == bone.id)
            return false;
    return true;
}

/* If what carries the foot is no leg but only a hanger, this is the last bone of the leg that comes down to
 * it. */
static fauna_bone leg_above(const fauna_rig *rig, fauna_bone hanger, const fauna_bone *feet, size_t count,
                            box bounds) {
    v3 ankle = rig_head(rig, hanger);
    float height = bounds.high.y - bounds.low.y, lift = ankle.y - bounds.low.y, nearest = 0.2f * height;
    fauna_bone found = FAUNA_NO_BONE;
    for (size_t b = 1; lift < 0.3f * height && b < rig->count; b++) {
        float gap = v3_distance(rig->bones[b].tail, ankle);
        fauna_bone parent = rig->bones[b].parent;
        bool rises = parent.id > 0 && rig_head(rig, parent).y - ankle.y > maxf(lift, 0.1f * height);
        bool footless = true;
        for (size_t i = 0; i < count; i++)
            footless &= !rig_descends(rig, feet[i], parent) && !rig_descends(rig, parent, feet[i]);
        if (rises && footless && gap < nearest && bone_is_leaf(rig, BONE(b))) {
            nearest = gap;
            found = BONE(b);
        }
    }
    return found;
}

static void name_limb(body_limb *limb, size_t rank, size_t ranks, bool left) {
    static const char *const BETWEEN[] = {"", "second_", "third_", "fourth_", "fifth_", "sixth_", "seventh_"};
    const char *row = ranks == 1          ? ""
                      : rank == 0         ? "front_"
                      : rank + 1 == ranks ? "hind_"
                      : ranks == 3        ? "middle_"
                                          : BETWEEN[rank];
    limb->name[0] = 0;
    text_append(limb->name, sizeof limb->name, "%s%s", row, left ? "left" : "right");
}

static void sort_limbs(const fauna_rig *rig, body_parts *body) {
    body_limb limbs[MOST_LEGS];
    size_t count = body->limb_count, places[MOST_LEGS];
    float midline = body_midline(rig);
    memcpy(limbs, body->limbs, sizeof limbs);
    for (size_t i = 0; i < count; i++) {
        v3 own = rig_head(rig, limbs[i].foot);
        size_t rank = 0, ranks = 0;
        for (size_t j = 0; j < count; j++) {
            v3 other = rig_head(rig, limbs[j].foot);
            bool beside = (other.x > midline) == (own.x > midline);
            ranks += beside;
            rank += beside && (other.z > own.z || (other.z == own.z && j < i));
        }
        places[i] = own.x > midline ? 2 * rank : 2 * rank + 1;
        name_limb(&limbs[i], rank, ranks, own.x > midline);
    }
    for (size_t i = 0; i < count; i++) {
        size_t before = 0;
        for (size_t j = 0; j < count; j++)
            before += places[j] < places[i];
        body->limbs[before] = limbs[i];
    }
}

static bool in_limb(const fauna_rig *rig, const body_parts *body, fauna_bone bone) {
    for (size_t i = 0; i < body->limb_count; i++)
        if (rig_descends(rig, bone, body->limbs[i].bones[0]) ||
            (body->limbs[i].hanger.id >= 0 && rig_descends(rig, bone, body->limbs[i].hanger)))
            return true;
    return false;
}

/* Of the midline's bones below `from`, the one that ends farthest along the way. */
static fauna_bone farthest(const fauna_rig *rig, const body_parts *body, fauna_bone from, v3 way) {
    fauna_bone found = FAUNA_NO_BONE;
    float most = -INFINITY, midline = body_midline(rig);
    for (size_t b = (size_t)from.id + 1; b < rig->count; b++) {
        float reach = v3_dot(rig->bones[b].tail, way) - fabsf(rig->bones[b].head.x - midline);
        if (reach >= most && rig->twins[b].id == (int32_t)b && rig_descends(rig, BONE(b), from) &&
            !in_limb(rig, body, BONE(b))) {
            most = reach;
            found = BONE(b);
        }
    }
    return found;
}

/* On the way to the foremost bone, the first that is called a head, or else the last fork, where a jaw, eyes
 * or ears part. */
static fauna_bone find_head(const fauna_rig *rig, const body_parts *body) {
    fauna_bone tip = farthest(rig, body, body->chest, body->limb_count == 2 ? V3(0, 1, 1) : V3(0, 0.5f, 1));
    fauna_bone named = FAUNA_NO_BONE, fork = FAUNA_NO_BONE;
    for (fauna_bone at = tip; at.id > body->chest.id; at = rig->bones[at.id].parent) {
        size_t children = 0;
        for (size_t b = (size_t)at.id + 1; b < rig->count; b++)
            children += rig->bones[b].parent.id == at.id;
        bool near = v3_distance(rig_head(rig, at), rig_tail(rig, tip)) <
                    v3_distance(rig_head(rig, at), rig_head(rig, body->hips)) / 2;
        named = strcasestr(rig->bones[at.id].name, "head") ? at : named;
        fork = children > 1 && near && fork.id < 0 ? at : fork;
    }
    return named.id >= 0 ? named : fork.id >= 0 ? fork : tip;
}

static fauna_bone find_tail_tip(const fauna_rig *rig, const body_parts *body) {
    fauna_bone tip = farthest(rig, body, FAUNA_ROOT_BONE, V3(0, 0, -1));
    if (tip.id < 0 || (body->head.id >= 0 && common_ancestor(rig, tip, body->head).id > body->hips.id &&
                       body->limb_count == 2))
        return FAUNA_NO_BONE;
    for (size_t b = (size_t)tip.id + 1; b < rig->count; b++) /* it may curl forward again */
        tip = rig->bones[b].parent.id == tip.id && rig->twins[b].id == (int32_t)b ? BONE(b) : tip;
    bool apart = !in_limb(rig, body, tip) && tip.id != body->hips.id &&
                 (body->head.id < 0 || !rig_descends(rig, tip, body->head));
    return apart ? tip : FAUNA_NO_BONE;
}

static fauna_bone where_joined(const fauna_rig *rig, const body_limb *limbs, size_t count) {
    fauna_bone first = rig->bones[limbs[0].bones[0].id].parent;
    return common_ancestor(rig, first, rig->bones[limbs[count > 1].bones[0].id].parent);
}

static void find_trunk(const fauna_rig *rig, body_parts *body) {
    size_t count = body->limb_count;
    body->chest = count ? where_joined(rig, body->limbs, count) : FAUNA_ROOT_BONE;
    body->hips = count > 2 ? where_joined(rig, &body->limbs[count - 2], 2) : body->chest;
    body->head = find_head(rig, body);
    body->tail_tip = find_tail_tip(rig, body);
}

static bool check_feet(const fauna_rig *rig, const fauna_bone *feet, size_t count, fauna_error *error) {
    if (count > MOST_LEGS)
        return FAIL(error, FAUNA_TOO_LARGE, "there are %zu feet, and the limit is %d", count, MOST_LEGS);
    for (size_t i = 0; i < count; i++)
        if (feet[i].id == 0 || carries_other(rig, feet[i], feet, count, i))
            return REFUSE(
                error, "'%s' is the root, stands twice or carries another foot; name one bone for each foot",
                rig->bones[feet[i].id].name);
    return true;
}

bool body_from_feet(const fauna_rig *rig, const fauna_mesh *mesh, const fauna_bone *feet, size_t foot_count,
                    body_parts *body, fauna_error *error) {
    if (!check_feet(rig, feet, foot_count, error))
        return false;
    *body = (body_parts){.limb_count = foot_count};
    fauna_bone ends[MOST_LEGS];
    box bounds = body_bounds(rig, mesh);
    for (size_t i = 0; i < foot_count; i++) {
        fauna_bone top = limb_top(rig, feet[i], feet, foot_count, i);
        fauna_bone leg = leg_above(rig, top, feet, foot_count, bounds);
        body->limbs[i] = (body_limb){.foot = feet[i], .hanger = leg.id < 0 ? FAUNA_NO_BONE : top};
        ends[i] = leg.id < 0 ? feet[i] : leg;
    }
    for (size_t i = 0; i < foot_count; i++) {
        body_limb *limb = &body->limbs[i];
        fauna_bone above = rig->bones[limb_top(rig, ends[i], ends, foot_count, i).id].parent;
        for (fauna_bone at = ends[i]; at.id != above.id; at = rig->bones[at.id].parent) {
            memmove(&limb->bones[1], limb->bones, limb->bone_count++ * sizeof *limb->bones);
            limb->bones[0] = at;
        }
    }
    sort_limbs(rig, body);
    find_trunk(rig, body);
    return true;
}

bool body_set_limb(const fauna_rig *rig, body_parts *body, size_t index, const fauna_bone *bones,
                   size_t count, fauna_error *error) {
    body_limb *limb = &body->limbs[index];
    if (!count || count > MOST_LIMB_BONES || bones[0].id == 0)
        return REFUSE(error, "a limb has 1 to %d bones, and the root is not one of them", MOST_LIMB_BONES);
    for (size_t i = 1; i < count; i++)
        if (rig->bones[bones[i].id].parent.id != bones[i - 1].id)
            return REFUSE(error, "'%s' is not a child of '%s'; list the bones from the trunk outward",
                          rig->bones[bones[i].id].name, rig->bones[bones[i - 1].id].name);
    fauna_bone last = bones[count - 1], feet[MOST_LEGS], hanger = FAUNA_NO_BONE;
    for (size_t i = 0; i < body->limb_count; i++)
        feet[i] = body->limbs[i].foot;
    if (last.id != limb->foot.id) {
        hanger = limb_top(rig, limb->foot, feet, body->limb_count, index);
        if (rig_descends(rig, last, hanger) || rig_descends(rig, hanger, last) ||
            v3_distance(rig_tail(rig, last), rig_head(rig, hanger)) >
                v3_distance(rig_head(rig, bones[0]), rig_tail(rig, last)) / 2)
            return REFUSE(
                error,
                "it ends at '%s', but its foot is '%s'; mend one, or remove the limb to have it worked out",
                rig->bones[last.id].name, rig->bones[limb->foot.id].name);
    }
    memcpy(limb->bones, bones, count * sizeof *bones);
    limb->bone_count = count;
    limb->hanger = hanger;
    return true;
}
