#include "cli/report.h"

#include <fauna/motion.h>

static json_t *describe(fauna_species species) {
    const fauna_species_info *info = fauna_species_describe(species);
    json_t *variants = json_array(), *clips = json_array();
    for (size_t i = 0; i < info->variant_count; i++)
        json_array_append_new(variants, json_string(info->variants[i]));
    for (size_t i = 0; fauna_species_clip(species, i); i++)
        json_array_append_new(clips, json_string(fauna_species_clip(species, i)));
    return json_pack("{s:s,s:s,s:o,s:o}", "name", info->name, "plan", info->plan, "variants", variants,
                     "clips", clips);
}

static void print_list(const char *label, json_t *names) {
    size_t index;
    json_t *name;
    printf("  %-10s", label);
    json_array_foreach(names, index, name)
        printf("%s%s", index ? ", " : "", json_string_value(name));
    putchar('\n');
}

static outcome run(const request *asked, fauna_error *error) {
    fauna_species only = {0};
    if (asked->operand && !fauna_species_find(asked->operand, &only, error))
        return BAD_USAGE;
    json_t *list = json_array(), *entry;
    for (fauna_species species = {0}; species.id < FAUNA_SPECIES_COUNT; species.id++)
        if (!asked->operand || species.id == only.id)
            json_array_append_new(list, describe(species));
    if (asked->json) {
        print_json(list);
        return SUCCESS;
    }
    size_t index;
    json_array_foreach(list, index, entry) {
        printf("%s (%s)\n", json_string_value(json_object_get(entry, "name")),
               json_string_value(json_object_get(entry, "plan")));
        print_list("variants", json_object_get(entry, "variants"));
        print_list("clips", json_object_get(entry, "clips"));
    }
    json_decref(list);
    return SUCCESS;
}

const command SPECIES_COMMAND = {
    .name = "species",
    .operand = "SPECIES",
    .summary = "List the species, with their body plans, variants and clips",
    .examples = "  fauna species\n"
                "  fauna species wolf --json\n",
    .run = run,
};
