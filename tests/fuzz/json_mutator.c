/* Changing bytes at random seldom leaves JSON valid, so most mutations change one of its values instead. */
#include "base/memory.h"
#include "base/random.h"

#include <jansson.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

/* A member of an object, or with no key an item of a list. */
typedef struct place {
    json_t *holder, *value;
    const char *key;
    size_t index;
} place;

/* Goes down from the root, and most often all the way. It has no value if the root is empty. */
static place random_place(json_t *root, stream *dice) {
    place at = {.value = root};
    for (size_t count; (count = json_array_size(at.value) + json_object_size(at.value));) {
        at = (place){at.value, .index = stream_next(dice) % count};
        void *member = json_object_iter(at.holder);
        for (size_t i = 0; member && i < at.index; i++)
            member = json_object_iter_next(at.holder, member);
        at.key = json_object_iter_key(member);
        at.value = member ? json_object_iter_value(member) : json_array_get(at.holder, at.index);
        if (stream_next(dice) % 6 == 0)
            break;
    }
    return at.holder ? at : (place){0};
}

/* NULL to remove it. */
static json_t *changed(json_t *value, json_t *root, stream *dice) {
    static const char *const AWKWARD[] = {"0",          "-1",      "1",       "2",    "255",   "256",
                                          "65536",      "0.5",     "1e-30",   "1e30", "-3e38", "2147483647",
                                          "4294967296", "[]",      "{}",      "\"\"", "null",  "true",
                                          "[[]]",       "[0,0,0]", "\"../é\""};
    char text[256] = "";
    switch (stream_next(dice) % 6) {
    case 0:
        return NULL;
    case 1:
        return json_deep_copy(random_place(root, dice).value);
    case 2:
    case 3:
        if (json_is_integer(value))
            return json_integer(json_integer_value(value) % INT32_MAX + stream_next(dice) % 9 - 4);
        if (json_is_real(value))
            return json_real(json_real_value(value) * (double)stream_between(dice, -2, 4));
        if (json_is_string(value) && json_string_length(value) < sizeof text) {
            memcpy(text, json_string_value(value), json_string_length(value));
            return json_stringn(text,
                                LLVMFuzzerMutate((uint8_t *)text, json_string_length(value), sizeof text));
        }
        break;
    default:
        break;
    }
    return json_loads(AWKWARD[stream_next(dice) % COUNT_OF(AWKWARD)], JSON_DECODE_ANY, NULL);
}

static void mutate(json_t *root, stream *dice) {
    place at = random_place(root, dice);
    json_t *next = at.value ? changed(at.value, root, dice) : NULL;
    if (at.key && next)
        json_object_set_new(at.holder, at.key, next);
    else if (at.key)
        json_object_del(at.holder, at.key);
    else if (next)
        (stream_next(dice) % 4 ? json_array_set_new : json_array_insert_new)(at.holder, at.index, next);
    else
        json_array_remove(at.holder, at.index);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    stream dice = {seed};
    json_t *root = stream_next(&dice) % 8 ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    if (root)
        mutate(root, &dice);
    size_t length = root ? json_dumpb(root, NULL, 0, JSON_COMPACT) : SIZE_MAX;
    if (length <= capacity)
        json_dumpb(root, (char *)data, capacity, JSON_COMPACT);
    json_decref(root);
    return length <= capacity ? length : LLVMFuzzerMutate(data, size, capacity);
}
