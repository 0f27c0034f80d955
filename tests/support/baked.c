#include "support/baked.h"

#include "raster/coverage.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

fauna_creature *baked(const fauna_animal *animal, size_t triangles, size_t texture_size) {
    static const char *const NO_CLIPS[] = {NULL};
    fauna_error error;
    fauna_creature *made =
        fauna_bake(animal, &(fauna_bake_options){triangles, NO_CLIPS, .texture_size = texture_size}, &error);
    if (!made)
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return made;
}

static uint32_t *weld(const void *items, size_t size, size_t count) {
    const char *bytes = items;
    uint32_t *firsts = zeroed(count, sizeof *firsts);
    for (size_t v = 0; v < count; v++)
        while (memcmp(&bytes[firsts[v] * size], &bytes[v * size], size) != 0)
            firsts[v]++;
    return firsts;
}

uint32_t *weld_positions(const fauna_mesh *mesh) {
    return weld(mesh->positions, sizeof *mesh->positions, mesh->vertex_count);
}

uint32_t *weld_uvs(const fauna_mesh *mesh) {
    return weld(mesh->uvs, sizeof *mesh->uvs, mesh->vertex_count);
}

v3 triangle_vector(const fauna_mesh *mesh, size_t triangle) {
    const uint32_t *at = &mesh->indices[3 * triangle];
    const v3 *p = mesh->positions;
    return v3_scale(v3_cross(v3_sub(p[at[1]], p[at[0]]), v3_sub(p[at[2]], p[at[0]])), 0.5f);
}

hit cast_ray(const fauna_mesh *mesh, const v3 *positions, v3 from, v3 direction) {
    hit first = {SIZE_MAX, .distance = INFINITY};
    for (size_t t = 0; t < mesh->triangle_count; t++) {
        const uint32_t *at = &mesh->indices[3 * t];
        v3 a = v3_sub(positions[at[0]], from), b = v3_sub(positions[at[1]], from),
           c = v3_sub(positions[at[2]], from);
        v3 volumes = V3(v3_dot(v3_cross(c, b), direction), v3_dot(v3_cross(a, c), direction),
                        v3_dot(v3_cross(b, a), direction));
        if (v3_least(volumes) < 0 || v3_most(volumes) == 0)
            continue;
        v3 weights = v3_scale(volumes, 1 / v3_dot(volumes, v3_all(1)));
        float distance = v3_dot(barycentric_mix(a, b, c, weights), direction);
        if (distance > 0 && distance < first.distance)
            first = (hit){t, weights, distance};
    }
    return first;
}

v3 blend_at(const fauna_mesh *mesh, const v3 *values, hit where) {
    const uint32_t *at = &mesh->indices[3 * where.triangle];
    return triangle_mix(values, at, where.weights);
}

static basis uvs_of(const fauna_mesh *mesh, size_t triangle, size_t side) {
    v3 corners[3];
    for (size_t k = 0; k < 3; k++) {
        fauna_vec2 uv = mesh->uvs[mesh->indices[3 * triangle + k]];
        corners[k] = V3(uv.x * (float)side - 0.5f, uv.y * (float)side - 0.5f, 0);
    }
    return (basis){corners[0], corners[1], corners[2]};
}

static v3 texel(const image *map, float x, float y) {
    const uint8_t *pixel = image_pixel(map, (size_t)clampf(x, 0, (float)map->width - 1),
                                       (size_t)clampf(y, 0, (float)map->height - 1));
    return v3_scale(V3(pixel[0], pixel[1], pixel[2]), 1 / 255.0f);
}

v3 sample_at(const fauna_mesh *mesh, const image *map, hit where) {
    basis corners = uvs_of(mesh, where.triangle, map->width);
    v3 at = basis_apply(&corners, where.weights);
    return v3_lerp(v3_lerp(texel(map, at.x, at.y), texel(map, at.x + 1, at.y), fraction(at.x)),
                   v3_lerp(texel(map, at.x, at.y + 1), texel(map, at.x + 1, at.y + 1), fraction(at.x)),
                   fraction(at.y));
}

float eyeball_in_view(const fauna_creature *made, float blink) {
    enum { RAYS = 7 };
    const fauna_mesh *mesh = made->mesh;
    fauna_bone eye = fauna_rig_find(&made->rig, "Eye_L");
    v3 center = rig_head(&made->rig, eye), *positions = zeroed(mesh->vertex_count, sizeof *positions);
    basis gaze = quat_basis(quat_facing(v3_sub(rig_tail(&made->rig, eye), center), UP));
    fauna_pose pose;
    fauna_bind_pose(&pose);
    fauna_pose_blink(&made->rig, blink, &pose);
    require(fauna_skin(&made->rig, &pose, mesh, positions, NULL, NULL));
    float seen = 0;
    for (int row = -RAYS / 2; row <= RAYS / 2; row++)
        for (int column = -RAYS / 2; column <= RAYS / 2; column++) {
            v3 start = basis_apply(&gaze, V3(0.2f * (float)column, 0.13f * (float)row, 2.5f));
            hit first = cast_ray(mesh, positions, v3_step(center, start, rig_length(&made->rig, eye)),
                                 v3_scale(gaze.z, -1));
            if (first.triangle != SIZE_MAX &&
                mesh->influences[mesh->indices[3 * first.triangle]].bones[0] == eye.id)
                seen++;
        }
    free(positions);
    return seen / (RAYS * RAYS);
}

