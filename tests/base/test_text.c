#include "base/text.h"
#include "support/testing.h"

static const char *const NAMES[] = {"wolf", NULL, "horse", "cheetah"};

TEST(names_ignore_case) {
    require(name_index("HoRsE", NAMES, 4) == 2);
    require(name_index("hors", NAMES, 4) == -1);
    require(name_index("horses", NAMES, 4) == -1);
}

TEST(a_misspelling_gets_the_nearest_name) {
    assert_string_equal(nearest_name("wlof", NAMES, 4), "wolf");
    assert_string_equal(nearest_name("Cheeta", NAMES, 4), "cheetah");
    require(!nearest_name("giraffe", NAMES, 4));
    require_refusal(name_lookup("species", "hrose", NAMES, 4, &error) >= 0, FAUNA_BAD_INPUT,
                    "unknown species 'hrose'. Did you mean 'horse'? Choose from: wolf, horse, cheetah");
}

TEST(a_long_place_does_not_push_out_the_cause) {
    char path[3000] = "";
    memset(path, 'a', sizeof path - 1);
    fauna_error error = {FAUNA_BAD_INPUT, "the cause"};
    error_locate(&error, "%s", path);
    require(strstr(error.message, "aaa: the cause"));
    require(!nearest_name(path, NAMES, 4));
}

RUN_TESTS(CASE(names_ignore_case), CASE(a_misspelling_gets_the_nearest_name),
          CASE(a_long_place_does_not_push_out_the_cause))
