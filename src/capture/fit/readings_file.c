#include "capture/fit/readings.h"

#include "io/csv.h"

static void add_header(const readings *self, const char *const *names, buffer *into) {
    static const char *const ROWS[] = {"scorer", "individuals", "bodyparts", "coords"},
                             *const VIEW_NAMES[VIEWS] = {"front", "side"},
                             *const COORDINATES[] = {"x", "y", "likelihood"};
    for (size_t row = 0; row < 4; row++) {
        csv_add_text(into, ROWS[row]);
        for (size_t column = 0; column < VIEWS * self->count * 3; column++) {
            const char *const cells[] = {"fauna", VIEW_NAMES[column / 3 / self->count],
                                         names[self->points[column / 3 % self->count].bone.id],
                                         COORDINATES[column % 3]};
            buffer_add(into, ",", 1);
            csv_add_text(into, cells[row]);
        }
        buffer_add(into, "\n", 1);
    }
}

void readings_encode(const readings *self, const lens *lenses, const char *const *names, buffer *into) {
    add_header(self, names, into);
    for (size_t f = 0; f < self->frame_count; f++) {
        buffer_print(into, "%zu", f);
        for (size_t k = 0; k < VIEWS * self->count; k++) {
            const reading *own = readings_at(self, f, k / self->count, k % self->count);
            v2 place = lens_project(&lenses[k / self->count], own->at);
            if (own->confidence > 0)
                buffer_print(into, ",%.1f,%.1f,%.2f", (double)place.x, (double)place.y,
                             (double)own->confidence);
            else
                buffer_print(into, ",,,");
        }
        buffer_add(into, "\n", 1);
    }
}
