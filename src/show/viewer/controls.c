#include "show/viewer/controls.h"

#include "base/memory.h"
#include "base/text.h"
#include "show/subject.h"

static size_t go_round(size_t index, int step, size_t count) {
    return count ? (index + (step > 0 ? 1 : count - 1)) % count : 0;
}

static void look_from(controls *self, const char *name) {
    bool of_face = self->lens.from.of_face;
    self->lens = (orbit){.zoom = 1};
    view_find(name, NULL, &self->lens.from, NULL);
    self->lens.from.of_face = of_face;
}

controls controls_start(wish wanted, const char *clip) {
    controls self = {
        wanted, {menu_clip(&wanted, 1), .travels = clip && names_a_twin(clip)}, .width = 1, .height = 1};
    const char *name;
    for (size_t row = 1; clip && (name = menu_clip(&wanted, row)); row++)
        if (same_name(clip, name) || same_name(clip, twin_name(name).text))
            self.player.clip = name;
    look_from(&self, "three-quarter");
    return self;
}

panels controls_panels(const controls *self) {
    return panels_lay_out(self->width, self->height, menu_length(&self->wanted),
                          menu_row(&self->wanted, self->player.clip));
}

/* The clip stays if the next species has it too. */
static void step_species(controls *self, int step) {
    wish_step_species(&self->wanted, step);
    if (self->player.clip && !menu_row(&self->wanted, self->player.clip))
        playback_choose(&self->player, menu_clip(&self->wanted, 1));
}

static void step_clip(controls *self, int step) {
    size_t row = go_round(menu_row(&self->wanted, self->player.clip), step, menu_length(&self->wanted));
    playback_choose(&self->player, menu_clip(&self->wanted, row));
}

/* From the living animal inward. */
static void step_layers(controls *self, int step) {
    static const layer_set ROUND[] = {0, ALL_LAYERS, 1 << SKIN_LAYER | 1 << BONE_LAYER,
                                      1 << MUSCLE_LAYER | 1 << BONE_LAYER, 1 << BONE_LAYER};
    size_t index = COUNT_OF(ROUND) - 1;
    while (index && ROUND[index] != self->layers)
        index--;
    self->layers = ROUND[go_round(index, step, COUNT_OF(ROUND))];
}

typedef enum command_id {
    ELSEWHERE, /* listed for the help, but not a plain key */
    SPECIES,
    SEED,
    VARIANT,
    SEX,
    AGE,
    UNFIX,
    CLIP,
    PAUSE,
    STEP,
    PACE,
    TRAVEL,
    GEAR,
    STEER, /* held, not pressed */
    CLIMB,
    CUE,
    FACE,
    BONES,
    LAYERS,
    WIRES,
    CHANNEL,
    GUISE,
    PANELS,
    HELP,
    SAVE,
    LEAVE
} command_id;

