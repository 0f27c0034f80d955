#include "anatomy/plans/open_skull.h"

/* Of the head above the mouth. */
static section head_section(const carver *c, float at) {
    fauna_bone head = c->rig->head;
    basis axes = bone_axes(c->rig, head);
    v3 start = step_into_flesh(c->body, along_bone(c->rig, head, at),
                               v3_scale(axes.y, .03f * rig_length(c->rig, head)));
    return section_through(c->body, head, start, axes);
}

/* An arched lip or the gullet may leave no flesh at the lip, so it is measured further in too. */
static float jaw_width(const carver *c, fauna_bone jaw, v3 lip, v3 inward) {
    float width = 0;
    for (int depth = 1; depth <= 3; depth++)
        width = maxf(width, flesh_reach(c->body, jaw, v3_step(lip, inward, (float)depth), LEFT));
    if (width > 0)
        return width;
    fauna_bone head = c->rig->head;
    float ahead = v3_dot(v3_sub(lip, rig_head(c->rig, head)), bone_axes(c->rig, head).z);
    section above = head_section(c, clampf(ahead / rig_length(c->rig, head), 0, 1));
    return .9f * section_reach(&above, LEFT);
}

/* Half a jaw, from its hinge round to the front. `way` is 1 for the upper and -1 for the lower. */
static curve jaw_line(const carver *c, float radius, float way) {
    static const float AT[] = {.04f, .3f, .55f, .76f, .9f, .94f}, OUT[] = {.82f, .82f, .8f, .76f, .6f, 0};
    const fauna_rig *rig = c->rig;
    v3 over = bone_axes(rig, rig->jaw).y;
    curve line = {way > 0 ? rig->head : rig->jaw, 6, .steps = 2};
    for (size_t i = 0; i < line.count; i++) {
        v3 lip = along_bone(rig, rig->jaw, AT[i]);
        float width = jaw_width(c, line.on, lip, v3_scale(over, way * 1.5f * radius));
        line.points[i] =
            v3_step(v3_step(lip, over, way * 1.7f * radius), LEFT, OUT[i] * maxf(width - radius, radius));
        line.radii[i] = lerp(1.1f, .8f, AT[i]);
    }
    return line;
}

static void teeth(carver *c, const curve *jaw, int count, float radius, float way) {
    v3 bite = v3_scale(v3_step(bone_axes(c->rig, c->rig->jaw).y, FORWARD, .25f * way), -way * 1.9f * radius);
    uint32_t color = c->color;
    c->color = TOOTH_COLOR;
    for (int i = 0; i < count; i++) {
        v3 root = curve_point(jaw, lerp(.22f, .92f, (float)i / (float)count));
        strut(c, (curve){jaw->on, 2, {root, v3_add(root, bite)}, {.5f * radius, .06f * radius}}, ORIGIN);
    }
    c->color = color;
}

static void orbit(carver *c, v3 braincase) {
    fauna_bone eye = bone_named(c, "Eye_L");
    v3 center = rig_head(c->rig, eye), inward = v3_unit(v3_sub(braincase, center));
    float radius = rig_length(c->rig, eye), size = radius / c->unit;
    bar(c, braincase, size, v3_step(center, inward, 1.1f * radius), 1.35f * size);
    bore(c, center, 1.2f * size, v3_step(center, inward, .8f * radius), size);
}

void begin_open_skull(carver *self, open_skull design) {
    fauna_bone head = self->rig->head;
    section rear = head_section(self, .25f), front = head_section(self, .84f);
    float half = maxf(section_reach(&rear, LEFT), rig_head(self->rig, bone_named(self, "Eye_L")).x),
          radius = design.jaws * half;
    curve upper = jaw_line(self, radius, 1), lower = jaw_line(self, radius, -1);
    teeth(self, &upper, design.teeth, radius, 1);
    teeth(self, &lower, design.teeth, radius, -1);
    begin_bone(self, self->rig->jaw, radius);
    bow(self, lower);
    end_bone(self);

    begin_bone(self, head, radius);
    float girth = design.braincase / design.jaws, length = rig_length(self->rig, head);
    v3 brain = section_point(&rear, 0, design.over), snout = section_point(&front, 0, .1f);
    knob(self, brain, V3(girth, design.height * girth, .27f * length / radius));
    bar(self, brain, .8f * girth, snout, 1.5f);
    bar(self, snout, 1, upper.points[4], .8f);
    bow(self, upper);
    bar(self, v3_step(brain, LEFT, .7f * girth * radius), 1.1f, upper.points[0], .9f); /* quadrate */
    float eye = v3_dot(v3_sub(rig_head(self->rig, bone_named(self, "Eye_L")), brain), self->axes.z);
    v3 between_eyes = v3_lerp(brain, snout, clampf(eye / v3_distance(brain, snout), 0, 1));
    bar(self, v3_lerp(between_eyes, snout, .6f), .9f, upper.points[3], .7f); /* before the eye */
    if (design.orbits)
        orbit(self, between_eyes);
}
