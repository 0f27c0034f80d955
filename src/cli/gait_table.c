#include "cli/gait_table.h"

#include "base/text.h"
#include "cli/report.h"
#include "pack/reports.h"

#include <stdio.h>
#include <string.h>

static void print_figure(int width, int decimals, float value) {
    if (isfinite(value))
        printf(" %*.*f", width, decimals, (double)value);
    else
        printf(" %*s", width, "-");
}

static void print_piece(const piece *self, int width) {
    const shaped *result = &self->result;
    if (!result->clip) {
        printf("%-*s  %s\n", width, self->asked.name, self->fault.message);
        return;
    }
    char frames[32] = "";
    text_append(frames, sizeof frames, "%zu-%zu", result->cut.start, result->cut.end);
    printf("%-*s  %-11s", width, self->asked.name, frames);
    print_figure(8, 2, result->clip->loops ? result->mismatch : NAN);
    printf("  %-7s", result->clip->gait ? result->clip->gait : "-");
    print_figure(6, 2, result->travels ? result->clip->speed : NAN);
    print_figure(8, 2, result->gait.name ? result->gait.stride : NAN);
    print_figure(9, 0, result->gait.name ? result->gait.cadence : NAN);
    print_figure(8, 2, 100 * result->before.touching.worst);
    print_figure(7, 2, 100 * result->after.touching.worst);
    putchar('\n');
}

void print_pieces(const piece *pieces, size_t count) {
    int width = 4;
    for (size_t i = 0; i < count; i++)
        width = (int)maxf((float)width, (float)strlen(pieces[i].asked.name));
    printf("%-*s  frames      mismatch  gait       m/s stride m steps/min slide cm  pinned\n", width, "clip");
    for (size_t i = 0; i < count; i++)
        print_piece(&pieces[i], width);
}

json_t *describe_pieces(const workshop *shop, const piece *pieces, size_t count) {
    json_t *all = json_object();
    for (const piece *own = pieces; own < &pieces[count]; own++) {
        json_t *entry =
            own->result.clip ? report_shape(own) : json_pack("{s:o}", "error", json_path(own->fault.message));
        if (own->result.clip && own->result.travels)
            json_object_update_new(entry, report_locomotion(shop, own));
        json_object_set_new(all, own->asked.name, entry);
    }
    return all;
}
