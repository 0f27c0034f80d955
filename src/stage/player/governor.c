#include "stage/player/governor.h"

#include "base/maths.h"

/* Of a frame's time: above the first it drops, below the last it rises, and it aims for the one between. */
static const float TOO_SLOW = 0.9f, AIM = 0.7f, IDLE = 0.45f;
static const double SPELL_SECONDS = 1;
enum { LEAST_FRAMES = 5, CALM_BEFORE_RISING = 5 };

bool governor_note(governor *self, double cost, const stage_settings *settings) {
    double budget = 1 / (double)settings->fps;
    self->watched += fmax(cost, budget);
    self->spent += cost;
    self->worst = fmax(self->worst, cost);
    if (++self->frames < LEAST_FRAMES || self->watched < SPELL_SECONDS)
        return false;
    /* The worst frame is left out, since loading a Setup is no reason to blur it. */
    float load = (float)((self->spent - self->worst) / (double)(self->frames - 1) / budget),
          before = self->scale;
    *self = (governor){self->scale, .calm_spells = load < IDLE ? self->calm_spells + 1 : 0};
    if (load > TOO_SLOW || self->calm_spells >= CALM_BEFORE_RISING)
        self->scale =
            clampf(before * clampf(sqrtf(AIM / load), 0.5f, 1.25f),
                   minf(settings->least_render_scale, settings->render_scale), settings->render_scale);
    return self->scale != before;
}
