#include "animal/plans/swimmer.h"

enum { SPINE_BONES = 2, TAIL_BONES = 7 };

static const char *const FIN_NAMES[FIN_KINDS] = {"Caudal", "Dorsal",   "SecondDorsal",
                                                 "Anal",   "Pectoral", "Pelvic"};

static bone_run rig_between(fauna_rig *rig, const char *name, float from, float to, int count) {
    v3 joints[TAIL_BONES + 1];
    for (int i = 0; i <= count; i++)
        joints[i] = V3(0, 0, -lerp(from, to, (float)i / (float)count));
    return rig_add_run(rig, name, rig->hips, joints, count);
}

static void backbone(fauna_rig *rig, const swimmer_form *form) {
    float hips = form->head + .13f, end = -swimmer_fin_base(&form->fins[CAUDAL]).z;
    float vent = lerp(hips, end, 1.0f / (TAIL_BONES + 1));
    rig->hips = rig_add(rig, "Hips", FAUNA_ROOT_BONE, V3(0, 0, -hips), V3(0, 0, -vent));
    rig->spine = rig_between(rig, "Spine", hips, form->head, SPINE_BONES);
    rig->head = rig_add(rig, "Head", run_bone(rig->spine, SPINE_BONES - 1), V3(0, 0, -form->head), ORIGIN);
    rig->tail = rig_between(rig, "Tail", vent, end, TAIL_BONES);
    /* The tail fin's bone ends the tail. */
    rig_add(rig, FIN_NAMES[CAUDAL], run_bone(rig->tail, TAIL_BONES - 1), V3(0, 0, -end), V3(0, 0, -1));
    rig->tail.count++;
}

static fauna_bone fin_bone(fauna_rig *rig, const swimmer_fin *fin, fin_kind kind) {
    if (kind == CAUDAL)
        return run_bone(rig->tail, TAIL_BONES);
    /* Each hangs from the same bone in every form, so that a species has one skeleton. */
    const fauna_bone parents[FIN_KINDS] = {[DORSAL] = rig->hips,
                                           [SECOND_DORSAL] = run_bone(rig->tail, 3),
                                           [ANAL] = run_bone(rig->tail, 3),
                                           [PECTORAL] = run_bone(rig->spine, SPINE_BONES - 1),
                                           [PELVIC] = rig->hips};
    return (kind < PECTORAL ? rig_add : rig_add_pair)(rig, FIN_NAMES[kind], parents[kind],
                                                      swimmer_fin_base(fin), swimmer_fin_tip(fin));
}

swimmer swimmer_body(sculpt *self, const swimmer_form *form, float fin_thickness) {
    swimmer body = {form};
    self->stature = form->length;
    backbone(self->rig, form);
    /* The fins come first, so that the body blends into their roots. */
    for (fin_kind kind = 0; kind < FIN_KINDS; kind++) {
        body.fins[kind] = fin_bone(self->rig, &form->fins[kind], kind);
        swimmer_sculpt_fin(self, &body, kind, fin_thickness);
    }
    loft_body(self, &form->hull);
    return body;
}

/* The solid lies just under the skin, where it takes a share of the weight and changes no shape. */
void swimmer_gills(sculpt *self, const swimmer_form *form) {
    loft_station at = loft_section(&form->hull, .9f * form->head);
    float half = (at.top - at.bottom) / 2;
    v3 skin = loft_flank(self, &form->hull, (loft_point){at.back, at.bottom + .85f * half});
    v3 radii = V3(.45f * at.width, .6f * half, .22f * form->head);
    fauna_bone gill =
        rig_add_pair(self->rig, "Gill", self->rig->head, v3_step(skin, V3(-.1f, 0, .5f), form->head), skin);
    use(self, (clay){.tag = TAG(HEAD), .blend = NO_BLEND});
    sculpt_add(self, "gill cover", gill, fauna_ellipsoid(v3_step(skin, LEFT, -radii.x - .0015f), radii), 0);
}

/* Tries the warps so far on a copy of each fin's panels, since a fin always hangs lowest. */
static float lowest_point(const sculpt *self) {
    float lowest = INFINITY;
    for (size_t i = 0; i < self->count; i++) {
        piece panel = self->pieces[i];
        if (panel.solid.kind.id != FAUNA_FIN.id || panel.solid.tag.id < TAG_FIRST_OWN || panel.solid.carves)
            continue;
        warp_piece(self, &panel);
        for (size_t c = 0; c < panel.solid.corner_count; c++) {
            v3 corner =
                quat_apply(panel.solid.rotation, V3(panel.solid.corners[c].x, panel.solid.corners[c].y, 0));
            lowest = minf(lowest, panel.solid.center.y + corner.y - panel.solid.thickness / 2);
        }
    }
    return lowest;
}

void swimmer_proportions(sculpt *self, const swimmer *body, swimmer_build factors) {
    const fauna_rig *rig = self->rig;
    for (fin_kind kind = 0; kind < FIN_KINDS; kind++)
        scale_from(self, body->fins[kind], rig_head(rig, body->fins[kind]),
                   kind == CAUDAL ? factors.tail : factors.fins);
    /* A slanting fin cannot shear, so the paired ones are kept from the change of depth. */
    for (fin_kind kind = PECTORAL; kind < FIN_KINDS; kind++)
        for (int way = -1; way <= 1; way += 2) {
            v3 base = rig_head(rig, body->fins[kind]);
            stretch_between(self, body->fins[kind], base, v3_step(base, UP, (float)way), 1 / factors.depth);
        }
    stretch_between(self, rig->hips, rig_head(rig, rig->head), rig_head(rig, body->fins[CAUDAL]),
                    factors.trunk);
    stretch_between(self, rig->hips, V3(0, -1, 0), UP, factors.depth);
    /* Doubling a slab that lies clear of the body shifts it by the slab's depth. */
    v3 shift = V3(0, -lowest_point(self), .5f * factors.trunk);
    stretch_between(self, rig->hips, v3_scale(shift, -9), v3_scale(shift, -8), 2);
}
