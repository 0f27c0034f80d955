#include "cli/manual.h"

#include "base/memory.h"
#include "cli/arguments.h"

#include <fauna/animal.h>
#include <stdio.h>

static const char OPENING[] = ".TH FAUNA 1 " MANUAL_DATE " \"fauna " FAUNA_VERSION "\"\n"
                              ".nh\n.ad l\n"
                              ".SH NAME\n"
                              "fauna \\- make animals for games and installations\n"
                              ".SH SYNOPSIS\n"
                              ".B fauna\n.I COMMAND\n.RI [ OPTIONS ]\n.br\n"
                              ".B fauna\n.BR \\-\\-help | \\-\\-version | \\-\\-manual\n"
                              ".SH DESCRIPTION\n"
                              "A species and a seed become a sculpted, painted, rigged animal that moves.\n"
                              "Names ignore case, and a FILE of \\- is standard input or output.\n"
                              "Units are metres and seconds; Y is up, and an animal faces +Z.\n";

static const char CLOSING[] = ".SH EXIT STATUS\n"
                              "0 for success, 1 for a bad file or a failure, and 2 for bad usage.\n"
                              ".SH SEE ALSO\n"
                              "The full manual is in\n.I share/doc/fauna\nunder the command's prefix.\n";

/* Prints it so that roff takes none of it for its own, and without the indents that --help has. */
static void print_text(const char *text) {
    for (bool starts_line = true; *text; text++) {
        if (starts_line && *text == ' ')
            continue;
        if (starts_line && *text == '.')
            fputs("\\&", stdout);
        switch (*text) {
        case '\\':
            fputs("\\e", stdout);
            break;
        case '-':
            fputs("\\-", stdout);
            break;
        case '\'':
            fputs("\\(aq", stdout);
            break;
        case '`':
            fputs("\\(ga", stdout);
            break;
        default:
            putchar(*text);
        }
        starts_line = *text == '\n';
    }
}

static void print_between(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_text(text);
    fputs(after, stdout);
}

static void print_options(const option *list) {
    for (; list && list->name; list++) {
        puts(".TP");
        if (list->letter)
            print_between("\\fB", list->letter, "\\fR, ");
        print_between("\\fB", list->name, "\\fR");
        if (list->value)
            print_between(" \\fI", list->value, "\\fR");
        print_between("\n", list->help, "\n");
    }
}

static void print_command(const command *shown) {
    printf(".SS fauna %s ", shown->name);
    print_between(shown->needs_operand ? "" : "[", shown->operand, shown->needs_operand ? "\n" : "]\n");
    print_between("", shown->summary, ".\n");
    for (size_t i = 0; i < COUNT_OF(shown->options); i++)
        print_options(shown->options[i]);
    print_between(".PP\nExamples:\n.RS\n.EX\n", shown->examples, ".EE\n.RE\n");
}

void print_manual(const command *const *commands, size_t count) {
    fputs(OPENING, stdout);
    puts(".SH OPTIONS\nEvery command takes these.");
    print_options(COMMON_OPTIONS);
    puts(".SH COMMANDS");
    for (size_t i = 0; i < count; i++)
        print_command(commands[i]);
    puts(".SH SPECIES");
    for (fauna_species species = {0}; fauna_species_valid(species); species.id++)
        print_between(species.id ? ",\n" : "", fauna_species_describe(species)->name, "");
    printf(".\n%s", CLOSING);
}
