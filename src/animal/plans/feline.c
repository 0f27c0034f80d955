#include "animal/plans/feline.h"

static void upper_lip(sculpt *s, fauna_bone head, const muzzle_build *build) {
    v3 pad = build->pad, radii = build->pad_radii, corner = build->corner;
    use(s, (clay){.tag = TAG(HEAD), .blend = .5f * radii.x, .hair = build->hair, .lie = {.6f, -.2f, -1}});
    shaft(s, "upper lip",
          (rod){head,
                head_point(s, corner.x - .6f * radii.y, corner.y + .85f * radii.y, corner.z),
                head_point(s, pad.x + .15f * radii.x, pad.y - .1f * radii.y, pad.z - .55f * radii.z),
                {radii.y, .9f * radii.y}});
    muscle(s, "front of the lip",
           (mass){head, .up = pad.y + .02f * radii.y, .ahead = pad.z + .04f * radii.z,
                  .radii = v3_mul(radii, V3(1, .76f, .78f)), .blend = .1f * radii.x});
    muscle(s, "whisker pad",
           (mass){head, .out = pad.x, .up = pad.y, .ahead = pad.z, .radii = radii, .roll = -10,
                  .blend = .2f * radii.x});
}

/* A broad bar over a narrow stem, with a comma of a nostril tucked under each wing. */
static void nose(sculpt *s, fauna_bone head, v3 tip, float width) {
    float w = width / 2;
    v3 top = in_head(s, v3_step(tip, V3(0, .26f, -.26f), w)),
       wing = in_head(s, v3_step(tip, V3(.8f, .32f, -.62f), w));
    v3 stem = in_head(s, v3_step(tip, V3(0, -.52f, -.32f), w));
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .1f * w});
    groove(s, "seat of the nose",
           (rod){head,
                 in_head(s, v3_step(tip, V3(.15f, -.15f, -.25f), w)),
                 in_head(s, v3_step(tip, V3(.68f, .08f, -.45f), w)),
                 {.3f * w, .24f * w}});
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(LEATHER), .blend = .12f * w});
    sheet(s, "nose", (web){head, 3, {top, wing, stem}, .thickness = .36f * w});
    shaft(s, "nose wing", (rod){head, top, wing, {.24f * w, .2f * w}});
    muscle(s, "nose root",
           (mass){head, .up = tip.y + .1f * w, .ahead = tip.z - .7f * w,
                  .radii = {.9f * w, .48f * w, .55f * w}});
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(NOSTRIL), .blend = .12f * w, .detail = true});
    groove(s, "nostril",
           (rod){head,
                 in_head(s, v3_step(tip, V3(.42f, -.1f, -.16f), w)),
                 in_head(s, v3_step(tip, V3(.85f, .1f, -.48f), w)),
                 {.2f * w, .16f * w}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw, const muzzle_build *build) {
    v3 chin = build->chin, radii = build->chin_radii, corner = build->corner;
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .5f * radii.y, .hair = 1.5f * build->hair,
                  .lie = {0, -.5f, -1}});
    shaft(s, "mandible",
          (rod){jaw,
                head_point(s, .36f * corner.x, chin.y + .6f * radii.y, corner.z - 2 * radii.y),
                head_point(s, .3f * radii.x, chin.y + .12f * radii.y, chin.z - .4f * radii.z),
                {1.4f * radii.y, .9f * radii.y}});
    muscle(s, "chin", (mass){jaw, 1, .radii = radii, .blend = .3f * radii.y, .hair = 2.5f * build->hair});
}

void feline_muzzle(sculpt *self, const quadruped *body, const muzzle_build *build) {
    upper_lip(self, body->head, build);
    nose(self, body->head, build->nose, build->nose_width);
    lower_jaw(self, body->jaw, build);
    v3 chin = build->chin, radii = build->chin_radii;
    teeth_and_tongue(self, (mouth_shape){.lip_line = chin.y + .75f * radii.y,
                                         .front = chin.z + .55f * radii.z,
                                         .corner = build->corner.z,
                                         .canine = {.72f * radii.x, chin.z},
                                         .molar = {.5f * build->corner.x, build->corner.z + .2f * radii.z},
                                         .tooth = .2f * build->fang,
                                         .fang = build->fang});
    gape_as(self, body->jaw, quat_about(LEFT, 38 * DEGREES));
}

