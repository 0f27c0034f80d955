#include "cli/render_job.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/order.h"
#include "cli/report.h"
#include "io/file.h"
#include "show/sheet.h"

#include <string.h>

enum { PNG, GIF, MP4 };
static const char *const FORMATS[] = {[PNG] = "png", [GIF] = "gif", [MP4] = "mp4"};

const char *const DETAIL_NAMES[2] = {"fine", "draft"};

enum { MOST_FRAMES = 48, SHEET_WIDTH = 1920 };

const option PICTURE_OPTIONS[] = {
    {"--output", "FILE", "a .png, .gif or .mp4, or - for standard output; NAME.png", "-o"},
    {"--format", "FORMAT", "png, gif or mp4, whatever the file's ending", NULL},
    {"--view", "VIEW",
     "three-quarter (the default), side, front, back, rear-quarter, top, face,\n"
     "face-front, face-side, AZIMUTH,ELEVATION in degrees, or sheet for six at once",
     NULL},
    {"--size", "WxH", "in pixels; 1280x960 for a picture, 1920 wide for a sheet, 640x480 for a film", NULL},
    {"--detail", "LEVEL", "fine, or draft: a simplified mesh in plainer light, as strips are by default",
     NULL},
    {"--show", "LIST",
     "skeleton, wireframe, and one of lit, clay, color, normals, occlusion,\n"
     "roughness, weights or uvs, with commas between",
     NULL},
    LAYERS_OPTION,
    {"--outline", NULL, "draw a black shape on white", NULL},
    {"--no-captions", NULL, "leave out the names of animals and clips", NULL},
    {0},
};

const option CLIP_OPTIONS[] = {
    {"--clip", "LIST",
     "names or takes' .json files with commas between, or all: a row of frames each in\n"
     "a PNG, or side by side in a film; a film without one is a turntable",
     NULL},
    {"--frames", "N", "of each clip in a PNG; 8, or 12 for a lone clip", NULL},
    {"--fps", "N", "frames a second; 25 for GIF, 30 for MP4", NULL},
    {"--seconds", "N", "a film's length; once through the longest clip, or 4 for a turntable", NULL},
    {0},
};

static bool read_cast(render_job *self, const request *asked, fauna_error *error) {
    static const option OF_ANIMALS[] = {{"--clip"}, {0}};
    const char *clips = given(asked, "--clip");
    self->of_file = !wants_lineup(asked) && names_a_file(asked->operand);
    if (self->of_file) {
        self->cast.count = 1;
        source_file_name(asked->operand, self->cast.name, sizeof self->cast.name);
    }
    const guest *file = self->cast.members[0].file;
    if (file)
        memcpy(self->cast.name, file->name, sizeof self->cast.name);
    return (file            ? none_given(asked, ANIMAL_OPTIONS, "to a model", error)
            : self->of_file ? none_given(asked, OF_ANIMALS, "to a solids file", error)
                            : given_lineup(asked, &self->cast, error)) &&
           (!clips || none_given(asked, POSE_OPTIONS, "with --clip, which sets the pose", error)) &&
           playbill_draw_up(&self->bill, &self->cast, clips, error);
}

static bool read_output(render_job *self, const request *asked, fauna_error *error) {
    const char *name = given(asked, "--format");
    int format = name ? name_lookup("format", name, FORMATS, COUNT_OF(FORMATS), error) : PNG;
    if (format < 0)
        return false;
    text_append(self->fallback, sizeof self->fallback, "%s.%s", self->cast.name, FORMATS[format]);
    self->path = given_output(asked, self->fallback, error);
    if (!self->path || (format = choose_format(self->path, name, FORMATS, COUNT_OF(FORMATS), error)) < 0)
        return false;
    self->kind = format != PNG ? FILM : given(asked, "--clip") ? STRIPS : STILLS;
    self->plan = (film){.format = format == GIF ? VIDEO_GIF : VIDEO_MP4,
                        .fps = format == GIF ? 25 : 30,
                        .turntable = !given(asked, "--clip"),
                        .progress = print_progress};
    return true;
}

static bool read_timing(render_job *self, const request *asked, fauna_error *error) {
    static const option OF_FILMS[] = {{"--fps"}, {"--seconds"}, {0}}, OF_STRIPS[] = {{"--frames"}, {0}};
    film *plan = &self->plan;
    plan->seconds = plan->turntable ? 4 : 0;
    self->frames = self->bill.count == 1 ? 12 : 8;
    return (self->kind == FILM || none_given(asked, OF_FILMS, "to a PNG", error)) &&
           (self->kind == STRIPS || none_given(asked, OF_STRIPS, "to anything but a PNG of clips", error)) &&
           given_count(asked, "--frames", 1, MOST_FRAMES, &self->frames, error) &&
           given_number(asked, "--fps", 1, plan->format == VIDEO_GIF ? MOST_GIF_FPS : 240, &plan->fps,
                        error) &&
           given_number(asked, "--seconds", 0.01, 600, &plan->seconds, error);
}

static bool read_view(render_job *self, const request *asked, fauna_error *error) {
    const char *name = given(asked, "--view");
    if (name && same_name(name, "sheet")) {
        if (self->kind != STILLS || self->cast.count > 1)
            return REFUSE(error, "a sheet is a still picture of one animal; choose one view, or write a PNG "
                                 "of one animal without --clip");
        self->kind = VIEWS;
        return true;
    }
    /* Strips are seen from a little above, so that the ground shows. */
    const char *usual = self->kind == STRIPS ? "90,10" : wants_lineup(asked) ? "60,12" : "three-quarter";
    return view_find(name ? name : usual, "sheet", &self->plan.from, error);
}

