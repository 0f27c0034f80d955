/* Every animal that `fauna render` was asked for, playing every clip that it was asked for. */
#ifndef FAUNA_CLI_TROUPE_H
#define FAUNA_CLI_TROUPE_H

#include "cli/lineup.h"
#include "cli/sitter.h"
#include "show/strip.h"

enum { MOST_ACTS = 256 };

/* Who plays what. */
typedef struct role {
    size_t member;
    const char *clip; /* as the species or the file spells it, a take's path, or NULL for the pose */
} role;

typedef struct playbill {
    role parts[MOST_ACTS];
    size_t count;
    bool has_takes;
    char words[4 * PATH_SIZE]; /* the list of clips, cut apart */
} playbill;

/* `clips` is names with commas between, "all", or NULL. The parts are in order of clip, then of member. With
 * "all", each member plays what it has, apart from the travelling twins. */
bool playbill_draw_up(playbill *self, const lineup *cast, const char *clips, fauna_error *error);

typedef struct troupe {
    act acts[MOST_ACTS];
    fauna_clip *clips[MOST_ACTS], *twins[MOST_ACTS];
    size_t count;
} troupe;

/* Keys the clips. `sitters` has one for each member. Acts of one clip share a clock. It must be dismissed
 * whatever the outcome. */
bool troupe_rehearse(troupe *self, const playbill *bill, const lineup *cast, const sitter *sitters,
                     fauna_error *error);

/* NULL if they play no clips. */
const fauna_clip *troupe_longest(const troupe *self);

/* Frames each act for as many seconds as it has by now. */
bool troupe_seat(troupe *self, const playbill *bill, sitter *sitters, studio *set, fauna_error *error);
void troupe_dismiss(troupe *self);

#endif
