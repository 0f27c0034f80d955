/* The corn snake's head is a narrow wedge with a large round eye. The rattlesnake's is a flat triangle, with
 * venom glands for cheeks, a shelf over the eye, and a heat pit between eye and nostril. */
#include "animal/species/snake/snake.h"

static void add_oval(sculpt *s, const char *name, v3 center, v3 radii, float yaw) {
    fauna_solid oval = fauna_ellipsoid(center, radii);
    oval.rotation = quat_about(UP, yaw * DEGREES);
    sculpt_add(s, name, s->rig->head, oval, 0);
}

static void viper_skull(sculpt *s) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .003f});
    add_oval(s, "venom gland", V3(.0135f, .0125f, -.0345f), V3(.009f, .0092f, .0165f), -27);
    s->clay.blend = .0016f;
    add_oval(s, "canthus", V3(.0052f, .0152f, -.0115f), V3(.004f, .003f, .0095f), -27);
}

static void racer_skull(sculpt *s) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .0014f});
    add_oval(s, "temple", V3(.005f, .0105f, -.026f), V3(.005f, .0046f, .01f), -6);
    add_oval(s, "canthus", V3(.0032f, .0105f, -.01f), V3(.0032f, .0026f, .008f), -16);
}

static void dimple(sculpt *s, const char *name, const loft *hull, loft_point at, float radius) {
    fauna_solid pit = fauna_ellipsoid(loft_flank(s, hull, at), v3_all(radius));
    pit.carves = true;
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .4f * radius});
    sculpt_add(s, name, s->rig->head, pit, 0);
}

static void brow(sculpt *s, float jut) {
    const eye_shape *eye = &s->face.eye;
    use(s, (clay){.tag = TAG(HEAD), .blend = .3f * eye->radius});
    add_oval(s, "brow", v3_step(eye->center, V3(jut - .62f, .8f, -.05f), eye->radius),
             v3_scale(V3(1.15f, .55f, 1.55f), eye->radius), -16);
}

/* Needles that hook backward. */
static void teeth(sculpt *s, const loft *hull, bool lower) {
    enum { TEETH = 7 };
    v3 bite = V3(0, lower ? 1 : -1, -.6f);
    for (int i = 0; i < TEETH; i++) {
        v3 gum = loft_gum(s, hull, lower, lerp(.2f, .82f, (float)i / (TEETH - 1)), .0018f);
        shaft(s, "tooth",
              (rod){lower ? s->rig->jaw : s->rig->head,
                    v3_step(gum, bite, -.0005f),
                    v3_step(gum, bite, .0011f),
                    {.00036f, .00016f}});
    }
}

/* They lie folded along the palate, and swing down as the mouth opens. The corn snake has only their
 * bones, so that the two share a skeleton. */
static void fangs(sculpt *s, bool viper) {
    v3 root = V3(.0052f, .0092f, -.0075f), tip = V3(.0062f, .0092f, -.0205f);
    fauna_bone fang = rig_add_pair(s->rig, "Fang", s->rig->head, root, tip);
    gape_as(s, fang, quat_about(LEFT, -85 * DEGREES));
    if (viper)
        sweep(s, "fang", (curve){fang, 3, {root, V3(.0058f, .0074f, -.0142f), tip}, {.001f, .0007f, .0002f}});
}

void snake_head(sculpt *s, const individual *who) {
    const snake_form *form = &SNAKE_FORMS[who->traits.variant.id];
    const loft *hull = &form->hull;
    bool viper = who->traits.variant.id == SNAKE_RATTLER;
    (viper ? viper_skull : racer_skull)(s);
    loft_jaw(s, hull, .0007f, 52);
    dimple(s, "nostril", hull, (loft_point){.0034f, viper ? .0152f : .009f}, .0007f);
    if (viper)
        dimple(s, "heat pit", hull, (loft_point){.007f, .012f}, .0011f);
    loft_eyes(s, hull, form->eye, form->eye_radius * (is_young(who) ? 1.15f : 1), .55f, 68);
    brow(s, viper ? .42f : 0);
    snake_forked_tongue(s, hull);

    s->fineness[FAUNA_PART_TEETH.id] = .25f;
    use(s, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .blend = NO_BLEND, .detail = true});
    teeth(s, hull, true);
    if (!viper)
        teeth(s, hull, false);
    fangs(s, viper);
}
