/* Small Setups, written and played by a test. What the player says goes to require_heard. */
#ifndef FAUNA_TESTS_PLAYING_H
#define FAUNA_TESTS_PLAYING_H

#include "support/feeding.h"
#include "support/rehearsal.h"

/* A tab whose colour is that expression, of `p`. AT(n) is the first texel of a channel. */
void write_pass(const char *folder, const char *name, const char *color);
#define AT(channel) "texelFetch(iChannel" #channel ", ivec2(0), 0)"

player *try_player(const char *setup_path, fauna_error *error);
player *player_of(const char *setup_path);

/* Draws so many pictures of 8 x 4. */
void play_frames(player *show, size_t count, double seconds);

void press_key(player *show, int key);

#define require_texel(show, source, x, y, ...) \
    check_texel(show, (probe){source, x, y}, (const float[4]){__VA_ARGS__}, __FILE__, __LINE__)
void check_texel(player *show, probe at, const float wanted[4], const char *file, int line);

#endif
