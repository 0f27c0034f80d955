/* An animal becomes a creature that an engine can play. */
#include "asset/creature.h"
#include "bake/level.h"
#include "base/memory.h"
#include "base/text.h"

fauna_bake_options fauna_bake_defaults(void) {
    return (fauna_bake_options){.triangles = 6000, .texture_size = 1024};
}

static bool key_clips(fauna_creature *self, const fauna_animal *animal, const fauna_bake_options *options,
                      fauna_error *error) {
    fauna_species kind = fauna_animal_traits(animal)->species;
    size_t count = options->clips ? options->clip_count : 0;
    while (!options->clips && fauna_species_clip(kind, count))
        count++;
    self->clips = NEW(fauna_clip *, count, error);
    for (size_t i = 0; self->clips && i < count; i++) {
        fauna_clip *clip = fauna_animal_clip(
            animal, options->clips ? options->clips[i] : fauna_species_clip(kind, i), error);
        if (!clip)
            return false;
        self->clips[self->clip_count++] = clip;
        for (size_t before = 0; before < i; before++)
            if (same_name(self->clips[before]->name, clip->name))
                return REFUSE(error, "the clip '%s' is asked for twice", clip->name);
    }
    return self->clips != NULL;
}

static fauna_bake_options at_lod(const fauna_bake_options *options, size_t index) {
    fauna_bake_options level = *options;
    level.triangles = options->lods[index].triangles;
    level.texture_size = options->lods[index].texture_size;
    return level;
}

static bool make_models(fauna_creature *self, const fauna_animal *animal, const fauna_bake_options *options,
                        fauna_error *error) {
    master source;
    bool done = master_create(&source, animal, options, error) &&
                level_make(&source, options, &self->mesh, &self->textures, error);
    while (done && self->lod_count < options->lod_count) {
        fauna_bake_options coarser = at_lod(options, self->lod_count);
        coarse_level *level = &self->lods[self->lod_count++];
        done = level_make(&source, &coarser, &level->mesh, &level->textures, error);
    }
    master_free(&source);
    return done;
}

/* Refuses a triangle count, texture size or format that cannot be made. */
static bool check_level(const fauna_bake_options *options, fauna_error *error) {
    size_t size = options->texture_size;
    if (options->triangles < FAUNA_LEAST_TRIANGLES)
        return REFUSE(error, "%zu triangles are too few; allow %d or more", options->triangles,
                      FAUNA_LEAST_TRIANGLES);
    if (size != FAUNA_VERTEX_COLORS &&
        (size < FAUNA_LEAST_TEXTURE_SIZE || size > FAUNA_MAX_TEXTURE_SIZE || size & (size - 1)))
        return REFUSE(error, "a texture cannot be %zu pixels a side; use a power of two from %d to %d", size,
                      FAUNA_LEAST_TEXTURE_SIZE, FAUNA_MAX_TEXTURE_SIZE);
    if (options->texture_format.id != FAUNA_JPEG.id && options->texture_format.id != FAUNA_PNG.id)
        return REFUSE(error, "texture format %d does not exist; use FAUNA_JPEG or FAUNA_PNG",
                      options->texture_format.id);
    return true;
}

static bool check_lods(const fauna_bake_options *options, fauna_error *error) {
    if (options->lod_count && (options->no_mesh || !options->lods))
        return REFUSE(error, "levels of detail need a mesh and a list of `lods`");
    if (options->lod_count > FAUNA_MAX_LODS)
        return REFUSE(error, "%zu further levels of detail are over the limit of %d", options->lod_count,
                      FAUNA_MAX_LODS);
    for (size_t i = 0; i < options->lod_count; i++) {
        fauna_bake_options level = at_lod(options, i);
        size_t before = i ? options->lods[i - 1].triangles : options->triangles;
        if (level.triangles >= before)
            return REFUSE(error,
                          "level of detail %zu has %zu triangles; give it fewer than the %zu before it",
                          i + 1, level.triangles, before);
        if (!check_level(&level, error)) {
            error_locate(error, "level of detail %zu", i + 1);
            return false;
        }
    }
    return true;
}

static bool check_request(const fauna_animal *animal, const fauna_bake_options *options, fauna_error *error) {
    if (!animal)
        return REFUSE(error, "there is no animal to bake: it is NULL");
    return check_level(options, error) && check_lods(options, error);
}

fauna_creature *fauna_bake(const fauna_animal *animal, const fauna_bake_options *options,
                           fauna_error *error) {
    fauna_bake_options chosen = options ? *options : fauna_bake_defaults();
    fauna_creature *self =
        check_request(animal, &chosen, error) ? NEW_ZEROED(fauna_creature, 1, error) : NULL;
    if (!self)
        return NULL;
    text_append(self->name, sizeof self->name, "%s",
                fauna_species_describe(fauna_animal_traits(animal)->species)->name);
    rig_copy(&self->rig, fauna_animal_rig(animal));
    if (key_clips(self, animal, &chosen, error) &&
        (chosen.no_mesh || make_models(self, animal, &chosen, error)))
        return self;
    fauna_creature_free(self);
    return NULL;
}
