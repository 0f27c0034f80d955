#include "animal/plans/caprine.h"

#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/grazer.h"

/* In the head's frame. The nostrils run up and back from the top of the split in the lip. */
static const v3 NOSTRIL_FOOT = {.005f, -.002f, .248f}, NOSTRIL_WING = {.021f, .009f, .235f};
static const float LIP_LINE = -.03f;

static void upper_jaw(sculpt *s, fauna_bone head, float breadth, float arch) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .016f, .hair = .007f, .lie = {0, 0, 1}});
    shaft(s, "bridge",
          (rod){head, head_point(s, 0, .016f, .11f), head_point(s, 0, .004f, .218f), {.031f, .02f}});
    muscle(s, "nasal arch",
           (mass){head, .up = .014f + .014f * arch, .ahead = .158f, .radii = {.022f * breadth, .03f, .078f},
                  .pitch = 12 + 3 * arch, .blend = .012f});
    shaft(s, "upper jaw",
          (rod){head,
                head_point(s, .017f * breadth, -.015f, .115f),
                head_point(s, .008f * breadth, -.011f, .205f),
                {.029f, .0185f},
                .blend = .012f});
    muscle(s, "buccinator",
           (mass){head, .out = .016f * breadth, .down = .034f, .ahead = .135f, .radii = {.021f, .026f, .052f},
                  .yaw = -10, .blend = .008f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .006f, .hair = .004f});
    muscle(s, "upper lip",
           (mass){head, .out = .0105f * breadth, .down = .016f, .ahead = .221f,
                  .radii = {.019f, .0195f, .027f}, .yaw = -12});
    muscle(s, "nose", (mass){head, .up = .007f, .ahead = .226f, .radii = {.022f, .016f, .022f}, .pitch = 10});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .003f});
    groove(s, "nostril", (rod){head, in_head(s, NOSTRIL_FOOT), in_head(s, NOSTRIL_WING), {.002f, .0038f}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw, float breadth) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .012f, .hair = .005f});
    shaft(s, "mandible",
          (rod){jaw,
                head_point(s, .012f * breadth, -.052f, .095f),
                head_point(s, .005f * breadth, -.039f, .205f),
                {.027f, .015f}});
    muscle(s, "chin",
           (mass){jaw, 1, .back = .014f, .radii = {.021f * breadth, .0155f, .024f}, .blend = .006f});
}

void caprine_muzzle(sculpt *self, const quadruped *body, float breadth, float arch) {
    upper_jaw(self, body->head, breadth, arch);
    lower_jaw(self, body->jaw, breadth);
    grazer_teeth(self,
                 (mouth_shape){.lip_line = LIP_LINE,
                               .front = .232f,
                               .corner = .18f,
                               .canine = {.015f, .222f},
                               .molar = {.016f, .14f},
                               .tooth = .004f},
                 true);
    gape_as(self, body->jaw, quat_about(LEFT, 18 * DEGREES));
}

paint with_caprine_face(const coat *self, const spot *at, paint fur) {
    v3 p = on_head(self, at->place);
    float leather = mark_oval(p, V3(0, .002f, .244f), V3(.02f, .012f, .018f));
    overlay(&fur, self->nose, 0, .7f * within(leather, .005f));
    float nostril = mark_line(p, NOSTRIL_FOOT, NOSTRIL_WING, .0024f);
    float split = mark_line(p, V3(0, -.003f, .248f), V3(0, LIP_LINE, .244f), .0012f);
    overlay(&fur, v3_scale(self->nose, .25f), 0, .85f * within(minf(nostril, split), .002f));
    overlay(&fur, self->eye_colors.lid, 0,
            .8f * within(eye_rim_distance(&self->face.eye, at->place) - .0025f, .004f));
    return with_mouth(self, at, fur);
}

/* Overlapping oval beads, whose bulges are the growth rings. Their mark runs to 1 at the tip. */
void ringed_horns(sculpt *self, curve path, int rings, float flatness) {
    for (size_t i = 0; i < path.count; i++)
        path.points[i] = in_head(self, path.points[i]);
    self->fineness[FAUNA_PART_HORN.id] = .6f;
    float step = 1 / (float)rings;
    for (int ring = 0; ring < rings; ring++) {
        float share = (float)ring * step, along = share * (float)(path.count - 1);
        v3 center = curve_point(&path, share), run = v3_sub(curve_point(&path, share + step), center);
        float radius = lerp(path.radii[(size_t)along], path.radii[(size_t)along + 1], fraction(along));
        radius *= 1 + .03f * sine(2.4f * (float)ring) * sine(.9f * (float)ring);
        fauna_solid bead =
            fauna_ellipsoid(center, V3(flatness * radius, radius, lerp(1.55f, 2.6f, share) * v3_length(run)));
        bead.rotation = quat_facing(run, v3_cross(run, LEFT));
        /* A grain that runs round the horn gives the finer wrinkles between them. */
        v3 round = quat_apply(quat_inverse(bone_frame(self, self->rig->head)),
                              quat_apply(bead.rotation, V3(1, 1, 0)));
        use(self,
            (clay){FAUNA_PART_HORN, TAG(HORN), .blend = .001f, .hair = .008f, .lie = round, .mark = share});
        sculpt_add(self, "horn", self->rig->head, bead, 0);
    }
}

paint paint_ringed_horn(const spot *at, v3 root, v3 tip) {
    float weathering = .22f * noise_at(V3(0, 70 * at->mark, 0), 1).value + .15f * at->mottle;
    v3 color = v3_scale(v3_lerp(root, tip, ramp(.1f, 1, at->mark)), 1 + weathering);
    return (paint){.color = color, .surface = FAUNA_SKIN, .grizzle = .4f};
}
