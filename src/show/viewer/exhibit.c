#include "show/viewer/exhibit.h"

#include "rig/pose.h"

static const double GLIDE = 0.09; /* seconds for the camera to go most of the way */

static const double WATCHING = 600; /* seconds, in which a loop that turns faces every way */

static const float ROOM_TO_MOVE = 1.15f, NUDGE = 1 / 60.0f;

static void drop_clips(exhibit *self) {
    fauna_clip_free(self->keyed.clip);
    fauna_clip_free(self->keyed.twin);
    self->keyed.clip = self->keyed.twin = NULL;
    self->keyed.is_loaded = false;
}

static void dismount(exhibit *self) {
    fauna_actor_free(self->steed.actor);
    self->steed = (mount){0};
    self->ridden = NULL;
}

void exhibit_close(exhibit *self) {
    dismount(self);
    drop_clips(self);
    if (self->own) {
        gpu_mesh_release(&self->shape);
        gpu_mesh_release(&self->bones);
    }
    cutaway_free(self->opened);
    specimen_free(self->own);
}

void exhibit_replace(exhibit *self, specimen *next) {
    exhibit before = *self;
    *self = (exhibit){.own = next, .bones = gpu_mesh_upload(next->skeleton, NULL)};
    /* The camera glides only between individuals. Another species' size may be nothing like the last. */
    bool is_same = before.own && same_wish(before.own->grown_from, next->grown_from);
    if (before.own && !is_same && before.own->grown_from.species.id == next->grown_from.species.id) {
        self->body = before.body;
        self->focus = before.focus;
    }
    /* A bake that ends in mid-gallop leaves the actor running, so it keeps the sketch's animal. */
    if (is_same && before.ridden) {
        fauna_animal *same = next->animal;
        next->animal = before.own->animal;
        before.own->animal = same;
        self->steed = before.steed;
        before.steed.actor = NULL;
    }
    exhibit_close(&before);
}

static bool wear(exhibit *self, const guise *wanted, fauna_error *error) {
    if (wanted == self->worn)
        return true;
    gpu_mesh_release(&self->shape);
    self->worn = wanted;
    const guest *file = self->own->grown_from.file;
    if (file)
        return guest_upload(file, &self->shape, error);
    self->shape = gpu_mesh_upload(wanted->mesh, wanted->textures);
    return true;
}

static bool key_clips(exhibit *self, const char *name, fauna_error *error) {
    drop_clips(self);
    self->keyed.is_loaded = true;
    self->keyed.name = name;
    const fauna_animal *animal = self->own->animal;
    const guest *file = self->own->grown_from.file;
    if (file && name)
        return guest_clips(file, name, &self->keyed.clip, &self->keyed.twin, error);
    return !menu_row(&self->own->grown_from, name) ||
           ((self->keyed.clip = fauna_animal_clip(animal, name, error)) &&
            find_twin(animal, self->keyed.clip, &self->keyed.twin, error));
}

static bool seat(exhibit *self, const fauna_clip *clip, const fauna_clip *twin, fauna_error *error) {
    const guest *file = self->own->grown_from.file;
    self->sitter = (subject){&self->shape,
                             file ? &file->rig : fauna_animal_rig(self->own->animal),
                             .clip = clip,
                             .twin = twin,
                             .bones = &self->bones,
                             .seconds = WATCHING,
                             .floor_height = file ? file->floor_height : 0};
    extent swept;
    bool done = extent_measure(&swept, &self->sitter, error);
    self->bounds = swept.bounds;
    self->room = done ? (ball){box_center(swept.bounds), 0} : rig_bounds(self->sitter.rig);
    for (size_t i = 0; done && i < swept.body.count; i++)
        self->room.radius = maxf(self->room.radius, v3_distance(swept.body.points[i], self->room.center));
    extent_free(&swept);
    return done;
}

static bool follow_clip(exhibit *self, playback *player, fauna_error *error) {
    dismount(self);
    bool rekeys = !self->keyed.is_loaded || self->keyed.name != player->clip;
    bool done = !rekeys || key_clips(self, player->clip, error);
    bool travels = player->travels && self->keyed.twin;
    const fauna_clip *played = travels ? self->keyed.twin : self->keyed.clip;
    if (!rekeys && played == self->sitter.clip)
        return true;
    playback_fit(player, played);
    return seat(self, played, travels ? NULL : self->keyed.twin, error) && done;
}

