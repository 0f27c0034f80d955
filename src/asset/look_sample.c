/* A model's colour at a point, with no GL. */
#include "asset/gltf.h"
#include "asset/looks.h"
#include "base/color.h"

static size_t texel(float place, int wrap, size_t count) {
    float within = wrap == GLTF_CLAMP_TO_EDGE     ? place
                   : wrap == GLTF_MIRRORED_REPEAT ? 1 - fabsf(2 * fraction(place / 2) - 1)
                                                  : fraction(place);
    return (size_t)clampf(within * (float)count, 0, (float)count - 1);
}

static const uint8_t *map_at(const look_map *map, fauna_vec2 uv) {
    static const uint8_t WHITE[4] = {255, 255, 255, 255};
    const rgba_picture *picture = map->picture;
    if (!picture || !picture->pixels)
        return WHITE;
    return &picture->pixels[4 * (texel(uv.y, map->wrap_v, picture->height) * picture->width +
                                 texel(uv.x, map->wrap_u, picture->width))];
}

look_sample look_at(const fauna_mesh *mesh, look_point point) {
    const float weights[] = {point.weights.x, point.weights.y, point.weights.z}, *factor = point.patch->color;
    fauna_vec2 uv = {0, 0};
    v3 tint = ORIGIN;
    for (size_t k = 0; k < 3; k++) {
        uv.x += weights[k] * mesh->uvs[point.corners[k]].x;
        uv.y += weights[k] * mesh->uvs[point.corners[k]].y;
        tint = v3_step(tint, mesh->colors[point.corners[k]], weights[k]);
    }
    const uint8_t *color = map_at(&point.patch->maps[LOOK_COLOR], uv);
    float open = (float)*map_at(&point.patch->maps[LOOK_OCCLUSION], uv) / 255;
    tint = v3_mul(tint, v3_scale(V3(factor[0], factor[1], factor[2]), open));
    return (look_sample){v3_mul(tint, linear_from_bytes(color)),
                         factor[3] * (float)color[3] / 255 < point.patch->cutoff};
}
