/* Files and films that are written piece by piece. */
#include "io/encoder.h"
#include "io/file.h"
#include "support/feeding.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(a_growing_file_takes_its_place_when_whole_and_spares_an_older_part) {
    write_text("log.txt", "old");
    write_text("log.part.txt", "older");
    output file;
    require(output_open(&file, "log.txt", OUTPUT_GROWING, NULL) && output_write(&file, "new", 3, NULL));
    require_content("log.txt", "old");
    require_content("log.part2.txt", "new");
    require(output_finish(&file, NULL) && !file_exists("log.part2.txt"));
    require_content("log.txt", "new");
    require_content("log.part.txt", "older");
}

TEST(a_full_disk_leaves_whole_lines_and_says_where) {
    unlink("full.part.txt");
    output file;
    require(output_open(&file, "full.txt", OUTPUT_GROWING, NULL));
    output_abandon(&file, NULL);
    require(!file_exists("full.part.txt"));

    struct rlimit usual;
    fauna_error cause;
    require(output_open(&file, "full.txt", OUTPUT_GROWING, NULL) && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, usual.rlim_max});
    bool first = output_write(&file, "one\n", 4, NULL), second = output_write(&file, "two\n", 4, &cause);
    setrlimit(RLIMIT_FSIZE, &usual);
    output_abandon(&file, &cause);
    require(first && !second && strstr(cause.message, "kept in full.part.txt") && !file_exists("full.txt"));
    require_content("full.part.txt", "one\n");
}

TEST(a_pipe_tells_that_its_reader_has_gone) {
    make_fifo("pipe");
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    output file;
    require(output_open(&file, "pipe", OUTPUT_GROWING, NULL) && output_write(&file, "a", 1, NULL));
    close(reader);
    signal(SIGPIPE, SIG_IGN);
    require_refusal(output_write(&file, "b", 1, &error), FAUNA_SYSTEM_ERROR, "pipe: cannot write it");
    require(file.is_unheard);
    output_abandon(&file, NULL);
}

TEST(a_path_to_an_open_descriptor_adds_to_its_file) {
    write_text("redirected.txt", "old,");
    int redirected = open("redirected.txt", O_WRONLY | O_APPEND);
    char numbered[32];
    snprintf(numbered, sizeof numbered, "/dev/fd/%d", redirected);
    unlink("linked.txt");
    require(symlink(numbered, "linked.txt") == 0);
    const char *const paths[] = {numbered, "linked.txt"};
    for (size_t i = 0; i < 2; i++) {
        output file;
        require(output_open(&file, paths[i], OUTPUT_WHOLE, NULL) && output_write(&file, "new,", 4, NULL) &&
                output_finish(&file, NULL));
    }
    require(write(redirected, "end", 3) == 3 && close(redirected) == 0);
    require_content("redirected.txt", "old,new,new,end");
    require(output_descriptor("/dev/stdout") == STDOUT_FILENO && output_descriptor("redirected.txt") == -1);
}

static bool encode(const encoding *how, const char *path, fauna_error *error) {
    encoder film;
    bool done = encoder_start(&film, how, path, OUTPUT_WHOLE, error) && encoder_add(&film, "abcd", error) &&
                encoder_finish(&film, error);
    encoder_abandon(&film, error);
    return done;
}

TEST(a_film_reaches_a_pipe_whether_or_not_its_format_seeks) {
    for (int seeks = 0; seeks < 2; seeks++) {
        make_fifo("pipe");
        int reader = open("pipe", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        char got[8] = "";
        require(encode(&(encoding){"gray", 2, 2, 1, 30, {"-f", "rawvideo"}, seeks}, "pipe", NULL));
        require(read(reader, got, sizeof got) == 4);
        assert_string_equal(got, "abcd");
        close(reader);
    }
}

TEST(an_encoder_that_fails_says_why_and_leaves_the_old_film) {
    write_text("film.mkv", "old");
    require_refusal(
        encode(&(encoding){"gray", 2, 2, 1, 30, {"-c:v", "nonsense", "-f", "matroska"}}, "film.mkv", &error),
        FAUNA_SYSTEM_ERROR, "ffmpeg failed: Unknown encoder");
    require_content("film.mkv", "old");
    require_refusal(
        encode(&(encoding){"gray", 2, 2, 1, 30, {"-c:v", "ffv1", "-f", "matroska"}}, "/dev/full", &error),
        FAUNA_SYSTEM_ERROR, "No space left");
}

RUN_TESTS(CASE(a_growing_file_takes_its_place_when_whole_and_spares_an_older_part),
          CASE(a_full_disk_leaves_whole_lines_and_says_where), CASE(a_pipe_tells_that_its_reader_has_gone),
          CASE(a_path_to_an_open_descriptor_adds_to_its_file),
          CASE(a_film_reaches_a_pipe_whether_or_not_its_format_seeks),
          CASE(an_encoder_that_fails_says_why_and_leaves_the_old_film))
