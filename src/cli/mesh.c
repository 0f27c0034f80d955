#include "asset/mesh_file.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"
#include "io/system.h"

static const option OPTIONS[] = {
    {"--output", "FILE", "a .glb, .obj, .ply or .stl, or - for standard output; NAME-mesh.glb", "-o"},
    {"--format", "FORMAT", "glb, obj, ply or stl, whatever the file's ending", NULL},
    {0},
};

typedef struct stopwatch {
    json_t *laps; /* milliseconds by stage, and their total */
    double lap_start, total;
} stopwatch;

static void end_lap(void *user, const char *stage) {
    stopwatch *watch = user;
    double now = clock_seconds(), lap = 1000 * (now - watch->lap_start);
    watch->lap_start = now;
    watch->total += lap;
    json_object_set_new(watch->laps, "total", json_real(watch->total));
    json_object_set_new(watch->laps, stage, json_real(lap));
}

static void print_result(const request *asked, const source *from, const fauna_mesh *mesh, const char *path,
                         const stopwatch *watch) {
    if (!asked->json) {
        print_written(path, from->animal, "%zu vertices and %zu triangles in %.0f ms", mesh->vertex_count,
                      mesh->triangle_count, watch->total);
        return;
    }
    json_t *result =
        json_pack("{s:o,s:I,s:I,s:O}", "file", json_path(path), "vertices", (json_int_t)mesh->vertex_count,
                  "triangles", (json_int_t)mesh->triangle_count, "ms", watch->laps);
    if (from->animal)
        add_traits(result, from->animal);
    print_json(result);
}

static outcome mesh_source(const request *asked, const source *from, stopwatch *watch, fauna_error *error) {
    char fallback[sizeof from->name + 16] = "";
    const char *format = given(asked, "--format");
    int index = format ? name_lookup("format", format, MESH_FORMATS, MESH_FORMAT_COUNT, error) : 0;
    if (index < 0)
        return BAD_USAGE;
    text_append(fallback, sizeof fallback, "%s-mesh.%s", from->name, MESH_FORMATS[index]);
    const char *path = given_output(asked, fallback, error);
    if (!path || choose_format(path, format, MESH_FORMATS, MESH_FORMAT_COUNT, error) < 0)
        return BAD_USAGE;
    if (!file_check_writable(path, error))
        return FAILURE;

    watch->lap_start = clock_seconds();
    fauna_mesh *mesh =
        source_mesh(asked, from, false, (mesh_extras){.stage_done = end_lap, .user = watch}, error);
    if (from->field)
        end_lap(watch, "mesh");
    bool done = mesh && fauna_mesh_save(mesh, path, format, error);
    if (done)
        print_result(asked, from, mesh, path, watch);
    fauna_mesh_free(mesh);
    return done ? SUCCESS : FAILURE;
}

static outcome run(const request *asked, fauna_error *error) {
    stopwatch watch = {json_object(), .lap_start = clock_seconds()};
    source from;
    outcome result = source_open(asked, &from, error);
    if (result == SUCCESS) {
        end_lap(&watch, from.animal ? "sculpt" : "read");
        result = mesh_source(asked, &from, &watch, error);
    }
    source_close(&from);
    json_decref(watch.laps);
    return result;
}

const command MESH_COMMAND = {
    .name = "mesh",
    .operand = "SPECIES|SOLIDS.json",
    .needs_operand = true,
    .summary = "Write an animal or a file of solids as a still mesh, at full detail",
    .options = {OPTIONS, ANIMAL_OPTIONS, POSE_OPTIONS},
    .examples = "  fauna mesh wolf --seed 3 --quality hero --pose phase:0.2 -o wolf.ply\n"
                "  fauna mesh examples/mushroom.json -o mushroom.stl\n",
    .run = run,
};
