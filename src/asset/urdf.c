/* An anatomy as a ragdoll in URDF, whose X is ahead, Y left and Z up. */
#include "anatomy/anatomy.h"
#include "base/text.h"
#include "io/file.h"

#include <fauna/tools.h>

/* Of the body's mass: what a link with no flesh gets, since engines want every moving link to have some. */
static const float TOKEN_MASS = 1e-5f;

/* Radians to either side of the bind pose. */
static const float BACKBONE_RANGE = .4f, SOCKET_RANGE = .9f, HINGE_RANGE = 1.2f;

typedef struct ragdoll {
    const fauna_anatomy *anatomy;
    const fauna_rig *rig;
    buffer text;
} ragdoll;

static void add_vector(ragdoll *self, const char *attribute, v3 a) {
    buffer_print(&self->text, " %s=\"%.7g %.7g %.7g\"", attribute, (double)a.z, (double)a.x, (double)a.y);
}

static void add_inertial(ragdoll *self, const fauna_segment *own, v3 origin) {
    const float(*inertia)[3] = own->inertia;
    buffer_add_text(&self->text, "    <inertial>\n      <origin");
    add_vector(self, "xyz", v3_sub(own->center, origin));
    buffer_print(&self->text, "/>\n      <mass value=\"%.7g\"/>\n", (double)own->mass);
    buffer_print(
        &self->text,
        "      <inertia ixx=\"%.7g\" ixy=\"%.7g\" ixz=\"%.7g\" iyy=\"%.7g\" iyz=\"%.7g\" izz=\"%.7g\"/>\n",
        (double)inertia[2][2], (double)inertia[2][0], (double)inertia[2][1], (double)inertia[0][0],
        (double)inertia[0][1], (double)inertia[1][1]);
    buffer_add_text(&self->text, "    </inertial>\n");
}

/* The side along a unit axis of the box that has the segment's mass and inertia. */
static float box_side(const fauna_segment *own, v3 axis) {
    const float(*inertia)[3] = own->inertia;
    const float way[3] = {axis.x, axis.y, axis.z};
    float spread = (inertia[0][0] + inertia[1][1] + inertia[2][2]) / 2;
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j < 3; j++)
            spread -= way[i] * inertia[i][j] * way[j];
    return sqrtf(12 * maxf(spread / own->mass, 1e-12f));
}

/* Its X runs along the bone, and its Y stays level. */
static void add_box(ragdoll *self, const char *element, const fauna_segment *own) {
    v3 head = rig_head(self->rig, own->bone), along = v3_unit(v3_sub(rig_tail(self->rig, own->bone), head));
    float yaw = arctangent(along.x, along.z), pitch = arctangent(-along.y, v3_length(v3_across(along, UP)));
    basis axes = quat_basis(quat_turn(pitch, yaw, 0));
    buffer_print(&self->text, "    <%s>\n      <origin", element);
    add_vector(self, "xyz", v3_sub(own->center, head));
    add_vector(self, "rpy", V3(pitch, yaw, 0));
    buffer_add_text(&self->text, "/>\n      <geometry><box");
    add_vector(self, "size", V3(box_side(own, axes.x), box_side(own, axes.y), box_side(own, axes.z)));
    buffer_print(&self->text, "/></geometry>\n    </%s>\n", element);
}

/* `own` is NULL for a link with no flesh. */
static void add_link(ragdoll *self, const char *name, fauna_bone bone, const fauna_segment *own) {
    v3 head = rig_head(self->rig, bone);
    fauna_segment token = {bone, TOKEN_MASS * self->anatomy->mass, .center = head};
    for (size_t i = 0; i < 3; i++)
        token.inertia[i][i] = token.mass * squared(rig_length(self->rig, bone));
    buffer_print(&self->text, "  <link name=\"%s\">\n", name);
    add_inertial(self, own ? own : &token, head);
    if (own) {
        add_box(self, "visual", own);
        add_box(self, "collision", own);
    }
    buffer_add_text(&self->text, "  </link>\n");
}

typedef struct hinge {
    const char *parent, *child;
    v3 offset, axis;
    float range; /* 0 for a fixed joint */
} hinge;

