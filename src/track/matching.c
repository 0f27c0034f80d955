#include "track/matching.h"

_Static_assert(MOST_FIGURES + FAUNA_MAX_TRACKS <= MOST_ASSIGNED_COLUMNS, "a column a figure, and one a miss");

/* The worst misfit that is still a match: for someone who has nowhere else to be, for someone who may be
 * merged with another or behind one, and for someone who may not be there at all. */
static const float MISSED = 9, EXCUSED = 6.5f, UNPROVEN = 6;
static const float NEVER = 1000;

/* People whose depths differ by less can be one figure. */
static const float SAME_DEPTH_METRES = 0.45f;
static const float ARM_METRES = 0.75f;

typedef struct matcher {
    matching *result;
    belief *const *people;
    size_t count;
    const labeller *found;
    gauge units;
} matcher;

/* The figure at their depth that holds most of them, or NOBODY. */
static size_t find_huddle(const matcher *self, const belief *person) {
    size_t best = NOBODY;
    float most = 0.5f;
    span core = silhouette_core(&person->usual);
    for (size_t j = 0; j < self->found->figure_count && !self->found->detected; j++) {
        const silhouette *shape = &self->found->figures[j].shape;
        size_t owner = self->result->owner_of[j];
        bool has_room =
            owner == NOBODY || shape->area - self->people[owner]->usual.area > 0.3f * person->usual.area;
        float share = share_within(core, has_room ? shape->box : silhouette_core(shape));
        bool is_crowd = shape->area > 2 * person->usual.area;
        if (share > most &&
            fabsf(belief_lead(person, shape, self->units)) < SAME_DEPTH_METRES * (is_crowd ? 2 : 1)) {
            most = share;
            best = j;
        }
    }
    return best;
}

bool find_screen(const matching *self, size_t person, const belief *expected, const labeller *found,
                 gauge units, float share, span *screen) {
    bool any = false;
    span core = silhouette_core(&expected->usual);
    size_t own = self->figure_of[person];
    for (size_t j = 0; j < found->figure_count; j++) {
        const silhouette *shape = &found->figures[j].shape;
        span cover = span_around(shape->centroid, v2_scale(silhouette_reach(shape), 1.15f));
        /* Only the shadow that a depth camera casts can part someone from their screen. */
        bool parted = own != NOBODY && found->figures[own].blob != found->figures[j].blob;
        if (self->owner_of[j] != person &&
            belief_lead(expected, shape, units) > (parted ? LEVEL_METRES : -0.05f) &&
            share_within(core, cover) > share) {
            share = share_within(core, cover);
            *screen = cover;
            any = true;
        }
    }
    return any;
}

static void give(matcher *self, size_t figure, size_t person) {
    self->result->figure_of[person] = figure;
    self->result->seen[person] = self->found->figures[figure].shape;
    if (self->result->owner_of[figure] == NOBODY)
        self->result->owner_of[figure] = person;
}

/* Their figure passes to someone who shares it, if anyone does. */
static void release(matcher *self, size_t person) {
    matching *result = self->result;
    size_t figure = result->figure_of[person];
    result->figure_of[person] = result->owner_of[figure] = NOBODY;
    for (size_t i = 0; i < self->count; i++)
        if (result->figure_of[i] == figure)
            give(self, figure, i);
}

static void assign_figures(matcher *self) {
    size_t figures = self->found->figure_count, columns = figures + self->count, column_of[FAUNA_MAX_TRACKS];
    for (size_t i = 0; i < self->count; i++) {
        const belief *person = self->people[i];
        float *costs = &self->result->costs[i * columns];
        for (size_t j = 0; j < columns; j++)
            costs[j] = j < figures
                           ? minf(belief_misfit(person, &self->found->figures[j].shape, self->units), NEVER)
                           : NEVER;
        costs[figures + i] = person->tentative ? UNPROVEN : person->obscured ? EXCUSED : MISSED;
    }
    assign_columns(self->result->costs, self->count, columns, column_of);
    for (size_t i = 0; i < self->count; i++) {
        self->result->figure_of[i] = NOBODY;
        if (column_of[i] < figures)
            give(self, column_of[i], i);
    }
}

static bool is_limb_of(const matcher *self, const blob_figure *part, const blob_figure *whole) {
    return part->blob == whole->blob && part->shape.area < 0.2f * whole->shape.area &&
           fabsf(part->shape.nearness - whole->shape.nearness) * self->units.metres < SAME_DEPTH_METRES &&
           share_within(part->shape.box, whole->shape.box) > 0.5f;
}

/* Or else a track that has lost its person could live on somebody's leg. */
static void take_back_limbs(matcher *self) {
    const size_t *figure_of = self->result->figure_of;
    const blob_figure *figures = self->found->figures;
    for (size_t i = 0; i < self->count; i++)
        for (size_t j = 0; j < self->count && figure_of[i] != NOBODY; j++)
            if (figure_of[j] != NOBODY && is_limb_of(self, &figures[figure_of[i]], &figures[figure_of[j]]))
                release(self, i);
}

