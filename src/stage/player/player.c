#include "stage/player/player.h"

#include "base/memory.h"
#include "io/system.h"
#include "stage/player/audience.h"
#include "stage/player/hands.h"
#include "stage/player/programme.h"

static const double LONGEST_STEP = 0.25;

struct player {
    programme show;
    audience crowd;
    hands hand;
    renderer *painter; /* made for the first creature */
    plate sources[SOURCE_COUNT], picture;
    uint64_t loads_met;
    double time, date; /* seconds since the Setup was loaded, and since 1970 */
    int32_t frame;
    bool awaits_mending;
};

static void blank_sources(player *self) {
    static const float ZEROS[4];
    static const GLenum FORMATS[SOURCE_COUNT] = {[FROM_NOTHING] = GL_RGBA8,
                                                 [FROM_BODY] = GL_RGBA8,
                                                 [FROM_BLOBS] = GL_RGBA32F,
                                                 [FROM_KEYBOARD] = GL_R8};
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        if ((self->sources[i].format = FORMATS[i]))
            plate_fill(&self->sources[i], 1, 1, ZEROS);
}

static bool reads(const player *self, channel_source source) {
    return self->show.playing && setup_reads(production_setup(self->show.playing), source);
}

/* Fresh buffers must never meet old ids. */
static void meet_new_setup(player *self) {
    if (self->loads_met == self->show.loads)
        return;
    self->loads_met = self->show.loads;
    self->time = 0;
    self->frame = 0;
    audience_restart(&self->crowd, reads(self, FROM_BLOBS) || self->show.hunter);
}

static bool start_show(player *self, fauna_error *error) {
    fauna_error fault;
    if (programme_start(&self->show, &fault))
        return true;
    if (!self->awaits_mending)
        return FAIL(error, fault.status, "%s", fault.message);
    warn_of(self->show.listener, "waiting for a Setup that loads: %s", fault.message);
    return true;
}

player *player_open(const player_options *options, fauna_error *error) {
    player *self = NEW_ZEROED(player, 1, error);
    if (!self)
        return NULL;
    self->show = (programme){.creature = options->creature, options->workers, options->listener};
    self->awaits_mending = options->awaits_mending;
    self->picture.format = GL_RGBA8;
    self->date = calendar_seconds();
    blank_sources(self);
    if (!rotation_open(&self->show.list, options->setup, options->seed, options->listener, error) ||
        !audience_open(&self->crowd, &options->settings, &options->receivers, options->listener, error) ||
        !start_show(self, error)) {
        player_close(self);
        return NULL;
    }
    meet_new_setup(self);
    return self;
}

void player_close(player *self) {
    if (!self)
        return;
    programme_close(&self->show);
    audience_close(&self->crowd);
    renderer_free(self->painter);
    self->sources[FROM_CREATURE] = (plate){0}; /* it is the renderer's */
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        plate_release(&self->sources[i]);
    plate_release(&self->picture);
    free(self);
}

bool player_see(player *self, const fauna_frame *frame, double seconds, fauna_error *error) {
    v2 center = {0};
    if (!audience_see(&self->crowd, frame, seconds, error))
        return false;
    /* Finding their centre takes a pass over the whole Body. */
    bool is_anyone = self->show.playing && production_reads_mouse(self->show.playing) &&
                     audience_center(&self->crowd, &center);
    hands_follow(&self->hand, is_anyone, center);
    return true;
}

void player_take(player *self, input event) {
    hands_take(&self->hand, event);
    if (event.kind == PRESS && (event.key == 'n' || event.key == KEY_RIGHT))
        programme_next(&self->show);
    if (event.kind == PRESS && event.key == 'r')
        programme_reload(&self->show);
    meet_new_setup(self);
}

static moment moment_of(const player *self, float seconds) {
    moment now = {shader_time(self->time), seconds, self->frame};
    hands_mouse(&self->hand, self->picture.width, self->picture.height, now.mouse);
    time_t whole = (time_t)self->date;
    struct tm local = {0};
    localtime_r(&whole, &local);
    now.date[0] = (float)(1900 + local.tm_year);
    now.date[1] = (float)local.tm_mon;
    now.date[2] = (float)local.tm_mday;
    now.date[3] = (float)(3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec + fmod(self->date, 1));
    return now;
}

