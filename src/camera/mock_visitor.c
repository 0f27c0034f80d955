#include "camera/mock_visitor.h"

/* Nobody starts, stops or turns at once, so the script is blurred over this long. */
static const float EASING_SECONDS = 0.6f;

mock_visitor mock_visitor_at(float seconds, v2 place) {
    return (mock_visitor){1.72f, 1.3f, 1.3f, 1, {{seconds, place}}};
}

static void add_mark(mock_visitor *self, float seconds, v2 place) {
    if (self->mark_count < MOST_MARKS) {
        self->marks[self->mark_count] = (mock_mark){mock_visitor_end(self) + seconds, place};
        self->mark_count++;
    }
}

void mock_visitor_walk(mock_visitor *self, v2 place, float speed) {
    add_mark(self, v2_length(v2_sub(place, self->marks[self->mark_count - 1].place)) / speed, place);
}

void mock_visitor_stay(mock_visitor *self, float seconds, int flailing_arms) {
    mock_mark *last = &self->marks[self->mark_count - 1];
    last->flailing_arms = flailing_arms;
    add_mark(self, seconds, last->place);
}

typedef struct progress {
    v2 place;
    float walked;
    float flailing[2]; /* 0 to 1, for each arm */
} progress;

static progress scripted(const mock_visitor *self, float seconds) {
    progress now = {self->marks[0].place};
    for (const mock_mark *mark = self->marks; mark + 1 < self->marks + self->mark_count; mark++) {
        if (seconds < mark->seconds)
            break;
        float share = minf((seconds - mark->seconds) / maxf(mark[1].seconds - mark->seconds, 1e-6f), 1);
        now = (progress){v2_lerp(mark->place, mark[1].place, share),
                         now.walked + share * v2_length(v2_sub(mark[1].place, mark->place)),
                         {mark->flailing_arms > 0, mark->flailing_arms > 1}};
    }
    return now;
}

static progress eased(const mock_visitor *self, float seconds) {
    enum { SAMPLES = 24 };
    progress mean = {0};
    for (int i = 0; i < SAMPLES; i++) {
        progress one = scripted(self, seconds + EASING_SECONDS * (((float)i + 0.5f) / SAMPLES - 0.5f));
        mean.place = v2_step(mean.place, one.place, 1.0f / SAMPLES);
        mean.walked += one.walked / SAMPLES;
        for (size_t arm = 0; arm < 2; arm++)
            mean.flailing[arm] += one.flailing[arm] / SAMPLES;
    }
    return mean;
}

/* From a joint that hangs down, swung forward and then out. Their x is across them, and their z ahead. */
static v3 hung_from(v3 joint, float length, float forward, float out) {
    return v3_step(joint, V3(cosine(forward) * sine(out), -cosine(forward) * cosine(out), sine(forward)),
                   length);
}

/* In body heights. `phase` is that of this side's leg, which swings as far as `swing`. */
static void pose_side(float side, float phase, float swing, float flailing, float beat, mock_limb *limbs) {
    float thigh = swing * sine(phase), bend = 1.5f * swing * maxf(cosine(phase), 0);
    v3 hip = V3(0.05f * side, 0.03f + 0.48f * cosine(0.6f * thigh), 0);
    v3 knee = hung_from(hip, 0.24f, thigh + 0.3f * bend, 0.04f * side);
    v3 shoulder = V3(0.105f * side, hip.y + 0.29f, 0);
    float arm = -0.8f * thigh * (1 - flailing),
          raised = side * lerp(0.12f, 1.55f + 1.15f * sine(beat), flailing);
    v3 elbow = hung_from(shoulder, 0.18f, arm, raised);
    limbs[0] = (mock_limb){hip, knee, 0.046f};
    limbs[1] = (mock_limb){knee, hung_from(knee, 0.24f, thigh - 0.7f * bend, 0), 0.033f};
    limbs[2] = (mock_limb){shoulder, elbow, 0.029f};
    limbs[3] =
        (mock_limb){elbow, hung_from(elbow, 0.22f, arm + 0.2f, raised * (1 + 0.15f * flailing)), 0.023f};
    limbs[4] = (mock_limb){V3(0.035f * side, hip.y + 0.02f, 0), V3(0.05f * side, hip.y + 0.26f, 0), 0.066f};
    limbs[5] = (mock_limb){shoulder, V3(0, shoulder.y + 0.01f, 0), 0.031f};
}

static v3 in_room(v3 own, float height, v2 place, v2 ahead) {
    v2 floor = v2_step(place, v2_turn(V2(own.z, own.x), ahead), height);
    return V3(floor.x, own.y * height, floor.y);
}

void mock_stance_pose(const mock_stance *self, mock_limb limbs[MOCK_LIMB_COUNT]) {
    float walking = ramp(0, 0.25f, v2_length(self->velocity));
    float swing = walking * 0.53f * self->stride / self->height;
    pose_side(-1, self->phase, swing, self->flailing[0], self->beat, limbs);
    pose_side(1, self->phase + PI, swing, self->flailing[1], self->beat + 0.5f, limbs + 6);
    v3 nape = limbs[5].to;
    limbs[12] = (mock_limb){nape, V3(0, nape.y + 0.09f, 0), 0.03f};
    limbs[13] = (mock_limb){V3(0, nape.y + 0.105f, 0.005f), V3(0, nape.y + 0.135f, 0), 0.054f};

    v2 ahead =
        v2_unit(v2_lerp(V2(0, -1), v2_unit(self->velocity), walking)); /* at rest they face the camera */
    for (mock_limb *limb = limbs; limb < limbs + MOCK_LIMB_COUNT; limb++)
        *limb = (mock_limb){in_room(limb->from, self->height, self->place, ahead),
                            in_room(limb->to, self->height, self->place, ahead), limb->radius * self->height};
}

bool mock_visitor_pose(const mock_visitor *self, float seconds, mock_limb limbs[MOCK_LIMB_COUNT]) {
    if (seconds < self->marks[0].seconds || seconds > mock_visitor_end(self))
        return false;
    progress now = eased(self, seconds);
    mock_stance_pose(&(mock_stance){self->height,
                                    now.place,
                                    v2_scale(v2_sub(eased(self, seconds + 0.1f).place, now.place), 10),
                                    TAU * now.walked / self->stride,
                                    self->stride,
                                    {now.flailing[0], now.flailing[1]},
                                    TAU * fraction(self->tempo * seconds)},
                     limbs);
    return true;
}
