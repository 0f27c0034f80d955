/* One run of `fauna capture`, and the filing of each take that it makes. */
#ifndef FAUNA_CLI_CAPTURE_JOB_H
#define FAUNA_CLI_CAPTURE_JOB_H

#include "asset/looks.h"
#include "capture/capture.h"
#include "cli/command.h"

/* What only the user can tell the record of origins. */
extern const char *const TOLD_KEYS[3];

typedef struct capture_job {
    const request *asked;
    creature_file *creature;
    looks dress; /* the creature's, read once it is needed */
    capture_options options;
    json_t *told;           /* what the record of origins was told */
    json_t *results;        /* one for each take so far */
    json_t *takes, *record; /* the creature's names of takes and its origins, as they were at the start */
    json_t *origins;        /* by take, those that are not in the record yet */
    double entered_at;      /* seconds */
} capture_job;

/* Reads the creature and what its project holds. Free the job even if this fails. */
bool capture_job_open(capture_job *self, const char *creature, fauna_error *error);
void capture_job_free(capture_job *self);

/* Writes the take, its showcase and its origin, and says so. What is there already and would come out the
 * same is left alone. */
bool capture_job_file(capture_job *self, const move_input *input, size_t clip, const char *take_name,
                      fauna_error *error);

/* The record of origins is rewritten whole, so filing does that at most once a second. This enters the rest.
 */
bool capture_job_enter_origins(capture_job *self, fauna_error *error);

#endif
