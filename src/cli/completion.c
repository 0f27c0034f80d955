#include "cli/completion.h"

#include "animal/traits.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "io/folder.h"
#include "stage/setup/rotation.h"

#include <fauna/motion.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* What the words so far have settled. */
typedef struct line {
    const command *chosen; /* or NULL */
    request asked;
    const option *awaiting; /* its value; or NULL */
    const char *typed;
} line;

static void offer(const line *self, const char *word, const char *help) {
    if (strncasecmp(word, self->typed, strlen(self->typed)) == 0)
        printf("%s%s%.*s\n", word, *help ? "\t" : "", (int)strcspn(help, "\n"), help);
}

static void offer_each(const line *self, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        offer(self, words[i], "");
}

static void offer_setups(const line *self) {
    char folder[PATH_MAX], path[PATH_MAX];
    json_t *names = folder_list(own_setups(folder), NULL, NULL), *name;
    size_t index;
    json_array_foreach(names, index, name)
        if (folder_exists(path_join(path, folder, json_string_value(name))))
            offer(self, json_string_value(name), "");
    json_decref(names);
}

/* By what the help calls an operand or a value. */
static void offer_kind(const line *self, const char *kind) {
    if (strstr(kind, "SPECIES"))
        for (fauna_species species = {0}; fauna_species_valid(species); species.id++)
            offer(self, fauna_species_describe(species)->name, "");
    else if (strcmp(kind, "SETUP") == 0)
        offer_setups(self);
    else if (strcmp(kind, "TIER") == 0)
        offer_each(self, QUALITY_NAMES, COUNT_OF(QUALITY_NAMES));
    else if (strcmp(kind, "SEX") == 0)
        offer_each(self, SEX_NAMES, COUNT_OF(SEX_NAMES));
    else if (strcmp(kind, "AGE") == 0)
        offer_each(self, AGE_NAMES, COUNT_OF(AGE_NAMES));
}

static void offer_values(const line *self) {
    const char *name = self->awaiting->name;
    offer_kind(self, strcmp(name, "--creature") == 0 ? "SPECIES" : self->awaiting->value);
    fauna_species species;
    if (!self->asked.operand || !fauna_species_find(self->asked.operand, &species, NULL))
        return;
    const fauna_species_info *info = fauna_species_describe(species);
    if (strcmp(name, "--variant") == 0)
        offer_each(self, info->variants, info->variant_count);
    if (strcmp(name, "--clip") == 0 || strcmp(name, "--clips") == 0)
        for (size_t i = 0; fauna_species_clip(species, i); i++)
            offer(self, fauna_species_clip(species, i), "");
}

static void take_word(line *self, const char *word, const command *const *commands, size_t command_count) {
    if (self->awaiting) {
        self->awaiting = NULL;
    } else if (word[0] == '-' && word[1]) {
        int index = find_option(&self->asked, word, NULL);
        if (index >= 0 && self->asked.options[index]->value)
            self->awaiting = self->asked.options[index];
    } else if (!self->chosen) {
        for (size_t i = 0; i < command_count; i++)
            if (same_name(word, commands[i]->name))
                self->chosen = commands[i];
        request_start(&self->asked, self->chosen);
    } else if (!self->asked.operand) {
        self->asked.operand = word;
    }
}

void print_completions(const command *const *commands, size_t command_count, char **words, size_t count) {
    line self = {.typed = words[count - 1]};
    request_start(&self.asked, NULL);
    for (size_t i = 0; i + 1 < count; i++)
        take_word(&self, words[i], commands, command_count);
    if (self.awaiting)
        offer_values(&self);
    else if (self.typed[0] == '-')
        for (size_t i = 0; i < self.asked.count; i++)
            offer(&self, self.asked.options[i]->name, self.asked.options[i]->help);
    else if (!self.chosen)
        for (size_t i = 0; i < command_count; i++)
            offer(&self, commands[i]->name, commands[i]->summary);
    else if (!self.asked.operand)
        offer_kind(&self, self.chosen->operand);
}
