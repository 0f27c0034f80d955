#include "anatomy/carver.h"

#include "anatomy/give.h"
#include "animal/weights.h"
#include "base/color.h"
#include "base/memory.h"
#include "base/mesh.h"
#include "sdf/solid.h"

#include <assert.h>

/* In units. */
static const float BLEND = .7f, CELL = .32f;

/* In the animal's finest cells. */
static const float MARGIN = 1;

enum { STRUT_SIDES = 7 };

/* Anderson, Hall-Martin and Russell 1985: grams = 0.078 x (mm round the humerus and the femur)^2.73. */
static float gauge_for(float volume) {
    return .001f * power(1e6f * volume / .078f, 1 / 2.73f) / (2 * TAU);
}

/* The parts that may cover a bone. A wing's are its own alone, since it folds away from the rest. */
static uint32_t parts_over(const flesh *body, fauna_bone bone) {
    const fauna_part fleshless[] = {FAUNA_PART_EYEBALL,    FAUNA_PART_EYELID, FAUNA_PART_APPENDAGE,
                                    FAUNA_PART_EAR,        FAUNA_PART_TONGUE, FAUNA_PART_TEETH,
                                    FAUNA_PART_LOWER_TEETH};
    uint32_t parts = part_bit(FAUNA_PART_BODY), wing = 0;
    for (const piece *item = body->bare->pieces; item < &body->bare->pieces[body->bare->piece_count]; item++)
        if (item->solid.bone.id == bone.id)
            *(item->solid.tag.id == TAG_WING ? &wing : &parts) |= part_bit(item->solid.part);
    for (size_t i = 0; i < COUNT_OF(fleshless); i++)
        parts &= ~part_bit(fleshless[i]);
    return wing ? wing : parts;
}

static void tuck_bone(carver *self, uint32_t parts, fauna_mesh *mesh) {
    self->skin.parts = parts;
    tuck_under(&self->skin, mesh->positions, mesh->vertex_count);
}

fauna_mesh *carve_skeleton(cover skin, float volume, const fauna_workers *workers, fauna_error *error) {
    const flesh *body = skin.body;
    skin.margin = MARGIN * body->bare->hero_cell;
    carver self = {body,
                   body->rig,
                   workers,
                   gauge_for(volume),
                   BONE_COLOR,
                   skin,
                   {body->rig, error},
                   .solids = {&body->bare->rig, .error = error}};
    body->known->plan->skeleton(&self);
    free(self.solids.pieces);
    return tissue_finish(&self.made);
}

fauna_bone bone_named(const carver *self, const char *name) {
    fauna_bone bone = fauna_rig_find(self->rig, name);
    assert(bone.id >= 0);
    return bone;
}

void begin_bone(carver *self, fauna_bone bone, float unit) {
    self->bone = bone;
    self->axes = bone_axes(self->rig, bone);
    self->unit = unit;
    self->solids.count = 0;
    use(&self->solids, (clay){.blend = BLEND * unit, .one_sided = !on_midline(self->rig, bone)});
}

v3 by(const carver *self, float at, float out, float over) {
    return v3_step(along_bone(self->rig, self->bone, at), basis_apply(&self->axes, V3(out, over, 0)),
                   self->unit);
}

/* Whatever is thinner would mesh with holes. */
static float metres(const carver *self, float radius) {
    return maxf(radius, .9f * CELL) * self->unit;
}

void knob(carver *self, v3 center, v3 radii) {
    fauna_solid solid =
        fauna_ellipsoid(center, V3(metres(self, radii.x), metres(self, radii.y), metres(self, radii.z)));
    solid.rotation = quat_facing(self->axes.z, self->axes.y);
    sculpt_add(&self->solids, "knob", self->bone, solid, 0);
}

void bar(carver *self, v3 from, float radius, v3 to, float end_radius) {
    shaft(&self->solids, "bar",
          (rod){self->bone, from, to, {metres(self, radius), metres(self, end_radius)}});
}

void bore(carver *self, v3 from, float radius, v3 to, float end_radius) {
    groove(&self->solids, "bore",
           (rod){self->bone,
                 from,
                 to,
                 {metres(self, radius), metres(self, end_radius)},
                 .blend = .4f * self->unit});
}

void blade(carver *self, web outline) {
    outline.on = self->bone;
    outline.thickness = 2 * metres(self, outline.thickness / 2);
    sheet(&self->solids, "blade", outline);
}

void bow(carver *self, curve path) {
    path.on = self->bone;
    for (size_t i = 0; i < path.count; i++)
        path.radii[i] = metres(self, path.radii[i]);
    sweep(&self->solids, "bow", path);
}

void core_of(carver *self, fauna_tag tag, float paring) {
    const fauna_animal *bare = self->body->bare;
    clay before = self->solids.clay;
    use(&self->solids, (clay){.blend = NO_BLEND, .one_sided = true});
    for (const piece *item = bare->pieces; item < &bare->pieces[bare->piece_count]; item++) {
        fauna_solid solid = item->solid;
        if (solid.bone.id != self->bone.id || solid.tag.id != tag.id)
            continue;
        if (!solid.carves)
            solid = solid_thickened(solid_pared(solid, paring * solid_least_radius(&solid)), metres(self, 0));
        sculpt_add(&self->solids, item->name, self->bone, solid, 0);
    }
    use(&self->solids, before);
}

