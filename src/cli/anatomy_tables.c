#include "animal/traits.h"
#include "cli/anatomy_report.h"
#include "rig/rig.h"

#include <stdio.h>

static void print_summary(const findings *found) {
    const fauna_anatomy *anatomy = found->anatomy;
    const fauna_traits *traits = fauna_animal_traits(found->animal);
    const fauna_species_info *info = fauna_species_describe(traits->species);
    printf("%s %s %s %s, seed %u. All figures are estimates.\n\n", AGE_NAMES[traits->age.id],
           SEX_NAMES[traits->sex.id], info->variants[traits->variant.id], info->name, traits->seed);
    if (found->scaled)
        printf("Mass       %.4g kg, scaled from the %.4g kg that its shape gives\n", (double)anatomy->mass,
               (double)anatomy->shape_mass);
    else
        printf("Mass       %.4g kg, from its shape\n", (double)anatomy->mass);
    printf("Reference  %.4g kg, for an adult %s", (double)anatomy->reference_mass, SEX_NAMES[traits->sex.id]);
    if (anatomy->reference_of)
        printf(" of the variant %s", anatomy->reference_of);
    printf("%s\nVolume     %.4g litres, in cells of %.2g mm\n",
           anatomy->reference_applies ? "" : ", which this is not", 1000 * (double)anatomy->volume,
           1000 * (double)anatomy->cell);
    printf("Centre     %.3g m up and %.3g m ahead, in the bind pose\n", (double)anatomy->center.y,
           (double)anatomy->center.z);
}

static void print_segments(const fauna_anatomy *anatomy, const fauna_rig *rig) {
    printf("\n%-20s %10s %6s  %26s  %32s\n", "Segment", "kg", "%", "centre x, y, z (m)",
           "inertia xx, yy, zz (kg m2)");
    for (const fauna_segment *own = anatomy->segments; own < &anatomy->segments[anatomy->segment_count];
         own++)
        printf("%-20s %10.4g %6.2f  %8.4f %8.4f %8.4f  %10.3g %10.3g %10.3g\n", rig->bones[own->bone.id].name,
               (double)own->mass, (double)(100 * own->mass / anatomy->mass), (double)own->center.x,
               (double)own->center.y, (double)own->center.z, (double)own->inertia[0][0],
               (double)own->inertia[1][1], (double)own->inertia[2][2]);
}

static void print_muscles(const findings *found) {
    printf("\n%-26s %9s %9s %9s %9s %9s  N at activation %g\n", "Muscle", "g", "peak N", "fibre mm",
           "tendon mm", "path mm", (double)found->activation);
    for (size_t i = 0; i < found->anatomy->muscle_count; i++) {
        const fauna_muscle *own = &found->anatomy->muscles[i];
        printf("%-26s %9.5g %9.5g %9.1f %9.1f %9.1f %10.5g\n", own->name, 1000 * (double)own->mass,
               (double)own->peak_force, 1000 * (double)own->fiber_length, 1000 * (double)own->tendon_length,
               1000 * (double)found->lengths[i], (double)found->pulls[i].force);
    }
}

static void print_standing(const fauna_standing *standing, const fauna_rig *rig) {
    if (!standing->support_count) {
        printf("\nThe water bears its weight of %.4g N.\n", (double)standing->weight);
        return;
    }
    printf("\n%-20s %10s %6s\n", "Standing on", "N", "%");
    for (const fauna_support *own = standing->supports; own < &standing->supports[standing->support_count];
         own++)
        printf("%-20s %10.4g %6.1f\n", rig->bones[own->bone.id].name, (double)own->force,
               (double)(100 * own->force / standing->weight));
    printf("%-20s %10.4g%s\n", "Weight", (double)standing->weight,
           standing->balanced ? "" : "  (its centre is not over its feet)");
    if (standing->joint_count)
        printf("\n%-20s %10s %10s  holds\n", "Joint above", "N m", "kPa");
    for (const fauna_joint_load *own = standing->joints; own < &standing->joints[standing->joint_count];
         own++)
        printf("%-20s %10.3g %10.1f  %s\n", rig->bones[own->bone.id].name, (double)own->moment,
               (double)own->stress / 1000,
               own->holds              ? "yes"
               : isfinite(own->stress) ? "no"
                                       : "no: no muscle opposes it");
}

void print_anatomy_tables(const findings *found) {
    const fauna_rig *rig = fauna_animal_rig(found->animal);
    print_summary(found);
    print_segments(found->anatomy, rig);
    print_muscles(found);
    print_standing(&found->anatomy->standing, rig);
}