static void add_joint(ragdoll *self, fauna_bone bone, hinge own) {
    buffer_print(&self->text, "  <joint name=\"%s_joint\" type=\"%s\">\n", own.child,
                 own.range > 0 ? "revolute" : "fixed");
    buffer_print(&self->text, "    <parent link=\"%s\"/>\n    <child link=\"%s\"/>\n    <origin", own.parent,
                 own.child);
    add_vector(self, "xyz", own.offset);
    if (own.range > 0) {
        buffer_add_text(&self->text, "/>\n    <axis");
        add_vector(self, "xyz", own.axis);
        buffer_print(&self->text, "/>\n    <limit lower=\"%g\" upper=\"%g\" effort=\"%.4g\" velocity=\"20\"",
                     (double)-own.range, (double)own.range,
                     (double)(self->anatomy->standing.weight * rig_length(self->rig, bone)));
    }
    buffer_add_text(&self->text, "/>\n  </joint>\n");
}

/* URDF has no ball joint, so three hinges stand for one. */
static void add_socket(ragdoll *self, fauna_bone bone, hinge own) {
    basis axes = bone_axes(self->rig, bone);
    char pitch[BONE_NAME_SIZE + 8] = "", yaw[BONE_NAME_SIZE + 8] = "";
    text_append(pitch, sizeof pitch, "%s_pitch", own.child);
    text_append(yaw, sizeof yaw, "%s_yaw", own.child);
    add_link(self, pitch, bone, NULL);
    add_link(self, yaw, bone, NULL);
    add_joint(self, bone, (hinge){own.parent, pitch, own.offset, axes.x, own.range});
    add_joint(self, bone, (hinge){pitch, yaw, ORIGIN, axes.y, own.range});
    add_joint(self, bone, (hinge){yaw, own.child, ORIGIN, axes.z, own.range});
}

static void articulate(ragdoll *self, fauna_bone bone) {
    const fauna_rig *rig = self->rig;
    fauna_bone parent = rig->bones[bone.id].parent;
    basis axes = bone_axes(rig, bone);
    hinge own = {rig->bones[parent.id].name, rig->bones[bone.id].name, rig_offset(rig, bone), axes.x,
                 HINGE_RANGE};
    if (rig_descends(rig, parent, rig->head)) {
        own.range = bone.id == rig->jaw.id ? BACKBONE_RANGE : 0;
        add_joint(self, bone, own);
    } else if (on_midline(rig, parent) || is_girdle(rig, parent)) {
        own.range = on_midline(rig, bone) || is_girdle(rig, bone) ? BACKBONE_RANGE : SOCKET_RANGE;
        add_socket(self, bone, own);
    } else {
        /* A limb bends further the way that it is bent already. */
        v3 bend = v3_cross(bone_axes(rig, parent).z, axes.z);
        own.axis = v3_length(bend) > .3f ? v3_unit(bend) : axes.x;
        add_joint(self, bone, own);
    }
}

bool fauna_anatomy_save_urdf(const fauna_anatomy *anatomy, const char *path, fauna_error *error) {
    if (!anatomy || !path)
        return REFUSE(error, "saving needs an anatomy and a path, but got NULL");
    const flesh *body = &dissection_of(anatomy)->body;
    ragdoll self = {anatomy, body->rig, {.error = error}};
    buffer_print(&self.text,
                 "<?xml version=\"1.0\"?>\n<!-- fauna " FAUNA_VERSION " -->\n<robot name=\"%s\">\n",
                 body->bare->kind->info.name);
    for (fauna_bone bone = self.rig->hips; (size_t)bone.id < self.rig->count; bone.id++) {
        const fauna_segment *own = NULL;
        bool carries_flesh = false;
        for (const fauna_segment *next = anatomy->segments; next < &anatomy->segments[anatomy->segment_count];
             next++) {
            own = next->bone.id == bone.id ? next : own;
            carries_flesh |= rig_descends(self.rig, next->bone, bone);
        }
        if (carries_flesh)
            add_link(&self, self.rig->bones[bone.id].name, bone, own);
        if (carries_flesh && bone.id != self.rig->hips.id)
            articulate(&self, bone);
    }
    buffer_add_text(&self.text, "</robot>\n");
    return file_write(path, &self.text);
}
