/* Times one job for run.py, and prints the median as JSON.
 * Usage: timer THREADS RUNS spheres CELLS_ACROSS, or timer THREADS RUNS SPECIES|walk TIER */
#include "animal/traits.h"
#include "base/text.h"
#include "base/vector.h"
#include "io/system.h"

#include <fauna/fauna.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SPHERES = 32, MOST_RUNS = 1000 };

/* A helix of blended balls; run.py builds the same for the peer. */
static fauna_mesh *mesh_spheres(float cells_across, fauna_workers workers, fauna_error *error) {
    fauna_solid solids[SPHERES];
    for (int i = 0; i < SPHERES; i++) {
        float turn = 0.4f * (float)i;
        solids[i] = fauna_ellipsoid(V3(0.4f * cosine(turn), 0.4f * sine(turn), 0.045f * (float)i - 0.7f),
                                    v3_all(0.15f));
        solids[i].blend = 0.05f;
    }
    fauna_mesher_options options = {.cell = 2 / cells_across,
                                    .boxed = true,
                                    .box_min = v3_all(-1),
                                    .box_max = v3_all(1),
                                    .workers = workers};
    fauna_field *field = fauna_field_create(solids, SPHERES, error);
    fauna_mesh *mesh = field ? fauna_field_mesh(field, &options, error) : NULL;
    fauna_field_free(field);
    return mesh;
}

static fauna_animal *grow(const char *name, const char *tier, fauna_error *error) {
    fauna_species species;
    fauna_animal_options options = fauna_animal_defaults();
    options.quality.id = name_index(tier, QUALITY_NAMES, FAUNA_QUALITY_COUNT);
    options.age = FAUNA_ADULT;
    return fauna_species_find(name, &species, error) ? fauna_animal_create(species, &options, error) : NULL;
}

static fauna_mesh *mesh_animal(const char *name, const char *tier, fauna_workers workers,
                               fauna_error *error) {
    fauna_animal *animal = grow(name, tier, error);
    fauna_pose rest;
    fauna_rest_pose(fauna_animal_rig(animal), &rest);
    fauna_mesh *mesh =
        animal ? fauna_animal_mesh(animal, &(fauna_animal_mesh_options){&rest, .workers = workers}, error)
               : NULL;
    fauna_animal_free(animal);
    return mesh;
}

static fauna_mesh *mesh_walker(const fauna_animal *walker, float phase, fauna_workers workers,
                               fauna_error *error) {
    fauna_pose pose;
    fauna_walk_pose(fauna_animal_rig(walker), NULL, phase, &pose);
    return fauna_animal_mesh(walker, &(fauna_animal_mesh_options){&pose, .workers = workers}, error);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    size_t runs = argc == 5 ? strtoul(argv[2], NULL, 10) : 0, vertices = 0, triangles = 0;
    if (runs < 1 || runs > MOST_RUNS) {
        fputs("Usage: timer THREADS RUNS spheres CELLS_ACROSS, or timer THREADS RUNS SPECIES|walk TIER\n",
              stderr);
        return 2;
    }
    fauna_workers workers = {.threads = (int)strtol(argv[1], NULL, 10)};
    double seconds[MOST_RUNS];
    struct rusage usage = {0};
    fauna_animal *walker = same_name(argv[3], "walk") ? grow("wolf", argv[4], NULL) : NULL;
    for (size_t run = 0; run < runs; run++) {
        fauna_error error;
        double start = clock_seconds();
        fauna_mesh *mesh = walker ? mesh_walker(walker, (float)run / (float)runs, workers, &error)
                           : same_name(argv[3], "spheres")
                               ? mesh_spheres(strtof(argv[4], NULL), workers, &error)
                               : mesh_animal(argv[3], argv[4], workers, &error);
        seconds[run] = clock_seconds() - start;
        if (!mesh) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        vertices = mesh->vertex_count;
        triangles = mesh->triangle_count;
        fauna_mesh_free(mesh);
        if (!run) /* later runs would add what the allocator has kept */
            getrusage(RUSAGE_SELF, &usage);
    }
    fauna_animal_free(walker);
    qsort(seconds, runs, sizeof *seconds, ascending);
    printf("{\"ms\": %g, \"vertices\": %zu, \"triangles\": %zu, \"peak_mb\": %g}\n", 1000 * seconds[runs / 2],
           vertices, triangles, (double)usage.ru_maxrss * 1024 / 1e6);
    return 0;
}
