/* A made-up person who follows a script. Places are metres on the floor: x to the camera's right, and y away
 * from it. */
#ifndef FAUNA_CAMERA_MOCK_VISITOR_H
#define FAUNA_CAMERA_MOCK_VISITOR_H

#include "base/plane.h"

enum { MOST_MARKS = 16, MOCK_LIMB_COUNT = 14 };

/* Where they are at a time, and what they do from then to the next. */
typedef struct mock_mark {
    float seconds;
    v2 place;
    int flailing_arms; /* 0, 1 or 2 */
} mock_mark;

typedef struct mock_visitor {
    float height;
    float stride; /* metres for two steps */
    float tempo;  /* flails a second */
    size_t mark_count;
    mock_mark marks[MOST_MARKS];
} mock_visitor;

/* Of middling build. */
mock_visitor mock_visitor_at(float seconds, v2 place);

/* Both add to the end of the script. */
void mock_visitor_walk(mock_visitor *self, v2 place, float speed);
void mock_visitor_stay(mock_visitor *self, float seconds, int flailing_arms);

static inline float mock_visitor_end(const mock_visitor *self) {
    return self->marks[self->mark_count - 1].seconds;
}

/* Its ends are right, up from the floor, and away. */
typedef struct mock_limb {
    v3 from, to;
    float radius;
} mock_limb;

/* A moment of walking or flailing. */
typedef struct mock_stance {
    float height;
    v2 place, velocity;
    float phase, stride; /* radians through a stride of so many metres */
    float flailing[2];   /* 0 to 1, for each arm */
    float beat;          /* radians through a flail */
} mock_stance;

void mock_stance_pose(const mock_stance *self, mock_limb limbs[MOCK_LIMB_COUNT]);

/* False outside the time of their script. */
bool mock_visitor_pose(const mock_visitor *self, float seconds, mock_limb limbs[MOCK_LIMB_COUNT]);

#endif
