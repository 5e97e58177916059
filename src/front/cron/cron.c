#include "galaxy/front/cron.h"

#include "galaxy/front/program.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/newspaper.h"
#include "galaxy/service/turns.h"

#include <stdio.h>

static void show_lap(const char *step, void *stopwatch)
{
    fprintf(stderr, "%10.1f ms  %s\n", g_timer_elapsed(stopwatch, NULL) * 1000, step);
    g_timer_start(stopwatch);
}

/* FALSE after a failure, whose exit status it sets. */
static gboolean commit(Host *host, int *status)
{
    g_autoptr(GError) error = NULL;

    if (!host_commit(host, &error))
        *status = program_complain(error);
    return !error;
}

/* Each game has a transaction of its own, so that one game's failure spares the others. */
static int tend_all(Host *host, const Fetch *fetch)
{
    int status = EX_OK;

    host_begin(host, WRITING);
    g_autoptr(GPtrArray) games = turns_begin_cron_call(host);

    if (!commit(host, &status))
        return status;
    FOR_EACH (const HostedGame, hosted, games) {
        host_begin(host, WRITING);
        g_autoptr(Message) delay = turns_tend(host, hosted->id, fetch);
        g_autofree char *line = delay ? message_text(delay, ENGLISH) : NULL;

        if (line)
            program_warn(line);
        commit(host, &status);
    }
    host_begin(host, WRITING);
    newspaper_tend(host);
    commit(host, &status);
    return status;
}

static int fetch_tend_and_send(Host *host, Fetcher *fetcher)
{
    g_autoptr(GError) fetch_error = NULL;
    g_autoptr(GError) early = NULL;
    g_autoptr(GError) late = NULL;
    Fetch fetch = {.time = host_clock()};

    if (host->config->fetch.url && !fetcher(host, &fetch_error)) {
        fetch.error = fetch_error;
        fetch.rival = g_error_matches(fetch_error, GALAXY_ERROR, EX_UNAVAILABLE);
        if (!fetch.rival)
            program_complain(fetch_error);
    }
    /* Reports that are stuck get their chance before a turn waits for them. */
    if (!delivery_flush(host, &early))
        program_complain(early);
    int status = tend_all(host, &fetch);

    if (!delivery_flush(host, &late) && !early)
        program_complain(late);
    return status;
}

/* A call that overlaps another leaves the work to it. */
static int answer_cron(Host *host, Fetcher *fetcher)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lock) lock = lock_try(host->config, "cron", &error);

    if (error)
        return program_complain(error);
    return lock ? fetch_tend_and_send(host, fetcher) : EX_OK;
}

static gboolean run_turn(Host *host, const char *game, GError **error)
{
    host_begin(host, WRITING);
    g_autoptr(HostedGame) hosted = lookup_game(host, game, error);

    return host_finish(host, hosted && turns_run(host, hosted, error), error);
}

int cron_run(const char *config, const char *game, gboolean timings, Fetcher *fetcher)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);
    g_autoptr(GTimer) stopwatch = g_timer_new();

    if (!host)
        return program_complain(error);
    host->observer.lap = timings ? show_lap : NULL;
    host->observer.data = stopwatch;
    if (!game)
        return answer_cron(host, fetcher);
    if (!run_turn(host, game, &error))
        return program_complain(error);
    host_lap(host, "commit");
    program_flush(host);
    host_lap(host, "sending");
    return EX_OK;
}
