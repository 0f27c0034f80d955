/* Every triangle starts as a flat chart of its own. Smallest first, each chart is sewn to a neighbour and
 * relaxed, and stays so if the two lie flat and pack well (after Maggiordomo et al. 2021, "Texture
 * defragmentation for photo-reconstructed 3D models"). */
#include "bake/charts.h"

#include "bake/flatten.h"
#include "bake/outline.h"
#include "bake/packing.h"
#include "base/memory.h"

/* The strain that a large chart may have. A speck may have much more, since its padding costs more. */
static const strain LARGE_LIMITS = {0.35f, 2.2f, 0.16f}, SPECK_LIMITS = {0.12f, 3, 0.45f};

/* The share of the texture that charts end up covering, and the longest that one may be. */
static const float EXPECTED_FILL = 0.5f, LONGEST = 0.7f;

/* Sewing two charts may add this much to the room that they take, for the sake of one seam fewer. */
static const float MOST_GROWTH = 1.06f;

enum { MOST_NEIGHBOURS = 64 };

/* A chart as it grows. It has the number of its first triangle. */
typedef struct cloth {
    uint32_t last, count; /* a count of 0 once it is part of another */
    float area;
    enclosure enclosed;
} cloth;

typedef struct tailor {
    const hull *coarse;
    v2 *corners;
    float padding, longest;
    /* For each triangle. */
    cloth *cloths;
    pattern *patterns;
    v3 *normals;
    uint32_t *owners, *nexts;
    uint32_t *refusals; /* for each corner: how many triangles the pair had when sewing here last failed */
    /* The pair that is being tried. */
    flat_mesh trial;
    uint32_t *slots; /* each vertex's place in it, or NONE */
    segment *border;
} tailor;

#define EACH_TRIANGLE(t, self, first) for (uint32_t t = (first); (t) != NONE; (t) = (self)->nexts[t])
#define EACH_CORNER(c, self, first) for (uint32_t c = 3 * (first); (c) != NONE; (c) = step_corner(self, c))

static uint32_t step_corner(const tailor *self, uint32_t corner) {
    uint32_t next = self->nexts[corner / 3];
    return corner % 3 < 2 ? corner + 1 : next == NONE ? NONE : 3 * next;
}

static uint32_t across(const tailor *self, uint32_t corner) {
    return self->owners[self->coarse->edges.twins[corner] / 3];
}

typedef struct placement {
    v2 from, turn, to;
} placement;

static v2 placed(placement how, v2 point) {
    return v2_step(how.to, v2_turn(v2_sub(point, how.from), how.turn), 1);
}

/* The move that brings a cloth's side of their seam nearest to its host's. */
static placement fit_seam(const tailor *self, uint32_t guest, uint32_t host) {
    const uint32_t *twins = self->coarse->edges.twins;
    const v2 *at = self->corners;
    placement how = {0};
    float ends = 0;
    EACH_CORNER(c, self, guest)
        if (across(self, c) == host) {
            how.from = v2_step(v2_step(how.from, at[c], 1), at[next_corner(c)], 1);
            how.to = v2_step(v2_step(how.to, at[twins[c]], 1), at[next_corner(twins[c])], 1);
            ends += 2;
        }
    how.from = v2_scale(how.from, 1 / ends);
    how.to = v2_scale(how.to, 1 / ends);
    EACH_CORNER(c, self, guest)
        for (int end = 0; end < 2 && across(self, c) == host; end++) {
            v2 own = v2_sub(at[end ? next_corner(c) : c], how.from);
            v2 other = v2_sub(at[end ? twins[c] : next_corner(twins[c])], how.to);
            how.turn = v2_step(how.turn, V2(v2_dot(own, other), v2_cross(own, other)), 1);
        }
    how.turn = v2_unit(how.turn);
    return how;
}

/* A vertex that is there already moves `share` of the way to where this cloth has it. */
static void add_to_trial(tailor *self, uint32_t first, placement how, float share) {
    flat_mesh *trial = &self->trial;
    size_t before = trial->vertex_count;
    EACH_TRIANGLE(t, self, first) {
        flat_triangle *added = &trial->triangles[trial->triangle_count++];
        added->wanted = self->patterns[t];
        for (uint32_t k = 0; k < 3; k++) {
            uint32_t *slot = &self->slots[self->coarse->edges.vertices[3 * t + k]];
            v2 place = placed(how, self->corners[3 * t + k]);
            if (*slot == NONE) {
                *slot = (uint32_t)trial->vertex_count++;
                trial->vertices[*slot].place = place;
            } else if (*slot < before) {
                v2 *shared = &trial->vertices[*slot].place;
                *shared = v2_step(*shared, v2_sub(place, *shared), share);
            }
            added->at[k] = *slot;
        }
    }
}

static v2 trial_place(const tailor *self, uint32_t corner) {
    return self->trial.vertices[self->slots[self->coarse->edges.vertices[corner]]].place;
}

