/* Each mandible is the cap of an ellipsoid, cut off along the lip line. */
#include "animal/plans/bird.h"

/* Toward the tip from the base, and up from the lip line. */
static v3 on_beak(const sculpt *s, const beak_design *beak, float out, float up, float share) {
    return head_point(s, out, beak->lip_line + up, lerp(beak->base, beak->tip, share));
}

/* `rise` is negative for the lower. The shallower the cap, the sharper its point. */
static void mandible(sculpt *s, fauna_bone on, const beak_design *beak, float width, float rise,
                     float reach) {
    float sunk = .62f * (1 - beak->arch), chord = sqrtf(1 - squared(sunk)), tall = rise / (1 - sunk);
    float behind = .12f, length = (reach + behind) * (beak->tip - beak->base) / chord;
    fauna_solid horn =
        fauna_ellipsoid(on_beak(s, beak, 0, -sunk * tall, -behind), V3(width / chord, fabsf(tall), length));
    horn.rotation = bone_frame(s, on);
    sculpt_add(s, "mandible", on, horn, 0);
    shaft(s, "gape",
          (rod){on,
                head_point(s, 1.45f * width, beak->lip_line, beak->corner),
                on_beak(s, beak, .55f * width, 0, .1f),
                {.2f * width, .36f * width}});
    float level = -2 * tall, out = 2.2f * width;
    slice(s, "cutting edge",
          (web){on,
                4,
                {on_beak(s, beak, -out, level, -1.6f), on_beak(s, beak, out, level, -1.6f),
                 on_beak(s, beak, out, level, 1.1f), on_beak(s, beak, -out, level, 1.1f)},
                .thickness = 4 * fabsf(tall),
                .blend = .1f * width});
}

static void hook(sculpt *s, fauna_bone head, const beak_design *beak) {
    float w = beak->width, h = beak->height;
    sweep(s, "hook",
          (curve){head,
                  4,
                  {on_beak(s, beak, 0, .46f * h, .52f), on_beak(s, beak, 0, .2f * h, .82f),
                   on_beak(s, beak, 0, -.25f * beak->hook, .95f), on_beak(s, beak, 0, -beak->hook, .93f)},
                  {.5f * w, .47f * w, .33f * w, .05f * w},
                  .steps = 4,
                  .blend = .1f * w});
}

static void nostrils(sculpt *s, fauna_bone head, const beak_design *beak) {
    float w = beak->width;
    v3 at = onto_surface(s, FAUNA_PART_HORN, on_beak(s, beak, 0, .6f * beak->height, .15f), LEFT, 2 * w);
    use(s, (clay){FAUNA_PART_HORN, TAG(NOSTRIL), .blend = .08f * w, .detail = true});
    groove(s, "nostril", (rod){head, at, v3_step(at, V3(-.1f, -.5f, 1), .22f * w), {.13f * w, .1f * w}});
}

void bird_beak(sculpt *self, const bird *body) {
    const beak_design *beak = &body->design->beak;
    float w = beak->width;
    self->fineness[FAUNA_PART_HORN.id] = self->fineness[FAUNA_PART_JAW.id] = .45f;
    self->fineness[FAUNA_PART_TONGUE.id] = .45f;
    use(self, (clay){FAUNA_PART_HORN, TAG(BEAK), .blend = .25f * w});
    mandible(self, body->head, beak, w, beak->height, 1);
    if (beak->hook > 0)
        hook(self, body->head, beak);
    nostrils(self, body->head, beak);
    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .25f * w});
    mandible(self, body->jaw, beak, .92f * w, -beak->depth, beak->hook > 0 ? .88f : .97f);
    use(self, (clay){.tag = TAG(MOUTH), .blend = .1f * w});
    hollow(self, "gullet",
           (mass){body->head, .up = beak->lip_line - .2f * beak->depth, .ahead = beak->base + .3f * w,
                  .radii = {.66f * w, .55f * beak->depth, beak->base - beak->corner}});
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE)});
    shaft(self, "tongue",
          (rod){body->jaw,
                on_beak(self, beak, 0, 0, -.2f),
                on_beak(self, beak, 0, .03f * w, .5f),
                {.34f * w, .13f * w}});
}
