// Stands in for the camera and the tracker in Shadertoy. Paste it into a buffer that has itself on iChannel0
// and the keyboard on iChannel1, and give that buffer to your Setup both as the Body and as the records.
//
//     mouse    hold for a person, and drag to walk; let go and they coast, are lost, and go
//     Shift    brings them near
//     F        makes them flail, while it is held
//     Space    parks them as they are, flailing or not
//     C        sends the parked away
//
// The records are the bottom left 8 x 3 texels, and the row above them is the painter's own. Everywhere else
// red is presence and green is nearness.

const float CONFIRM_SECONDS = 0.4, COAST_SECONDS = 0.8, LOST_SECONDS = 1.0, EASE_SECONDS = 0.08;
const float VELOCITY_LAG = 0.14;
const float FAR_HEIGHT = 0.5, NEAR_HEIGHT = 0.75, FAR = 0.35, NEAR = 0.9;
const float FLAILS_A_SECOND = 1.3, STRIDES_A_HEIGHT = 1.3;

const int SLOTS = 8, OWN_ROW = 3;
const float EMPTY = 0.0, TENTATIVE = 1.0, CONFIRMED = 2.0, COASTING = 3.0, LOST = 4.0;
const float UNSEEN = 0.0, HELD = 1.0, PARKED = 2.0;
const int KEY_SHIFT = 16, KEY_SPACE = 32, KEY_C = 67, KEY_F = 70;
const float TAU = 6.2831853;

struct Person {
    vec4 box;
    vec2 center, velocity;
    float id, state, seconds, nearness;
    float grip, flailing, stride; // the last in turns
    float last_id;                // that this slot knows to have been given out
};

bool is_held(int key) {
    return texelFetch(iChannel1, ivec2(key, 0), 0).r > 0.5;
}

bool is_pressed(int key) {
    return texelFetch(iChannel1, ivec2(key, 1), 0).r > 0.5;
}

Person recall(int slot) {
    vec4 move = texelFetch(iChannel0, ivec2(slot, 1), 0), about = texelFetch(iChannel0, ivec2(slot, 2), 0);
    vec4 own = texelFetch(iChannel0, ivec2(slot, OWN_ROW), 0);
    return Person(texelFetch(iChannel0, ivec2(slot, 0), 0), move.xy, move.zw, about.x, about.y, about.z,
                  about.w, own.x, own.y, own.z, own.w);
}

// ---- The figure, in its own heights from its centre ----

const float HEAD = 0.075, TRUNK = 0.085, LIMB = 0.035;
const vec2 SKULL = vec2(0, 0.425), CHEST = vec2(0, 0.22), HIP = vec2(0, -0.02), SHOULDER = vec2(0.07, 0.26);

// From its own heights to UV.
vec2 scale_of(Person it) {
    return mix(FAR_HEIGHT, NEAR_HEIGHT, (it.nearness - FAR) / (NEAR - FAR)) * iResolution.y / iResolution.xy;
}

vec2 hand_of(Person it, float side) {
    float raised = mix(0.25, 1.55 + 1.2 * sin(TAU * FLAILS_A_SECOND * iTime + 0.3 * side), it.flailing);
    return vec2(side, 1) * (SHOULDER + 0.36 * vec2(sin(raised), -cos(raised)));
}

vec2 foot_of(Person it, float side) {
    float walking = min(10.0 * abs(it.velocity.x), 1.0);
    return vec2(side * mix(0.07, 0.18 * cos(TAU * it.stride), walking), LIMB - 0.5);
}

vec4 box_of(Person it) {
    vec2 low = vec2(-TRUNK, -0.5), high = vec2(TRUNK, SKULL.y + HEAD);
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        low = min(low, min(hand_of(it, side), foot_of(it, side)) - LIMB);
        high = max(high, max(hand_of(it, side), foot_of(it, side)) + LIMB);
    }
    return clamp(it.center.xyxy + vec4(low, high) * scale_of(it).xyxy, 0.0, 1.0);
}

float to_segment(vec2 place, vec2 from, vec2 to) {
    vec2 along = to - from;
    place -= from;
    return length(place - along * clamp(dot(place, along) / dot(along, along), 0.0, 1.0));
}

