#include "asset/creature.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/lineup.h"
#include "cli/report.h"
#include "cli/source.h"
#include "io/file.h"
#include "show/film.h"
#include "show/sheet.h"

enum { PNG, GIF, MP4 };
static const char *const FORMATS[] = {[PNG] = "png", [GIF] = "gif", [MP4] = "mp4"};

static const option OPTIONS[] = {
    {"--output", "FILE", "a .png, .gif or .mp4, or - for standard output; NAME.png", "-o"},
    {"--format", "FORMAT", "png, gif or mp4, whatever the file's ending", NULL},
    {"--view", "VIEW",
     "three-quarter (the default), side, front, back, rear-quarter, top, face,\n"
     "                       face-front, face-side, AZIMUTH,ELEVATION in degrees, or sheet for six at once",
     NULL},
    {"--size", "WxH", "in pixels; 1280x960 for a picture, 1920x1200 for a sheet, 640x480 for a film", NULL},
    {"--clip", "NAME", "film this clip, or lay it out in a PNG; a film without one is a turntable", NULL},
    {"--triangles", "N", "draw the mesh that `fauna make` writes at that budget", NULL},
    {"--outline", NULL, "draw a black shape on white", NULL},
    {0},
};

static const option FILM_OPTIONS[] = {
    {"--fps", "N", "frames a second; 25 for GIF, 30 for MP4", NULL},
    {"--seconds", "N", "a film's length; once through the clip, or 4 for a turntable", NULL},
    {0},
};

typedef struct job {
    const char *path;
    char fallback[160];
    int format;
    bool sheet;
    film plan;
    size_t triangles; /* 0 for the full mesh */
    fauna_clip *clip;
    fauna_mesh *mesh;
    fauna_creature *baked; /* in place of the mesh */
} job;

static bool read_output(const request *asked, const source *from, job *self, fauna_error *error) {
    const char *format = given(asked, "--format");
    self->format = format ? name_lookup("format", format, FORMATS, COUNT_OF(FORMATS), error) : PNG;
    if (self->format < 0)
        return false;
    text_append(self->fallback, sizeof self->fallback, "%s.%s", from->name, FORMATS[self->format]);
    self->path = given_output(asked, self->fallback, error);
    return self->path &&
           (self->format = choose_format(self->path, format, FORMATS, COUNT_OF(FORMATS), error)) >= 0;
}

static bool read_subject(const request *asked, const source *from, job *self, fauna_error *error) {
    const char *clip = given(asked, "--clip");
    if (!from->animal && (clip || given(asked, "--triangles")))
        return REFUSE(error, "%s does not apply to a solids file", clip ? "--clip" : "--triangles");
    if (clip && !none_given(asked, POSE_OPTIONS, "with --clip, which sets the pose", error))
        return false;
    return given_count(asked, "--triangles", FAUNA_LEAST_TRIANGLES, INT32_MAX, &self->triangles, error) &&
           (!clip || (self->clip = fauna_animal_clip(from->animal, clip, error)));
}

static bool read_framing(const request *asked, job *self, fauna_error *error) {
    const char *name = given(asked, "--view");
    bool is_film = self->format != PNG;
    self->sheet = name && same_name(name, "sheet");
    if (self->sheet && (is_film || self->clip))
        return REFUSE(error, "a sheet is a still picture; choose one view, or write a PNG without --clip");
    if (!name || self->sheet)
        name = self->clip && !is_film ? "side" : "three-quarter";
    bool is_wide = self->sheet || self->clip;
    self->plan = (film){.format = self->format == GIF ? VIDEO_GIF : VIDEO_MP4,
                        .width = is_film   ? 640
                                 : is_wide ? 1920
                                           : 1280,
                        .height = is_film   ? 480
                                  : is_wide ? 1200
                                            : 960,
                        .fps = self->format == GIF ? 25 : 30,
                        .seconds = self->clip ? (double)self->clip->seconds : 4,
                        .turntable = !self->clip,
                        .progress = print_progress};
    return view_find(name, "sheet", &self->plan.from, error) &&
           given_size(asked, &self->plan.width, &self->plan.height, error) &&
           (is_film || none_given(asked, FILM_OPTIONS, "to a PNG", error)) &&
           given_number(asked, "--fps", 1, self->format == GIF ? 50 : 240, &self->plan.fps, error) &&
           given_number(asked, "--seconds", 0.01, 600, &self->plan.seconds, error);
}

