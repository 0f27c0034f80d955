#include "show/subject.h"

#include "base/memory.h"
#include "base/mesh.h"
#include "base/text.h"
#include "rig/pose.h"

#include <string.h>

/* An extent is measured at up to this many vertices, at this many moments of a clip. */
enum { PROBES = 2048, MOMENTS = 25 };

static const char TWIN_ENDING[] = "_Root";

bool names_a_twin(const char *name) {
    const char *ending = strrchr(name, '_');
    return ending && same_name(ending, TWIN_ENDING);
}

clip_name twin_name(const char *clip) {
    clip_name name = {""};
    text_append(name.text, sizeof name.text, "%s%s", clip, TWIN_ENDING);
    return name;
}

bool find_twin(const fauna_animal *animal, const fauna_clip *clip, fauna_clip **twin, fauna_error *error) {
    fauna_species species = fauna_animal_traits(animal)->species;
    clip_name name = twin_name(clip->name);
    *twin = NULL;
    for (size_t i = 0; fauna_species_clip(species, i); i++)
        if (same_name(fauna_species_clip(species, i), name.text))
            return (*twin = fauna_animal_clip(animal, name.text, error)) != NULL;
    return true;
}

void subject_pose(const subject *self, double seconds, fauna_pose *pose) {
    if (self->pose && !self->clip)
        *pose = *self->pose;
    else
        fauna_clip_pose(self->clip, seconds, pose);
}

ball subject_face(const subject *self, const fauna_pose *pose) {
    if (!self->rig)
        return (ball){ORIGIN, INFINITY};
    ball face = self->rig->head.id
                    ? rig_face(self->rig)
                    : ball_around(box_around(self->shape->mesh->positions, self->shape->mesh->vertex_count));
    return (ball){transform_apply(pose_move(self->rig, pose, self->rig->head), face.center),
                  1.6f * face.radius};
}

v3 ground_place(const fauna_pose *pose) {
    return v3_across(pose->bones[0].translation, UP);
}

static fauna_transform root_on_ground(const fauna_clip *clip, double seconds) {
    fauna_pose pose;
    fauna_clip_pose(clip, seconds, &pose);
    v3 side = v3_unit(v3_across(quat_apply(pose.bones[0].rotation, LEFT), UP));
    return (fauna_transform){quat_facing(v3_cross(side, UP), UP), ground_place(&pose)};
}

ground subject_floor(const subject *self, double seconds) {
    ground floor = {.height = self->floor_height,
                    .tile = 0.3f * rig_bounds(self->rig).radius,
                    .contrast = self->clip ? BOLD_PAVING : 0.04f,
                    .to_tiles = NO_TRANSFORM};
    if (self->twin)
        floor.to_tiles = transform_mul(root_on_ground(self->twin, seconds),
                                       transform_inverse(root_on_ground(self->clip, seconds)));
    else if (self->clip && self->clip->loops && !names_a_twin(self->clip->name))
        floor.to_tiles.translation = v3_scale(FORWARD, self->clip->speed * (float)seconds);
    return floor;
}

scene subject_scene(const subject *self, const fauna_pose *pose, box bounds, fauna_transform *moves) {
    v3 travel = ground_place(pose);
    fauna_pose_moves(self->rig, pose, moves);
    scene shot = {.subject = self->shape,
                  .bones = self->bones,
                  .look = self->look,
                  .moves = moves,
                  .bone_count = fauna_rig_bone_count(self->rig),
                  .bounds = {v3_add(bounds.low, travel), v3_add(bounds.high, travel)}};
    if (self->opened)
        cutaway_stage(self->opened, pose, &shot);
    return shot;
}

/* Neighbours in a mesh's list lie close together, so the outermost of a run can stand for it. */
static fauna_mesh *choose_probes(const fauna_mesh *mesh, fauna_error *error) {
    uint32_t chosen[PROBES];
    size_t run = mesh->vertex_count / PROBES + 1, count = 0;
    v3 center = box_center(box_around(mesh->positions, mesh->vertex_count));
    for (uint32_t v = 0; v < mesh->vertex_count; v++)
        if (v % run == 0)
            chosen[count++] = v;
        else if (v3_distance(mesh->positions[v], center) >
                 v3_distance(mesh->positions[chosen[count - 1]], center))
            chosen[count - 1] = v;
    return mesh_gather(mesh, chosen, count, 0, error);
}

static bool add_moment(extent *self, const subject *sitter, const fauna_mesh *probes, double seconds,
                       fauna_error *error) {
    fauna_pose pose;
    subject_pose(sitter, seconds, &pose);
    v3 *points = &self->body.points[self->body.count], place = ground_place(&pose);
    if (!probes->influences)
        memcpy(points, probes->positions, probes->vertex_count * sizeof *points);
    else if (!fauna_skin(sitter->rig, &pose, probes, points, NULL, error))
        return false;
    self->body.count += probes->vertex_count;
    ball face = subject_face(sitter, &pose);
    for (size_t v = 0; v < probes->vertex_count; v++) {
        bool of_face = v3_distance(points[v], face.center) < face.radius;
        points[v] = v3_sub(points[v], place);
        if (of_face)
            self->face.points[self->face.count++] = points[v];
    }
    return true;
}

/* They cover both the phases of the clip and its laps. */
static double moment_seconds(const subject *sitter, size_t moment) {
    double length = (double)sitter->clip->seconds;
    double laps = sitter->clip->loops ? fmax(ceil(sitter->seconds / length - 1e-6), 1) : 1;
    return length * (floor(laps * (double)moment / MOMENTS) + (double)(7 * moment % MOMENTS) / (MOMENTS - 1));
}

bool extent_measure(extent *self, const subject *sitter, fauna_error *error) {
    size_t moments = sitter->clip ? MOMENTS : 1;
    *self = (extent){{NEW(v3, moments * PROBES, error)}, {NEW(v3, moments * PROBES, error)}};
    fauna_mesh *probes = choose_probes(sitter->shape->mesh, error);
    bool done = probes && self->body.points && self->face.points;
    for (size_t moment = 0; done && moment < moments; moment++)
        done = add_moment(self, sitter, probes, sitter->clip ? moment_seconds(sitter, moment) : 0, error);
    fauna_mesh_free(probes);
    if (done)
        self->bounds = box_around(self->body.points, self->body.count);
    return done;
}

void extent_free(extent *self) {
    free(self->body.points);
    free(self->face.points);
}
