/* The files are the only record of what is done, so a herd can be killed and started again, and shards on
 * many machines need not talk. */
#include "cli/herd.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "cli/seed_list.h"
#include "cli/source.h"
#include "io/file.h"
#include "io/system.h"

#include <string.h>

const option HERD_OPTIONS[] = {
    {"--seeds", "LIST", "make a herd, such as 1-200 or 3,7,20-25, and skip what is finished", NULL},
    {"--shard", "K/N", "make only the Kth of N shares of the herd, from 1/N to N/N", NULL},
    {0},
};

enum { MOST_IN_HERD = 1000000 };

typedef enum fate { PENDING, MADE, SKIPPED, FAILED, FATE_COUNT } fate;
static const char *const FATE_NAMES[FATE_COUNT] = {"pending", "made", "skipped", "failed"};

typedef struct herd {
    const order *wanted;
    char folder[PATH_MAX - 64]; /* leaves room for a file's name */
    uint32_t *seeds;
    fate *fates;
    size_t count;
    size_t tally[FATE_COUNT]; /* guarded by standard error's lock */
    fauna_workers each;       /* for one animal */
} herd;

static void member_path(const herd *self, size_t index, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s-%u.glb", self->folder,
             fauna_species_describe(self->wanted->species)->name, self->seeds[index]);
}

static bool read_folder(const request *asked, herd *self, fauna_error *error) {
    const char *named = given(asked, "--output");
    if (!named) {
        snprintf(self->folder, sizeof self->folder, "%s-herd",
                 fauna_species_describe(self->wanted->species)->name);
        return true;
    }
    if (path_is_standard(named) || same_name(path_ending(named), "glb"))
        return REFUSE(error, "-o is '%s', but with --seeds it names a folder", named);
    size_t length = strlen(named);
    while (length > 1 && named[length - 1] == '/')
        length--;
    if (length >= sizeof self->folder)
        return REFUSE(error, "-o is longer than the limit of %zu characters", sizeof self->folder - 1);
    memcpy(self->folder, named, length);
    return true;
}

/* A mistake that every seed would meet is found on one that is not meshed, and so is told once. */
static bool rehearse(const order *wanted, fauna_error *error) {
    fauna_animal *animal = order_grow(wanted, 1, error);
    fauna_bake_options baking = wanted->baking;
    baking.no_mesh = true;
    baking.lod_count = 0;
    fauna_creature *made = animal && baking.clips ? fauna_bake(animal, &baking, error) : NULL;
    bool sound = animal && (made || !baking.clips);
    fauna_creature_free(made);
    fauna_animal_free(animal);
    return sound;
}

static void settle(herd *self, size_t index, fate result, const fauna_error *cause) {
    self->fates[index] = result;
    flockfile(stderr);
    self->tally[PENDING]--;
    self->tally[result]++;
    if (cause) {
        print_progress(1, 1); /* wipes the bar */
        fprintf(stderr, "fauna: seed %u: %s\n", self->seeds[index], cause->message);
    }
    print_progress(self->count - self->tally[PENDING], self->count);
    funlockfile(stderr);
}

static bool skip_if_finished(void *context, size_t index, size_t end, fauna_error *error) {
    (void)end, (void)error;
    herd *self = context;
    char path[PATH_MAX];
    member_path(self, index, path);
    if (order_is_filled(self->wanted, self->seeds[index], path))
        settle(self, index, SKIPPED, NULL);
    return true;
}

/* One animal's own failure leaves the rest to be made. The machine's, such as a full disk, stops them. */
static bool make_member(void *context, size_t index, size_t end, fauna_error *error) {
    (void)end;
    herd *self = context;
    if (self->fates[index] != PENDING)
        return true;
    char path[PATH_MAX];
    member_path(self, index, path);
    fauna_animal *animal = order_grow(self->wanted, self->seeds[index], error);
    fauna_creature *made = animal ? order_fill(self->wanted, animal, path, self->each, error) : NULL;
    bool goes_on = made || (error->status != FAUNA_SYSTEM_ERROR && error->status != FAUNA_OUT_OF_MEMORY);
    if (goes_on)
        settle(self, index, made ? MADE : FAILED, made ? NULL : error);
    fauna_creature_free(made);
    fauna_animal_free(animal);
    return goes_on;
}

/* An animal a core also spreads the steps that use one thread. With too few animals, each gets every core. */
static bool make_members(herd *self, fauna_workers all, fauna_error *error) {
    fauna_workers one = {.threads = 1, .no_avx2 = all.no_avx2};
    if (!parallel_for(&all, self->count, 1, skip_if_finished, self, error))
        return false;
    bool side_by_side = 2 * self->tally[PENDING] > (all.threads ? (size_t)all.threads : core_count());
    self->each = side_by_side ? one : all;
    if (side_by_side)
        return parallel_for(&all, self->count, 1, make_member, self, error);
    for (size_t index = 0; index < self->count; index++) /* inside a parallel loop it would get one thread */
        if (!make_member(self, index, index + 1, error))
            return false;
    return true;
}

static json_t *describe_member(const herd *self, size_t index) {
    char path[PATH_MAX];
    member_path(self, index, path);
    json_t *entry = json_pack("{s:I,s:s,s:o}", "seed", (json_int_t)self->seeds[index], "status",
                              FATE_NAMES[self->fates[index]], "file", json_path(path));
    fauna_animal *animal = order_grow(self->wanted, self->seeds[index], NULL);
    if (animal)
        add_traits(entry, animal);
    fauna_animal_free(animal);
    return entry;
}

static void print_herd(const request *asked, const herd *self) {
    if (!asked->json) {
        printf("%s: %zu made, %zu skipped as finished, %zu failed\n", self->folder, self->tally[MADE],
               self->tally[SKIPPED], self->tally[FAILED]);
        return;
    }
    json_t *result = json_pack("{s:o}", "folder", json_path(self->folder)), *members = json_array();
    for (fate kind = MADE; kind < FATE_COUNT; kind++)
        json_object_set_new(result, FATE_NAMES[kind], json_integer((json_int_t)self->tally[kind]));
    for (size_t index = 0; index < self->count; index++)
        json_array_append_new(members, describe_member(self, index));
    json_object_set_new(result, "animals", members);
    print_json(result);
}

static outcome raise_herd(const request *asked, herd *self, fauna_error *error) {
    if (!read_folder(asked, self, error) ||
        !(self->seeds = given_seeds(asked, MOST_IN_HERD, &self->count, error)) ||
        !rehearse(self->wanted, error))
        return blame_usage(error);
    self->tally[PENDING] = self->count;
    self->fates = NEW_ZEROED(fate, self->count, error);
    if (!self->fates || !folder_make(self->folder, error))
        return FAILURE;
    if (!make_members(self, asked->workers, error)) {
        print_progress(1, 1);
        return FAILURE;
    }
    print_herd(asked, self);
    if (!self->tally[FAILED])
        return SUCCESS;
    error_set(error, FAUNA_NOT_SOLVED, "%zu of the %zu animals could not be made", self->tally[FAILED],
              self->count);
    return FAILURE;
}

outcome make_herd(const request *asked, const order *wanted, fauna_error *error) {
    herd self = {.wanted = wanted};
    outcome result = raise_herd(asked, &self, error);
    free(self.seeds);
    free(self.fates);
    return result;
}
