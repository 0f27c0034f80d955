#include "asset/creature.h"
#include "base/memory.h"
#include "base/text.h"
#include "motion/actor.h"
#include "stage/creature/beast.h"

typedef struct live_animal {
    beast base;
    fauna_animal *animal;
    fauna_creature *baked;
    fauna_actor *actor;
    float altitude;
} live_animal;

static void take_state(beast *self, const fauna_actor_state *state) {
    self->pose = state->pose;
    self->position = V3(state->position.x, 0, state->position.z);
    self->heading = state->heading;
    self->speed = state->speed;
    self->has_hit = false;
    for (size_t i = 0; i < state->event_count; i++) {
        self->has_hit |= state->events[i].kind.id == FAUNA_HIT.id;
        self->is_acting &= state->events[i].kind.id != FAUNA_ACTION_DONE.id;
    }
}

static void place(beast *base, v3 position, float heading) {
    live_animal *self = (live_animal *)base;
    fauna_actor_place(self->actor, position, heading);
    fauna_actor_rise_to(self->actor, self->altitude);
    take_state(base, fauna_actor_step(self->actor, 0));
}

static void step(beast *base, const orders *given, float seconds) {
    live_animal *self = (live_animal *)base;
    fauna_actor_move(self->actor, given->speed, given->heading);
    fauna_actor_look_at(self->actor, given->gaze);
    if (given->ends_loop)
        fauna_actor_play(self->actor, NULL, NULL);
    if (given->action && fauna_actor_play(self->actor, given->action, NULL))
        base->is_acting = given->is_one_shot;
    take_state(base, fauna_actor_step(self->actor, seconds));
}

static void release(beast *base) {
    live_animal *self = (live_animal *)base;
    gpu_mesh_release(&base->shape);
    fauna_actor_free(self->actor);
    fauna_creature_free(self->baked);
    fauna_animal_free(self->animal);
    free(self);
}

static bool measure_at_rest(live_animal *self, fauna_error *error) {
    const fauna_mesh *mesh = self->baked->mesh;
    fauna_pose rest;
    fauna_rest_pose(self->base.rig, &rest);
    v3 *places = NEW(v3, mesh->vertex_count, error);
    bool done = places && fauna_skin(self->base.rig, &rest, mesh, places, NULL, error);
    if (done) {
        /* A snake rests in coils, but it hunts at its full length. */
        box bound = box_around(mesh->positions, mesh->vertex_count), *bounds = &self->base.bounds;
        *bounds = box_around(places, mesh->vertex_count);
        if (!self->base.rig->leg_count && bound.high.z - bound.low.z > bounds->high.z - bounds->low.z)
            *bounds = bound;
    }
    free(places);
    return done;
}

static bool grow(live_animal *self, const casting *part, fauna_workers workers, fauna_error *error) {
    static const char *const NO_CLIPS[] = {NULL};
    fauna_bake_options baking = fauna_bake_defaults();
    baking.clips = NO_CLIPS;
    baking.workers = workers;
    if (!(self->animal = fauna_animal_create(part->species, &part->animal, error)))
        return false;
    self->base.rig = fauna_animal_rig(self->animal);
    return (self->baked = fauna_bake(self->animal, &baking, error)) &&
           (self->actor = fauna_actor_create(self->animal, NULL, error)) && measure_at_rest(self, error);
}

beast *grown_beast(const casting *part, fauna_workers workers, fauna_error *error) {
    static const beast_kind KIND = {place, step, release};
    live_animal *self = NEW_ZEROED(live_animal, 1, error);
    if (!self)
        return NULL;
    beast *base = &self->base;
    if (!grow(self, part, workers, error)) {
        release(base);
        return NULL;
    }
    base->kind = &KIND;
    base->head = base->rig->head;
    base->shape = gpu_mesh_upload(self->baked->mesh, &self->baked->textures);
    base->easy_speed = fauna_actor_easy_speed(self->actor);
    base->top_speed = fauna_actor_top_speed(self->actor);
    base->turning_radius = self->actor->able->plan->turning_circle * self->actor->body.height;
    if (same_name(fauna_species_describe(part->species)->plan, "swimmer"))
        self->altitude = 0.5f * beast_stature(base);
    return base;
}
