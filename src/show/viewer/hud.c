#include "show/viewer/hud.h"

#include "animal/traits.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* As 0xRRGGBBAA. */
static const uint32_t PANEL = 0x16191dd8, INK = 0xeef0f2ff, FAINT = 0xb0b7c0ff, ACCENT = 0xffc247ff,
                      TRACK = 0xffffff30, FAULT = 0x8f2018e8, LEFT_SIDE = 0x3ca0ffff, RIGHT_SIDE = 0xff5546ff;

enum { LONGEST_LINE = 256 };

static void add(hud *self, patch next, uint32_t color) {
    for (size_t i = 0; i < 4; i++)
        next.color[i] = (uint8_t)(color >> (24 - 8 * i));
    if (self->count < MOST_PATCHES)
        self->patches[self->count++] = next;
}

static void fill(hud *self, area place, uint32_t color) {
    add(self, (patch){place}, color);
}

/* With the margin on either side. */
static float width_of(const hud *self, const char *text) {
    return font_width(&self->face, text) + 2 * self->places.gap;
}

/* Returns where the next words may start. */
static float letter(hud *self, float left, float top, uint32_t color, const char *text) {
    float pen = left + self->places.gap, base = top + roundf(0.72f * self->places.line);
    for (; *text; text++)
        add(self, font_letter(&self->face, *text, &pen, base), color);
    return pen;
}

/* Against the right of a bar, if it fits after `taken`. */
static void letter_at_right(hud *self, area bar, float taken, uint32_t color, const char *text) {
    float left = bar.right - width_of(self, text);
    if (left >= taken)
        letter(self, left, bar.top + self->places.gap / 2, color, text);
}

/* A trait that is fixed, and not left to the seed, stands out. */
static float draw_traits(hud *self, float left, float top, const specimen *shown) {
    const fauna_traits *traits = fauna_animal_traits(shown->animal);
    const fauna_animal_options *asked = &shown->grown_from.options;
    left = letter(self, left, top, asked->age.id == FAUNA_ANY_AGE.id ? FAINT : ACCENT,
                  AGE_NAMES[traits->age.id]);
    left = letter(self, left, top, asked->sex.id == FAUNA_ANY_SEX.id ? FAINT : ACCENT,
                  SEX_NAMES[traits->sex.id]);
    return letter(self, left, top, asked->variant.id == FAUNA_ANY_VARIANT.id ? FAINT : ACCENT,
                  fauna_species_describe(traits->species)->variants[traits->variant.id]);
}

static void draw_status(hud *self, const controls *hand, const exhibit *shown, const char *who,
                        const char *busy) {
    area bar = self->places.status;
    float top = bar.top + self->places.gap / 2;
    fill(self, bar, PANEL);
    float left = letter(self, 0, top, INK, who);
    if (shown->own && shown->own->animal && same_wish(shown->own->grown_from, hand->wanted))
        left = draw_traits(self, left, top, shown->own);
    char facts[128] = "";
    if (busy) {
        text_append(facts, sizeof facts, "%s...", busy);
    } else if (shown->own) {
        text_append(facts, sizeof facts, "%s: %zu triangles, ", shown->worn->name,
                    shown->worn->mesh->triangle_count);
        if (shown->shape.maps[MAP_COLOR])
            text_append(facts, sizeof facts, "%zu px, ", shown->worn->textures->maps[MAP_COLOR].width);
        text_append(facts, sizeof facts, "%zu bones", fauna_rig_bone_count(shown->sitter.rig));
    }
    letter_at_right(self, bar, left, busy ? ACCENT : FAINT, facts);
}

