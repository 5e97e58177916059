/* What falls due by itself. */
#include "galaxy/service/turns.h"
#include "galaxy/store/outbox.h"
#include "guards.h"
#include "internal.h"

#define FACT_CRON "cron"

GPtrArray *turns_begin_cron_call(Host *host)
{
    GPtrArray *games = store_games(host->store);

    store_set_fact(host->store, FACT_CRON, host->now);
    for (guint i = games->len; i-- > 0;)
        if (((HostedGame *)games->pdata[i])->phase != GAME_RUNNING)
            g_ptr_array_remove_index(games, i);
    return games;
}

gint64 turns_last_cron_call(Host *host)
{
    return store_fact(host->store, FACT_CRON);
}

static void end_pause(Host *host, HostedGame *hosted)
{
    deadline_resume(host, hosted);
    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "the pause is over");
    post_tell_all(host, hosted, message_of("the game goes on"),
                  message_of("The pause is over.\n%p\n", turns_deadline(host, hosted)));
}

/* A turn that has waited for the last one's reports must not run before they can be answered. */
static void move_deadline(Host *host, HostedGame *hosted)
{
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    store_save_game(host->store, hosted);
    Message *deadline = turns_deadline(host, hosted);
    g_autofree char *when = message_text(deadline, ENGLISH);

    host_note(host, hosted, NO_RACE, "the reports left after the deadline. %s", when);
    post_tell_all(
        host, hosted, message_of("new deadline"),
        message_of("The reports of turn %d were held up, so the deadline has moved.\n%p\n",
                   hosted->turn, deadline));
}

static void remind(Host *host, HostedGame *hosted, const GPtrArray *seats)
{
    g_autoptr(Message) text =
        message_of("No order of yours has been run in turn %d of %s.\n%p\n\n"
                   "Even an order without commands shows that you are still playing.\n",
                   hosted->turn, hosted->name, turns_deadline(host, hosted));

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead && seat->ordered_turn != hosted->turn)
            post_tell(host, hosted, seat, message_of("reminder for turn %d", hosted->turn),
                      message_copy(text));
    hosted->reminder = 0;
    store_save_game(host->store, hosted);
}

static gboolean all_have_finished(const HostedGame *hosted, const GPtrArray *seats)
{
    gboolean any = FALSE;

    FOR_EACH (const Seat, seat, seats) {
        if (seat->dead || seat_is_bot(seat))
            continue;
        if (seat->finished_turn != hosted->turn)
            return FALSE;
        any = TRUE;
    }
    return any;
}

/* Mails the game master a sentence on why, once a day. Returns a line with the `cause`. */
static Message *hold_turn(Host *host, const HostedGame *hosted, Message *why, Message *cause)
{
    Message *subject = message_of("turn %d of %s waits", hosted->turn + 1, hosted->name);
    g_autoptr(Message) text = message_plain("%p\n\n", why);
    g_autofree char *told = g_strdup_printf("wait of position %lld", (long long)hosted->position);

    say(text,
        "The game goes on once that is mended; 'galaxy-admin doctor' can help.\n"
        "To run it regardless: run %s\n",
        hosted->name);
    if (quota_take(host, told, 1, DAY))
        post_tell_gm(host, message_copy(subject), g_steal_pointer(&text));
    return message_plain("%p: %p", subject, cause);
}

/* A turn waits, lest orders be lost or players be left blind. */
static Message *run_or_hold(Host *host, HostedGame *hosted, const Fetch *fetch, int margin)
{
    if (fetch->rival)
        return NULL;
    if (fetch->error)
        return hold_turn(
            host, hosted,
            message_of("The turn is due, but the mailbox cannot be fetched (%p).",
                       error_cause(fetch->error)),
            message_of("the mailbox cannot be fetched (%p)", error_cause(fetch->error)));
    if (outbox_reports_stuck(host->store, hosted->position))
        return hold_turn(
            host, hosted,
            message_of("The turn is due, but none of the last turn's reports has left."),
            message_of("none of the last turn's reports has left"));
    turns_play(host, hosted, margin);
    return NULL;
}

static Message *meet_deadline(Host *host, HostedGame *hosted, const Fetch *fetch)
{
    /* A late turn skips a slot that would leave the players less time than the delay took. */
    int margin = (int)MIN(host->now - hosted->deadline, MARGIN_OFF_SCHEDULE);

    if (outbox_reports_left(host->store, hosted->position) < hosted->deadline)
        return run_or_hold(host, hosted, fetch, margin);
    move_deadline(host, hosted);
    return NULL;
}

Message *turns_tend(Host *host, gint64 game, const Fetch *fetch)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, game);

    if (!hosted || hosted->phase != GAME_RUNNING)
        return NULL;
    if (hosted->paused && hosted->paused_until && hosted->paused_until <= host->now)
        end_pause(host, hosted);
    if (hosted->paused)
        return NULL;
    if (hosted->deadline && hosted->deadline <= fetch->time)
        return meet_deadline(host, hosted, fetch);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (all_have_finished(hosted, seats))
        return run_or_hold(host, hosted, fetch, MARGIN_OFF_SCHEDULE);
    if (hosted->reminder && hosted->reminder <= fetch->time && !fetch->error)
        remind(host, hosted, seats);
    return NULL;
}