/* A key steps by 1, and with shift by -1; but the first of a pair steps by -1. */
static const struct binding {
    command_id command;
    int key, pair;
    bool repeats, control;
    key_help help;
} BINDINGS[] = {
    {ELSEWHERE, .help = {"Drag, wheel", "orbit, zoom"}},
    {ELSEWHERE, .help = {"Right drag", "pan"}},
    {ELSEWHERE, .help = {"1 2 3 4", "views"}},
    {FACE, 'f', .help = {"F", "face or whole body"}},
    {SPECIES, KEY_LEFT, KEY_RIGHT, true, .help = {"Left Right", "species"}},
    {SEED, 'n', 0, true, .help = {"N", "next seed (Shift: back)"}},
    {VARIANT, 'v', 0, true, .help = {"V", "variant"}},
    {SEX, 'x', .help = {"X", "male or female"}},
    {AGE, 'y', .help = {"Y", "young or adult"}},
    {UNFIX, 'u', .help = {"U", "undo V, X and Y"}},
    {CLIP, KEY_UP, KEY_DOWN, true, .help = {"Up Down", "clip"}},
    {PAUSE, ' ', .help = {"Space", "pause"}},
    {STEP, ',', '.', true, .help = {", .", "step by a key"}},
    {PACE, '-', '=', .help = {"- +", "slower, faster"}},
    {TRAVEL, 'r', .help = {"R", "root motion"}},
    {GEAR, 's', 'w', true, .help = {"W S", "steer: faster, slower"}},
    {STEER, .help = {"A D", "steer: left, right"}},
    {CLIMB, 'q', 'e', true, .help = {"E Q", "steer: up, down"}},
    {CUE, KEY_ENTER, .help = {"Enter", "steer: perform the clip"}},
    {BONES, 'b', .help = {"B", "skeleton"}},
    {LAYERS, 'l', .help = {"L", "anatomy, layer by layer"}},
    {WIRES, 'z', .help = {"Z", "wireframe"}},
    {CHANNEL, 'c', .help = {"C", "clay, maps, weights, uvs"}},
    {GUISE, 'm', .help = {"M", "game, lod or full mesh"}},
    {PANELS, KEY_TAB, .help = {"Tab", "hide the panels"}},
    {HELP, 'h', .help = {"H", "these keys"}},
    {ELSEWHERE, .help = {"Esc", "close help, stop steering"}},
    {SAVE, 's', .control = true, .help = {"Ctrl+S", "save the GLB"}},
    {LEAVE, 'q', .control = true, .help = {"Ctrl+Q", "quit"}},
};

static const char *const NUMBERED_VIEWS[] = {"three-quarter", "side", "front", "top"};

/* A model from a file cannot be regrown, steered, dissected or saved. */
static bool applies(const controls *self, command_id command) {
    static const bool OF_ANIMALS[LEAVE + 1] = {
        [SPECIES] = true, [SEED] = true, [VARIANT] = true, [SEX] = true,   [AGE] = true,
        [UNFIX] = true,   [GEAR] = true, [STEER] = true,   [CLIMB] = true, [CUE] = true,
        [GUISE] = true,   [SAVE] = true, [LAYERS] = true};
    return !self->wanted.file || !OF_ANIMALS[command];
}

const key_help *controls_help(const controls *self, size_t index) {
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++)
        if (applies(self, BINDINGS[i].command) && !index--)
            return &BINDINGS[i].help;
    return NULL;
}

static void obey(controls *self, command_id command, int step) {
    switch (command) {
    case SPECIES:
        step_species(self, step);
        break;
    case SEED:
        self->wanted.options.seed += (uint32_t)step;
        break;
    case VARIANT:
        wish_step_variant(&self->wanted, &self->seen, step);
        break;
    case SEX:
        wish_flip_sex(&self->wanted, &self->seen);
        break;
    case AGE:
        wish_flip_age(&self->wanted, &self->seen);
        break;
    case UNFIX:
        wish_unfix(&self->wanted);
        break;
    case CLIP:
        step_clip(self, step);
        break;
    case PAUSE:
        self->player.paused ^= true;
        break;
    case STEP:
        playback_step_key(&self->player, step);
        self->rider.nudges += self->rider.taken && step > 0;
        break;
    case PACE:
        playback_step_pace(&self->player, step);
        break;
    case TRAVEL:
        self->player.travels ^= true;
        break;
    case GEAR:
        reins_shift(&self->rider, step);
        break;
    case CLIMB:
        reins_climb(&self->rider, step);
        break;
    case CUE:
        self->rider.taken = true;
        self->rider.cue = self->player.clip;
        break;
    case FACE:
        self->lens =
            (orbit){{self->lens.from.azimuth, self->lens.from.elevation, !self->lens.from.of_face}, 1};
        break;
    case BONES:
        self->look.skeleton ^= true;
        break;
    case LAYERS:
        step_layers(self, step);
        break;
    case WIRES:
        self->look.wireframe ^= true;
        break;
    case CHANNEL:
        self->look.shown = (channel)go_round(self->look.shown, step, CHANNEL_COUNT);
        break;
    case GUISE:
        self->guise = go_round(self->guise, step, self->guise_count);
        break;
    case PANELS:
        self->hiding_panels ^= true;
        break;
    case HELP:
        self->helping ^= true;
        break;
    case SAVE:
        self->saving = true;
        break;
    case LEAVE:
        self->leaving = true;
        break;
    case STEER:
    case ELSEWHERE:
        break;
    }
}

