/* What follows when a backup has taken the database's place. */
#include "galaxy/service/restore.h"

#include "galaxy/service/date.h"
#include "galaxy/service/post.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/deeds.h"
#include "galaxy/store/devices.h"
#include "situation.h"

/* The moment at which the backup has the game. One that `backup` did not mark is marked now, with
 * the time of the last thing that it knows of. */
static gint64 mark_restore(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) entries = store_entries(host->store, hosted, hosted->position);
    gint64 latest = 0, marked = 0;

    FOR_EACH (const JournalEntry, entry, entries) {
        latest = entry->time;
        if (entry->kind != JOURNAL_NOTE)
            marked = entry->kind == JOURNAL_RESTORE ? entry->time : 0;
    }
    if (marked)
        return marked;
    store_journal(host->store, hosted, latest, JOURNAL_RESTORE, NO_RACE, RESTORE_TEXT);
    return latest;
}

static Message *notice(const HostedGame *hosted, gint64 moment)
{
    Message *text = message_of("The server has been restored from a backup. The game is back at\n"
                               "%p, and all that came after that is lost.\n\n",
                               date_message(moment, NULL));

    if (hosted->phase == GAME_RUNNING)
        say(text,
            "It is turn %d. Reports and replies dated later than the backup are void.\n"
            "Please send again what you ordered in turn %d after that moment, and any\n"
            "orders that you stored since. The command Z shows how you stand. Nobody\n"
            "is marked as finished.\n"
            "The game is paused, and you will be told its next deadline.\n\n",
            hosted->turn, hosted->turn);
    else
        say(text, "The game has not started. Any report that you have had of it is void.\n\n");
    return say(text, "Your password, address and options are those that you had then.\n"
                     "Keep this letter: the game's audit will list the restore.\n");
}

/* Else the turn could run before the lost orders have been sent again. */
static void lift_finish_marks(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (Seat, seat, seats) {
        seat->finished_turn = -1;
        deeds_forget_marks(host->store, seat);
        store_save_seat(host->store, seat);
    }
}

static gboolean settle_game(Host *host, HostedGame *hosted, Message *news, GError **error)
{
    gint64 moment = mark_restore(host, hosted);

    post_to_all(host, hosted, POST_NOTICE, message_of("restored from a backup"),
                notice(hosted, moment));
    if (hosted->phase == GAME_OPEN) {
        say(news, "%s is open, as on %p.\n", hosted->name, date_message(moment, NULL));
        return TRUE;
    }
    lift_finish_marks(host, hosted);
    situation_break_timeline(host, hosted, hosted->turn - 1);
    g_autoptr(Message) paused = turns_pause(host, hosted, "", error);

    say(news, "%s is paused in turn %d, as on %p.\n", hosted->name, hosted->turn,
        date_message(moment, NULL));
    return paused != NULL;
}

Message *restore_settle(Host *host, GError **error)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(Message) news = message_new();

    /* A copy of the file may hold sign-ins that have ended since. */
    store_sign_out_everybody(host->store);
    FOR_EACH (HostedGame, hosted, games)
        if (hosted->phase != GAME_ENDED && !settle_game(host, hosted, news, error))
            return NULL;
    if (message_is_empty(news))
        return message_of("No game is open or running, so nobody is told.\n");
    host_log(host, "the database was restored from a backup");
    return say(g_steal_pointer(&news),
               "The players are told. Repeat each handover, change of address or password\n"
               "and ban that came later, and 'resume' a game once its orders are in again.\n");
}
