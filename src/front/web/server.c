/* galaxy-web from its start to its end. */
#include "galaxy/front/program.h"
#include "galaxy/front/web.h"
#include "galaxy/service/delivery.h"
#include "router.h"

#include <microhttpd.h>
#include <netdb.h>
#include <signal.h>

typedef struct {
    Site site;
    Hosts *hosts;
} Server;

static enum MHD_Result copy_value(void *table, enum MHD_ValueKind kind, const char *key,
                                  const char *value)
{
    g_hash_table_insert(table, kind == MHD_HEADER_KIND ? g_ascii_strdown(key, -1) : g_strdup(key),
                        g_utf8_make_valid(value ? value : "", -1));
    return MHD_YES;
}

static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *upload, size_t *size, void **state)
{
    Server *server = data;
    Visit *visit = *state;

    if (!visit) {
        *state = visit = visit_new(&server->site);
        visit->method = method;
        visit->path = path;
        visit->client = "127.0.0.1";
        MHD_get_connection_values(connection, MHD_HEADER_KIND, copy_value, visit->headers);
        MHD_get_connection_values(connection, MHD_COOKIE_KIND, copy_value, visit->cookies);
        MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, copy_value, visit->query);
        return MHD_YES;
    }
    if (*size) {
        g_string_append_len(visit->body, upload, (gssize)*size);
        *size = 0;
        return MHD_YES;
    }
    if (router_answer(visit, server->hosts)) {
        g_autoptr(Host) host = host_open(server->site.config->path, NULL);

        if (host)
            program_flush(host);
    }
    response_add_defaults(visit);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        visit->response.body->len, visit->response.body->str, MHD_RESPMEM_MUST_COPY);

    for (guint i = 0; i < visit->response.headers->len; i += 2)
        MHD_add_response_header(response, visit->response.headers->pdata[i],
                                visit->response.headers->pdata[i + 1]);
    MHD_queue_response(connection, visit->response.status ? visit->response.status : 200, response);
    MHD_destroy_response(response);
    visit_free(visit);
    *state = NULL;
    return MHD_YES;
}

int web_serve(const char *given)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(given, &error);
    struct addrinfo *address;
    sigset_t ends;
    int caught;

    if (!host)
        return program_complain(error);
    Server server = {{host->config, throttle_new()}, hosts_new(host->config->path)};

    getaddrinfo("127.0.0.1", strrchr(host->config->web.listen, ':') + 1, NULL, &address);
    sigemptyset(&ends);
    sigaddset(&ends, SIGTERM);
    sigprocmask(SIG_BLOCK, &ends, NULL);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, 0, NULL, NULL, on_request,
        &server, MHD_OPTION_SOCK_ADDR, address->ai_addr, MHD_OPTION_END);

    sigwait(&ends, &caught);
    MHD_stop_daemon(daemon);
    return EX_OK;
}
