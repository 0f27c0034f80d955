#include "stage/osc.h"
#include "support/osc_receiver.h"
#include "support/testing.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static osc_receiver ear;

/* High on the left, and going up and to the right at 0.5. */
static const fauna_track WALKER = {.id = 7,
                                   .serial = 1006,
                                   .state = {2},
                                   .box = {0.125f, 0.5f, 0.375f, 0.875f},
                                   .centroid = {0.25f, 0.75f},
                                   .velocity = {0.3f, 0.4f},
                                   .peak = {0.2f, 0.875f},
                                   .area = 0.0625f,
                                   .nearness = 0.25f};

static osc *open_to_ear(bool is_tuio) {
    osc_receiver_open(&ear);
    osc_receivers receivers = {0};
    *(is_tuio ? &receivers.tuio : &receivers.augmenta) = ear.address;
    osc *sender = osc_open(&receivers, (warnings){0}, NULL);
    require(sender);
    return sender;
}

static void tell(osc *sender, const fauna_track *tracks, size_t count, bool confirmed_only) {
    stage_settings settings = stage_defaults();
    settings.osc_confirmed_only = confirmed_only;
    osc_send(sender, &(fauna_visitors){{640, 480}, .tracks = tracks, .track_count = count}, 0.1, &settings);
}

static void require_heard(const char *words) {
    if (!strstr(osc_receive(&ear), words))
        fail_at(__FILE__, __LINE__, "wanted\n%s\nin\n%s", words, ear.text);
}

static void hang_up(void) {
    osc_require_quiet(&ear);
    close(ear.socket);
}

TEST(tuio_is_one_bundle_a_frame_with_y_down) {
    osc *sender = open_to_ear(true);
    tell(sender, &WALKER, 1, false);
    assert_string_equal(osc_receive(&ear),
                        "#bundle\n"
                        "/tuio/2Dcur ,ss source fauna\n"
                        "/tuio/2Dcur ,si alive 7\n"
                        "/tuio/2Dcur ,sifffff set 7 0.25 0.25 0.3 -0.4 0\n"
                        "/tuio/2Dcur ,si fseq 1\n"
                        "/tuio/2Dblb ,ss source fauna\n"
                        "/tuio/2Dblb ,si alive 7\n"
                        "/tuio/2Dblb ,sifffffffffff set 7 0.25 0.25 0 0.25 0.375 0.0625 0.3 -0.4 0 0 0\n"
                        "/tuio/2Dblb ,si fseq 1\n");
    fauna_track hurried = WALKER;
    hurried.velocity = (fauna_vec2){1, 0};
    tell(sender, &hurried, 1, false);
    require_heard("set 7 0.25 0.25 1 0 5\n/tuio/2Dcur ,si fseq 2\n");
    require(strstr(ear.text, "0.0625 1 0 0 5 0\n"));
    osc_close(sender);
    require_heard("/tuio/2Dblb ,s alive\n/tuio/2Dblb ,si fseq 3\n");
    hang_up();
}

TEST(augmenta_tells_of_entering_staying_and_leaving) {
    osc *sender = open_to_ear(false);
    fauna_track pair[] = {WALKER, WALKER};
    pair[1].id++;
    pair[1].serial++;
    pair[1].velocity.x = 0.1f;
    tell(sender, pair, 1, false);
    assert_string_equal(osc_receive(&ear), "/au/personEntered ,iiiffffffffffff 7 0 0 "
                                           "0.25 0.25 0.3 -0.4 3.25 0.125 0.125 0.25 0.375 0.2 0.125 0.25\n");
    require_heard("/au/scene ,ififfii 1 0.0625 1 0.3 -0.4 640 480\n");
    tell(sender, pair, 2, false);
    require_heard("/au/personUpdated ,iiiffffffffffff 7 0 1 0.25");
    require_heard("/au/personEntered ,iiiffffffffffff 8 1 0 0.25");
    require_heard("/au/scene ,ififfii 2 0.125 2 0.2 -0.4 640 480\n");
    tell(sender, &pair[1], 1, false);
    require_heard("/au/personWillLeave ,iiiffffffffffff 7 0 1 0.25");
    require_heard("/au/personUpdated ,iiiffffffffffff 8 0 1 0.25");
    require_heard("/au/scene ,ififfii 3 0.0625 1 ");
    osc_close(sender);
    require_heard("/au/personWillLeave ,iiiffffffffffff 8 0 1 0.25");
    require_heard("/au/scene ,ififfii 4 0 0 0 0 640 480\n");
    hang_up();
}

