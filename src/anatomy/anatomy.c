/* flesh -> segments -> muscles -> standing */
#include "anatomy/anatomy.h"

#include "anatomy/segments.h"
#include "anatomy/standing.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"

/* In the animal's finest cells. The coarsest still puts two across a shin. */
static const float USUAL_CELL = 3, FINEST_CELL = .4f, COARSEST_CELL = 10;

static const float LEAST_MASS = 1e-6f, GREATEST_MASS = 1e6f;

fauna_anatomy_options fauna_anatomy_defaults(void) {
    return (fauna_anatomy_options){0};
}

static void look_up_reference(const fauna_animal *animal, fauna_anatomy *into) {
    const fauna_traits *traits = &animal->traits;
    const facts *known = facts_of(traits->species);
    into->reference_mass = traits->sex.id == FAUNA_MALE.id ? known->male : known->female;
    into->reference_of = known->weighed;
    into->reference_applies =
        traits->age.id == FAUNA_ADULT.id &&
        (!known->weighed || same_name(known->weighed, animal->kind->info.variants[traits->variant.id]));
}

static bool check_options(const fauna_animal *animal, const fauna_anatomy_options *options,
                          const fauna_anatomy *told, fauna_error *error) {
    float finest = FINEST_CELL * animal->hero_cell, coarsest = COARSEST_CELL * animal->hero_cell;
    if (options->cell != 0 && !(options->cell >= finest && options->cell <= coarsest))
        return REFUSE(error, "the cell is %g m; for this %s it must be from %.2g to %.2g",
                      (double)options->cell, animal->kind->info.name, 1.05 * (double)finest,
                      .95 * (double)coarsest);
    if (options->mass != 0 && !(options->mass >= LEAST_MASS && options->mass <= GREATEST_MASS))
        return REFUSE(error, "the mass is %g kg; it must be from %g to %g", (double)options->mass,
                      (double)LEAST_MASS, (double)GREATEST_MASS);
    if (options->to_reference && options->mass != 0)
        return REFUSE(error, "it cannot be scaled both to a mass and to the reference; choose one");
    if (options->to_reference && !told->reference_applies)
        return REFUSE(error,
                      "the reference mass is an adult %s's%s%s, and this is not one; give a mass in kg",
                      animal->kind->info.name, told->reference_of ? " of the variant " : "",
                      told->reference_of ? told->reference_of : "");
    return workers_check(&options->workers, error);
}

static bool attach_muscles(dissection *self, fauna_error *error) {
    musculature built = {&self->body, self->told.mass, .error = error};
    self->body.known->plan->muscles(&built);
    self->told.muscles = built.muscles;
    self->told.muscle_count = built.count;
    self->forms = built.forms;
    return !built.failed;
}

static bool dissect(dissection *self, const fauna_animal *animal, const fauna_anatomy_options *options,
                    fauna_error *error) {
    fauna_anatomy *told = &self->told;
    look_up_reference(animal, told);
    told->cell = options->cell != 0 ? options->cell : USUAL_CELL * animal->hero_cell;
    float scaled_to = options->to_reference ? told->reference_mass : options->mass;
    return check_options(animal, options, told, error) && flesh_create(&self->body, animal, error) &&
           weigh_segments(&self->body, scaled_to, &options->workers, told, error) &&
           attach_muscles(self, error) && find_standing(&self->body, told, error);
}

fauna_anatomy *fauna_anatomy_create(const fauna_animal *animal, const fauna_anatomy_options *options,
                                    fauna_error *error) {
    fauna_anatomy_options chosen = options ? *options : fauna_anatomy_defaults();
    if (!animal) {
        error_set(error, FAUNA_BAD_INPUT, "there is no animal to dissect: it is NULL");
        return NULL;
    }
    dissection *self = NEW_ZEROED(dissection, 1, error);
    if (!self)
        return NULL;
    if (dissect(self, animal, &chosen, error))
        return &self->told;
    fauna_anatomy_free(&self->told);
    return NULL;
}

void fauna_anatomy_free(fauna_anatomy *anatomy) {
    dissection *self = (dissection *)anatomy;
    if (!self)
        return;
    free(anatomy->segments);
    free(anatomy->muscles);
    free(anatomy->standing.supports);
    free(anatomy->standing.joints);
    free(self->forms);
    flesh_free(&self->body);
    free(self);
}
