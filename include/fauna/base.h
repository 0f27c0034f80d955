/* What every other header shares: errors, vectors, typed ids and threads.
 *
 * Units are metres, seconds and radians. Y is up, a creature faces +Z and its left is +X.
 * The library never prints, exits or keeps global state. */
#ifndef FAUNA_BASE_H
#define FAUNA_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FAUNA_VERSION "0.1.0"

#if defined(__GNUC__) && !defined(_WIN32)
#define FAUNA_API __attribute__((visibility("default")))
#else
#define FAUNA_API
#endif

/* Every id is a struct of its own, so a bare integer or another kind of id does not compile.
 * FAUNA_ID(fauna_quality, 2) makes one from a number, in C and in C++. */
#ifdef __cplusplus
#define FAUNA_ID(type, number) (type{static_cast<int32_t>(number)}) /* NOLINT(bugprone-macro-parentheses) */
#define FAUNA_BEGIN_C extern "C" {
#define FAUNA_END_C }
#else
#define FAUNA_ID(type, number) ((type){(int32_t)(number)})
#define FAUNA_BEGIN_C
#define FAUNA_END_C
#endif

FAUNA_BEGIN_C

typedef enum fauna_status {
    FAUNA_OK,
    FAUNA_BAD_INPUT,     /* an argument or a file's content is wrong */
    FAUNA_TOO_LARGE,     /* past a stated limit, the caller's budget, or what a count can hold */
    FAUNA_OUT_OF_MEMORY, /* an allocation failed */
    FAUNA_SYSTEM_ERROR,  /* a file, a child process or the graphics driver failed */
    FAUNA_NOT_SOLVED     /* the input is well formed, but the method could not finish on it */
} fauna_status;

/* A call that can fail takes one of these last, or NULL. It is written only when the call fails. */
typedef struct fauna_error {
    fauna_status status;
    char message[1020]; /* where, what, and the cure if there is one */
} fauna_error;

typedef struct fauna_vec2 {
    float x, y;
} fauna_vec2;

typedef struct fauna_vec3 {
    float x, y, z;
} fauna_vec3;

typedef struct fauna_quat {
    float x, y, z, w;
} fauna_quat;

/* Rotates, then translates. */
typedef struct fauna_transform {
    fauna_quat rotation;
    fauna_vec3 translation;
} fauna_transform;

/* A bone's place in its rig. */
typedef struct fauna_bone {
    int32_t id;
} fauna_bone;
#define FAUNA_MAX_BONES 256
#define FAUNA_ROOT_BONE FAUNA_ID(fauna_bone, 0)
#define FAUNA_NO_BONE FAUNA_ID(fauna_bone, -1)
FAUNA_API bool fauna_bone_valid(fauna_bone bone);

typedef void fauna_task(void *context, size_t index);

/* Who does the work. All zeros is the default. The results have the same bytes whatever is set here. */
typedef struct fauna_workers {
    int threads;  /* 0 for every core, else 1 to FAUNA_MAX_THREADS */
    bool no_avx2; /* keep to the baseline instruction set */
    /* Lends an engine's own workers in place of `threads`. It must call task(context, i) once for each i
     * below `count`, in any order and on any threads, and return when all have finished. */
    void (*run)(void *user, fauna_task *task, void *context, size_t count);
    void *user;
} fauna_workers;
#define FAUNA_MAX_THREADS 1024

FAUNA_END_C

#endif
