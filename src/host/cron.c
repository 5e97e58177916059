#include "cron.h"

#include "deadline.h"
#include "galaxy/outbox.h"
#include "lock.h"
#include "newspaper.h"
#include "play.h"
#include "seating.h"

#include <stdio.h>

typedef struct {
    Host *host;
    gint64 fetched;      /* every letter that came before this time has been handled */
    gboolean rival;      /* another program is fetching */
    GError *fetch_error; /* or else why the mailbox could not be emptied */
} Round;

static gboolean all_have_finished(const GameRecord *record, GPtrArray *seats)
{
    gboolean any = FALSE;

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (seat->dead || seat_is_bot(seat))
            continue;
        if (seat->finished_turn != record->turn)
            return FALSE;
        any = TRUE;
    }
    return any;
}

static void remind(Host *host, GameRecord *record, GPtrArray *seats)
{
    g_autofree char *deadline = deadline_text(host, record);
    g_autofree char *subject = g_strdup_printf("reminder for turn %d", record->turn);
    g_autofree char *text =
        g_strdup_printf("No order of yours has been run in turn %d of %s.\n%s\n\n"
                        "Even an order without commands shows that you are still playing.\n",
                        record->turn, record->name, deadline);

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (!seat->dead && seat->ordered_turn != record->turn)
            host_tell(host, record, seat, subject, text);
    }
    record->reminder = 0;
    store_save_game(host->store, record);
}

/* Whether a due turn must wait, lest orders be lost or players be left blind. */
static gboolean must_wait(const Round *round, const GameRecord *record)
{
    Host *host = round->host;

    if (round->rival)
        return TRUE;
    if (!round->fetch_error && !outbox_reports_stuck(host->store, record->position))
        return FALSE;
    g_autofree char *subject =
        g_strdup_printf("turn %d of %s waits", record->turn + 1, record->name);
    g_autofree char *cause =
        round->fetch_error
            ? g_strdup_printf("the mailbox cannot be fetched (%s)", round->fetch_error->message)
            : g_strdup("none of the last turn's reports has left");
    g_autofree char *text = g_strdup_printf(
        "The turn is due, but %s.\n\nThe game goes on once that is mended; 'galaxy-admin doctor' "
        "can help.\nTo run it regardless: run %s\n",
        cause, record->name);
    g_autofree char *told = g_strdup_printf("wait of position %" G_GINT64_FORMAT, record->position);

    fprintf(stderr, "%s: %s: %s\n", g_get_prgname(), subject, cause);
    if (host_allows(host, told, 1, DAY))
        host_tell_gm(host, subject, text);
    return TRUE;
}

static void end_pause(Host *host, GameRecord *record)
{
    deadline_resume(host, record);
    store_save_game(host->store, record);
    host_note(host, record, NO_RACE, "the pause is over");
    g_autofree char *deadline = deadline_text(host, record);
    g_autofree char *text = g_strdup_printf("The pause is over.\n%s\n", deadline);

    seating_tell_all(host, record, "the game goes on", text);
}

/* A turn that has waited for the last one's reports must not run before they can be answered. */
static void move_deadline(Host *host, GameRecord *record)
{
    deadline_set(host, record, MARGIN_OFF_SCHEDULE);
    store_save_game(host->store, record);
    g_autofree char *deadline = deadline_text(host, record);
    g_autofree char *text =
        g_strdup_printf("The reports of turn %d were held up, so the deadline has moved.\n%s\n",
                        record->turn, deadline);

    host_note(host, record, NO_RACE, "the reports left after the deadline. %s", deadline);
    seating_tell_all(host, record, "new deadline", text);
}

static void tend(const Round *round, GameRecord *record)
{
    Host *host = round->host;

    if (record->paused && record->paused_until && record->paused_until <= host->now)
        end_pause(host, record);
    if (record->paused)
        return;
    g_autoptr(GPtrArray) seats = store_seats(host->store, record);
    gboolean due = record->deadline && record->deadline <= round->fetched;

    if (due && outbox_reports_left(host->store, record->position) >= record->deadline) {
        move_deadline(host, record);
    } else if (due) {
        /* A late turn skips a slot that would leave the players less time than the delay took. */
        int margin = (int)MIN(host->now - record->deadline, MARGIN_OFF_SCHEDULE);

        if (!must_wait(round, record))
            play_turn(host, record, margin);
    } else if (all_have_finished(record, seats)) {
        if (!must_wait(round, record))
            play_turn(host, record, MARGIN_OFF_SCHEDULE);
    } else if (record->reminder && record->reminder <= round->fetched && !round->rival &&
               !round->fetch_error) {
        remind(host, record, seats);
    }
}

/* The game is read again under the lock: the game master may just have run or paused it. */
static gboolean tend_game(const Round *round, gint64 id, GError **error)
{
    host_begin(round->host, WRITING);
    g_autoptr(GameRecord) record = store_game(round->host->store, id);

    if (record && record->phase == GAME_RUNNING)
        tend(round, record);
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
        const GameRecord *record = games->pdata[i];

        if (record->phase == GAME_RUNNING && !tend_game(&round, record->id, &error))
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
