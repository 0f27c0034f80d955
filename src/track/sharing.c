#include "track/sharing.h"

typedef struct claim {
    float x, per_variance; /* in pixels */
    float nearness;        /* out of 255 */
    float row_cost;
} claim;

typedef struct claims {
    claim each[FAUNA_MAX_TRACKS];
    size_t count;
    float depth_weight;
    uint8_t flat;
} claims;

static size_t owner_at(const claims *self, const uint8_t *row, uint32_t x) {
    size_t nearest = 0;
    float least = INFINITY;
    for (size_t i = 0; i < self->count; i++) {
        const claim *own = &self->each[i];
        float cost = own->row_cost + squared((float)x - own->x) * own->per_variance +
                     squared((float)row[x] - own->nearness) * self->depth_weight;
        nearest = cost < least ? i : nearest;
        least = minf(cost, least);
    }
    return nearest;
}

/* Asks who owns a pixel here and there, and not each one, so that a crowd stays quick. */
static void share_run(const claims *self, const pixel_run *run, const fauna_body *body, tally *sums) {
    const uint8_t *row = body_row(body, run->y);
    uint32_t stride = (uint32_t)(body->width / 40 + 1), start = run->start, known = start;
    size_t owner = owner_at(self, row, start);
    while (known + 1 < run->end) {
        uint32_t ahead = known + stride < run->end ? known + stride : run->end - 1U;
        size_t next = owner_at(self, row, ahead);
        while (next != owner && ahead > known + 1) {
            uint32_t middle = (known + ahead) / 2;
            size_t there = owner_at(self, row, middle);
            *(there == owner ? &known : &ahead) = middle;
            next = there == owner ? next : there;
        }
        if (next != owner) {
            tally_add(&sums[owner], row, self->flat, run->y, start, ahead);
            start = ahead;
        }
        owner = next;
        known = ahead;
    }
    tally_add(&sums[owner], row, self->flat, run->y, start, run->end);
}

void share_out(const labeller *found, size_t figure, const silhouette *owners, size_t count,
               silhouette *parts) {
    const blob_figure *shared = &found->figures[figure];
    const run_list *list = shared->piece == WHOLE_BLOB ? &found->whole : &found->cut;
    size_t label = shared->piece == WHOLE_BLOB ? shared->blob : shared->piece;
    float width = (float)found->body.width, height = (float)found->body.height;
    claims asked = {
        .count = count, .flat = found->flat, .depth_weight = squared(found->metres / (255 * JUMP_METRES))};
    for (size_t i = 0; i < count; i++)
        asked.each[i] = (claim){owners[i].centroid.x * width - 0.5f,
                                1 / (owners[i].variance.x * squared(width)), 255 * owners[i].nearness};
    tally sums[FAUNA_MAX_TRACKS] = {0};
    size_t row = SIZE_MAX;
    for (const pixel_run *run = list->runs; run < list->runs + list->count; run++) {
        if (run->label != label)
            continue;
        for (size_t i = 0; i < count && run->y != row; i++)
            asked.each[i].row_cost =
                squared(1 - ((float)run->y + 0.5f) / height - owners[i].centroid.y) / owners[i].variance.y;
        row = run->y;
        share_run(&asked, run, &found->body, sums);
    }
    for (size_t i = 0; i < count; i++)
        parts[i] = sums[i].count ? tally_silhouette(&sums[i], &found->body) : (silhouette){0};
}
