#include "cli/anatomy_report.h"
#include "cli/report.h"
#include "rig/rig.h"

static const char *bone_name(const findings *found, fauna_bone bone) {
    return fauna_rig_bone(fauna_animal_rig(found->animal), bone)->name;
}

static json_t *triple(v3 a) {
    return json_pack("[f,f,f]", (double)a.x, (double)a.y, (double)a.z);
}

static json_t *segments_json(const findings *found) {
    json_t *list = json_array();
    for (size_t i = 0; i < found->anatomy->segment_count; i++) {
        const fauna_segment *own = &found->anatomy->segments[i];
        json_t *inertia = json_array();
        for (size_t row = 0; row < 3; row++)
            json_array_append_new(
                inertia, triple(V3(own->inertia[row][0], own->inertia[row][1], own->inertia[row][2])));
        json_array_append_new(list, json_pack("{s:s,s:f,s:f,s:o,s:o}", "bone", bone_name(found, own->bone),
                                              "mass_kg", (double)own->mass, "volume_m3", (double)own->volume,
                                              "center_of_mass", triple(own->center), "inertia", inertia));
    }
    return list;
}

static json_t *muscles_json(const findings *found) {
    json_t *list = json_array();
    for (size_t i = 0; i < found->anatomy->muscle_count; i++) {
        const fauna_muscle *own = &found->anatomy->muscles[i];
        json_t *path = json_array();
        for (const fauna_path_point *point = own->path; point < &own->path[own->point_count]; point++)
            json_array_append_new(path, json_pack("{s:s,s:o}", "bone", bone_name(found, point->bone), "place",
                                                  triple(point->place)));
        json_array_append_new(
            list, json_pack("{s:s,s:f,s:f,s:f,s:f,s:f,s:o,s:f,s:f}", "name", own->name, "mass_kg",
                            (double)own->mass, "peak_force_n", (double)own->peak_force, "fiber_length_m",
                            (double)own->fiber_length, "tendon_length_m", (double)own->tendon_length,
                            "pennation", (double)own->pennation, "path", path, "length_m",
                            (double)found->lengths[i], "force_n", (double)found->pulls[i].force));
    }
    return list;
}

static json_t *standing_json(const findings *found) {
    const fauna_standing *standing = &found->anatomy->standing;
    json_t *supports = json_array(), *joints = json_array();
    for (const fauna_support *own = standing->supports; own < &standing->supports[standing->support_count];
         own++)
        json_array_append_new(supports,
                              json_pack("{s:s,s:o,s:f}", "bone", bone_name(found, own->bone), "place",
                                        triple(own->place), "force_n", (double)own->force));
    for (const fauna_joint_load *own = standing->joints; own < &standing->joints[standing->joint_count];
         own++)
        json_array_append_new(joints,
                              json_pack("{s:s,s:o,s:f,s:o?,s:b}", "bone", bone_name(found, own->bone), "axis",
                                        triple(own->axis), "moment_nm", (double)own->moment, "stress_pa",
                                        json_real((double)own->stress), "holds", own->holds));
    return json_pack("{s:f,s:o,s:b,s:b,s:o,s:o}", "weight_n", (double)standing->weight, "center_of_mass",
                     triple(standing->center), "afloat", !standing->support_count, "balanced",
                     standing->balanced, "supports", supports, "joints", joints);
}

json_t *anatomy_json(const findings *found) {
    const fauna_anatomy *anatomy = found->anatomy;
    json_t *result = json_pack(
        "{s:f,s:f,s:b,s:f,s:s?,s:b,s:f,s:f,s:o,s:f}", "mass_kg", (double)anatomy->mass, "shape_mass_kg",
        (double)anatomy->shape_mass, "scaled", found->scaled, "reference_mass_kg",
        (double)anatomy->reference_mass, "reference_variant", anatomy->reference_of, "reference_applies",
        anatomy->reference_applies, "volume_m3", (double)anatomy->volume, "cell_m", (double)anatomy->cell,
        "center_of_mass", triple(anatomy->center), "activation", (double)found->activation);
    add_traits(result, found->animal);
    json_object_set_new(result, "segments", segments_json(found));
    json_object_set_new(result, "muscles", muscles_json(found));
    json_object_set_new(result, "standing", standing_json(found));
    return result;
}
