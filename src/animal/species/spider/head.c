/* The spider's carapace, eyes and jaws. A tarantula's is a low shield with its eyes huddled on a turret, and
 * its fangs strike down. A wolf spider's rises to a steep face with two great eyes, and its fangs pinch
 * inward. Places are in the head's frame. */
#include "animal/species/spider/spider.h"

enum { EYE_PAIRS = 4 };

typedef struct ocellus {
    v3 within, look; /* it sits where this ray leaves the head */
    float radius;
} ocellus;

static const struct {
    float width; /* half the carapace's */
    v3 brow;     /* the radii of the raised head */
    float jaw;   /* a chelicera's radius */
    spider_jaws jaws;
    ocellus eyes[EYE_PAIRS];
} HEADS[SPIDER_VARIANTS] = {
    [SPIDER_WOLF] = {.0082f,
                     {.0047f, .0058f, .0068f},
                     .002f,
                     {{.0019f, .012f, .0236f},
                      {.0024f, .0064f, .0258f},
                      {.0005f, .0062f, .0243f},
                      {-18, 0, 12},
                      {-20, 0, 80}},
                     {{{.0016f, .0046f, .008f}, {.06f, .1f, 1}, .00145f},
                      {{.002f, .005f, .0062f}, {.8f, 1, .1f}, .00115f},
                      {{.0007f, .0021f, .008f}, {0, 0, 1}, .0006f},
                      {{.002f, .0019f, .008f}, {0, 0, 1}, .00054f}}},
    [SPIDER_TARANTULA] = {.0098f,
                          {.0058f, .0052f, .0074f},
                          .0026f,
                          {{.0024f, .0136f, .0235f},
                           {.0025f, .0098f, .0305f},
                           {.0018f, .0088f, .0245f},
                           {-32, 12, 0},
                           {-75, 0, 0}},
                          {{{.0006f, .006f, .0085f}, {.1f, .8f, 1}, .00062f},
                           {{.001f, .0058f, .0086f}, {1, .3f, .9f}, .00052f},
                           {{.0006f, .006f, .008f}, {.55f, 1, -.15f}, .00036f},
                           {{.001f, .006f, .0078f}, {1, .5f, -.15f}, .00046f}}},
};

const spider_jaws *spider_jaws_of(const individual *who) {
    return &HEADS[who->traits.variant.id].jaws;
}

static void carapace(sculpt *s, const spider *b, float width, v3 brow) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .002f, .hair = .0009f, .lie = FORWARD});
    muscle(s, "carapace", (mass){b->prosoma, .up = .0014f, .back = .0006f, .radii = {width, .0042f, .0112f}});
    muscle(s, "brow", (mass){b->head, .up = .002f, .ahead = .0054f, .radii = brow});
    muscle(s, "sternum",
           (mass){b->prosoma, .down = .0022f, .radii = {.0062f, .0028f, .0095f}, .blend = .0005f});
    v3 fovea = onto_surface(s, FAUNA_PART_BODY, head_point(s, 0, 0, -.003f), UP, .01f);
    groove(s, "fovea",
           (rod){b->prosoma, fovea, v3_step(fovea, FORWARD, -.0012f), {.0005f, .0004f}, .blend = .0008f});
}

static void eyes(sculpt *s, fauna_bone head, const ocellus *pairs, float size) {
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(SPIDER_EYE)});
    for (const ocellus *eye = pairs; eye < &pairs[EYE_PAIRS]; eye++) {
        v3 within = in_head(s, eye->within);
        v3 skin = onto_surface(s, FAUNA_PART_BODY, within, eye->look, .01f);
        v3 center = v3_step(skin, v3_unit(eye->look), -.25f * eye->radius);
        sculpt_add(s, "eye", head, fauna_ellipsoid(center, v3_all(size * eye->radius)), 0);
    }
}

/* Hairs over the top and the outer side of a chelicera. */
static void beard(sculpt *s, const curve *jaw, v3 top) {
    enum { HAIRS = 22 };
    for (int i = 0; i < HAIRS; i++) {
        float along = lerp(.2f, .9f, (float)i / HAIRS), angle = lerp(-.8f, 1.8f, fraction(.618f * (float)i));
        v3 core = curve_point(jaw, along), onward = v3_unit(v3_sub(curve_point(jaw, along + .1f), core));
        v3 outward = v3_step(v3_scale(top, cosine(angle)), LEFT, sine(angle));
        v3 skin = onto_surface(s, FAUNA_PART_JAW, core, outward, .005f);
        spider_guard_hair(s, jaw->on, v3_lerp(core, skin, .8f),
                          v3_scale(v3_step(onward, outward, .35f), .8f * jaw->radii[0]));
    }
}

static void chelicerae(sculpt *s, const spider *b, const spider_jaws *jaws, float radius) {
    v3 run = v3_sub(jaws->hinge, jaws->root), bulge = v3_unit(v3_cross(run, LEFT));
    v3 belly = v3_step(v3_lerp(jaws->root, jaws->hinge, .55f), bulge, .45f * radius);
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .hair = .7f * radius});
    curve jaw = {
        b->chelicera, 3, {jaws->root, belly, jaws->hinge}, .radii = {radius, .98f * radius, .68f * radius}};
    sweep(s, "chelicera", jaw);
    beard(s, &jaw, bulge);
    v3 bow = v3_step(v3_lerp(jaws->hinge, jaws->point, .4f), UP, -.75f * radius);
    use(s, (clay){FAUNA_PART_TEETH, TAG(SPIDER_FANG)});
    sweep(s, "fang",
          (curve){b->fang,
                  3,
                  {jaws->hinge, bow, jaws->point},
                  .radii = {.38f * radius, .26f * radius, .0001f},
                  .steps = 4});
}

void spider_head(sculpt *self, const spider *body, const individual *who) {
    size_t variant = (size_t)who->traits.variant.id;
    carapace(self, body, HEADS[variant].width, HEADS[variant].brow);
    if (is_tarantula(&who->traits))
        muscle(self, "eye turret",
               (mass){body->head, .up = .0063f, .ahead = .0086f, .radii = {.0021f, .0014f, .0017f},
                      .blend = .0005f});
    eyes(self, body->head, HEADS[variant].eyes, is_young(who) ? 1.1f : 1);
    chelicerae(self, body, &HEADS[variant].jaws, HEADS[variant].jaw);
}
