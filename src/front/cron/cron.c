#include "galaxy/front/cron.h"

#include "galaxy/front/program.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/duties.h"
#include "galaxy/service/keepsakes.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/turns.h"
#include "round.h"

#include <stdio.h>

enum { LONGEST_CALL = HOUR, PAUSE_MICROSECONDS = 20000 };

static gboolean last_call_is_old(Host *host)
{
    host_begin(host, READING);
    gint64 began = duties_last_call(host);

    return host_commit(host, NULL) && host->now - began >= LONGEST_CALL;
}

/* A call that overlaps another leaves the work to it, unless that seems to hang. It may also only
 * just have begun, and not have said so yet. */
static void work_alone(Round *round)
{
    Host *host = round->host;
    gint64 limit = g_get_monotonic_time() + (gint64)host->config->lock_wait * G_USEC_PER_SEC;
    g_autoptr(GError) error = NULL;
    g_autoptr(Lock) lock = NULL;

    while (!(lock = lock_try(host->config, "cron", &error)) && !error && last_call_is_old(host)) {
        if (g_get_monotonic_time() >= limit) {
            round_fail(round, TROUBLE_TURN, EX_TEMPFAIL,
                       "an earlier galaxy-turn has been at work for over an hour, and no turn runs "
                       "until it ends or is killed");
            return;
        }
        g_usleep(PAUSE_MICROSECONDS);
    }
    if (error)
        round_fail(round, TROUBLE_DISK, error_status(error), error->message);
    if (lock)
        round_work(round);
}

/* Sending is outside the work that one call does at a time: while one waits for a slow provider,
 * the next finds the sending taken care of, and goes on to the turns. */
static int answer_cron(Host *host, Fetcher *fetcher)
{
    Round round = {.host = host, .fetcher = fetcher};
    g_autoptr(GError) early = NULL;
    g_autoptr(GError) late = NULL;
    g_autoptr(GError) unmade = NULL;

    duties_withdraw_notices(host);
    /* Reports that are stuck get their chance before a turn waits for them. */
    delivery_flush_with(host, FLUSH_CRON, &early);
    work_alone(&round);
    round_raise_alerts(&round);
    if (!delivery_flush_with(host, FLUSH_GALAXYD, &late) || early)
        round_fail(&round, TROUBLE_COUNT, EX_TEMPFAIL, (late ? late : early)->message);
    if (late)
        duties_withdraw_notices(host);
    /* Last, since it may take long, and nothing waits for it. */
    if (!keepsakes_tend(host, &unmade))
        round_fail(&round, TROUBLE_COUNT, error_status(unmade), unmade->message);
    return round.status;
}

/* Only a sound configuration says whom to alert. */
static void alert_of_database(const char *given, const GError *cause)
{
    g_autofree char *path = config_path(given);
    g_autoptr(Config) config = error_status(cause) == EX_CONFIG ? NULL : config_load(path, NULL);
    g_autoptr(GError) error = NULL;

    if (!config)
        return;
    alert_note(config, TROUBLE_DATABASE, cause->message);
    if (!alert_tend(config, NULL, &error))
        program_complain(error);
}

static void show_lap(const char *step, void *stopwatch)
{
    fprintf(stderr, "%10.1f ms  %s\n", g_timer_elapsed(stopwatch, NULL) * 1000, step);
    g_timer_start(stopwatch);
}

static gboolean run_turn(Host *host, const char *game, GError **error)
{
    gboolean done;

    arrivals_await(host->config);
    do {
        host_begin_pass(host);
        g_autoptr(HostedGame) hosted = lookup_game(host, game, error);

        done = hosted && turns_run(host, hosted, error);
    } while (host_repeat(host, error));
    return host_finish(host, done, error);
}

int cron_run(const char *config, const char *game, gboolean timings, Fetcher *fetcher)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);
    g_autoptr(GTimer) stopwatch = g_timer_new();

    if (!host) {
        int status = program_complain(error);

        if (!game)
            alert_of_database(config, error);
        return status;
    }
    host->observer.lap = timings ? show_lap : NULL;
    host->observer.data = stopwatch;
    if (!game)
        return answer_cron(host, fetcher);
    if (!fetching_before_turn(host, fetcher, game, &error) || !run_turn(host, game, &error))
        return program_complain(error);
    host_lap(host, "commit");
    program_flush(host);
    host_lap(host, "sending");
    return EX_OK;
}
