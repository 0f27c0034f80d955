#include "show/caption.h"

#include "base/text.h"

#include <stb/stb_easy_font.h>
#include <string.h>

enum { LONGEST = 48, LINE_HEIGHT = 12, MARGIN = 4 };

/* As stb_easy_font writes them, four to a stroke. */
typedef struct corner {
    float x, y, z;
    uint8_t color[4];
} corner;

void draw_caption(image *picture, const char *text) {
    static const uint8_t INK[3] = {52, 56, 62};
    char line[LONGEST] = "";
    text_append(line, sizeof line, "%s", text);
    corner strokes[16 * LONGEST][4];
    int count = stb_easy_font_print(MARGIN, 0, line, NULL, strokes, sizeof strokes);
    size_t scale = picture->width / 280 + 1;
    if (picture->height < LINE_HEIGHT * scale)
        return;
    size_t top = picture->height - LINE_HEIGHT * scale;
    for (int i = 0; i < count; i++) {
        corner from = strokes[i][0], to = strokes[i][2];
        for (size_t y = top + (size_t)from.y * scale; y < top + (size_t)to.y * scale && y < picture->height;
             y++)
            for (size_t x = (size_t)from.x * scale; x < (size_t)to.x * scale && x < picture->width; x++)
                memcpy(&picture->pixels[3 * (y * picture->width + x)], INK, sizeof INK);
    }
}
