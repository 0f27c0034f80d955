// One of the things that a surface is made from, shown by itself.
uniform int channel; // as in render/renderer.h

centroid in vec3 bone_hues;
out vec4 pixel;

const int CLAY = 1, COLOR = 2, NORMALS = 3, OCCLUSION = 4, ROUGHNESS = 5, WEIGHTS = 6, UVS = 7;
const int BONES = 8, WIRES = 9, VEIL = 10;

// Data is shown as a file would store it, so the picture's own encoding is undone.
vec3 as_stored(vec3 value) {
    return pow(value, vec3(2.2));
}

vec3 chequered(vec2 uv) {
    vec2 cell = floor(64.0 * uv);
    return mix(vec3(uv, 1.0 - uv.x), vec3(1.0), 0.15) * (mod(cell.x + cell.y, 2.0) < 0.5 ? 0.25 : 0.9);
}

void main() {
    Surface here = surface_here();
    float light = 0.18 + 0.5 * max(dot(here.normal, key.xyz), 0.0) +
                  0.3 * max(dot(here.normal, normalize(eye.xyz - place)), 0.0);
    vec3 color = vec3(0.0);
    switch (channel) {
    case CLAY: color = vec3(0.66, 0.55, 0.45) * light * light; break;
    case COLOR: color = here.color; break;
    case NORMALS: color = as_stored(0.5 + 0.5 * here.normal); break;
    case OCCLUSION: color = as_stored(vec3(here.occlusion)); break;
    case ROUGHNESS: color = as_stored(vec3(here.roughness)); break;
    case WEIGHTS: color = bone_hues * light; break;
    case UVS: color = chequered(in_atlas) * light; break;
    case BONES: color = here.color * (0.15 + light); break;
    case WIRES: color = vec3(0.0, 0.11, 0.2); break; // shows on any coat, light or dark
    }
    pixel = vec4(color, channel == WIRES ? 0.6 : 1.0);
    if (channel == VEIL) { // like glass, it shows most where it turns away
        float grazing = 1.0 - abs(dot(here.normal, normalize(eye.xyz - place)));
        pixel = vec4(here.color * (0.55 + 0.6 * light) * (1.0 - outline), max(0.06 + 0.8 * pow(grazing, 2.5), outline));
    }
}