/* Returns how many of its texels were marked already. Those on its very edge are left out. */
static size_t mark_triangle(basis at, uint32_t chart, uint32_t *marks, size_t side) {
    box bounds = box_with(box_with(box_with(EMPTY_BOX, at.x), at.y), at.z);
    require(minf(bounds.low.x, bounds.low.y) >= 0 && v3_most(bounds.high) <= (float)side - 1);
    size_t overlaps = 0;
    for (size_t y = (size_t)bounds.low.y; (float)y <= bounds.high.y; y++)
        for (size_t x = (size_t)bounds.low.x; (float)x <= bounds.high.x; x++) {
            v3 here = V3((float)x, (float)y, 0), a = v3_sub(at.x, here), b = v3_sub(at.y, here),
               c = v3_sub(at.z, here);
            v3 sides = V3(v3_cross(a, b).z, v3_cross(b, c).z, v3_cross(c, a).z);
            if (v3_least(sides) > 1e-3f || v3_most(sides) < -1e-3f) {
                overlaps += marks[y * side + x] != 0;
                marks[y * side + x] = chart;
            }
        }
    return overlaps;
}

static bool block_is_mixed(const uint32_t *corner, size_t side) {
    uint32_t seen = 0;
    for (size_t i = 0; i < 64; i++) {
        uint32_t own = corner[i / 8 * side + i % 8];
        if (own && seen && own != seen)
            return true;
        seen = own ? own : seen;
    }
    return false;
}

static size_t gap_after(const uint32_t *marks, size_t index, size_t stride, size_t count, size_t most) {
    for (size_t gap = 0, i = index + stride; gap < most && i < count; gap++, i += stride)
        if (marks[i])
            return marks[i] == marks[index] ? most : gap;
    return most;
}

atlas_census survey_atlas(const fauna_mesh *mesh, size_t side) {
    atlas_census census = {.nearest_other = 16};
    uint32_t *firsts = weld_uvs(mesh), *marks = zeroed(side * side, sizeof *marks);
    fauna_mesh flat = {mesh->vertex_count, .triangle_count = mesh->triangle_count,
                       zeroed(3 * mesh->triangle_count, sizeof *flat.indices)};
    for (size_t c = 0; c < 3 * mesh->triangle_count; c++)
        flat.indices[c] = firsts[mesh->indices[c]];
    uint32_t *charts = find_pieces(&flat);
    for (uint32_t v = 0; v < mesh->vertex_count; v++)
        census.charts += firsts[v] == v && piece_of(charts, v) == v;
    for (size_t t = 0; t < mesh->triangle_count; t++)
        census.overlaps +=
            mark_triangle(uvs_of(mesh, t, side), 1 + piece_of(charts, flat.indices[3 * t]), marks, side);
    for (size_t i = 0; i < side * side; i++) {
        census.mixed_blocks += i % 8 == 0 && i / side % 8 == 0 && block_is_mixed(&marks[i], side);
        if (!marks[i])
            continue;
        census.fill += 1 / (float)(side * side);
        census.nearest_other = gap_after(marks, i, 1, side * side, census.nearest_other);
        census.nearest_other = gap_after(marks, i, side, side * side, census.nearest_other);
    }
    free(charts);
    free(flat.indices);
    free(marks);
    free(firsts);
    return census;
}

int inspect_baked(fauna_species species, fauna_animal_options options) {
    fauna_bake_options usual = fauna_bake_defaults();
    options.quality = fauna_animal_defaults().quality;
    fauna_animal *animal = fauna_animal_create(species, &options, NULL);
    fauna_creature *made = baked(animal, usual.triangles, usual.texture_size);
    atlas_census census = survey_atlas(made->mesh, usual.texture_size);
    const struct {
        bool found;
        const char *fault;
    } checks[] = {
        {census.overlaps > 0, "charts overlap"},
        {census.mixed_blocks > 0 || census.nearest_other < 6, "charts lack padding"},
        {fauna_bone_valid(fauna_rig_find(&made->rig, "Eye_L")) && eyeball_in_view(made, 0) < 0.3f,
         "an open eye is hidden"},
        {made->rig.blink.count && eyeball_in_view(made, 1) > 0, "a shut eye shows"},
    };
    int faults = 0;
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].found) {
            printf("%s, seed %u, variant %d, baked: %s\n", made->name, options.seed, options.variant.id,
                   checks[i].fault);
            faults++;
        }
    fauna_creature_free(made);
    fauna_animal_free(animal);
    return faults;
}