static size_t trace_border(tailor *self, uint32_t guest, uint32_t host) {
    size_t count = 0;
    EACH_CORNER(c, self, host)
        if (across(self, c) != host && across(self, c) != guest)
            self->border[count++] = (segment){trial_place(self, c), trial_place(self, next_corner(c))};
    return count;
}

static bool packs_well(const tailor *self, enclosure enclosed, const cloth *a, const cloth *b, float slack) {
    float apart = enclosure_room(a->enclosed, self->padding) + enclosure_room(b->enclosed, self->padding);
    return enclosure_room(enclosed, self->padding) <= slack * MOST_GROWTH * apart &&
           span_size(enclosed.bounds).x <= self->longest;
}

static bool lies_flat(tailor *self, float area) {
    enum { STEPS = 6 };
    float speck = ramp(5 * self->padding, self->padding, sqrtf(area));
    strain limits = {lerp(LARGE_LIMITS.least, SPECK_LIMITS.least, speck),
                     lerp(LARGE_LIMITS.most, SPECK_LIMITS.most, speck),
                     lerp(LARGE_LIMITS.typical, SPECK_LIMITS.typical, speck)};
    size_t rounds = self->trial.triangle_count < 8 ? 1 : self->trial.triangle_count < 100 ? 3 : 6;
    for (size_t round = 1; round <= rounds; round++) {
        flat_relax(&self->trial, STEPS);
        strain own = flat_strain(&self->trial);
        if (own.least >= limits.least && own.most <= limits.most &&
            own.typical <= (round < rounds ? 0.6f : 1) * limits.typical)
            return true;
        if (!(own.typical < (1 + 1.5f / (float)round) * limits.typical))
            break;
    }
    return false;
}

/* The guest's triangles follow the host's in its list while this runs. */
static bool trial_succeeds(tailor *self, uint32_t guest, uint32_t host, enclosure *enclosed) {
    const cloth *a = &self->cloths[guest], *b = &self->cloths[host];
    size_t count = trace_border(self, guest, host);
    if (!count || !packs_well(self, outline_enclose(self->border, count, self->padding), a, b, 1.05f) ||
        !lies_flat(self, a->area + b->area))
        return false;
    trace_border(self, guest, host);
    *enclosed = outline_enclose(self->border, count, self->padding);
    return packs_well(self, *enclosed, a, b, 1) && !outline_overlaps(self->border, count);
}

static bool sew(tailor *self, uint32_t guest, uint32_t host) {
    cloth *small = &self->cloths[guest], *large = &self->cloths[host];
    self->trial.triangle_count = self->trial.vertex_count = 0;
    add_to_trial(self, host, (placement){.turn = {1, 0}}, 0);
    add_to_trial(self, guest, fit_seam(self, guest, host), 0.25f * small->area / (small->area + large->area));
    self->nexts[large->last] = guest;
    enclosure enclosed;
    bool sewn = trial_succeeds(self, guest, host, &enclosed);
    EACH_CORNER(c, self, host)
        if (sewn) {
            self->corners[c] = trial_place(self, c);
            self->owners[c / 3] = host;
        } else if (self->owners[c / 3] == guest && across(self, c) == host) {
            self->refusals[c] = self->refusals[self->coarse->edges.twins[c]] = small->count + large->count;
        }
    EACH_CORNER(c, self, host)
        self->slots[self->coarse->edges.vertices[c]] = NONE;
    if (sewn) {
        *large = (cloth){small->last, small->count + large->count, small->area + large->area, enclosed};
        small->count = 0;
    } else {
        self->nexts[large->last] = NONE;
    }
    return sewn;
}

typedef struct neighbour {
    uint32_t first;
    float seam; /* its length, with folds counting for less since they hide a seam */
} neighbour;

/* Those that have not been tried, or have grown since. */
static size_t list_neighbours(const tailor *self, uint32_t own, neighbour *list) {
    size_t count = 0;
    EACH_CORNER(c, self, own) {
        uint32_t other = across(self, c);
        if (other == own ||
            4 * (self->cloths[own].count + self->cloths[other].count) <= 5 * self->refusals[c])
            continue;
        size_t i = 0;
        while (i < count && list[i].first != other)
            i++;
        if (i == MOST_NEIGHBOURS)
            continue;
        if (i == count)
            list[count++] = (neighbour){other, 0};
        float flatness = v3_dot(self->normals[c / 3], self->normals[self->coarse->edges.twins[c] / 3]);
        list[i].seam +=
            v2_length(v2_sub(self->corners[c], self->corners[next_corner(c)])) * squared(1.3f + flatness);
    }
    return count;
}

