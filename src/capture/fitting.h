/* The part of a capture that fits the creature to a film or to keypoints. */
#ifndef FAUNA_CAPTURE_FITTING_H
#define FAUNA_CAPTURE_FITTING_H

#include "capture/capture.h"

/* Fills `fitted`, and for keypoints the mapping's name. Errors name the file. */
bool capture_fit(capture *self, const move_input *input, const creature_file *creature,
                 const capture_options *options, warnings listener, fauna_error *error);

/* A digest of all that a take from that film depends on, so that it need not be fitted twice. */
bool film_recipe(const move_input *input, const creature_file *creature, const capture_options *options,
                 char digest[DIGEST_TEXT_SIZE], fauna_error *error);

/* The file for a skeleton or a set of keypoints: the one that was asked for, or else one that all with those
 * names share. Frees `names`. */
bool capture_name_mapping(capture *self, const creature_file *creature, const capture_options *options,
                          const char *kind, buffer *names);

/* Makes the creature's folder for mappings, unless another file was asked for. */
bool capture_make_mapping_folder(const creature_file *creature, const capture_options *options,
                                 fauna_error *error);

#endif
