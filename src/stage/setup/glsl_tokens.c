#include "stage/setup/glsl_tokens.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* A backslash carries a line on. */
static const char *line_end(const char *at) {
    for (; *at && *at != '\n'; at++)
        if (at[0] == '\\')
            at += at[1] == '\n' ? 1 : at[1] == '\r' && at[2] == '\n' ? 2 : 0;
    return at;
}

static const char *comment_end(const char *at) {
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

/* A comment that starts on the line is part of it, however far it runs. */
static const char *directive_end(const char *at) {
    const char *end = line_end(at);
    while (at < end && !(at[0] == '/' && at[1] == '/')) {
        at = at[0] == '/' && at[1] == '*' ? comment_end(at) : at + 1;
        end = at > end ? line_end(at) : end;
    }
    return end;
}

token token_after(token before) {
    const char *at = before.at + before.length;
    for (at += strspn(at, " \t\r\n\\"); at[0] == '/' && (at[1] == '/' || at[1] == '*');
         at += strspn(at, " \t\r\n\\"))
        at = at[1] == '/' ? line_end(at) : comment_end(at);
    if (*at == '#')
        return (token){at, (int)(directive_end(at) - at)};
    int word = (int)strspn(at, LETTERS "0123456789");
    return (token){at, word ? word : *at != 0};
}

bool same_token(token a, token b) {
    return a.length == b.length && memcmp(a.at, b.at, (size_t)a.length) == 0;
}

bool token_is(token self, const char *text) {
    return same_token(self, (token){text, (int)strlen(text)});
}

bool token_is_name(token self) {
    return self.length && strchr(LETTERS, *self.at);
}

token token_closing(token opening) {
    token at = opening;
    for (int depth = 0; at.length; at = token_after(at)) {
        depth += (strchr("([{", *at.at) != NULL) - (strchr(")]}", *at.at) != NULL);
        if (depth <= 0)
            break;
    }
    return at;
}
