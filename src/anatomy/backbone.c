#include "anatomy/backbone.h"

#include "anatomy/limb_bones.h"

/* z is toward the head. */
static basis axes_at(const curve *line, float share) {
    v3 along =
        v3_unit(v3_sub(curve_point(line, minf(share + .01f, 1)), curve_point(line, maxf(share - .01f, 0))));
    return (basis){LEFT, v3_cross(along, LEFT), along};
}

static float between(const float pair[2], int index, int count) {
    return lerp(pair[0], pair[1], count > 1 ? (float)index / (float)(count - 1) : 0);
}

typedef struct vertebra {
    fauna_bone on;
    v3 center;
    basis axes;
    float radius, length;
} vertebra;

/* A flat process, of so many radii or as long as there is room for. */
static void process(carver *self, const vertebra *own, v3 way, float radii, float breadth) {
    v3 outward = v3_unit(basis_apply(&own->axes, way));
    float length =
        radii > 1 ? minf(radii * own->radius, .86f * flesh_reach(self->body, own->on, own->center, outward))
                  : 0;
    if (length <= own->radius)
        return;
    float half = breadth * own->length / 2, thickness = minf(.24f * own->radius, half);
    strut(self,
          (curve){own->on,
                  4,
                  {own->center, v3_step(own->center, outward, .5f * length),
                   v3_step(own->center, outward, .92f * length), v3_step(own->center, outward, length)},
                  {1.35f * thickness, .85f * thickness, thickness, .6f * thickness}},
          v3_scale(own->axes.z, half / thickness));
}

static void centrum(carver *self, const vertebra *own) {
    static const float AT[] = {-.44f, -.36f, 0, .36f, .44f}, GIRTH[] = {.8f, 1, .74f, 1, .8f};
    curve spool = {own->on, 5};
    for (size_t i = 0; i < spool.count; i++) {
        spool.points[i] = v3_step(own->center, own->axes.z, AT[i] * own->length);
        spool.radii[i] = GIRTH[i] * own->radius;
    }
    strut(self, spool, ORIGIN);
}

void vertebrae(carver *self, const curve *line, column row) {
    float step = (row.to - row.from) / (float)row.count;
    for (int i = 0; i < row.count; i++) {
        float from = row.from + step * (float)i;
        v3 rear = curve_point(line, from), front = curve_point(line, minf(from + step, 1));
        vertebra own = {line->on, v3_lerp(rear, front, .5f), axes_at(line, from + step / 2),
                        between(row.radius, i, row.count), v3_distance(rear, front)};
        own.radius =
            clampf(.5f * flesh_reach(self->body, own.on, own.center, LEFT), .3f * own.radius, own.radius);
        centrum(self, &own);
        process(self, &own, V3(0, 1, -row.rake), between(row.spine, i, row.count), row.breadth);
        process(self, &own, V3(0, -1, -row.rake), between(row.chevron, i, row.count), row.breadth);
        process(self, &own, V3(1, -.1f, .15f), row.wing, row.breadth);
    }
}

curve line_along(const carver *self, fauna_bone bone, float over) {
    bool rearward = bone.id == self->rig->hips.id || rig_descends(self->rig, bone, self->rig->tail.first);
    curve line = {bone, 2};
    for (size_t end = 0; end < 2; end++)
        line.points[end ^ rearward] = over != 0 ? flesh_point(self->body, bone, (float)end, 0, over)
                                                : along_bone(self->rig, bone, (float)end);
    return line;
}

enum { RIB_POINTS = 6 };

typedef struct hoop {
    section cut;
    float depth, fullness, sweep;
} hoop;

/* The trunk is measured again at each point, since a slanting rib passes to where it is wider or narrower. */
static v3 on_hoop(const hoop *own, float degrees, float rearward) {
    section cut = own->cut;
    cut.center = v3_step(cut.center, cut.axes.z, -rearward * own->depth);
    return section_point(&cut, own->fullness * sine(degrees * DEGREES),
                         own->fullness * cosine(degrees * DEGREES));
}

static v3 rib(carver *self, const hoop *own, v3 root, float arc, const rib_cage *cage) {
    static const float GIRTH[RIB_POINTS] = {1, .85f, .95f, 1, .95f, .75f};
    curve bone = {own->cut.bone, RIB_POINTS, {root}, .steps = 2};
    /* It leaves the backbone sideways, however deep that lies. */
    float height = v3_dot(v3_sub(root, own->cut.center), own->cut.axes.y) / (own->fullness * own->depth / 2);
    float first = clampf(arctangent(sqrtf(maxf(1 - squared(height), 0)), height) / DEGREES, 32, 100);
    for (size_t i = 0; i < RIB_POINTS; i++) {
        float share = ((float)i - 1) / (RIB_POINTS - 2);
        if (i)
            bone.points[i] =
                on_hoop(own, lerp(first, arc, share), own->sweep * lerp(.25f, 1, share * (2 - share)));
        bone.radii[i] = GIRTH[i] * cage->radius;
    }
    strut(self, bone, v3_scale(own->cut.axes.z, cage->breadth));
    return bone.points[RIB_POINTS - 1];
}

/* From the front. A false rib's cartilage leans on the one before it, which makes the arch of the ribs. */
void ribs(carver *self, const curve *line, rib_cage cage) {
    v3 keel = ORIGIN, elbow = ORIGIN;
    uint32_t color = self->color;
    for (int i = cage.count; i-- > 0;) {
        float share = lerp(cage.from, cage.to, ((float)i + .5f) / (float)cage.count),
              arc = between(cage.arc, i, cage.count);
        v3 root = curve_point(line, share);
        /* The cage keeps square to the trunk where the line curves up into the neck. */
        basis axes = cage.sternal ? bone_axes(self->rig, line->on) : axes_at(line, share);
        hoop own = {section_through(self->body, line->on, root, axes),
                    .sweep = between(cage.sweep, i, cage.count)};
        own.depth = 2 * section_reach(&own.cut, UP);
        own.fullness =
            lerp(cage.fullness[0], cage.fullness[1], squared(squared(((float)i + .5f) / (float)cage.count)));
        v3 end = rib(self, &own, root, arc, &cage);
        if (!cage.sternal)
            continue;
        int rank = cage.count - i;
        v3 joint = elbow;
        elbow = on_hoop(&own, arc + 17, own.sweep - .07f);
        if (rank <= cage.sternal) {
            joint = v3_across(on_hoop(&own, 180, own.sweep - .012f * (float)rank - .05f), LEFT);
            if (rank > 1)
                knucklebone(self, line->on, keel, joint, 1.7f * cage.radius);
            keel = joint;
        }
        self->color = CARTILAGE_COLOR;
        strut(
            self,
            (curve){line->on, 3, {end, elbow, joint}, {cage.radius, .9f * cage.radius, .7f * cage.radius}, 3},
            ORIGIN);
        self->color = color;
    }
}