static void press_key(controls *self, input event) {
    if (event.key >= '1' && event.key < '1' + (int)COUNT_OF(NUMBERED_VIEWS))
        look_from(self, NUMBERED_VIEWS[event.key - '1']);
    if (event.key == KEY_ESCAPE && event.kind == PRESS && self->helping)
        self->helping = false;
    else if (event.key == KEY_ESCAPE && event.kind == PRESS)
        self->rider = (reins){0};
    for (const struct binding *own = BINDINGS; own < &BINDINGS[COUNT_OF(BINDINGS)]; own++) {
        bool backward = own->pair ? event.key == own->key : event.shift;
        if ((event.key == own->key || event.key == own->pair) && event.control == own->control &&
            (event.kind == PRESS || own->repeats) && applies(self, own->command))
            obey(self, own->command, backward ? -1 : 1);
    }
}

static void hold_turn(reins *rider, input event) {
    if (event.key != 'a' && event.key != 'd')
        return;
    *(event.key == 'a' ? &rider->left : &rider->right) = event.kind != RELEASE;
    rider->taken |= event.kind == PRESS;
}

static void move_pointer(controls *self, input event) {
    float across = (event.x - self->pointer_x) / (float)self->height,
          down = (event.y - self->pointer_y) / (float)self->height;
    self->pointer_x = event.x;
    self->pointer_y = event.y;
    if (self->dragging == TURNING)
        orbit_turn(&self->lens, across, down);
    if (self->dragging == PANNING)
        orbit_pan(&self->lens, across, down);
    if (self->dragging == SCRUBBING) {
        area bar = controls_panels(self).timeline;
        playback_seek(&self->player, (double)((event.x - bar.left) / (bar.right - bar.left)));
    }
}

static void press_button(controls *self, input event) {
    panels places = controls_panels(self);
    bool clicks = event.key == MAIN_BUTTON && !self->hiding_panels;
    self->pointer_x = event.x;
    self->pointer_y = event.y;
    if (clicks && area_holds(places.menu, event.x, event.y)) {
        size_t row = places.first_row + (size_t)((event.y - places.menu.top) / places.line);
        playback_choose(&self->player, menu_clip(&self->wanted, row));
        self->rider.cue = self->rider.taken ? self->player.clip : NULL;
    } else if (clicks && !self->rider.taken && area_holds(places.footer, event.x, event.y)) {
        self->dragging = SCRUBBING;
        move_pointer(self, event);
    } else {
        self->dragging = event.key == OTHER_BUTTON || event.shift ? PANNING : TURNING;
    }
}

void controls_apply(controls *self, input event) {
    bool of_mouse = event.key == MAIN_BUTTON || event.key == OTHER_BUTTON, steered = self->rider.taken;
    if (applies(self, STEER))
        hold_turn(&self->rider, event);
    switch (event.kind) {
    case PRESS:
    case REPEAT:
        (of_mouse ? press_button : press_key)(self, event);
        break;
    case RELEASE:
        self->dragging = of_mouse ? NO_DRAG : self->dragging;
        break;
    case MOVE:
        move_pointer(self, event);
        break;
    case SCROLL:
        orbit_zoom(&self->lens, event.y);
        break;
    case CLOSE:
        self->leaving = true;
        break;
    case EXPOSE:
        break;
    }
    if ((self->rider.taken && !steered) || self->rider.cue)
        self->player.paused = false;
}