static void draw_menu(hud *self, const controls *hand) {
    const panels *places = &self->places;
    size_t chosen = menu_row(&hand->wanted, hand->player.clip);
    fill(self, places->menu, PANEL);
    for (size_t i = 0; i < places->row_count; i++) {
        size_t row = places->first_row + i;
        float top = places->menu.top + places->line * (float)i;
        if (row == chosen)
            fill(self, (area){places->menu.left, top, places->menu.right, top + places->line}, TRACK);
        letter(self, 0, top,
               row == chosen ? ACCENT
               : row         ? INK
                             : FAINT,
               row ? menu_clip(&hand->wanted, row) : "bind pose");
    }
}

static void mark_timeline(hud *self, float share, float from, float to, uint32_t color) {
    area bar = self->places.timeline;
    float x = floorf(lerp(bar.left, bar.right, share)), half = self->places.gap / 4;
    fill(self, (area){x - half, lerp(bar.top, bar.bottom, from), x + half, lerp(bar.top, bar.bottom, to)},
         color);
}

static void draw_track(hud *self, float share, uint32_t color) {
    area bar = self->places.timeline;
    fill(self,
         (area){bar.left, lerp(bar.top, bar.bottom, 0.4f), lerp(bar.left, bar.right, share),
                lerp(bar.top, bar.bottom, 0.6f)},
         color);
}

/* Footsteps are marked in the colours of the skeleton's sides, the left above, and a hit in white. */
static void draw_timeline(hud *self, const subject *sitter, double share) {
    const fauna_clip *clip = sitter->clip;
    draw_track(self, 1, TRACK);
    for (const fauna_footstep *step = clip->footsteps; step < &clip->footsteps[clip->footstep_count];
         step++) {
        bool is_left = fauna_rig_bone(sitter->rig, step->foot)->tail.x > 0;
        mark_timeline(self, step->seconds / clip->seconds, is_left ? 0.15f : 0.5f, is_left ? 0.5f : 0.85f,
                      is_left ? LEFT_SIDE : RIGHT_SIDE);
    }
    if (clip->hit > 0)
        mark_timeline(self, clip->hit / clip->seconds, 0.15f, 0.85f, INK);
    mark_timeline(self, (float)share, 0, 1, ACCENT);
}

static void describe_playing(const playback *player, const fauna_clip *clip, char *text, size_t capacity) {
    double share = playback_share(player);
    text_append(text, capacity, "%s, %.2f s", clip->loops ? "loop" : "once", (double)clip->seconds);
    if (clip->speed > 0)
        text_append(text, capacity, ", %.2f m/s", (double)clip->speed);
    if (player->paused)
        text_append(text, capacity, "   paused at %.2f s, key %.0f of %zu", share * (double)clip->seconds,
                    share * (double)player->span.steps, player->span.steps);
}

/* The timeline becomes a gauge of speed. */
static void draw_riding(hud *self, const exhibit *shown, char *text, size_t capacity) {
    const fauna_actor_state *state = shown->ridden;
    float share = minf(state->speed / maxf(fauna_actor_top_speed(shown->steed.actor), 1e-6f), 1);
    draw_track(self, 1, TRACK);
    draw_track(self, share, ACCENT);
    text_append(text, capacity, "%s, %.2f m/s",
                state->action ? state->action
                : state->gait ? state->gait
                              : "at rest",
                (double)state->speed);
    if (state->position.y > 0.005f)
        text_append(text, capacity, ", %.2f m up", (double)state->position.y);
    text_append(text, capacity, "   gear %d of %d   Esc for clips", shown->steed.told.gear, TOP_GEAR);
}

