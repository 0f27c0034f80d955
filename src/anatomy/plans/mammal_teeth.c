/* A mammal's teeth, by what it eats. */
#include "anatomy/plans/mammal_skull.h"

/* In units. */
static float gum_length(const skull *s) {
    return (s->snout - s->eye.z) / s->unit - .6f;
}

/* Sizes are in units. */
typedef struct tooth {
    v3 root;
    float length, radius;
    float point;   /* its radius at the tip, over that at the root */
    float breadth; /* along the jaw, over its thickness; 0 for round */
    float hook;    /* how far its tip curves to the rear */
} tooth;

/* `way` is 1 in the upper jaw and -1 in the lower. */
static void set_tooth(const skull *s, float way, tooth own) {
    basis axes = quat_basis(s->frame.rotation);
    v3 run = v3_scale(axes.y, -way * own.length * s->unit);
    v3 middle = v3_step(v3_step(own.root, run, .55f), axes.z, .3f * own.hook * s->unit);
    v3 tip = v3_step(v3_add(own.root, run), axes.z, -.7f * own.hook * s->unit);
    float r = own.radius * s->unit;
    strut(s->c,
          (curve){way > 0 ? s->c->rig->head : s->c->rig->jaw,
                  3,
                  {own.root, middle, tip},
                  {r, lerp(.8f, 1, own.point) * r, own.point * r},
                  own.hook != 0 ? 3 : 1},
          v3_scale(axes.z, own.breadth));
}

/* Blades that interlock, and grow toward the pair at the back that shears. A short jaw holds fewer. */
static void shearing_teeth(const skull *s, float way) {
    const float row = .72f, length = row * gum_length(s);
    int count = (int)clampf(length / 1.3f + .5f, 3, 6);
    float pitch = length / (float)count;
    for (int i = 0; i < count; i++) {
        float along = ((float)i + (way > 0 ? .15f : .65f)) / (float)count, size = lerp(1.15f, .7f, along);
        float rise = way > 0 ? 1 + s->bared : -.8f;
        set_tooth(s, way, (tooth){on_gum(s, row * along, rise), 1.3f * size, .3f * size * pitch, .1f, 2});
    }
}

/* Flat crowns, set close. */
static void grinding_teeth(const skull *s, float way, float row, int count, float height) {
    float pitch = row * gum_length(s) / (float)count, radius = minf(.4f * pitch, .4f);
    for (int i = 0; i < count; i++)
        set_tooth(s, way,
                  (tooth){on_gum(s, row * ((float)i + .4f) / (float)count, height * way), height - .15f,
                          radius, .95f, .5f * pitch / radius});
}

/* The lower one closes ahead of the upper. */
static void fang(const skull *s, float way) {
    bool upper = way > 0;
    float ahead = s->snout - (upper ? 2.5f : 1.55f) * s->unit, rise = upper ? 1.2f + s->bared : -.9f;
    v3 root = at(s, muzzle_width(s, ahead) - (upper ? .25f : .5f) * s->unit, s->bite + rise * s->unit, ahead);
    set_tooth(s, way, (tooth){root, upper ? 3.4f : 2.8f, upper ? .48f : .4f, .08f, 1.3f, .45f});
}

static void incisors(const skull *s, float way) {
    for (int i = 0; i < 3; i++) {
        v3 root = at(s, (.16f + .3f * (float)i) * s->unit, s->bite + (way > 0 ? 1 + s->bared : -1) * s->unit,
                     s->snout - (.75f + .07f * (float)(i * i)) * s->unit);
        set_tooth(s, way, (tooth){root, .95f + s->bared / 2, .17f, .8f});
    }
}

static void chisel(const skull *s, float way) {
    float rise = way > 0 ? 2 : .9f;
    v3 root =
        at(s, .25f * s->unit, s->bite + way * rise * s->unit, s->snout - (way > 0 ? .8f : 1.5f) * s->unit);
    set_tooth(s, way, (tooth){root, rise + .4f, .27f, .45f, 1.5f, way > 0 ? .45f : -.5f});
}

static void tooth_row(const skull *s, float way) {
    const facts *known = s->c->body->known;
    if (known->teeth == GNAWING) {
        grinding_teeth(s, way, .4f, 4, way > 0 ? 1.3f : .75f);
        chisel(s, way);
        return;
    }
    if (known->teeth == FANGED) {
        shearing_teeth(s, way);
        fang(s, way);
    } else {
        grinding_teeth(s, way, .56f, 6, 1.4f);
    }
    /* What chews the cud bites against a bare pad. */
    if (way < 0 || known->teeth != GRAZING || known->toes != 2)
        incisors(s, way);
}

void mammal_teeth(const skull *s) {
    s->c->color = TOOTH_COLOR;
    tooth_row(s, 1);
    tooth_row(s, -1);
    s->c->color = BONE_COLOR;
}
