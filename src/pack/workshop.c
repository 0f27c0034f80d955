#include "pack/workshop.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "io/file.h"

#include <string.h>

bool workshop_open(workshop *self, const char *name, fauna_workers workers, warnings listener,
                   fauna_error *error) {
    *self = (workshop){creature_file_open(name, listener, error), NULL, workers, listener};
    if (!self->creature)
        return false;
    char folder[PATH_SIZE];
    self->takes =
        project_list(project_path(folder, TAKES_FOLDER, self->creature->name), "motion.json", error);
    if (!self->takes)
        return false;
    const model *own = self->creature->model;
    self->who = walker_create(&own->rig, own->mesh, &self->creature->body, error);
    if (!self->who)
        error_locate(error, "%s", self->creature->model_path);
    return self->who != NULL;
}

void workshop_close(workshop *self) {
    json_decref(self->takes);
    free(self->who);
    creature_file_free(self->creature);
}

json_t *workshop_takes(const workshop *self, fauna_error *error) {
    char folder[PATH_SIZE];
    project_path(folder, TAKES_FOLDER, self->creature->name);
    if (!json_array_size(self->takes)) {
        error_set(error, FAUNA_BAD_INPUT, "%s has no takes; make one with `fauna capture`", folder);
        return NULL;
    }
    json_t *names = json_deep_copy(self->takes);
    if (!names)
        error_set(error, FAUNA_OUT_OF_MEMORY, "%s: out of memory while listing it", folder);
    return names;
}

bool workshop_find(const workshop *self, const char *name, char found[PROJECT_NAME_SIZE],
                   fauna_error *error) {
    char folder[PATH_SIZE];
    return project_find_in(self->takes, "take", name,
                           project_path(folder, TAKES_FOLDER, self->creature->name), "motion.json", found,
                           error);
}

bool workshop_read(const workshop *self, char name[PROJECT_NAME_SIZE], take *into, fauna_error *error) {
    const creature_file *creature = self->creature;
    char path[PATH_SIZE], found[PROJECT_NAME_SIZE];
    if (!workshop_find(self, name, found, error))
        return false;
    memcpy(name, found, strlen(found) + 1);
    return take_read(into, project_path(path, TAKE_PATH, creature->name, name), &creature->model->rig,
                     creature->model->own_names, self->listener, error);
}

typedef struct batch {
    const workshop *shop;
    piece *pieces;
} batch;

/* Each keeps its own fault, so the one that is reported does not depend on the threads. */
static bool shape_pieces(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    const batch *self = context;
    for (piece *own = &self->pieces[first]; own < &self->pieces[end]; own++)
        if (workshop_read(self->shop, own->asked.take, &own->source, &own->fault))
            shape_take(self->shop->who, own->source.clip, own->asked.name, &own->asked.shaping, &own->result,
                       &own->fault);
    return true;
}

piece *workshop_shape(const workshop *self, picks chosen, fauna_error *error) {
    batch work = {self, NEW_ZEROED(piece, chosen.count, error)};
    if (!work.pieces)
        return NULL;
    for (size_t i = 0; i < chosen.count; i++) {
        work.pieces[i].asked = chosen.items[i];
        work.pieces[i].asked.shaping.least_rate = self->least_rate;
    }
    if (parallel_for(&self->workers, chosen.count, 1, shape_pieces, &work, error))
        return work.pieces;
    pieces_free(work.pieces, chosen.count);
    return NULL;
}

void pieces_free(piece *pieces, size_t count) {
    for (size_t i = 0; pieces && i < count; i++) {
        fauna_clip_free(pieces[i].result.clip);
        take_free(&pieces[i].source);
    }
    free(pieces);
}

static bool check_piece(const piece *self, fauna_error *error) {
    if (!self->result.clip)
        return FAIL(error, self->fault.status, "%s", self->fault.message);
    return self->result.travels || !self->asked.shaping.locomotion ||
           REFUSE(error,
                  "\"locomotion\" is set, but in frames %zu to %zu of '%s' the creature neither travels nor "
                  "steps; remove it, or choose other frames with \"start\" and \"end\"",
                  self->result.cut.start, self->result.cut.end, self->asked.take);
}

piece *workshop_shape_picks(const workshop *self, bool only_locomotion, size_t *count, fauna_error *error) {
    char path[PATH_SIZE];
    picks chosen;
    *count = 0;
    if (!file_exists(project_path(path, PICKS_PATH, self->creature->name))) {
        error_set(error, FAUNA_BAD_INPUT, "%s is missing; `fauna score %s --draft` writes one to start from",
                  path, self->creature->name);
        return NULL;
    }
    if (!picks_read(path, &chosen, self->listener, error))
        return NULL;
    for (size_t i = 0; i < chosen.count; i++)
        if (!only_locomotion || chosen.items[i].shaping.locomotion)
            chosen.items[(*count)++] = chosen.items[i];
    piece *pieces = workshop_shape(self, (picks){chosen.items, *count}, error);
    free(chosen.items);
    for (size_t i = 0; pieces && i < *count; i++) {
        if (check_piece(&pieces[i], error))
            continue;
        error_locate(error, "%s: \"%s\"", path, pieces[i].asked.name);
        pieces_free(pieces, *count);
        return NULL;
    }
    return pieces;
}
