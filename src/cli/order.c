#include "cli/order.h"

#include "animal/traits.h"
#include "asset/creature.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/source.h"
#include "io/file.h"

#include <stdio.h>
#include <string.h>

const option MODEL_ORDER_OPTIONS[] = {
    {"--triangles", "N", "at most this many; 6000", NULL},
    {"--texture", "PX", "the textures' side, a power of two from 128 to 4096; 1024", NULL},
    {"--texture-format", "FMT", "jpeg (the default) or png", NULL},
    {"--vertex-colors", NULL, "colour the vertices, and write no textures", NULL},
    {0},
};

const option LOD_ORDER_OPTIONS[] = {
    {"--lods", "N|LIST",
     "also write NAME-lod1.glb and so on: N levels, each with a third of the\n"
     "triangles of the last, or a list of budgets such as 3000,1000",
     NULL},
    {0},
};

const option CLIP_ORDER_OPTIONS[] = {
    {"--clips", "LIST", "names with commas between, all (the default) or none", NULL},
    {"--no-mesh", NULL, "write the skeleton and the clips alone", NULL},
    {"--fps", "N", "keys a second; by default each clip's own", NULL},
    {"--all-keys", NULL, "keep even the keys that add nothing", NULL},
    {"--loop-names", NULL, "end each loop's name with -loop, which makes Godot loop it", NULL},
    {0},
};

static const char *const TEXTURE_FORMATS[] = {"jpeg", "png"};

enum { RECIPE_SIZE = 2048, LEAST_LOD_TEXTURE = 256 };

bool order_read_clips(const request *asked, order *self, fauna_error *error) {
    const char *text = given(asked, "--clips");
    fauna_bake_options *baking = &self->baking;
    if (!text || same_name(text, "all"))
        return true;
    baking->clips = self->clip_names;
    if (same_name(text, "none"))
        return true;
    if (strlen(text) >= sizeof self->clip_text)
        return REFUSE(error, "--clips is longer than the limit of %zu characters",
                      sizeof self->clip_text - 1);
    text_append(self->clip_text, sizeof self->clip_text, "%s", text);
    char *rest = NULL;
    for (char *name = strtok_r(self->clip_text, ", ", &rest); name; name = strtok_r(NULL, ", ", &rest))
        self->clip_names[baking->clip_count++] = name;
    return baking->clip_count ||
           REFUSE(error, "--clips names no clip; for a GLB without any, use --clips none");
}

static bool read_textures(const request *asked, fauna_bake_options *baking, fauna_error *error) {
    const char *format = given(asked, "--texture-format");
    if (given(asked, "--vertex-colors")) {
        baking->texture_size = FAUNA_VERTEX_COLORS;
        return !(format || given(asked, "--texture")) ||
               REFUSE(error, "%s does not apply with --vertex-colors, which writes no textures",
                      format ? "--texture-format" : "--texture");
    }
    size_t *size = &baking->texture_size;
    if (!given_count(asked, "--texture", FAUNA_LEAST_TEXTURE_SIZE, FAUNA_MAX_TEXTURE_SIZE, size, NULL) ||
        *size & (*size - 1))
        return REFUSE(error,
                      "--texture is '%s'; use a power of two from %d to %d, or --vertex-colors for none",
                      given(asked, "--texture"), FAUNA_LEAST_TEXTURE_SIZE, FAUNA_MAX_TEXTURE_SIZE);
    return (format && same_name(format, "jpg")) ||
           given_choice(asked, "--texture-format", TEXTURE_FORMATS, COUNT_OF(TEXTURE_FORMATS),
                        &baking->texture_format.id, error);
}

bool given_model(const request *asked, fauna_bake_options *baking, fauna_error *error) {
    return given_count(asked, "--triangles", FAUNA_LEAST_TRIANGLES, INT32_MAX, &baking->triangles, error) &&
           read_textures(asked, baking, error);
}

static fauna_lod last_level(const order *self) {
    size_t count = self->baking.lod_count;
    return count ? self->lods[count - 1] : (fauna_lod){self->baking.triangles, self->baking.texture_size};
}

/* Each level is seen from further off, so its textures have half the side. */
static void add_lod(order *self, size_t triangles) {
    size_t side = last_level(self).texture_size;
    self->lods[self->baking.lod_count++] = (fauna_lod){triangles, side > LEAST_LOD_TEXTURE ? side / 2 : side};
}

static bool add_thirds(order *self, size_t count, fauna_error *error) {
    while (self->baking.lod_count < count) {
        size_t third = last_level(self).triangles / 3;
        if (third < FAUNA_LEAST_TRIANGLES)
            return REFUSE(error,
                          "--lods %zu would leave level %zu with %zu triangles, and the least is %d; ask for "
                          "fewer levels or more --triangles, or list the budgets",
                          count, self->baking.lod_count + 1, third, FAUNA_LEAST_TRIANGLES);
        add_lod(self, third);
    }
    return true;
}

static bool read_lods(const request *asked, order *self, fauna_error *error) {
    const char *text = given(asked, "--lods"), *at = text;
    self->baking.lods = self->lods;
    if (!text)
        return true;
    uint32_t number;
    while (self->baking.lod_count < FAUNA_MAX_LODS && take_whole_number(&at, &number)) {
        if (!*at && !self->baking.lod_count && number <= FAUNA_MAX_LODS)
            return add_thirds(self, number, error);
        if (number < FAUNA_LEAST_TRIANGLES)
            break;
        add_lod(self, number);
        if (!*at)
            return true;
        if (*at++ != ',')
            break;
    }
    return REFUSE(
        error,
        "--lods is '%s'; give a number of further levels up to %d, or as many triangle budgets of %d "
        "or more, such as 3000,1000",
        text, FAUNA_MAX_LODS, FAUNA_LEAST_TRIANGLES);
}

