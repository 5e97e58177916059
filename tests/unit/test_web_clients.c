/* Who a request's client is, and what one client may take. */
#include "../../src/front/web/client.h"
#include "../../src/front/web/connections.h"
#include "../../src/front/web/throttle.h"

#include <unistd.h>

static void test_names(void)
{
    char *proxies[] = {"127.0.0.1", "2001:db8::1", NULL};
    static const char *const cases[][3] = {
        {"192.0.2.1", NULL, "192.0.2.1"},
        {"192.0.2.1", "198.51.100.1", "192.0.2.1"},
        {"::ffff:192.0.2.1", NULL, "192.0.2.1"},
        {"2001:db8:1:2:3:4:5:6", NULL, "2001:db8:1:2::/64"},
        {"2001:db8::2", "198.51.100.1", "2001:db8::/64"},
        {"127.0.0.1", NULL, "127.0.0.1"},
        {"::ffff:127.0.0.1", "198.51.100.1", "198.51.100.1"},
        {"127.0.0.1", "203.0.113.1, 198.51.100.1", "198.51.100.1"},
        {"127.0.0.1", "203.0.113.1,198.51.100.1 , 2001:DB8:0::1", "198.51.100.1"},
        {"127.0.0.1", "203.0.113.1, unknown", "127.0.0.1"},
        {"127.0.0.1", "203.0.113.1,", "127.0.0.1"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = client_name(cases[i][0], cases[i][1], proxies);

        g_assert_cmpstr(name, ==, cases[i][2]);
    }
}

static void test_share_of_connections(void)
{
    const WebConfig config = {.connections = 100, .timeout = 30, .proxies = "192.0.2.9"};
    static const struct {
        const char *peer, *next;
        gboolean room;
    } cases[] = {{"192.0.2.1", "192.0.2.1", FALSE},     {"192.0.2.1", "192.0.2.2", TRUE},
                 {"2001:db8::1", "2001:db8::2", FALSE}, {"192.0.2.9", "192.0.2.9", TRUE},
                 {"127.0.0.1", "127.0.0.1", TRUE},      {"::1", "::1", TRUE}};

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        Connections *all = connections_new(&config);
        Connection *open[10];

        for (int n = 0; n < 10; n++) {
            g_assert_true(connections_have_room(all, cases[i].peer));
            open[n] = connections_add(all, cases[i].peer, -1);
        }
        g_assert_cmpint(connections_have_room(all, cases[i].next), ==, cases[i].room);
        for (int n = 0; n < 10; n++)
            connection_remove(open[n]);
        g_assert_true(connections_have_room(all, cases[i].next));
        connections_free(all);
    }
}

static void test_room_for_bodies(void)
{
    const WebConfig config = {.connections = 100, .timeout = 30, .body_bytes = 1 << 20};
    Connections *all = connections_new(&config);
    Connection *open[33];

    for (int i = 0; i < 33; i++) {
        g_autofree char *client = g_strdup_printf("192.0.2.%d", i / 3);

        open[i] = connections_add(all, "::1", -1);
        if (i == 3)
            g_assert_false(connection_hold(open[i], "192.0.2.0", (16 << 10) + 1));
        g_assert_cmpint(connection_hold(open[i], client, 1 << 20), ==, i < 32);
    }
    g_assert_true(connection_hold(open[32], "192.0.2.0", 16 << 10));
    connection_end_request(open[0]);
    g_assert_true(connection_hold(open[32], "192.0.2.0", 1 << 20));
    for (int i = 0; i < 33; i++)
        connection_remove(open[i]);
    connections_free(all);
}

static gboolean is_cut_after(Connections *all, int seconds, int other_end)
{
    char byte;

    connections_cut_late(all, g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC);
    return recv(other_end, &byte, 1, MSG_DONTWAIT) == 0;
}

static void test_time_for_a_large_page(void)
{
    const WebConfig config = {.connections = 100, .timeout = 1000};
    Connections *all = connections_new(&config);
    int ends[2];

    g_assert_cmpint(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), ==, 0);
    Connection *connection = connections_add(all, "::1", ends[0]);

    g_assert_true(connection_take_request(connection));
    g_assert_false(is_cut_after(all, 1000000, ends[1]));
    connection_allow(connection, (gsize)2000 * 4096);
    g_assert_false(is_cut_after(all, 2000, ends[1]));
    g_assert_true(is_cut_after(all, 3000, ends[1]));
    connection_remove(connection);
    connections_free(all);
    close(ends[0]);
    close(ends[1]);
}

static void test_throttle(void)
{
    const Rate rate = {7, 700000};
    Throttle *throttle = throttle_new();

    for (int i = 0; i < 7; i++)
        g_assert_cmpint(throttle_take(throttle, "one", rate), ==, 0);
    throttle_prune(throttle);
    g_assert_cmpfloat_with_epsilon(throttle_take(throttle, "one", rate), 100000, 1000);
    g_assert_cmpint(throttle_take(throttle, "another", rate), ==, 0);
    throttle_return(throttle, "one", rate);
    g_assert_cmpint(throttle_take(throttle, "one", rate), ==, 0);
    g_assert_cmpint(throttle_take(throttle, "one", rate), >, 0);
    g_assert_cmpint(throttle_take(throttle, "never", (Rate){0, 60}), >, 0);
    throttle_free(throttle);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/web-clients/names", test_names);
    g_test_add_func("/web-clients/share-of-connections", test_share_of_connections);
    g_test_add_func("/web-clients/room-for-bodies", test_room_for_bodies);
    g_test_add_func("/web-clients/time-for-a-large-page", test_time_for_a_large_page);
    g_test_add_func("/web-clients/throttle", test_throttle);
    return g_test_run();
}
