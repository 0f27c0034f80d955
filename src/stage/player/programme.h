/* Which Setup is on: the rotation's turns, reloading what is saved, and getting past what is broken. */
#ifndef FAUNA_STAGE_PLAYER_PROGRAMME_H
#define FAUNA_STAGE_PLAYER_PROGRAMME_H

#include "stage/creature/stalker.h"
#include "stage/player/production.h"
#include "stage/setup/rotation.h"

/* Start with the first four fields. */
typedef struct programme {
    rotation list;
    const char *creature; /* plays in place of each Setup's own, unless it is NULL */
    fauna_workers workers;
    warnings listener;

    rotation_entry *entry; /* these are NULL while nothing will load */
    production *playing;
    stalker *hunter; /* also NULL if the Setup does not read it */
    uint64_t loads;
    double on_for, since_look; /* seconds */
    uint64_t last_seen;        /* the fingerprint at the last look */
} programme;

void programme_close(programme *self);

/* Loads the first that will. If none will, the last one's fault is the error, and the listener is not told of
 * it. */
bool programme_start(programme *self, fauna_error *error);

/* From here on the listener hears once of each fault, and whatever was playing plays on. */
void programme_next(programme *self);
void programme_reload(programme *self);
/* Takes off the one that is on, for a fault that only drawing it has shown. */
void programme_drop(programme *self, const fauna_error *fault);
void programme_pass_time(programme *self, double seconds);

#endif
