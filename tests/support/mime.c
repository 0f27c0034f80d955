#include "support/mime.h"

#include "camera/mock_mask.h"

typedef struct moment {
    float x, heading;  /* -1, 0 or 1 */
    float phase, beat; /* radians through a stride, and through a flail */
    int arms;
} moment;

static moment moment_of(const mime *self, float seconds) {
    bool has_stopped = self->stops > 0 && seconds >= self->stops;
    float gone = self->speed * ((has_stopped ? self->stops : seconds) - self->enters);
    moment now = {self->x + gone, has_stopped || self->speed == 0 ? 0 : copysignf(1, self->speed)};
    if (self->beat > 0) {
        float lap = fraction(gone / (4 * self->beat) + 0.25f);
        now.x = self->x + self->beat * (1 - 4 * fabsf(lap - 0.5f));
        now.heading *= lap < 0.5f ? 1 : -1;
    }
    now.phase = self->stride > 0 && !has_stopped ? TAU * fabsf(gone) / (self->stride * self->height) : 0;
    now.arms = seconds >= self->flails_from ? self->arms : 0;
    float until = self->freezes > 0 ? minf(seconds, self->freezes) : seconds;
    now.beat = TAU * self->tempo * (until - self->flails_from);
    now.x += now.arms ? self->sway * self->height * sine(now.beat) : 0;
    return now;
}

static void pose_stick(const mime *self, moment now, mock_limb limbs[MOCK_LIMB_COUNT]) {
    v3 hip = V3(0, 0.46f, 0), neck = V3(0, 0.8f, 0), head = V3(0, 0.92f, 0);
    for (size_t i = 0; i < MOCK_LIMB_COUNT; i++)
        limbs[i] = i ? (mock_limb){head, head, 0.08f} : (mock_limb){hip, head, 0.04f};
    for (int i = 0; i < 2; i++) {
        float side = i ? -1 : 1, raised = i < now.arms ? 1.6f + side * 1.2f * sine(now.beat) : 0.25f;
        v3 foot = V3(side * (0.04f + 0.25f * self->stride * sine(now.phase)), 0.025f, 0);
        limbs[1 + i] = (mock_limb){hip, foot, 0.025f};
        limbs[3 + i] =
            (mock_limb){neck, v3_step(neck, V3(side * sine(raised), -cosine(raised), 0), 0.36f), 0.02f};
    }
}

static void paint_block(const mime *self, moment now, float seconds, uint8_t nearness, canvas *onto) {
    float half = self->height * (0.13f + 0.2f * self->stride * fabsf(sine(now.phase)));
    float reach = self->height * 0.12f * (1 - cosine(now.beat));
    float edges[4] = {now.x - half - (now.arms > 1 ? reach : 0), MIME_FLOOR,
                      now.x + half + (now.arms > 0 ? reach : 0), MIME_FLOOR + self->height};
    uint32_t frame = (uint32_t)lroundf(10 * seconds);
    stream dice = stream_start(7, 104729, frame);
    for (uint32_t i = 0; i < 4; i++) {
        float stray = self->shivers_in_step ? ((frame + i / 2) % 2 ? 1 : -1) : stream_between(&dice, -1, 1);
        edges[i] += stray * (float)self->shiver / (float)onto->height;
    }
    canvas_fill(onto, (fauna_box){edges[0], edges[1], edges[2], edges[3]}, nearness);
}

void mime_paint(const mime *self, float seconds, canvas *onto) {
    if (seconds < self->enters || (self->leaves > 0 && seconds >= self->leaves))
        return;
    moment now = moment_of(self, seconds);
    uint8_t nearness = self->nearness ? self->nearness : 255;
    if (self->build == BLOCK) {
        paint_block(self, now, seconds, nearness, onto);
        return;
    }
    mock_limb limbs[MOCK_LIMB_COUNT];
    if (self->build == STICK)
        pose_stick(self, now, limbs);
    else
        mock_stance_pose(&(mock_stance){1, .velocity = V2(now.heading, 0), now.phase, self->stride,
                                        .flailing = {now.arms > 0, now.arms > 1}, now.beat},
                         limbs);
    mock_mask_paint(&(mock_mask){onto->width, onto->height, onto->pixels}, limbs, V2(now.x, MIME_FLOOR),
                    self->height, nearness);
}
