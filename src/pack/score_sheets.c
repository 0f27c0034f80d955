#include "pack/score_sheets.h"

#include "io/csv.h"
#include "io/file.h"
#include "pack/score.h"

#include <ctype.h>
#include <string.h>

void score_csv(const json_t *rows, buffer *into) {
    for (size_t c = 0; c < SCORE_COLUMN_COUNT; c++)
        buffer_print(into, "%s%c", SCORE_COLUMNS[c], c + 1 < SCORE_COLUMN_COUNT ? ',' : '\n');
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        for (size_t c = 0; c < SCORE_COLUMN_COUNT; c++) {
            char room[32];
            const char *cell = score_cell(row, SCORE_COLUMNS[c], room);
            if (json_is_string(json_object_get(row, SCORE_COLUMNS[c])))
                csv_add_text(into, cell);
            else
                buffer_add_text(into, cell);
            buffer_add_text(into, c + 1 < SCORE_COLUMN_COUNT ? "," : "\n");
        }
    }
}

static void add_escaped(buffer *into, const char *text) {
    for (; *text; text++)
        buffer_print(into, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text);
}

static void add_film(const char *creature, const char *take_name, buffer *into) {
    char path[PATH_SIZE];
    if (!file_exists(project_path(path, TAKE_FOLDER "/showcase.mp4", creature, take_name))) {
        buffer_add_text(into, "<p class=\"none\">No showcase</p>\n");
        return;
    }
    buffer_add_text(into, "<video controls loop muted preload=\"metadata\" src=\"clips/");
    for (const unsigned char *letter = (const unsigned char *)take_name; *letter; letter++)
        buffer_print(into, (*letter < 128 && isalnum(*letter)) || *letter == '_' ? "%c" : "%%%02X", *letter);
    buffer_add_text(into, "/showcase.mp4\"></video>\n");
}

static void add_card(const char *creature, const json_t *row, buffer *into) {
    char room[32];
    const char *take_name = score_cell(row, "take", room);
    buffer_print(into, "<section class=\"%s\">\n<h2>",
                 json_is_true(json_object_get(row, "pass")) ? "pass" : "fail");
    add_escaped(into, take_name);
    buffer_add_text(into, "</h2>\n");
    add_film(creature, take_name, into);
    buffer_add_text(into, "<dl>");
    for (size_t c = 1; c < SCORE_COLUMN_COUNT; c++) {
        const char *cell = score_cell(row, SCORE_COLUMNS[c], room);
        if (!cell[0])
            continue;
        buffer_print(into, "<div><dt>%s</dt><dd>", SCORE_COLUMNS[c]);
        add_escaped(into, cell);
        buffer_add_text(into, "</dd></div>");
    }
    buffer_add_text(into, "</dl>\n</section>\n");
}

static const char STYLE[] =
    "<style>\n"
    "body { font: 15px system-ui, sans-serif; margin: 2em; background: #1d1f23; color: #e4e6ea }\n"
    "main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(32em, 100%), 1fr)); gap: 1em "
    "}\n"
    "section { background: #2a2d33; padding: 0 1em; border-left: 4px solid #5cb874; overflow-wrap: anywhere "
    "}\n"
    "section.fail { border-color: #e0645c }\n"
    "video { width: 100% }\n"
    "dl { display: flex; flex-wrap: wrap; gap: 0.5em 1.5em }\n"
    "dt, .none { color: #9da3ad }\n"
    "dd { margin: 0 }\n"
    "</style>\n";

void score_page(const char *creature, const json_t *rows, buffer *into) {
    buffer_add_text(into, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Takes of ");
    add_escaped(into, creature);
    buffer_add_text(into, "</title>\n");
    buffer_add_text(into, STYLE);
    buffer_add_text(into, "<h1>Takes of ");
    add_escaped(into, creature);
    buffer_add_text(
        into, "</h1>\n<p>Speed is in metres a second, and slide in centimetres a footfall.</p>\n<main>\n");
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_card(creature, json_array_get(rows, i), into);
    buffer_add_text(into, "</main>\n</html>\n");
}
