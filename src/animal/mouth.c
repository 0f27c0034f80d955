#include "animal/mouth.h"

#include "animal/marks.h"

enum { INCISORS = 3, CHEEK_TEETH = 4 };

/* Where the upper or lower jaw's surface is, at a place out and ahead in the head's frame. */
static v3 gum_at(sculpt *s, bool lower, fauna_vec2 at) {
    const mouth_shape *mouth = &s->face.mouth;
    v3 between = head_point(s, at.x, mouth->lip_line + mouth->tooth, at.y);
    v3 outward = quat_apply(bone_frame(s, s->rig->head), V3(0, lower ? 1 : -1, 0));
    v3 start = v3_step(between, outward, 5 * mouth->tooth);
    v3 gum = onto_surface(s, lower ? FAUNA_PART_JAW : FAUNA_PART_BODY, start, v3_scale(outward, -1),
                          10 * mouth->tooth);
    return v3_distance(gum, start) > 0 ? gum : between;
}

static void tooth(sculpt *s, fauna_bone on, fauna_vec2 at, float length, float radius) {
    bool lower = on.id == s->rig->jaw.id;
    v3 gum = gum_at(s, lower, at),
       way = quat_apply(bone_frame(s, s->rig->head), V3(0, lower ? 1 : -1, -.15f));
    shaft(s, "tooth",
          (rod){on, v3_step(gum, way, -.9f * radius), v3_step(gum, way, length), {radius, .3f * radius}});
}

/* The lower row closes inside the upper, and its canine ahead of it. */
static void tooth_row(sculpt *s, const mouth_shape *mouth, bool lower) {
    fauna_bone on = lower ? s->rig->jaw : s->rig->head;
    float size = mouth->tooth, inset = lower ? .8f * size : 0;
    fauna_vec2 first = {mouth->canine.x - inset, mouth->canine.y + 1.5f * inset},
               last = {mouth->molar.x - inset, mouth->molar.y};
    tooth(s, on, first, .65f * mouth->fang, .22f * mouth->fang);
    for (int i = 0; i < INCISORS; i++) {
        float across = ((float)i + .5f) / (INCISORS + 1);
        tooth(s, on,
              (fauna_vec2){across * mouth->canine.x,
                           lerp(mouth->front, mouth->canine.y, squared(across)) - .4f * inset},
              .6f * size, .5f * size);
    }
    for (int i = 1; i <= CHEEK_TEETH; i++) {
        float back = (float)i / CHEEK_TEETH;
        tooth(s, on, (fauna_vec2){lerp(first.x, last.x, back), lerp(first.y, last.y, back)},
              lerp(.5f, .9f, back) * size, lerp(.6f, 1, back) * size);
    }
}

void teeth_and_tongue(sculpt *self, mouth_shape mouth) {
    self->face.mouth = mouth;
    use(self, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .detail = true});
    tooth_row(self, &mouth, false);
    tooth_row(self, &mouth, true);

    float length = mouth.canine.y - mouth.molar.y;
    v3 middle = gum_at(self, true, (fauna_vec2){0, mouth.canine.y - .7f * length});
    fauna_solid tongue =
        fauna_ellipsoid(middle, V3(.72f * mouth.canine.x, 1.1f * mouth.tooth, .85f * length));
    tongue.rotation = bone_frame(self, self->rig->head);
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE)});
    sculpt_add(self, "tongue", self->rig->jaw, tongue, 0);
}

paint with_mouth(const coat *self, const spot *at, paint fur) {
    const mouth_shape *mouth = &self->face.mouth;
    v3 p = on_head(self, at->place);
    float unit = mouth->tooth, height = (p.y - mouth->lip_line) / unit;
    float lip = at->tag.id == TAG_JAW
                    ? ramp(-1.7f, -.8f, height)
                    : ramp(.72f, .92f, -facing_on_head(self, at).y) * ramp(3.6f, 1.8f, height);
    lip *= ramp(-2, 2, (p.z - mouth->corner) / unit);
    overlay(&fur, self->lips, 0, lip);

    float gums = lerp(mouth->molar.x, .75f * mouth->canine.x,
                      (p.z - mouth->molar.y) / (mouth->canine.y - mouth->molar.y));
    float inside = lip * within(p.x - gums, .5f * unit) * within(p.z - mouth->front + unit, unit);
    overlay(&fur, rgb(0x7a4242), 0, inside);
    if (inside > .5f)
        fur.surface = FAUNA_WET;
    return fur;
}
