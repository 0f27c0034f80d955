/* libfauna-tools: from a camera's frames to visitors who keep their ids.
 *
 *     frame -> background -> Body -> blobs -> tracks -> records
 *
 * Places are in Body UV: 0 to 1, from the bottom left. An update allocates only when the kind or size of the
 * frames changes. */
#ifndef FAUNA_TRACK_H
#define FAUNA_TRACK_H

#include <fauna/base.h>

FAUNA_BEGIN_C

typedef struct fauna_frame_kind {
    int32_t id;
} fauna_frame_kind;
#define FAUNA_NO_FRAME FAUNA_ID(fauna_frame_kind, 0)    /* time passes, and nobody is seen */
#define FAUNA_DEPTH_FRAME FAUNA_ID(fauna_frame_kind, 1) /* uint16_t millimetres, 0 for no reading */
#define FAUNA_MASK_FRAME FAUNA_ID(fauna_frame_kind, 2)  /* bytes: 0 for nobody, else nearness up to 255 */
#define FAUNA_COLOR_FRAME FAUNA_ID(fauna_frame_kind, 3) /* red, green and blue bytes */
#define FAUNA_BOX_FRAME FAUNA_ID(fauna_frame_kind, 4)   /* what a detector found */

#define FAUNA_MAX_FRAME_SIDE 4096
#define FAUNA_MAX_BLOBS 256  /* of more, the largest are kept */
#define FAUNA_MAX_TRACKS 128 /* beyond these, newcomers wait */

/* In pixels from the top left. It may reach outside the frame. */
typedef struct fauna_detection {
    float left, top, width, height;
    float confidence; /* 0 to 1 */
} fauna_detection;

/* Start from all zeros, which is FAUNA_NO_FRAME. */
typedef struct fauna_frame {
    fauna_frame_kind kind;
    size_t width, height;
    const void *pixels; /* top row first */
    size_t stride;      /* bytes from one row to the next; 0 if they are packed */
    const fauna_detection *detections;
    size_t detection_count;
} fauna_frame;

/* Edges of pixels, so the right and the top lie just outside what it holds. */
typedef struct fauna_box {
    float left, bottom, right, top;
} fauna_box;

/* Metres from the camera. */
typedef struct fauna_slab {
    float nearest, farthest;
} fauna_slab;
#define FAUNA_MAX_SLABS 4

typedef struct fauna_tracker_settings {
    /* From a depth or colour frame to the Body. A mask and boxes are taken as they are. */
    fauna_box crop; /* the part of the frame that is the Body; all of it */
    bool mirror;
    /* Where in the crop the Body's bottom left, bottom right, top right and top left lie; at its corners */
    fauna_vec2 corners[4];

    /* Depth */
    fauna_slab range;                  /* 1 to 4 m */
    fauna_slab slabs[FAUNA_MAX_SLABS]; /* presence counts only within these; all zeros for the whole range */
    float tilt;                        /* radians that the camera looks down; range is then level; 0 */
    float field_of_view;               /* radians from top to bottom, which only `tilt` needs; 0.75 */
    float margin;                      /* presence is at least so many metres before the room; 0.03 */
    float sigmas;                      /* and so many times the pixel's noise; 4 */
    float absorb_seconds;              /* what stays steady so long joins the room; 300 */
    float learn_seconds;               /* the room is frozen after so long; 0 to learn for ever */

    /* Colour */
    float contrast;      /* presence differs from the room by at least this share of white; 0.07 */
    float shadow;        /* the room dimmed to no less than this share is a shadow; 0.55 */
    float adapt_seconds; /* the room follows the light in about so long; 10 */

    /* Tracks */
    float least_area;        /* of a blob, as a share of the Body; 500 / (480 x 480) */
    float least_color_area;  /* the same in colour, which sees farther; half as much */
    float least_confidence;  /* of a detection; 0.5 */
    float top_speed;         /* Body heights a second at which someone new can be followed; 1.5 */
    float confirm_seconds;   /* 0.4 */
    float coast_seconds;     /* 0.8 */
    float lost_seconds;      /* 1 */
    float hidden_seconds;    /* someone wholly behind another is kept so long before coasting; 2 */
    float smoothing_seconds; /* in which centroid and velocity go half way; 0.1 */
    float ease_seconds;      /* in which the records go 1 - 1/e of the way; 0.08 */

    bool body_only; /* find no blobs and no tracks */
    bool no_avx2;   /* keep to the baseline instruction set; the results are the same */
} fauna_tracker_settings;

