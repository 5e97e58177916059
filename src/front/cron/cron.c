#include "galaxy/front/cron.h"

#include "galaxy/service/deadline.h"
#include "galaxy/service/lock.h"
#include "galaxy/service/newspaper.h"
#include "galaxy/service/play.h"
#include "galaxy/service/seating.h"
#include "galaxy/store/outbox.h"

#include <stdio.h>

typedef struct {
    Host *host;
    gint64 fetched;      /* every letter that came before this time has been handled */
    gboolean rival;      /* another program is fetching */
    GError *fetch_error; /* or else why the mailbox could not be emptied */
} Round;

static gboolean all_have_finished(const HostedGame *hosted, GPtrArray *seats)
{
    gboolean any = FALSE;

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (seat->dead || seat_is_bot(seat))
            continue;
        if (seat->finished_turn != hosted->turn)
            return FALSE;
        any = TRUE;
    }
    return any;
}

static void remind(Host *host, HostedGame *hosted, GPtrArray *seats)
{
    g_autofree char *deadline = deadline_text(host, hosted);
    g_autofree char *subject = g_strdup_printf("reminder for turn %d", hosted->turn);
    g_autofree char *text =
        g_strdup_printf("No order of yours has been run in turn %d of %s.\n%s\n\n"
                        "Even an order without commands shows that you are still playing.\n",
                        hosted->turn, hosted->name, deadline);

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (!seat->dead && seat->ordered_turn != hosted->turn)
            host_tell(host, hosted, seat, subject, text);
    }
    hosted->reminder = 0;
    store_save_game(host->store, hosted);
}

/* Whether a due turn must wait, lest orders be lost or players be left blind. */
static gboolean must_wait(const Round *round, const HostedGame *hosted)
{
    Host *host = round->host;

    if (round->rival)
        return TRUE;
    if (!round->fetch_error && !outbox_reports_stuck(host->store, hosted->position))
        return FALSE;
    g_autofree char *subject =
        g_strdup_printf("turn %d of %s waits", hosted->turn + 1, hosted->name);
    g_autofree char *cause =
        round->fetch_error
            ? g_strdup_printf("the mailbox cannot be fetched (%s)", round->fetch_error->message)
            : g_strdup("none of the last turn's reports has left");
    g_autofree char *text = g_strdup_printf(
        "The turn is due, but %s.\n\nThe game goes on once that is mended; 'galaxy-admin doctor' "
        "can help.\nTo run it regardless: run %s\n",
        cause, hosted->name);
    g_autofree char *told = g_strdup_printf("wait of position %" G_GINT64_FORMAT, hosted->position);

    fprintf(stderr, "%s: %s: %s\n", g_get_prgname(), subject, cause);
    if (host_allows(host, told, 1, DAY))
        host_tell_gm(host, subject, text);
    return TRUE;
}

static void end_pause(Host *host, HostedGame *hosted)
{
    deadline_resume(host, hosted);
    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "the pause is over");
    g_autofree char *deadline = deadline_text(host, hosted);
    g_autofree char *text = g_strdup_printf("The pause is over.\n%s\n", deadline);

    seating_tell_all(host, hosted, "the game goes on", text);
}

/* A turn that has waited for the last one's reports must not run before they can be answered. */
static void move_deadline(Host *host, HostedGame *hosted)
{
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    store_save_game(host->store, hosted);
    g_autofree char *deadline = deadline_text(host, hosted);
    g_autofree char *text =
        g_strdup_printf("The reports of turn %d were held up, so the deadline has moved.\n%s\n",
                        hosted->turn, deadline);

    host_note(host, hosted, NO_RACE, "the reports left after the deadline. %s", deadline);
    seating_tell_all(host, hosted, "new deadline", text);
}

static void tend(const Round *round, HostedGame *hosted)
{
    Host *host = round->host;

    if (hosted->paused && hosted->paused_until && hosted->paused_until <= host->now)
        end_pause(host, hosted);
    if (hosted->paused)
        return;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    gboolean due = hosted->deadline && hosted->deadline <= round->fetched;

    if (due && outbox_reports_left(host->store, hosted->position) >= hosted->deadline) {
        move_deadline(host, hosted);
    } else if (due) {
        /* A late turn skips a slot that would leave the players less time than the delay took. */
        int margin = (int)MIN(host->now - hosted->deadline, MARGIN_OFF_SCHEDULE);

        if (!must_wait(round, hosted))
            play_turn(host, hosted, margin);
    } else if (all_have_finished(hosted, seats)) {
        if (!must_wait(round, hosted))
            play_turn(host, hosted, MARGIN_OFF_SCHEDULE);
    } else if (hosted->reminder && hosted->reminder <= round->fetched && !round->rival &&
               !round->fetch_error) {
        remind(host, hosted, seats);
    }
}

/* The game is read again under the lock: the game master may just have run or paused it. */
static gboolean tend_game(const Round *round, gint64 id, GError **error)
{
    host_begin(round->host, WRITING);
    g_autoptr(HostedGame) hosted = store_game(round->host->store, id);

    if (hosted && hosted->phase == GAME_RUNNING)
        tend(round, hosted);
    return store_commit(round->host->store, error);
}

static gboolean tend_newspaper(Host *host, GError **error)
{
    host_begin(host, WRITING);
    newspaper_tend(host);
    return store_commit(host->store, error);
}

static void fetch(Round *round)
{
    round->fetched = host_clock();
    if (!round->host->config->fetch.url || host_fetch(round->host, &round->fetch_error))
        return;
    round->rival = g_error_matches(round->fetch_error, GALAXY_ERROR, EX_UNAVAILABLE);
    if (!round->rival)
        host_complain(round->fetch_error);
}

static int run_round(Host *host)
{
    Round round = {.host = host};
    g_autoptr(GError) error = NULL;
    int status = EX_OK;

    fetch(&round);
    /* Reports that are stuck get their chance before a turn waits for them. */
    gboolean mail_leaves = host_flush(host, FLUSH_DUE, &error);

    if (!mail_leaves)
        host_complain(error);
    g_clear_error(&error);
    host_begin(host, WRITING);
    store_set_fact(host->store, FACT_CRON, host->now);
    g_autoptr(GPtrArray) games = store_games(host->store);
    gboolean readable = store_commit(host->store, &error);

    if (!readable)
        status = host_complain(error);
    for (guint i = 0; readable && i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];

        if (hosted->phase == GAME_RUNNING && !tend_game(&round, hosted->id, &error))
            status = host_complain(error);
        g_clear_error(&error);
    }
    if (readable && !tend_newspaper(host, &error))
        status = host_complain(error);
    g_clear_error(&error);
    if (!host_flush(host, FLUSH_DUE, &error) && mail_leaves)
        host_complain(error);
    g_clear_error(&round.fetch_error);
    return status;
}

/* A call that overlaps another leaves the work to it. */
int cron_run(Host *host)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lock) lock = lock_try(host->config, "cron", &error);

    if (error)
        return host_complain(error);
    return lock ? run_round(host) : EX_OK;
}
