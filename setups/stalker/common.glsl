// stalker: a moonlit clearing, where visitors are figures of glowing mist and a live animal hunts them.
// Buffer B paints the forest once, Buffer C keeps the visitors' mist, and Image puts them round the creature.
// Colours are linear light. Places are in screen heights, from the middle of the bottom edge.

const vec3 ZENITH = vec3(0.003, 0.008, 0.028);
const vec3 MIST = vec3(0.075, 0.19, 0.25);
const vec3 MOONLIGHT = vec3(0.80, 0.92, 0.86);
const vec3 PINE = vec3(0.001, 0.005, 0.010);
const vec3 TURF = vec3(0.020, 0.062, 0.060);
const vec3 SPIRIT = vec3(0.25, 0.75, 0.95); // a visitor
const vec3 EMBER = vec3(1.0, 0.27, 0.04);   // one who is hunted
const vec3 FIREFLY = vec3(0.9, 1.0, 0.25);

const vec2 MOON = vec2(0.24, 0.80);
const float MOON_RADIUS = 0.085;
const float HORIZON = 0.5; // as the creature's camera has it

const float MIST_SECONDS = 0.55; // in which a visitor's trail fades
const float MIST_RISE = 0.11;    // a second

vec2 place_of(vec2 pixel, vec2 size) {
    return vec2(pixel.x - 0.5 * size.x, pixel.y) / size.y;
}

// From 0 to 1, and the same on every driver.
float chance(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 32768) * uvec2(0x9e3779b1u, 0x85ebca77u);
    uint mixed = (bits.x ^ (bits.y >> 7) ^ (bits.y << 11)) * 0xc2b2ae3du;
    return float(((mixed ^ (mixed >> 15)) * 0x27d4eb2fu) >> 8) / 16777216.0;
}

// Nearly sin(2 pi turns), for much less work.
vec2 wave(vec2 turns) {
    vec2 part = fract(turns) - 0.5;
    return part * (16.0 * abs(part) - 8.0);
}

float squared(float value) {
    return value * value;
}
