/* A fin is a fan of flat panels under a smooth outline. It is worked in its own plane, x back and y up. */
#include "animal/marks.h"
#include "animal/plans/swimmer.h"

enum { SPAN_STEPS = 3, PANEL_STEPS = FAUNA_MAX_FIN_CORNERS - 3 };

static v3 flat_point(const swimmer_fin *fin, size_t i) {
    return V3(fin->outline[i].back, fin->outline[i].up, 0);
}

static v3 on_base(const swimmer_fin *fin, float share) {
    return v3_lerp(flat_point(fin, 0), flat_point(fin, fin->count - 1), share);
}

/* Where the outline turns by more than a right angle, it comes to a point. */
static bool is_pointed(const swimmer_fin *fin, size_t i) {
    v3 at = flat_point(fin, i);
    return v3_dot(v3_sub(at, flat_point(fin, i - 1)), v3_sub(flat_point(fin, i + 1), at)) < 0;
}

/* Follows the smooth run between two pointed corners. `at` is counted in the outline's points. */
static v3 on_outline(const swimmer_fin *fin, float at) {
    size_t first = (size_t)minf(at, (float)fin->count - 2), last = first + 1;
    while (first > 0 && !is_pointed(fin, first))
        first--;
    while (last + 1 < fin->count && !is_pointed(fin, last))
        last++;
    curve run = {0};
    for (size_t i = first; i <= last; i++)
        run.points[run.count++] = flat_point(fin, i);
    return curve_point(&run, (at - (float)first) / (float)(last - first));
}

static basis plane_of(const swimmer_fin *fin) {
    basis turned = quat_basis(quat_turn(0, -fin->flare * DEGREES, fin->spread * DEGREES));
    return (basis){v3_scale(turned.z, -1), turned.y, turned.x};
}

static v3 placed(const swimmer_fin *fin, v3 flat) {
    basis plane = plane_of(fin);
    return v3_add(fin->root, basis_apply(&plane, flat));
}

v3 swimmer_fin_base(const swimmer_fin *fin) {
    return placed(fin, on_base(fin, .5f));
}

v3 swimmer_fin_tip(const swimmer_fin *fin) {
    v3 base = on_base(fin, .5f), tip = base;
    for (size_t i = 1; i + 1 < fin->count; i++)
        if (v3_distance(flat_point(fin, i), base) > v3_distance(tip, base))
            tip = flat_point(fin, i);
    return placed(fin, tip);
}

/* The free edge, `share` of the way from the first ray to the last. */
static v3 free_edge(const swimmer_fin *fin, float share) {
    return on_outline(fin, lerp(1, (float)fin->count - 2, share));
}

/* Each spine holds up a peak of web. */
static void spiny_web(sculpt *self, const swimmer_fin *fin, fauna_bone on, float thickness) {
    for (int i = 0; i < fin->rays; i++) {
        float fore = (float)i / (float)fin->rays, aft = (float)(i + 1) / (float)fin->rays;
        v3 foot = placed(fin, on_base(fin, fore)), tip = placed(fin, free_edge(fin, fore));
        v3 next_foot = placed(fin, on_base(fin, aft)), next_tip = placed(fin, free_edge(fin, aft));
        v3 notch = v3_lerp(v3_lerp(foot, next_foot, .5f), v3_lerp(tip, next_tip, .5f), .85f);
        sheet(self, "fin web",
              (web){on, 5, {foot, tip, notch, v3_lerp(next_foot, next_tip, .85f), next_foot}, thickness});
        shaft(self, "fin spine", (rod){on, foot, tip, {1.1f * thickness, .55f * thickness}});
    }
}

/* Muscle that thickens the fin from its base toward its tip. Its root is of the body, which flows into it. */
static void fleshy_lobe(sculpt *self, const swimmer_fin *fin, fauna_bone on) {
    v3 base = placed(fin, on_base(fin, .42f)), run = v3_sub(swimmer_fin_tip(fin), base);
    v3 chord = v3_sub(placed(fin, on_base(fin, 1)), placed(fin, on_base(fin, 0)));
    float breadth = v3_length(v3_across(chord, v3_unit(run)));
    fauna_solid core =
        fauna_ellipsoid(v3_step(base, run, .24f), V3(.3f * breadth, .5f * v3_length(run), .6f * fin->flesh));
    core.rotation = quat_facing(plane_of(fin).z, run);
    core.blend = .9f * fin->flesh;
    sculpt_add(self, "fin muscle", on, core, 0);

    fauna_solid root = fauna_ellipsoid(v3_step(base, run, .06f),
                                       V3(.45f * v3_length(chord), .15f * v3_length(run), fin->flesh));
    root.rotation = quat_facing(plane_of(fin).z, plane_of(fin).y);
    self->clay.part = FAUNA_PART_BODY;
    sculpt_add(self, "fin root", on, root, 0);
}