bool covers(Person it, vec2 uv) {
    vec2 place = (uv - it.center) / scale_of(it);
    float limbs = to_segment(place, CHEST, SKULL);
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        limbs = min(limbs, to_segment(place, vec2(side, 1) * SHOULDER, hand_of(it, side)));
        limbs = min(limbs, to_segment(place, HIP + vec2(0.045 * side, 0), foot_of(it, side)));
    }
    return limbs < LIMB || to_segment(place, HIP, CHEST) < TRUNK || distance(place, SKULL) < HEAD;
}

// ---- The tracker ----

void enter(inout Person it, float state) {
    it.state = state;
    it.seconds = 0.0;
}

void follow_mouse(inout Person it, float dt) {
    vec2 moved = (iMouse.xy / iResolution.xy - it.center) * (1.0 - exp(-dt / EASE_SECONDS));
    it.center += moved;
    it.velocity = mix(it.velocity, moved / dt, 1.0 - exp(-dt / VELOCITY_LAG));
    it.stride = fract(it.stride + STRIDES_A_HEIGHT * abs(moved.x) / scale_of(it).x);
    it.nearness = is_held(KEY_SHIFT) ? NEAR : FAR;
    it.flailing = clamp(it.flailing + (is_held(KEY_F) ? 5.0 : -5.0) * dt, 0.0, 1.0);
    it.grip = is_pressed(KEY_SPACE) ? PARKED : HELD;
}

void live_seen(inout Person it, float dt) {
    if (it.grip == HELD)
        follow_mouse(it, dt);
    else
        it.velocity *= exp(-dt / VELOCITY_LAG);
    it.box = box_of(it);
    if (it.state == TENTATIVE && it.seconds >= CONFIRM_SECONDS)
        enter(it, CONFIRMED);
}

void live_unseen(inout Person it, float dt) {
    if (it.state == CONFIRMED)
        enter(it, COASTING);
    else if (it.state == COASTING && it.seconds >= COAST_SECONDS)
        enter(it, LOST);
    else if (it.state == TENTATIVE || (it.state == LOST && it.seconds >= LOST_SECONDS))
        enter(it, EMPTY);
    it.velocity = it.state == COASTING ? it.velocity : vec2(0);
    it.center += it.velocity * dt;
    it.box += it.velocity.xyxy * dt;
}

// A click brings a newcomer to the lowest free slot. Every slot counts the ids, so that all agree.
Person next_in(int slot) {
    float dt = clamp(iTimeDelta, 0.001, 0.25);
    int lowest_free = -1;
    for (int other = SLOTS - 1; other >= 0; other--)
        lowest_free = recall(other).state == EMPTY ? other : lowest_free;
    bool is_down = iMouse.z > 0.0, is_clicked = is_down && iMouse.w > 0.0;

    Person it = recall(slot);
    if ((it.grip == HELD && (!is_down || is_clicked)) || (it.grip == PARKED && is_pressed(KEY_C)))
        it.grip = UNSEEN;
    it.seconds += dt;
    if (is_clicked && lowest_free >= 0)
        it.last_id = mod(it.last_id, 999.0) + 1.0;
    if (is_clicked && slot == lowest_free)
        it = Person(vec4(0), iMouse.xy / iResolution.xy, vec2(0), it.last_id, TENTATIVE, 0.0, FAR, HELD, 0.0,
                    0.0, it.last_id);
    if (it.grip == UNSEEN)
        live_unseen(it, dt);
    else
        live_seen(it, dt);
    if (it.state == EMPTY)
        it = Person(vec4(0), vec2(0), vec2(0), 0.0, EMPTY, 0.0, 0.0, UNSEEN, 0.0, 0.0, it.last_id);
    return it;
}

void mainImage(out vec4 result, in vec2 pixel) {
    ivec2 texel = ivec2(pixel);
    result = vec4(0, 0, 0, 1);
    if (texel.x < SLOTS && texel.y <= OWN_ROW) {
        Person it = next_in(texel.x);
        result = texel.y == 0   ? it.box
                 : texel.y == 1 ? vec4(it.center, it.velocity)
                 : texel.y == 2 ? vec4(it.id, it.state, it.seconds, it.nearness)
                                : vec4(it.grip, it.flailing, it.stride, it.last_id);
        return;
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        Person it = recall(slot);
        if (it.grip != UNSEEN && covers(it, pixel / iResolution.xy))
            result.rg = vec2(1, max(result.g, it.nearness));
    }
}
