/* Pull-push (Gortler et al. 1996, "The lumigraph"): the drawn pixels are averaged into ever smaller pictures,
 * and each gap is filled from the first in which it has closed. */
#include "raster/dilate.h"

#include "base/memory.h"

/* Red, green and blue, and above them 1 if it is drawn, each in 16 bits so that they can be summed at once.
 */
typedef uint64_t cell;
static const cell ONE_EACH = 0x100010001, COLOR = 0xff00ff00ff, DRAWN = (cell)1 << 48;

typedef struct level {
    size_t width, height;
    cell *cells;
} level;

static cell *row_of(level self, size_t y) {
    return &self.cells[y * self.width];
}

static cell mean_of_four(cell sum) {
    return (sum + 2 * ONE_EACH) >> 2 & COLOR;
}

/* A cell that is not drawn is 0 until it is filled. An odd last row or column counts twice. */
static level pull(level fine) {
    level coarse = {(fine.width + 1) / 2, (fine.height + 1) / 2, row_of(fine, fine.height)};
    for (size_t y = 0; y < coarse.height; y++) {
        const cell *upper = row_of(fine, 2 * y), *lower = row_of(fine, 2 * y + (2 * y + 1 < fine.height));
        for (size_t x = 0; x < coarse.width; x++) {
            size_t left = 2 * x, right = left + (left + 1 < fine.width);
            cell sum = upper[left] + upper[right] + lower[left] + lower[right], count = sum / DRAWN;
            /* Of three, one is counted twice. */
            cell any = upper[left] ? upper[left] : upper[right];
            row_of(coarse, y)[x] = count ? mean_of_four(count == 3   ? sum + any
                                                        : count == 4 ? sum
                                                                     : sum << (3 - count)) |
                                               DRAWN
                                         : 0;
        }
    }
    return coarse;
}

/* Of the coarse cells beside the one that holds a fine one, the nearer. */
static size_t beside(size_t fine, size_t coarse_count) {
    size_t other = fine % 2 ? fine / 2 + 1 : fine / 2 - 1;
    return other < coarse_count ? other : fine / 2;
}

static void push(level coarse, level fine) {
    for (size_t y = 0; y < fine.height; y++) {
        const cell *own = row_of(coarse, y / 2), *other = row_of(coarse, beside(y, coarse.height));
        cell *row = row_of(fine, y);
        for (size_t x = 0; x < fine.width; x++)
            if (!row[x])
                row[x] = mean_of_four(2 * own[x / 2] + own[beside(x, coarse.width)] + other[x / 2]);
    }
}

static void read_row(const uint8_t *pixels, const bool *drawn, size_t count, cell *row) {
    for (size_t x = 0; x < count; x++, pixels += 3)
        row[x] = drawn[x] ? pixels[0] | (cell)pixels[1] << 16 | (cell)pixels[2] << 32 | DRAWN : 0;
}

static void write_row(const cell *row, size_t count, uint8_t *pixels) {
    for (size_t x = 0; x < count; x++)
        for (size_t k = 0; k < 3; k++)
            pixels[3 * x + k] = (uint8_t)(row[x] >> 16 * k);
}

bool dilate(image *picture, pixel_rect within, const bool *drawn, fauna_error *error) {
    enum { MOST_LEVELS = 16 };
    size_t room = 2 * within.width * within.height + within.width + within.height + MOST_LEVELS, count = 1;
    level levels[MOST_LEVELS] = {{within.width, within.height, NEW(cell, room, error)}};
    if (!levels[0].cells)
        return false;
    for (size_t y = 0; y < within.height; y++)
        read_row(image_pixel(picture, within.left, within.top + y), &drawn[y * within.width], within.width,
                 row_of(levels[0], y));
    for (; levels[count - 1].width * levels[count - 1].height > 1; count++)
        levels[count] = pull(levels[count - 1]);
    while (--count)
        push(levels[count], levels[count - 1]);
    for (size_t y = 0; y < within.height; y++)
        write_row(row_of(levels[0], y), within.width, image_pixel(picture, within.left, within.top + y));
    free(levels[0].cells);
    return true;
}
