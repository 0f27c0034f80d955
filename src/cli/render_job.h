/* What `fauna render` was asked to draw. */
#ifndef FAUNA_CLI_RENDER_JOB_H
#define FAUNA_CLI_RENDER_JOB_H

#include "cli/troupe.h"
#include "show/film.h"

extern const option PICTURE_OPTIONS[], CLIP_OPTIONS[];
extern const char *const DETAIL_NAMES[2];

#define LAYERS_OPTION                                                                                        \
    {                                                                                                        \
        "--layers", "LIST", "engineering mode: all, or any of bones, muscles and skin, with commas between", \
            NULL                                                                                             \
    }

/* Adds those that --layers names. */
bool given_layers(const request *asked, layer_set *shown, fauna_error *error);

typedef enum picture_kind {
    STILLS, /* a pane for each animal */
    VIEWS,  /* one subject from six sides */
    STRIPS,
    FILM
} picture_kind;

typedef struct render_job {
    picture_kind kind;
    bool of_file; /* the one member stands for a model or a solids file */
    lineup cast;
    playbill bill;
    const char *path;
    char fallback[160];
    render_style style;
    detail meshing;
    size_t frames; /* of a strip */
    film plan;     /* its size, view and captions serve pictures too; 0 seconds is once through */
} render_job;

/* `file` is the model that the operand names, or NULL. */
bool render_job_read(render_job *self, const request *asked, const guest *file, fauna_error *error);

#endif
