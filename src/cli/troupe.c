#include "cli/troupe.h"

#include "base/text.h"

#include <string.h>

static const char *clip_of(const member *who, size_t index) {
    return who->file ? guest_clip_name(who->file, index) : fauna_species_clip(who->species, index);
}

/* As the member spells it, or NULL. */
static const char *find_clip(const member *who, const char *clip, fauna_error *error) {
    if (names_a_take(clip))
        return clip;
    if (who->file)
        return guest_find_clip(who->file, clip, error);
    const char *names[MOST_ACTS];
    size_t count = 0;
    while (count < MOST_ACTS && (names[count] = clip_of(who, count)))
        count++;
    int found = name_lookup("clip", clip, names, count, error);
    if (found < 0)
        error_locate(error, "%s", fauna_species_describe(who->species)->name);
    return found < 0 ? NULL : names[found];
}

static bool add_part(playbill *self, size_t index, const char *clip, fauna_error *error) {
    if (self->count == MOST_ACTS)
        return REFUSE(error,
                      "that is more than the limit of %d clips in one picture; name fewer clips or animals",
                      MOST_ACTS);
    self->parts[self->count++] = (role){index, clip};
    return true;
}

/* Lacking the clip is an error only where it is `needed`. */
static bool cast_clip(playbill *self, const lineup *cast, const char *clip, bool needed, fauna_error *error) {
    for (size_t i = 0; i < cast->count; i++) {
        const char *found = find_clip(&cast->members[i], clip, needed ? error : NULL);
        if (found ? !add_part(self, i, found, error) : needed)
            return false;
    }
    return true;
}

static bool is_cast(const playbill *self, const char *clip) {
    for (size_t i = 0; i < self->count; i++)
        if (same_name(self->parts[i].clip, clip))
            return true;
    return false;
}

static bool cast_all(playbill *self, const lineup *cast, fauna_error *error) {
    for (size_t i = 0; i < cast->count; i++) {
        const char *clip;
        for (size_t c = 0; (clip = clip_of(&cast->members[i], c)); c++)
            if (!names_a_twin(clip) && !is_cast(self, clip) && !cast_clip(self, cast, clip, false, error))
                return false;
    }
    return self->count || REFUSE(error, "the model has no clips; leave out --clip");
}

/* Only commas part them, since a file's names may have spaces. */
static bool cast_listed(playbill *self, const lineup *cast, const char *clips, fauna_error *error) {
    if (strlen(clips) >= sizeof self->words)
        return REFUSE(error, "--clip is longer than the limit of %zu bytes", sizeof self->words - 1);
    char *rest = memcpy(self->words, clips, strlen(clips) + 1);
    for (char *name; (name = strsep(&rest, ","));) {
        name += strspn(name, " ");
        for (size_t length = strlen(name); length && name[length - 1] == ' ';)
            name[--length] = 0;
        self->has_takes |= names_a_take(name);
        if (*name && !cast_clip(self, cast, name, true, error))
            return false;
    }
    return self->count || REFUSE(error, "--clip names no clip; give names with commas between, or all");
}

bool playbill_draw_up(playbill *self, const lineup *cast, const char *clips, fauna_error *error) {
    self->count = 0;
    if (!clips) {
        for (; self->count < cast->count; self->count++)
            self->parts[self->count] = (role){self->count};
        return true;
    }
    return same_name(clips, "all") ? cast_all(self, cast, error) : cast_listed(self, cast, clips, error);
}

static bool key_part(troupe *self, role part, const lineup *cast, const source *from, fauna_error *error) {
    size_t index = self->count++;
    act *next = &self->acts[index];
    const char *who = cast->count > 1 ? cast->members[part.member].caption : "";
    if (part.clip && !source_clips(from, part.clip, &self->clips[index], &self->twins[index], error))
        return false;
    text_append(next->name, sizeof next->name, "%s%s%s", who, *who && part.clip ? " " : "",
                part.clip ? self->clips[index]->name : "");
    return true;
}

bool troupe_rehearse(troupe *self, const playbill *bill, const lineup *cast, const sitter *sitters,
                     fauna_error *error) {
    *self = (troupe){0};
    for (size_t i = 0; i < bill->count; i++)
        if (!key_part(self, bill->parts[i], cast, &sitters[bill->parts[i].member].from, error))
            return false;
    for (size_t i = 0; i < self->count; i++)
        for (size_t other = 0; self->clips[i] && other < self->count; other++)
            if (self->clips[other] && same_name(bill->parts[i].clip, bill->parts[other].clip))
                self->acts[i].seconds = fmax(self->acts[i].seconds, (double)self->clips[other]->seconds);
    return true;
}

const fauna_clip *troupe_longest(const troupe *self) {
    const fauna_clip *longest = self->clips[0];
    for (size_t i = 1; longest && i < self->count; i++)
        if (self->clips[i]->seconds > longest->seconds)
            longest = self->clips[i];
    return longest;
}

bool troupe_seat(troupe *self, const playbill *bill, sitter *sitters, studio *set, fauna_error *error) {
    for (size_t i = 0; i < self->count; i++) {
        subject player = sitter_subject(&sitters[bill->parts[i].member]);
        player.clip = self->clips[i];
        player.twin = self->twins[i];
        player.seconds = self->acts[i].seconds;
        if (!(self->acts[i].who = studio_seat(set, player, error)))
            return false;
    }
    return true;
}

void troupe_dismiss(troupe *self) {
    for (size_t i = 0; i < self->count; i++) {
        sitting_free(self->acts[i].who);
        fauna_clip_free(self->clips[i]);
        fauna_clip_free(self->twins[i]);
    }
}
