#include "pack/pack.h"
#include "cli/arguments.h"
#include "cli/gait_table.h"
#include "cli/report.h"
#include "io/file.h"
#include "pack/reports.h"

#include <string.h>

static const option OPTIONS[] = {
    {"--loop-names", NULL, "end each loop's name with -loop, which makes Godot loop it"},
    {"--fps", "N", "key at least this often, so that feet hold between a coarse take's frames too"},
    {0},
};

static void print_in_words(const workshop *shop, const piece *pieces, size_t count, const json_t *files) {
    const json_t *changes = shop->creature->model->changes;
    print_pieces(pieces, count);
    for (size_t i = 0; i < json_array_size(changes); i++)
        printf("Changed: %s\n", json_string_value(json_array_get(changes, i)));
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *path = json_string_value(json_array_get(files, i));
        if (strcmp(path_ending(path), "glb") == 0)
            print_written(path, NULL, "%zu triangles, %zu bones", shop->creature->model->mesh->triangle_count,
                          shop->who->rig->count);
    }
}

static bool pack_picks(const request *asked, const workshop *shop, fauna_error *error) {
    size_t count;
    piece *pieces = workshop_shape_picks(shop, false, &count, error);
    json_t *files =
        pieces ? pack_write(shop, pieces, count, given(asked, "--loop-names") != NULL, error) : NULL;
    for (size_t i = 0; files && i < count; i++)
        report_doubts(shop, &pieces[i]);
    if (files && asked->json)
        print_json(json_pack("{s:O,s:o,s:O?}", "files", files, "clips", describe_pieces(shop, pieces, count),
                             "changes", shop->creature->model->changes));
    else if (files)
        print_in_words(shop, pieces, count, files);
    pieces_free(pieces, count);
    json_decref(files);
    return files != NULL;
}

static outcome run(const request *asked, fauna_error *error) {
    workshop shop;
    double rate = 0;
    if (!given_number(asked, "--fps", 1, FAUNA_MAX_KEY_RATE, &rate, error))
        return BAD_USAGE;
    bool opened = workshop_open(&shop, asked->operand, asked->workers, (warnings){print_warning}, error);
    shop.least_rate = (float)rate;
    bool done = opened && pack_picks(asked, &shop, error);
    workshop_close(&shop);
    return done ? SUCCESS : FAILURE;
}

const command PACK_COMMAND = {
    .name = "pack",
    .operand = "NAME",
    .needs_operand = true,
    .summary = "Loop, trim and pin a creature's picked takes, and write them as one GLB",
    .options = {OPTIONS},
    .examples = "  fauna pack trex\n"
                "  fauna pack trex --fps 60 --loop-names\n",
    .run = run,
};