FAUNA_API fauna_tracker_settings fauna_tracker_defaults(void);

/* An 8-connected region of the Body, or a detection. */
typedef struct fauna_blob {
    fauna_box box;
    fauna_vec2 centroid;
    fauna_vec2 peak; /* the middle of its top row */
    float area;      /* as a share of the Body */
    float nearness;  /* the mean: 0 at the far end of the range, and 1 at the near */
} fauna_blob;

/* The ids are those of the records. */
typedef struct fauna_track_state {
    int32_t id;
} fauna_track_state;
#define FAUNA_TENTATIVE FAUNA_ID(fauna_track_state, 1)
#define FAUNA_CONFIRMED FAUNA_ID(fauna_track_state, 2)
#define FAUNA_COASTING FAUNA_ID(fauna_track_state, 3)
#define FAUNA_LOST FAUNA_ID(fauna_track_state, 4)
/* "tentative" and so on, or NULL if it is none of them. */
FAUNA_API const char *fauna_track_state_name(fauna_track_state state);

#define FAUNA_SLOTS 8
#define FAUNA_NO_SLOT (-1)
#define FAUNA_LAST_TRACK_ID 999

typedef struct fauna_track {
    int id;          /* 1 to FAUNA_LAST_TRACK_ID, and round again; no two current tracks share one */
    uint64_t serial; /* from 1, and never used again */
    int slot;        /* its column of the records, or FAUNA_NO_SLOT while it waits for one */
    fauna_track_state state;
    float seconds; /* in that state */
    fauna_box box;
    fauna_vec2 centroid, velocity; /* smoothed; UV, and UV a second */
    fauna_vec2 peak;
    float area, nearness;
    const fauna_blob *blob; /* that it was matched with in this frame, and may share; or NULL */
} fauna_track;

/* Who is there, a byte a pixel and top row first: 0 for nobody, else nearness from 1 to 255. */
typedef struct fauna_body {
    size_t width, height; /* 0 before the first frame */
    const uint8_t *nearness;
} fauna_body;

/* As a texture: 4 bytes a pixel and bottom row first. Red is presence, green nearness and alpha 255. */
FAUNA_API void fauna_body_rgba(const fauna_body *body, uint8_t *texels);

typedef struct fauna_visitors {
    fauna_body body;
    const fauna_blob *blobs;
    size_t blob_count;
    const fauna_track *tracks; /* oldest first */
    size_t track_count;
    const fauna_track *ended; /* in this update, as they last were */
    size_t ended_count;
} fauna_visitors;

/* An RGBA32F texture, FAUNA_SLOTS wide and 3 high. An empty slot is all zeros.
 *
 *     row 0   left        bottom      right                  top
 *     row 1   centroid x  centroid y  x speed                y speed
 *     row 2   id          state       seconds in that state  nearness */
typedef struct fauna_records {
    float texels[3][FAUNA_SLOTS][4];
} fauna_records;

/* One thread at a time may use a tracker. */
typedef struct fauna_tracker fauna_tracker;

/* NULL settings are the defaults. */
FAUNA_API fauna_tracker *fauna_tracker_create(const fauna_tracker_settings *settings, fauna_error *error);
FAUNA_API void fauna_tracker_free(fauna_tracker *tracker);

/* Keeps the tracks and what it has learnt of the room. Settings that are refused change nothing. */
FAUNA_API bool fauna_tracker_configure(fauna_tracker *tracker, const fauna_tracker_settings *settings,
                                       fauna_error *error);

/* Drops every track and starts the ids from 1 again. It keeps the room. */
FAUNA_API void fauna_tracker_forget_visitors(fauna_tracker *tracker);

/* Learns the room afresh from the next frame. */
FAUNA_API void fauna_tracker_forget_room(fauna_tracker *tracker);

/* `seconds` have passed since the frame before. The result lives as long as the tracker, and the next update
 * rewrites it. NULL if the frame is refused, which changes nothing. */
FAUNA_API const fauna_visitors *fauna_tracker_update(fauna_tracker *tracker, const fauna_frame *frame,
                                                     double seconds, fauna_error *error);

/* Call it once for each picture that is drawn, with the `seconds` since the last: boxes and centroids ease
 * toward the latest frame's. INFINITY takes them all the way. */
FAUNA_API const fauna_records *fauna_tracker_records(fauna_tracker *tracker, float seconds);

FAUNA_END_C

#endif
