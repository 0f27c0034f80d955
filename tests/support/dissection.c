#include "support/dissection.h"

#include "anatomy/carver.h"
#include "base/color.h"
#include "base/mesh.h"
#include "support/enclosure.h"
#include "support/specimen.h"
#include "support/testing.h"

typedef struct leeway {
    const char *when;
    float vertices,
        height; /* shares: of a layer that may lie outside, and of the animal that any may stick out */
} leeway;

/* Where the skin folds through itself at a sharply bent joint, a few break through. */
static const leeway AT_REST = {"at rest", .0015f, .004f}, IN_MOTION = {"in motion", .0025f, .012f};

/* The rabbit and rat stand low, and are bound with their legs folded against their flanks. */
static const leeway FROM_A_CROUCH = {"in motion", .004f, .022f};

enum { MOMENTS = 3 };

fauna_anatomy *anatomy_of(const fauna_animal *animal, fauna_anatomy_options options) {
    fauna_error error;
    fauna_anatomy *anatomy = fauna_anatomy_create(animal, &options, &error);
    if (!anatomy)
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return anatomy;
}

fauna_layers *layers_of(const fauna_anatomy *anatomy, fauna_workers workers) {
    fauna_error error;
    fauna_layers *layers = fauna_layers_create(anatomy, &workers, &error);
    if (!layers)
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return layers;
}

size_t muscle_named(const fauna_anatomy *anatomy, const char *name) {
    for (size_t i = 0; i < anatomy->muscle_count; i++)
        if (strcmp(anatomy->muscles[i].name, name) == 0)
            return i;
    fail_at(__FILE__, __LINE__, "there is no muscle called %s", name);
}

static fauna_mesh posed(const specimen *who, const fauna_mesh *mesh, const fauna_pose *pose) {
    fauna_mesh moved = *mesh;
    moved.positions = zeroed(mesh->vertex_count, sizeof *moved.positions);
    require(fauna_skin(&who->animal->rig, pose, mesh, moved.positions, NULL, NULL));
    return moved;
}

static fauna_mesh *sampled(const fauna_mesh *mesh, size_t stride) {
    size_t count = mesh->vertex_count / stride;
    uint32_t *sources = zeroed(count, sizeof *sources);
    for (size_t i = 0; i < count; i++)
        sources[i] = (uint32_t)(i * stride);
    fauna_mesh *sample = mesh_gather(mesh, sources, count, 0, NULL);
    require(sample);
    free(sources);
    return sample;
}

static float standing_height(const specimen *who, const fauna_mesh *skin) {
    fauna_mesh rest = posed(who, skin, &who->animal->rig.rest);
    box bounds = box_around(rest.positions, rest.vertex_count);
    free(rest.positions);
    return bounds.high.y - bounds.low.y;
}

/* The skin in one pose. */
typedef struct hide {
    fauna_mesh mesh;
    float height;
    leeway allowed;
} hide;

static int inspect_layer(const specimen *who, const hide *skin, fauna_mesh layer, const char *name) {
    uint32_t *exposed = zeroed(layer.vertex_count, sizeof *exposed);
    size_t count = find_exposed(&skin->mesh, layer.positions, layer.vertex_count, exposed), outside = 0;
    float furthest = 0;
    for (const uint32_t *v = exposed; v < &exposed[count]; v++)
        /* Teeth show when the mouth opens. */
        if (v3_distance(layer.colors[*v], rgb(TOOTH_COLOR)) > 0) {
            outside++;
            furthest = maxf(furthest, distance_to_mesh(&skin->mesh, layer.positions[*v]) / skin->height);
        }
    free(exposed);
    free(layer.positions);
    float share = (float)outside / (float)layer.vertex_count;
    if (share <= skin->allowed.vertices && furthest <= skin->allowed.height)
        return 0;
    return fault(who, "%.2f%% of the %s' vertices are outside the skin %s, by up to %.2f%% of its height",
                 (double)(100 * share), name, skin->allowed.when, (double)(100 * furthest));
}

static int inspect_pose(const specimen *who, fauna_layers *layers, const fauna_pose *pose, leeway allowed,
                        size_t stride) {
    require(fauna_layers_flex(layers, pose, NULL));
    hide skin = {posed(who, layers->skin, pose), standing_height(who, layers->skin), allowed};
    fauna_mesh *bones = sampled(layers->skeleton, stride), *muscles = sampled(layers->muscles, stride);
    int faults = inspect_layer(who, &skin, posed(who, bones, pose), "bones") +
                 inspect_layer(who, &skin, posed(who, muscles, pose), "muscles");
    fauna_mesh_free(bones);
    fauna_mesh_free(muscles);
    free(skin.mesh.positions);
    return faults;
}

int inspect_insides(fauna_species id, fauna_animal_options options, size_t stride) {
    static const char *const GAITS[] = {"Walk", "Hop", "Slither", "Swim"};
    specimen who = {fauna_animal_create(id, &options, NULL), .quality = options.quality};
    fauna_anatomy *anatomy =
        anatomy_of(who.animal, (fauna_anatomy_options){.cell = 6 * who.animal->hero_cell});
    fauna_layers *layers = layers_of(anatomy, (fauna_workers){0});
    fauna_clip *gait = NULL;
    for (size_t i = 0; i < COUNT_OF(GAITS) && !gait; i++)
        gait = fauna_animal_clip(who.animal, GAITS[i], NULL);
    require(gait);
    int faults = inspect_pose(&who, layers, &who.animal->rig.rest, AT_REST, stride);
    bool crouches = id.id == FAUNA_RABBIT.id || id.id == FAUNA_RAT.id;
    for (int moment = 0; moment < MOMENTS; moment++) {
        fauna_pose pose;
        /* An odd number, so that the two sides show six phases between them. */
        fauna_clip_pose(gait, (double)gait->seconds * moment / MOMENTS, &pose);
        faults += inspect_pose(&who, layers, &pose, crouches ? FROM_A_CROUCH : IN_MOTION, stride);
    }
    fauna_clip_free(gait);
    fauna_layers_free(layers);
    fauna_anatomy_free(anatomy);
    release(&who);
    return faults;
}
