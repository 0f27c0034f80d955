/* Checking that a machine can run a show. */
#ifndef FAUNA_STAGE_DOCTOR_H
#define FAUNA_STAGE_DOCTOR_H

#include "camera/feed.h"
#include "stage/settings.h"

typedef enum verdict { FINE_VERDICT, WARNING_VERDICT, FAULT_VERDICT, VERDICT_COUNT } verdict;

typedef struct examination {
    const char *setup;         /* as rotation_open takes it */
    const feed_source *source; /* NULL for the best camera, if there is one */
    const char *devices;       /* as in feed_options */
    stage_settings settings;
    size_t width, height; /* of the screen */
    /* Told each finding as it is made. One that is not fine ends with its cure. */
    void (*tell)(void *user, const char *topic, verdict result, const char *finding);
    void *user;
} examination;

void examine(const examination *plan);

#endif
