/* Any request, from a browser that has signed in, on a scratch server that is set back each time.
 *
 * An input is "METHOD PATH?QUERY", lines of "name:value", an empty line and the body. */
#include "../../src/front/web/client.h"
#include "../../src/front/web/router.h"
#include "../support/sample_file.h"
#include "../unit/server.h"
#include "fuzz.h"
#include "galaxy/front/admin.h"

#include <stdlib.h>

#define URL "http://127.0.0.1:8080"
/* The seeds have it wherever there is a person's text. */
#define MARKUP "<fuzz"

/* libFuzzer's hooks take no context. */
static Config *config;
static GHashTable *cookies;
static GBytes *database;

static void remove_folder(const char *folder)
{
    nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch(void)
{
    remove_folder(config->send.folder);
}

static void prepare(Host *host, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Call) call = call_parse_line(line, &error);

    g_assert_no_error(error);
    call_run_alone(call, host, &error);
    g_assert_no_error(error);
}

static void fill(GHashTable *table, char **lines, const char *separator)
{
    for (; *lines; lines++) {
        g_auto(GStrv) pair = g_strsplit(*lines, separator, 2);

        if (pair[0])
            g_hash_table_insert(table, g_strdup(pair[0]), g_strdup(pair[1] ? pair[1] : ""));
    }
}

static void read_input(Visit *visit, const char *data, size_t size)
{
    const char *gap = memmem(data, size, "\n\n", 2), *body = gap ? gap + 2 : data + size;
    g_autofree char *head = g_utf8_make_valid(data, (gap ? gap : body) - data);
    g_auto(GStrv) lines = g_strsplit(*head ? head : " ", "\n", -1);
    g_auto(GStrv) words = g_strsplit_set(*lines[0] ? lines[0] : " ", " ?", 3);
    g_auto(GStrv) query = g_strsplit(words[1] && words[2] ? words[2] : "", "&", -1);
    g_auto(GStrv) proxies = g_strsplit("127.0.0.1", ",", -1);

    fill(visit->headers,
         (char *[]){"origin:" URL, "authorization:Bearer alphapass",
                    "content-type:application/x-www-form-urlencoded", NULL},
         ":");
    fill(visit->headers, lines + 1, ":");
    fill(visit->query, query, "=");
    g_hash_table_unref(visit->cookies);
    visit->cookies = g_hash_table_ref(cookies);
    visit->method = visit_keep(visit, g_strdup(words[0]));
    visit->path = visit_keep(visit, g_strdup(words[1] ? words[1] : ""));
    visit->client =
        visit_keep(visit, client_name(*proxies, visit_header(visit, "x-forwarded-for"), proxies));
    g_string_append_len(visit->body, body, data + size - body);
}

static void check_response(const Response *response)
{
    const GString *body = response->body;

    g_assert_cmpint(response->status, <, 500);
    g_assert_nonnull(response->type);
    FOR_EACH (const char, header, response->headers)
        g_assert_null(strpbrk(header, "\r\n"));
    if (response_header(response, "Location"))
        g_assert_true(g_str_has_prefix(response_header(response, "Location"), URL "/"));
    if (g_str_equal(response->type, TYPE_HTML)) {
        g_assert_true(g_utf8_validate_len(body->str, body->len, NULL));
        g_assert_null(strstr(body->str, MARKUP));
    } else if (g_str_equal(response->type, TYPE_JSON)) {
        json_t *value = json_loadb(body->str, body->len, 0, NULL);

        g_assert_nonnull(value);
        g_assert_true(response->status < 400 ||
                      json_string_length(json_object_get(value, "message")));
        json_decref(value);
    }
}

/* Returns the cookie that it sets, as "name=value"; or NULL. */
static char *ask(const char *data, size_t size)
{
    Site site = {config, throttle_new()};
    Hosts *hosts = hosts_new(config);
    g_autoptr(Visit) visit = visit_new(&site);

    read_input(visit, data, size);
    router_answer(visit, hosts);
    response_add_defaults(visit);
    check_response(&visit->response);
    hosts_free(hosts);
    throttle_free(site.throttle);
    const char *cookie = response_header(&visit->response, "Set-Cookie");

    return cookie ? g_strndup(cookie, strcspn(cookie, ";")) : NULL;
}

static void get_cookie(const char *request)
{
    g_autofree char *cookie = ask(request, strlen(request));

    g_assert_nonnull(cookie);
    fill(cookies, (char *[]){cookie, NULL}, "=");
}

static void make_games(Host *host)
{
    g_autofree char *text = sample_text(sample_full, "ended=; winners=; races/0/groups/1/ships=5; "
                                                     "races/0/muted=; races/1/vote='Alpha'");
    g_autofree char *game = g_build_filename(host->config->send.folder, "demo.json", NULL);
    g_autofree char *import = g_strdup_printf("import \"%s\"", game);

    g_assert_true(g_file_set_contents(game, text, -1, NULL));
    prepare(host, import);
    prepare(host, "run demo");
    prepare(host, "announce demo " MARKUP);
    prepare(host, "create open --races 3 --seed fuzz --description " MARKUP);
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv)
{
    g_setenv("GALAXY_NOW", "2030-01-01T12:00:00Z", TRUE);
    Host *host = server_open();
    g_autofree char *text = NULL;
    char *bytes;
    gsize size;

    g_assert_true(g_file_get_contents(host->config->path, &text, NULL, NULL));
    g_autofree char *whole = g_strconcat(text, "\n[web]\nurl = " URL "\n", NULL);

    g_assert_true(g_file_set_contents(host->config->path, whole, -1, NULL));
    config = config_load(host->config->path, NULL);
    g_assert_nonnull(config);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);
    make_games(host);
    host_close(host);
    cookies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    get_cookie("POST /sign-in/password\n\ngame=demo&password=alphapass");
    get_cookie("POST /practice/new");
    g_assert_true(g_file_get_contents(config->database, &bytes, &size, NULL));
    database = g_bytes_new_take(bytes, size);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert_true(g_file_set_contents_full(config->database, g_bytes_get_data(database, NULL),
                                           (gssize)g_bytes_get_size(database),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_free(ask(size ? (const char *)data : "", size));
    return 0;
}