static bool read_size(render_job *self, const request *asked, fauna_error *error) {
    film *plan = &self->plan;
    grid panes = grid_for(self->bill.count);
    if (self->kind == STRIPS) {
        plan->width = self->bill.count > 1 && self->frames > 12 ? 160 * self->frames : SHEET_WIDTH;
    } else if (self->kind == VIEWS) {
        plan->width = SHEET_WIDTH;
        plan->height = 1200;
    } else if (self->kind == FILM) {
        plan->width = panes.columns > 2 ? 1200 : 320 + 320 * panes.columns;
        plan->height = plan->width / panes.columns * 3 / 4 * panes.rows;
    } else if (wants_lineup(asked)) {
        plan->width = panes.columns > 2 ? SHEET_WIDTH : 800 * panes.columns;
        plan->height = plan->width / panes.columns * 4 / 5 * panes.rows;
    } else {
        plan->width = 1280;
        plan->height = 960;
    }
    return given_size(asked, &plan->width, &plan->height, error);
}

static bool read_look(render_job *self, const request *asked, fauna_error *error) {
    enum { SKELETON = CHANNEL_COUNT, WIREFRAME };
    const char *names[] = {[SKELETON] = "skeleton", [WIREFRAME] = "wireframe"},
               *rest = given(asked, "--show");
    memcpy(names, CHANNEL_NAMES, sizeof CHANNEL_NAMES);
    inspection *look = &self->meshing.look;
    for (char name[32]; rest && next_name(&rest, name, sizeof name);) {
        int index = name_lookup("thing to show", name, names, COUNT_OF(names), error);
        if (index < 0)
            return false;
        if (index < CHANNEL_COUNT && look->shown != LIT)
            return REFUSE(error, "--show cannot draw both %s and %s; choose one", names[look->shown],
                          names[index]);
        if (self->of_file && !self->cast.members[0].file &&
            (index == SKELETON || index == SKIN_WEIGHTS || index == UVS))
            return REFUSE(error, "a solids file has no %s to show", names[index]);
        look->skeleton |= index == SKELETON;
        look->wireframe |= index == WIREFRAME;
        look->shown = index < CHANNEL_COUNT ? (channel)index : look->shown;
    }
    return true;
}

bool given_layers(const request *asked, layer_set *shown, fauna_error *error) {
    const char *names[] = {[LAYER_COUNT] = "all"}, *text = given(asked, "--layers"), *rest = text;
    memcpy(names, LAYER_NAMES, sizeof LAYER_NAMES);
    for (char name[32]; rest && next_name(&rest, name, sizeof name);) {
        int index = name_lookup("layer", name, names, COUNT_OF(names), error);
        if (index < 0)
            return false;
        *shown |= index == LAYER_COUNT ? ALL_LAYERS : 1U << index;
    }
    return !text || *shown ||
           REFUSE(error, "--layers names no layer; choose from bones, muscles, skin and all");
}

static bool read_layers(render_job *self, const request *asked, fauna_error *error) {
    channel shown = self->meshing.look.shown;
    if (!given(asked, "--layers"))
        return true;
    if (self->of_file)
        return REFUSE(error, "--layers needs a species, since a file has no anatomy");
    if (shown == UVS || shown == OCCLUSION)
        return REFUSE(error, "the layers have no %s to show", CHANNEL_NAMES[shown]);
    return none_given(asked, MODEL_ORDER_OPTIONS, "with --layers", error) &&
           given_layers(asked, &self->meshing.layers, error);
}

static bool read_mesh(render_job *self, const request *asked, fauna_error *error) {
    detail *wanted = &self->meshing;
    channel shown = wanted->look.shown;
    wanted->skinned = given(asked, "--clip") || shown == SKIN_WEIGHTS;
    wanted->baked =
        first_given(asked, MODEL_ORDER_OPTIONS) || (!self->of_file && (shown == UVS || shown == OCCLUSION));
    wanted->bake = fauna_bake_defaults();
    return (!self->of_file || none_given(asked, MODEL_ORDER_OPTIONS, "to a file", error)) &&
           given_model(asked, &wanted->bake, error);
}

/* Small panes need no fine tier, and a draft is simplified anyway. */
static bool read_detail(render_job *self, const request *asked, fauna_error *error) {
    bool several = self->bill.count > 1;
    int32_t draft = self->kind == STRIPS || (self->kind == FILM && several);
    if (!given_choice(asked, "--detail", DETAIL_NAMES, COUNT_OF(DETAIL_NAMES), &draft, error))
        return false;
    self->style = (render_style){.outline = given(asked, "--outline") != NULL, .draft = draft};
    self->meshing.draft_triangles = !draft ? 0 : several && !self->plan.from.of_face ? 4000 : 12000;
    self->plan.captions =
        !given(asked, "--no-captions") && (self->kind == STRIPS || several || wants_lineup(asked));
    if (!given(asked, "--quality") && !self->meshing.baked && !self->meshing.layers &&
        (draft || wants_lineup(asked)))
        for (size_t i = 0; i < self->cast.count; i++)
            self->cast.members[i].options.quality = draft && several ? FAUNA_LOW : FAUNA_MEDIUM;
    return true;
}

bool render_job_read(render_job *self, const request *asked, const guest *file, fauna_error *error) {
    *self = (render_job){.cast.members[0].file = file};
    return read_cast(self, asked, error) && read_output(self, asked, error) &&
           read_timing(self, asked, error) && read_view(self, asked, error) &&
           read_size(self, asked, error) && read_look(self, asked, error) &&
           read_layers(self, asked, error) && read_mesh(self, asked, error) &&
           read_detail(self, asked, error);
}
