/* JPEG through libjpeg, which reports a failure by a long jump. */
#include "io/image.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

typedef struct compressor {
    struct jpeg_compress_struct jpeg; /* first, so that libjpeg's pointer is ours too */
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    JOCTET chunk[16384];
    buffer *into;
    jmp_buf escape;
} compressor;

static void give_up(j_common_ptr jpeg) {
    compressor *self = (compressor *)jpeg;
    char message[JMSG_LENGTH_MAX];
    self->errors.format_message(jpeg, message);
    if (self->errors.msg_code == JERR_OUT_OF_MEMORY)
        error_set(self->into->error, FAUNA_OUT_OF_MEMORY, "out of memory while encoding a JPEG");
    else
        error_set(self->into->error, FAUNA_SYSTEM_ERROR, "cannot encode a JPEG: %s", message);
    self->into->failed = true;
    longjmp(self->escape, 1);
}

static void start_chunk(j_compress_ptr jpeg) {
    compressor *self = (compressor *)jpeg;
    self->destination.next_output_byte = self->chunk;
    self->destination.free_in_buffer = sizeof self->chunk;
}

static boolean keep_full_chunk(j_compress_ptr jpeg) {
    compressor *self = (compressor *)jpeg;
    buffer_add(self->into, self->chunk, sizeof self->chunk);
    start_chunk(jpeg);
    return TRUE;
}

static void keep_last_chunk(j_compress_ptr jpeg) {
    compressor *self = (compressor *)jpeg;
    buffer_add(self->into, self->chunk, sizeof self->chunk - self->destination.free_in_buffer);
}

static void compress(compressor *self, const image *picture, int quality) {
    struct jpeg_compress_struct *jpeg = &self->jpeg;
    if (setjmp(self->escape))
        return;
    jpeg_create_compress(jpeg);
    jpeg->dest = &self->destination;
    jpeg->image_width = (JDIMENSION)picture->width;
    jpeg->image_height = (JDIMENSION)picture->height;
    jpeg->input_components = 3;
    jpeg->in_color_space = JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, quality, TRUE);
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg->optimize_coding = TRUE;
    jpeg_start_compress(jpeg, TRUE);
    for (size_t y = 0; y < picture->height; y++)
        jpeg_write_scanlines(jpeg, &(JSAMPROW){image_pixel(picture, 0, y)}, 1);
    jpeg_finish_compress(jpeg);
}

void image_encode_jpeg(const image *self, int quality, buffer *into) {
    compressor state = {.destination = {.init_destination = start_chunk,
                                        .empty_output_buffer = keep_full_chunk,
                                        .term_destination = keep_last_chunk},
                        .into = into};
    state.jpeg.err = jpeg_std_error(&state.errors);
    state.errors.error_exit = give_up;
    compress(&state, self, quality);
    jpeg_destroy_compress(&state.jpeg);
}
