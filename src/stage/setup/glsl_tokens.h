/* GLSL as words and single marks, without its comments. */
#ifndef FAUNA_STAGE_SETUP_GLSL_TOKENS_H
#define FAUNA_STAGE_SETUP_GLSL_TOKENS_H

#include <stdbool.h>

/* A name, a number, one mark, or a whole line for the preprocessor. At the end it has no length. */
typedef struct token {
    const char *at;
    int length;
} token;

/* Start from {text}. */
token token_after(token before);

bool token_is(token self, const char *text);
bool same_token(token a, token b);
bool token_is_name(token self);

/* From an opening bracket of any kind to the one that closes it. Any other token is returned as it is. */
token token_closing(token opening);

#endif
