#include "capture/film/prompts.h"

#include "base/memory.h"
#include "io/image.h"

#include <string.h>

enum { NO_LEGS = 1, TWO_LEGS = 2, FOUR_LEGS = 4, MANY_LEGS = 8, LEGS = 14, ANY_BODY = 15, WINGS = 16 };

typedef struct move {
    const char *name;
    int suits;
    const char *action;
} move;

static const move MOVES[] = {
    {"idle", ANY_BODY,
     "stays where it is, at ease. It breathes, shifts its weight a little and glances about"},
    {"walk", LEGS,
     "walks at an even pace as if on a treadmill, for many full strides. Each foot lifts clear of the floor, "
     "and slides straight back while it is down"},
    {"trot", FOUR_LEGS,
     "trots at an even pace as if on a treadmill, for many full strides. Diagonal legs move together"},
    {"run", LEGS,
     "runs fast at an even pace as if on a treadmill, for many full strides, with long reaching steps"},
    {"swim", NO_LEGS,
     "swims forward at an even pace as if against a current, with waves passing down its body to the tail"},
    {"slither", NO_LEGS,
     "slithers forward at an even pace as if on a treadmill, with waves passing down its body"},
    {"fly", WINGS, "spreads its wings, lifts a little off the floor and flaps steadily on the spot"},
    {"jump", LEGS, "crouches, springs straight up, lands on the same spot, and stands as it did at first"},
    {"attack", ANY_BODY, "draws back, lunges once with a fast strike, and returns to its first pose"},
    {"roar", ANY_BODY,
     "raises its head, opens its mouth wide in one long roar, and returns to its first pose"},
    {"hit", ANY_BODY, "flinches as if struck from the front, recoils, and recovers to its first pose"},
    {"eat", ANY_BODY, "lowers its head to the floor, and feeds there with small repeated bites"},
    {"sit", TWO_LEGS | FOUR_LEGS, "sits down on the floor and stays seated"},
    {"lie_down", LEGS, "folds its legs, lies down on its belly and rests there"},
    {"death", ANY_BODY, "staggers, collapses to the floor and lies still"},
};

static int body_of(const creature_file *creature) {
    size_t legs = creature->body.limb_count;
    int body = !legs ? NO_LEGS : legs == 2 ? TWO_LEGS : legs == 4 ? FOUR_LEGS : MANY_LEGS;
    for (size_t i = 0; i < creature->paint_count; i++)
        body |= strcasestr(creature->paint[i].name, "wing") ? WINGS : 0;
    return body;
}

static const move *move_at(const creature_file *creature, size_t index) {
    int body = body_of(creature);
    for (const move *own = MOVES; own < &MOVES[COUNT_OF(MOVES)]; own++)
        if (own->suits & body && !index--)
            return own;
    return NULL;
}

const char *prompt_move(const creature_file *creature, size_t index) {
    const move *own = move_at(creature, index);
    return own ? own->name : NULL;
}

static const char *color_name(const uint8_t *color) {
    static const struct {
        const char *name;
        v3 levels;
    } NAMED[] = {{"magenta", {245, 60, 210}}, {"blue", {40, 100, 255}},  {"yellow", {255, 215, 30}},
                 {"cyan", {25, 210, 225}},    {"red", {255, 40, 30}},    {"green", {30, 210, 60}},
                 {"violet", {140, 30, 255}},  {"lime", {180, 255, 130}}, {"orange", {255, 140, 0}},
                 {"white", {255, 255, 255}},  {"black", {0, 0, 0}},      {"brown", {120, 70, 30}}};
    v3 own = pixel_levels(color);
    size_t nearest = 0;
    for (size_t i = 1; i < COUNT_OF(NAMED); i++)
        nearest = v3_distance(own, NAMED[i].levels) < v3_distance(own, NAMED[nearest].levels) ? i : nearest;
    return NAMED[nearest].name;
}

/* "front_left" reads "front left". */
static void add_name(buffer *into, const char *name) {
    for (; *name; name++)
        buffer_add(into, *name == '_' ? " " : name, 1);
}

static void add_paint(const creature_file *creature, buffer *into) {
    for (size_t i = 0; i < creature->paint_count; i++) {
        const paint_group *group = &creature->paint[i];
        bool is_leg = false;
        for (size_t limb = 0; limb < creature->body.limb_count; limb++)
            is_leg |= strcmp(group->name, creature->body.limbs[limb].name) == 0;
        buffer_add_text(into, !i ? " Its " : i + 1 < creature->paint_count ? ", its " : " and its ");
        add_name(into, group->name);
        buffer_print(into, "%s is %s", is_leg ? " leg" : "", color_name(group->color));
    }
    buffer_add_text(into,
                    creature->paint_count ? ". Each keeps its colour in both views, in every frame." : "");
}

void prompt_write(const creature_file *creature, size_t index, buffer *into) {
    buffer_add_text(into, "A split screen shows one ");
    add_name(into, creature->name);
    buffer_add_text(into,
                    " twice at the same moment: from the front on the left, and from the side on the right. "
                    "Starting from this pose, it ");
    buffer_add_text(into, move_at(creature, index)->action);
    buffer_add_text(
        into, ". Both views show exactly the same motion, in step. It stays on its spot, faces the same way "
              "throughout, and keeps its size and shape.");
    add_paint(creature, into);
    buffer_add_text(
        into,
        " Both cameras are locked: no pan, no zoom, no cut. The grey backdrop, the floor and the dividing "
        "line never change, and nothing else appears. Even light, and no motion blur.\n");
}
