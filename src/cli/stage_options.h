/* The options of every command that tracks visitors. */
#ifndef FAUNA_CLI_STAGE_OPTIONS_H
#define FAUNA_CLI_STAGE_OPTIONS_H

#include "cli/command.h"
#include "stage/osc.h"

extern const option SETTING_OPTIONS[], LISTING_OPTIONS[], OSC_OPTIONS[];

/* The defaults, then the files, then each --set, which --save keeps. */
outcome given_settings(const request *asked, stage_settings *settings, fauna_error *error);

/* For --list-settings. */
void print_settings(const request *asked, const stage_settings *settings);

bool given_receivers(const request *asked, osc_receivers *receivers, fauna_error *error);

#endif
