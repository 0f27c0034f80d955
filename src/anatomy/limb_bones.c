#include "anatomy/limb_bones.h"

void begin_long_bone(carver *self, const char *name, float gauges) {
    fauna_bone bone = bone_named(self, name);
    section waist = section_at(self->body, bone, .6f);
    float length = rig_length(self->rig, bone), radius = minf(gauges * self->gauge, .11f * length);
    radius = clampf(.55f * section_radius(&waist), .55f * radius, radius);
    begin_bone(self, bone, radius);
    float end = radius / length;
    bow(self, (curve){.count = 4,
                      .points = {by(self, 1.6f * end, 0, 0), by(self, .33f, 0, .2f), by(self, .7f, 0, .15f),
                                 by(self, 1 - 1.9f * end, 0, 0)},
                      .radii = {1.35f, 1, .92f, 1.15f},
                      .steps = 2});
    knob(self, by(self, 1.15f * end, 0, 0), V3(1.6f, 1.7f, 1.2f));
    for (int side = -1; side <= 1; side += 2)
        knob(self, by(self, 1 - 1.15f * end, .85f * (float)side, -.15f), V3(.75f, 1.55f, 1.25f));
}

void long_bone(carver *self, const char *name, float gauges) {
    begin_long_bone(self, name, gauges);
    end_bone(self);
}

void knucklebone(carver *self, fauna_bone on, v3 from, v3 to, float radius) {
    static const float FROM_END[] = {.3f, .9f, 1.7f, 3}, GIRTH[] = {.9f, 1.35f, 1.15f, .9f};
    float end = minf(radius / maxf(v3_distance(from, to), 1e-9f), .14f);
    curve form = {on, 8};
    for (size_t i = 0; i < 4; i++) {
        form.points[i] = v3_lerp(from, to, FROM_END[i] * end);
        form.points[7 - i] = v3_lerp(to, from, FROM_END[i] * end);
        form.radii[i] = GIRTH[i] * radius;
        form.radii[7 - i] = .92f * GIRTH[i] * radius;
    }
    strut(self, form, ORIGIN);
}

void phalanges(carver *self, curve line, int count) {
    for (int i = 0; i < count; i++) {
        float from = (float)i / (float)count, to = (float)(i + 1) / (float)count;
        knucklebone(self, line.on, curve_point(&line, from * (1.3f - .3f * from)),
                    curve_point(&line, to * (1.3f - .3f * to)), lerp(line.radii[0], line.radii[1], from));
    }
}

void digits(carver *self, const char *foot, int count, float gauges) {
    const fauna_rig *rig = self->rig;
    float radius = gauges * self->gauge;
    for (fauna_bone palm = bone_named(self, foot), toe = palm; (size_t)toe.id < rig->count; toe.id++) {
        if (rig->bones[toe.id].parent.id != palm.id)
            continue;
        /* Its bone ends on the ground, so its middle is found in the flesh. */
        v3 root = rig_head(rig, toe), middle = along_bone(rig, toe, .45f), tip = along_bone(rig, toe, .86f);
        middle.y = maxf(middle.y, 1.9f * radius);
        tip.y = maxf(tip.y, 1.6f * radius);
        phalanges(self, (curve){toe, 3, {root, middle, tip}, {radius, .6f * radius}}, count);
    }
}
