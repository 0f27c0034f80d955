/* A creature of the project, open for its takes to be shaped. */
#ifndef FAUNA_PACK_WORKSHOP_H
#define FAUNA_PACK_WORKSHOP_H

#include "asset/creature_file.h"
#include "asset/take.h"
#include "pack/picks.h"

typedef struct workshop {
    creature_file *creature;
    walker *who;
    fauna_workers workers;
    warnings listener; /* may be told from any thread */
    float least_rate;  /* for every pick, as in a shaping */
    json_t *takes;     /* their names, as they were when it was opened */
} workshop;

/* Close it even if this fails. */
bool workshop_open(workshop *self, const char *name, fauna_workers workers, warnings listener,
                   fauna_error *error);
void workshop_close(workshop *self);

/* The names of all its takes, sorted. It is an error to have none. */
json_t *workshop_takes(const workshop *self, fauna_error *error);

/* Finds the take in any letter case, and gives its own spelling. */
bool workshop_find(const workshop *self, const char *name, char found[PROJECT_NAME_SIZE], fauna_error *error);

/* Finds it likewise, and corrects `name`. */
bool workshop_read(const workshop *self, char name[PROJECT_NAME_SIZE], take *into, fauna_error *error);

/* A pick, and what became of it. */
typedef struct piece {
    pick asked;
    take source;
    shaped result;
    fauna_error fault; /* FAUNA_OK if it has a result */
} piece;

/* Shapes every pick that it can. NULL only if memory runs out. */
piece *workshop_shape(const workshop *self, picks chosen, fauna_error *error);
void pieces_free(piece *pieces, size_t count);

/* Reads the creature's picks file and shapes its picks, or only those with `locomotion`. Any fault is an
 * error that names the file and the pick. */
piece *workshop_shape_picks(const workshop *self, bool only_locomotion, size_t *count, fauna_error *error);

#endif
