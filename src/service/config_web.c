/* The section [web] of the configuration. */
#include "config_web.h"

#include "galaxy/base/error.h"

#include <arpa/inet.h>

static gboolean is_address(const char *host)
{
    struct in6_addr address;

    return inet_pton(AF_INET, host, &address) == 1 || inet_pton(AF_INET6, host, &address) == 1;
}

static gboolean is_loopback(const char *host)
{
    return g_str_equal(host, "localhost") || g_str_equal(host, "::1") ||
           (g_str_has_prefix(host, "127.") && is_address(host));
}

/* Into the form in which a browser names an origin. */
static gboolean settle_url(char **url, GError **error)
{
    g_autoptr(GUri) uri = g_uri_parse(*url, G_URI_FLAGS_NONE, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "";
    gboolean secure = g_str_equal(scheme, "https");

    if ((!secure && !g_str_equal(scheme, "http")) || !g_uri_get_host(uri) ||
        !g_regex_match_simple("^[\\w.:-]+$", g_uri_get_host(uri), 0, 0))
        return fail(error, EX_CONFIG, "[web] url: must be like https://galaxy.example.org");
    if (strlen(g_uri_get_path(uri)) > 1 || g_uri_get_query(uri) || g_uri_get_fragment(uri) ||
        g_uri_get_userinfo(uri))
        return fail(error, EX_CONFIG,
                    "[web] url: must have only a host and perhaps a port; the pages need a host "
                    "name of their own, and cannot stand in a folder");
    g_autofree char *host = g_ascii_strdown(g_uri_get_host(uri), -1);
    int port = g_uri_get_port(uri);

    if (!secure && !is_loopback(host))
        return fail(error, EX_CONFIG,
                    "[web] url: must begin with https://, unless its host is this machine's "
                    "loopback address");
    g_free(*url);
    *url = g_uri_join(G_URI_FLAGS_NONE, scheme, NULL, host, port == (secure ? 443 : 80) ? -1 : port,
                      "", NULL, NULL);
    return TRUE;
}

char *config_web_listener(const WebConfig *web, int *port)
{
    g_autofree char *uri = g_strconcat("tcp://", web->listen, NULL);
    g_autofree char *host = NULL;

    if (!g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &host, port, NULL) || *port < 1 ||
        strpbrk(web->listen, "/@?#"))
        return NULL;
    if (g_str_equal(host, "localhost"))
        return g_strdup("127.0.0.1");
    return is_address(host) ? g_steal_pointer(&host) : NULL;
}

GStrv config_web_proxies(const WebConfig *web)
{
    return g_regex_split_simple("\\s*,\\s*", web->proxies ? web->proxies : "", 0, 0);
}

gboolean config_settle_web(WebConfig *web, GError **error)
{
    g_auto(GStrv) proxies = config_web_proxies(web);
    int port;

    if (!web->listen)
        web->listen = g_strdup("127.0.0.1:8080");
    if (!web->name)
        web->name = g_strdup("Galaxy PLUS");
    g_autofree char *host = config_web_listener(web, &port);

    if (!host)
        return fail(error, EX_CONFIG,
                    "[web] listen: must be an IP address and a port, such as 127.0.0.1:8080 or "
                    "[::]:443");
    for (char **proxy = proxies; *proxy; proxy++)
        if (!is_address(*proxy))
            return fail(error, EX_CONFIG,
                        "[web] proxies: must be IP addresses with commas between, such as "
                        "127.0.0.1, ::1");
    if (!web->certificate != !web->key)
        return fail(error, EX_CONFIG, "[web] %s: missing; HTTPS needs both certificate and key",
                    web->key ? "certificate" : "key");
    if (web->url && !settle_url(&web->url, error))
        return FALSE;
    if (web->certificate && !g_str_has_prefix(web->url ? web->url : "", "https:"))
        return fail(error, EX_CONFIG,
                    "[web] url: must begin with https:// if there is a certificate");
    return TRUE;
}

gboolean config_web_is_secure(const Config *config)
{
    return g_str_has_prefix(config->web.url, "https:");
}
