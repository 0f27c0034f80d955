/* The mesher serves any shape: a bowl on a foot, saved for a 3D printer. */
#include <fauna/sdf.h>
#include <fauna/tools.h>

#include <stdio.h>

int main(void) {
    fauna_solid solids[] = {
        fauna_ellipsoid((fauna_vec3){0, 0.08f, 0}, (fauna_vec3){0.1f, 0.05f, 0.1f}),
        fauna_ellipsoid((fauna_vec3){0, 0.01f, 0}, (fauna_vec3){0.05f, 0.01f, 0.05f}),
        fauna_ellipsoid((fauna_vec3){0, 0.115f, 0}, (fauna_vec3){0.11f, 0.07f, 0.11f}),
    };
    solids[1].blend = 0.04f;
    solids[2].blend = 0.005f;
    solids[2].carves = true;

    fauna_error error;
    fauna_mesher_options options = fauna_mesher_defaults();
    options.cell = 0.002f;
    fauna_field *field = fauna_field_create(solids, 3, &error);
    fauna_mesh *mesh = field ? fauna_field_mesh(field, &options, &error) : NULL;
    bool ok = mesh && fauna_mesh_save(mesh, "bowl.stl", NULL, &error);
    puts(ok ? "wrote bowl.stl" : error.message);

    fauna_mesh_free(mesh);
    fauna_field_free(field);
    return !ok;
}
