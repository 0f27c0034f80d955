#include "motion/sway.h"

void sway_tail(const fauna_rig *rig, float phase, float sway, float raise, fauna_pose *pose) {
    for (int i = 0; i < rig->tail.count; i++) {
        fauna_bone bone = run_bone(rig->tail, i);
        float share = 1 / (float)rig->tail.count, lag = 0.3f * share * (float)i;
        /* Square to the bone, so that a hanging tail swings and does not twist. */
        v3 axis = v3_unit(v3_cross(LEFT, v3_sub(rig_tail(rig, bone), rig_head(rig, bone))));
        quat swing = quat_about(axis, sway * share * wave(phase, 0.1f + lag));
        quat *rotation = &pose->bones[bone.id].rotation;
        *rotation = quat_mul(*rotation, i ? swing : quat_mul(quat_about(LEFT, raise), swing));
    }
}
