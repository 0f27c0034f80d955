/* A row of MOTChallenge text: frame, id, left, top, width, height, confidence, and any more. */
#ifndef FAUNA_CAMERA_BOX_ROW_H
#define FAUNA_CAMERA_BOX_ROW_H

#include "io/csv.h"

#include <fauna/track.h>

enum { MOST_BOXES = 4096, LAST_BOX_FRAME = 100000000 };
enum { BOX_FRAME, BOX_LEFT, BOX_TOP, BOX_WIDTH, BOX_HEIGHT, BOX_CONFIDENCE, BOX_FIELDS };

typedef struct box_row {
    size_t frame, line;
    fauna_detection box; /* with the detector's own score; it has no size if the row only marks its frame */
} box_row;

/* What the rows so far have shown. */
typedef struct box_dialect {
    size_t columns[BOX_FIELDS];
    bool has_rows;
    float least_score, most_score;
} box_dialect;

box_dialect box_dialect_start(void);

/* For a table that has just been given its text. Its rows decide, not its title, and they may have spaces. */
void box_table_find_separator(csv *table);

typedef enum row_outcome { ROW_READ, ROW_PASSED, ROW_REFUSED } row_outcome;

/* Titles and comments are passed over, and so is a header, which may order the columns otherwise. Errors name
 * the line. */
row_outcome box_row_read(box_dialect *dialect, const csv *table, box_row *row, fauna_error *error);

static inline bool box_row_has_box(const box_row *row) {
    return row->box.width > 0 && row->box.height > 0;
}

/* With a confidence from 0 to 1. */
fauna_detection box_row_detection(const box_dialect *dialect, const box_row *row);

/* "percentages" or "log-odds", or NULL if the scores are confidences already. */
const char *box_score_scale(const box_dialect *dialect);

#endif
