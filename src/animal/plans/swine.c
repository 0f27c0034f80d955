#include "animal/plans/swine.h"

#include "animal/mouth.h"

static float snout_tip(const sculpt *s) {
    return rig_length(s->rig, s->rig->head);
}

/* Here and below, r is the disc's radius. */
static void upper_jaw(sculpt *s, fauna_bone head, snout_build build) {
    float r = build.radius, tip = snout_tip(s);
    use(s, (clay){.tag = TAG(HEAD), .blend = .5f * r, .hair = build.hair, .lie = {0, .2f, -1}});
    shaft(s, "snout",
          (rod){head,
                head_point(s, 0, .1f * r, build.root),
                head_point(s, 0, 0, tip - 1.16f * r),
                {build.root_radius, .84f * r}});
    s->clay.blend = .25f * r;
    muscle(s, "snout end",
           (mass){head, 1, .back = .68f * r, .radii = {.95f * r, .82f * r, .46f * r}, .pitch = -build.tilt});
    shaft(s, "upper lip",
          (rod){head,
                head_point(s, .62f * build.root_radius, -.55f * r, build.root + .3f * r),
                head_point(s, .36f * r, -.42f * r, tip - 1.1f * r),
                {.6f * r, .48f * r}});
    /* The lip is rucked up over the tusks, which leave the mouth beneath it. */
    muscle(s, "tusk boss",
           (mass){head, 1, .out = .72f * r + .08f * build.tusk, .down = .28f * r, .back = 2.3f * r,
                  .radii = {.4f * r + .12f * build.tusk, .42f * r, .75f * r}});
}

/* Flesh covers the back of the lower jaw, and the corner of the mouth tucks up into it. */
static void chaps(sculpt *s, fauna_bone head, snout_build build) {
    float r = build.radius, girth = build.root_radius;
    use(s, (clay){.tag = TAG(HEAD), .blend = .45f * r, .hair = 2 * build.hair, .lie = {0, -.2f, -1}});
    muscle(s, "throat",
           (mass){head, .down = 1.3f * r + .25f * girth, .ahead = build.root - .7f * girth,
                  .radii = {1.1f * girth, .85f * girth, 1.7f * girth}, .pitch = -22});
    v3 side = quat_apply(bone_frame(s, head), LEFT);
    v3 corner =
        onto_surface(s, FAUNA_PART_BODY, head_point(s, 0, -.82f * r, build.root + .55f * r), side, 4 * r);
    v3 dimple =
        onto_surface(s, FAUNA_PART_BODY, head_point(s, 0, -.55f * r, build.root - .1f * r), side, 4 * r);
    groove(s, "corner of the mouth", (rod){head, corner, dimple, {.07f * r, .02f * r}, .blend = .14f * r});
}

static void disc(sculpt *s, fauna_bone head, snout_build build) {
    float r = build.radius;
    v3 center = AT(s, head, 1, .back = .27f * r);
    quat face = quat_mul(bone_frame(s, head), quat_about(LEFT, -build.tilt * DEGREES));
    basis axes = quat_basis(face);
    use(s, (clay){.tag = TAG(NOSE), .blend = .16f * r});
    fauna_solid plate = fauna_ellipsoid(v3_step(center, axes.y, -.08f * r), V3(.95f * r, .7f * r, .27f * r));
    fauna_solid rim = fauna_ellipsoid(v3_step(center, axes.y, .24f * r), V3(.7f * r, .66f * r, .27f * r));
    plate.rotation = rim.rotation = face;
    sculpt_add(s, "disc", head, plate, 0);
    sculpt_add(s, "rooting rim", head, rim, 0);
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .09f * r});
    fauna_solid nostril = fauna_ellipsoid(v3_add(center, basis_apply(&axes, V3(.4f * r, -.04f * r, .3f * r))),
                                          V3(.19f * r, .25f * r, .24f * r));
    nostril.rotation = quat_mul(face, quat_about(FORWARD, 18 * DEGREES));
    nostril.carves = true;
    sculpt_add(s, "nostril", head, nostril, 0);
}

