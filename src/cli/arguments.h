/* Reading the command line. Errors name the option. */
#ifndef FAUNA_CLI_ARGUMENTS_H
#define FAUNA_CLI_ARGUMENTS_H

#include "cli/command.h"

#include <jansson.h>

/* Those that every command takes. */
extern const option COMMON_OPTIONS[];

/* Lists the options that the command takes, with none given. With no command, the common ones. */
void request_start(request *asked, const command *chosen);

/* Its place in the request's options, by its name or its letter, or -1. */
int find_option(const request *asked, const char *name, fauna_error *error);

/* `words` leaves out the program's and the command's names. */
bool arguments_parse(const command *chosen, char **words, size_t count, request *asked, fauna_error *error);

void print_command_help(const command *chosen, const request *asked);

/* NULL if the option was not given. */
const char *given(const request *asked, const char *name);

/* Of any length and either sign; only its low 32 bits are kept. */
bool parse_integer(const char *text, uint32_t *low_bits);

/* Reads digits, with any spaces round them, and moves *at past them. False if there are none, or too many. */
bool take_whole_number(const char **at, uint32_t *number);

/* These leave the result alone when the option was not given. */
bool given_number(const request *asked, const char *name, double least, double most, double *number,
                  fauna_error *error);
bool given_count(const request *asked, const char *name, size_t least, size_t most, size_t *count,
                 fauna_error *error);
bool given_choice(const request *asked, const char *name, const char *const *names, size_t count,
                  int32_t *index, fauna_error *error);
bool given_seed(const request *asked, uint32_t *seed, fauna_error *error);
bool given_size(const request *asked, size_t *width, size_t *height, fauna_error *error);

/* Sets the value of each option of the list that was given, under the key at the same place. */
bool given_texts(const request *asked, const option *list, const char *const *keys, json_t *object,
                 fauna_error *error);

/* The path from -o, or `fallback`. NULL if the result and --json would both go to standard output. */
const char *given_output(const request *asked, const char *fallback, fauna_error *error);

/* The name of the first of a list of options that was given, or NULL. */
const char *first_given(const request *asked, const option *list);

/* Refuses any of a list of options, because of `reason`. */
bool none_given(const request *asked, const option *list, const char *reason, fauna_error *error);

#endif
