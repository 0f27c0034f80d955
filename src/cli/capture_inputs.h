/* The inputs of `fauna capture`: its words and its folders' files, with two views of keypoints paired. */
#ifndef FAUNA_CLI_CAPTURE_INPUTS_H
#define FAUNA_CLI_CAPTURE_INPUTS_H

#include "asset/project.h"

typedef struct listed_input {
    char *name, *partner; /* the partner is NULL but for keypoints in two files */
} listed_input;

/* Start as {0}. */
typedef struct input_list {
    listed_input *items;
    size_t count, capacity;
} input_list;

/* Two keypoint files are a pair if they are all the words, or if their names differ only in a word for a
 * view. It must be freed whatever the outcome. */
bool input_list_fill(input_list *self, const char *const *words, size_t count, fauna_error *error);
void input_list_free(input_list *self);

/* The file's stem, which for a pair has no word for a view. */
void input_stem(const char *name, bool paired, char stem[PROJECT_NAME_SIZE]);

#endif
