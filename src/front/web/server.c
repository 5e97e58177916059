/* galaxy-web from its start to its end. */
#include "galaxy/base/text.h"
#include "galaxy/front/program.h"
#include "galaxy/front/web.h"
#include "http.h"

#include <errno.h>
#include <malloc.h>
#include <netdb.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PEM_BYTES_MAX = 1 << 20, TICKS_A_CHORE = 2, DRAIN_PAUSE_MICROSECONDS = 10000 };

static gboolean read_pem(const char *key, const char *path, char **text, GError **error)
{
    g_autoptr(GError) cause = NULL;

    return !path || (*text = text_read_file(path, PEM_BYTES_MAX, &cause)) ||
           fail(error, EX_CONFIG, "[web] %s: %p", key, error_cause(cause));
}

/* Ours and not libmicrohttpd's, which would not say why it has failed. -1 on failure. */
static int open_listener(const WebConfig *web, GError **error)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    const int yes = 1;
    int port;
    g_autofree char *host = config_web_listener(web, &port), *service = g_strdup_printf("%d", port);
    struct addrinfo *address;
    int fault = getaddrinfo(host, service, &hints, &address);

    if (fault) {
        error_set(error, EX_CONFIG, "[web] listen: %s", gai_strerror(fault));
        return -1;
    }
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) ||
        bind(listener, address->ai_addr, address->ai_addrlen) || listen(listener, SOMAXCONN)) {
        error_set(error, EX_UNAVAILABLE, "cannot listen on %s, which [web] listen names: %s",
                  web->listen, g_strerror(errno));
        if (listener >= 0)
            close(listener);
        listener = -1;
    }
    freeaddrinfo(address);
    return listener;
}

static void suit_process(void)
{
    struct rlimit files;

    /* A connection may have two files open. */
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = MAX(files.rlim_cur, MIN(files.rlim_max, 1 << 15));
        setrlimit(RLIMIT_NOFILE, &files);
    }
    /* Each thread would otherwise keep what it has freed to itself: the crowd of `make bench-web`
     * takes 339 MiB with two arenas. */
    mallopt(M_ARENA_MAX, 1);
    /* The next request uses the same pages again. A quiet server gives them back. */
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

/* Until one of the signals comes. */
static void keep_house(Server *server, const sigset_t *ends)
{
    for (guint64 tick = 1; sigtimedwait(ends, NULL, &(struct timespec){.tv_sec = 1}) < 0; tick++) {
        connections_cut_late(server->connections, g_get_monotonic_time());
        if (tick % TICKS_A_CHORE == 0 && hosts_close_idle(server->hosts))
            malloc_trim(0);
        if (tick % MINUTE == 0)
            throttle_prune(server->site.throttle);
    }
}

static void let_requests_end(Server *server)
{
    gint64 until =
        g_get_monotonic_time() + (gint64)server->site.config->web.timeout * G_USEC_PER_SEC;

    while (connections_drain(server->connections) && g_get_monotonic_time() < until)
        g_usleep(DRAIN_PAUSE_MICROSECONDS);
}

static gboolean serve(Server *server, GError **error)
{
    const Config *config = server->site.config;
    sigset_t ends;

    /* Before there are threads, which inherit this, and before anybody can see that we listen. */
    sigemptyset(&ends);
    sigaddset(&ends, SIGTERM);
    sigaddset(&ends, SIGINT);
    pthread_sigmask(SIG_BLOCK, &ends, NULL);
    int listener = open_listener(&config->web, error);

    if (listener < 0)
        return FALSE;
    server->mailer = mailer_start(config->path);
    Daemon *daemon = http_start(server, listener, error);

    if (daemon) {
        printf("Serving %s\n", config->web.url);
        fflush(stdout);
        keep_house(server, &ends);
        let_requests_end(server);
        http_stop(daemon);
    }
    mailer_stop(server->mailer);
    return daemon != NULL;
}

static void server_clear(Server *server)
{
    hosts_free(server->hosts);
    connections_free(server->connections);
    throttle_free(server->site.throttle);
    g_strfreev(server->proxies);
    g_free(server->certificate);
    g_free(server->key);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Server, server_clear)

static gboolean serve_with(const Config *config, GError **error)
{
    const WebConfig *web = &config->web;

    if (!web->url)
        return fail(error, EX_CONFIG, "%s: [web] url: missing; it is the site's public address",
                    config->path);
    g_auto(Server) server = {.site = {config, throttle_new()},
                             .hosts = hosts_new(config),
                             .connections = connections_new(web),
                             .proxies = config_web_proxies(web)};
    Host *first = hosts_borrow(server.hosts, WORK_LIGHT, error);

    hosts_return(server.hosts, WORK_LIGHT, first);
    return first && read_pem("certificate", web->certificate, &server.certificate, error) &&
           read_pem("key", web->key, &server.key, error) && serve(&server, error);
}

int web_serve(const char *config)
{
    g_autofree char *path = config_path(config);
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) loaded = config_load(path, &error);

    suit_process();
    return loaded && serve_with(loaded, &error) ? EX_OK : program_complain(error);
}
