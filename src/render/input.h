/* What a person does to a window, whichever library reports it. */
#ifndef FAUNA_RENDER_INPUT_H
#define FAUNA_RENDER_INPUT_H

#include <stdbool.h>

/* Any other key is its ASCII code, in lower case. The mouse's buttons count as keys. */
enum {
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_ALT,
    MAIN_BUTTON,
    OTHER_BUTTON
};

typedef enum input_kind {
    PRESS,
    REPEAT, /* of a key that is held */
    RELEASE,
    MOVE,
    SCROLL,
    EXPOSE, /* it must be drawn again, perhaps at another size */
    CLOSE
} input_kind;

typedef struct input {
    input_kind kind;
    int key;
    bool shift, control;
    float x, y; /* the pointer, in pixels from the top left; of a scroll, y is notches away from the hand */
} input;

#endif
