#include "pack/score.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "io/json_save.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const SCORE_COLUMNS[] = {"take", "frames",       "fps",  "paw",   "front_x", "side", "overlap",
                                     "pop",  "swap_suspect", "gait", "speed", "slide",   "pass", "why"};

/* Figures that capture gives a take, for how well it fits its film. */
static const struct gate {
    const char *column;
    float least, most;
} GATES[] = {{"paw", 0.8f, INFINITY},
             {"front_x", -INFINITY, 3},
             {"side", -INFINITY, 8.5f},
             {"overlap", 0.8f, INFINITY},
             {"swap_suspect", -INFINITY, INFINITY}};

static bool add_verdict(json_t *row, json_t *figures) {
    char why[256] = "";
    bool whole = true;
    for (const struct gate *gate = GATES; gate < &GATES[COUNT_OF(GATES)]; gate++) {
        json_t *figure = json_member(figures, gate->column);
        float value = json_is_number(figure) ? (float)json_number_value(figure) : NAN;
        whole &= json_object_set_new(row, gate->column, figure_json(value)) == 0;
        bool under = value < gate->least;
        if (under || value > gate->most)
            text_append(why, sizeof why, "%s%s %.3g is %s %g", why[0] ? "; " : "", gate->column,
                        (double)value, under ? "under" : "over", (double)(under ? gate->least : gate->most));
    }
    return json_object_update_new(row, json_pack("{s:b,s:s}", "pass", !why[0], "why", why)) == 0 && whole;
}

/* A gait's figures are those of its best loop, which is what a pack would hold. */
static bool measure(const workshop *shop, const take *source, json_t *row, fauna_error *error) {
    const fauna_clip *clip = source->clip;
    shaping as_gait = PLAIN_SHAPING;
    as_gait.loop = as_gait.locomotion = true;
    shaped best = {0};
    float pop;
    if (!trace_pop(shop->who, clip, &pop, error) ||
        (clip->key_count > 2 * (size_t)SHORTEST_LOOP &&
         !shape_take(shop->who, clip, "", &as_gait, &best, error)))
        return false;
    const char *gait = best.clip && !best.limps ? best.clip->gait : NULL;
    float slid = (gait ? best.before : slide_measure(&shop->who->feet, clip)).touching.worst;
    json_t *figures = json_pack("{s:I,s:o,s:o,s:s?,s:o,s:o,s:b}", "frames", (json_int_t)clip->key_count,
                                "fps", figure_json(clip_fps(clip)), "pop", figure_json(pop), "gait", gait,
                                "speed", figure_json(gait ? best.clip->speed : NAN), "slide",
                                figure_json(100 * slid), "loops", clip->loops);
    fauna_clip_free(best.clip);
    return (json_object_update_new(row, figures) == 0 && add_verdict(row, source->figures)) ||
           FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while scoring");
}

typedef struct scoring {
    const workshop *shop;
    json_t *rows;
} scoring;

static bool score_rows(void *context, size_t first, size_t end, fauna_error *error) {
    const scoring *self = context;
    bool done = true;
    for (size_t i = first; done && i < end; i++) {
        json_t *row = json_array_get(self->rows, i);
        char name[PROJECT_NAME_SIZE] = "";
        take source = {0};
        fauna_error fault;
        text_append(name, sizeof name, "%s", json_string_value(json_object_get(row, "take")));
        if (workshop_read(self->shop, name, &source, &fault))
            done = measure(self->shop, &source, row, error);
        else if (fault.status == FAUNA_OUT_OF_MEMORY) /* which is no fault of the take's */
            done = FAIL(error, fault.status, "%s", fault.message);
        else
            json_object_set_new(row, "why", json_string(fault.message));
        take_free(&source);
    }
    return done;
}

static json_t *blank_row(json_t *name) {
    json_t *row = json_object();
    for (size_t c = 0; c < SCORE_COLUMN_COUNT; c++)
        json_object_set_new(row, SCORE_COLUMNS[c], json_null());
    if (json_object_update_new(row, json_pack("{s:O,s:b}", "take", name, "pass", false)) == 0)
        return row;
    json_decref(row);
    return NULL;
}

