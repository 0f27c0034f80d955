#include "track/depth_room.h"

#include "base/memory.h"
#include "track/frame.h"

#include <string.h>

static const double SETTLING_SECONDS = 0.5, STRANGE_SECONDS = 1.5, JOLT_SECONDS = 5,
                    SLOW_FRAME_SECONDS = 0.06;

bool depth_room_create(depth_room *self, size_t width, size_t height, fauna_error *error) {
    *self = (depth_room){width, height, (width + DEPTH_BLOCK - 1) / DEPTH_BLOCK};
    if (!(self->blocks = NEW(depth_block, self->row_blocks * height, error)) ||
        !(self->windows = NEW(depth_window, height, error)))
        return false;
    depth_room_forget(self);
    return true;
}

void depth_room_free(depth_room *self) {
    free(self->blocks);
    free(self->windows);
}

void depth_room_configure(depth_room *self, const fauna_tracker_settings *settings) {
    for (size_t y = 0; y < self->height; y++)
        self->windows[y] = depth_window_at(settings, y, self->height);
}

void depth_room_forget(depth_room *self) {
    depth_block unknown = {0};
    for (size_t i = 0; i < DEPTH_BLOCK; i++)
        unknown.blind[i] = DOUBTED_TICKS;
    for (size_t i = 0; i < self->row_blocks * self->height; i++)
        self->blocks[i] = unknown;
    self->age = self->strange = 0;
    self->since_jolt = self->since_lurch = HUGE_VAL;
    self->frame_count = 0;
    memset(self->taught, 0, sizeof self->taught);
}

static depth_block *block_at(const depth_room *self, size_t x, size_t y) {
    return &self->blocks[y * self->row_blocks + x / DEPTH_BLOCK];
}

/* Counts of a sample of pixels. All but the first are of those where the room is known. */
typedef struct census {
    float read, known, farther, nearer, steady, steady_and_close;
    float new_edges; /* jumps in depth from one to the next, less those of the room */
} census;

static bool is_edge(uint16_t one, uint16_t next) {
    return one && depth_apart(one, next) > next / 10;
}

static census take_census(const depth_room *self, const fauna_frame *frame, const depth_rules *rules) {
    census found = {0};
    size_t across = self->width / 48 + 1, down = self->height / 36 + 1;
    for (size_t y = down / 2; y < self->height; y += down) {
        uint16_t last_depth = 0, last_room = 0;
        for (size_t x = across / 2; x < self->width; x += across) {
            const depth_block *own = block_at(self, x, y);
            size_t i = x % DEPTH_BLOCK;
            uint16_t depth = ((const uint16_t *)frame_row(frame, y))[x], room = own->room[i];
            found.read += depth != 0;
            if (!depth || own->blind[i] >= DOUBTED_TICKS)
                continue;
            bool differs = depth_apart(depth, room) > depth_tolerance(own->spread[i], rules);
            bool steady = differs && depth < room && own->steady[i] >= TICKS_A_SECOND / 2;
            found.known++;
            found.farther += differs && depth > room;
            found.nearer += differs && depth < room;
            found.steady += steady;
            found.steady_and_close += steady && room - depth < room / 8;
            found.new_edges += (float)(is_edge(last_depth, depth) - is_edge(last_room, room));
            last_depth = depth;
            last_room = room;
        }
    }
    return found;
}

/* People only ever hide the room. A camera that is turned sees past it too, and all at once; one that is
 * pushed forward sees all of it a little nearer; and one that is turned to a wall sees nothing move, and none
 * of the edges that part a crowd. */
static bool camera_was_moved(depth_room *self, census found, double seconds) {
    bool jolted = found.farther > 0.08f * found.known && found.farther + found.nearer > 0.35f * found.known;
    self->since_jolt = jolted ? 0 : self->since_jolt + seconds;
    self->since_lurch = found.farther > 0.5f * found.known ? 0 : self->since_lurch + seconds;
    bool strange = (self->since_lurch < JOLT_SECONDS && found.steady > 0.003f * found.known) ||
                   (self->since_jolt < JOLT_SECONDS && found.steady > 0.05f * found.known) ||
                   found.steady_and_close > 0.5f * found.known ||
                   (found.steady > 0.97f * found.known && found.new_edges < 0.01f * found.known);
    self->strange = strange ? self->strange + seconds : 0;
    return self->strange >= STRANGE_SECONDS;
}

static bool continues_room(const depth_room *self, const fauna_frame *frame, size_t x, size_t y,
                           uint16_t depth, const depth_rules *rules) {
    if (x >= self->width || y >= self->height)
        return false;
    const depth_block *own = block_at(self, x, y);
    uint16_t room = own->room[x % DEPTH_BLOCK],
             tolerance = depth_tolerance(own->spread[x % DEPTH_BLOCK], rules);
    return own->blind[x % DEPTH_BLOCK] < DOUBTED_TICKS && depth_apart(depth, room) <= tolerance &&
           depth_apart(((const uint16_t *)frame_row(frame, y))[x], room) <= tolerance;
}

