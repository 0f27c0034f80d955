/* A mammal's skull and jaw, measured from its head. */
#include "anatomy/plans/mammal_skull.h"

#include "anatomy/plans/mammal.h"
#include "sdf/solid.h"

static float reach(const skull *s, float up, float ahead, v3 way) {
    return flesh_reach(s->c->body, s->c->rig->head, at(s, 0, up, ahead), quat_apply(s->frame.rotation, way));
}

static float bite_at(const skull *s, float ahead) {
    return s->bite - s->slope * (s->snout - ahead);
}

static float top_at(const skull *s, float ahead) {
    v3 up = quat_apply(s->frame.rotation, UP);
    v3 start =
        step_into_flesh(s->c->body, at(s, 0, s->bite + 2 * s->unit, ahead), v3_scale(up, .6f * s->unit));
    float from = v3_dot(v3_sub(start, s->frame.translation), up);
    return from + maxf(reach(s, from, ahead, UP) - .5f * s->unit, .2f * s->unit);
}

float muzzle_width(const skull *s, float ahead) {
    float tapering = lerp(1.05f * s->eye.x, .45f * s->eye.x, (ahead - s->eye.z) / (s->snout - s->eye.z));
    return clampf(.8f * reach(s, (s->bite + top_at(s, ahead)) / 2, ahead, LEFT), .4f * tapering, tapering);
}

/* The lowest bite that leaves room for the mandible under the teeth, which a shallow jaw may not. */
static float lowest_bite(const skull *s, v3 chin) {
    float up = chin.y + s->unit, ahead = chin.z - 2 * s->unit;
    v3 down = quat_apply(s->frame.rotation, V3(0, -1, 0));
    return up - flesh_reach(s->c->body, s->c->rig->jaw, at(s, 0, up, ahead), down) + 2.3f * s->unit;
}

static skull measure(carver *c) {
    const fauna_rig *rig = c->rig;
    basis axes = bone_axes(rig, rig->head);
    skull s = {c, {quat_facing(axes.z, axes.y), rig_head(rig, rig->head)}};
    fauna_transform into_head = transform_inverse(s.frame);
    fauna_bone eye = bone_named(c, "Eye_L");
    v3 chin = transform_apply(into_head, rig_tail(rig, rig->jaw));
    s.eye = transform_apply(into_head, rig_head(rig, eye));

    s.hinge = transform_apply(into_head, rig_head(rig, rig->jaw));
    s.unit = sqrtf(chin.z * (s.eye.x + rig_length(rig, eye))) / 11;
    s.orbit = maxf(1.1f * rig_length(rig, eye), 1.8f * s.unit);
    s.bite = chin.y + .9f * s.unit;
    if (c->body->known->teeth == FANGED)
        s.bite = maxf(s.bite, lowest_bite(&s, chin));
    s.bared = c->body->known->teeth == FANGED ? .55f : 0;
    s.snout = chin.z + .5f * s.unit;
    s.slope = c->body->known->teeth == GRAZING ? .075f : 0;
    return s;
}

