/* A source, meshed as `fauna render` was asked to and put on the GPU. */
#ifndef FAUNA_CLI_SITTER_H
#define FAUNA_CLI_SITTER_H

#include "cli/source.h"
#include "show/subject.h"

#include <fauna/tools.h>

typedef struct detail {
    bool skinned;
    size_t draft_triangles; /* simplify to this many; 0 keeps the full mesh */
    bool baked;             /* in place of either, just what `fauna make` writes */
    fauna_bake_options bake;
    inspection look;
    layer_set layers; /* of engineering mode, in place of any of those; 0 for none */
} detail;

typedef struct sitter {
    source from;
    fauna_mesh *mesh;
    fauna_creature *baked; /* in place of the mesh */
    fauna_mesh *skeleton;  /* if it is to be shown */
    cutaway *opened;       /* likewise */
    gpu_mesh shape, bones;
    inspection look;
} sitter;

/* Its source must be open, and a GL context current. */
bool sitter_mesh(sitter *self, const request *asked, const detail *wanted, fauna_error *error);

/* In its source's pose. */
subject sitter_subject(sitter *self);

/* Closes its source too. One that is all zeros may be closed. */
void sitter_close(sitter *self);

#endif
