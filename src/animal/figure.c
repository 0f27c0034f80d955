#include "animal/figure.h"

#include "animal/weights.h"
#include "base/memory.h"
#include "rig/pose.h"
#include "sdf/solid.h"

/* Whether a solid that is no part of the carver's foot, or of the bone above it, comes near a point. */
static bool other_flesh_near(const figure *self, const fauna_solid *carver, v3 point, float margin) {
    const fauna_animal *animal = self->animal;
    chain part = self->field->parts[carver->part.id];
    for (size_t link = 0; link < part.count; link++) {
        const fauna_solid *other = &animal->pieces[part.links[link]].solid;
        bool own = other->bone.id == carver->bone.id ||
                   other->bone.id == animal->rig.bones[carver->bone.id].parent.id;
        if (!own && !other->carves && shape_read(&part.shapes[part.links[link]], point).distance < margin)
            return true;
    }
    return false;
}

static bool sole_cuts_other_flesh(const figure *self, const fauna_solid *sole) {
    enum { STEPS = 4 };
    fauna_vec2 from = sole->corners[0], to = sole->corners[2];
    for (int i = 0; i <= STEPS; i++)
        for (int j = 0; j <= STEPS; j++) {
            v3 local = V3(lerp(from.x, to.x, (float)i / STEPS), lerp(from.y, to.y, (float)j / STEPS), 0);
            if (other_flesh_near(self, sole, v3_add(sole->center, quat_apply(sole->rotation, local)),
                                 solid_least_radius(sole)))
                return true;
        }
    return false;
}

/* The slab that flattens a paw cuts whatever it meets. Where a folded leg brings it against the body it is
 * left out, and the paw keeps its round pads. A hoof has no shape without it, and is a part of its own. */
static void spare_flesh_from_soles(figure *self, const fauna_solid *solids) {
    for (size_t i = 0; i < self->animal->piece_count; i++)
        if (self->animal->pieces[i].is_sole && solids[i].part.id != FAUNA_PART_HOOF.id &&
            sole_cuts_other_flesh(self, &solids[i]))
            field_drop(self->field, solids[i].part, i);
}

/* The rigid move that takes a point of the trunk where its skin would go. */
static fauna_transform trunk_move_at(const fauna_animal *animal, const fauna_transform *moves, v3 point) {
    fauna_influence on = weigh_on_trunk(animal, point);
    if (on.weights[1] == 0)
        return moves[on.bones[0]];
    quat turn = NO_ROTATION;
    v3 place = ORIGIN;
    float so_far = 0;
    for (size_t slot = 0; slot < 4 && on.weights[slot] > 0; slot++) {
        so_far += on.weights[slot];
        turn = quat_blend(turn, moves[on.bones[slot]].rotation, on.weights[slot] / so_far);
        place = v3_step(place, transform_apply(moves[on.bones[slot]], point), on.weights[slot]);
    }
    return (fauna_transform){turn, v3_sub(place, quat_apply(turn, point))};
}

/* Moves a solid with its bone. One of the trunk bends with the backbone instead, or a lowered neck would part
 * from its withers and its mane. */
static fauna_transform carry(const fauna_animal *animal, const fauna_transform *moves, fauna_solid *solid) {
    const fauna_solid bound = *solid;
    bool bends = animal->joints[bound.bone.id].first.id == trunk_of(animal).id;
    bool stretches = bends && bound.kind.id == FAUNA_CONE.id;
    v3 middle = stretches ? v3_lerp(bound.center, bound.end, .5f) : bound.center;
    fauna_transform move = bends ? trunk_move_at(animal, moves, middle) : moves[bound.bone.id];
    *solid = solid_moved(bound, move);
    if (stretches) {
        solid->center = transform_apply(trunk_move_at(animal, moves, bound.center), bound.center);
        solid->end = transform_apply(trunk_move_at(animal, moves, bound.end), bound.end);
    }
    return move;
}

bool figure_pose(figure *self, const fauna_animal *animal, const fauna_pose *pose, fauna_error *error) {
    *self = (figure){.animal = animal};
    fauna_transform moves[FAUNA_MAX_BONES];
    if (pose && !pose_check(&animal->rig, pose, error))
        return false;
    if (pose)
        fauna_pose_moves(&animal->rig, pose, moves);
    self->to_sculpt = NEW(affine, animal->piece_count, error);
    fauna_solid *solids = self->to_sculpt ? NEW(fauna_solid, animal->piece_count, error) : NULL;
    if (!solids)
        return false;
    for (size_t i = 0; i < animal->piece_count; i++) {
        const piece *item = &animal->pieces[i];
        solids[i] = item->solid;
        fauna_transform move = pose ? carry(animal, moves, &solids[i]) : NO_TRANSFORM;
        self->to_sculpt[i] = affine_after(&item->to_sculpt, transform_inverse(move));
    }
    self->field = fauna_field_create(solids, animal->piece_count, error);
    if (self->field && pose)
        spare_flesh_from_soles(self, solids);
    free(solids);
    return self->field != NULL;
}

void figure_free(figure *self) {
    fauna_field_free(self->field);
    free(self->to_sculpt);
}

bool workspace_create(workspace *self, const fauna_animal *animal, fauna_error *error) {
    self->links = NEW(uint32_t, LANES * animal->piece_count, error);
    self->shares = allocate(animal->piece_count, BATCH * sizeof *self->shares, error);
    return self->links && self->shares;
}

void workspace_free(workspace self) {
    free(self.links);
    free(self.shares);
}

void swatch_close(swatch *area) {
    batch_pad(&area->points, area->count);
    batch_pad(&area->normals, area->count);
    area->bound = batch_bound(&area->points, area->count);
}

chain swatch_shares(const figure *self, const fauna_field *field, const swatch *area, workspace room) {
    float near_surface = 2 * self->animal->cells[area->part.id];
    chain solids = chain_cull(field->parts[area->part.id], area->bound, near_surface, room.links, NULL);
    chain_shares(self->instructions, solids, &area->points, area->count, room.shares);
    return solids;
}
