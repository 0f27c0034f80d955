#include "show/film.h"

typedef struct filming {
    studio *set;
    const film *plan;
    size_t frame_count;
} filming;

static bool draw_frame(void *context, size_t frame, image *into, fauna_error *error) {
    const filming *self = context;
    double share = (double)frame / (double)self->frame_count;
    exposure shot = {self->plan->from, share * self->plan->seconds, self->plan->turntable};
    if (shot.turntable)
        shot.from.azimuth += (float)(360 * share);
    bool done = studio_shoot(self->set, shot, into, error);
    if (done && self->plan->progress)
        self->plan->progress(frame + 1, self->frame_count);
    return done;
}

bool film_save(studio *set, const film *plan, const char *path, fauna_error *error) {
    filming self = {set, plan, (size_t)fmax(1, round(plan->seconds * plan->fps))};
    video frames = {plan->format, plan->width, plan->height, self.frame_count, plan->fps, draw_frame, &self};
    return video_save(&frames, path, error);
}