static bool show_creature(player *self, const fauna_records *records, float seconds, fauna_error *error) {
    stalker *hunter = self->show.hunter;
    size_t width = self->picture.width, height = self->picture.height;
    stalker_step(hunter, records, (float)width / (float)height, seconds);
    self->sources[FROM_HUNT].format = GL_RGBA32F;
    plate_fill(&self->sources[FROM_HUNT], FAUNA_SLOTS, COUNT_OF(hunter->notes.texels), &hunter->notes);
    if (!reads(self, FROM_CREATURE))
        return true;
    if (!self->painter &&
        !(self->painter = renderer_create((render_style){.draft = true, .cutout = true}, error)))
        return false;
    GLuint texture = stalker_paint(hunter, self->painter, width, height, error);
    self->sources[FROM_CREATURE] = (plate){GL_SRGB8_ALPHA8, texture, 0, width, height};
    return texture;
}

static bool fill_sources(player *self, float seconds, fauna_error *error) {
    const fauna_records *records = fauna_tracker_records(self->crowd.tracker, seconds);
    plate_fill(&self->sources[FROM_BLOBS], FAUNA_SLOTS, COUNT_OF(records->texels), records);
    plate_fill(&self->sources[FROM_KEYBOARD], KEY_CODES, KEY_ROWS, self->hand.keys);
    return (!reads(self, FROM_BODY) || audience_show_body(&self->crowd, &self->sources[FROM_BODY], error)) &&
           (!self->show.hunter || show_creature(self, records, seconds, error));
}

static bool draw_setup(player *self, float seconds, fauna_error *error) {
    if (!self->show.playing) {
        plate_begin(&self->picture);
        glClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, 1});
        return true;
    }
    moment now = moment_of(self, seconds);
    return fill_sources(self, seconds, error) &&
           production_draw(self->show.playing, &now, self->sources, &self->picture, error);
}

const plate *player_draw(player *self, double seconds, size_t width, size_t height, fauna_error *error) {
    programme_pass_time(&self->show, seconds);
    meet_new_setup(self);
    double step = fmin(seconds, LONGEST_STEP);
    self->time += self->frame ? step : 0;
    self->date += seconds;
    fauna_error fault;
    if (!plate_resize(&self->picture, width, height, error))
        return NULL;
    if (!draw_setup(self, (float)step, self->awaits_mending ? &fault : error)) {
        if (!self->awaits_mending)
            return NULL;
        programme_drop(&self->show, &fault);
    }
    self->frame = self->frame == INT32_MAX ? 1 << 30 : self->frame + 1;
    hands_next_frame(&self->hand);
    return &self->picture;
}

const char *player_path(const player *self) {
    return self->show.playing ? production_setup(self->show.playing)->path : NULL;
}

/* It has no texture if the Setup lacks that source. */
static plate probed_plate(const player *self, channel_source source) {
    if (!source_is_buffer(source))
        return source == FROM_PICTURE ? self->picture : self->sources[source];
    const plate *own =
        self->show.playing ? production_buffer(self->show.playing, (tab)(source - FROM_A)) : NULL;
    return own ? *own : source == FROM_A ? self->sources[FROM_BODY] : (plate){0};
}

bool player_probe(player *self, probe at, float value[4], fauna_error *error) {
    bool may_be_body = at.source == FROM_A || at.source == FROM_BODY;
    if (may_be_body && !audience_show_body(&self->crowd, &self->sources[FROM_BODY], error))
        return false;
    plate read = probed_plate(self, at.source);
    const char *name = SOURCE_NAMES[at.source];
    if (!read.texture)
        return REFUSE(error, "%s has no %s to probe", player_path(self) ? player_path(self) : "the stage",
                      name);
    if (at.x >= read.width || at.y >= read.height)
        return REFUSE(error, "%s:%zu,%zu cannot be probed, since %s is %zu x %zu", name, at.x, at.y, name,
                      read.width, read.height);
    plate_texel(&read, at.x, at.y, value);
    return gl_check(error);
}
