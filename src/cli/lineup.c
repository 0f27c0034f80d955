#include "cli/lineup.h"

#include "animal/species.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/seed_list.h"
#include "cli/source.h"

#include <string.h>

const option LINEUP_OPTIONS[] = {
    {"--gallery", NULL, "every species on one sheet, in place of a SPECIES", NULL},
    {"--variants", NULL, "every variant of the species on one sheet", NULL},
    {"--family", NULL, "its male, female and young on one sheet", NULL},
    {"--seeds", "N|LIST", "N individuals on one sheet, from --seed on, or a list such as 3,7,20-25", NULL},
    {0},
};

bool wants_lineup(const request *asked) {
    return first_given(asked, LINEUP_OPTIONS) ||
           (strchr(asked->operand, ',') && !names_a_file(asked->operand));
}

/* The next member, as the command line has it. */
static member *enlist(const request *asked, const char *name, lineup *self, fauna_error *error) {
    member *next = &self->members[self->count++];
    return given_animal(asked, name, &next->species, &next->options, error) ? next : NULL;
}

static bool list_named(const request *asked, lineup *self, fauna_error *error) {
    char name[64];
    for (const char *rest = asked->operand; next_name(&rest, name, sizeof name);) {
        if (self->count == MOST_MEMBERS)
            return REFUSE(error, "more species are named than the limit of %d", MOST_MEMBERS);
        member *next = enlist(asked, name, self, error);
        if (!next)
            return false;
        text_append(next->caption, sizeof next->caption, "%s", fauna_species_describe(next->species)->name);
        text_append(self->name, sizeof self->name, "%s%s", self->count > 1 ? "-" : "", next->caption);
    }
    return self->count || REFUSE(error, "'%s' names no species; `fauna species` lists them", asked->operand);
}

static bool list_species(const request *asked, lineup *self, fauna_error *error) {
    if (asked->operand || given(asked, "--variant"))
        return REFUSE(error, "--gallery draws every species, so it takes no species or variant");
    for (fauna_species id = {0}; id.id < FAUNA_SPECIES_COUNT; id.id++) {
        const species *kind = species_get(id, NULL);
        member *next = enlist(asked, kind->info.name, self, error);
        if (!next)
            return false;
        if (!given(asked, "--seed")) {
            next->options.variant = kind->portrait.variant;
            if (!given(asked, "--sex"))
                next->options.sex = kind->portrait.female ? FAUNA_FEMALE : FAUNA_MALE;
            if (!given(asked, "--age"))
                next->options.age = FAUNA_ADULT;
        }
        text_append(next->caption, sizeof next->caption, "%s", kind->info.name);
    }
    return true;
}

static bool list_one_species(const request *asked, lineup *self, fauna_error *error) {
    if (strchr(asked->operand, ','))
        return REFUSE(error, "--variants, --family and --seeds take one species, not '%s'", asked->operand);
    const member *first = enlist(asked, asked->operand, self, error);
    if (!first)
        return false;
    const member model_member = *first;
    const fauna_species_info *info = fauna_species_describe(first->species);
    bool variants = given(asked, "--variants"), family = given(asked, "--family");
    if ((variants && given(asked, "--variant")) ||
        (family && (given(asked, "--sex") || given(asked, "--age"))))
        return REFUSE(error, "%s",
                      variants ? "--variants draws them all, so it takes no --variant"
                               : "--family sets --sex and --age itself");
    self->count = variants ? info->variant_count : 3;
    uint32_t *seeds = NULL;
    const char *wanted = given(asked, "--seeds");
    if (wanted && strpbrk(wanted, ",-")
            ? !(seeds = given_seeds(asked, MOST_MEMBERS, &self->count, error))
            : !given_count(asked, "--seeds", 1, MOST_MEMBERS, &self->count, error))
        return false;
    for (size_t i = 0; i < self->count; i++) {
        member *next = &self->members[i];
        *next = model_member;
        if (variants) {
            next->options.variant = FAUNA_ID(fauna_variant, i);
            text_append(next->caption, sizeof next->caption, "%s", info->variants[i]);
        } else if (family) {
            next->options.sex = i ? FAUNA_FEMALE : FAUNA_MALE;
            next->options.age = i < 2 ? FAUNA_ADULT : FAUNA_JUVENILE;
            text_append(next->caption, sizeof next->caption, "%s",
                        i < 2 ? SEX_NAMES[next->options.sex.id] : "young");
        } else {
            next->options.seed = seeds ? seeds[i] : next->options.seed + (uint32_t)i;
            text_append(next->caption, sizeof next->caption, "seed %u", next->options.seed);
        }
    }
    free(seeds);
    return true;
}

bool given_lineup(const request *asked, lineup *self, fauna_error *error) {
    *self = (lineup){0};
    const char *kind = NULL;
    for (const option *known = LINEUP_OPTIONS; known->name; known++)
        if (given(asked, known->name)) {
            if (kind)
                return REFUSE(error, "%s and %s are different sheets; choose one", kind, known->name);
            kind = known->name;
        }
    if (!kind)
        return list_named(asked, self, error);
    if (!(given(asked, "--gallery") ? list_species : list_one_species)(asked, self, error))
        return false;
    if (asked->operand)
        text_append(self->name, sizeof self->name, "%s-",
                    fauna_species_describe(self->members[0].species)->name);
    text_append(self->name, sizeof self->name, "%s", kind + 2);
    return true;
}
