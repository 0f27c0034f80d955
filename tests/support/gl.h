/* The GL context of a test that has no window. */
#ifndef FAUNA_TESTS_GL_H
#define FAUNA_TESTS_GL_H

/* Makes one that lasts, if there is none. Buffers must have 16 bits if FAUNA_TEST_HALF_FLOATS is set. */
void start_gl(void);

#endif
