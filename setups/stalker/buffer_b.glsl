// The forest, painted once for each size of screen. Alpha is the cover of what stands before the creature.

// A loop that starts from this is not unrolled, which saves seconds of compiling.
#define ZERO float(min(iFrame, 0))

float noise(vec2 place) {
    vec2 cell = floor(place), part = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1, 0)), part.x),
               mix(chance(cell + vec2(0, 1)), chance(cell + vec2(1, 1)), part.x), part.y);
}

float clouds(vec2 place) {
    float sum = 0.0;
    for (float share = ZERO + 0.5; share > 0.03; share *= 0.5) {
        sum += share * noise(place);
        place = mat2(1.7, 1.1, -1.1, 1.7) * place + 7.0;
    }
    return sum;
}

// The share of a pixel that lies inside an edge so far away.
float cover(float outside) {
    return clamp(0.5 - outside * iResolution.y, 0.0, 1.0);
}

// The air's own light, which is brightest toward the moon, and falls from it in shafts.
vec3 air(vec2 place) {
    vec2 from_moon = place - MOON;
    float away = length(from_moon), angle = atan(from_moon.x, -from_moon.y);
    float shafts = noise(vec2(7.0 * angle, 3.0)) * noise(vec2(17.0 * angle, 9.0)) * smoothstep(0.1, 0.45, away);
    return MIST * (0.22 + 1.1 * exp(-2.6 * away * away) * (1.0 + 0.7 * shafts)) +
           MOONLIGHT * 0.13 * exp(-7.0 * away);
}

vec3 sky(vec2 place) {
    float away = distance(place, MOON);
    vec3 color = mix(ZENITH, air(place), exp(-4.6 * max(place.y - HORIZON - 0.05, 0.0)));
    vec2 cell = floor(place * 70.0), star = cell + 0.25 + 0.5 * vec2(chance(cell + 90.0), chance(cell - 90.0));
    color += pow(chance(cell), 26.0) * cover(distance(place * 70.0, star) / 70.0 - 0.0009) *
             smoothstep(0.6, 0.9, place.y) * smoothstep(0.15, 0.4, away);
    color += MOONLIGHT * (0.3 * exp(-26.0 * (away - MOON_RADIUS)) + 0.1 * exp(-6.0 * away));
    float seas = smoothstep(0.4, 0.68, clouds((place - MOON) * 19.0 + 4.0));
    color = mix(color, MOONLIGHT * vec3(1.25, 1.1, 1.0) * (1.0 - 0.42 * seas), cover(away - MOON_RADIUS));
    float cloud = smoothstep(0.48, 0.8, clouds(place * vec2(2.2, 15.0) + vec2(3.0, 0.4)));
    return mix(color, 0.35 * MIST + MOONLIGHT * 0.5 * exp(-8.0 * away), 0.7 * cloud);
}

// `place` is from its foot. Its boughs hang in tiers, and fray into needles.
float spruce(vec2 place, float height, float seed) {
    float across = abs(place.x), below_top = height - place.y;
    float tiers = (below_top - 0.55 * across + 1.1 * across * across / height) / height * 21.0;
    tiers += 1.6 * noise(vec2(place.x / height * 14.0, 0.4 * tiers + seed));
    float bough = 0.55 + 0.45 * chance(vec2(floor(tiers), seed + sign(place.x)));
    float needles = noise(vec2(place.x, 0.35 * place.y) / height * 190.0 + seed);
    float reach = 0.23 * below_top * bough * (0.35 + 0.75 * fract(tiers)) * (0.72 + 0.5 * needles);
    reach *= smoothstep(0.1, 0.24, place.y / height);
    return cover(across - max(reach, 0.011 * below_top)) * cover(-below_top) * cover(-place.y);
}

// Each rank is nearer, taller and darker, and leaves a wider gap for the clearing.
vec3 forest(vec2 place, vec3 color) {
    vec3 haze = air(place);
    for (float rank = ZERO; rank < 5.0; rank++) {
        float spacing = 0.034 * pow(1.62, rank), foot = HORIZON - 0.022 * pow(1.55, rank), trees = 0.0;
        for (float beside = ZERO - 2.0; beside <= 2.0; beside++) {
            vec2 cell = vec2(floor(place.x / spacing) + beside, 11.0 * rank);
            float x = (cell.x + chance(cell)) * spacing;
            float height = spacing * (2.9 + 2.2 * chance(cell + 5.0));
            if (abs(x - 0.12) > 0.165 * (rank - 1.0) + 0.1 * step(2.0, rank))
                trees = max(trees, spruce(place - vec2(x, foot), height, cell.x + 31.0 * rank));
        }
        float fog = mix(0.72 * pow(0.52, rank), 0.95 - 0.11 * rank,
                        exp(-max(place.y - foot, 0.0) / (0.035 + 0.012 * rank)));
        color = mix(color, mix(PINE, haze, fog), trees * smoothstep(0.0, 0.025, place.y - foot));
    }
    return color;
}

