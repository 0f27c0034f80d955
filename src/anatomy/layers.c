/* The three meshes of engineering mode. */
#include "anatomy/layers.h"

#include "anatomy/carver.h"
#include "anatomy/give.h"
#include "animal/tier.h"
#include "animal/weights.h"
#include "base/color.h"
#include "base/memory.h"
#include "base/mesh.h"
#include "base/parallel.h"
#include "rig/pose.h"
#include "sdf/mesher.h"

#include <string.h>

/* Factors on a belly's girth in the bind pose. */
static const float SLIMMEST = .8f, FULLEST = 1.3f;

/* In the animal's finest cells. Muscle may lie a little nearer the skin than bone, which it covers. */
static const float SKIN_CELL = 3.3f, SLENDER_SKIN_CELL = 5.5f, MUSCLE_MARGIN = .72f;

enum { SKIN_COLOR = 0xdceaf4 };

typedef struct weighing {
    cover skin;
    fauna_mesh *mesh;
    const patch *patches;
} weighing;

static bool weigh_patches(void *context, size_t first, size_t end, fauna_error *error) {
    const weighing *self = context;
    cover own = self->skin;
    bool has_room = workspace_create(&own.room, own.body->bare, error);
    for (size_t p = first; has_room && p < end; p++)
        weigh_skin(&own, self->mesh, self->patches[p]);
    workspace_free(own.room);
    return has_room;
}

static fauna_mesh *mesh_skin(cover skin, const fauna_workers *workers, fauna_error *error) {
    weighing on = {skin};
    float cell = skin.body->known->plan->slender ? SLENDER_SKIN_CELL : SKIN_CELL;
    fauna_animal *coarse = animal_coarsened(skin.body->bare, cell, error);
    figure bound = {0};
    patch_list runs = {0};
    bool done = coarse && figure_pose(&bound, coarse, NULL, error);
    if (done) {
        fauna_mesher_options mesher = fauna_mesher_defaults();
        memcpy(mesher.part_cells, coarse->cells, sizeof mesher.part_cells);
        mesher.part_cells[FAUNA_PART_JAW.id] /= 2; /* or a fish's thin lip would shrink off its bone */
        mesher.workers = *workers;
        on.mesh = field_mesh(bound.field, &mesher, &runs, error);
        on.patches = runs.patches;
        done = on.mesh && mesh_make_paintable(on.mesh, error) &&
               parallel_for(workers, runs.count, 32, weigh_patches, &on, error);
    }
    for (size_t v = 0; done && v < on.mesh->vertex_count; v++)
        on.mesh->colors[v] = rgb(SKIN_COLOR);
    free(runs.patches);
    figure_free(&bound);
    fauna_animal_free(coarse);
    if (!done)
        fauna_mesh_free(on.mesh);
    return done ? on.mesh : NULL;
}

/* The body, unless the muscle's middle lies deeper in another part, such as a wing. */
static fauna_part part_around(const flesh *body, v3 point) {
    fauna_part deepest = FAUNA_PART_BODY;
    float least = chain_distance(body->field->parts[deepest.id], point);
    for (int32_t part = 0; part < FAUNA_PART_COUNT && least > 0; part++) {
        float distance = chain_distance(body->field->parts[part], point);
        if (distance < least) {
            least = distance;
            deepest.id = part;
        }
    }
    return deepest;
}

/* Tucked one by one, the girths of a vertex could end on either side of a gap such as an armpit. */
static void tuck_belly(const cover *skin, flexing *belly) {
    v3 drawn[BELLY_VERTICES];
    memcpy(drawn, belly->usual, sizeof drawn);
    tuck_under(skin, belly->usual, BELLY_VERTICES);
    for (size_t v = 0; v < BELLY_VERTICES; v++) {
        v3 shift = v3_sub(belly->usual[v], drawn[v]);
        belly->slimmest[v] = v3_add(belly->slimmest[v], shift);
        belly->fullest[v] = v3_add(belly->fullest[v], shift);
    }
    stop_under(skin, belly->usual, belly->slimmest, BELLY_VERTICES);
    stop_under(skin, belly->usual, belly->fullest, BELLY_VERTICES);
}

