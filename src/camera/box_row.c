#include "camera/box_row.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/text_file.h"

#include <ctype.h>
#include <string.h>

static const char *const FIELD_NAMES[BOX_FIELDS][4] = {{"frame", "frame_id", "frame_number"},
                                                       {"left", "bb_left", "x"},
                                                       {"top", "bb_top", "y"},
                                                       {"width", "bb_width", "w"},
                                                       {"height", "bb_height", "h"},
                                                       {"confidence", "conf", "score"}};

static const float NO_SCORE = -1;
static const double LARGEST_NUMBER = 1e6;

box_dialect box_dialect_start(void) {
    return (box_dialect){{0, 2, 3, 4, 5, 6}};
}

/* What parts its first two numbers, or 0 if it does not start with two. */
static char separator_in(const char *line) {
    static const char NUMBER_STARTS[] = "-0123456789";
    const char *first = line + strspn(line, " "),
               *gap = first + (isdigit((unsigned char)*first) ? strspn(first, "0123456789.eE+") : 0),
               *next = gap + strspn(gap, " ");
    if (gap == first)
        return 0;
    if (next > gap && strspn(next, NUMBER_STARTS))
        return ' ';
    if (strspn(next, "\t;,") && strspn(next + 1 + strspn(next + 1, " "), NUMBER_STARTS))
        return *next;
    return 0;
}

void box_table_find_separator(csv *table) {
    char shown = 0;
    for (const char *line = table->at; *line && !shown; line += strspn(line, "\r\n")) {
        shown = separator_in(line);
        line += strcspn(line, "\r\n");
    }
    if (shown && shown != ',') /* a comma there may be a decimal one */
        table->separator = shown;
    else if (!strchr(table->at, table->separator))
        table->separator = ' ';
}

static size_t find_column(const csv *table, size_t field) {
    for (size_t column = 0; column < table->count; column++)
        if (name_index(table->cells[column], FIELD_NAMES[field], COUNT_OF(FIELD_NAMES[field])) >= 0)
            return column;
    return SIZE_MAX;
}

static bool read_header(box_dialect *dialect, const csv *table, fauna_error *error) {
    for (size_t field = 0; field < BOX_CONFIDENCE; field++)
        if (find_column(table, field) == SIZE_MAX)
            return REFUSE(error, "the header has no \"%s\"; it needs frame, left, top, width and height",
                          FIELD_NAMES[field][0]);
    for (size_t field = 0; field < BOX_FIELDS; field++)
        dialect->columns[field] = find_column(table, field);
    return true;
}

static bool read_field(const box_dialect *dialect, const csv *table, size_t field, double *number,
                       fauna_error *error) {
    const char *cell = csv_cell(table, dialect->columns[field]), *name = FIELD_NAMES[field][0];
    if (!*cell)
        return field == BOX_CONFIDENCE ||
               REFUSE(error, "it has no %s; a row is frame, id, left, top, width, height, confidence", name);
    double least = field == BOX_FRAME || field == BOX_WIDTH || field == BOX_HEIGHT ? 0 : -LARGEST_NUMBER,
           most = field == BOX_FRAME ? LAST_BOX_FRAME : LARGEST_NUMBER;
    if (text_number(cell, number) && *number >= least && *number <= most &&
        (field != BOX_FRAME || *number == floor(*number)))
        return true;
    return REFUSE(error, "its %s is '%.40s', but must be a %snumber from %.0f to %.0f", name, cell,
                  field == BOX_FRAME ? "whole " : "", least, most);
}

static size_t count_cells(const csv *table, bool only_numbers) {
    size_t count = 0;
    double number;
    for (size_t column = 0; column < table->count; column++)
        count += only_numbers ? text_number(table->cells[column], &number) : *table->cells[column] != 0;
    return count;
}

static bool read_numbers(box_dialect *dialect, const csv *table, box_row *row, fauna_error *error) {
    double numbers[BOX_FIELDS] = {[BOX_CONFIDENCE] = (double)NO_SCORE};
    size_t field_count = count_cells(table, false) == 1 ? 1 : BOX_FIELDS;
    for (size_t field = 0; field < field_count; field++)
        if (!read_field(dialect, table, field, &numbers[field], error))
            return false;
    float score = (float)numbers[BOX_CONFIDENCE];
    *row = (box_row){(size_t)numbers[BOX_FRAME],
                     table->line,
                     {(float)numbers[BOX_LEFT], (float)numbers[BOX_TOP], (float)numbers[BOX_WIDTH],
                      (float)numbers[BOX_HEIGHT], score}};
    dialect->has_rows = true;
    if (score != NO_SCORE) {
        dialect->least_score = minf(dialect->least_score, score);
        dialect->most_score = maxf(dialect->most_score, score);
    }
    return true;
}

row_outcome box_row_read(box_dialect *dialect, const csv *table, box_row *row, fauna_error *error) {
    if (*table->cells[0] == '#')
        return ROW_PASSED;
    size_t numbers = count_cells(table, true);
    bool is_header = !numbers && table->count > BOX_HEIGHT && find_column(table, BOX_FRAME) != SIZE_MAX,
         is_title = !dialect->has_rows && 2 * numbers <= count_cells(table, false);
    if (is_header ? read_header(dialect, table, error) : is_title)
        return ROW_PASSED;
    if (!is_header && read_numbers(dialect, table, row, error))
        return ROW_READ;
    error_locate(error, "line %zu", table->line);
    return ROW_REFUSED;
}

static bool has_percentages(const box_dialect *dialect) {
    return dialect->least_score >= 0 && dialect->most_score > 10 && dialect->most_score <= 100;
}

const char *box_score_scale(const box_dialect *dialect) {
    if (dialect->least_score >= 0 && dialect->most_score <= 1)
        return NULL;
    return has_percentages(dialect) ? "percentages" : "log-odds";
}

fauna_detection box_row_detection(const box_dialect *dialect, const box_row *row) {
    fauna_detection found = row->box;
    if (found.confidence == NO_SCORE || dialect->least_score == dialect->most_score) /* all are 0 */
        found.confidence = 1;
    else if (has_percentages(dialect))
        found.confidence /= 100;
    else if (box_score_scale(dialect))
        found.confidence = 1 / (1 + expf(-found.confidence));
    return found;
}
