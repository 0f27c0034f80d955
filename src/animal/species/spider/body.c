/* The spider's frame: the tarantula is broad, thick-legged and shaggy, and the wolf spider lean and sleek. */
#include "animal/species/spider/spider.h"

static const char *const VARIANTS[SPIDER_VARIANTS] = {"wolf", "tarantula"};

static const spider_build BUILDS[SPIDER_VARIANTS] = {
    [SPIDER_WOLF] = {.girth = .0019f, .taper = .44f, .hair = .0014f, .bristles = 1300},
    [SPIDER_TARANTULA] = {.girth = .0025f, .taper = .56f, .hair = .003f, .bristles = 3200},
};

/* The long guard hairs of a tarantula's abdomen, spread evenly by the golden angle. */
static void guard_hairs(sculpt *s, mass form, stream *dice) {
    enum { HAIRS = 190 };
    for (int i = 0; i < HAIRS; i++) {
        float ahead = lerp(.85f, -.97f, (float)i / HAIRS), ring = sqrtf(1 - squared(ahead));
        float angle = lerp(-.6f, 1.56f, fraction(.618f * (float)i + stream_between(dice, 0, .3f)));
        v3 outward = V3(ring * cosine(angle), ring * sine(angle), ahead);
        v3 root = v3_step(AT(s, form.on, form.at, .up = form.up), v3_mul(outward, form.radii), .91f);
        v3 run = v3_unit(v3_step(outward, FORWARD, -stream_between(dice, 1.25f, 2)));
        spider_guard_hair(s, form.on, root, v3_scale(run, stream_between(dice, .003f, .0043f)));
    }
}

static void abdomen(sculpt *s, const spider *b, individual *who) {
    bool tarantula = is_tarantula(&who->traits);
    float fullness = draw_factor(&who->body, .12f) * (is_grown_male(who) ? .93f : 1);
    float width = (tarantula ? .012f : .009f) * fullness;
    mass form = {b->abdomen, .53f, .up = .002f, .radii = {width, .9f * width, .0148f}};
    use(s, (clay){.tag = TAG(TRUNK), .blend = .0006f, .hair = tarantula ? .004f : .0009f});
    shaft(s, "pedicel",
          (rod){b->abdomen, AT(s, b->abdomen, -.05f), AT(s, b->abdomen, .15f), {.002f, .0024f}});
    muscle(s, "abdomen", form);

    use(s, (clay){.tag = TAG(TAIL), .blend = .0005f, .hair = .0007f});
    float length = tarantula ? 1 : .55f;
    v3 bend = AT(s, b->spinneret, .55f * length, .down = .0006f);
    shaft(s, "spinneret", (rod){b->spinneret, AT(s, b->spinneret, 0), bend, {.0013f, .001f}});
    shaft(s, "spigot", (rod){b->spinneret, bend, AT(s, b->spinneret, length), {.0009f, .0006f}});
    if (tarantula)
        guard_hairs(s, form, &who->body);
}

static void vary(sculpt *s, const spider *b, individual *who) {
    bool young = is_young(who), male = is_grown_male(who), tarantula = is_tarantula(&who->traits);
    stream *dice = &who->body;
    float legs = (young ? .92f : male ? 1.2f : 1) * (tarantula ? 1.06f : 1.04f);
    float reach = draw_factor(dice, .08f) * legs;
    float arch = draw_factor(dice, .12f) * legs * (tarantula ? .94f : .86f);
    spider_proportions(s, b, reach, arch);
    scale_from(s, b->abdomen, rig_head(s->rig, b->abdomen), young ? .84f : male ? .94f : 1.02f);
    scale_from(s, b->head, rig_head(s->rig, b->head), young ? 1.14f : 1);
}

static void shape(sculpt *s, individual *who) {
    spider_build build = BUILDS[who->traits.variant.id];
    build.palp_bulbs = is_grown_male(who);
    build.girth *= build.palp_bulbs ? .94f : 1;
    build.bristles *= is_young(who) ? .5f : is_male(who) ? .85f : 1;
    s->stature = is_tarantula(&who->traits) ? 1 : .45f;
    spider b = spider_rig(s, spider_jaws_of(who));
    spider_head(s, &b, who);
    abdomen(s, &b, who);
    spider_limbs(s, &b, build);
    vary(s, &b, who);
}

const species SPIDER = {
    .info = {"spider", SPIDER_PLAN, SPIDER_VARIANTS, VARIANTS},
    .finest_cell = .000156f,
    .least_thickness = 1.8f,
    .portrait = {.female = true, .variant = {SPIDER_TARANTULA}, .elevation = 30},
    .shape = shape,
    .dress = spider_dress,
    .paint = spider_paint,
};