/* Hollows such as an orbit are darker, by how near other bone is over each vertex. */
static void paint_bone(const carver *self, const fauna_field *field, fauna_mesh *mesh) {
    float reach = 2.5f * self->unit, clear[BATCH];
    for (size_t first = 0; first < mesh->vertex_count; first += BATCH) {
        size_t count = mesh->vertex_count - first < BATCH ? mesh->vertex_count - first : BATCH;
        v3_batch above;
        for (size_t i = 0; i < count; i++)
            batch_set(&above, i, v3_step(mesh->positions[first + i], mesh->normals[first + i], reach));
        batch_pad(&above, count);
        chain_distances(self->skin.instructions, field->parts[FAUNA_PART_BODY.id], &above, count, clear);
        for (size_t i = 0; i < count; i++) {
            mesh->colors[first + i] =
                v3_mul(rgb(self->color), v3_lerp(V3(.36f, .28f, .2f), v3_all(1), ramp(0, reach, clear[i])));
            mesh->influences[first + i] = (fauna_influence){{(uint8_t)self->bone.id}, {1}};
        }
    }
}

static void end_bone_under(carver *self, uint32_t parts) {
    if (self->made.failed || (!self->solids.count && !self->solids.failed))
        return;
    fauna_mesher_options mesher = fauna_mesher_defaults();
    mesher.cell = CELL * self->unit;
    mesher.workers = *self->workers;
    fauna_field *field = field_so_far(&self->solids);
    fauna_mesh *mesh = field ? fauna_field_mesh(field, &mesher, self->made.error) : NULL;
    self->made.failed = !mesh || !mesh_make_paintable(mesh, self->made.error);
    if (!self->made.failed) {
        paint_bone(self, field, mesh);
        tuck_bone(self, parts, mesh);
        let_give(&self->skin, self->bone, mesh);
    }
    tissue_add(&self->made, mesh, !on_midline(self->rig, self->bone));
    fauna_field_free(field);
}

void end_bone(carver *self) {
    end_bone_under(self, parts_over(self->body, self->bone));
}

void end_bone_within(carver *self, fauna_part part) {
    end_bone_under(self, part_bit(part));
}

/* What lies along the backbone bends with it, as the skin over it does. */
static void weigh_strut(const carver *self, fauna_bone on, fauna_mesh *tube) {
    const fauna_animal *bare = self->body->bare;
    bool bends = bare->joints[on.id].first.id == trunk_of(bare).id;
    fauna_influence ring = {{(uint8_t)on.id}, {1}};
    size_t poles = tube->vertex_count - 2;
    for (size_t v = 0; v < poles; v++) {
        if (bends && v % STRUT_SIDES == 0)
            ring =
                weigh_on_trunk(bare, v3_lerp(tube->positions[v], tube->positions[v + STRUT_SIDES / 2], .5f));
        tube->influences[v] = ring;
    }
    tube->influences[poles] = tube->influences[0];
    tube->influences[poles + 1] = ring;
    if (!bends && self->color != TOOTH_COLOR)
        let_give(&self->skin, on, tube);
}

static void sweep_tube(const curve *path, v3 broad, size_t rings, v3 *positions) {
    size_t last = path->count - 1, steps = (rings - 1) / last;
    float breadth = maxf(v3_length(broad), 1);
    v3 wide = breadth > 1 ? broad : V3(.8f, .36f, .48f), *poles = &positions[rings * STRUT_SIDES];
    for (size_t ring = 0; ring < rings; ring++) {
        size_t i = ring + 1 < rings ? ring / steps : last - 1;
        float share = (float)ring / (float)(rings - 1);
        float radius = lerp(path->radii[i], path->radii[i + 1], (float)(ring - i * steps) / (float)steps);
        v3 center = curve_point(path, share);
        v3 along = v3_unit(
            v3_sub(curve_point(path, minf(share + .02f, 1)), curve_point(path, maxf(share - .02f, 0))));
        wide = v3_unit(v3_across(wide, along));
        for (size_t side = 0; side < STRUT_SIDES; side++) {
            float angle = TAU * (float)side / STRUT_SIDES;
            *positions++ = v3_step(v3_step(center, wide, breadth * radius * cosine(angle)),
                                   v3_cross(along, wide), radius * sine(angle));
        }
        poles[ring > 0] = v3_step(center, along, (ring ? .45f : -.45f) * radius);
    }
}

void strut(carver *self, curve path, v3 broad) {
    size_t rings = (path.count - 1) * (path.steps ? path.steps : 1) + 1;
    fauna_mesh *tube = self->made.failed ? NULL : tube_create(rings, STRUT_SIDES, self->made.error);
    if (tube) {
        sweep_tube(&path, broad, rings, tube->positions);
        if (self->color != TOOTH_COLOR) /* which stand in the open mouth */
            tuck_bone(self, parts_over(self->body, path.on), tube);
        weigh_strut(self, path.on, tube);
        for (size_t v = 0; v < tube->vertex_count; v++)
            tube->colors[v] = rgb(self->color);
    }
    /* A pig's tail curls off the midline, and has no twin. */
    bool curls = on_midline(self->rig, path.on) && rig_tail(self->rig, path.on).x != 0;
    tissue_add(&self->made, tube, !curls && fabsf(curve_point(&path, .5f).x) > .01f * path.radii[0]);
}