void feline_eyes(sculpt *self, eye_design design, float hooding) {
    sculpt_eyes(self, design);
    const eye_shape *eye = &self->face.eye;
    float r = eye->radius, edge = eye->height * (1 - hooding) + .4f * r;
    curve fold = {self->rig->head,
                  3,
                  {{-1.05f * r, edge - .3f * r, .62f * r},
                   {-.1f * r, edge, .78f * r},
                   {1.05f * r, edge - .22f * r, .38f * r}}};
    use(self, (clay){.tag = TAG(HEAD), .blend = .2f * r, .hair = .2f * r, .lie = {0, .4f, -1}});
    for (int i = 0; i < 4; i++) {
        v3 from = curve_point(&fold, (float)i / 4), to = curve_point(&fold, (float)(i + 1) / 4);
        shaft(self, "upper lid",
              (rod){fold.on,
                    v3_add(eye->center, basis_apply(&eye->opening, from)),
                    v3_add(eye->center, basis_apply(&eye->opening, to)),
                    {.3f * r, .3f * r}});
    }
}

void feline_whiskers(sculpt *self, const muzzle_build *build, float cell) {
    enum { ROWS = 4, IN_A_ROW = 2 };
    float radius = .00013f + .0026f * build->whisker_length;
    self->fineness[STRAND_PART.id] = radius / (1.06f * cell);
    v3 pad = in_head(self, v3_step(build->pad, LEFT, .7f * build->pad_radii.x));
    self->rig->whiskers =
        rig_add_pair(self->rig, "Whiskers", self->rig->head, pad, v3_step(pad, LEFT, build->whisker_length));
    use(self, (clay){STRAND_PART, TAG(WHISKER), .detail = true});
    for (int i = 0; i < ROWS * IN_A_ROW; i++) {
        float down = (float)i / (ROWS * IN_A_ROW - 1), back = (float)(i % IN_A_ROW);
        float length = build->whisker_length * (.7f + .3f * back - .25f * squared(down));
        v3 root =
            v3_add(build->pad, v3_mul(build->pad_radii, V3(.7f, .35f - .75f * down, .45f - .4f * back)));
        v3 way = v3_unit(V3(1, .32f - .7f * down, .15f - .35f * back));
        v3 sag = V3(0, -build->whisker_droop * length, -.15f * length);
        sweep(self, "whisker",
              (curve){self->rig->whiskers,
                      3,
                      {in_head(self, root), in_head(self, v3_step(v3_step(root, way, length / 2), sag, .25f)),
                       in_head(self, v3_add(v3_step(root, way, length), sag))},
                      {radius, radius, .9f * radius},
                      .steps = 3});
    }
}

/* It tapers evenly, but flares into the rump and closes to a blunt point. */
static float tail_radius(float root, float tip, float along) {
    return lerp(root, tip, along) *
           (1 + .3f * squared(ramp(.25f, -.1f, along)) - .35f * squared(ramp(.85f, 1.05f, along)));
}

void feline_tail(sculpt *self, const quadruped *body, float root, float tip, float hair) {
    enum { LINKS_A_BONE = 3 };
    curve line = curve_along(self, body->tail);
    use(self, (clay){.tag = TAG(TAIL), .hair = hair});
    for (int i = 0, links = LINKS_A_BONE * body->tail.count; i < links; i++) {
        float from = (float)i / (float)links, to = (float)(i + 1) / (float)links;
        shaft(self, "tail",
              (rod){run_bone(body->tail, i / LINKS_A_BONE),
                    curve_point(&line, from),
                    curve_point(&line, to),
                    {tail_radius(root, tip, from), tail_radius(root, tip, to)},
                    .blend = i ? NO_BLEND : root});
    }
}

/* Each cat has its own way of curling the end of its tail. */
static void carry_tail(sculpt *s, bone_run tail, stream *dice) {
    float curl = stream_between(dice, -12, 12) * DEGREES;
    float swing = stream_between(dice, -12, 12) * DEGREES;
    for (int i = 1; i < tail.count; i++) {
        float share = (float)i / (float)tail.count;
        rest_as(s, run_bone(tail, i), quat_turn(curl * share, swing * share, 0), ORIGIN);
    }
}

