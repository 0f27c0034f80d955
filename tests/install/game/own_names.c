/* A game whose own functions have names that fauna uses inside. Each side must call its own. */
#include <fauna/fauna.h>

#include <string.h>

static int calls;

int error_set(void) {
    return ++calls;
}

int parallel_for(void) {
    return ++calls;
}

int main(void) {
    fauna_error error = {0};
    fauna_species species;
    bool refused = !fauna_species_find("wulf", &species, &error) && strstr(error.message, "wolf");

    fauna_animal_options options = fauna_animal_defaults();
    options.quality = FAUNA_CROWD;
    fauna_animal *wolf = fauna_animal_create(FAUNA_WOLF, &options, &error);
    fauna_mesh *mesh = wolf ? fauna_animal_mesh(wolf, NULL, &error) : NULL;
    bool meshed = mesh && mesh->triangle_count > 0;
    fauna_mesh_free(mesh);
    fauna_animal_free(wolf);
    return !(refused && meshed && error_set() == 1 && parallel_for() == 2);
}
