#include "show/studio.h"

#include "base/memory.h"
#include "rig/pose.h"

/* Framing looks at about this many vertices, at this many moments of a clip. */
enum { SAMPLED_VERTICES = 4096, MOMENTS = 12 };

typedef struct cloud {
    v3 points[MOMENTS * SAMPLED_VERTICES]; /* as seen from the root */
    size_t count;
} cloud;

struct studio {
    subject sitter;
    renderer *painter;
    model figure;
    cloud body, face;
    box bounds;
    bool outlines;
};

static void pose_at(const subject *sitter, double seconds, fauna_pose *pose) {
    if (sitter->pose && !sitter->clip)
        *pose = *sitter->pose;
    else
        fauna_clip_pose(sitter->clip, seconds, pose);
}

/* Neighbours in a mesh's list lie close together, so the outermost of a run can stand for it. */
static v3 outermost(const v3 *positions, size_t count, v3 center) {
    v3 furthest = positions[0];
    for (size_t v = 1; v < count; v++)
        if (v3_distance(positions[v], center) > v3_distance(furthest, center))
            furthest = positions[v];
    return furthest;
}

static void add_moment(studio *self, const v3 *positions, const fauna_pose *pose, size_t step) {
    const fauna_rig *rig = self->sitter.rig;
    ball face = rig ? rig_face(rig) : (ball){ORIGIN, INFINITY};
    if (rig)
        face.center = transform_apply(pose_move(rig, pose, rig->head), face.center);
    size_t count = self->sitter.mesh->vertex_count;
    v3 center = box_center(box_around(positions, count));
    for (size_t v = 0; v < count; v += step) {
        v3 sample = outermost(&positions[v], count - v < step ? count - v : step, center);
        v3 point = v3_sub(sample, pose->bones[0].translation);
        self->body.points[self->body.count++] = point;
        if (v3_distance(sample, face.center) < 1.6f * face.radius)
            self->face.points[self->face.count++] = point;
    }
}

static bool measure(studio *self, fauna_error *error) {
    const subject *sitter = &self->sitter;
    const fauna_mesh *mesh = sitter->mesh;
    size_t step = mesh->vertex_count / SAMPLED_VERTICES + 1, moments = sitter->clip ? MOMENTS : 1;
    self->body.count = self->face.count = 0;
    v3 *skinned = NEW(v3, mesh->influences ? mesh->vertex_count : 0, error);
    bool done = skinned != NULL;
    for (size_t moment = 0; done && moment < moments; moment++) {
        fauna_pose pose;
        pose_at(sitter, sitter->clip ? (double)sitter->clip->seconds * (double)moment / MOMENTS : 0, &pose);
        done = !mesh->influences || fauna_skin(sitter->rig, &pose, mesh, skinned, NULL, error);
        if (done)
            add_moment(self, mesh->influences ? skinned : mesh->positions, &pose, step);
    }
    free(skinned);
    self->bounds = box_around(self->body.points, self->body.count);
    return done;
}

studio *studio_open(bool outlines, fauna_error *error) {
    studio *self = NEW_ZEROED(studio, 1, error);
    if (!self)
        return NULL;
    self->outlines = outlines;
    self->painter = renderer_create(error);
    if (self->painter)
        return self;
    free(self);
    return NULL;
}

void studio_close(studio *self) {
    if (self)
        renderer_free(self->painter);
    free(self);
}

bool studio_seat(studio *self, subject sitter, fauna_error *error) {
    model_release(&self->figure);
    self->sitter = sitter;
    self->figure = model_upload(sitter.mesh);
    return measure(self, error);
}

/* Frames the drum that the cloud sweeps out as it turns. */
static camera frame_drum(view from, const cloud *framed, float aspect) {
    enum { SPOKES = 24 };
    box bounds = box_around(framed->points, framed->count);
    v3 axle = v3_across(box_center(bounds), UP), rim[2 * SPOKES];
    float radius = 0;
    for (size_t i = 0; i < framed->count; i++)
        radius = maxf(radius, v3_distance(v3_across(framed->points[i], UP), axle));
    for (size_t i = 0; i < COUNT_OF(rim); i++) {
        float angle = from.azimuth * DEGREES + TAU * (float)i / SPOKES;
        rim[i] = v3_add(axle, V3(radius * sine(angle), i < SPOKES ? bounds.low.y : bounds.high.y,
                                 radius * cosine(angle)));
    }
    return view_frame(from, rim, COUNT_OF(rim), aspect);
}

bool studio_shoot(studio *self, exposure shot, image *into, fauna_error *error) {
    const subject *sitter = &self->sitter;
    fauna_pose pose;
    fauna_transform moves[FAUNA_MAX_BONES];
    pose_at(sitter, shot.seconds, &pose);
    fauna_pose_moves(sitter->rig, &pose, moves);

    const cloud *framed = shot.from.of_face && self->face.count ? &self->face : &self->body;
    float aspect = (float)into->width / (float)into->height;
    camera lens = shot.turntable ? frame_drum(shot.from, framed, aspect)
                                 : view_frame(shot.from, framed->points, framed->count, aspect);
    v3 travel = pose.bones[0].translation;
    scene set = {.subject = &self->figure,
                 .moves = sitter->mesh->influences ? moves : NULL,
                 .bone_count = fauna_rig_bone_count(sitter->rig),
                 .bounds = {v3_add(self->bounds.low, travel), v3_add(self->bounds.high, travel)},
                 .outline = self->outlines,
                 .floor = sitter->rig ? 0 : self->bounds.low.y,
                 .view = {v3_add(lens.eye, travel), v3_add(lens.target, travel), lens.half_height}};
    return renderer_draw(self->painter, &set, into, error);
}
