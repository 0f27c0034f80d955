uniform highp sampler2DShadow key_map, underside_map;

in vec4 ray_end;
out vec4 pixel;

const vec3 BACKDROP = vec3(0.30, 0.335, 0.37);

bool on_map(vec3 at) {
    return all(lessThan(abs(at.xy - 0.5), vec2(0.5)));
}

#ifdef DRAFT
float key_blocked(vec3 place) {
    vec3 at = in_map(to_key, place);
    return on_map(at) ? 0.7 - 0.7 * texture(key_map, vec3(at.xy, min(at.z, 1.0))) : 0.0;
}

// A dark pool about whatever touches the floor.
float sky_blocked(vec3 place) {
    vec3 at = vec3(in_map(to_underside, place).xy, 0.018);
    const vec3 ALONG = vec3(0.011, 0.011, 0.0), ACROSS = vec3(0.011, -0.011, 0.0);
    float clear = texture(underside_map, at + ALONG) + texture(underside_map, at - ALONG) +
                  texture(underside_map, at + ACROSS) + texture(underside_map, at - ACROSS);
    return on_map(at) ? min(0.5 * (4.0 - clear), 1.0) : 0.0;
}
#else
const int TAPS = 16;

// Wider taps count only what is further from the floor, so a shadow is sharp at the foot and soft beyond.
float key_blocked(vec3 place) {
    mat2 spin = pixel_spin(gl_FragCoord.xy);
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
float sky_blocked(vec3 place) {
    mat2 spin = pixel_spin(gl_FragCoord.xy);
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
#endif

// A soft shadow from straight above, which suits whatever light a cut-out is set in. What is low counts most.
float shade_beneath(vec3 place) {
    vec2 at = in_map(to_underside, place).xy;
    mat2 spin = pixel_spin(gl_FragCoord.xy);
    float shade = 0.0;
    for (int tap = 0; tap < 5; tap++) {
        float height = (float(tap) + 0.5) / 5.0;
        shade += 1.0 - texture(underside_map, vec3(at + 0.075 * disc_point(tap, 5, spin), 0.45 + 0.5 * height));
    }
    return on_map(vec3(at, 0.0)) ? 0.175 * shade : 0.0;
}

// Tiles show the ground passing under a walker. Each has a tone of its own, so the eye can follow one.
float paving_tone(vec2 place) {
    vec2 tiles = place.x * to_tiles.xy + place.y * vec2(-to_tiles.y, to_tiles.x) + to_tiles.zw + 0.5;
    vec2 width = fwidth(tiles) + 1e-6, cell = floor(tiles);
    vec2 lines = max(1.0 - (0.5 - abs(tiles - cell - 0.5)) / width, 0.0) * min(vec2(1.0), 0.08 / width);
    float own = fract(dot(cell, vec2(0.381966, 0.618034)) + 0.37 * cell.x * cell.y) - 0.5;
    return max(lines.x, lines.y) + own * clamp(1.5 - 3.0 * max(width.x, width.y), 0.0, 1.0);
}

void main() {
    vec3 ray = normalize(ray_end.xyz / ray_end.w - eye.xyz);
    vec3 place = eye.xyz + ray * max(eye.y - floor_height, 0.0) / max(-ray.y, 1e-4);
#ifdef CUTOUT
    pixel = vec4(0.0, 0.0, 0.0, shade_beneath(place));
#else
    float tone = paving_tone(place.xz);
    float reach = subject.w + 2.0 * max(subject.y - floor_height - subject.w, 0.0); // a flier sees further
    float shown = ray.y < 0.0 ? 1.0 - smoothstep(0.6, 4.5, distance(place.xz, subject.xz) / reach) : 0.0;
    vec3 color = BACKDROP;
    if (shown > 0.0 && eye.y > floor_height) {
        color = mix(BACKDROP, FLOOR * (1.0 - paving * tone), shown);
        color *= (1.0 - vec3(0.44, 0.42, 0.38) * key_blocked(place)) * (1.0 - 0.85 * sky_blocked(place));
    }
    pixel = vec4(mix(color, vec3(1.0), outline), 1.0);
#endif
}
