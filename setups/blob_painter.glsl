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
// Shadertoy puts your Common above this tab too, so every name here begins with bp, to keep out of its way.

const float BP_CONFIRM_SECONDS = 0.4, BP_COAST_SECONDS = 0.8, BP_LOST_SECONDS = 1.0, BP_EASE_SECONDS = 0.08;
const float BP_VELOCITY_LAG = 0.14;
const float BP_FAR_HEIGHT = 0.5, BP_NEAR_HEIGHT = 0.75, BP_FAR = 0.35, BP_NEAR = 0.9;
const float BP_FLAILS_A_SECOND = 1.3, BP_STRIDES_A_HEIGHT = 1.3;

const int BP_SLOTS = 8, BP_OWN_ROW = 3;
const float BP_EMPTY = 0.0, BP_TENTATIVE = 1.0, BP_CONFIRMED = 2.0, BP_COASTING = 3.0, BP_LOST = 4.0;
const float BP_UNSEEN = 0.0, BP_HELD = 1.0, BP_PARKED = 2.0;
const int BP_KEY_SHIFT = 16, BP_KEY_SPACE = 32, BP_KEY_C = 67, BP_KEY_F = 70;
const float BP_TAU = 6.2831853;

struct BpPerson {
    vec4 box;
    vec2 center, velocity;
    float id, state, seconds, nearness;
    float grip, flailing, stride; // the last in turns
    float last_id;                // that this slot knows to have been given out
};

bool bp_is_held(int key) {
    return texelFetch(iChannel1, ivec2(key, 0), 0).r > 0.5;
}

bool bp_is_pressed(int key) {
    return texelFetch(iChannel1, ivec2(key, 1), 0).r > 0.5;
}

BpPerson bp_recall(int slot) {
    vec4 move = texelFetch(iChannel0, ivec2(slot, 1), 0), about = texelFetch(iChannel0, ivec2(slot, 2), 0);
    vec4 own = texelFetch(iChannel0, ivec2(slot, BP_OWN_ROW), 0);
    return BpPerson(texelFetch(iChannel0, ivec2(slot, 0), 0), move.xy, move.zw, about.x, about.y, about.z,
                    about.w, own.x, own.y, own.z, own.w);
}

// ---- The figure, in its own heights from its centre ----

const float BP_HEAD = 0.075, BP_TRUNK = 0.085, BP_LIMB = 0.035;
const vec2 BP_SKULL = vec2(0, 0.425), BP_CHEST = vec2(0, 0.22), BP_HIP = vec2(0, -0.02),
           BP_SHOULDER = vec2(0.07, 0.26);

// From its own heights to UV.
vec2 bp_scale_of(BpPerson it) {
    return mix(BP_FAR_HEIGHT, BP_NEAR_HEIGHT, (it.nearness - BP_FAR) / (BP_NEAR - BP_FAR)) * iResolution.y /
           iResolution.xy;
}

vec2 bp_hand_of(BpPerson it, float side) {
    float raised = mix(0.25, 1.55 + 1.2 * sin(BP_TAU * BP_FLAILS_A_SECOND * iTime + 0.3 * side), it.flailing);
    return vec2(side, 1) * (BP_SHOULDER + 0.36 * vec2(sin(raised), -cos(raised)));
}

vec2 bp_foot_of(BpPerson it, float side) {
    float walking = min(10.0 * abs(it.velocity.x), 1.0);
    return vec2(side * mix(0.07, 0.18 * cos(BP_TAU * it.stride), walking), BP_LIMB - 0.5);
}

vec4 bp_box_of(BpPerson it) {
    vec2 low = vec2(-BP_TRUNK, -0.5), high = vec2(BP_TRUNK, BP_SKULL.y + BP_HEAD);
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        low = min(low, min(bp_hand_of(it, side), bp_foot_of(it, side)) - BP_LIMB);
        high = max(high, max(bp_hand_of(it, side), bp_foot_of(it, side)) + BP_LIMB);
    }
    return clamp(it.center.xyxy + vec4(low, high) * bp_scale_of(it).xyxy, 0.0, 1.0);
}

float bp_to_segment(vec2 place, vec2 from, vec2 to) {
    vec2 along = to - from;
    place -= from;
    return length(place - along * clamp(dot(place, along) / dot(along, along), 0.0, 1.0));
}

bool bp_covers(BpPerson it, vec2 uv) {
    vec2 place = (uv - it.center) / bp_scale_of(it);
    float limbs = bp_to_segment(place, BP_CHEST, BP_SKULL);
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        limbs = min(limbs, bp_to_segment(place, vec2(side, 1) * BP_SHOULDER, bp_hand_of(it, side)));
        limbs = min(limbs, bp_to_segment(place, BP_HIP + vec2(0.045 * side, 0), bp_foot_of(it, side)));
    }
    return limbs < BP_LIMB || bp_to_segment(place, BP_HIP, BP_CHEST) < BP_TRUNK ||
           distance(place, BP_SKULL) < BP_HEAD;
}

