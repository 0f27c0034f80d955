/* The keyboard and the mouse, as Shadertoy gives them to a shader. */
#ifndef FAUNA_STAGE_PLAYER_HANDS_H
#define FAUNA_STAGE_PLAYER_HANDS_H

#include "base/plane.h"
#include "render/input.h"

#include <stddef.h>
#include <stdint.h>

enum { KEYS_HELD, KEYS_PRESSED, KEYS_TOGGLED, KEY_ROWS, KEY_CODES = 256 };

/* Start as zeros. Places are in UV. */
typedef struct hands {
    uint8_t keys[KEY_ROWS][KEY_CODES];
    v2 place, click;
    bool is_down, has_clicked; /* the second, only until the next frame */
    bool holds_button;         /* a real one, which overrules the visitors */
} hands;

void hands_take(hands *self, input event);

/* The visitors press the mouse at their centre for as long as anyone is there. */
void hands_follow(hands *self, bool is_anyone, v2 center);

void hands_mouse(const hands *self, size_t width, size_t height, float mouse[4]);

/* Ends what lasts for one frame. */
void hands_next_frame(hands *self);

#endif
