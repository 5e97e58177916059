#include "galaxy/service/host.h"

#include "aside.h"
#include "galaxy/base/text.h"
#include "galaxy/store/checkpoint.h"
#include "state.h"

enum { LOG_LINE_LENGTH = 500 };

static gboolean rehearsal_time(gint64 *time)
{
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(g_getenv("GALAXY_NOW"), utc);

    if (moment)
        *time = g_date_time_to_unix(moment);
    return moment != NULL;
}

gint64 host_clock(void)
{
    gint64 time = g_get_real_time() / G_USEC_PER_SEC;

    if (g_getenv("GALAXY_NOW"))
        rehearsal_time(&time);
    return time;
}

Host *host_open(const char *config, GError **error)
{
    g_autofree char *path = config_path(config);
    Config *loaded = config_load(path, error);

    return loaded ? host_open_with(loaded, error) : NULL;
}

static gboolean open_store(Host *host, GError **error)
{
    host->store = store_open(host->config->database, host->config->lock_wait, error);
    host->passes = passes_new(host->config);
    return host->store != NULL;
}

Host *host_open_practice(Config *config, Lock *folder, GError **error)
{
    g_autoptr(Host) host = g_new0(Host, 1);

    host->config = config;
    host->practice = folder;
    return open_store(host, error) ? g_steal_pointer(&host) : NULL;
}

Host *host_open_with(Config *config, GError **error)
{
    g_autoptr(Host) host = g_new0(Host, 1);

    host->config = config;
    if (g_getenv("GALAXY_NOW") && !rehearsal_time(&host->now))
        return fail_null(error, EX_CONFIG,
                         "GALAXY_NOW must be a time such as 2030-01-31T18:00:00Z");
    if (!state_check_database(host->config, error) || !open_store(host, error))
        return NULL;
    state_note_database(host->config);
    return g_steal_pointer(&host);
}

gboolean host_is_current(Host *host)
{
    return store_is_current(host->store);
}

void host_tidy(Host *host)
{
    g_clear_pointer(&host->reports, lock_release);
    /* A letter should not have to copy what a turn has written. */
    if (host->store && store_log_is_long(host->store) && !passes_other_copies_log(host->passes))
        store_copy_log(host->store);
}

void host_close(Host *host)
{
    host_tidy(host);
    g_clear_pointer(&host->store, store_close);
    g_clear_pointer(&host->passes, passes_free);
    g_clear_pointer(&host->config, config_free);
    g_clear_pointer(&host->practice, lock_release);
    g_free(host);
}

void host_begin(Host *host, Access access)
{
    store_begin(host->store, access);
    host->now = host_clock();
}

gboolean host_commit(Host *host, GError **error)
{
    gboolean kept = store_commit(host->store, error);

    passes_end(host);
    return kept;
}

gboolean host_abort(Host *host, GError **error)
{
    gboolean sound = store_abort(host->store, error);

    passes_end(host);
    return sound;
}

gboolean host_finish(Host *host, gboolean done, GError **error)
{
    GError *failure = NULL;

    if (done)
        return host_commit(host, error);
    if (!host_abort(host, &failure)) {
        g_clear_error(error);
        g_propagate_error(error, failure);
    }
    return FALSE;
}

void host_begin_step(Host *host)
{
    store_begin_step(host->store);
}

void host_end_step(Host *host, gboolean keep)
{
    store_end_step(host->store, keep);
}

void host_log(Host *host, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = text_one_line(text, LOG_LINE_LENGTH);

    store_log(host->store, host->now, line);
    if (host->observer.log && !store_failed(host->store) && !passes_hold_line(host->passes, line))
        host->observer.log(line, host->observer.data);
}

void host_note(Host *host, const HostedGame *hosted, int race, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    store_journal(host->store, hosted, host->now, JOURNAL_NOTE, race, text);
}

void host_lap(Host *host, const char *step)
{
    if (host->observer.lap)
        host->observer.lap(step, host->observer.data);
}
