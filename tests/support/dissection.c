#include "support/dissection.h"

#include "anatomy/carver.h"
#include "base/color.h"
#include "base/mesh.h"
#include "support/enclosure.h"
#include "support/specimen.h"
#include "support/testing.h"

/* Shares of the vertices. Skinning thins the skin at a sharply bent joint, where a few break through. */
static const double MOST_OUTSIDE_AT_REST = .003, MOST_OUTSIDE_MOVING = .02;

/* In the animal's finest cells, to the skin's nearest vertex. Those are about three apart. */
static const float FURTHEST_OUTSIDE = 7;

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

static int inspect_layer(const specimen *who, const buckets *skin, fauna_mesh layer, const char *name,
                         bool moving) {
    uint32_t *exposed = zeroed(layer.vertex_count, sizeof *exposed);
    size_t count = find_exposed(skin->mesh, layer.positions, layer.vertex_count, exposed), outside = 0,
           far = 0;
    for (const uint32_t *v = exposed; v < &exposed[count]; v++)
        /* Teeth show when the mouth opens. */
        if (v3_distance(layer.colors[*v], rgb(TOOTH_COLOR)) > 0) {
            outside++;
            far += vertex_near(skin, layer.positions[*v], NULL, 0) < 0;
        }
    free(exposed);
    free(layer.positions);
    double share = (double)outside / (double)layer.vertex_count;
    if (!far && share <= (moving ? MOST_OUTSIDE_MOVING : MOST_OUTSIDE_AT_REST))
        return 0;
    return fault(who, "%.2f%% of the %s' vertices are outside the skin %s, %zu of them far", 100 * share,
                 name, moving ? "in motion" : "at rest", far);
}

static int inspect_pose(const specimen *who, fauna_layers *layers, const fauna_pose *pose, bool moving,
                        size_t stride) {
    require(fauna_layers_flex(layers, pose, NULL));
    fauna_mesh skin = posed(who, layers->skin, pose);
    buckets near = buckets_make(&skin, FURTHEST_OUTSIDE * who->animal->hero_cell);
    fauna_mesh *bones = sampled(layers->skeleton, stride), *muscles = sampled(layers->muscles, stride);
    int faults = inspect_layer(who, &near, posed(who, bones, pose), "bones", moving) +
                 inspect_layer(who, &near, posed(who, muscles, pose), "muscles", moving);
    fauna_mesh_free(bones);
    fauna_mesh_free(muscles);
    buckets_free(&near);
    free(skin.positions);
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
    int faults = inspect_pose(&who, layers, &who.animal->rig.rest, false, stride);
    for (int moment = 0; moment < MOMENTS; moment++) {
        fauna_pose pose;
        /* An odd number, so that the two sides show six phases between them. */
        fauna_clip_pose(gait, (double)gait->seconds * moment / MOMENTS, &pose);
        faults += inspect_pose(&who, layers, &pose, true, stride);
    }
    fauna_clip_free(gait);
    fauna_layers_free(layers);
    fauna_anatomy_free(anatomy);
    release(&who);
    return faults;
}
