#include "cli/stage_options.h"

#include "cli/arguments.h"
#include "cli/report.h"

const option SETTING_OPTIONS[] = {
    {"--settings", "FILE", "read it and its .local twin, in place of stage.json and stage.local.json"},
    {"--set", "NAME=VALUE", "change a setting for this run; it may be given many times", .repeats = true},
    {"--save", NULL, "keep what --set changes, in the local file"},
    {0},
};

const option LISTING_OPTIONS[] = {
    {"--list-settings", NULL, "print each setting, its value and its meaning"},
    {0},
};

const option OSC_OPTIONS[] = {
    {"--tuio", "HOST:PORT", "send TUIO 1.1 cursors and blobs there"},
    {"--augmenta", "HOST:PORT", "send Augmenta's people there"},
    {0},
};

outcome given_settings(const request *asked, stage_settings *settings, fauna_error *error) {
    *settings = stage_defaults();
    settings->tracker.no_avx2 = asked->workers.no_avx2;
    const char *path = given(asked, "--settings");
    if (!stage_settings_read(settings, path, (warnings){print_warning}, error))
        return FAILURE;
    const stage_settings as_read = *settings;
    for (size_t i = 0; i < asked->repeat_count; i++)
        if (!stage_settings_assign(settings, asked->repeats[i], error)) {
            error_locate(error, "--set");
            return BAD_USAGE;
        }
    return !given(asked, "--save") || stage_settings_save(settings, &as_read, path, error) ? SUCCESS
                                                                                           : FAILURE;
}

void print_settings(const request *asked, const stage_settings *settings) {
    json_t *values = stage_settings_json(settings);
    if (asked->json) {
        print_json(values);
        return;
    }
    for (size_t i = 0; stage_setting(i); i++) {
        const setting *own = stage_setting(i);
        char value[256] = "";
        json_dumpb(json_object_get(values, own->name), value, sizeof value - 1,
                   JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(5));
        printf("%-19s %-18s %s\n", own->name, value, own->help);
    }
    json_decref(values);
}

static bool given_address(const request *asked, const char *name, osc_address *address, fauna_error *error) {
    const char *text = given(asked, name);
    if (!text || osc_address_parse(text, address, error))
        return true;
    error_locate(error, "%s", name);
    return false;
}

bool given_receivers(const request *asked, osc_receivers *receivers, fauna_error *error) {
    *receivers = (osc_receivers){0};
    return given_address(asked, "--tuio", &receivers->tuio, error) &&
           given_address(asked, "--augmenta", &receivers->augmenta, error);
}
