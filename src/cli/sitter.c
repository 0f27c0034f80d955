#include "cli/sitter.h"

#include "show/skeleton.h"
#include "show/stored.h"

static bool sitter_bake(sitter *self, const request *asked, fauna_bake_options options, fauna_error *error) {
    static const char *const NO_CLIPS[] = {NULL};
    options.clips = NO_CLIPS;
    options.workers = asked->workers;
    self->baked = fauna_bake(self->from.animal, &options, error);
    if (!self->baked || !creature_as_stored(self->baked, error))
        return false;
    self->shape = gpu_mesh_upload(self->baked->mesh, &self->baked->textures);
    return true;
}

bool sitter_mesh(sitter *self, const request *asked, const detail *wanted, fauna_error *error) {
    self->look = wanted->look;
    if (self->look.skeleton) {
        if (!(self->skeleton = skeleton_mesh(source_rig(&self->from), error)))
            return false;
        self->bones = gpu_mesh_upload(self->skeleton, NULL);
    }
    if (self->from.file)
        return guest_upload(self->from.file, &self->shape, error);
    if (wanted->layers) {
        if (!(self->opened = cutaway_create(self->from.animal, asked->workers, error)))
            return false;
        self->shape = gpu_mesh_upload(self->opened->layers->skin, NULL); /* which frames the picture */
        return cutaway_show(self->opened, wanted->layers, error);
    }
    if (wanted->baked)
        return sitter_bake(self, asked, wanted->bake, error);
    if (self->from.animal && wanted->draft_triangles)
        return sitter_bake(
            self, asked,
            (fauna_bake_options){.triangles = wanted->draft_triangles, .texture_size = FAUNA_VERTEX_COLORS},
            error);
    if ((self->mesh = source_mesh(asked, &self->from, wanted->skinned, (mesh_extras){0}, error)))
        self->shape = gpu_mesh_upload(self->mesh, NULL);
    return self->mesh != NULL;
}

subject sitter_subject(sitter *self) {
    const fauna_rig *rig = source_rig(&self->from);
    return (subject){&self->shape,
                     rig,
                     rig ? &self->from.pose : NULL,
                     .bones = self->skeleton ? &self->bones : NULL,
                     .look = self->look,
                     .floor_height = self->from.file ? self->from.file->floor_height : 0,
                     .opened = self->opened};
}

void sitter_close(sitter *self) {
    if (self->shape.mesh)
        gpu_mesh_release(&self->shape);
    if (self->skeleton)
        gpu_mesh_release(&self->bones);
    cutaway_free(self->opened);
    fauna_mesh_free(self->skeleton);
    fauna_mesh_free(self->mesh);
    fauna_creature_free(self->baked);
    source_close(&self->from);
    *self = (sitter){0};
}
