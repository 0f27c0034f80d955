#include "anatomy/musculature.h"

#include "base/memory.h"
#include "base/text.h"

#include <assert.h>

static void set_mass(fauna_muscle *self, float kilograms) {
    self->mass = kilograms;
    self->peak_force = FAUNA_MUSCLE_STRESS * kilograms / (MUSCLE_DENSITY * self->fiber_length);
}

static void lay_path(const flesh *body, const waypoint *path, fauna_muscle *into, muscle_form *form) {
    for (size_t i = 0; i < FAUNA_MAX_PATH_POINTS && path[i].bone; i++) {
        fauna_bone bone = fauna_rig_find(body->rig, path[i].bone);
        fauna_bone carrier = path[i].fixed_to ? fauna_rig_find(body->rig, path[i].fixed_to) : bone;
        assert(bone.id >= 0 && carrier.id >= 0);
        section cut = section_at(body, bone, path[i].at);
        into->path[into->point_count++] =
            (fauna_path_point){carrier, section_point(&cut, path[i].out, path[i].over)};
        form->outward[i] = v3_sub(into->path[i].place, cut.center);
    }
}

void add_muscle(musculature *self, const muscle_design *design) {
    self->failed = self->failed || !RESERVE(self->muscles, self->capacity, self->count + 2, self->error) ||
                   !RESERVE(self->forms, self->form_capacity, self->count / 2 + 1, self->error);
    if (self->failed)
        return;
    fauna_muscle left = {.pennation = design->pennation * DEGREES};
    muscle_form *form = &self->forms[self->count / 2];
    *form = (muscle_form){design->belly};
    lay_path(self->body, design->path, &left, form);
    float length = fauna_muscle_length(&left, NULL);
    left.fiber_length = design->fiber * length;
    left.tendon_length = length - left.fiber_length * cosine(left.pennation);
    set_mass(&left, design->percent / 100 * self->body_mass);

    fauna_muscle right = left;
    for (fauna_path_point *point = right.path; point < &right.path[right.point_count]; point++)
        *point = (fauna_path_point){self->body->rig->twins[point->bone.id], v3_mirror(point->place)};
    text_append(left.name, sizeof left.name, "%s_L", design->name);
    text_append(right.name, sizeof right.name, "%s_R", design->name);
    self->muscles[self->count++] = left;
    self->muscles[self->count++] = right;
}

void add_muscles(musculature *self, const muscle_design *designs, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_muscle(self, &designs[i]);
}

/* The bones behind the head, in order. A swimmer's tail fin is left out. */
static int list_backbone(const flesh *body, fauna_bone *bones) {
    const fauna_rig *rig = body->rig;
    int count = 0;
    for (fauna_bone bone = rig->bones[rig->head.id].parent; bone.id > 0; bone = rig->bones[bone.id].parent)
        bones[count++] = bone;
    for (int i = 0; i < rig->tail.count - (body->known->plan->stands == AFLOAT); i++)
        bones[count++] = run_bone(rig->tail, i);
    return count;
}

/* The muscles from `first` on share the mass by the room that each has. */
static void share_by_girth(musculature *self, size_t first, float kilograms) {
    float total = 0;
    for (size_t i = first; i < self->count; i++) {
        fauna_muscle *own = &self->muscles[i];
        const v3 *outward = self->forms[i / 2].outward, *last = &outward[own->point_count - 1];
        total += own->mass = own->fiber_length * (v3_dot(*outward, *outward) + v3_dot(*last, *last));
    }
    for (size_t i = first; i < self->count; i++)
        set_mass(&self->muscles[i], self->muscles[i].mass / total * kilograms);
}

void add_band(musculature *self, const muscle_band *band) {
    const fauna_rig *rig = self->body->rig;
    fauna_bone bones[FAUNA_MAX_BONES];
    int count = list_backbone(self->body, bones);
    size_t first = self->count;
    for (int start = 0; start + band->span < count; start += band->step) {
        char name[BONE_NAME_SIZE] = "";
        text_append(name, sizeof name, "%s %d", band->name, start / band->step + 1);
        muscle_design design = {name, .fiber = .8f, .belly = band->belly};
        for (int i = 0; i <= band->span; i++) {
            /* The first and last reach out to the head and to the tip of the tail. */
            bool at_end = start + i == 0 || start + i == count - 1;
            design.path[i] =
                (waypoint){rig->bones[bones[start + i].id].name, at_end ? .98f : .5f, band->out, band->over};
        }
        add_muscle(self, &design);
    }
    if (!self->failed)
        share_by_girth(self, first, band->share * self->body->known->axial * self->body_mass);
}