// `place` is from the row's foot. Returns the cover, and how near that is to a blade's tip.
vec2 grass(vec2 place, float height, float seed) {
    vec2 found = vec2(0);
    float spacing = 0.11 * height;
    for (float beside = ZERO - 4.0; beside <= 4.0; beside++) {
        vec2 cell = vec2(floor(place.x / spacing) + beside, seed);
        float tuft = squared(noise(vec2(0.11 * cell.x, 3.0 * seed)));
        float up = place.y / (height * (0.15 + tuft) * (0.5 + 0.5 * chance(cell)));
        float x = spacing * (cell.x + 0.5 + 7.0 * (chance(cell + 40.0) - 0.5) * up * up);
        float blade = cover(abs(place.x - x) - 0.035 * height * (1.0 - up)) * step(abs(up - 0.5), 0.5);
        found = blade > found.x ? vec2(blade, up) : found;
    }
    return found;
}

vec3 turf(vec2 place) {
    float depth = 1.0 / max(HORIZON - place.y, 0.004);
    vec2 on_ground = vec2(place.x, 1.1) * depth;
    float pool = exp(-squared((place.x - 0.1) / 0.75) - squared((place.y - 0.24) / 0.2));
    float dapple = smoothstep(0.3, 0.65, clouds(1.3 * on_ground));
    vec3 lit = TURF * (0.25 + 2.0 * pool * (0.35 + 0.65 * dapple)) * (0.7 + 0.6 * noise(9.0 * on_ground));
    return mix(air(place), lit, exp(-squared(0.105 * depth)));
}

vec3 meadow(vec2 place, vec3 color) {
    color = mix(color, turf(place), smoothstep(HORIZON - 0.015, HORIZON - 0.04, place.y));
    color = forest(place, color);
    for (float drop = ZERO + 0.11; drop < 0.56; drop *= 1.035) {
        float foot = HORIZON - drop, height = 0.2 * drop;
        if (place.y < foot || place.y > foot + 1.15 * height)
            continue;
        vec2 blade = grass(place - vec2(0, foot), height, floor(997.0 * drop));
        vec3 lit = turf(vec2(place.x, foot)) * mix(1.0, mix(0.3, 2.6, blade.y * blade.y), smoothstep(0.08, 0.3, drop));
        color = mix(color, lit, blade.x);
    }
    return color;
}

// A frond that arches from `root` to one side. `way` is -1 or 1.
float fern(vec2 place, vec2 root, float way, float size, float lean) {
    place = (place - root) * vec2(way, 1) / size;
    vec2 center = vec2(cos(lean), -sin(lean)), from_center = place - center;
    float along = (atan(from_center.y, -from_center.x) - lean) / 1.15, off = abs(length(from_center) - 1.0);
    float breadth = 0.15 * sqrt(max(along, 0.0)) * (1.0 - along) * 2.2;
    float leaflet = 1.0 - squared(2.0 * fract(21.0 * (along - 0.45 * off)) - 1.0);
    return cover(size * (off - max(breadth * leaflet * leaflet, 0.004))) * step(abs(along - 0.5), 0.5);
}

float undergrowth(vec2 place) {
    float edge = 0.5 * iResolution.x / iResolution.y, out_wide = squared(place.x / edge);
    float found = max(grass(place + vec2(0, 0.01), 0.1, 1.0).x,
                      grass(place + vec2(0, 0.2 - 0.19 * out_wide), 0.24, 2.0).x);
    for (float i = ZERO; i < 10.0; i++) {
        float way = i < 5.0 ? 1.0 : -1.0, own = chance(vec2(i, 70));
        vec2 root = vec2(way * (0.07 * own - edge), -0.03);
        found = max(found, fern(place, root, way, 0.24 + 0.13 * own, 0.26 * mod(i, 5.0) - 0.3));
    }
    return found;
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 place = place_of(pixel, iResolution.xy);
    color = vec4(meadow(place, sky(place)), undergrowth(place));
}
