uniform highp sampler2DShadow key_map, underside_map;

in vec4 ray_end;
out vec4 pixel;

const vec3 BACKDROP = vec3(0.30, 0.335, 0.37);
const vec3 FLOOR = vec3(0.40, 0.41, 0.41);
const int TAPS = 16;

bool on_map(vec3 at) {
    return all(lessThan(abs(at.xy - 0.5), vec2(0.5)));
}

// Wider taps count only what is further from the floor, so a shadow is sharp at the foot and soft beyond.
float key_blocked(vec3 place, mat2 spin) {
    vec3 at = in_map(to_key, place);
    if (!on_map(at))
        return 0.0;
    float nearness = 0.0, blocked = 0.0;
    for (int tap = 0; tap < 8; tap++)
        nearness += texture(key_map, vec3(at.xy + 0.02 * disc_point(tap, 8, spin), at.z - 0.02 * float(tap + 1)));
    float spread = mix(0.026, 0.008, nearness / 8.0 * nearness / 8.0);
    for (int tap = 0; tap < TAPS; tap++)
        blocked += 1.0 - texture(key_map, vec3(at.xy + spread * disc_point(tap, TAPS, spin), min(at.z, 1.0)));
    return blocked / float(TAPS);
}

// The sky is hidden by whatever hangs lower than its distance to the side allows.
float sky_blocked(vec3 place, mat2 spin) {
    vec3 at = in_map(to_underside, place);
    if (!on_map(at))
        return 0.0;
    float blocked = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = disc_point(tap, TAPS, spin);
        offset *= 0.09 * dot(offset, offset);
        blocked += 1.0 - texture(underside_map, vec3(at.xy + offset, at.z + 0.004 + 6.0 * length(offset)));
    }
    return blocked / float(TAPS);
}

// Faint tiles, which show the ground passing under a walker.
float tile_lines(vec2 place) {
    vec2 tiles = place / exp2(floor(log2(0.6 * subject.w))), width = fwidth(tiles);
    vec2 lines = (1.0 - smoothstep(0.0, 1.2, abs(fract(tiles) - 0.5) / width)) * min(vec2(1.0), 0.02 / width);
    return max(lines.x, lines.y);
}

void main() {
    vec3 ray = normalize(ray_end.xyz / ray_end.w - eye.xyz);
    vec3 place = eye.xyz + ray * max(eye.y - floor_height, 0.0) / max(-ray.y, 1e-4);
    float lines = tile_lines(place.xz);
    mat2 spin = pixel_spin(gl_FragCoord.xy);
    float shown = ray.y < 0.0 ? 1.0 - smoothstep(0.6, 4.5, distance(place.xz, subject.xz) / subject.w) : 0.0;
    vec3 color = BACKDROP;
    if (shown > 0.0 && eye.y > floor_height) {
        color = mix(BACKDROP, FLOOR * (1.0 - 0.05 * lines), shown);
        color *= (1.0 - vec3(0.44, 0.42, 0.38) * key_blocked(place, spin)) * (1.0 - 0.85 * sky_blocked(place, spin));
    }
    pixel = vec4(mix(color, vec3(1.0), outline), 1.0);
}
