#include "rig/rig.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

void rig_start(fauna_rig *rig) {
    memset(rig, 0, sizeof *rig);
    fauna_bind_pose(&rig->rest);
    rig_add(rig, "Root", FAUNA_NO_BONE, ORIGIN, ORIGIN);
}

void rig_copy(fauna_rig *to, const fauna_rig *from) {
    *to = *from;
    for (size_t b = 0; b < to->count; b++)
        to->bones[b].name = to->names[b];
}

fauna_bone rig_add(fauna_rig *rig, const char *name, fauna_bone parent, v3 head, v3 tail) {
    assert(rig->count < FAUNA_MAX_BONES);
    size_t index = rig->count++;
    text_append(rig->names[index], BONE_NAME_SIZE, "%s", name);
    rig->bones[index] = (fauna_bone_info){rig->names[index], parent, head, tail};
    return rig->twins[index] = BONE(index);
}

fauna_bone rig_add_pair(fauna_rig *rig, const char *name, fauna_bone parent, v3 head, v3 tail) {
    fauna_bone left = rig_add(rig, name, parent, head, tail);
    fauna_bone right = rig_add(rig, name, rig->twins[parent.id], v3_mirror(head), v3_mirror(tail));
    text_append(rig->names[left.id], BONE_NAME_SIZE, "_L");
    text_append(rig->names[right.id], BONE_NAME_SIZE, "_R");
    rig->twins[left.id] = right;
    return rig->twins[right.id] = left;
}

bone_run rig_add_run(fauna_rig *rig, const char *name, fauna_bone parent, const v3 *joints, int count) {
    bone_run run = {BONE(rig->count), count};
    for (int i = 0; i < count; i++) {
        parent = rig_add(rig, name, parent, joints[i], joints[i + 1]);
        text_append(rig->names[parent.id], BONE_NAME_SIZE, "%d", i + 1);
    }
    return run;
}

static void set_move(gesture *within, fauna_bone bone, fauna_transform move) {
    size_t slot = 0;
    while (slot < within->count && within->bones[slot].id != bone.id)
        slot++;
    assert(slot < MOST_GESTURE_BONES);
    within->count += slot == within->count;
    within->bones[slot] = bone;
    within->moves[slot] = move;
}

void rig_set_gesture(const fauna_rig *rig, gesture *within, fauna_bone bone, fauna_transform move) {
    set_move(within, rig->twins[bone.id],
             (fauna_transform){quat_mirror(move.rotation), v3_mirror(move.translation)});
    set_move(within, bone, move);
}

bool rig_descends(const fauna_rig *rig, fauna_bone bone, fauna_bone ancestor) {
    while (bone.id > ancestor.id)
        bone = rig->bones[bone.id].parent;
    return bone.id == ancestor.id;
}

ball rig_bounds(const fauna_rig *rig) {
    box bounds = EMPTY_BOX;
    for (size_t b = 0; b < rig->count; b++)
        bounds = box_with(bounds, rig->bones[b].tail);
    return ball_around(bounds);
}

ball rig_face(const fauna_rig *rig) {
    v3 poll = rig_head(rig, rig->head), nose = rig_tail(rig, rig->head);
    return (ball){v3_lerp(poll, nose, 0.55f), v3_distance(poll, nose) / 2};
}

size_t fauna_rig_bone_count(const fauna_rig *rig) {
    return rig ? rig->count : 0;
}

const fauna_bone_info *fauna_rig_bone(const fauna_rig *rig, fauna_bone bone) {
    return fauna_bone_valid(bone) && (size_t)bone.id < fauna_rig_bone_count(rig) ? &rig->bones[bone.id]
                                                                                 : NULL;
}

fauna_bone fauna_rig_find(const fauna_rig *rig, const char *name) {
    fauna_bone found = FAUNA_NO_BONE;
    for (size_t b = 0; name && b < fauna_rig_bone_count(rig); b++) {
        if (strcmp(name, rig->bones[b].name) == 0)
            return BONE(b);
        if (found.id < 0 && same_name(name, rig->bones[b].name))
            found = BONE(b);
    }
    return found;
}