static void cranium(const skull *s) {
    carver *c = s->c;
    float u = s->unit, middle = .52f * s->eye.z, top = top_at(s, middle), base = s->hinge.y - .3f * u;
    float half = minf((top - base) / 2, maxf(.36f * s->eye.z, .9f * s->eye.x)), level = top - 1.08f * half;
    float wide = minf(.8f * reach(s, level, middle, LEFT), 1.08f * half);
    /* The muscle of a strong bite takes room from the braincase, and pulls on a crest along it. */
    bool crested = c->body->known->teeth == FANGED;
    float brain = crested ? lerp(.76f, 1, ramp(1.9f, 2.6f, s->orbit / u)) : 1;
    knob(c, at(s, 0, level, middle), V3(brain * wide / u, brain * half / u, .46f * s->eye.z / u));
    bar(c, at(s, 0, level + .45f * half, .08f * s->eye.z), .8f, at(s, 0, level - .4f * half, .06f * s->eye.z),
        1.2f); /* occiput */
    if (crested)
        blade(c, (web){.count = 5,
                       .corners = {at(s, 0, level, .1f * s->eye.z),
                                   at(s, 0, level + .72f * half, .03f * s->eye.z),
                                   at(s, 0, level + .98f * half, .35f * s->eye.z),
                                   at(s, 0, level + .9f * half, .7f * s->eye.z), at(s, 0, level, s->eye.z)},
                       .thickness = .55f});

    float brow = top_at(s, s->eye.z), face = (brow - s->bite) / 2;
    knob(c, at(s, 0, brow - .75f * face, s->eye.z),
         V3(.86f * s->eye.x / u, .75f * face / u, .4f * s->eye.z / u));

    v3 cheek = V3(s->eye.x + .1f * s->orbit, s->eye.y - s->orbit - .35f * u, s->eye.z);
    float flare =
        clampf(.86f * reach(s, cheek.y, lerp(s->hinge.z, cheek.z, .45f), LEFT), cheek.x, 1.45f * cheek.x);
    bow(c,
        (curve){.count = 4,
                .points = {at(s, .5f * cheek.x, cheek.y - .4f * u, cheek.z + 1.1f * s->orbit),
                           at(s, cheek.x, cheek.y, cheek.z),
                           at(s, flare, lerp(s->hinge.y + u, cheek.y, .8f), lerp(s->hinge.z, cheek.z, .45f)),
                           at(s, .85f * wide, s->hinge.y + u, s->hinge.z - .5f * u)},
                .radii = {1, .78f, .58f, .72f}});
}

/* The nasal bones lie along the top, and a maxilla along each row of teeth. */
static void face(const skull *s) {
    float u = s->unit, stations[3], girth[3];
    curve nasal = {.count = 3, .steps = 2, .blend = 1.2f * u}, maxilla = nasal;
    for (size_t i = 0; i < 3; i++) {
        stations[i] = lerp(s->eye.z + .5f * u, s->snout - 1.3f * u, (float)i / 2);
        float top = top_at(s, stations[i]), wide = muzzle_width(s, stations[i]),
              gum = bite_at(s, stations[i]) + (.5f + s->bared) * u;
        girth[i] = minf(.62f * wide, .4f * (top - gum));
        nasal.points[i] = at(s, 0, top - girth[i], stations[i] - (i == 2 ? u : 0));
        nasal.radii[i] = girth[i] / u;
        maxilla.radii[i] = .9f * nasal.radii[i];
        maxilla.points[i] = at(s, wide - .9f * girth[i], gum + .9f * girth[i], stations[i]);
    }
    bow(s->c, nasal);
    for (size_t i = 0; i < 2; i++)
        blade(s->c, (web){.count = 4,
                          .corners = {nasal.points[i], nasal.points[i + 1], maxilla.points[i + 1],
                                      maxilla.points[i]},
                          .thickness = 1.5f * maxilla.radii[i + 1]});
    bow(s->c, maxilla);
    float nostril = lerp(s->bite + u, top_at(s, stations[2]), .6f);
    bore(s->c, at(s, 0, nostril + .5f * u, s->snout), 1.05f * girth[2] / u,
         at(s, 0, nostril - .2f * u, stations[2] - 1.5f * u), .55f * girth[2] / u);
}

/* It opens the way that the eye looks, and a little more to the side. */
static void orbit(const skull *s) {
    fauna_bone eye = bone_named(s->c, "Eye_L");
    float size = s->orbit / s->unit;
    v3 center = rig_head(s->c->rig, eye), gaze = v3_unit(v3_step(bone_axes(s->c->rig, eye).z, LEFT, .7f));
    knob(s->c, v3_step(center, gaze, -.85f * s->orbit), v3_all(size + .35f));
    bore(s->c, v3_step(center, gaze, .8f * s->orbit), 1.1f * size, v3_step(center, gaze, -.45f * s->orbit),
         .88f * size);
}

