/* What a creature file holds when nobody has edited it. */
#include "asset/creature_file.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

/* A limb's first fifth lies within the trunk, whose colour it keeps. A long first bone is painted whole. */
static fauna_bone first_painted(const fauna_rig *rig, const body_limb *limb) {
    float whole = rig_length(rig, limb->bones[limb->bone_count - 1]), passed = 0;
    for (size_t i = 1; i < limb->bone_count; i++)
        whole += v3_length(rig_offset(rig, limb->bones[i]));
    size_t first = 0;
    while (first + 2 < limb->bone_count && passed < 0.2f * whole &&
           passed + v3_length(rig_offset(rig, limb->bones[first + 1])) < 0.4f * whole)
        passed += v3_length(rig_offset(rig, limb->bones[++first]));
    return limb->bones[first];
}

static void add_group(creature_file *self, const char *name, fauna_bone first, fauna_bone hanger) {
    /* Far from each other, from the grey backdrop and from the colours of animals. */
    static const uint8_t COLORS[MOST_LEGS][3] = {{0xF5, 0x3C, 0xD1}, {0x2F, 0x6B, 0xFF}, {0xFF, 0xD2, 0x1F},
                                                 {0x19, 0xD3, 0xE0}, {0xFF, 0x2A, 0x1F}, {0x1F, 0xD9, 0x3C},
                                                 {0x8A, 0x1F, 0xFF}, {0xB4, 0xFF, 0x8A}};
    const fauna_rig *rig = &self->model->rig;
    paint_group *group = &self->paint[self->paint_count];
    *group = (paint_group){0};
    text_append(group->name, sizeof group->name, "%s", name);
    memcpy(group->color, COLORS[self->paint_count++], sizeof group->color);
    for (size_t b = 0; b < rig->count; b++)
        group->bones[b] =
            rig_descends(rig, BONE(b), first) || (hanger.id >= 0 && rig_descends(rig, BONE(b), hanger));
}

/* The top of the longest branch on the left that has a twin and no foot, if it is long enough for an arm or a
 * wing. A short first bone is a collar bone, and stays with the trunk. */
static fauna_bone find_arm(const creature_file *self) {
    const fauna_rig *rig = &self->model->rig;
    fauna_bone arm = FAUNA_NO_BONE;
    float longest = 0.2f * self->model->bounds.high.y;
    for (int tip = 1; tip < (int)rig->count; tip++) {
        fauna_bone top = BONE(tip), below = top;
        for (; rig->twins[rig->bones[top.id].parent.id].id != rig->bones[top.id].parent.id;
             top = rig->bones[top.id].parent)
            below = top;
        float length = v3_distance(rig_head(rig, top), rig_head(rig, BONE(tip)));
        bool unused = rig_head(rig, BONE(tip)).x > rig_head(rig, rig->twins[tip]).x && length > longest &&
                      !rig_descends(rig, top, self->body.head.id < 0 ? top : self->body.head);
        for (size_t i = 0; unused && i < self->body.limb_count; i++)
            unused = !rig_descends(rig, self->body.limbs[i].foot, top) &&
                     !rig_descends(rig, self->body.limbs[i].bones[0], top);
        if (unused) {
            arm = v3_distance(rig_head(rig, top), rig_head(rig, below)) < 0.25f * length ? below : top;
            longest = length;
        }
    }
    return arm;
}

void creature_choose_paint(creature_file *self) {
    const fauna_rig *rig = &self->model->rig;
    self->paint_count = 0;
    for (const body_limb *limb = self->body.limbs; limb < &self->body.limbs[self->body.limb_count]; limb++)
        add_group(self, limb->name, first_painted(rig, limb), limb->hanger);
    fauna_bone arm = self->paint_count && self->paint_count + 2 <= MOST_LEGS ? find_arm(self) : FAUNA_NO_BONE;
    if (arm.id >= 0) {
        bool wing = strcasestr(rig->names[arm.id], "wing") ||
                    self->model->bounds.high.x > 0.6f * self->model->bounds.high.y;
        add_group(self, wing ? "left_wing" : "left_arm", arm, FAUNA_NO_BONE);
        add_group(self, wing ? "right_wing" : "right_arm", rig->twins[arm.id], FAUNA_NO_BONE);
    }
}

int creature_paint_of(const creature_file *self, const fauna_influence *influence) {
    for (size_t i = 0; i < self->paint_count; i++) {
        float held = 0;
        for (size_t slot = 0; slot < 4; slot++)
            held += self->paint[i].bones[influence->bones[slot]] ? influence->weights[slot] : 0;
        if (held > 0.55f)
            return (int)i;
    }
    return NO_PAINT;
}

/* Upward, to two digits. */
static float round_off(float value) {
    float unit = 1e-9f;
    while (value > 100 * unit)
        unit *= 10;
    return maxf(ceilf(value / unit), 1) * unit;
}

/* A frame of 1280 x 720, with room to rear, leap and stretch. */
static void choose_layout(creature_file *self) {
    enum { WIDTH = 1280, HEIGHT = 720, GROUND_ROW = 640, LEAST_VIEW = 420 };
    box bounds = self->model->bounds;
    float width = 2 * maxf(fabsf(bounds.low.x), fabsf(bounds.high.x)), length = bounds.high.z - bounds.low.z;
    float share = width / maxf(width + length, 1e-9f);
    float front = 20 * roundf(clampf(share * WIDTH, LEAST_VIEW, WIDTH - LEAST_VIEW) / 20);
    float across = maxf(width / front, length / (WIDTH - front)) / 0.7f;
    float scale = round_off(maxf(across, bounds.high.y / (0.65f * GROUND_ROW)));
    self->layout = (frame_layout){(int32_t)front, WIDTH - (int32_t)front,
                                  HEIGHT,         GROUND_ROW,
                                  scale,          scale * roundf(box_center(bounds).z / scale)};
}

creature_file *creature_file_from(model *own, const fauna_bone *feet, size_t foot_count, fauna_error *error) {
    creature_file *self = NEW_ZEROED(creature_file, 1, error);
    if (!self) {
        model_free(own);
        return NULL;
    }
    self->model = own;
    if (!(own->mesh && own->rig.count > 1))
        error_set(error, FAUNA_BAD_INPUT,
                  "the model has no %s; a creature needs a mesh that is skinned to joints",
                  own->mesh ? "joints" : "mesh");
    else if (feet ? body_from_feet(&own->rig, own->mesh, feet, foot_count, &self->body, error)
                  : body_find(&own->rig, own->mesh, &self->body, error)) {
        creature_choose_paint(self);
        choose_layout(self);
        return self;
    }
    creature_file_free(self);
    return NULL;
}

void creature_file_free(creature_file *self) {
    if (self)
        model_free(self->model);
    free(self);
}
