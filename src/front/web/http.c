#include "http.h"

#include "client.h"
#include "dispatch.h"
#include "languages.h"
#include "router.h"

enum {
    HEADER_BYTES = 16 << 10,
    /* A client that is cut off while it sends may never read why. So much is read and dropped. */
    DROPPED_BYTES = 16 << 20,
    THREAD_STACK_BYTES = 1 << 20,
};

#define TLS_VERSIONS "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"

/* A request while it comes in. */
typedef struct {
    Visit *visit;
    gboolean misspelt; /* its address is not text */
    gsize limit, received;
    GError *refusal;
} Arrival;

static Connection *connection_of(struct MHD_Connection *socket)
{
    return MHD_get_connection_info(socket, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static char *peer_of(struct MHD_Connection *socket)
{
    return client_peer(
        MHD_get_connection_info(socket, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

/* ---- Connections ---- */

static enum MHD_Result on_knock(void *data, const struct sockaddr *address,
                                G_GNUC_UNUSED socklen_t length)
{
    const Server *server = data;
    g_autofree char *peer = client_peer(address);

    return connections_have_room(server->connections, peer) ? MHD_YES : MHD_NO;
}

static void on_connection(void *data, struct MHD_Connection *socket, void **connection,
                          enum MHD_ConnectionNotificationCode change)
{
    const Server *server = data;

    if (change != MHD_CONNECTION_NOTIFY_STARTED) {
        g_clear_pointer(connection, connection_remove);
        return;
    }
    g_autofree char *peer = peer_of(socket);

    *connection = connections_add(
        server->connections, peer,
        MHD_get_connection_info(socket, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
}

/* ---- Reading a request ---- */

static void *on_request_line(void *data, const char *address, struct MHD_Connection *socket)
{
    const Server *server = data;
    g_autofree char *plain = g_uri_unescape_string(address, NULL);
    Arrival arrival = {.visit = visit_new(&server->site),
                       .misspelt = !plain || !g_utf8_validate(plain, -1, NULL)};

    connection_allow(connection_of(socket), 0);
    return g_memdup2(&arrival, sizeof arrival);
}

static void on_request_end(G_GNUC_UNUSED void *data, struct MHD_Connection *socket, void **state,
                           G_GNUC_UNUSED enum MHD_RequestTerminationCode why)
{
    Arrival *arrival = g_steal_pointer(state);

    connection_end_request(connection_of(socket));
    if (!arrival)
        return;
    visit_free(arrival->visit);
    g_clear_error(&arrival->refusal);
    g_free(arrival);
}

/* A header that comes twice is a list. Of other values, the first counts. */
static enum MHD_Result copy_value(void *table, enum MHD_ValueKind kind, const char *key,
                                  const char *value)
{
    g_autofree char *name = kind == MHD_HEADER_KIND ? g_ascii_strdown(key, -1) : g_strdup(key);
    g_autofree char *text = g_utf8_make_valid(value ? value : "", -1);
    const char *earlier = g_hash_table_lookup(table, name);

    if (!earlier)
        g_hash_table_insert(table, g_steal_pointer(&name), g_steal_pointer(&text));
    else if (kind == MHD_HEADER_KIND)
        g_hash_table_insert(table, g_steal_pointer(&name), g_strjoin(", ", earlier, text, NULL));
    return MHD_YES;
}

static guint64 announced_bytes(const Visit *visit)
{
    const char *length = visit_header(visit, "content-length");

    return length ? g_ascii_strtoull(length, NULL, 10) : 0;
}

static gboolean check_size(Arrival *arrival, guint64 bytes)
{
    return bytes <= arrival->limit ||
           reject(arrival->visit, 413, "too_large", &arrival->refusal,
                  "that is too long: at most %zu bytes may be sent to this address",
                  arrival->limit);
}

static gboolean check_head(Arrival *arrival, struct MHD_Connection *socket)
{
    Visit *visit = arrival->visit;
    GError **error = &arrival->refusal;

    if (MHD_get_connection_info(socket, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size >
        HEADER_BYTES)
        return reject(visit, 431, "too_large", error,
                      "the address and the headers may together have %d bytes", HEADER_BYTES);
    if (arrival->misspelt)
        return reject(
            visit, 400, "encoding", error,
            "the address must be text in UTF-8, with two hexadecimal digits after each %%");
    return check_size(arrival, announced_bytes(visit));
}

/* A proxy might take the body to end elsewhere than we do. */
static gboolean has_unclear_end(const Visit *visit)
{
    const char *coding = visit_header(visit, "transfer-encoding");
    const char *length = visit_header(visit, "content-length");
    GHashTableIter headers;
    void *name;

    g_hash_table_iter_init(&headers, visit->headers);
    while (g_hash_table_iter_next(&headers, &name, NULL))
        if (strpbrk(name, " \t"))
            return TRUE;
    if (coding)
        return length || g_ascii_strcasecmp(coding, "chunked") != 0;
    return length && length[strspn(length, "0123456789")];
}

/* Returns whether to read the body. */
static gboolean read_head(const Server *server, Arrival *arrival, struct MHD_Connection *socket,
                          const char *method, const char *path)
{
    Visit *visit = arrival->visit;
    g_autofree char *peer = peer_of(socket);

    MHD_get_connection_values(socket, MHD_HEADER_KIND, copy_value, visit->headers);
    MHD_get_connection_values(socket, MHD_COOKIE_KIND, copy_value, visit->cookies);
    MHD_get_connection_values(socket, MHD_GET_ARGUMENT_KIND, copy_value, visit->query);
    visit->method = visit_keep(visit, g_utf8_make_valid(method, -1));
    visit->path = visit_keep(visit, g_utf8_make_valid(path, -1));
    visit->client = visit_keep(
        visit, client_name(peer, visit_header(visit, "x-forwarded-for"), server->proxies));
    visit->asker = languages_of_visitor(visit);
    arrival->limit = router_body_limit(visit);
    if (has_unclear_end(visit))
        return reject(visit, 400, "framing", &arrival->refusal,
                      "a body needs either one Content-Length or Transfer-Encoding: chunked, and "
                      "no header a blank in its name");
    return check_head(arrival, socket) ||
           (!visit_header(visit, "expect") && announced_bytes(visit) <= DROPPED_BYTES);
}

/* Returns whether to read on. */
static gboolean read_body(Arrival *arrival, Connection *connection, const char *part, size_t size)
{
    arrival->received += size;
    if (arrival->refusal || !check_size(arrival, arrival->received))
        return arrival->received <= arrival->limit + DROPPED_BYTES;
    if (connection_hold(connection, arrival->visit->client, arrival->received))
        g_string_append_len(arrival->visit->body, part, (gssize)size);
    else
        reject_for_now(arrival->visit, &arrival->refusal);
    return TRUE;
}

/* ---- Answering it ---- */

static enum MHD_Result answer(const Server *server, Arrival *arrival, struct MHD_Connection *socket)
{
    Connection *connection = connection_of(socket);
    Visit *visit = arrival->visit;

    if (!connection_take_request(connection) && !arrival->refusal)
        reject_for_now(visit, &arrival->refusal);
    if (arrival->refusal)
        router_refuse(visit, arrival->refusal);
    else if (router_answer(visit, server->hosts))
        mailer_wake(server->mailer);
    response_add_defaults(visit);
    connection_allow(connection, visit->response.body->len);
    return dispatch_response(visit, socket);
}

/* It is called for the head, for each part of the body, and at the end. A response can be queued
 * only at the first call and the last. */
static enum MHD_Result on_request(void *server, struct MHD_Connection *socket, const char *path,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *part, size_t *size, void **state)
{
    Arrival *arrival = *state;
    size_t received = *size;

    *size = 0;
    if (!arrival->visit->method) {
        if (read_head(server, arrival, socket, method, path))
            return MHD_YES;
    } else if (received) {
        return read_body(arrival, connection_of(socket), part, received) ? MHD_YES : MHD_NO;
    }
    return answer(server, arrival, socket);
}

/* ---- The daemon ---- */

Daemon *http_start(Server *server, int listener, GError **error)
{
    const WebConfig *web = &server->site.config->web;
    struct MHD_OptionItem tls[] = {{MHD_OPTION_HTTPS_MEM_CERT, 0, server->certificate},
                                   {MHD_OPTION_HTTPS_MEM_KEY, 0, server->key},
                                   {MHD_OPTION_HTTPS_PRIORITIES, 0, TLS_VERSIONS},
                                   {MHD_OPTION_END, 0, NULL}};
    struct MHD_OptionItem numbers[] = {{MHD_OPTION_LISTEN_SOCKET, listener, NULL},
                                       {MHD_OPTION_CONNECTION_LIMIT, web->connections, NULL},
                                       {MHD_OPTION_CONNECTION_TIMEOUT, web->timeout, NULL},
                                       {MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_BYTES, NULL},
                                       {MHD_OPTION_END, 0, NULL}};
    Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC |
            (server->key ? MHD_USE_TLS : MHD_NO_FLAG),
        0, on_knock, server, on_request, server, MHD_OPTION_NOTIFY_CONNECTION, on_connection,
        server, MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server, MHD_OPTION_NOTIFY_COMPLETED,
        on_request_end, NULL, MHD_OPTION_ARRAY, numbers, MHD_OPTION_ARRAY,
        server->key ? tls : tls + G_N_ELEMENTS(tls) - 1, MHD_OPTION_END);

    if (daemon)
        return daemon;
    if (server->key)
        return fail_null(error, EX_CONFIG,
                         "[web] certificate and key: they must be PEM files that belong together, "
                         "and the key may have no passphrase");
    return fail_null(error, EX_OSERR, "the system has no room for the server's threads");
}

void http_stop(Daemon *daemon)
{
    MHD_stop_daemon(daemon);
}
