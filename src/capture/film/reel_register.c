/* All that the first frame tells: whether the film is painted, how it is framed, and its colours. */
#include "base/memory.h"
#include "capture/film/reel.h"

#define CLUTTER_GAP 40 /* grains from the creature */

static bool dress_up(reel *self, const looks *dress, bool painted, fauna_error *error) {
    effigy_free(self->skin);
    free(self->colors);
    self->colors = NULL;
    return (self->skin = effigy_create(self->creature, dress, painted, self->figure->grain, error)) &&
           sketch_try_solid(self->skin, self->figure->grain, error) &&
           (self->colors = palette_create(self->skin, self->frames->wall, error));
}

/* Whether at least a tenth as much paint shows as the model has. */
static bool shows_paint(const reel *self) {
    const clues *frame = self->frames;
    float painted[2] = {0}, whole[2] = {0}; /* in the picture, and on the model */
    for (const clue *pixel = frame->kept[1]; pixel < frame->kept[frame->kept_count]; pixel++) {
        int group = self->colors->likeliest[pixel->color];
        bool sure = palette_margin(self->colors, group, *pixel) >= SURE;
        whole[0] += sure;
        painted[0] += sure && group != BODY;
    }
    for (size_t f = 0; f < self->skin->face_count; f++) {
        whole[1] += self->skin->faces[f].area;
        painted[1] += self->skin->faces[f].kind < BODY ? self->skin->faces[f].area : 0;
    }
    return 10 * painted[0] * whole[1] >= painted[1] * whole[0];
}

static void mark_clutter(reel *self, const comparison *found, const glimpse *seen) {
    for (const spot *own = seen->spots; own < &seen->spots[seen->spot_count]; own++) {
        bool near = sketch_at(&found->drawing, own->place);
        for (size_t i = 0; !near && i < found->edge_count; i++)
            near = v2_length(v2_sub(found->edges[i].place, own->place)) < CLUTTER_GAP * seen->grain;
        self->clutter[tile_of(seen->frame, own->place)] |= !near;
    }
}

static bool study(reel *self, const fauna_transform *rest, fauna_error *error) {
    comparison found = {{self->skin}};
    bool done = true;
    for (size_t view = 0; done && view < VIEWS; view++) {
        glimpse seen = framing_glimpse(&self->first, view, self->frames, self->colors, self->figure->grain);
        done = glimpse_find_spots(&seen, error) && comparison_make(&found, &seen, rest, &CLOSELY, error);
        if (done) {
            comparison_teach(&found, &seen, self->colors);
            mark_clutter(self, &found, &seen);
        }
        free(seen.spots);
    }
    comparison_free(&found);
    return done && palette_learn(self->colors, error);
}

bool reel_register(reel *self, const looks *dress, fauna_error *error) {
    const clues *frame = self->frames;
    if (!(self->clutter = NEW_ZEROED(bool, frame->columns *(frame->height / TILE + 1), error)) ||
        !dress_up(self, dress, true, error))
        return false;
    bool painted = shows_paint(self);
    if (!painted && !dress_up(self, dress, false, error))
        return false;
    fauna_pose rest; /* its entries are its moves too */
    fauna_bind_pose(&rest);
    first_frame sought = {frame, self->skin, self->colors, self->figure->grain};
    if (!framing_find(&self->first, &sought, &self->creature->layout, error) ||
        !framing_refine(&self->first, &sought, rest.bones, true, error) || !study(self, rest.bones, error) ||
        !framing_refine(&self->first, &sought, rest.bones, true, error))
        return false;
    if (!painted && self->creature->body.limb_count)
        warn_of(self->options->listener,
                "the film's limbs are not painted, so left and right are in doubt wherever they cross; "
                "a film made from `fauna reference` has no such doubt");
    return true;
}
