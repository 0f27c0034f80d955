/* creature.json: a model, and what people may correct about it. */
#ifndef FAUNA_ASSET_CREATURE_FILE_H
#define FAUNA_ASSET_CREATURE_FILE_H

#include "asset/body.h"
#include "asset/model.h"
#include "asset/project.h"

/* The two orthographic views of a take's frame. */
typedef struct frame_layout {
    int32_t front_px, side_px, height_px, ground_row;
    float m_per_px, center_z;
} frame_layout;

enum { CREATURE_FILE_VERSION = 1, MOST_PAINT_GROUPS = 16 };

typedef struct paint_group {
    char name[LIMB_NAME_SIZE];
    uint8_t color[3]; /* sRGB */
    bool bones[FAUNA_MAX_BONES];
} paint_group;

typedef struct creature_file {
    char name[PROJECT_NAME_SIZE];
    char model_path[PATH_SIZE]; /* from the working folder */
    model *model;
    body_parts body;
    frame_layout layout;
    paint_group paint[MOST_PAINT_GROUPS];
    size_t paint_count;
} creature_file;

/* Reads the file and its model. Feet, limbs, paint and layout that it leaves out are worked out. */
creature_file *creature_file_read(const char *path, warnings listener, fauna_error *error);

/* The same for the project's creature of that name, in any case. A miss lists those that there are. Use the
 * result's `name` for further paths. */
creature_file *creature_file_open(const char *name, warnings listener, fauna_error *error);

/* Takes over the model, even if it fails, and works out the rest. With NULL `feet` it finds those too. */
creature_file *creature_file_from(model *own, const fauna_bone *feet, size_t foot_count, fauna_error *error);

/* Works the paint out afresh from the body. */
void creature_choose_paint(creature_file *self);

/* The paint group whose bones hold most of a vertex, or NO_PAINT. */
enum { NO_PAINT = -1 };
int creature_paint_of(const creature_file *self, const fauna_influence *influence);

/* Every key, in the order of the file. `model_path` is from the file's folder. */
json_t *creature_file_json(const creature_file *self, const char *model_path);
bool creature_file_write(const creature_file *self, const char *path, const char *model_path,
                         fauna_error *error);

void creature_file_free(creature_file *self);

#endif
