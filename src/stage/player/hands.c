#include "stage/player/hands.h"

#include "base/memory.h"

#include <string.h>

/* As KeyboardEvent.keyCode has it, or 0. */
static int browser_code(int key) {
    static const int CODES[][2] = {{KEY_LEFT, 37},  {KEY_UP, 38},      {KEY_RIGHT, 39}, {KEY_DOWN, 40},
                                   {KEY_SHIFT, 16}, {KEY_CONTROL, 17}, {KEY_ALT, 18},   {127, 46},
                                   {';', 186},      {'=', 187},        {',', 188},      {'-', 189},
                                   {'.', 190},      {'/', 191},        {'`', 192},      {'[', 219},
                                   {'\\', 220},     {']', 221},        {'\'', 222}};
    for (size_t i = 0; i < COUNT_OF(CODES); i++)
        if (key == CODES[i][0])
            return CODES[i][1];
    if (key >= 'a' && key <= 'z')
        return key - 'a' + 'A';
    return key <= ' ' || (key >= '0' && key <= '9') ? key : 0;
}

static void point(hands *self, bool is_down, v2 place) {
    if (is_down && !self->is_down) {
        self->click = place;
        self->has_clicked = true;
    }
    self->place = is_down ? place : self->place;
    self->is_down = is_down;
}

void hands_take(hands *self, input event) {
    if (event.key == MAIN_BUTTON || (event.kind == MOVE && self->holds_button)) {
        self->holds_button = event.kind != RELEASE;
        point(self, self->holds_button, V2(event.x, event.y));
    }
    int code = browser_code(event.key);
    if (code > 0 && event.kind == RELEASE)
        self->keys[KEYS_HELD][code] = 0;
    if (code > 0 && event.kind == PRESS) {
        self->keys[KEYS_HELD][code] = self->keys[KEYS_PRESSED][code] = 255;
        self->keys[KEYS_TOGGLED][code] ^= 255;
    }
}

void hands_follow(hands *self, bool is_anyone, v2 center) {
    if (!self->holds_button)
        point(self, is_anyone, center);
}

void hands_mouse(const hands *self, size_t width, size_t height, float mouse[4]) {
    mouse[0] = self->place.x * (float)width;
    mouse[1] = self->place.y * (float)height;
    mouse[2] = self->click.x * (float)width * (self->is_down ? 1.0f : -1.0f) + 0; /* so that -0 is 0 */
    mouse[3] = self->click.y * (float)height * (self->has_clicked ? 1.0f : -1.0f) + 0;
}

void hands_next_frame(hands *self) {
    memset(self->keys[KEYS_PRESSED], 0, KEY_CODES);
    self->has_clicked = false;
}
