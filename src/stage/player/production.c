#include "stage/player/production.h"

#include "base/memory.h"

struct production {
    setup *source;
    GLuint programs[SETUP_PASSES];
    GLuint samplers[FILTER_COUNT][WRAP_COUNT];
    plate latest[SETUP_BUFFERS], spare[SETUP_BUFFERS];
    plate pictures[SETUP_PASSES][PASS_CHANNELS];
    bool reads_mouse;
};

static void make_samplers(production *self) {
    static const GLint SHRINKING[FILTER_COUNT] = {GL_LINEAR, GL_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    glGenSamplers(FILTER_COUNT * WRAP_COUNT, self->samplers[0]);
    for (size_t filter = 0; filter < FILTER_COUNT; filter++)
        for (size_t wrap = 0; wrap < WRAP_COUNT; wrap++) {
            GLuint sampler = self->samplers[filter][wrap];
            GLint edge = wrap == WRAP_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
            glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, SHRINKING[filter]);
            glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER,
                                filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
            glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, edge);
            glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, edge);
        }
}

static bool upload_picture(const setup *source, setup_channel *channel, plate *into, fauna_error *error) {
    rgba_picture *picture = &channel->picture;
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (picture->width > (size_t)largest || picture->height > (size_t)largest)
        return FAIL(error, FAUNA_TOO_LARGE,
                    "%s: a picture of %zu x %zu is past this driver's limit of %d a side", source->path,
                    picture->width, picture->height, largest);
    into->format = channel->is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    plate_fill(into, picture->width, picture->height, picture->pixels);
    if (channel->filter == FILTER_MIPMAP)
        glGenerateMipmap(GL_TEXTURE_2D);
    free(picture->pixels);
    picture->pixels = NULL;
    return true;
}

static bool prepare_pass(production *self, tab pass, fauna_error *error) {
    if (pass != IMAGE_TAB && !(self->latest[pass].format = self->spare[pass].format = plate_float_format()))
        return FAIL(error, FAUNA_SYSTEM_ERROR,
                    "%s: its buffers need a driver that draws floats (EXT_color_buffer_float), and this one "
                    "does not",
                    self->source->path);
    for (size_t i = 0; i < PASS_CHANNELS; i++) {
        setup_channel *channel = &self->source->channels[pass][i];
        if (channel->source == FROM_PICTURE &&
            !upload_picture(self->source, channel, &self->pictures[pass][i], error))
            return false;
    }
    if (!(self->programs[pass] = pass_compile(self->source, pass, error)))
        return false;
    self->reads_mouse |= pass_reads_mouse(self->programs[pass]);
    return true;
}

production *production_create(setup *source, fauna_error *error) {
    production *self = NEW_ZEROED(production, 1, error);
    if (!self) {
        setup_free(source);
        return NULL;
    }
    self->source = source;
    make_samplers(self);
    for (tab pass = BUFFER_A; pass <= IMAGE_TAB; pass++)
        if (source->texts[pass] && !prepare_pass(self, pass, error)) {
            production_free(self);
            return NULL;
        }
    return self;
}

void production_free(production *self) {
    if (!self)
        return;
    glUseProgram(0);
    for (size_t pass = 0; pass < SETUP_PASSES; pass++) {
        glDeleteProgram(self->programs[pass]);
        for (size_t i = 0; i < PASS_CHANNELS; i++)
            plate_release(&self->pictures[pass][i]);
    }
    for (size_t i = 0; i < SETUP_BUFFERS; i++) {
        plate_release(&self->latest[i]);
        plate_release(&self->spare[i]);
    }
    glDeleteSamplers(FILTER_COUNT * WRAP_COUNT, self->samplers[0]);
    setup_free(self->source);
    free(self);
}

const setup *production_setup(const production *self) {
    return self->source;
}

bool production_reads_mouse(const production *self) {
    return self->reads_mouse;
}

const plate *production_buffer(const production *self, tab which) {
    return self->programs[which] ? &self->latest[which] : NULL;
}

static const plate *bind_channel(const production *self, tab pass, GLuint unit, const plate *sources) {
    const setup_channel *channel = &self->source->channels[pass][unit];
    const plate *read = source_is_buffer(channel->source) ? &self->latest[channel->source - FROM_A]
                        : channel->source == FROM_PICTURE ? &self->pictures[pass][unit]
                                                          : &sources[channel->source];
    /* Records mean nothing when they are blended, and a driver that cannot blend them would give zeros. */
    bool is_table = channel->source == FROM_BLOBS || channel->source == FROM_HUNT;
    channel_filter filter = is_table ? FILTER_NEAREST : channel->filter;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, read->texture);
    glBindSampler(unit, self->samplers[filter][channel->wrap]);
    if (filter == FILTER_MIPMAP && channel->source != FROM_PICTURE)
        glGenerateMipmap(GL_TEXTURE_2D);
    return read;
}

static void run_pass(production *self, tab pass, const moment *now, const plate *sources,
                     const plate *picture) {
    const plate *channels[PASS_CHANNELS];
    for (GLuint unit = 0; unit < PASS_CHANNELS; unit++)
        channels[unit] = bind_channel(self, pass, unit, sources);
    if (pass == IMAGE_TAB) {
        pass_draw(self->programs[pass], now, channels, picture);
        return;
    }
    plate drawn = self->spare[pass];
    const int32_t *extent = self->source->extents[pass];
    if (extent[0]) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, extent[0], extent[1]);
    }
    pass_draw(self->programs[pass], now, channels, &drawn);
    glDisable(GL_SCISSOR_TEST);
    self->spare[pass] = self->latest[pass];
    self->latest[pass] = drawn;
}

bool production_draw(production *self, const moment *now, const plate sources[SOURCE_COUNT],
                     const plate *picture, fauna_error *error) {
    bool is_due[SETUP_PASSES] = {[IMAGE_TAB] = true};
    for (size_t i = 0; i < SETUP_BUFFERS; i++)
        is_due[i] =
            self->programs[i] && (!self->source->is_still[i] || self->latest[i].width != picture->width ||
                                  self->latest[i].height != picture->height);
    for (size_t i = 0; i < SETUP_BUFFERS; i++)
        if (is_due[i] && !(plate_resize(&self->latest[i], picture->width, picture->height, error) &&
                           plate_resize(&self->spare[i], picture->width, picture->height, error)))
            return false;
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(0);
    for (tab pass = BUFFER_A; pass <= IMAGE_TAB; pass++)
        if (is_due[pass])
            run_pass(self, pass, now, sources, picture);
    for (GLuint unit = 0; unit < PASS_CHANNELS; unit++)
        glBindSampler(unit, 0);
    return gl_check(error);
}
