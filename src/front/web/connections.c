#include "connections.h"

#include "client.h"

enum {
    CLIENT_SHARE = 10,
    BROWSER_CONNECTIONS = 6,
    SLOWEST_BYTES_A_SECOND = 4 << 10,
    SMALL_BODY = 16 << 10,
    CLIENT_BODIES = 3,
    ALL_BODIES = 32 << 20,
};

struct Connections {
    const WebConfig *config;
    GStrv proxies;
    GMutex mutex;
    GPtrArray *open;
    gboolean stopping;
};

struct Connection {
    Connections *all;
    char *client;
    int socket;
    gint64 deadline; /* or 0 */
    gsize held;
    char holder[CLIENT_NAME_BYTES]; /* whose body that is: through a proxy, not `client` */
    gboolean in_hand;
};

#define LOCK(all) G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(all)->mutex)

Connections *connections_new(const WebConfig *config)
{
    Connections *all = g_new0(Connections, 1);

    all->config = config;
    all->proxies = config_web_proxies(config);
    all->open = g_ptr_array_new();
    g_mutex_init(&all->mutex);
    return all;
}

void connections_free(Connections *all)
{
    g_mutex_clear(&all->mutex);
    g_ptr_array_unref(all->open);
    g_strfreev(all->proxies);
    g_free(all);
}

gboolean connections_have_room(Connections *all, const char *peer)
{
    if (client_is_local(peer) || client_is_proxy(peer, all->proxies))
        return TRUE;
    g_autofree char *client = client_name(peer, NULL, all->proxies);
    int count = 0;
    LOCK(all);

    FOR_EACH (const Connection, connection, all->open)
        count += g_str_equal(connection->client, client);
    return count < MAX(all->config->connections / CLIENT_SHARE, BROWSER_CONNECTIONS);
}

Connection *connections_add(Connections *all, const char *peer, int socket)
{
    Connection *connection = g_new(Connection, 1);

    *connection =
        (Connection){.all = all, .client = client_name(peer, NULL, all->proxies), .socket = socket};
    connection_allow(connection, 0);
    LOCK(all);

    g_ptr_array_add(all->open, connection);
    return connection;
}

void connection_remove(Connection *connection)
{
    LOCK(connection->all);

    g_ptr_array_remove_fast(connection->all->open, connection);
    g_free(connection->client);
    g_free(connection);
}

void connection_allow(Connection *connection, gsize bytes)
{
    gint64 seconds = connection->all->config->timeout + (gint64)(bytes / SLOWEST_BYTES_A_SECOND);
    LOCK(connection->all);

    connection->deadline = g_get_monotonic_time() + seconds * G_USEC_PER_SEC;
}

gboolean connection_hold(Connection *connection, const char *client, gsize bytes)
{
    Connections *all = connection->all;
    gsize largest = (gsize)all->config->body_bytes, clients = bytes, everybodys = bytes;
    LOCK(all);

    FOR_EACH (const Connection, other, all->open)
        if (other != connection && other->held) {
            everybodys += other->held;
            clients += g_str_equal(other->holder, client) ? other->held : 0;
        }
    if (bytes > SMALL_BODY &&
        (clients > CLIENT_BODIES * largest || everybodys > MAX(ALL_BODIES, 2 * largest)))
        return FALSE;
    connection->held = bytes;
    g_strlcpy(connection->holder, client, sizeof connection->holder);
    return TRUE;
}

gboolean connection_take_request(Connection *connection)
{
    LOCK(connection->all);

    connection->deadline = 0;
    connection->in_hand = !connection->all->stopping;
    return connection->in_hand;
}

void connection_end_request(Connection *connection)
{
    connection_allow(connection, 0);
    LOCK(connection->all);

    connection->held = 0;
    connection->in_hand = FALSE;
}

void connections_cut_late(Connections *all, gint64 now)
{
    LOCK(all);

    FOR_EACH (const Connection, connection, all->open)
        if (connection->deadline && connection->deadline <= now)
            shutdown(connection->socket, SHUT_RDWR);
}

int connections_drain(Connections *all)
{
    int count = 0;
    LOCK(all);

    all->stopping = TRUE;
    FOR_EACH (const Connection, connection, all->open)
        count += connection->in_hand;
    return count;
}
