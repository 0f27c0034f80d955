#include "stage/player/figures.h"

#include "stage/easing.h"

#include <string.h>

static const float HEIGHT = 1.72f, STRIDE = 1.3f, FLAILS_A_SECOND = 1.3f;

/* The share of the frame's height that a metre takes. */
static float scale_of(const figure *self) {
    return self->is_near ? 0.47f : 0.32f;
}

static void park(figures *self) {
    if (self->parked_count == MOST_PARKED)
        memmove(self->parked, &self->parked[1], --self->parked_count * sizeof *self->parked);
    figure *parked = &self->parked[self->parked_count++];
    *parked = (figure){self->is_held ? self->held.place : self->pointer, self->held.is_near};
    if (self->is_held && self->is_told_to_flail)
        parked->stance = (mock_stance){.flailing = {1, 1}, .beat = self->held.stance.beat};
    self->is_held = false;
}

void figures_take(figures *self, input event) {
    if (event.kind != PRESS && event.kind != RELEASE && event.kind != MOVE)
        return;
    self->pointer = V2(event.x, event.y);
    self->held.is_near = event.key == KEY_SHIFT ? event.kind == PRESS : event.shift;
    if (event.key == MAIN_BUTTON || event.key == OTHER_BUTTON) {
        self->is_held = event.kind == PRESS;
        self->is_told_to_flail = event.key == OTHER_BUTTON;
        self->held.place = self->last_pointer = self->pointer;
        self->held.stance = (mock_stance){0};
        self->bustle = 0;
    }
    if (event.kind == PRESS && event.key == ' ')
        park(self);
    if (event.kind == PRESS && event.key == 'c')
        self->parked_count = 0;
}

/* It walks as it is dragged, and flails on the spot as it is shaken. */
static void animate(figures *self, float seconds) {
    mock_stance *stance = &self->held.stance;
    v2 moved = v2_sub(self->pointer, self->last_pointer);
    moved = v2_scale(V2(moved.x * FIGURES_WIDTH / FIGURES_HEIGHT, moved.y), 1 / scale_of(&self->held));
    self->last_pointer = self->pointer;
    float pace = 1 / maxf(seconds, 1e-3f);
    stance->velocity.x = eased_toward(stance->velocity.x, moved.x * pace, seconds, 0.4f);
    self->bustle = eased_toward(self->bustle, v2_length(moved) * pace, seconds, 0.4f);
    float shaking =
        self->is_told_to_flail ? 1 : ramp(0.3f, 0.7f, self->bustle - 1.5f * fabsf(stance->velocity.x));
    stance->flailing[0] = stance->flailing[1] = eased_toward(stance->flailing[0], shaking, seconds, 0.2f);
    float lag = self->is_told_to_flail ? 0.05f : lerp(0.05f, 1.5f, stance->flailing[0]);
    self->held.place = v2_lerp(self->held.place, self->pointer, lag_share(seconds, lag));
    stance->phase = wrapped(stance->phase + TAU * fabsf(moved.x) / STRIDE);
}

static void paint(figures *self, figure *own, float seconds) {
    own->stance.beat = wrapped(own->stance.beat + TAU * FLAILS_A_SECOND * seconds);
    mock_stance stance = own->stance;
    stance.height = HEIGHT;
    stance.stride = STRIDE;
    stance.velocity.x *= 1 - stance.flailing[0];
    mock_limb limbs[MOCK_LIMB_COUNT];
    mock_stance_pose(&stance, limbs);
    mock_mask_paint(&(mock_mask){FIGURES_WIDTH, FIGURES_HEIGHT, self->pixels}, limbs,
                    V2(own->place.x, own->place.y - 0.55f * HEIGHT * scale_of(own)), scale_of(own),
                    own->is_near ? 230 : 90);
}

fauna_frame figures_paint(figures *self, float seconds) {
    memset(self->pixels, 0, sizeof self->pixels);
    for (size_t i = 0; i < self->parked_count; i++)
        paint(self, &self->parked[i], seconds);
    if (self->is_held) {
        animate(self, seconds);
        paint(self, &self->held, seconds);
    }
    return (fauna_frame){FAUNA_MASK_FRAME, FIGURES_WIDTH, FIGURES_HEIGHT, self->pixels};
}