/* A long seam with a small neighbour makes the roundest chart, so that is tried first. */
static bool sew_to_any(tailor *self, uint32_t own) {
    neighbour list[MOST_NEIGHBOURS];
    for (size_t count = list_neighbours(self, own, list); count; count--) {
        neighbour *best = list;
        float most = 0;
        for (neighbour *next = list; next < &list[count]; next++) {
            float appeal = next->seam / sqrtf(self->cloths[own].area + self->cloths[next->first].area);
            best = appeal > most ? next : best;
            most = maxf(most, appeal);
        }
        bool is_smaller = self->cloths[own].area < self->cloths[best->first].area;
        if (is_smaller ? sew(self, own, best->first) : sew(self, best->first, own))
            return true;
        *best = list[count - 1];
    }
    return false;
}

static void cut_patterns(tailor *self, const master *source, size_t side) {
    const half_edges *edges = &self->coarse->edges;
    float area = 0;
    for (uint32_t t = 0; t < edges->corner_count / 3; t++) {
        float scale = 0;
        for (uint32_t c = 3 * t; c < 3 * t + 3; c++)
            scale += source->emphases[edges->sources[edges->vertices[c]]].texels / 3;
        facet own = facet_at(edges, self->coarse->positions, t);
        self->patterns[t] = pattern_cut(own, scale, &self->corners[3 * (size_t)t]);
        self->normals[t] = v3_unit(facet_vector(own));
        self->owners[t] = t;
        self->nexts[t] = NONE;
        area += self->patterns[t].area;
    }
    float width = sqrtf(area / EXPECTED_FILL);
    self->padding = width * usual_padding(side) / (float)side;
    self->longest = LONGEST * width;
    for (uint32_t t = 0; t < edges->corner_count / 3; t++) {
        const v2 *at = &self->corners[3 * (size_t)t];
        segment sides[3] = {{at[0], at[1]}, {at[1], at[2]}, {at[2], at[0]}};
        self->cloths[t] = (cloth){t, 1, self->patterns[t].area, outline_enclose(sides, 3, self->padding)};
    }
    for (size_t v = 0; v < edges->vertex_count; v++)
        self->slots[v] = NONE;
}

static void sew_all(tailor *self) {
    size_t count = self->coarse->edges.corner_count / 3;
    float all = squared(self->longest), bar = all / (float)count / 16;
    for (bool sewed = true; sewed || bar < all; bar *= 1.7f) {
        sewed = false;
        for (uint32_t t = 0; t < count; t++)
            if (self->cloths[t].count && self->cloths[t].area < bar)
                sewed |= sew_to_any(self, t);
    }
}

static bool list_charts(const tailor *self, atlas *into, fauna_error *error) {
    size_t count = self->coarse->edges.corner_count / 3, capacity = 0, listed = 0;
    for (uint32_t first = 0; first < count; first++) {
        const cloth *own = &self->cloths[first];
        if (!own->count)
            continue;
        if (!RESERVE(into->charts, capacity, into->chart_count + 1, error))
            return false;
        into->charts[into->chart_count++] = (chart){listed, own->count, span_size(own->enclosed.bounds)};
        EACH_TRIANGLE(t, self, first)
            into->triangles[listed++] = t;
        EACH_CORNER(c, self, first)
            self->corners[c] =
                v2_sub(v2_turn(self->corners[c], own->enclosed.turn), own->enclosed.bounds.low);
    }
    return true;
}

bool atlas_unwrap(atlas *self, const hull *coarse, const master *source, size_t side, fauna_error *error) {
    size_t corners = coarse->edges.corner_count, count = corners / 3, vertices = coarse->edges.vertex_count;
    *self = (atlas){.triangles = NEW(uint32_t, count, error), .corners = NEW(v2, corners, error)};
    tailor work = {coarse,
                   self->corners,
                   .cloths = NEW(cloth, count, error),
                   .patterns = NEW(pattern, count, error),
                   .normals = NEW(v3, count, error),
                   .owners = NEW(uint32_t, count, error),
                   .nexts = NEW(uint32_t, count, error),
                   .refusals = NEW_ZEROED(uint32_t, corners, error),
                   .trial = {NEW(flat_triangle, count, error), NEW(flat_vertex, vertices, error)},
                   .slots = NEW(uint32_t, vertices, error),
                   .border = NEW(segment, corners, error)};
    void *scratch[] = {work.cloths,   work.patterns,        work.normals,        work.owners, work.nexts,
                       work.refusals, work.trial.triangles, work.trial.vertices, work.slots,  work.border};
    bool done = self->triangles && self->corners;
    for (size_t i = 0; i < COUNT_OF(scratch); i++)
        done = done && scratch[i];
    if (done) {
        cut_patterns(&work, source, side);
        sew_all(&work);
        done = list_charts(&work, self, error);
    }
    for (size_t i = 0; i < COUNT_OF(scratch); i++)
        free(scratch[i]);
    return done;
}

void atlas_free(atlas *self) {
    free(self->charts);
    free(self->triangles);
    free(self->corners);
}
