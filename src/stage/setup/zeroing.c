#include "stage/setup/zeroing.h"

#include "base/memory.h"
#include "base/text.h"
#include "stage/setup/glsl_tokens.h"

#include <string.h>

enum { MOST_OWN_TYPES = 64, ZERO_SIZE = 1024 };

/* A struct, or a macro that names a type. */
typedef struct own_type {
    token name;
    char zero[ZERO_SIZE]; /* "" if it has none */
} own_type;

typedef struct zeroing {
    const char *copied; /* how far the text has been */
    buffer *result, *first_steps;
    int depth; /* of braces */
    own_type types[MOST_OWN_TYPES];
    size_t type_count;
} zeroing;

static bool is_among(token word, const char *const *list) {
    while (*list && !token_is(word, *list))
        list++;
    return *list != NULL;
}

static bool is_built_in(token word) {
    static const char *const TYPES[] = {
        "float",  "int",    "uint",   "bool",   "vec2",   "vec3",   "vec4",   "ivec2",  "ivec3", "ivec4",
        "uvec2",  "uvec3",  "uvec4",  "bvec2",  "bvec3",  "bvec4",  "mat2",   "mat3",   "mat4",  "mat2x2",
        "mat2x3", "mat2x4", "mat3x2", "mat3x3", "mat3x4", "mat4x2", "mat4x3", "mat4x4", NULL};
    return is_among(word, TYPES);
}

static token past_precision(token word) {
    static const char *const PRECISIONS[] = {"lowp", "mediump", "highp", NULL};
    return is_among(word, PRECISIONS) ? token_after(word) : word;
}

/* False if the word is no type. */
static bool find_zero(const zeroing *self, token word, char zero[ZERO_SIZE]) {
    *zero = 0;
    for (size_t i = self->type_count; i-- > 0;)
        if (same_token(word, self->types[i].name))
            return memcpy(zero, self->types[i].zero, ZERO_SIZE);
    if (is_built_in(word))
        text_append(zero, ZERO_SIZE, "%.*s(0)", word.length, word.at);
    return *zero;
}

static void add_type(zeroing *self, token name, const char *zero) {
    if (self->type_count == MOST_OWN_TYPES)
        return;
    own_type *own = &self->types[self->type_count++];
    *own = (own_type){name};
    text_append(own->zero, ZERO_SIZE, "%s", strlen(zero) < ZERO_SIZE - 1 ? zero : "");
}

/* What is added to the result next comes straight after that token. */
static buffer *insert_after(zeroing *self, token place) {
    const char *end = place.at + place.length;
    buffer_add(self->result, self->copied, (size_t)(end - self->copied));
    self->copied = end;
    return self->result;
}

static void add_assignment(buffer *to, token name, bool is_array, const char *zero) {
    if (is_array) {
        buffer_add_text(to, "for(int fauna_i=0;fauna_i<");
        buffer_add(to, name.at, (size_t)name.length);
        buffer_add_text(to, ".length();fauna_i++)");
    }
    buffer_add(to, name.at, (size_t)name.length);
    buffer_add_text(to, is_array ? "[fauna_i]=" : "=");
    buffer_add_text(to, zero);
    buffer_add_text(to, ";");
}

static token past_size(token at) {
    return token_is(at, "[") ? token_after(token_closing(at)) : at;
}

/* The first of those marks that is in no bracket. */
static token next_of(token at, const char *marks) {
    while (at.length && !strchr(marks, *at.at))
        at = token_after(token_closing(at));
    return at;
}

