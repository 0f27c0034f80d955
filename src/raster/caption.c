#include "raster/caption.h"

#include "base/text.h"

#include <stb/stb_easy_font.h>
#include <string.h>

enum { LONGEST = 160, MARGIN = 4 };

/* As stb_easy_font writes them, four to a stroke. */
typedef struct corner {
    float x, y, z;
    uint8_t color[4];
} corner;

static char *printable(const char *text, char line[LONGEST]) {
    *line = '\0';
    text_append(line, LONGEST, "%s", text);
    for (char *letter = line; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    return line;
}

size_t text_width(const char *text) {
    char line[LONGEST];
    return (size_t)stb_easy_font_width(printable(text, line)) + MARGIN + MARGIN - 1;
}

size_t draw_text(image *picture, size_t left, size_t top, size_t scale, const char *text) {
    static const uint8_t INK[3] = {30, 33, 38};
    char line[LONGEST];
    corner strokes[10 * LONGEST][4];
    int count = stb_easy_font_print(MARGIN, 2, printable(text, line), NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        corner from = strokes[i][0], to = strokes[i][2];
        size_t right = left + (size_t)to.x * scale, bottom = top + (size_t)to.y * scale;
        for (size_t y = top + (size_t)from.y * scale; y < bottom && y < picture->height; y++)
            for (size_t x = left + (size_t)from.x * scale; x < right && x < picture->width; x++)
                memcpy(image_pixel(picture, x, y), INK, sizeof INK);
    }
    return left + scale * (size_t)(MARGIN + stb_easy_font_width(line));
}

void draw_caption(image *picture, const char *text) {
    size_t scale = picture->width / 280 + 1, room = (TEXT_HEIGHT + 2) * scale;
    if (picture->height >= room)
        draw_text(picture, 0, picture->height - room, scale, text);
}
