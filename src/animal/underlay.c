#include "animal/underlay.h"

#include <stdlib.h>

void underlay_free(underlay *self) {
    free(self->positions);
    free(self->normals);
    free(self->surfaces);
    free(self->patches.patches);
}

void load_swatch(swatch *area, const underlay *under, patch from) {
    area->part = from.part;
    area->count = from.count;
    for (size_t i = 0; i < from.count; i++) {
        batch_set(&area->points, i, under->positions[from.first + i]);
        batch_set(&area->normals, i, under->normals[from.first + i]);
    }
    swatch_close(area);
}
