/* Finding the feet, limbs and trunk of any rig, by its shape. */
#ifndef FAUNA_ASSET_BODY_H
#define FAUNA_ASSET_BODY_H

#include "base/error.h"
#include "rig/rig.h"

enum { MOST_LIMB_BONES = 16, LIMB_NAME_SIZE = 32 };

typedef struct body_limb {
    /* "left" on two legs; "front_left" and "hind_left" on four; "front_left", "middle_left" and "hind_left"
     * on six; "front_left", "second_left", "third_left" and "hind_left" on eight. */
    char name[LIMB_NAME_SIZE];
    /* From the trunk outward, each the child of the one before, so a shoulder blade or a half of the pelvis
     * may come first. The last is the foot, unless the foot hangs apart. */
    fauna_bone bones[MOST_LIMB_BONES];
    size_t bone_count;
    fauna_bone foot; /* it and the bones below it carry the sole */
    /* For a foot that hangs from the root and not from its leg, the top bone of what hangs there, which may
     * be the foot itself. Its head is where the leg should end. Otherwise FAUNA_NO_BONE. */
    fauna_bone hanger;
} body_limb;

typedef struct body_parts {
    body_limb limbs[MOST_LEGS]; /* from front to back, left before right */
    size_t limb_count;
    /* Where the hindmost and the foremost legs join the trunk. The root, if there are no legs. */
    fauna_bone hips, chest;
    fauna_bone head, tail_tip; /* or FAUNA_NO_BONE */
} body_parts;

/* Feet are what rests on the ground in the bind pose, in pairs; a creature may have none. With a NULL mesh
 * it goes by the bones alone. */
bool body_find(const fauna_rig *rig, const fauna_mesh *mesh, body_parts *body, fauna_error *error);

/* The same, when the feet are known. They may come in any order. */
bool body_from_feet(const fauna_rig *rig, const fauna_mesh *mesh, const fauna_bone *feet, size_t foot_count,
                    body_parts *body, fauna_error *error);

/* Gives a limb other bones, from the trunk outward. They end at its foot, or at where its foot hangs. */
bool body_set_limb(const fauna_rig *rig, body_parts *body, size_t index, const fauna_bone *bones,
                   size_t count, fauna_error *error);

/* Of the mesh, or if that is NULL of the bones. */
box body_bounds(const fauna_rig *rig, const fauna_mesh *mesh);

/* The x of the plane that the bones lie evenly about. */
float body_midline(const fauna_rig *rig);

/* The last bone that carries both. */
fauna_bone common_ancestor(const fauna_rig *rig, fauna_bone a, fauna_bone b);
bool bone_is_leaf(const fauna_rig *rig, fauna_bone bone);

#endif
