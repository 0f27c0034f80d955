#include "cli/arguments.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/image.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const option COMMON_OPTIONS[] = {
    {"--threads", "N", "how many to use; every core by default", NULL},
    {"--no-avx2", NULL, "keep to the baseline instruction set; the result is the same", NULL},
    {"--directory", "DIR", "work as if started in DIR", "-C"},
    {"--json", NULL, "print the result as JSON", NULL},
    {"--help", NULL, "print this", "-h"},
    {0},
};

static void list_options(request *asked, const option *list) {
    for (; list && list->name; list++)
        asked->options[asked->count++] = list;
}

void request_start(request *asked, const command *chosen) {
    *asked = (request){0};
    for (size_t i = 0; chosen && i < COUNT_OF(chosen->options); i++)
        list_options(asked, chosen->options[i]);
    list_options(asked, COMMON_OPTIONS);
}

int find_option(const request *asked, const char *name, fauna_error *error) {
    const char *names[MOST_OPTIONS];
    for (size_t i = 0; i < asked->count; i++) {
        if (asked->options[i]->letter && strcmp(name, asked->options[i]->letter) == 0)
            return (int)i;
        names[i] = asked->options[i]->name;
    }
    return name_lookup("option", name, names, asked->count, error);
}

/* Takes the option at words[*at], and its value if that is the next word. */
static bool take_option(request *asked, char **words, size_t count, size_t *at, fauna_error *error) {
    const char *word = words[*at], *equals = strchr(word, '=');
    char name[96] = "";
    text_append(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    int index = find_option(asked, name, error);
    if (index < 0)
        return false;
    const option *known = asked->options[index];
    const char *value = equals ? equals + 1 : "";
    if (known->value && !equals && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0)
        value = words[++*at];
    if (known->value && !*value)
        return REFUSE(error, "%s needs a value: %s %s", name, name, known->value);
    if (!known->value && equals)
        return REFUSE(error, "%s takes no value", name);
    if (known->repeats && asked->repeat_count == MOST_REPEATS)
        return REFUSE(error, "%s is given more than the limit of %d times", name, MOST_REPEATS);
    if (known->repeats)
        asked->repeats[asked->repeat_count++] = value;
    asked->values[index] = value;
    return true;
}

bool arguments_parse(const command *chosen, char **words, size_t count, request *asked, fauna_error *error) {
    request_start(asked, chosen);
    bool options_ended = false;
    for (size_t at = 0; at < count; at++) {
        if (!options_ended && strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!options_ended && words[at][0] == '-' && words[at][1]) {
            if (!take_option(asked, words, count, &at, error))
                return false;
        } else if (asked->operand && chosen->takes_further_words) {
            if (asked->further_count == MOST_FURTHER_WORDS)
                return REFUSE(error, "that is more than the limit of %d names", MOST_FURTHER_WORDS);
            asked->further[asked->further_count++] = words[at];
        } else if (asked->operand) {
            return REFUSE(error, "'%s' is one word too many: %s takes one %s", words[at], chosen->name,
                          chosen->operand);
        } else {
            asked->operand = words[at];
        }
    }
    bool spared = given(asked, "--help") || (chosen->spares_operand && given(asked, chosen->spares_operand));
    if (chosen->needs_operand && !asked->operand && !spared)
        return REFUSE(error, "%s is missing%s", chosen->operand,
                      strstr(chosen->operand, "SPECIES") ? "; `fauna species` lists the species" : "");
    size_t threads = 0;
    if (!given_count(asked, "--threads", 0, FAUNA_MAX_THREADS, &threads, error))
        return false;
    asked->workers = (fauna_workers){.threads = (int)threads, .no_avx2 = given(asked, "--no-avx2") != NULL};
    asked->json = given(asked, "--json") != NULL;
    return true;
}

void print_command_help(const command *chosen, const request *asked) {
    printf("%s.\n\nUsage: fauna %s %s%s%s [OPTIONS]\n\nOptions:\n", chosen->summary, chosen->name,
           chosen->needs_operand ? "" : "[", chosen->operand, chosen->needs_operand ? "" : "]");
    for (size_t i = 0; i < asked->count; i++) {
        const option *known = asked->options[i];
        char form[64] = "";
        if (known->letter)
            text_append(form, sizeof form, "%s, ", known->letter);
        text_append(form, sizeof form, "%s %s", known->name, known->value ? known->value : "");
        for (const char *line = known->help; *line; line += *line == '\n', *form = 0) {
            int length = (int)strcspn(line, "\n");
            printf("  %-20s %.*s\n", form, length, line);
            line += length;
        }
    }
    printf("\nExamples:\n%s", chosen->examples);
}

const char *given(const request *asked, const char *name) {
    for (size_t i = 0; i < asked->count; i++)
        if (strcmp(asked->options[i]->name, name) == 0)
            return asked->values[i];
    return NULL;
}

static bool parse_number(const char *text, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end > text && !*end && isfinite(*number);
}

bool parse_integer(const char *text, uint32_t *low_bits) {
    const char *digits = text + (*text == '-' || *text == '+');
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    uint32_t value = 0;
    for (; *digits; digits++)
        value = 10 * value + (uint32_t)(*digits - '0');
    *low_bits = *text == '-' ? 0 - value : value;
    return true;
}

bool take_whole_number(const char **at, uint32_t *number) {
    const char *digits = *at + strspn(*at, " \t\n");
    if (*digits < '0' || *digits > '9')
        return false;
    char *end;
    unsigned long long value = strtoull(digits, &end, 10);
    *number = (uint32_t)value;
    *at = end + strspn(end, " \t\n");
    return value <= UINT32_MAX;
}

bool given_number(const request *asked, const char *name, double least, double most, double *number,
                  fauna_error *error) {
    const char *text = given(asked, name);
    if (text && !(parse_number(text, number) && *number >= least && *number <= most))
        return REFUSE(error, "%s is '%s'; it must be a number from %g to %g", name, text, least, most);
    return true;
}

bool given_count(const request *asked, const char *name, size_t least, size_t most, size_t *count,
                 fauna_error *error) {
    double number = (double)*count;
    if (!given_number(asked, name, (double)least, (double)most, &number, NULL) || number != floor(number))
        return REFUSE(error, "%s is '%s'; it must be a whole number from %zu to %zu", name,
                      given(asked, name), least, most);
    *count = (size_t)number;
    return true;
}

bool given_texts(const request *asked, const option *list, const char *const *keys, json_t *object,
                 fauna_error *error) {
    for (size_t i = 0; list[i].name; i++) {
        const char *text = given(asked, list[i].name);
        if (text && json_object_set_new(object, keys[i], json_string(text)) != 0)
            return REFUSE(error, "%s is not UTF-8", list[i].name);
    }
    return true;
}

bool given_choice(const request *asked, const char *name, const char *const *names, size_t count,
                  int32_t *index, fauna_error *error) {
    const char *text = given(asked, name);
    return !text || (*index = name_lookup(name + 2, text, names, count, error)) >= 0;
}

bool given_seed(const request *asked, uint32_t *seed, fauna_error *error) {
    const char *text = given(asked, "--seed");
    return !text || parse_integer(text, seed) ||
           REFUSE(error, "--seed is '%s'; it must be a whole number", text);
}

bool given_size(const request *asked, size_t *width, size_t *height, fauna_error *error) {
    enum { LEAST = 16 };
    const char *text = given(asked, "--size");
    if (!text)
        return true;
    char *cross, *end = NULL;
    *width = strtoul(text, &cross, 10);
    if (*cross == 'x' || *cross == 'X')
        *height = strtoul(cross + 1, &end, 10);
    if (!end || *end || *width < LEAST || *height < LEAST || *width > LARGEST_IMAGE_SIDE ||
        *height > LARGEST_IMAGE_SIDE)
        return REFUSE(error, "--size is '%s'; give WIDTHxHEIGHT, each from %d to %d", text, LEAST,
                      LARGEST_IMAGE_SIDE);
    return true;
}

const char *given_output(const request *asked, const char *fallback, fauna_error *error) {
    const char *path = given(asked, "--output");
    if (!path || output_descriptor(path) != STDOUT_FILENO || !asked->json)
        return path ? path : fallback;
    error_set(error, FAUNA_BAD_INPUT,
              "--json and -o - would both write to standard output; name a file, or drop --json");
    return NULL;
}

const char *first_given(const request *asked, const option *list) {
    while (list->name && !given(asked, list->name))
        list++;
    return list->name;
}

bool none_given(const request *asked, const option *list, const char *reason, fauna_error *error) {
    const char *name = first_given(asked, list);
    return !name || REFUSE(error, "%s does not apply %s", name, reason);
}