static void draw_footer(hud *self, const controls *hand, const exhibit *shown, const char *what) {
    area bar = self->places.footer;
    float top = bar.top + self->places.gap / 2;
    char facts[160] = "", hint[80] = "";
    fill(self, bar, PANEL);
    if (shown->sitter.clip) {
        describe_playing(&hand->player, shown->sitter.clip, facts, sizeof facts);
        draw_timeline(self, &shown->sitter, playback_share(&hand->player));
    }
    if (shown->ridden)
        draw_riding(self, shown, facts, sizeof facts);
    if (shown->ridden && hand->player.paused)
        text_append(facts, sizeof facts, "   paused");
    if (hand->player.doublings)
        text_append(facts, sizeof facts, "   time x %s%d", hand->player.doublings < 0 ? "1/" : "",
                    1 << abs(hand->player.doublings));
    float left = letter(self, letter(self, 0, top, INK, what), top, FAINT, facts);
    if (hand->look.shown != LIT)
        text_append(hint, sizeof hint, "showing %s   ", CHANNEL_NAMES[hand->look.shown]);
    describe_layers(hand->layers, hint, sizeof hint);
    text_append(hint, sizeof hint, "%sH for keys", hand->layers ? "   " : "");
    letter_at_right(self, bar, left, INK, hint);
}

static void draw_help(hud *self, const controls *hand) {
    const panels *places = &self->places;
    float keys = 0, effects = 0;
    size_t count = 0;
    for (const key_help *entry; (entry = controls_help(hand, count)); count++) {
        keys = maxf(keys, width_of(self, entry->keys));
        effects = maxf(effects, width_of(self, entry->effect));
    }
    float line = minf(places->line, floorf((places->footer.top - places->menu.top) / (float)count));
    area sheet = {places->status.right - keys - effects, places->menu.top, places->status.right,
                  places->menu.top + line * (float)count};
    fill(self, sheet, PANEL);
    for (size_t i = 0; i < count; i++) {
        letter(self, sheet.left, sheet.top + line * (float)i, ACCENT, controls_help(hand, i)->keys);
        letter(self, sheet.left + keys, sheet.top + line * (float)i, INK, controls_help(hand, i)->effect);
    }
}

/* As many whole words as fit, or failing that letters. Returns what is left. */
static const char *take_line(const hud *self, const char *text, float room, char line[LONGEST_LINE]) {
    size_t length = 0, last_space = 0;
    memset(line, 0, LONGEST_LINE);
    for (; text[length] && length + 1 < LONGEST_LINE && (!length || width_of(self, line) < room); length++) {
        line[length] = text[length];
        last_space = text[length] == ' ' ? length + 1 : last_space;
    }
    length = text[length] && last_space ? last_space : length;
    line[length] = 0;
    return &text[length];
}

static void draw_notice(hud *self, const notice *news) {
    const panels *places = &self->places;
    float left = places->menu.right + places->line, top = places->menu.top;
    for (const char *rest = news->text; *rest; top += places->line) {
        char line[LONGEST_LINE];
        rest = take_line(self, rest, places->status.right - left - places->line, line);
        fill(self, (area){left, top, left + width_of(self, line), top + places->line},
             news->is_fault ? FAULT : PANEL);
        letter(self, left, top, INK, line);
    }
}

void hud_compose(hud *self, const controls *hand, const exhibit *shown, const char *busy,
                 const notice *news) {
    const char *what = shown->ridden        ? "steering"
                       : shown->sitter.clip ? shown->sitter.clip->name
                       : shown->own         ? "bind pose"
                                            : "";
    char who[64] = "";
    if (hand->wanted.file)
        text_append(who, sizeof who, "%s", hand->wanted.file->name);
    else
        text_append(who, sizeof who, "%s, seed %u", fauna_species_describe(hand->wanted.species)->name,
                    hand->wanted.options.seed);
    self->title[0] = 0;
    text_append(self->title, sizeof self->title, "%s: %s - fauna", who, busy ? busy : what);
    self->count = 0;
    self->places = controls_panels(hand);
    self->has_new_stencil = font_resize(&self->face, roundf(0.68f * self->places.line));
    if (!hand->hiding_panels) {
        draw_status(self, hand, shown, who, busy);
        draw_menu(self, hand);
        draw_footer(self, hand, shown, what);
    }
    if (hand->helping)
        draw_help(self, hand);
    draw_notice(self, news);
}
