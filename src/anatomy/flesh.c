#include "anatomy/flesh.h"

#include "base/memory.h"
#include "sdf/solid.h"

/* Of a solid's least radius. */
static const float DEEPEST_COAT = .3f, PLUME = .55f, OVER_BONE = .1f, DEEPEST_FLEECE = .7f;

fauna_solid solid_pared(fauna_solid solid, float depth) {
    if (solid.kind.id == FAUNA_CONE.id) {
        solid.radius -= depth;
        solid.end_radius -= depth;
    } else if (solid.kind.id == FAUNA_FIN.id) {
        solid.thickness -= 2 * depth;
    } else {
        solid.radii = v3_sub(solid.radii, v3_all(depth));
    }
    return solid;
}

/* Manes, locks, whiskers, bristles and large feathers. */
static bool is_hair(const facts *known, const piece *item) {
    const fauna_solid *solid = &item->solid;
    if (solid->tag.id == TAG_MANE)
        return !known->fleeced;
    bool is_lock = item->detail && solid->part.id == FAUNA_PART_BODY.id && !solid->carves;
    if (is_lock || item->all_coat)
        return true;
    return solid->tag.id >= TAG_FIRST_OWN && (known->plan->feathered || solid->part.id == FAUNA_PART_HORN.id);
}

/* The length of the hair on the thickest solid of the trunk. */
static float trunk_hair(const fauna_animal *animal) {
    float thickest = 0, hair = 0;
    for (const piece *item = animal->pieces; item < &animal->pieces[animal->piece_count]; item++)
        if (item->solid.tag.id == TAG_TRUNK && solid_least_radius(&item->solid) > thickest) {
            thickest = solid_least_radius(&item->solid);
            hair = item->hair;
        }
    return hair;
}

/* The coat is shallower where the hair is shorter than the trunk's, as on a muzzle or a shin. A fox's brush
 * and a bird's neck and tail are mostly coat, while a bird's skull and a mammal's jaw lie close under it. */
static fauna_solid shorn(const facts *known, const piece *item, float scale, float full_hair) {
    fauna_solid solid = item->solid;
    if (solid.carves || solid.tag.id == TAG_HOOF || solid.tag.id == TAG_HORN || solid.tag.id == TAG_EAR)
        return solid;
    if (solid.tag.id == TAG_MANE)
        return solid_pared(solid, minf(scale * item->mark, DEEPEST_FLEECE * solid_least_radius(&solid)));
    bool is_plume = (solid.tag.id == TAG_TAIL && (known->brush || known->plan->feathered)) ||
                    (solid.tag.id == TAG_NECK && known->plan->feathered);
    float depth = is_plume ? INFINITY : known->coat * scale * minf(item->hair / maxf(full_hair, 1e-9f), 1);
    bool lies_close = solid.tag.id == (known->plan->feathered ? TAG_HEAD : TAG_JAW);
    float most = is_plume ? PLUME : lies_close ? OVER_BONE : DEEPEST_COAT;
    if (solid.kind.id != FAUNA_CONE.id)
        return solid_pared(solid, minf(depth, most * solid_least_radius(&solid)));
    /* Or a cone that is drawn to a point would keep all its coat. */
    solid.radius -= minf(depth, most * solid.radius);
    solid.end_radius -= minf(depth, most * solid.end_radius);
    return solid;
}

bool flesh_create(flesh *self, const fauna_animal *animal, fauna_error *error) {
    *self = (flesh){facts_of(animal->traits.species), NEW(fauna_animal, 1, error)};
    fauna_animal *bare = self->bare;
    if (!bare)
        return false;
    *bare = *animal;
    rig_copy(&bare->rig, &animal->rig);
    self->rig = &bare->rig;
    bare->piece_count = 0;
    if (!(bare->pieces = NEW(piece, animal->piece_count, error)))
        return false;
    float full_hair = trunk_hair(animal);
    for (const piece *item = animal->pieces; item < &animal->pieces[animal->piece_count]; item++)
        if (!is_hair(self->known, item)) {
            bare->pieces[bare->piece_count] = *item;
            bare->pieces[bare->piece_count++].solid = shorn(self->known, item, animal->scale, full_hair);
        }
    figure bound;
    bool done = figure_pose(&bound, bare, NULL, error);
    self->field = bound.field;
    bound.field = NULL;
    figure_free(&bound);
    return done;
}

void flesh_free(flesh *self) {
    fauna_field_free(self->field);
    fauna_animal_free(self->bare);
}