/* The core of a horn or an antler, on a stalk from the forehead. */
static void horns(const skull *s) {
    const fauna_animal *bare = s->c->body->bare;
    v3 forehead = at(s, 0, top_at(s, .6f * s->eye.z) - 2 * s->unit, .6f * s->eye.z);
    for (const piece *item = bare->pieces; item < &bare->pieces[bare->piece_count]; item++)
        if (item->solid.tag.id == TAG_HORN && item->solid.bone.id == s->c->bone.id) {
            float girth = .7f * solid_least_radius(&item->solid) / s->unit;
            bar(s->c, forehead, girth, item->solid.center, girth);
            break;
        }
    core_of(s->c, TAG(HORN), .3f);
}

v3 on_gum(const skull *s, float share, float rise) {
    float ahead = lerp(s->eye.z - .5f * s->unit, s->snout - 1.1f * s->unit, share);
    return at(s, muzzle_width(s, ahead) - (rise > 0 ? .55f : .8f) * s->unit,
              bite_at(s, ahead) + rise * s->unit, ahead);
}

static void mandible(const skull *s) {
    carver *c = s->c;
    float u = s->unit, rear = s->hinge.z, bite = bite_at(s, s->eye.z);
    /* A grazer's jaw is as deep as its cheek, and round behind where another's is notched. */
    bool grazes = c->body->known->teeth == GRAZING;
    float cheek = flesh_reach(c->body, c->rig->head, at(s, .5f * s->eye.x, bite, s->eye.z),
                              quat_apply(s->frame.rotation, V3(0, -1, 0)));
    float depth = grazes ? clampf(.85f * cheek / u, 2.6f, 6) : 2.1f;
    float out = maxf(muzzle_width(s, s->eye.z) - .4f * u, .9f * s->eye.x), front = lerp(rear, s->eye.z, .85f);
    float angle_height = bite - .85f * depth * u;
    v3 angle = at(s, out, angle_height, rear + .9f * u),
       chin = at(s, .5f * u, s->bite - 1.15f * u, s->snout - 1.5f * u);
    v3 under_molars = on_gum(s, .12f, -.3f - .8f * depth);
    begin_bone(c, c->rig->jaw, u);
    bow(c, (curve){.count = 4,
                   .points = {angle, under_molars, on_gum(s, .65f, -.9f - .22f * depth), chin},
                   .radii = {.5f, .8f, .72f, .7f}});
    blade(c, (web){.count = 4,
                   .corners = {on_gum(s, 0, -.9f), on_gum(s, .6f, -.9f), under_molars, angle},
                   .thickness = .9f});
    /* What was left under the upper lip would stay there as the mouth opens, and stretch into a sheet. */
    if (c->body->known->teeth == FANGED) {
        end_bone_within(c, FAUNA_PART_JAW);
        begin_bone(c, c->rig->jaw, u);
        bar(c, angle, .5f, under_molars, .8f);
    }
    /* The ramus rises inside the cheekbone as the coronoid. */
    blade(c, (web){.count = 7,
                   .corners = {angle,
                               at(s, out, (angle_height + s->hinge.y) / 2, rear + (grazes ? 0 : 1.1f * u)),
                               at(s, out, s->hinge.y, rear),
                               at(s, out, s->hinge.y + 2.6f * u, lerp(rear, front, .22f)),
                               at(s, out, s->hinge.y + 2.2f * u, lerp(rear, front, .48f)),
                               at(s, out, bite - .5f * u, front), under_molars},
                   .thickness = .6f});
    knob(c, at(s, out, s->hinge.y, rear), V3(.9f, .5f, .5f));
    end_bone(c);
}

void mammal_skull(carver *self) {
    skull s = measure(self);
    begin_bone(self, self->rig->head, s.unit);
    cranium(&s);
    face(&s);
    orbit(&s);
    horns(&s);
    end_bone(self);
    mandible(&s);
    mammal_teeth(&s);
}