// ---- The tracker ----

void bp_enter(inout BpPerson it, float state) {
    it.state = state;
    it.seconds = 0.0;
}

void bp_follow_mouse(inout BpPerson it, float dt) {
    vec2 moved = (iMouse.xy / iResolution.xy - it.center) * (1.0 - exp(-dt / BP_EASE_SECONDS));
    it.center += moved;
    it.velocity = mix(it.velocity, moved / dt, 1.0 - exp(-dt / BP_VELOCITY_LAG));
    it.stride = fract(it.stride + BP_STRIDES_A_HEIGHT * abs(moved.x) / bp_scale_of(it).x);
    it.nearness = bp_is_held(BP_KEY_SHIFT) ? BP_NEAR : BP_FAR;
    it.flailing = clamp(it.flailing + (bp_is_held(BP_KEY_F) ? 5.0 : -5.0) * dt, 0.0, 1.0);
    it.grip = bp_is_pressed(BP_KEY_SPACE) ? BP_PARKED : BP_HELD;
}

void bp_live_seen(inout BpPerson it, float dt) {
    if (it.grip == BP_HELD)
        bp_follow_mouse(it, dt);
    else
        it.velocity *= exp(-dt / BP_VELOCITY_LAG);
    it.box = bp_box_of(it);
    if (it.state == BP_TENTATIVE && it.seconds >= BP_CONFIRM_SECONDS)
        bp_enter(it, BP_CONFIRMED);
}

void bp_live_unseen(inout BpPerson it, float dt) {
    if (it.state == BP_CONFIRMED)
        bp_enter(it, BP_COASTING);
    else if (it.state == BP_COASTING && it.seconds >= BP_COAST_SECONDS)
        bp_enter(it, BP_LOST);
    else if (it.state == BP_TENTATIVE || (it.state == BP_LOST && it.seconds >= BP_LOST_SECONDS))
        bp_enter(it, BP_EMPTY);
    it.velocity = it.state == BP_COASTING ? it.velocity : vec2(0);
    it.center += it.velocity * dt;
    it.box += it.velocity.xyxy * dt;
}

// A click brings a newcomer to the lowest free slot. Every slot counts the ids, so that all agree.
BpPerson bp_next_in(int slot) {
    float dt = clamp(iTimeDelta, 0.001, 0.25);
    int lowest_free = -1;
    for (int other = BP_SLOTS - 1; other >= 0; other--)
        lowest_free = bp_recall(other).state == BP_EMPTY ? other : lowest_free;
    bool is_down = iMouse.z > 0.0, is_clicked = is_down && iMouse.w > 0.0;

    BpPerson it = bp_recall(slot);
    if ((it.grip == BP_HELD && (!is_down || is_clicked)) || (it.grip == BP_PARKED && bp_is_pressed(BP_KEY_C)))
        it.grip = BP_UNSEEN;
    it.seconds += dt;
    if (is_clicked && lowest_free >= 0)
        it.last_id = mod(it.last_id, 999.0) + 1.0;
    if (is_clicked && slot == lowest_free)
        it = BpPerson(vec4(0), iMouse.xy / iResolution.xy, vec2(0), it.last_id, BP_TENTATIVE, 0.0, BP_FAR,
                      BP_HELD, 0.0, 0.0, it.last_id);
    if (it.grip == BP_UNSEEN)
        bp_live_unseen(it, dt);
    else
        bp_live_seen(it, dt);
    if (it.state == BP_EMPTY)
        it = BpPerson(vec4(0), vec2(0), vec2(0), 0.0, BP_EMPTY, 0.0, 0.0, BP_UNSEEN, 0.0, 0.0, it.last_id);
    return it;
}

void mainImage(out vec4 result, in vec2 pixel) {
    ivec2 texel = ivec2(pixel);
    result = vec4(0, 0, 0, 1);
    if (texel.x < BP_SLOTS && texel.y <= BP_OWN_ROW) {
        BpPerson it = bp_next_in(texel.x);
        result = texel.y == 0   ? it.box
                 : texel.y == 1 ? vec4(it.center, it.velocity)
                 : texel.y == 2 ? vec4(it.id, it.state, it.seconds, it.nearness)
                                : vec4(it.grip, it.flailing, it.stride, it.last_id);
        return;
    }
    for (int slot = 0; slot < BP_SLOTS; slot++) {
        BpPerson it = bp_recall(slot);
        if (it.grip != BP_UNSEEN && bp_covers(it, pixel / iResolution.xy))
            result.rg = vec2(1, max(result.g, it.nearness));
    }
}