void feline_proportions(sculpt *self, const quadruped *body, individual *who, proportions usual,
                        float snout) {
    stream *dice = &who->body;
    usual.legs *= draw_factor(dice, .06f);
    usual.trunk *= draw_factor(dice, .08f);
    usual.tail *= draw_factor(dice, .1f);
    usual.head *= draw_factor(dice, .04f);
    usual.ears *= draw_factor(dice, .1f);
    snout *= draw_factor(dice, .18f);
    const eye_shape *eye = &self->face.eye;
    v3 poll = rig_head(self->rig, body->head), tip = rig_tail(self->rig, body->head);
    v3 ahead = v3_unit(v3_sub(tip, poll));
    v3 stop = v3_step(poll, ahead, v3_dot(v3_sub(eye->center, poll), ahead) + 1.3f * eye->radius);
    stretch_between(self, body->head, stop, v3_lerp(stop, tip, .45f), snout);
    /* The head grows from the throat, or a cub's would hang low and far out. */
    float length = v3_distance(poll, tip);
    scale_from(self, body->ear, rig_head(self->rig, body->ear), usual.ears);
    scale_from(self, body->head, head_point(self, 0, -.3f * length, .35f * length), usual.head);
    self->fineness[STRAND_PART.id] *= usual.head;
    usual.head = usual.ears = 1;
    quadruped_proportions(self, body, usual);
    carry_tail(self, body->tail, dice);
}

float feline_along_tail(const quadruped_joints *joints, v3 place) {
    float least = INFINITY, along = 0;
    for (int i = 0; i < joints->tail_bones; i++) {
        v3 run = v3_sub(joints->tail[i + 1], joints->tail[i]), offset = v3_sub(place, joints->tail[i]);
        float share = clampf(v3_dot(offset, run) / v3_dot(run, run), 0, 1);
        float away = v3_length(v3_step(offset, run, -share));
        along = away < least ? (float)i + share : along;
        least = minf(least, away);
    }
    return along / (float)joints->tail_bones;
}

float feline_underside(const spot *at, float height) {
    float level = at->place.y / height, fray = .08f * at->streak + .08f * at->mottle;
    float inward = facing_midline(at->place, at->normal);
    float belly = within(at->normal.y + .45f + fray, .42f) * ramp(.32f, .44f, level);
    return maxf(belly, ramp(0, .8f, inward + fray) * ramp(.75f, .6f, level));
}

paint feline_nose(const coat *self, const spot *at, const muzzle_build *build) {
    v3 p = v3_scale(v3_sub(on_head(self, at->place), build->nose), 2 / build->nose_width);
    float edge = ramp(.2f, .75f, p.x - .8f * p.y + .1f * at->mottle);
    float nostril = within(mark_line(p, V3(.4f, -.12f, -.25f), V3(.85f, .04f, -.55f), .25f), .08f);
    v3 leather = v3_lerp(self->nose, self->lips, .8f * edge);
    return (paint){.color = v3_lerp(leather, rgb(0x120d0c), .9f * nostril), .surface = FAUNA_SKIN};
}

paint feline_lips(const coat *self, const spot *at, const muzzle_build *build, float spots, paint fur) {
    if (at->tag.id == TAG_JAW)
        return with_mouth(self, at, fur);
    v3 p = on_head(self, at->place), radii = build->pad_radii, from_pad = v3_sub(p, build->pad);
    float around = (from_pad.x / radii.x - from_pad.z / radii.z) / 2,
          up = from_pad.y / radii.y - .18f * around;
    float dots = sqrtf(squared(mark_stripes(up, .3f, 0)) + squared(mark_stripes(around, .19f, 0)));
    float rows = within(fabsf(up - .15f) - .45f, .05f) * bump(.2f, .85f, around);
    overlay(&fur, self->lips, 0,
            spots * rows * within(dots - .08f, .05f) * shown_at(.3f * radii.y, at->grain));

    float front = ramp(0, .4f, from_pad.z / radii.z), w = build->nose_width;
    overlay(&fur, self->lips, 0,
            front * within(p.x - .04f * w - .25f * maxf(-from_pad.y - .3f * radii.y, 0), .04f * w) *
                within(p.y - build->nose.y, .1f * w));
    return with_mouth(self, at, fur);
}