static void lower_jaw(sculpt *s, fauna_bone jaw, snout_build build) {
    float r = build.radius, tip = snout_tip(s);
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .3f * r, .hair = 1.5f * build.hair});
    shaft(s, "mandible",
          (rod){jaw,
                head_point(s, .3f * build.root_radius, -1.3f * r, build.root - .6f * r),
                head_point(s, .14f * r, -1.02f * r, tip - 1.2f * r),
                {.8f * build.root_radius, .38f * r}});
}

/* The lower pair sweep out and up from the lip, and are whetted on the shorter upper pair just behind. */
static void tusks(sculpt *s, const quadruped *q, snout_build build) {
    float r = build.radius, ahead = snout_tip(s) - 1.75f * r;
    use(s, (clay){FAUNA_PART_TEETH, TAG(TOOTH)});
    for (int upper = 0; upper <= 1; upper++) {
        float length = build.tusk * (upper ? .55f : 1), radius = .003f + .06f * build.tusk;
        v3 root = upper ? V3(.95f * r, -.76f * r, ahead - .45f * r)
                        : V3(.72f * r - .19f * build.tusk, -1.05f * r, ahead + .1f * r);
        const v3 bends[] = {{0, 0, 0}, {.42f, .1f, .06f}, {.76f, .38f, -.02f}, {.92f, .72f, -.28f}};
        curve tusk = {upper ? q->head : q->jaw, 4, .radii = {radius, radius, .7f * radius, .15f * radius}};
        for (size_t i = 0; i < tusk.count; i++) {
            v3 at = v3_step(root, bends[i], length);
            tusk.points[i] = in_head(s, at);
        }
        sweep(s, "tusk", tusk);
    }
}

void swine_snout(sculpt *self, const quadruped *body, snout_build build) {
    float r = build.radius, tip = snout_tip(self);
    upper_jaw(self, body->head, build);
    chaps(self, body->head, build);
    disc(self, body->head, build);
    lower_jaw(self, body->jaw, build);
    teeth_and_tongue(self, (mouth_shape){.lip_line = -.9f * r,
                                         .front = tip - 1.15f * r,
                                         .corner = build.root + .5f * r,
                                         .canine = {.42f * r, tip - 1.6f * r},
                                         .molar = {.6f * r, build.root + .5f * r},
                                         .tooth = .12f * r,
                                         .fang = .25f * r});
    if (build.tusk > 0)
        tusks(self, body, build);
    gape_as(self, body->jaw, quat_about(LEFT, 20 * DEGREES));
}

void swine_teats(sculpt *self, const quadruped *body, int pairs, float length) {
    v3 last = rig_tail(self->rig, body->femur), first = rig_head(self->rig, body->radius);
    for (int i = 0; i < pairs; i++) {
        float share = ((float)i + .5f) / ((float)pairs + .6f);
        fauna_bone on = share < .5f ? body->loin : body->back;
        v3 inside = V3(.45f * last.x, rig_head(self->rig, body->humerus).y, lerp(last.z, first.z, share));
        v3 root = onto_surface(self, FAUNA_PART_BODY, inside, V3(.1f, -1, 0), 1);
        use(self, (clay){.tag = TAG(UDDER), .blend = .8f * length});
        shaft(self, "teat",
              (rod){on, root, v3_step(root, V3(.3f, -1, 0), length), {.4f * length, .25f * length}});
    }
}

void swine_tail(sculpt *self, const quadruped *body, float root_radius, float tip_radius) {
    enum { LINKS = 3 };
    curve path = curve_along(self, body->tail);
    int links = LINKS * body->tail.count;
    for (int i = 0; i < links; i++) {
        float from = (float)i / (float)links, to = (float)(i + 1) / (float)links;
        shaft(self, "tail",
              (rod){run_bone(body->tail, i / LINKS),
                    curve_point(&path, from),
                    curve_point(&path, to),
                    {lerp(root_radius, tip_radius, sqrtf(from)), lerp(root_radius, tip_radius, sqrtf(to))},
                    .blend = i ? NO_BLEND : 0});
    }
}