static void draw_muscle(layering *self, size_t pair, cover skin, fauna_mesh *mesh) {
    /* Scaling an animal's mass changes its densities, and not its shape. */
    const fauna_anatomy *anatomy = &self->of->told;
    fauna_muscle own = anatomy->muscles[2 * pair];
    own.mass *= anatomy->shape_mass / anatomy->mass;
    own.peak_force *= anatomy->shape_mass / anatomy->mass;
    const muscle_form *form = &self->of->forms[pair];
    flexing *belly = &self->bellies[pair];
    belly_positions(&own, form, SLIMMEST, belly->slimmest);
    belly_positions(&own, form, 1, belly->usual);
    belly_positions(&own, form, FULLEST, belly->fullest);
    const flesh *body = &self->of->body;
    size_t middle = (size_t)((form->belly.from + form->belly.to) / 2 * (BELLY_RINGS - 1)) * BELLY_SIDES;
    fauna_part part =
        part_around(body, v3_lerp(belly->usual[middle], belly->usual[middle + BELLY_SIDES / 2], .5f));
    skin.parts = part_bit(part);
    skin.margin = MUSCLE_MARGIN * body->bare->hero_cell;
    tuck_belly(&skin, belly);
    memcpy(mesh->positions, belly->usual, sizeof belly->usual);
    belly_colors(form, (uint32_t)pair, mesh->colors);
    for (uint32_t first = 0; first < BELLY_VERTICES; first += BELLY_VERTICES / 4)
        weigh_flesh(&skin, mesh, (patch){first, BELLY_VERTICES / 4, part});
}
_Static_assert(BELLY_VERTICES % 4 == 0 && BELLY_VERTICES / 4 <= BATCH, "a belly is weighed in four patches");

static fauna_mesh *mesh_muscles(layering *self, cover skin, fauna_error *error) {
    size_t pairs = self->of->told.muscle_count / 2;
    self->bellies = NEW(flexing, pairs, error);
    tissue made = {skin.body->rig, error, .failed = !self->bellies};
    for (size_t pair = 0; pair < pairs && !made.failed; pair++) {
        fauna_mesh *tube = tube_create(BELLY_RINGS, BELLY_SIDES, error);
        if (tube)
            draw_muscle(self, pair, skin, tube);
        tissue_add(&made, tube, true);
    }
    return tissue_finish(&made);
}

fauna_layers *fauna_layers_create(const fauna_anatomy *anatomy, const fauna_workers *workers,
                                  fauna_error *error) {
    fauna_workers chosen = workers ? *workers : (fauna_workers){0};
    bool valid = (anatomy || REFUSE(error, "there is no anatomy to mesh: it is NULL")) &&
                 workers_check(&chosen, error);
    layering *self = valid ? NEW_ZEROED(layering, 1, error) : NULL;
    if (!self)
        return NULL;
    self->of = dissection_of(anatomy);
    const flesh *body = &self->of->body;
    fauna_layers *told = &self->told;
    told->shelled = body->known->plan->shelled;
    fauna_field *weights = weight_field(body->bare, error);
    cover skin = {body, .instructions = isa_for(&chosen), .weights = weights};
    bool done = weights && workspace_create(&skin.room, body->bare, error) &&
                (told->skin = mesh_skin(skin, &chosen, error)) &&
                (told->muscles = mesh_muscles(self, skin, error)) &&
                (told->skeleton = carve_skeleton(skin, anatomy->volume, &chosen, error));
    workspace_free(skin.room);
    fauna_field_free(weights);
    if (done)
        return told;
    fauna_layers_free(told);
    return NULL;
}

void fauna_layers_free(fauna_layers *layers) {
    layering *self = (layering *)layers;
    if (!self)
        return;
    fauna_mesh_free(layers->skeleton);
    fauna_mesh_free(layers->muscles);
    fauna_mesh_free(layers->skin);
    free(self->bellies);
    free(self);
}

/* The tendons keep their length and the flesh its volume. */
float muscle_swelling(const layering *self, size_t index, const fauna_transform *moves) {
    const fauna_muscle *own = &self->of->told.muscles[index];
    const belly_shape *belly = &self->of->forms[index / 2].belly;
    float bound = fauna_muscle_length(own, NULL), fleshy = (belly->to - belly->from) * bound;
    float now = fleshy + fauna_muscle_length(own, moves) - bound,
          girth = sqrtf(fleshy / maxf(now, .1f * fleshy));
    return clampf((girth - 1) / (girth > 1 ? FULLEST - 1 : 1 - SLIMMEST), -1, 1);
}

void swollen_positions(const layering *self, size_t index, float swelling, v3 *positions) {
    const flexing *belly = &self->bellies[index / 2];
    const v3 *limit = swelling > 0 ? belly->fullest : belly->slimmest;
    for (size_t v = 0; v < BELLY_VERTICES; v++) {
        v3 left = v3_lerp(belly->usual[v], limit[v], fabsf(swelling));
        positions[v] = index % 2 ? v3_mirror(left) : left;
    }
}

bool fauna_layers_flex(fauna_layers *layers, const fauna_pose *pose, fauna_error *error) {
    const layering *self = layering_of(layers);
    if (!layers || !pose)
        return REFUSE(error, "flexing needs layers and a pose, but got NULL");
    if (!pose_check(self->of->body.rig, pose, error))
        return false;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(self->of->body.rig, pose, moves);
    for (size_t i = 0; i < self->of->told.muscle_count; i++)
        swollen_positions(self, i, muscle_swelling(self, i, moves),
                          &layers->muscles->positions[i * BELLY_VERTICES]);
    return true;
}
