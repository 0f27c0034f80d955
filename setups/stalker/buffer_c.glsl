// The visitors. Red is the mist that they shed, green their figure, blue the heat of being hunted, and alpha
// their outline. iChannel0 is this buffer, 1 the Body, 2 the records and 3 the hunt.

float presence(vec2 uv) {
    return texture(iChannel1, uv).r;
}

// The hunted one glows from the ground up, as the lock closes.
float heat_at(vec2 uv) {
    vec4 mind = texelFetch(iChannel3, ivec2(0, 0), 0); // target's slot + 1, lock, seconds since a strike, its id
    vec4 box = texelFetch(iChannel2, ivec2(max(int(mind.x) - 1, 0), 0), 0);
    float level = mix(box.y, box.w, 0.3 + 0.9 * mind.y);
    return min(mind.x, 1.0) * step(box.x - 0.02, uv.x) * step(uv.x, box.z + 0.02) *
           (1.0 - smoothstep(level - 0.25, level, uv.y));
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy, place = place_of(pixel, iResolution.xy);
    vec2 to_uv = vec2(iResolution.y / iResolution.x, 1);
    float seconds = min(iTimeDelta, 0.25);

    vec2 eddy = wave(5.0 * place.yx + vec2(-0.3, 0.2) * iTime);
    eddy += 0.7 * wave(13.0 * place.yx + 0.3 * eddy.yx + vec2(-0.7, 0.4) * iTime);
    vec4 before = texture(iChannel0, uv - seconds * to_uv * (vec2(0, MIST_RISE) + 0.06 * eddy));

    vec2 reach = 0.003 * to_uv, at = uv + 0.001 * eddy * to_uv;
    float figure = (presence(at + reach * vec2(0, 1)) + presence(at + reach * vec2(0.87, -0.5)) +
                    presence(at + reach * vec2(-0.87, -0.5))) / 3.0;
    float outline = 4.0 * figure * (1.0 - figure), kept = exp(-seconds / MIST_SECONDS);
    color = vec4(mix(0.22 * figure + 3.5 * outline, before.r, kept), figure,
                 max(before.b * exp(-0.6 * seconds), mix(before.b, heat_at(uv), min(8.0 * seconds, 1.0))), outline);
}
