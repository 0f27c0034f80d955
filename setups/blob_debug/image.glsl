// The plainest reader of the records: the Body in grey, and for each record its box, centroid, velocity and id.
// iChannel0 is the Body, and iChannel1 the records.

// Empty, tentative, confirmed, coasting and lost.
const vec3 STATE_COLORS[5] = vec3[](vec3(0), vec3(1, 1, 0), vec3(0, 1, 0), vec3(0, 0.6, 1), vec3(1, 0, 0));

// Three dots by five each, from the bottom left.
const int DIGITS[10] = int[](31599, 9879, 31183, 31207, 23524, 29671, 29679, 31012, 31727, 31719);

// `place` is in dots, from the number's bottom left.
bool on_number(vec2 place, int number) {
    ivec2 dot = ivec2(floor(place));
    if (dot.x < 0 || dot.x >= 12 || dot.x % 4 == 3 || dot.y < 0 || dot.y >= 5)
        return false;
    int digit = number / (dot.x < 4 ? 100 : dot.x < 8 ? 10 : 1) % 10;
    return (DIGITS[digit] >> (3 * dot.y + dot.x % 4) & 1) == 1;
}

float to_line(vec2 place, vec2 from, vec2 along) {
    place -= from;
    return length(place - along * clamp(dot(place, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 size = iResolution.xy;
    vec2 body = texture(iChannel0, pixel / size).rg; // presence, nearness
    color = vec4(vec3(body.x * (0.25 + 0.5 * body.y)), 1);
    float pen = max(size.y / 360.0, 1.0);

    for (int slot = 0; slot < 8; slot++) {
        vec4 about = texelFetch(iChannel1, ivec2(slot, 2), 0); // id, state, seconds in that state, nearness
        if (about.y == 0.0)
            continue;
        vec4 box = texelFetch(iChannel1, ivec2(slot, 0), 0) * size.xyxy;    // left, bottom, right, top
        vec4 motion = texelFetch(iChannel1, ivec2(slot, 1), 0) * size.xyxy; // centroid, and its speed a second
        vec2 outside = max(box.xy - pixel, pixel - box.zw);
        if (abs(max(outside.x, outside.y)) < pen || distance(pixel, motion.xy) < 4.0 * pen ||
            to_line(pixel, motion.xy, 0.5 * motion.zw) < pen ||
            on_number((pixel - box.xw) / (3.0 * pen) + vec2(-1, 6), int(about.x)))
            color.rgb = STATE_COLORS[int(about.y)];
    }
}
