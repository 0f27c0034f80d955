/* The stage's settings: the defaults, then a file that is shared, then a local file over it. */
#ifndef FAUNA_STAGE_SETTINGS_H
#define FAUNA_STAGE_SETTINGS_H

#include "base/setting.h"
#include "io/json.h"

#include <fauna/track.h>

/* All but the tracker's: NUMBER(name, default, least, most, help) or FLAG(name, default, help). */
#define OWN_SETTINGS(NUMBER, FLAG)                                                           \
    NUMBER(fps, 30, 1, 240, "pictures that the player draws a second")                       \
    NUMBER(render_scale, 0.5f, 0.05f, 1, "the share of the screen's side that it draws")     \
    NUMBER(least_render_scale, 0.2f, 0.05f, 1, "the share to which it may drop, to keep up") \
    FLAG(osc_confirmed_only, false, "leave tentative and lost tracks out of TUIO and Augmenta")

#define NUMBER_FIELD(name, ...) float name;
#define FLAG_FIELD(name, ...) bool name;

typedef struct stage_settings {
    fauna_tracker_settings tracker;
    OWN_SETTINGS(NUMBER_FIELD, FLAG_FIELD)
} stage_settings;

stage_settings stage_defaults(void);

static inline size_t scaled_side(size_t pixels, float render_scale) {
    size_t side = (size_t)((float)pixels * render_scale + 0.5f);
    return side ? side : 1;
}

/* Each in turn, and then NULL. Its offset is within a stage_settings. */
const setting *stage_setting(size_t index);

/* Lays the file over `self`, and then its local file if there is one: stage.local.json for stage.json. A NULL
 * `path`, here and below, is stage.json, which need not exist. A failure changes nothing. */
bool stage_settings_read(stage_settings *self, const char *path, warnings listener, fauna_error *error);

/* From NAME=VALUE as it is typed. A failure changes nothing. */
bool stage_settings_assign(stage_settings *self, const char *assignment, fauna_error *error);

/* Writes those that differ from `before` into the local file, and keeps all else that it holds. */
bool stage_settings_save(const stage_settings *self, const stage_settings *before, const char *path,
                         fauna_error *error);

/* All of them, as a file would hold them. */
json_t *stage_settings_json(const stage_settings *self);

#endif