TEST(the_unsure_can_be_left_out) {
    osc *sender = open_to_ear(true);
    const fauna_track tracks[] = {{1, 1, 0, FAUNA_TENTATIVE},
                                  {2, 2, 1, FAUNA_CONFIRMED},
                                  {3, 3, 2, FAUNA_COASTING, .centroid = {-0.5f, -0.5f}},
                                  {4, 4, 3, FAUNA_LOST}};
    tell(sender, tracks, 4, false);
    require_heard("alive 1 2 3 4\n");
    require(strstr(ear.text, "set 3 0 1 0 0 0\n")); /* it has coasted out of the Body */
    tell(sender, tracks, 4, true);
    require_heard("alive 2 3\n");
    osc_close(sender);
    require_heard("alive\n");
    hang_up();
}

TEST(the_largest_crowd_fits_one_bundle) {
    osc *sender = open_to_ear(true);
    static fauna_track crowd[FAUNA_MAX_TRACKS];
    for (size_t i = 0; i < FAUNA_MAX_TRACKS; i++)
        crowd[i] = (fauna_track){(int)i + 1, i + 1, FAUNA_NO_SLOT, FAUNA_CONFIRMED};
    tell(sender, crowd, FAUNA_MAX_TRACKS, false);
    require_heard("set 128 0 1 0 0 0 0 0 0 0 0 0\n/tuio/2Dblb ,si fseq 1\n");
    osc_close(sender);
    require_heard("fseq 2");
    hang_up();
}

TEST(a_receiver_that_does_not_read_holds_nothing_up) {
    osc *sender = open_to_ear(true);
    for (size_t i = 0; i < 2000; i++)
        tell(sender, &WALKER, 1, false);
    while (recv(ear.socket, ear.text, sizeof ear.text, MSG_DONTWAIT) > 0)
        continue;
    osc_close(sender);
    while (!strstr(osc_receive(&ear), "fseq 2001\n"))
        require(strstr(ear.text, "alive 7\n"));
    hang_up();
}

/* Loopback never makes a sender wait, as a host that is down does. */
TEST(the_socket_does_not_block) {
    static osc_line line;
    osc_receiver_open(&ear);
    require(osc_line_open(&line, &ear.address, (warnings){0}, NULL));
    require(fcntl(line.socket, F_GETFL) & O_NONBLOCK);
    osc_line_close(&line);
    hang_up();
}

static size_t count_sockets(void) {
    size_t count = 0;
    struct stat status;
    for (int descriptor = 0; descriptor < 256; descriptor++)
        count += fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode);
    return count;
}

TEST(no_socket_is_opened_unless_asked) {
    size_t before = count_sockets();
    osc *sender = osc_open(&(osc_receivers){0}, (warnings){0}, NULL);
    tell(sender, &WALKER, 1, false);
    require(count_sockets() == before);
    osc_close(sender);
    sender = open_to_ear(true);
    require(count_sockets() == before + 2);
    osc_close(sender);
    hang_up();
    require(count_sockets() == before);
}

TEST(addresses_are_read_as_they_are_typed) {
    static const struct {
        const char *text, *host;
        unsigned port;
    } GOOD[] = {{"127.0.0.1:3333", "127.0.0.1", 3333},
                {"12000", "127.0.0.1", 12000},
                {"localhost:65535", "localhost", 65535},
                {"[::1]:1", "::1", 1}};
    osc_address address;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        require(osc_address_parse(GOOD[i].text, &address, NULL) && address.port == GOOD[i].port);
        assert_string_equal(address.host, GOOD[i].host);
    }
    static const char *const BAD[] = {
        "localhost",    "localhost:",    ":3333", "localhost:0", "localhost:65536",
        "localhost:-1", "localhost:33x", "::1",   "[]:3333",     "udp://localhost:3333"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        require_refusal(osc_address_parse(BAD[i], &address, &error), FAUNA_BAD_INPUT, "must be HOST:PORT");
}

RUN_TESTS(CASE(tuio_is_one_bundle_a_frame_with_y_down), CASE(augmenta_tells_of_entering_staying_and_leaving),
          CASE(the_unsure_can_be_left_out), CASE(the_largest_crowd_fits_one_bundle),
          CASE(a_receiver_that_does_not_read_holds_nothing_up), CASE(the_socket_does_not_block),
          CASE(no_socket_is_opened_unless_asked), CASE(addresses_are_read_as_they_are_typed))
