/* An animal in one pose: the field that is meshed, and what the later stages ask of it. */
#ifndef FAUNA_ANIMAL_FIGURE_H
#define FAUNA_ANIMAL_FIGURE_H

#include "animal/animal.h"
#include "sdf/field.h"

typedef struct figure {
    const fauna_animal *animal;
    fauna_field *field; /* solid i is piece i */
    affine *to_sculpt;  /* for each piece, from the pose back to the unwarped bind pose */
    isa instructions;
} figure;

/* `pose` may be NULL. The figure must be freed whatever the outcome. */
bool figure_pose(figure *self, const fauna_animal *animal, const fauna_pose *pose, fauna_error *error);
void figure_free(figure *self);

/* Points of one part's surface that lie close together, padded to whole lanes. */
typedef struct swatch {
    fauna_part part;
    size_t count;
    v3_batch points, normals;
    ball bound;
} swatch;

/* Pads and bounds it, once its points and normals are in. */
void swatch_close(swatch *area);

/* Room for one thread to work on a swatch. */
typedef struct workspace {
    uint32_t *links; /* LANES times the number of pieces */
    float *shares;   /* a row of BATCH for each piece */
} workspace;

/* It must be freed whatever the outcome. */
bool workspace_create(workspace *self, const fauna_animal *animal, fauna_error *error);
void workspace_free(workspace self);

/* The solids of `field` that form the swatch. Their shares of each point go into the workspace. */
chain swatch_shares(const figure *self, const fauna_field *field, const swatch *area, workspace room);

#endif
