/* A feed under test, with all that it has said. Nothing here depends on how fast the machine is. */
#ifndef FAUNA_TESTS_FEEDING_H
#define FAUNA_TESTS_FEEDING_H

#include "camera/feed.h"
#include "camera/frame_pack.h"
#include "support/hearing.h"
#include "support/testing.h"

/* It never stalls, retries at once, looks for cameras in the test's folder, and forgets what was heard. */
feed_options test_options(void);

/* NULL options are those above. */
feed *try_feed(const char *source, const feed_options *options, fauna_error *error);
feed *feed_of(const char *source, const feed_options *options);

/* Polls until it gives a frame, ends or fails. `next` may be NULL. */
feed_status await_feed(feed *self, feed_frame *next, fauna_error *error);
/* Passes over blanks. */
feed_frame next_frame(feed *self);
/* The next must be one. */
feed_frame next_blank(feed *self);
/* It must have no more frames. Closes it. */
void require_end(feed *self);
/* False, with the error, if it cannot be opened or read to its end. */
bool plays_through(const char *source, fauna_error *error);

/* It must give only blanks, whose seconds add up, and have said why once. Returns heard_count(). */
size_t require_absence(feed *self, const char *words);

/* Bytes that differ from seed to seed, and take every value. */
void fill_noise(void *bytes, size_t size, size_t seed);
bool holds_noise(const fauna_frame *frame, size_t seed);

/* Makes a named pipe afresh. */
void make_fifo(const char *path);
/* Waits for its reader. */
int open_writer(const char *path);
/* Puts a pipe in the place of standard input, and returns its other end. */
int pipe_to_stdin(void);
void send_text(int descriptor, const char *text);
void send_noise(int descriptor, size_t size, size_t seed);
/* Until all that was written to a pipe has been read. */
void await_drained(int descriptor);

size_t open_descriptors(void);

#endif