static bool follow_reins(exhibit *self, reins *rider, fauna_error *error) {
    if (!self->steed.actor && !(self->steed.actor = fauna_actor_create(self->own->animal, NULL, error))) {
        *rider = (reins){0};
        return false;
    }
    bool done = true;
    if (!self->ridden) {
        drop_clips(self);
        done = seat(self, NULL, NULL, error);
        self->ridden = fauna_actor_step(self->steed.actor, 0);
        self->steed.storey_height = self->room.radius;
        self->room.radius *= ROOM_TO_MOVE;
    }
    return mount_obey(&self->steed, rider, error) && done;
}

static bool follow_layers(exhibit *self, controls *hand, fauna_error *error) {
    if (!hand->layers)
        return true;
    if (!self->opened)
        self->opened = cutaway_create(self->own->animal, (fauna_workers){0}, error);
    if (self->opened && cutaway_show(self->opened, hand->layers, error))
        return true;
    hand->layers = 0;
    return false;
}

bool exhibit_follow(exhibit *self, controls *hand, fauna_error *error) {
    if (!self->own)
        return true;
    if (self->own->animal)
        hand->seen = *fauna_animal_traits(self->own->animal);
    if (self->own->baked)
        hand->guise_count = self->own->guise_count;
    bool wears = wear(self, &self->own->guises[hand->guise % self->own->guise_count], error);
    bool opens = follow_layers(self, hand, error);
    return (hand->rider.taken ? follow_reins(self, &hand->rider, error)
                              : follow_clip(self, &hand->player, error)) &&
           opens && wears;
}

/* True until it has arrived. */
static bool glide(ball *self, ball goal, double seconds) {
    float gap = v3_distance(self->center, goal.center) + fabsf(self->radius - goal.radius);
    bool is_far = self->radius > 0 && gap > 0.002f * goal.radius;
    float share = (float)(1 - exp(-seconds / GLIDE));
    *self = is_far ? (ball){v3_lerp(self->center, goal.center, share), lerp(self->radius, goal.radius, share)}
                   : goal;
    return is_far;
}

/* Returns the room that it takes up now. */
static ball ride(exhibit *self, controls *hand, double seconds) {
    float step = hand->player.paused ? NUDGE * (float)hand->rider.nudges
                                     : (float)(seconds * playback_pace(&hand->player));
    hand->rider.nudges = 0;
    mount_obey(&self->steed, &hand->rider, NULL); /* only a cue can fail, and that has been passed on */
    self->pose = *fauna_actor_step(self->steed.actor, step)->pose;
    v3 center = v3_sub(transform_apply(self->pose.bones[0], self->room.center), ground_place(&self->pose));
    /* A flier rides well above its root. The bob of a gait is too small to count. */
    v3 carried =
        transform_apply(pose_move(self->sitter.rig, &self->pose, self->sitter.rig->hips), self->room.center);
    center.y = maxf(center.y, carried.y - 0.1f * self->room.radius);
    v3 reach = v3_all(0.6f * self->room.radius);
    self->bounds = (box){v3_sub(center, reach), v3_add(center, reach)};
    return (ball){center, self->room.radius};
}

bool exhibit_advance(exhibit *self, controls *hand, double seconds) {
    if (!self->own)
        return false;
    ball body = self->room;
    if (self->ridden) {
        body = ride(self, hand, seconds);
    } else {
        playback_advance(&hand->player, seconds);
        subject_pose(&self->sitter, hand->player.seconds, &self->pose);
    }
    ball focus = body;
    if (hand->lens.from.of_face) {
        focus = subject_face(&self->sitter, &self->pose);
        focus.center = v3_sub(focus.center, ground_place(&self->pose));
    }
    bool body_glides = glide(&self->body, body, seconds), focus_glides = glide(&self->focus, focus, seconds);
    return body_glides || focus_glides || ((self->sitter.clip || self->ridden) && !hand->player.paused);
}

scene exhibit_scene(exhibit *self, const controls *hand) {
    self->sitter.look = hand->look;
    self->sitter.opened = hand->layers ? self->opened : NULL;
    scene set = subject_scene(&self->sitter, &self->pose, self->bounds, self->moves);
    ball focus = {v3_add(self->focus.center, ground_place(&self->pose)), self->focus.radius};
    set.floor = subject_floor(&self->sitter, hand->player.seconds);
    set.floor.contrast = BOLD_PAVING;
    set.view = orbit_camera(&hand->lens, focus, self->body, (float)hand->width / (float)hand->height);
    return set;
}