/* Whether all that they were given is a limb, and the rest of them is in `figure`. */
static bool has_only_a_limb(const matcher *self, size_t person, size_t figure) {
    const belief *own = self->people[person];
    const blob_figure *given = &self->found->figures[self->result->figure_of[person]];
    const blob_figure *rest = &self->found->figures[figure];
    return given != rest && given->blob == rest->blob && given->shape.area < 0.5f * own->usual.area &&
           fabsf(belief_lead(own, &rest->shape, self->units)) < LEVEL_METRES;
}

/* Someone tentative may take a figure that has no owner, and never shares one. */
static void join_huddles(matcher *self) {
    matching *result = self->result;
    for (size_t i = 0; i < self->count; i++) {
        size_t figure = find_huddle(self, self->people[i]), given = result->figure_of[i];
        if (figure == NOBODY || (given != NOBODY && !has_only_a_limb(self, i, figure)))
            continue;
        size_t owner = result->owner_of[figure];
        if (owner != NOBODY && self->people[i]->tentative)
            continue;
        if (given != NOBODY)
            release(self, i);
        if (owner != NOBODY && self->people[owner]->tentative)
            release(self, owner);
        give(self, figure, i);
    }
}

/* A hand before the chest, the legs under a table, or what shows on the other side of someone nearer. */
static bool is_part_of(const matcher *self, const blob_figure *loose, size_t person) {
    const silhouette *part = &loose->shape, *seen = &self->result->seen[person];
    const silhouette *usual = person < self->count ? &self->people[person]->usual : seen;
    float apart = fabsf(part->nearness - seen->nearness) * self->units.metres;
    bool same_blob = loose->blob == self->found->figures[self->result->figure_of[person]].blob;
    if (same_blob && apart < ARM_METRES && part->area < 0.25f * maxf(seen->area, usual->area))
        return true;
    v2 size = span_size(usual->box);
    span expected = span_join(span_moved(usual->box, V2(-0.1f * size.x, 0)),
                              span_moved(usual->box, V2(0.1f * size.x, 0)));
    if (apart > SAME_DEPTH_METRES || share_within(silhouette_core(part), expected) < 0.7f ||
        seen->area + part->area > 1.25f * usual->area)
        return false;
    v2 joint = span_size(span_join(seen->box, part->box)), own = span_size(seen->box),
       other = span_size(part->box);
    bool stacked =
        joint.x < own.x + other.x - 0.5f * minf(own.x, other.x) && joint.y < own.y + other.y + 0.2f * size.y;
    return same_blob || stacked ||
           (person < self->count && self->people[person]->obscured && joint.x < 1.2f * size.x);
}

static size_t find_whole(const matcher *self, const blob_figure *loose) {
    size_t best = NOBODY;
    float least = INFINITY;
    for (size_t i = 0; i < self->result->count && !self->found->detected; i++) {
        if (self->result->figure_of[i] == NOBODY || !is_part_of(self, loose, i))
            continue;
        float apart = fabsf(loose->shape.nearness - self->result->seen[i].nearness);
        best = apart < least ? i : best;
        least = minf(apart, least);
    }
    return best;
}

static size_t largest_unowned(const matcher *self, const bool *tried) {
    size_t largest = NOBODY;
    for (size_t j = 0; j < self->found->figure_count; j++)
        if (!tried[j] && self->result->owner_of[j] == NOBODY &&
            (largest == NOBODY ||
             self->found->figures[j].shape.area > self->found->figures[largest].shape.area))
            largest = j;
    return largest;
}

static void gather_the_rest(matcher *self, size_t room) {
    matching *result = self->result;
    bool tried[MOST_FIGURES] = {0};
    for (size_t j; (j = largest_unowned(self, tried)) != NOBODY;) {
        tried[j] = true;
        const blob_figure *loose = &self->found->figures[j];
        size_t whole = result->owner_of[j] = find_whole(self, loose);
        if (whole != NOBODY)
            result->seen[whole] = silhouette_join(result->seen[whole], loose->shape);
        else if (result->count < self->count + room)
            give(self, j, result->count++);
    }
}

/* Someone who has every figure of a blob has its crumbs too, so that their box fits their silhouette. */
static void sweep_up(matcher *self) {
    const labeller *found = self->found;
    for (size_t i = 0; i < self->result->count; i++) {
        size_t chief = self->result->figure_of[i];
        if (chief == NOBODY || found->figures[chief].piece == WHOLE_BLOB)
            continue;
        size_t blob = found->figures[chief].blob;
        bool has_all = true;
        for (size_t j = 0; j < found->figure_count && has_all; j++)
            has_all = (found->figures[j].blob == blob) == (self->result->owner_of[j] == i);
        if (has_all)
            self->result->seen[i] = found->blobs[blob];
    }
}

void match_figures(matching *self, belief *const *people, size_t count, size_t room, const labeller *found,
                   gauge units) {
    matcher work = {self, people, count, found, units};
    self->count = count;
    for (size_t j = 0; j < found->figure_count; j++)
        self->owner_of[j] = NOBODY;
    assign_figures(&work);
    take_back_limbs(&work);
    join_huddles(&work);
    gather_the_rest(&work, room);
    sweep_up(&work);
}
