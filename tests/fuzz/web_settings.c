/* Any text as the section [web], and as the header in which a proxy names the client. */
#include "../../src/front/web/client.h"
#include "fuzz.h"
#include "galaxy/service/config.h"

#define HEAD                                                                                       \
    "[server]\naddress = galaxy@example.org\n"                                                     \
    "[gm]\naddress = gm@example.org\npassword = twelve-characters\n[web]\n"

static void check_settings(const char *text)
{
    g_autofree char *whole = g_strconcat(HEAD, text, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) config = config_parse(whole, "/srv/galaxy.conf", &error);
    int port;

    assert_result_or_error(config, error);
    if (!config)
        return;
    g_autofree char *listener = config_web_listener(&config->web, &port);

    g_assert_true(listener && port > 0 && port <= G_MAXUINT16);
    g_assert_true(!config->web.url ||
                  g_regex_match_simple("^(https://[][a-z0-9_.:-]+|"
                                       "http://(localhost|127[0-9.]+|\\[::1])(:[0-9]+)?)\\z",
                                       config->web.url, 0, 0));
}

static void check_client(const char *text)
{
    char *proxies[] = {"127.0.0.1", "::1", NULL};
    g_autofree char *direct = client_name("192.0.2.1", text, proxies);
    g_autofree char *claimed = client_name("127.0.0.1", text, proxies);
    g_autofree char *header = g_strconcat(text, ", 192.0.2.1", NULL);
    g_autofree char *proxied = client_name("127.0.0.1", header, proxies);

    g_assert_cmpstr(direct, ==, "192.0.2.1");
    g_assert_cmpstr(proxied, ==, "192.0.2.1");
    g_assert_true(*claimed && !claimed[strspn(claimed, "0123456789abcdef.:/")]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);

    check_settings(text);
    check_client(text);
    return 0;
}
