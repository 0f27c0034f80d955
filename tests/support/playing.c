#include "support/playing.h"

#include "base/text.h"
#include "support/gl.h"

void write_pass(const char *folder, const char *name, const char *color) {
    char text[1024] = "";
    text_append(text, sizeof text, "void mainImage(out vec4 c, vec2 p) {\n    c = vec4(%s);\n}\n", color);
    write_tab(folder, name, text, NULL);
}

player *try_player(const char *setup_path, fauna_error *error) {
    start_gl();
    return player_open(&(player_options){setup_path, .seed = 1, .settings = stage_defaults(),
                                         .listener = test_options().listener},
                       error);
}

player *player_of(const char *setup_path) {
    fauna_error error;
    player *show = try_player(setup_path, &error);
    if (!show)
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return show;
}

void play_frames(player *show, size_t count, double seconds) {
    for (size_t i = 0; i < count; i++)
        require(player_draw(show, seconds, 8, 4, NULL));
}

void press_key(player *show, int key) {
    player_take(show, (input){PRESS, key});
    player_take(show, (input){RELEASE, key});
}

void check_texel(player *show, probe at, const float wanted[4], const char *file, int line) {
    float value[4];
    require(player_probe(show, at, value, NULL));
    for (size_t i = 0; i < 4; i++)
        check_near((double)value[i], (double)wanted[i], 0.004, file, line);
}
