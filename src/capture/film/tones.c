/* Sorting the body's own colours into a few tones, by k-means (Lloyd 1957). */
#include "base/color.h"
#include "base/memory.h"
#include "capture/film/effigy.h"

#define LEAST_GAP 60 /* in sRGB levels; shading alone makes nearer tones alike */
#define LEAST_SHARE 0.002f

typedef struct tones {
    size_t count;
    v3 centers[MOST_TONES];
    float areas[MOST_TONES];
} tones;

static size_t nearest_tone(const tones *self, v3 levels) {
    size_t nearest = 0;
    for (size_t i = 1; i < self->count; i++)
        if (v3_distance(levels, self->centers[i]) < v3_distance(levels, self->centers[nearest]))
            nearest = i;
    return nearest;
}

static void settle(tones *self, const effigy *skin) {
    for (int round = 0; round < 4; round++) {
        tones next = {self->count};
        for (const effigy_face *face = skin->faces; face < &skin->faces[skin->face_count]; face++) {
            if (face->kind < BODY)
                continue;
            v3 levels = srgb_levels(face->color);
            size_t own = nearest_tone(self, levels);
            next.areas[own] += face->area;
            next.centers[own] =
                v3_lerp(next.centers[own], levels, face->area / maxf(next.areas[own], 1e-30f));
        }
        *self = next;
    }
}

static bool are_distinct(const tones *self) {
    for (size_t i = 0; i < self->count; i++)
        for (size_t k = 0; k < self->count; k++)
            if (k != i && (v3_distance(self->centers[i], self->centers[k]) < LEAST_GAP ||
                           self->areas[i] < LEAST_SHARE * self->areas[k]))
                return false;
    return true;
}

void effigy_find_tones(effigy *self) {
    static const v3 SEEDS[] = {{0, 0, 0},     {255, 255, 255}, {200, 170, 110},
                               {200, 60, 60}, {60, 140, 60},   {60, 90, 200}};
    tones found = {1};
    settle(&found, self);
    for (size_t i = 0; i < COUNT_OF(SEEDS) && found.count < MOST_TONES; i++) {
        tones more = found;
        more.centers[more.count++] = SEEDS[i];
        settle(&more, self);
        if (are_distinct(&more))
            found = more;
    }
    for (effigy_face *face = self->faces; face < &self->faces[self->face_count]; face++)
        if (face->kind == BODY) {
            face->kind = (uint8_t)(FIRST_TONE + nearest_tone(&found, srgb_levels(face->color)));
            self->has_kind[face->kind] = true;
        }
}
