// iChannel0 is the forest, 1 the visitors, 2 the creature and 3 the hunt.

vec3 drifting_fog(vec2 place) {
    vec2 swell = wave(vec2(0.9, 2.3) * place.x + vec2(4.0, -7.0) * place.y + vec2(0.02, -0.03) * iTime);
    float bank = 1.0 / (1.0 + squared((place.y - 0.38 - 0.025 * swell.x - 0.012 * swell.y) / 0.05));
    return MIST * 0.13 * bank * (1.0 + 0.5 * swell.y);
}

// One to a cell, and it never leaves it. They flare when the creature lands a hit.
vec3 fireflies(vec2 place, float cells, float alarm) {
    vec2 cell = floor(place * cells);
    float own = chance(cell + cells), low_down = 1.0 - smoothstep(0.35, 0.62, (cell.y + 0.5) / cells);
    vec2 wander = wave(vec2(0.07, 0.11) * iTime + own * vec2(37, 71));
    vec2 away = place * cells - cell - 0.5 - 0.27 * wander;
    float glow = max(wave(vec2(0.17 * iTime + 53.0 * own)).x - 0.2, 0.0) * step(0.45, own) + alarm;
    float near = dot(away, away);
    return FIREFLY * glow * low_down * max(1.0 - near / 0.05, 0.0) * 0.0004 / (near + 0.0002);
}

// Under the moon: cooler and dimmer than the daylight that it comes in, with a bright edge toward the moon, and
// its face warmed by the one that it hunts. It stands in a pool of light, or its shadow would be lost.
vec3 behind_creature(vec3 color, vec2 uv, vec2 place, float flash) {
    vec4 coat = texture(iChannel2, uv), at = texelFetch(iChannel3, ivec2(1, 0), 0); // feet, head
    float aspect = iResolution.x / iResolution.y, lock = texelFetch(iChannel3, ivec2(0, 0), 0).y;
    vec2 from_feet = (uv - at.xy) * vec2(2.0 * aspect, 9.0), from_head = (uv - at.zw) * vec2(aspect, 1);
    color *= 1.0 + 2.2 * squared(max(1.0 - dot(from_feet, from_feet), 0.0));

    vec2 toward_moon = normalize(MOON - place) / vec2(aspect, 1);
    float edge = smoothstep(0.9, 1.0, coat.a) * (1.0 - texture(iChannel2, uv + 0.0045 * toward_moon).a);
    float heat = 3.0 * flash + 0.025 * lock / (0.015 + dot(from_head, from_head));
    vec3 light = vec3(0.5, 0.72, 0.88) * mix(0.35, 1.0, smoothstep(-0.02, 0.16, uv.y - at.y)) + EMBER * heat;
    vec3 lit = coat.rgb * light + MOONLIGHT * edge * (0.1 + 1.2 * coat.rgb);
    return color * (1.0 - coat.a) + mix(lit, 0.6 * MIST * coat.a * coat.a, 0.3 * smoothstep(0.14, 0.32, at.y));
}

// Three gashes that open in a moment, and cool. `place` is from their middle, with x the way of the blow.
vec3 claw_marks(vec2 place, float age) {
    vec2 turned = vec2(dot(place, vec2(0.62, -0.78)), dot(place, vec2(0.78, 0.62)));
    turned.y += 0.8 * turned.x * turned.x;
    float claw = clamp(round(turned.y / 0.05), -1.0, 1.0);
    float along = (turned.x + 0.02 * claw) / (0.21 - 0.04 * abs(claw)), off = abs(turned.y - 0.05 * claw);
    float width = 0.009 * max(1.0 - along * along, 0.0) * step(along, 18.0 * age - 1.0);
    float gash = 1.0 - smoothstep(0.5 * width, width + 1e-4, off);
    return (EMBER * width / (off + 0.006) + gash * mix(EMBER, vec3(2), exp(-2.5 * age))) *
           (1.0 - smoothstep(0.7, 2.0, age));
}

void mainImage(out vec4 pixel_color, in vec2 pixel) {
    vec4 hit = texelFetch(iChannel3, ivec2(2, 0), 0); // where, seconds ago, and which way
    float jolt = max(1.0 - hit.z / 0.6, 0.0), alarm = max(1.0 - hit.z / 2.5, 0.0);
    pixel += 0.012 * iResolution.y * jolt * jolt * wave(vec2(7, 9) * hit.z);
    vec2 uv = pixel / iResolution.xy, place = place_of(pixel, iResolution.xy);

    ivec2 texel = ivec2(clamp(pixel, vec2(0), iResolution.xy - 1.0));
    vec4 forest = texelFetch(iChannel0, texel, 0), visitor = texelFetch(iChannel1, texel, 0);
    vec2 from_hit = (uv - hit.xy) * vec2(iResolution.x / iResolution.y, 1);
    float flash = alarm * alarm * 0.03 / (0.03 + dot(from_hit, from_hit));

    vec3 color = forest.rgb + drifting_fog(place) + fireflies(place + 0.3, 11.0, alarm);
    color += color * vec3(9.0, 0.6, -0.6) * flash * flash;
    color = behind_creature(color, uv, place, flash);
    vec3 glow = mix(SPIRIT, 2.2 * EMBER, visitor.b * visitor.b);
    color = color * (1.0 - (0.35 + 0.45 * visitor.b) * visitor.g) + glow * visitor.r * (0.25 + 0.9 * visitor.r) +
            (glow + 0.3) * 0.45 * visitor.a;
    color = mix(color, PINE, forest.a) + fireflies(place, 6.0, alarm);
    color += claw_marks(from_hit * vec2(hit.w, 1), hit.z);

    color *= 1.0 - 1.1 * dot(uv - 0.5, uv - 0.5);
    // A little grain keeps the dark sky from banding.
    pixel_color = vec4(sqrt(color / (1.0 + 0.25 * color)) + (chance(pixel) - 0.5) / 128.0, 1);
}
