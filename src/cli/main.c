#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/completion.h"
#include "cli/manual.h"

#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const command *const COMMANDS[] = {
    &SPECIES_COMMAND,    &MAKE_COMMAND, &MESH_COMMAND,      &RENDER_COMMAND,  &VIEW_COMMAND,
    &ANATOMY_COMMAND,    &INIT_COMMAND, &REFERENCE_COMMAND, &CAPTURE_COMMAND, &SCORE_COMMAND,
    &LOCOMOTION_COMMAND, &PACK_COMMAND, &TRACK_COMMAND,     &STAGE_COMMAND,   &DOCTOR_COMMAND};

static void print_overview(FILE *to) {
    fprintf(
        to,
        "fauna makes animals for games and installations.\n\nUsage: fauna COMMAND [OPTIONS]\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(to, "  %-12s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fprintf(to, "\n`fauna COMMAND --help` gives its options. To begin:\n  fauna make wolf\n");
}

static const command *find_command(const char *name, fauna_error *error) {
    const char *names[COUNT_OF(COMMANDS)];
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        names[i] = COMMANDS[i]->name;
    int index = name_lookup("command", name, names, COUNT_OF(names), error);
    return index < 0 ? NULL : COMMANDS[index];
}

static bool takes_value(const char *word) {
    for (const option *known = COMMON_OPTIONS; known->name; known++)
        if (same_name(word, known->name) || (known->letter && strcmp(word, known->letter) == 0))
            return known->value != NULL;
    return false;
}

/* The common options may come before the command. Moves its name to the front, if there is one. */
static bool bring_command_forward(char **words, size_t count) {
    size_t at = 0;
    while (at < count && words[at][0] == '-')
        at += takes_value(words[at]) ? 2 : 1;
    if (at >= count)
        return false;
    char *name = words[at];
    memmove(&words[1], words, at * sizeof *words);
    words[0] = name;
    return true;
}

/* For a line with no command on it. */
static outcome answer_alone(const char *word) {
    if (same_name(word, "--version")) {
        puts("fauna " FAUNA_VERSION);
        return SUCCESS;
    }
    if (same_name(word, "--manual")) {
        print_manual(COMMANDS, COUNT_OF(COMMANDS));
        return SUCCESS;
    }
    bool asks_help = same_name(word, "--help") || same_name(word, "-h") || same_name(word, "help");
    print_overview(asks_help ? stdout : stderr);
    return asks_help ? SUCCESS : BAD_USAGE;
}

static outcome run(char **words, size_t count, fauna_error *error) {
    if (count > 1 && same_name(words[0], "--complete")) {
        print_completions(COMMANDS, COUNT_OF(COMMANDS), &words[1], count - 1);
        return SUCCESS;
    }
    if (!bring_command_forward(words, count) || (count == 1 && same_name(words[0], "help")))
        return answer_alone(count ? words[0] : "");
    if (same_name(words[0], "help")) {
        words[0] = words[1];
        words[1] = "--help";
    }
    const command *chosen = find_command(words[0], error);
    request asked;
    if (!chosen || !arguments_parse(chosen, &words[1], count - 1, &asked, error))
        return BAD_USAGE;
    if (given(&asked, "--help")) {
        print_command_help(chosen, &asked);
        return SUCCESS;
    }
    const char *folder = given(&asked, "--directory");
    if (folder && chdir(folder) != 0) {
        error_set(error, FAUNA_SYSTEM_ERROR, "%s: cannot work in it: %s", folder, strerror(errno));
        return FAILURE;
    }
    return chosen->run(&asked, error);
}

/* Jansson calls a sound file invalid when it runs out of memory, or drops a letter and goes on. No file is
 * harmed by stopping here, since each takes its name only once it is whole. */
static void *allocate_for_json(size_t size) {
    void *memory = malloc(size);
    if (!memory) {
        fputs("fauna: out of memory; close other programs, or use a smaller input\n", stderr);
        _Exit(FAILURE);
    }
    return memory;
}

/* A pipe's reader may leave early, but a file must get all of it. */
static bool finish_standard_output(fauna_error *error) {
    if (fflush(stdout) != 0)
        return FAIL(error, FAUNA_SYSTEM_ERROR, "standard output: cannot write it: %s", strerror(errno));
    return !ferror(stdout) || lseek(STDOUT_FILENO, 0, SEEK_CUR) < 0 ||
           FAIL(error, FAUNA_SYSTEM_ERROR, "standard output: cannot write it; the disk may be full");
}

int main(int argc, char **argv) {
    json_set_alloc_funcs(allocate_for_json, free);
    signal(SIGXFSZ, SIG_IGN); /* a write past the size limit then fails like any other, and is cleaned up */
    fauna_error error = {0};
    outcome result = run(&argv[1], argc > 0 ? (size_t)argc - 1 : 0, &error);
    if (result == SUCCESS && !finish_standard_output(&error))
        result = FAILURE;
    if (result != SUCCESS && error.status != FAUNA_OK)
        fprintf(stderr, "fauna: %s\n", error.message);
    return (int)result;
}
