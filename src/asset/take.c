#include "asset/take.h"

void clip_resample(const fauna_clip *from, double start, fauna_clip *into) {
    fauna_clip once = *from;
    once.loops = false;
    for (size_t key = 0, steps = into->key_count - 1; key <= steps; key++) {
        fauna_pose pose;
        fauna_clip_pose(&once, start + (double)into->seconds * (double)key / (double)steps, &pose);
        clip_set_key(into, key, &pose);
    }
}

void take_free(take *self) {
    fauna_clip_free(self->clip);
    json_decref(self->figures);
    json_decref(self->source);
    *self = (take){0};
}
