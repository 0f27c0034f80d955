#include "show/showcase.h"

#include "asset/take.h"
#include "base/text.h"
#include "io/video.h"
#include "show/sheet.h"
#include "show/skeleton.h"

enum { SOURCE_PANE, FIT_PANE, PLAIN_PANE, PANES, PANE_WIDTH = 360, PANE_HEIGHT = 270, MOST_FPS = 30 };

typedef struct staged_player {
    fauna_mesh *skeleton;
    gpu_mesh shape, bones;
} staged_player;

typedef struct showcase {
    const fauna_clip *clip;
    size_t stride, frame_count; /* keys a frame */
    sitting *seats[PANES];
    const char *captions[PANES];
    void (*progress)(size_t done, size_t total);
} showcase;

static bool stage(staged_player *self, const showcase_player *player, fauna_error *error) {
    if (!(self->skeleton = skeleton_mesh(player->rig, error)))
        return false;
    self->bones = gpu_mesh_upload(self->skeleton, NULL);
    if (player->mesh)
        self->shape = gpu_mesh_upload(player->mesh, NULL);
    return !player->mesh || !player->dress || gpu_mesh_dress(&self->shape, player->dress, error);
}

static void unstage(staged_player *self) {
    if (self->shape.mesh)
        gpu_mesh_release(&self->shape);
    if (self->skeleton)
        gpu_mesh_release(&self->bones);
    fauna_mesh_free(self->skeleton);
}

static sitting *seat(studio *set, staged_player *staged, const showcase_player *player, bool with_bones,
                     fauna_error *error) {
    subject sitter = {player->mesh ? &staged->shape : &staged->bones, player->rig, .clip = player->clip};
    if (with_bones && player->mesh) {
        sitter.bones = &staged->bones;
        sitter.look = (inspection){CLAY, .skeleton = true};
    }
    return studio_seat(set, sitter, error);
}

static bool draw_frame(void *context, size_t frame, image *into, fauna_error *error) {
    static const char *const VIEWS[PANES] = {"side", "side", "three-quarter"};
    showcase *self = context;
    size_t key = frame * self->stride;
    char number[32] = "";
    text_append(number, sizeof number, "frame %zu", key);
    for (size_t i = 0; i < PANES; i++) {
        exposure shot = {.seconds = (double)key / (double)clip_fps(self->clip)};
        if (!view_find(VIEWS[i], NULL, &shot.from, error) ||
            !shoot_pane(self->seats[i], shot, grid_pane(grid_for(PANES), i),
                        self->captions[i] ? self->captions[i] : number, into, error))
            return false;
    }
    if (self->progress)
        self->progress(frame + 1, self->frame_count);
    return true;
}

bool showcase_save(showcase_player source, showcase_player creature, const char *path,
                   void (*progress)(size_t done, size_t total), fauna_error *error) {
    const fauna_clip *clip = creature.clip;
    size_t stride = (size_t)ceilf(clip_fps(clip) / MOST_FPS - 0.05f);
    stride += !stride;
    showcase self = {clip, stride, (clip->key_count - clip->loops + stride - 1) / stride,
                     .captions = {[SOURCE_PANE] = source.caption, [FIT_PANE] = creature.caption},
                     .progress = progress};
    video film = {VIDEO_MP4,
                  (size_t)PANES * PANE_WIDTH,
                  PANE_HEIGHT,
                  self.frame_count,
                  (double)clip_fps(clip) / (double)stride,
                  draw_frame,
                  &self};
    staged_player theirs = {0}, own = {0};
    studio *set = studio_open((render_style){.draft = true}, error);
    bool done = set && stage(&theirs, &source, error) && stage(&own, &creature, error) &&
                (self.seats[SOURCE_PANE] = seat(set, &theirs, &source, true, error)) &&
                (self.seats[FIT_PANE] = seat(set, &own, &creature, true, error)) &&
                (self.seats[PLAIN_PANE] = seat(set, &own, &creature, false, error)) &&
                video_save(&film, path, error);
    for (size_t i = 0; i < PANES; i++)
        sitting_free(self.seats[i]);
    unstage(&theirs);
    unstage(&own);
    studio_close(set);
    return done;
}