/* Someone who was there from the start casts a shadow with no readings. What shows there when they go is the
 * room if it carries on from the room beside it. */
static void heal_row(depth_room *self, const fauna_frame *frame, size_t y, const depth_rules *rules) {
    const uint16_t *depths = frame_row(frame, y);
    for (size_t first = 0; first < self->width; first += DEPTH_BLOCK) {
        depth_block *own = block_at(self, first, y);
        uint16_t any = 0;
        for (size_t i = 0; i < DEPTH_BLOCK; i++)
            any |= (uint16_t)((own->blind[i] >= DOUBTED_TICKS) & (own->steady[i] != 0));
        for (size_t i = 0, x = first; any && i < DEPTH_BLOCK && x < self->width; i++, x++)
            if (own->blind[i] >= DOUBTED_TICKS && own->steady[i] && depths[x] &&
                (continues_room(self, frame, x - 1, y, depths[x], rules) ||
                 continues_room(self, frame, x + 1, y, depths[x], rules) ||
                 continues_room(self, frame, x, y - 1, depths[x], rules) ||
                 continues_room(self, frame, x, y + 1, depths[x], rules))) {
                own->room[i] = depths[x];
                own->spread[i] = depth_likely_spread(depths[x]);
                own->blind[i] = own->steady[i] = 0;
            }
    }
}

static depth_rules rules_for(const fauna_tracker_settings *settings) {
    const float sigma_per_deviation = 1.2533f; /* of a normal distribution */
    return (depth_rules){.margin = (uint16_t)roundf(1000 * settings->margin),
                         .sigmas = (uint16_t)(4096 * sigma_per_deviation * settings->sigmas),
                         .absorb_ticks = (uint16_t)(settings->absorb_seconds * TICKS_A_SECOND)};
}

/* Ten lessons a second are enough, so with a fast camera the rows take turns. */
static void plan_lessons(depth_room *self, double seconds, depth_rules turns[ROW_TURNS]) {
    self->age += seconds;
    self->frame_count++;
    for (size_t i = 0; i < ROW_TURNS; i++) {
        bool due = turns[i].settling || seconds > SLOW_FRAME_SECONDS || self->frame_count % ROW_TURNS == i;
        turns[i].lesson = due ? LEARN_ALL : LEARN_WHAT_RECEDES;
        if (!due)
            continue;
        double ticks = floor(self->age * TICKS_A_SECOND) - floor(self->taught[i] * TICKS_A_SECOND);
        turns[i].ticks = (uint16_t)fmin(ticks, TICKS_A_SECOND);
        self->taught[i] = self->age;
    }
}

static void see_row(depth_room *self, isa instructions, const fauna_frame *frame, size_t y,
                    const depth_rules *rules, uint8_t *nearness) {
    const uint16_t *depths = frame_row(frame, y);
    size_t whole = self->width / DEPTH_BLOCK, done = whole * DEPTH_BLOCK;
    depth_see(instructions, block_at(self, 0, y), depths, whole, rules, &self->windows[y], nearness);
    if (done < self->width) {
        uint16_t last_depths[DEPTH_BLOCK] = {0};
        uint8_t last[DEPTH_BLOCK];
        memcpy(last_depths, depths + done, (self->width - done) * sizeof *depths);
        depth_see(instructions, block_at(self, done, y), last_depths, 1, rules, &self->windows[y], last);
        memcpy(nearness + done, last, self->width - done);
    }
    if (rules->lesson == LEARN_ALL)
        heal_row(self, frame, y, rules);
}

void depth_room_see(depth_room *self, isa instructions, const fauna_frame *frame,
                    const fauna_tracker_settings *settings, double seconds, uint8_t *nearness) {
    seconds = self->frame_count ? fmin(seconds, 1) : 0;
    depth_rules rules = rules_for(settings), turns[ROW_TURNS];
    census found = take_census(self, frame, &rules);
    /* A camera gives blank frames as it starts, and they say nothing of the room. */
    bool learning =
        found.read > 0 && (settings->learn_seconds == 0 || self->age < (double)settings->learn_seconds);
    if (learning && camera_was_moved(self, found, seconds))
        depth_room_forget(self);
    rules.settling = learning && self->age < SETTLING_SECONDS;
    for (size_t i = 0; i < ROW_TURNS; i++)
        turns[i] = rules;
    if (learning)
        plan_lessons(self, seconds, turns);
    for (size_t y = 0; y < self->height; y++)
        see_row(self, instructions, frame, y, &turns[y % ROW_TURNS], &nearness[y * self->width]);
}