static const fauna_mesh *make_mesh(const request *asked, const source *from, job *self, fauna_error *error) {
    if (!self->triangles) {
        fauna_animal_mesh_options options = fauna_animal_mesh_defaults();
        options.skinned = self->clip != NULL;
        return self->mesh = source_mesh(asked, from, options, error);
    }
    fauna_bake_options options = fauna_bake_defaults();
    options.triangles = self->triangles;
    options.workers = asked->workers;
    self->baked = fauna_bake(from->animal, &options, error);
    return self->baked ? self->baked->mesh : NULL;
}

static bool save_still(studio *set, const job *self, fauna_error *error) {
    image picture;
    bool done = image_create(&picture, self->plan.width, self->plan.height, error);
    if (done && self->sheet)
        done = sheet_of_views(set, &picture, error);
    else if (done && self->clip)
        done = sheet_of_moments(set, self->plan.from, self->plan.seconds, &picture, error);
    else if (done)
        done = studio_shoot(set, (exposure){.from = self->plan.from}, &picture, error);
    done = done && image_save_png(&picture, self->path, error);
    free(picture.pixels);
    return done;
}

static outcome render_source(const request *asked, const source *from, job *self, fauna_error *error) {
    if (!read_output(asked, from, self, error) || !read_subject(asked, from, self, error) ||
        !read_framing(asked, self, error))
        return blame_usage(error);
    const fauna_mesh *mesh =
        file_check_writable(self->path, error) ? make_mesh(asked, from, self, error) : NULL;
    subject sitter = {mesh, fauna_animal_rig(from->animal), from->animal ? &from->pose : NULL, self->clip};
    studio *set = mesh ? studio_open(given(asked, "--outline") != NULL, error) : NULL;
    bool done =
        set && studio_seat(set, sitter, error) &&
        (self->format == PNG ? save_still(set, self, error) : film_save(set, &self->plan, self->path, error));
    studio_close(set);
    if (done)
        print_picture(asked, self->path, from->animal, self->plan.width, self->plan.height);
    return done ? SUCCESS : FAILURE;
}

static outcome run(const request *asked, fauna_error *error) {
    if (wants_lineup(asked))
        return none_given(asked, FILM_OPTIONS, "to a PNG", error) ? render_lineup(asked, error) : BAD_USAGE;
    source from;
    job self = {0};
    outcome result = source_open(asked, &from, error);
    if (result == SUCCESS)
        result = render_source(asked, &from, &self, error);
    fauna_clip_free(self.clip);
    fauna_mesh_free(self.mesh);
    fauna_creature_free(self.baked);
    source_close(&from);
    return result;
}

const command RENDER_COMMAND = {
    .name = "render",
    .operand = "SPECIES|SOLIDS.json",
    .needs_operand = true,
    .spares_operand = "--gallery",
    .summary = "Draw a picture, a sheet of views or a film, with no display needed",
    .options = {OPTIONS, LINEUP_OPTIONS, FILM_OPTIONS, ANIMAL_OPTIONS, POSE_OPTIONS},
    .examples = "  fauna render wolf --view sheet -o wolf.png\n"
                "  fauna render wolf --variant black --view face --quality hero -o face.png\n"
                "  fauna render wolf --clip Walk --view side -o walk.gif\n"
                "  fauna render --gallery -o gallery.png\n",
    .run = run,
};
