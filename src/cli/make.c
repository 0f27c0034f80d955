#include "asset/creature.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/herd.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"
#include "pack/reports.h"

#include <string.h>

static const option OPTIONS[] = {
    {"--output", "FILE", "a .glb, or - for standard output; SPECIES.glb. A herd's folder; SPECIES-herd",
     "-o"},
    {0},
};

static const fauna_mesh *mesh_at(const fauna_creature *made, size_t lod) {
    static const fauna_mesh NONE = {0};
    const fauna_mesh *mesh = lod ? made->lods[lod - 1].mesh : made->mesh;
    return mesh ? mesh : &NONE;
}

static json_t *describe_level(const fauna_creature *made, const char *path, size_t lod) {
    char own[PATH_MAX];
    lod_path(path, lod, own);
    return json_pack("{s:o,s:I,s:I}", "file", json_path(own), "vertices",
                     (json_int_t)mesh_at(made, lod)->vertex_count, "triangles",
                     (json_int_t)mesh_at(made, lod)->triangle_count);
}

/* The worst footfall of each gait that travels on foot, measured as a pack's is. */
static json_t *describe_slides(const fauna_creature *made) {
    json_t *slides = json_object();
    body_parts body;
    walker *who = made->mesh && body_find(&made->rig, made->mesh, &body, NULL)
                      ? walker_create(&made->rig, made->mesh, &body, NULL)
                      : NULL;
    for (size_t i = 0; who && i < made->clip_count; i++) {
        const fauna_clip *clip = made->clips[i];
        if (clip->gait && clip->footstep_count && strstr(clip->name, ROOT_SUFFIX))
            json_object_set_new(slides, clip->name,
                                figure_json(100 * slide_measure(&who->feet, clip).touching.worst));
    }
    free(who);
    return slides;
}

static void print_as_json(const fauna_animal *animal, const fauna_creature *made, const char *path) {
    json_t *result = describe_level(made, path, 0), *clips = json_array(), *lods = json_array();
    for (size_t i = 0; i < made->clip_count; i++)
        json_array_append_new(clips, json_string(made->clips[i]->name));
    for (size_t lod = 1; lod <= made->lod_count; lod++)
        json_array_append_new(lods, describe_level(made, path, lod));
    json_object_update_new(result, json_pack("{s:I,s:o,s:o}", "bones", (json_int_t)made->rig.count, "clips",
                                             clips, "lods", lods));
    json_object_set_new(result, "slide_cm", describe_slides(made));
    add_traits(result, animal);
    print_json(result);
}

static void print_in_words(const fauna_animal *animal, const fauna_creature *made, const char *path) {
    for (size_t lod = 0; lod <= made->lod_count; lod++) {
        char own[PATH_MAX];
        lod_path(path, lod, own);
        print_written(own, lod ? NULL : animal, "%zu triangles, %zu bones, %zu clip%s",
                      mesh_at(made, lod)->triangle_count, made->rig.count, made->clip_count,
                      made->clip_count == 1 ? "" : "s");
    }
}

static bool check_output(const request *asked, const order *wanted, const char *path, fauna_error *error) {
    static const char *const FORMATS[] = {"glb"};
    if (wanted->baking.lod_count && path_is_standard(path))
        return REFUSE(error, "--lods writes a file for each level, so -o must name a file");
    return none_given(asked, HERD_OPTIONS, "without --seeds", error) &&
           choose_format(path, NULL, FORMATS, 1, error) >= 0;
}

static outcome make_one(const request *asked, const order *wanted, fauna_error *error) {
    char fallback[64] = "";
    text_append(fallback, sizeof fallback, "%s.glb", fauna_species_describe(wanted->species)->name);
    const char *path = given_output(asked, fallback, error);
    if (!path || !check_output(asked, wanted, path, error))
        return BAD_USAGE;
    fauna_animal *animal = order_grow(wanted, wanted->animal.seed, error);
    fauna_creature *made = animal ? order_fill(wanted, animal, path, asked->workers, error) : NULL;
    outcome result = made ? SUCCESS : blame_usage(error);
    if (made)
        (asked->json ? print_as_json : print_in_words)(animal, made, path);
    fauna_creature_free(made);
    fauna_animal_free(animal);
    return result;
}

static outcome run(const request *asked, fauna_error *error) {
    order wanted;
    if (!order_read(asked, &wanted, error))
        return BAD_USAGE;
    return given(asked, "--seeds") ? make_herd(asked, &wanted, error) : make_one(asked, &wanted, error);
}

const command MAKE_COMMAND = {
    .name = "make",
    .operand = "SPECIES",
    .needs_operand = true,
    .summary = "Write a textured, skinned, animated GLB for a game engine, or a herd of them",
    .options = {OPTIONS, MODEL_ORDER_OPTIONS, LOD_ORDER_OPTIONS, CLIP_ORDER_OPTIONS, HERD_OPTIONS,
                ANIMAL_OPTIONS},
    .examples = "  fauna make wolf\n"
                "  fauna make wolf --seed 5 --age juvenile --triangles 3000 --clips Idle,Walk -o pup.glb\n"
                "  fauna make horse --triangles 18000 --texture 2048 --lods 2 --loop-names\n"
                "  fauna make sheep --seeds 1-200 -o flock\n",
    .run = run,
};