/* The panels share one centre and one frame, so that a warp leaves them flush. */
static void smooth_web(sculpt *self, const swimmer_fin *fin, fauna_bone on, float thickness) {
    basis plane = plane_of(fin);
    int steps = SPAN_STEPS * ((int)fin->count - 1);
    for (int first = 0; first < steps; first += PANEL_STEPS) {
        fauna_vec2 corners[PANEL_STEPS + 2] = {{0}};
        size_t count = 1;
        for (int step = first; step <= first + PANEL_STEPS && step <= steps; step++) {
            v3 corner = v3_sub(on_outline(fin, (float)step / SPAN_STEPS), on_base(fin, .5f));
            corners[count++] = (fauna_vec2){corner.x, corner.y};
        }
        fauna_solid panel = fauna_fin(swimmer_fin_base(fin), corners, count, thickness);
        panel.rotation = quat_facing(plane.z, plane.y);
        sculpt_add(self, "fin", on, panel, 0);
    }
}

static void use_fin(sculpt *self, fin_kind kind) {
    /* The dorsal fins may touch, but slide apart as the back bends. */
    fauna_part part = kind == SECOND_DORSAL ? FAUNA_PART_TAIL : FAUNA_PART_LIMB;
    self->fineness[part.id] = self->fineness[FAUNA_PART_LIMB.id];
    use(self, (clay){part, FAUNA_ID(fauna_tag, TAG_FIRST_OWN + (int)kind), .blend = NO_BLEND});
}

void swimmer_sculpt_fin(sculpt *self, const swimmer *body, fin_kind kind, float thickness) {
    const swimmer_fin *fin = &body->form->fins[kind];
    fauna_bone on = body->fins[kind];
    use_fin(self, kind);
    (fin->spiny ? spiny_web : smooth_web)(self, fin, on, thickness);
    if (fin->flesh > 0)
        fleshy_lobe(self, fin, on);
}

void swimmer_nick_fin(sculpt *self, const swimmer *body, fin_kind kind, fin_nick nick) {
    const swimmer_fin *fin = &body->form->fins[kind];
    v3 edge = on_outline(fin, nick.at), along = v3_unit(v3_sub(on_outline(fin, nick.at + .05f), edge));
    v3 inward = v3_unit(v3_sub(on_base(fin, .3f), edge));
    /* The cut is as much wider than its corners as it is thick. */
    edge = v3_step(edge, inward, -.003f);
    v3 outside = v3_step(edge, inward, -nick.depth);
    use_fin(self, kind);
    slice(self, "nick",
          (web){body->fins[kind],
                3,
                {placed(fin, v3_step(outside, along, nick.width)),
                 placed(fin, v3_step(edge, inward, nick.depth)),
                 placed(fin, v3_step(outside, along, -nick.width))},
                .thickness = .0055f});
}

/* The nearest chord between two of the outline's points tells which span of the curve to measure from. */
static float from_free_edge(const swimmer_fin *fin, v3 flat) {
    size_t span = 1;
    float least = INFINITY;
    for (size_t i = 1; i + 2 < fin->count; i++) {
        float distance = mark_line(flat, flat_point(fin, i), flat_point(fin, i + 1), 0);
        if (distance < least) {
            least = distance;
            span = i;
        }
    }
    v3 bulge = on_outline(fin, (float)span + .5f);
    return minf(mark_line(flat, flat_point(fin, span), bulge, 0),
                mark_line(flat, bulge, flat_point(fin, span + 1), 0));
}

fin_spot swimmer_on_fin(const swimmer_fin *fin, v3 place) {
    basis plane = plane_of(fin);
    v3 at = basis_project(&plane, v3_sub(as_left(place), fin->root));
    at.z = 0;
    /* The rays fan out from where the first and the last would meet. */
    v3 fore = on_base(fin, 0), aft = on_base(fin, 1), chord = v3_sub(aft, fore);
    v3 from_first = v3_unit(v3_across(chord, v3_unit(v3_sub(flat_point(fin, 1), fore)))),
       to_last = v3_unit(v3_across(chord, v3_unit(v3_sub(flat_point(fin, fin->count - 2), aft))));
    float gone = v3_dot(v3_sub(at, fore), from_first), left = v3_dot(v3_sub(aft, at), to_last);
    fin_spot on = {gone / maxf(gone + left, 1e-4f), mark_line(at, fore, aft, 0), from_free_edge(fin, at)};
    on.sideways =
        mirrored_with(place, basis_apply(&plane, v3_lerp(from_first, to_last, clampf(on.across, 0, 1))));
    return on;
}
