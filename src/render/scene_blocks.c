#include "render/scene_blocks.h"

#include <string.h>

static vec3s to_cglm(v3 a) {
    return (vec3s){{a.x, a.y, a.z}};
}

static vec4s widened(v3 a, float w) {
    return (vec4s){{a.x, a.y, a.z, w}};
}

/* Looks along `direction` at a square about `center`, from there to `depth` further on. */
static mat4s parallel_view(v3 center, v3 direction, float half_side, float depth) {
    vec3s up = to_cglm(fabsf(direction.y) > 0.99f ? FORWARD : UP);
    return glms_mat4_mul(glms_ortho(-half_side, half_side, -half_side, half_side, 0, depth),
                         glms_look(to_cglm(center), to_cglm(direction), up));
}

/* As floor.frag takes it: where the X axis and the origin go, in tiles. */
static vec4s paving_map(const ground *floor) {
    float scale = floor->tile > 0 ? 1 / floor->tile : 0;
    v3 along = v3_scale(quat_apply(floor->to_tiles.rotation, LEFT), scale);
    v3 origin = v3_scale(floor->to_tiles.translation, scale);
    return (vec4s){{along.x, along.z, origin.x, origin.z}};
}

scene_block scene_block_of(const scene *shot, float aspect, bool outline) {
    const camera *view = &shot->view;
    ball subject = ball_around(shot->bounds);
    float r = subject.radius, away = v3_distance(view->eye, view->target);
    quat behind_camera = quat_facing(v3_across(v3_sub(view->eye, view->target), UP), UP);
    v3 key = v3_unit(quat_apply(behind_camera, V3(-0.5f, 0.85f, 0.62f)));
    v3 rim = v3_unit(quat_apply(behind_camera, V3(0.7f, 0.45f, -0.75f)));
    mat4s lens = glms_perspective(2 * atanf(view->half_height), aspect, 0.2f * away, away + 12 * r);
    return (scene_block){
        .to_screen = glms_mat4_mul(lens, glms_lookat(to_cglm(view->eye), to_cglm(view->target), to_cglm(UP))),
        .to_key = parallel_view(v3_step(subject.center, key, r), v3_scale(key, -1), 1.15f * r, 4 * r),
        .to_underside = parallel_view(V3(subject.center.x, shot->floor.height - 0.02f * r, subject.center.z),
                                      UP, 1.5f * r, 2 * r),
        .eye = widened(view->eye, 0),
        .key = widened(key, 0),
        .rim = widened(rim, 0),
        .subject = widened(subject.center, r),
        .to_tiles = paving_map(&shot->floor),
        .floor_height = shot->floor.height,
        .paving = shot->floor.contrast,
        .outline = outline};
}

bone_block bone_block_of(const scene *shot) {
    bone_block bones = {0};
    for (size_t b = 0; shot->moves && b < shot->bone_count; b++) {
        memcpy(&bones.turns[b], &shot->moves[b].rotation, sizeof(quat));
        bones.shifts[b] = widened(shot->moves[b].translation, 0);
    }
    return bones;
}

span covered_part(const scene *shot, const scene_block *layout) {
    span covered = EMPTY_SPAN;
    v3 blur = v3_scale(V3(1, 0, 1), 0.25f * layout->subject.w);
    v3 low = v3_sub(shot->bounds.low, blur), high = v3_add(shot->bounds.high, blur);
    low.y = minf(low.y, shot->floor.height);
    for (int i = 0; i < 8; i++) {
        v3 corner = V3((i & 1 ? high : low).x, (i & 2 ? high : low).y, (i & 4 ? high : low).z);
        vec4s seen = glms_mat4_mulv(layout->to_screen, widened(corner, 1));
        covered = span_with(covered, v2_step(V2(0.5f, 0.5f), V2(seen.x, seen.y), 0.5f / maxf(seen.w, 1e-6f)));
    }
    return covered;
}
