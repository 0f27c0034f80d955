#include "animal/plans/hooves.h"

#include "base/noise.h"

/* A wall that slopes back from the toe: a cone whose lower ball the sole cuts in half. */
static void hoof_wall(sculpt *s, fauna_bone foot, v3 ground, float radius, v3 coronet, float top_radius) {
    shaft(s, "hoof", (rod){foot, v3_step(ground, UP, -.15f * radius), coronet, {radius, top_radius}});
}

static void cloven_hoof(sculpt *s, fauna_bone foot, hoof_build build, v3 coronet) {
    v3 toe = rig_tail(s->rig, foot), fetlock = rig_head(s->rig, foot);
    float r = build.width / 4, k = build.fetlock;
    for (int side = -1; side <= 1; side += 2) {
        float way = (float)side;
        v3 top = v3_add(coronet, V3(way * .7f * r, -.15f * build.height, .1f * r));
        hoof_wall(s, foot, V3(toe.x + way * .85f * r, 0, toe.z - build.length + 1.45f * r), 1.1f * r, top,
                  1.1f * r);
        /* Each claw is a half cone drawn to a point, so several walls fan out to keep its side flat. */
        for (int i = 1; i <= 3; i++) {
            float share = (float)i / 3, radius = lerp(1.1f, .5f, share * share) * r;
            float ahead = lerp(toe.z - build.length + 1.45f * r, toe.z - .5f * r, share);
            hoof_wall(s, foot, V3(toe.x + way * lerp(.85f, .62f, share) * r, 0, ahead), radius, top,
                      1.1f * r);
        }
    }
    float front = toe.z + r, back = toe.z - .45f * build.length;
    slice(s, "cleft",
          (web){foot,
                4,
                {{toe.x, -r, back},
                 {toe.x, -r, front},
                 {toe.x, build.height, front},
                 {toe.x, .7f * build.height, back}},
                .thickness = .2f * r,
                .blend = .1f * r});
    for (int side = -1; side <= 1; side += 2) {
        v3 root = v3_add(fetlock, V3((float)side * .42f * k, -.25f * k, -.7f * k));
        shaft(s, "dew claw",
              (rod){foot,
                    root,
                    v3_add(root, V3((float)side * .1f * k, -.6f * k, -.35f * k)),
                    {.36f * k, .16f * k},
                    .blend = NO_BLEND});
    }
}

static void hoof(sculpt *s, fauna_bone foot, hoof_build build) {
    v3 toe = rig_tail(s->rig, foot), fetlock = rig_head(s->rig, foot);
    v3 coronet = V3(toe.x, build.height, toe.z - .68f * build.length);
    float k = build.fetlock, half = build.width / 2;
    use(s, (clay){.tag = TAG(FOOT), .blend = .35f * k, .hair = build.hair, .lie = {0, -1, .3f}});
    muscle(s, "fetlock", (mass){foot, .back = .08f * k, .radii = {.9f * k, 1.3f * k, 1.02f * k}});
    shaft(s, "pastern",
          (rod){foot,
                fetlock,
                v3_step(coronet, UP, .3f * half),
                {.8f * k, (build.cloven ? .8f : .72f) * half},
                .blend = .2f * k});
    muscle(s, "coronet",
           (mass){foot, .out = coronet.x - fetlock.x, .up = coronet.y - fetlock.y,
                  .ahead = coronet.z - fetlock.z,
                  .radii = {(build.cloven ? .9f : .82f) * half, minf(.45f * half, .6f * build.height),
                            (build.cloven ? .8f : .85f) * half},
                  .pitch = -20});
    if (build.cloven) {
        v3 notch = v3_add(coronet, V3(0, 0, .9f * half));
        groove(s, "parting of the toes",
               (rod){foot,
                     v3_step(notch, UP, -.3f * half),
                     v3_add(notch, V3(0, .65f * half, -.15f * half)),
                     {.22f * half, .05f * half},
                     .blend = .2f * half});
    }

    /* The grain of the horn runs down the wall. */
    use(s, (clay){FAUNA_PART_HOOF, TAG(HOOF), .blend = (build.cloven ? .04f : .06f) * build.width,
                  .hair = .05f * build.width, .lie = {0, -1, .6f}});
    if (build.cloven) {
        cloven_hoof(s, foot, build, coronet);
    } else {
        hoof_wall(s, foot, V3(toe.x, 0, toe.z - half), half, v3_step(coronet, UP, -.3f * build.height),
                  .84f * half);
        hoof_wall(s, foot, V3(toe.x, 0, toe.z - build.length + .8f * half), .8f * half,
                  v3_step(coronet, UP, -.4f * build.height), .75f * half);
    }
    flat_sole(s, foot, build.width);
}

void hooves(sculpt *self, const quadruped *body, hoof_build build) {
    self->fineness[FAUNA_PART_HOOF.id] = .5f;
    hoof(self, body->fore_foot, build);
    build.width *= .93f;
    hoof(self, body->hind_foot, build);
}

/* Of all the surfaces only fur is as matt as a worn hoof. */
paint paint_hoof(const spot *at, v3 color) {
    float grain = noise_at(v3_mul(at->place, V3(110, 9, 110)), 0).value;
    paint horn = {.color = v3_scale(color, 1 + .2f * grain + .15f * at->mottle), .surface = FAUNA_FUR};
    overlay(&horn, rgb(0x6c604f), 0, .35f * ramp(.035f, 0, at->place.y + .008f * grain));
    return horn;
}