bool order_read(const request *asked, order *self, fauna_error *error) {
    *self = (order){.baking = fauna_bake_defaults(),
                    .saving = {.all_keys = given(asked, "--all-keys") != NULL,
                               .loop_names = given(asked, "--loop-names") != NULL}};
    self->baking.no_mesh = given(asked, "--no-mesh") != NULL;
    double rate = 0;
    bool done = given_animal(asked, asked->operand, &self->species, &self->animal, error) &&
                (!self->baking.no_mesh || (none_given(asked, MODEL_ORDER_OPTIONS, "with --no-mesh", error) &&
                                           none_given(asked, LOD_ORDER_OPTIONS, "with --no-mesh", error))) &&
                given_model(asked, &self->baking, error) && read_lods(asked, self, error) &&
                order_read_clips(asked, self, error) &&
                given_number(asked, "--fps", 1, FAUNA_MAX_KEY_RATE, &rate, error);
    self->saving.key_rate = (float)rate;
    return done;
}

fauna_animal *order_grow(const order *self, uint32_t seed, fauna_error *error) {
    fauna_animal_options options = self->animal;
    options.seed = seed;
    return fauna_animal_create(self->species, &options, error);
}

static void recite_mesh(const fauna_bake_options *baking, char *recipe) {
    text_append(recipe, RECIPE_SIZE, " --triangles %zu", baking->triangles);
    if (baking->texture_size == FAUNA_VERTEX_COLORS)
        text_append(recipe, RECIPE_SIZE, " --vertex-colors");
    else
        text_append(recipe, RECIPE_SIZE, " --texture %zu --texture-format %s", baking->texture_size,
                    TEXTURE_FORMATS[baking->texture_format.id]);
    for (size_t i = 0; i < baking->lod_count; i++)
        text_append(recipe, RECIPE_SIZE, "%s%zu", i ? "," : " --lods ", baking->lods[i].triangles);
}

static void recite_clips(const order *self, char *recipe) {
    if (self->baking.clips && !self->baking.clip_count)
        text_append(recipe, RECIPE_SIZE, " --clips none");
    for (size_t i = 0; i < self->baking.clip_count; i++)
        text_append(recipe, RECIPE_SIZE, "%s%s", i ? "," : " --clips ", self->clip_names[i]);
    if (self->saving.key_rate > 0)
        text_append(recipe, RECIPE_SIZE, " --fps %.9g", (double)self->saving.key_rate);
    text_append(recipe, RECIPE_SIZE, "%s%s%s", self->baking.no_mesh ? " --no-mesh" : "",
                self->saving.all_keys ? " --all-keys" : "", self->saving.loop_names ? " --loop-names" : "");
}

/* The command that makes the same bytes. It has every option that shows in them, defaults spelt out. */
static void recite(const order *self, uint32_t seed, char recipe[RECIPE_SIZE]) {
    const fauna_species_info *kind = fauna_species_describe(self->species);
    const fauna_animal_options *who = &self->animal;
    bool named = who->variant.id >= 0 && (size_t)who->variant.id < kind->variant_count;
    snprintf(recipe, RECIPE_SIZE, "fauna make %s --seed %u --quality %s --sex %s --age %s --variant %s",
             kind->name, seed, QUALITY_NAMES[who->quality.id], SEX_NAMES[who->sex.id], AGE_NAMES[who->age.id],
             named ? kind->variants[who->variant.id] : "any");
    if (!self->baking.no_mesh)
        recite_mesh(&self->baking, recipe);
    recite_clips(self, recipe);
}

void lod_path(const char *path, size_t lod, char own[PATH_MAX]) {
    char infix[32] = "";
    if (lod)
        text_append(infix, sizeof infix, "-lod%zu", lod);
    path_with_infix(path, infix, own, PATH_MAX);
}

fauna_creature *order_fill(const order *self, const fauna_animal *animal, const char *path,
                           fauna_workers workers, fauna_error *error) {
    char own[PATH_MAX], recipe[RECIPE_SIZE];
    if (strlen(path) + strlen("-lod1") >= PATH_MAX) {
        error_set(error, FAUNA_SYSTEM_ERROR, "the path is longer than the limit of %d characters",
                  PATH_MAX - 6);
        return NULL;
    }
    for (size_t lod = 0; lod <= self->baking.lod_count; lod++) {
        lod_path(path, lod, own);
        if (!file_check_writable(own, error))
            return NULL;
    }
    fauna_bake_options baking = self->baking;
    baking.workers = workers;
    fauna_creature *made = fauna_bake(animal, &baking, error);
    fauna_save_options saving = self->saving;
    recite(self, fauna_animal_traits(animal)->seed, recipe);
    saving.recipe = recipe;
    for (; made && saving.lod <= baking.lod_count; saving.lod++) {
        lod_path(path, saving.lod, own);
        if (!fauna_creature_save(made, own, &saving, error)) {
            fauna_creature_free(made);
            return NULL;
        }
    }
    return made;
}

bool order_is_filled(const order *self, uint32_t seed, const char *path) {
    char own[PATH_MAX], recipe[RECIPE_SIZE];
    recite(self, seed, recipe);
    for (size_t lod = 0; lod <= self->baking.lod_count; lod++) {
        lod_path(path, lod, own);
        if (!creature_is_saved(own, recipe))
            return false;
    }
    return true;
}
