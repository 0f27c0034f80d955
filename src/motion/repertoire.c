#include "motion/repertoire.h"

#include "base/text.h"
#include "motion/species/all.h"

#include <assert.h>
#include <fauna/motion.h>
#include <string.h>

/* NULL if the species is not valid. */
static const repertoire *repertoire_of(fauna_species species) {
    static const repertoire *const BY_ID[FAUNA_SPECIES_COUNT] = {
        &BEAR_MOTION, &BOAR_MOTION,  &CAT_MOTION,   &CHEETAH_MOTION, &CHICKEN_MOTION, &COW_MOTION,
        &CROW_MOTION, &DEER_MOTION,  &DOG_MOTION,   &EAGLE_MOTION,   &FISH_MOTION,    &FOX_MOTION,
        &FROG_MOTION, &GOAT_MOTION,  &HORSE_MOTION, &LION_MOTION,    &PIG_MOTION,     &RABBIT_MOTION,
        &RAT_MOTION,  &SHARK_MOTION, &SHEEP_MOTION, &SNAKE_MOTION,   &SPIDER_MOTION,  &WOLF_MOTION};
    return fauna_species_valid(species) ? BY_ID[species.id] : NULL;
}

const repertoire *repertoire_for(const fauna_traits *who) {
    const repertoire *usual = repertoire_of(who->species);
    return usual->of_males && who->sex.id == FAUNA_MALE.id && who->age.id == FAUNA_ADULT.id ? usual->of_males
                                                                                            : usual;
}

const gait *repertoire_gait(const repertoire *self, const move *clip) {
    for (const gait *const *each = self->gaits; clip->gait && *each; each++)
        if ((*each)->clip && strcmp((*each)->clip, clip->gait) == 0)
            return *each;
    return NULL;
}

static const move *own_version(const repertoire *self, const move *shared) {
    for (size_t list = 0; list < MOST_MOVE_LISTS; list++)
        for (const move *own = self->moves[list]; own && own->name; own++)
            if (strcmp(own->name, shared->name) == 0)
                return own;
    return shared;
}

size_t repertoire_moves(const repertoire *self, const move **moves) {
    size_t count = 0;
    for (const move *shared = self->plan->moves; shared->name; shared++) {
        const move *own = own_version(self, shared);
        assert(count < MOST_MOVES);
        if (own->gait ? repertoire_gait(self, own) != NULL : own->script || own->turn != 0)
            moves[count++] = own;
    }
    return count;
}

/* Every clip's name, and the move that it comes from. */
typedef struct catalogue {
    size_t count;
    const char *names[2 * MOST_MOVES];
    const move *moves[2 * MOST_MOVES];
} catalogue;

static void list_clips(const repertoire *self, catalogue *clips) {
    const move *moves[MOST_MOVES];
    clips->count = 0;
    for (size_t i = 0, count = self ? repertoire_moves(self, moves) : 0; i < count; i++) {
        const char *names[] = {moves[i]->name, moves[i]->rooted};
        for (size_t twin = 0; twin < 2 && names[twin]; twin++) {
            clips->names[clips->count] = names[twin];
            clips->moves[clips->count++] = moves[i];
        }
    }
}

const move *repertoire_find(const repertoire *self, const char *name, fauna_error *error) {
    catalogue clips;
    list_clips(self, &clips);
    int index = name_lookup("clip", name, clips.names, clips.count, error);
    return index < 0 ? NULL : clips.moves[index];
}

const char *fauna_species_clip(fauna_species species, size_t index) {
    catalogue clips;
    list_clips(repertoire_of(species), &clips);
    return index < clips.count ? clips.names[index] : NULL;
}
