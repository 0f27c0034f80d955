/* Filming a subject. */
#ifndef FAUNA_SHOW_FILM_H
#define FAUNA_SHOW_FILM_H

#include "io/video.h"
#include "show/studio.h"

typedef struct film {
    video_format format;
    size_t width, height;
    double fps, seconds; /* rounded to whole frames, which are spread evenly so that a loop closes */
    view from;
    bool turntable;                              /* the camera goes once round */
    void (*progress)(size_t done, size_t total); /* may be NULL */
} film;

bool film_save(studio *set, const film *plan, const char *path, fauna_error *error);

#endif
