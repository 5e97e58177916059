/* Whether the web front is safely set up, runs, and is well. Only its listener is asked. */
#include "doctor.h"
#include "galaxy/base/text.h"
#include "galaxy/mail/http.h"

#include <string.h>

enum { PEM_BYTES_MAX = 1 << 20, RENEWAL_DAYS = 14, HTTP_OK = 200, HTTPS_PORT = 443 };

static gboolean is_loopback(const char *address)
{
    return g_str_has_prefix(address, "127.") || g_str_equal(address, "::1");
}

static gboolean check_pem(GArray *found, const char *key, const char *path, const char *label)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = text_read_file(path, PEM_BYTES_MAX, &cause);
    g_autofree char *opening = g_strdup_printf("-----BEGIN (RSA |EC )?%s-----", label);

    if (!text)
        wrong(found, "[web] %s: %p\nMend: name a file that this account can read.", key,
              as_sentence(cause));
    else if (!g_regex_match_simple(opening, text, 0, 0))
        wrong(found,
              "[web] %s: %s holds no %s.\nMend: name a PEM file that does, and has no passphrase.",
              key, path, label);
    else
        return TRUE;
    return FALSE;
}

/* FALSE if galaxy-web could not start with them. */
static gboolean check_tls_files(GArray *found, const WebConfig *web)
{
    gboolean certificate = check_pem(found, "certificate", web->certificate, "CERTIFICATE");
    gboolean key = check_pem(found, "key", web->key, "PRIVATE KEY");

    if (key && has_mode(web->key, S_IRWXO))
        wrong(found, "Other users can get at the key in %s.\nMend: chmod o= %p", web->key,
              as_word(web->key));
    return certificate && key;
}

static gboolean names_own_port(const WebConfig *web)
{
    int listens, named;

    g_free(config_web_listener(web, &listens));
    g_uri_split_network(web->url, G_URI_FLAGS_NONE, NULL, NULL, &named, NULL);
    return listens == (named < 0 ? HTTPS_PORT : named);
}

/* For a listener without TLS. */
static void check_proxy(GArray *found, const Config *config, const char *address)
{
    g_auto(GStrv) proxies = config_web_proxies(&config->web);
    gboolean near = FALSE, far = FALSE;

    for (char **proxy = proxies; *proxy; proxy++)
        *(is_loopback(*proxy) ? &near : &far) = TRUE;
    if (config_web_is_secure(config) && !far && names_own_port(&config->web))
        wrong(found, "[web] url names the port of [web] listen, where there is no HTTPS.\nMend: "
                     "name the proxy's port, or set [web] certificate and key.");
    else if (!is_loopback(address) && far)
        remark(found,
               "Passwords travel unencrypted from the proxy to %s.\nLet nobody else reach that "
               "port, or the network between them.",
               config->web.listen);
    else if (!is_loopback(address))
        wrong(found,
              "[web] listen opens %s to other machines, without encryption.\nMend: listen on "
              "127.0.0.1 behind a proxy, or set [web] certificate and key.",
              config->web.listen);
    else if (config_web_is_secure(config) && !near)
        wrong(found,
              "A proxy on this machine must serve %s, but none is trusted, so all\nvisitors share "
              "one client's limits.\nMend: set [web] proxies = %s, and restart galaxy-web.",
              config->web.url, address);
}

static HttpAnswer *ask(const WebConfig *web, const char *path)
{
    int port;
    g_autofree char *listener = config_web_listener(web, &port);
    const char *address = g_str_equal(listener, "0.0.0.0") ? "127.0.0.1"
                          : g_str_equal(listener, "::")    ? "::1"
                                                           : listener;
    g_autofree char *url =
        g_strconcat(web->certificate ? "https" : "http", strchr(web->url, ':'), path, NULL);

    return http_probe(&(HttpProbe){url, address, port, web->certificate, web->timeout});
}

static void check_expiry(GArray *found, gint64 expiry)
{
    if (expiry && expiry - g_get_real_time() / G_USEC_PER_SEC < (gint64)RENEWAL_DAYS * DAY)
        remark(found,
               "The certificate that galaxy-web serves ends within %d days.\nRenew it, and restart "
               "galaxy-web.",
               RENEWAL_DAYS);
}

/* A galaxy-web sends a stranger on to its own address, whatever the request names. */
static gboolean check_listener(GArray *found, const Config *config)
{
    const WebConfig *web = &config->web;
    g_autoptr(HttpAnswer) answer = ask(web, "/play");
    g_autofree char *expected = g_strconcat(web->url, "/sign-in", NULL);
    g_autofree char *command = command_to_run("galaxy-web", config->path);

    if (answer->outcome == HTTP_NOBODY_LISTENS)
        wrong(found,
              "Nothing listens on %s, so the links to %s lead nowhere.\nMend: start its unit of "
              "systemd, or run %s",
              web->listen, web->url, command);
    else if (answer->outcome == HTTP_UNTRUSTED)
        wrong(found,
              "The certificate served on %s will not do: %s.\nMend: put a valid one for %s in %s, "
              "and restart galaxy-web.",
              web->listen, answer->cause, web->url, web->certificate);
    else if (answer->outcome == HTTP_NO_ANSWER)
        wrong(found,
              "What listens on %s gives no answer: %s.\nMend: restart galaxy-web; if another "
              "program has that port, change [web] listen.",
              web->listen, answer->cause);
    else if (!answer->location || !g_str_has_prefix(answer->location, expected))
        wrong(found,
              "What listens on %s does not answer as the galaxy-web of %s.\nMend: restart "
              "galaxy-web; if another program has that port, change [web] listen.",
              web->listen, web->url);
    else
        return TRUE;
    return FALSE;
}

static void check_health(GArray *found, const WebConfig *web)
{
    g_autoptr(HttpAnswer) answer = ask(web, "/health");

    if (answer->status == HTTP_OK)
        fine(found, "galaxy-web serves %s on %s, and is well.", web->url, web->listen);
    else
        wrong(found, "galaxy-web runs, but /health says that the database, the clock or the mail "
                     "needs you.\nMend: see to the findings above, and run galaxy-turn; if there "
                     "are none, read\ngalaxy-web's log.");
    check_expiry(found, answer->expiry);
}

void check_web(GArray *found, const Config *config)
{
    const WebConfig *web = &config->web;
    int port;
    g_autofree char *address = config_web_listener(web, &port);
    gboolean can_start = !web->certificate || check_tls_files(found, web);

    if (!web->certificate)
        check_proxy(found, config, address);
    else if (!names_own_port(web))
        remark(found, "[web] url names another port than [web] listen, so something must forward "
                      "the one to the other.");
    if (can_start && check_listener(found, config))
        check_health(found, web);
    name_findings(found, "web");
}
