#include "galaxy/service/keepsakes.h"

#include "aside.h"
#include "galaxy/base/language.h"
#include "galaxy/service/audit.h"
#include "galaxy/service/post.h"
#include "galaxy/store/staging.h"
#include "timelapse.h"

gint64 keepsakes_due(Host *host, const HostedGame *hosted)
{
    return store_end_time(host->store, hosted) + KEEPSAKE_WAIT;
}

KeepsakeState keepsakes_state(Host *host, const HostedGame *hosted, Keepsake kind, gsize *size)
{
    if (hosted->phase != GAME_ENDED ||
        (host->now < keepsakes_due(host, hosted) && !store_is_published(host->store, hosted)))
        return KEEPSAKE_SECRET;
    gint64 stored = store_keepsake_size(host->store, hosted, kind, post_language(host, NULL));

    *size = (gsize)MAX(stored, 0);
    return stored < 0 ? KEEPSAKE_UNMADE : stored == 0 ? KEEPSAKE_TOO_LARGE : KEEPSAKE_READY;
}

void keepsakes_append(Host *host, const HostedGame *hosted, Keepsake kind, GString *out)
{
    gsize size;

    if (keepsakes_state(host, hosted, kind, &size) == KEEPSAKE_READY)
        store_append_keepsake(host->store, hosted, kind, post_language(host, NULL), out);
}

/* ---- Making them. One that is too large is kept as an empty one ---- */

static GBytes *within_limit(char *text)
{
    gsize size = text ? strlen(text) : 0;

    return g_bytes_new_take(text, size <= KEEPSAKE_BYTES_MAX ? size : 0);
}

/* The time-lapse in each of `languages`, and then the record. */
static GPtrArray *make_files(Host *host, const HostedGame *hosted)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (const Language *const *language = languages; *language; language++) {
        GString *page = g_string_new(NULL);

        timelapse_write(host, hosted, TRUE, *language, page);
        g_ptr_array_add(files, within_limit(g_string_free(page, FALSE)));
    }
    g_autoptr(Record) record = audit_publish(host, hosted, NULL);

    g_ptr_array_add(files, within_limit(record ? record_print(record) : NULL));
    return files;
}

static void keep_files(Host *host, const HostedGame *hosted, const GPtrArray *files)
{
    guint last = files->len - 1;

    for (guint i = 0; i < last; i++)
        store_add_keepsake(host->store, hosted, KEEPSAKE_TIMELAPSE, languages[i], files->pdata[i]);
    store_add_keepsake(host->store, hosted, KEEPSAKE_RECORD, ENGLISH, files->pdata[last]);
}

static gboolean lacks_files(Host *host, const HostedGame *hosted)
{
    return hosted->phase == GAME_ENDED &&
           store_keepsake_size(host->store, hosted, KEEPSAKE_RECORD, ENGLISH) < 0;
}

static void prepare(Host *host, const HostedGame *hosted)
{
    /* What this transaction has changed can be read only while it lasts. */
    if (store_has_changed(host->store, hosted->id)) {
        g_autoptr(GPtrArray) files = make_files(host, hosted);

        keep_files(host, hosted, files);
        return;
    }
    g_autofree char *job = g_strdup_printf("keepsakes %lld", (long long)hosted->position);
    g_autoptr(Aside) aside = aside_find_reading(host, job);

    if (!aside->result) {
        if (!aside_begin(aside))
            return;
        aside_enter(aside, READING);
        GPtrArray *files = make_files(host, hosted);

        aside_leave(aside);
        if (!aside_end(aside, files, (GDestroyNotify)g_ptr_array_unref))
            return;
    }
    keep_files(host, hosted, aside->result);
}

Message *keepsakes_publish(Host *host, const HostedGame *hosted, GError **error)
{
    const char *url = host->config->web.url;

    if (!url)
        return fail_null(error, EX_DATAERR,
                         "there is no [web] url to publish at; hand out what 'timelapse' and "
                         "'record' print");
    if (hosted->phase != GAME_ENDED)
        return fail_null(error, EX_DATAERR,
                         "%s is not over, and its record would give away its secrets",
                         hosted->name);
    if (lacks_files(host, hosted))
        prepare(host, hosted);
    store_set_published(host->store, hosted);
    host_note(host, hosted, NO_RACE, "its time-lapse and record are published");
    Message *news = message_of("The time-lapse and the record of %s are public:\n%s/games/%s\n",
                               hosted->name, url, hosted->name);

    if (!store_keepsake_size(host->store, hosted, KEEPSAKE_TIMELAPSE, ENGLISH))
        say(news, "The time-lapse is too large for the site; hand out what 'timelapse' prints.\n");
    if (!store_keepsake_size(host->store, hosted, KEEPSAKE_RECORD, ENGLISH))
        say(news, "The record is too large for the site; hand out what 'record' prints.\n");
    return news;
}

/* The newest, so that an old game that cannot be read holds no later one up. */
static HostedGame *find_lacking(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    for (guint i = games->len; i-- > 0;)
        if (lacks_files(host, games->pdata[i]))
            return g_ptr_array_steal_index(games, i);
    return NULL;
}

gboolean keepsakes_tend(Host *host, GError **error)
{
    g_autoptr(Lock) lock = host->config->web.url ? lock_try(host->config, "keepsakes", NULL) : NULL;

    if (!lock)
        return TRUE;
    do {
        host_begin_pass(host);
        g_autoptr(HostedGame) hosted = find_lacking(host);

        if (hosted)
            prepare(host, hosted);
    } while (host_repeat(host, NULL));
    return host_commit(host, error);
}