/* From the first name of a declaration; returns its last token. An array can be zeroed only after that. */
static token zero_names(zeroing *self, token first, bool are_arrays, const char *zero) {
    token end = next_of(first, ";)}");
    for (int arrays = 0; arrays < 2 && *zero && token_is(end, ";"); arrays++)
        for (token name = first; name.at < end.at; name = token_after(next_of(name, ",;"))) {
            token after = token_after(name);
            bool is_array = are_arrays || token_is(after, "[");
            after = past_size(after);
            if (is_array != arrays || !token_is_name(name) || !(token_is(after, ",") || token_is(after, ";")))
                continue;
            if (is_array) {
                add_assignment(self->depth ? insert_after(self, end) : self->first_steps, name, true, zero);
            } else {
                buffer_add_text(insert_after(self, name), "=");
                buffer_add_text(self->result, zero);
            }
        }
    return end;
}

/* From a function's opening bracket; returns the closing one. */
static token zero_results(zeroing *self, token opening) {
    token closing = token_closing(opening), body = token_after(closing);
    for (token at = opening; token_is(body, "{") && at.at < closing.at; at = token_after(at)) {
        token type = past_precision(token_after(at)), name = past_size(token_after(type));
        char zero[ZERO_SIZE];
        if (token_is(at, "out") && find_zero(self, type, zero) && *zero && token_is_name(name))
            add_assignment(insert_after(self, body), name,
                           token_is(token_after(type), "[") || token_is(token_after(name), "["), zero);
    }
    return closing;
}

/* From the word "struct"; returns the last token of its statement. */
static token note_struct(zeroing *self, token word) {
    token name = token_after(word), opening = token_after(name), closing = token_closing(opening);
    if (!token_is(opening, "{"))
        return next_of(word, ";");
    char zero[ZERO_SIZE] = "", member[ZERO_SIZE] = "";
    text_append(zero, sizeof zero, "%.*s", name.length, name.at);
    bool has_zero = true, starts_member = true;
    const char *joint = "(";
    for (token at = token_after(opening); has_zero && at.at < closing.at; at = token_after(at)) {
        has_zero = *at.at != '[' && *at.at != '#' &&
                   (!starts_member || (find_zero(self, past_precision(at), member) && *member));
        starts_member = token_is(at, ";");
        if (starts_member || token_is(at, ",")) {
            text_append(zero, sizeof zero, "%s%s", joint, member);
            joint = ",";
        }
    }
    text_append(zero, sizeof zero, ")");
    add_type(self, name, has_zero ? zero : "");
    return zero_names(self, token_after(closing), false, has_zero ? zero : "");
}

/* Short shaders abound in lines such as "#define V vec3". */
static void note_alias(zeroing *self, token line) {
    token word = token_after((token){line.at, 1}), name = token_after(word), type = token_after(name);
    const char *end = line.at + line.length;
    char zero[ZERO_SIZE];
    if (token_is(word, "define") && type.at < end && token_after(type).at >= end &&
        find_zero(self, type, zero))
        add_type(self, name, zero);
}

/* Returns the last token that it has dealt with. */
static token step(zeroing *self, token at) {
    static const char *const GIVEN_ELSEWHERE[] = {"uniform", "const", "in", "out", "layout", NULL};
    char zero[ZERO_SIZE];
    self->depth += token_is(at, "{") - (token_is(at, "}") && self->depth);
    if (*at.at == '#')
        note_alias(self, at);
    if (token_is(at, "struct"))
        return note_struct(self, at);
    if (is_among(at, GIVEN_ELSEWHERE))
        return next_of(at, ";");
    if (!token_is_name(at) || (!find_zero(self, at, zero) && !token_is(at, "void")))
        return at;
    token name = past_size(token_after(at));
    if (!token_is_name(name))
        return at;
    if (token_is(token_after(name), "("))
        return zero_results(self, token_after(name));
    return zero_names(self, name, token_is(token_after(at), "["), zero);
}

void zero_variables(const char *text, buffer *result, buffer *first_steps) {
    zeroing *self = NEW_ZEROED(zeroing, 1, result->error);
    if (!self) {
        result->failed = true;
        return;
    }
    self->copied = text;
    self->result = result;
    self->first_steps = first_steps;
    for (token at = token_after((token){text}); at.length;)
        at = token_after(step(self, at));
    buffer_add_text(result, self->copied);
    free(self);
}
