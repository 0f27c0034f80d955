#include "bake/outline.h"

static bool straddles(segment line, segment other) {
    float from = v2_winding(line.from, line.to, other.from), to = v2_winding(line.from, line.to, other.to);
    return (from < 0 && to > 0) || (from > 0 && to < 0);
}

/* How often the outline winds about a point just outside one of its segments. */
static int cover_beside(const segment *segments, size_t count, size_t index) {
    v2 along = v2_sub(segments[index].to, segments[index].from),
       middle = v2_step(segments[index].from, along, 0.5f);
    int cover = 0;
    for (size_t i = 0; i < count; i++) {
        v2 from = v2_sub(segments[i].from, middle), to = v2_sub(segments[i].to, middle);
        bool ahead = v2_dot(to, along) > 0;
        if (i != index && ahead != (v2_dot(from, along) > 0) && ahead == (v2_cross(from, to) > 0))
            cover += ahead ? 1 : -1;
    }
    return cover;
}

/* Where a chart touches itself at a vertex, it can overlap without any crossing. */
bool outline_overlaps(const segment *segments, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++)
            if (straddles(segments[i], segments[j]) && straddles(segments[j], segments[i]))
                return true;
        if (cover_beside(segments, count, i))
            return true;
    }
    return false;
}

static enclosure enclosed_at(const segment *segments, size_t count, v2 turn) {
    enclosure self = {turn, EMPTY_SPAN};
    for (size_t i = 0; i < count; i++)
        self.bounds = span_with(self.bounds, v2_turn(segments[i].from, turn));
    return self;
}

static enclosure tighter(enclosure a, enclosure b, float padding) {
    return enclosure_room(b, padding) < enclosure_room(a, padding) ? b : a;
}

enclosure outline_enclose(const segment *segments, size_t count, float padding) {
    enum { TURNS = 6, REFINEMENTS = 4 };
    v2 step = V2(0.9659258f, 0.258819f), turn = V2(1, 0); /* a sixth of a right angle */
    enclosure best = enclosed_at(segments, count, turn);
    for (size_t i = 1; i < TURNS; i++) {
        turn = v2_turn(turn, step);
        best = tighter(best, enclosed_at(segments, count, turn), padding);
    }
    for (size_t i = 0; i < REFINEMENTS; i++) {
        step = v2_unit(V2(step.x + 1, step.y));
        turn = best.turn;
        best = tighter(best, enclosed_at(segments, count, v2_turn(turn, step)), padding);
        best = tighter(best, enclosed_at(segments, count, v2_turn(turn, V2(step.x, -step.y))), padding);
    }
    v2 size = span_size(best.bounds);
    return size.x >= size.y ? best : enclosed_at(segments, count, v2_turn(best.turn, V2(0, 1)));
}