json_t *score_takes(const workshop *shop, fauna_error *error) {
    scoring work = {shop, workshop_takes(shop, error)};
    size_t count = json_array_size(work.rows);
    bool done = work.rows != NULL;
    for (size_t i = 0; done && i < count; i++)
        done = json_array_set_new(work.rows, i, blank_row(json_array_get(work.rows, i))) == 0 ||
               FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while scoring");
    if (done && parallel_for(&shop->workers, count, 1, score_rows, &work, error))
        return work.rows;
    json_decref(work.rows);
    return NULL;
}

const char *score_cell(const json_t *row, const char *column, char room[32]) {
    const json_t *value = json_object_get(row, column);
    if (json_is_boolean(value))
        return json_is_true(value) ? "yes" : "no";
    if (!json_is_number(value))
        return json_is_string(value) ? json_string_value(value) : "";
    double number = json_number_value(value);
    snprintf(room, 32, "%.*f", number == floor(number) ? 0 : 2, number);
    return room;
}

/* "lie_down_s3" is a take of LieDown. */
static void name_move(const char *take_name, char move[PROJECT_NAME_SIZE]) {
    const char *tail = strrchr(take_name, '_');
    bool seeded = tail && tolower((unsigned char)tail[1]) == 's' && tail[2] &&
                  !tail[2 + strspn(&tail[2], "0123456789")];
    size_t length = 0;
    bool opens = true;
    for (const char *letter = take_name; *letter && !(seeded && letter == tail); letter++) {
        bool gap = strchr("_- ", *letter) != NULL;
        if (!gap)
            move[length++] = (char)(opens ? toupper((unsigned char)*letter) : *letter);
        opens = gap;
    }
    move[length] = 0;
}

/* A glitch is worse than a slide, since pinning mends that. */
static double demerit(const json_t *row) {
    return json_number_value(json_object_get(row, "pop")) +
           json_number_value(json_object_get(row, "slide")) / 10;
}

static bool is_best_of(const json_t *rows, size_t index, const char *move) {
    const json_t *own = json_array_get(rows, index);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *other = json_array_get(rows, i);
        char its_move[PROJECT_NAME_SIZE];
        name_move(json_string_value(json_object_get(other, "take")), its_move);
        bool better = i < index ? demerit(other) <= demerit(own) : demerit(other) < demerit(own);
        if (better && same_name(move, its_move) && json_is_true(json_object_get(other, "pass")))
            return false;
    }
    return json_is_true(json_object_get(own, "pass"));
}

json_t *score_draft(const json_t *rows, fauna_error *error) {
    json_t *draft = json_pack("{s:i}", "version", 1);
    bool whole = draft != NULL;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *take_name = json_string_value(json_object_get(row, "take"));
        char move[PROJECT_NAME_SIZE];
        name_move(take_name, move);
        if (!move[0] || same_name(move, "version") || !is_best_of(rows, i, move))
            continue;
        bool gait = json_is_string(json_object_get(row, "gait"));
        /* A brief move that ends as it starts is an action, such as a bite. */
        bool lasts = json_number_value(json_object_get(row, "frames")) >
                     2 * json_number_value(json_object_get(row, "fps"));
        bool loops =
            gait || same_name(move, "idle") || (lasts && json_is_true(json_object_get(row, "loops")));
        whole &= json_object_set_new(draft, move,
                                     json_pack("{s:s,s:o*,s:o*}", "take", take_name, "loop",
                                               loops ? json_true() : NULL, "locomotion",
                                               gait ? json_true() : NULL)) == 0;
    }
    if (whole && json_object_size(draft) > 1)
        return draft;
    json_decref(draft);
    error_set(error, whole ? FAUNA_BAD_INPUT : FAUNA_OUT_OF_MEMORY,
              whole ? "no take passes, so there is nothing to pick" : "out of memory while drafting picks");
    return NULL;
}
