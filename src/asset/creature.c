#include "asset/creature.h"

#include "asset/gltf.h"
#include "io/file.h"

#include <stdlib.h>
#include <string.h>

void fauna_creature_free(fauna_creature *creature) {
    if (!creature)
        return;
    for (size_t i = 0; i < creature->clip_count; i++)
        fauna_clip_free(creature->clips[i]);
    free(creature->clips);
    fauna_mesh_free(creature->mesh);
    textures_free(&creature->textures);
    for (size_t i = 0; i < creature->lod_count; i++) {
        fauna_mesh_free(creature->lods[i].mesh);
        textures_free(&creature->lods[i].textures);
    }
    free(creature);
}

static bool check_saving(const fauna_creature *creature, const char *path, const fauna_save_options *options,
                         fauna_error *error) {
    float rate = options->key_rate;
    if (!creature || !path)
        return REFUSE(error, "saving needs a creature and a path, but got NULL");
    if (options->lod > creature->lod_count)
        return REFUSE(error, "there is no level of detail %zu; the creature was baked with 0 to %zu",
                      options->lod, creature->lod_count);
    if (rate != 0 && !(rate >= 1 && rate <= FAUNA_MAX_KEY_RATE))
        return REFUSE(error, "the key rate is %g; use 1 to %d, or 0 for each clip's own", (double)rate,
                      FAUNA_MAX_KEY_RATE);
    return !options->recipe || is_utf8(options->recipe) || REFUSE(error, "the recipe is not UTF-8");
}

bool fauna_creature_save(const fauna_creature *creature, const char *path, const fauna_save_options *options,
                         fauna_error *error) {
    fauna_save_options chosen = options ? *options : (fauna_save_options){0};
    if (!check_saving(creature, path, &chosen, error))
        return false;
    gltf file = gltf_start(error);
    if (chosen.recipe)
        gltf_set(&file, json_object_get(file.root, "asset"), "extras",
                 json_pack("{s:s}", "recipe", chosen.recipe));
    coarse_level level =
        chosen.lod ? creature->lods[chosen.lod - 1] : (coarse_level){creature->mesh, creature->textures};
    if (level.mesh) {
        size_t node = gltf_add_mesh(&file, level.mesh, &level.textures, creature->name, true);
        gltf_set(&file, gltf_node(&file, node), "skin", json_integer(0));
    }
    gltf_skeleton skeleton;
    gltf_add_bones(&file, &creature->rig, &skeleton);
    gltf_add_skin(&file, &skeleton, json_object());
    gltf_add_clips(&file, &skeleton, creature->clips, creature->clip_count, &chosen);
    buffer content = {.error = error};
    gltf_finish(&file, &content);
    return file_write(path, &content);
}

bool creature_is_saved(const char *path, const char *recipe) {
    json_t *root = gltf_read_document(path);
    const char *generator, *found;
    bool same = json_unpack(root, "{s:{s:s,s:{s:s}}}", "asset", "generator", &generator, "extras", "recipe",
                            &found) == 0 &&
                strcmp(generator, GLTF_GENERATOR) == 0 && strcmp(found, recipe) == 0;
    json_decref(root);
    return same;
}
