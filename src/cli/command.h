/* What a command is, and what it is given. */
#ifndef FAUNA_CLI_COMMAND_H
#define FAUNA_CLI_COMMAND_H

#include "base/error.h"

typedef enum outcome { SUCCESS, FAILURE, BAD_USAGE } outcome;

typedef struct option {
    const char *name;   /* with its dashes */
    const char *value;  /* what to call its value, or NULL for a switch */
    const char *help;   /* it may have several lines */
    const char *letter; /* a short form, with its dash, or NULL */
    bool repeats;       /* every value counts, and not only the last; a command may have one such */
} option;

enum { MOST_OPTIONS = 40, MOST_FURTHER_WORDS = 256, MOST_REPEATS = 256 };

typedef struct request {
    const char *operand;                 /* or NULL */
    const option *options[MOST_OPTIONS]; /* all that the command takes */
    const char *values[MOST_OPTIONS];    /* NULL if not given; a switch that is given has "" */
    size_t count;
    const char *further[MOST_FURTHER_WORDS]; /* the words after the operand */
    size_t further_count;
    const char *repeats[MOST_REPEATS]; /* the values of the option that repeats */
    size_t repeat_count;
    fauna_workers workers;
    bool json;
} request;

typedef struct command {
    const char *name, *operand, *summary;
    bool needs_operand, takes_further_words;
    const char *spares_operand; /* an option that takes its place, or NULL */
    const option *options[7];   /* lists, each ended by an option with no name */
    const char *examples;       /* a line each */
    outcome (*run)(const request *asked, fauna_error *error);
} command;

extern const command SPECIES_COMMAND, INIT_COMMAND, MESH_COMMAND, MAKE_COMMAND, RENDER_COMMAND, VIEW_COMMAND,
    ANATOMY_COMMAND, REFERENCE_COMMAND, CAPTURE_COMMAND, SCORE_COMMAND, LOCOMOTION_COMMAND, PACK_COMMAND,
    TRACK_COMMAND, STAGE_COMMAND, DOCTOR_COMMAND;

#endif
