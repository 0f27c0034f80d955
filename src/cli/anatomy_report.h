/* What `fauna anatomy` prints. */
#ifndef FAUNA_CLI_ANATOMY_REPORT_H
#define FAUNA_CLI_ANATOMY_REPORT_H

#include "io/json.h"

#include <fauna/anatomy.h>

typedef struct findings {
    const fauna_animal *animal;
    const fauna_anatomy *anatomy;
    bool scaled;
    /* For each muscle, in the pose and at the activation that were asked for. */
    float activation, *lengths;
    fauna_muscle_state *pulls;
} findings;

void print_anatomy_tables(const findings *found);

json_t *anatomy_json(const findings *found);

#endif
