/* Photographs a subject from any side, at any moment of its clip. */
#ifndef FAUNA_SHOW_STUDIO_H
#define FAUNA_SHOW_STUDIO_H

#include "show/view.h"

#include <fauna/motion.h>

typedef struct subject {
    const fauna_mesh *mesh;
    const fauna_rig *rig;   /* NULL for a bare shape, which has no face */
    const fauna_pose *pose; /* that the mesh was made in, or is skinned to; NULL for bind */
    const fauna_clip *clip; /* for a skinned mesh, or NULL */
} subject;

typedef struct studio studio;

/* With `outlines`, every picture is a black shape on white. */
studio *studio_open(bool outlines, fauna_error *error);
void studio_close(studio *self);

/* Takes the place of the last subject. What it points to must last while it is photographed. */
bool studio_seat(studio *self, subject sitter, fauna_error *error);

typedef struct exposure {
    view from;
    double seconds; /* into the clip; the camera travels with the root */
    bool turntable; /* frame it so that it would fit from every azimuth */
} exposure;

/* The framing holds the whole clip, so it is the same at every moment. */
bool studio_shoot(studio *self, exposure shot, image *into, fauna_error *error);

#endif
