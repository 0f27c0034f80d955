#include "render/window.h"

#include "base/memory.h"
#include "render/context.h"

#include <SDL.h>
#include <string.h>

struct window {
    SDL_Window *frame;
    SDL_GLContext context;
    bool software;
    bool shift; /* as of the last event that was taken; SDL's own state runs ahead of the queue */
};

static bool start_video(const window_plan *plan, fauna_error *error) {
    /* Left to itself, SDL would settle for a driver that shows nothing. The environment can overrule this. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                plan->fills_display ? "x11,wayland,kmsdrm,cocoa,windows" : "x11,wayland,cocoa,windows");
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, plan->fills_display ? "0" : "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, plan->fills_display ? "1" : "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return FAIL(error, FAUNA_SYSTEM_ERROR,
                    "there is no display to open a window on. Run it on a desktop, or set DISPLAY or "
                    "WAYLAND_DISPLAY; `%s` draws without one",
                    plan->instead);
    int count = SDL_GetNumVideoDisplays();
    return (int)plan->display < count ||
           REFUSE(error, "there is no display %zu: they count from 0, and the last is %d", plan->display,
                  count - 1);
}

static bool open_frame(window *self, const window_plan *plan) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Rect place = {.w = (int)plan->width, .h = (int)plan->height};
    place.x = place.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(plan->display);
    if (plan->fills_display)
        SDL_GetDisplayBounds((int)plan->display, &place);
    self->frame = SDL_CreateWindow("fauna", place.x, place.y, place.w, place.h,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                       (plan->fills_display ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    return self->frame && (self->context = SDL_GL_CreateContext(self->frame));
}

window *window_open(const window_plan *plan, fauna_error *error) {
    window *self = NEW_ZEROED(window, 1, error);
    if (!self || !gl_has_room(error) || !start_video(plan, error) ||
        !(open_frame(self, plan) || gl_unavailable(SDL_GetError(), error))) {
        window_close(self);
        return NULL;
    }
    SDL_GL_SetSwapInterval(1);
    SDL_ShowCursor(!plan->hides_pointer);
    SDL_StopTextInput(); /* or an input method would swallow the letters */
    self->software = gl_is_software();
    return self;
}

void window_close(window *self) {
    if (!self)
        return;
    if (self->context)
        SDL_GL_DeleteContext(self->context);
    if (self->frame)
        SDL_DestroyWindow(self->frame);
    SDL_Quit();
    free(self);
}

void window_set_title(window *self, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(self->frame)) != 0)
        SDL_SetWindowTitle(self->frame, title);
}

void window_size(const window *self, size_t *width, size_t *height) {
    int across, down;
    SDL_GL_GetDrawableSize(self->frame, &across, &down);
    *width = (size_t)SDL_max(across, 1);
    *height = (size_t)SDL_max(down, 1);
}

bool window_is_software(const window *self) {
    return self->software;
}

/* 0 for a key that has no code. The row of digits goes by place, since some layouts need shift for them. */
static int key_code(SDL_Keysym pressed) {
    static const struct {
        SDL_Keycode theirs;
        int ours;
    } NAMED[] = {{SDLK_LEFT, KEY_LEFT},     {SDLK_RIGHT, KEY_RIGHT},    {SDLK_UP, KEY_UP},
                 {SDLK_DOWN, KEY_DOWN},     {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_KP_MINUS, '-'},
                 {SDLK_KP_PLUS, '='},       {SDLK_PLUS, '='},           {SDLK_F1, 'h'},
                 {SDLK_LSHIFT, KEY_SHIFT},  {SDLK_RSHIFT, KEY_SHIFT},   {SDLK_LCTRL, KEY_CONTROL},
                 {SDLK_RCTRL, KEY_CONTROL}, {SDLK_LALT, KEY_ALT},       {SDLK_RALT, KEY_ALT}};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (pressed.sym == NAMED[i].theirs)
            return NAMED[i].ours;
    if (pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_5)
        return '1' + (int)(pressed.scancode - SDL_SCANCODE_1);
    return pressed.sym < KEY_LEFT ? pressed.sym : 0;
}

static input at_pointer(const window *self, input_kind kind, int key, int x, int y) {
    int points, pixels;
    SDL_GetWindowSize(self->frame, &points, NULL);
    SDL_GL_GetDrawableSize(self->frame, &pixels, NULL);
    float density = (float)pixels / (float)SDL_max(points, 1);
    return (input){kind, key, self->shift, .x = density * (float)x, .y = density * (float)y};
}

static input of_key(window *self, const SDL_KeyboardEvent *event) {
    int x, y;
    SDL_GetMouseState(&x, &y);
    self->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    input next = at_pointer(self,
                            event->type == SDL_KEYUP ? RELEASE
                            : event->repeat          ? REPEAT
                                                     : PRESS,
                            key_code(event->keysym), x, y);
    next.control = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    return next;
}

static bool translate(window *self, const SDL_Event *event, input *next) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *next = of_key(self, &event->key);
        return next->key != 0;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *next = at_pointer(self, event->type == SDL_MOUSEBUTTONUP ? RELEASE : PRESS,
                           event->button.button == SDL_BUTTON_LEFT ? MAIN_BUTTON : OTHER_BUTTON,
                           event->button.x, event->button.y);
        return true;
    case SDL_MOUSEMOTION:
        *next = at_pointer(self, MOVE, 0, event->motion.x, event->motion.y);
        return event->motion.state != 0;
    case SDL_MOUSEWHEEL:
        *next = (input){SCROLL, .y = event->wheel.preciseY};
        return true;
    case SDL_WINDOWEVENT:
    case SDL_QUIT:
        *next = (input){event->type == SDL_QUIT ? CLOSE : EXPOSE};
        return true;
    default:
        return false;
    }
}

bool window_next_input(window *self, double patience, input *next) {
    SDL_Event event;
    for (int wait = patience > 0 ? (int)(1000 * patience) : 0; SDL_WaitEventTimeout(&event, wait); wait = 0)
        if (translate(self, &event, next))
            return true;
    return false;
}

void window_flip(window *self) {
    SDL_GL_SwapWindow(self->frame);
}
