#include "stage/creature/stalker.h"

#include "base/memory.h"
#include "rig/pose.h"
#include "stage/creature/clearing.h"

#include <string.h>

static const float LONG_AGO = 30;
enum { MIND_NOTE, PLACE_NOTE, HIT_NOTE };

/* For each bone, the skin that lies furthest each way. */
static void find_outline(stalker *self) {
    const fauna_mesh *mesh = self->who->shape.mesh;
    self->outline_count = OUTLINE_WAYS * self->who->rig->count;
    float furthest[COUNT_OF(self->outline)];
    for (size_t i = 0; i < self->outline_count; i++) {
        self->outline[i] = (skin_point){mesh->positions[0], mesh->influences[0]};
        furthest[i] = -INFINITY;
    }
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        v3 at = mesh->positions[v];
        const float reaches[OUTLINE_WAYS] = {at.x, at.y, at.z, -at.x, -at.y, -at.z};
        for (size_t way = 0, i = OUTLINE_WAYS * (size_t)mesh->influences[v].bones[0]; way < OUTLINE_WAYS;
             way++, i++)
            if (reaches[way] > furthest[i]) {
                furthest[i] = reaches[way];
                self->outline[i] = (skin_point){at, mesh->influences[v]};
            }
    }
}

stalker *stalker_create(const casting *part, fauna_workers workers, warnings listener, fauna_error *error) {
    stalker *self = NEW(stalker, 1, error);
    if (!self)
        return NULL;
    *self =
        (stalker){*part->pack ? packed_beast(part->pack, listener, error) : grown_beast(part, workers, error),
                  part->animal.seed, .mind = hunt_start(), .notes.texels[0][HIT_NOTE] = {0, 0, LONG_AGO, 1}};
    if (!self->who) {
        free(self);
        return NULL;
    }
    find_outline(self);
    return self;
}

void stalker_free(stalker *self) {
    if (self)
        self->who->kind->release(self->who);
    free(self);
}

static void write_note(float note[4], float r, float g, float b, float a) {
    memcpy(note, (const float[]){r, g, b, a}, 4 * sizeof *note);
}

static void write_notes(stalker *self, float aspect, float seconds) {
    const beast *who = self->who;
    const hunt *mind = &self->mind;
    float(*notes)[4] = self->notes.texels[0], scale = 1 / beast_stature(who);
    v3 head = transform_apply(pose_move(who->rig, who->pose, who->head), rig_head(who->rig, who->head));
    v2 feet_at = clearing_to_uv(v3_scale(who->position, scale), aspect);
    v2 head_at = clearing_to_uv(v3_scale(head, scale), aspect),
       prey_at = clearing_to_uv(self->plan.prey, aspect);
    write_note(notes[MIND_NOTE], (float)(mind->target + 1), mind->lock, mind->since_strike,
               (float)mind->last_struck);
    write_note(notes[PLACE_NOTE], feet_at.x, feet_at.y, head_at.x, head_at.y);
    notes[HIT_NOTE][2] = minf(notes[HIT_NOTE][2] + seconds, LONG_AGO);
    if (who->has_hit)
        write_note(notes[HIT_NOTE], prey_at.x, prey_at.y, 0, prey_at.x > feet_at.x ? 1 : -1);
    for (size_t slot = 0; slot < FAUNA_SLOTS; slot++) {
        const quarry *own = &mind->slots[slot];
        write_note(self->notes.texels[1][slot], own->motion, own->interest, own->is_struck, 0);
    }
}

void stalker_step(stalker *self, const fauna_records *records, float aspect, float seconds) {
    if (!self->has_entered)
        self->plan = prowl_start(self->who, self->seed, aspect);
    self->has_entered = true;
    prowl_sight sight = {&self->mind, hunt_step(&self->mind, records, aspect, seconds), records, aspect};
    orders next = prowl_step(&self->plan, self->who, &sight, seconds);
    self->who->kind->step(self->who, &next, seconds);
    write_notes(self, aspect, seconds);
}

GLuint stalker_paint(const stalker *self, renderer *painter, size_t width, size_t height,
                     fauna_error *error) {
    beast *who = self->who;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(who->rig, who->pose, moves);
    float stature = beast_stature(who);
    box bounds = EMPTY_BOX;
    for (size_t i = 0; i < self->outline_count; i++) {
        v3 place;
        skin_points(&self->outline[i], 1, moves, &place);
        bounds = box_with(bounds, place);
    }
    v3 flesh = v3_all(0.04f * stature);
    v3 eye = v3_scale(CLEARING_EYE, stature);
    scene shot = {&who->shape, .moves = moves, .bone_count = who->rig->count,
                  .bounds = {v3_sub(bounds.low, flesh), v3_add(bounds.high, flesh)},
                  .view = {eye, V3(eye.x, eye.y, 0), CLEARING_HALF_HEIGHT}};
    return renderer_paint(painter, &shot, width, height, error);
}
