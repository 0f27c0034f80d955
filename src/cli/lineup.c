#include "cli/lineup.h"

#include "animal/species.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"
#include "show/sheet.h"

const option LINEUP_OPTIONS[] = {
    {"--gallery", NULL, "every species on one sheet, in place of a SPECIES", NULL},
    {"--variants", NULL, "every variant of the species on one sheet", NULL},
    {"--family", NULL, "its male, female and young on one sheet", NULL},
    {"--seeds", "N", "that many individuals on one sheet, from --seed on", NULL},
    {0},
};

enum { MOST_MEMBERS = 100 };

typedef struct member {
    fauna_species species;
    fauna_animal_options options;
    char caption[48];
} member;

typedef struct lineup {
    member members[MOST_MEMBERS];
    size_t count, columns, rows, width, height;
    exposure shot;
    const char *path;
    char fallback[64];
} lineup;

bool wants_lineup(const request *asked) {
    return !none_given(asked, LINEUP_OPTIONS, "", NULL);
}

/* The next member, as the command line has it. Small panes need no finer tier than medium. */
static member *enlist(const request *asked, const char *name, lineup *self, fauna_error *error) {
    member *next = &self->members[self->count++];
    if (!given_animal(asked, name, &next->species, &next->options, error))
        return NULL;
    if (!given(asked, "--quality"))
        next->options.quality = FAUNA_MEDIUM;
    return next;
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
    if (!given_count(asked, "--seeds", 1, MOST_MEMBERS, &self->count, error))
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
            next->options.seed += (uint32_t)i;
            text_append(next->caption, sizeof next->caption, "seed %u", next->options.seed);
        }
    }
    return true;
}

static bool plan_lineup(const request *asked, lineup *self, fauna_error *error) {
    static const char *const FORMATS[] = {"png"};
    static const option SINGLE[] = {{"--clip"}, {"--triangles"}, {0}};
    const char *kind = NULL, *name = given(asked, "--view");
    for (const option *known = LINEUP_OPTIONS; known->name; known++)
        if (given(asked, known->name)) {
            if (kind)
                return REFUSE(error, "%s and %s are different sheets; choose one", kind, known->name);
            kind = known->name;
        }
    if (!none_given(asked, SINGLE, "to a sheet of several animals", error) ||
        !(given(asked, "--gallery") ? list_species : list_one_species)(asked, self, error))
        return false;
    self->columns = self->count <= 3
                        ? self->count
                        : (size_t)ceilf(sqrtf((self->count > 9 ? 1.5f : 1) * (float)self->count));
    self->rows = (self->count + self->columns - 1) / self->columns;
    self->width = self->columns > 2 ? 1920 : 800 * self->columns;
    self->height = self->width / self->columns * 4 / 5 * self->rows;
    if (asked->operand)
        text_append(self->fallback, sizeof self->fallback, "%s-",
                    fauna_species_describe(self->members[0].species)->name);
    text_append(self->fallback, sizeof self->fallback, "%s.png", kind + 2);
    self->path = given_output(asked, self->fallback, error);
    return self->path && choose_format(self->path, given(asked, "--format"), FORMATS, 1, error) >= 0 &&
           given_size(asked, &self->width, &self->height, error) &&
           view_find(name ? name : "60,12", NULL, &self->shot.from, error);
}

static bool shoot_member(const request *asked, const lineup *self, size_t index, studio *set, image *sheet,
                         fauna_error *error) {
    const member *own = &self->members[index];
    source from = {.animal = fauna_animal_create(own->species, &own->options, error)};
    exposure shot = self->shot;
    if (!given(asked, "--view"))
        shot.from.elevation = maxf(shot.from.elevation, species_get(own->species, NULL)->portrait.elevation);
    bool posed = from.animal && given_pose(asked, from.animal, &from.pose, error);
    fauna_mesh *mesh = posed ? source_mesh(asked, &from, fauna_animal_mesh_defaults(), error) : NULL;
    bool done =
        mesh && studio_seat(set, (subject){mesh, fauna_animal_rig(from.animal), &from.pose, NULL}, error) &&
        shoot_pane(set, shot, grid_pane(index, self->columns, self->rows), own->caption, sheet, error);
    fauna_mesh_free(mesh);
    source_close(&from);
    print_progress(index + 1, self->count);
    return done;
}

outcome render_lineup(const request *asked, fauna_error *error) {
    lineup self = {0};
    if (!plan_lineup(asked, &self, error))
        return BAD_USAGE;
    image sheet = {0};
    bool ready =
        file_check_writable(self.path, error) && image_create(&sheet, self.width, self.height, error);
    studio *set = ready ? studio_open(given(asked, "--outline") != NULL, error) : NULL;
    bool done = set != NULL;
    for (size_t i = 0; done && i < self.count; i++)
        done = shoot_member(asked, &self, i, set, &sheet, error);
    done = done && image_save_png(&sheet, self.path, error);
    studio_close(set);
    free(sheet.pixels);
    if (done)
        print_picture(asked, self.path, NULL, self.width, self.height);
    return done ? SUCCESS : blame_usage(error);
}
