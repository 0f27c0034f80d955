#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/gait_table.h"
#include "cli/report.h"

#include <string.h>

static const option OPTIONS[] = {
    {"--candidates", "MIN,MAX", "compare takes by their best loop of that many frames; all, or those named"},
    {0},
};

static bool read_range(const char *text, int32_t cycle[2], fauna_error *error) {
    const char *at = text;
    uint32_t least, most;
    if (!take_whole_number(&at, &least) || *at++ != ',' || !take_whole_number(&at, &most) || *at ||
        least < SHORTEST_LOOP || least > most || most > MOST_TAKE_FRAMES)
        return REFUSE(error,
                      "--candidates is '%s'; give the shortest loop and the longest, from %d to %d frames, "
                      "such as 24,96",
                      text, SHORTEST_LOOP, MOST_TAKE_FRAMES);
    cycle[0] = (int32_t)least;
    cycle[1] = (int32_t)most;
    return true;
}

/* Those that travel come first, and of them the one that closes best. */
static int by_promise(const void *a, const void *b) {
    const piece *first = a, *second = b;
    int classes =
        (!first->result.clip + !first->result.travels) - (!second->result.clip + !second->result.travels);
    if (classes || first->result.mismatch == second->result.mismatch)
        return classes ? classes : strcmp(first->asked.name, second->asked.name);
    return first->result.mismatch < second->result.mismatch ? -1 : 1;
}

static bool name_candidates(const request *asked, const workshop *shop, shaping wanted, picks *chosen,
                            fauna_error *error) {
    json_t *all = workshop_takes(shop, error);
    chosen->count = asked->further_count ? asked->further_count : json_array_size(all);
    chosen->items = all ? NEW_ZEROED(pick, chosen->count, error) : NULL;
    bool done = chosen->items != NULL;
    for (size_t i = 0; done && i < chosen->count; i++) {
        pick *own = &chosen->items[i];
        const char *name =
            asked->further_count ? asked->further[i] : json_string_value(json_array_get(all, i));
        done = workshop_find(shop, name, own->take, error);
        text_append(own->name, sizeof own->name, "%s", own->take);
        own->shaping = wanted;
    }
    json_decref(all);
    return done;
}

static piece *shape_candidates(const request *asked, const workshop *shop, shaping wanted, size_t *count,
                               fauna_error *error) {
    picks chosen;
    piece *pieces =
        name_candidates(asked, shop, wanted, &chosen, error) ? workshop_shape(shop, chosen, error) : NULL;
    free(chosen.items);
    *count = chosen.count;
    if (!pieces)
        return NULL;
    qsort(pieces, *count, sizeof *pieces, by_promise);
    if (pieces->result.clip)
        return pieces;
    error_set(error, pieces->fault.status, "'%s': %s", pieces->asked.take, pieces->fault.message);
    pieces_free(pieces, *count);
    return NULL;
}

static outcome run(const request *asked, fauna_error *error) {
    const char *range = given(asked, "--candidates");
    shaping wanted = PLAIN_SHAPING;
    wanted.loop = wanted.locomotion = true;
    if (range && !read_range(range, wanted.cycle, error))
        return BAD_USAGE;
    workshop shop;
    piece *pieces = NULL;
    size_t count = 0;
    if (workshop_open(&shop, asked->operand, asked->workers, (warnings){print_warning}, error))
        pieces = range || asked->further_count ? shape_candidates(asked, &shop, wanted, &count, error)
                                               : workshop_shape_picks(&shop, true, &count, error);
    bool done =
        pieces && (count || REFUSE(error, "no pick has \"locomotion\": true; name takes to measure them"));
    if (done && asked->json)
        print_json(json_pack("{s:o}", "clips", describe_pieces(&shop, pieces, count)));
    else if (done)
        print_pieces(pieces, count);
    pieces_free(pieces, count);
    workshop_close(&shop);
    return done ? SUCCESS : FAILURE;
}

const command LOCOMOTION_COMMAND = {
    .name = "locomotion",
    .operand = "NAME [TAKE...]",
    .needs_operand = true,
    .takes_further_words = true,
    .summary = "Name and measure the gaits of a creature's picks, or compare takes by their best loop",
    .options = {OPTIONS},
    .examples = "  fauna locomotion trex\n"
                "  fauna locomotion trex --candidates 24,96 walk_s1 walk_s2 walk_s3\n",
    .run = run,
};
