/* Mending, checking and ending a game. */
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/history.h"
#include "galaxy/service/play.h"
#include "galaxy/service/seating.h"

gboolean admin_rollback(Call *call, GError **error)
{
    gboolean was_over = call->hosted->phase == GAME_ENDED;
    int turn;

    if (!admin_number(call->words[1], "TURN", 0, G_MAXINT, &turn, error) ||
        !history_rollback(call->host, call->hosted, turn, error))
        return FALSE;
    g_autofree char *deadline = deadline_text(call->host, call->hosted);
    g_autofree char *text =
        g_strdup_printf("The game master has rolled the game back to the moment before turn %d\n"
                        "was run. It is turn %d again, with the orders given in it. Later reports\n"
                        "are void, and so are the orders that answered them; orders stored for\n"
                        "later turns still wait. The command Z shows how you stand.\n\n%s\n",
                        turn, turn - 1, deadline);

    seating_tell_all(call->host, call->hosted, "the game is rolled back", text);
    call_say(call, "%s is back before turn %d, and the players have been told.", call->hosted->name,
             turn);
    g_autoptr(Game) game = was_over ? store_load_core(call->host->store, call->hosted) : NULL;

    if (game && game->commitment->len > 0)
        call_say(call, "Its last reports revealed the seed, from which a player can work out the "
                       "whole map.");
    return call_say_deadline(call);
}

gboolean admin_edit(Call *call, GError **error)
{
    GStrv words = call->words;
    g_autofree char *value = g_strjoinv(" ", words + 4);
    g_autofree char *text = g_strjoin("\n", words[1], words[2], words[3], value, NULL);

    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, EX_USAGE, "an edit must be UTF-8 text");
    g_autoptr(Game) game =
        history_change(call->host, call->hosted, JOURNAL_EDIT, NO_RACE, text, error);

    return game &&
           call_say(call, "The %s of %s %s is now %s.", words[3], words[1], words[2], value);
}

gboolean admin_verify(Call *call, GError **error)
{
    int turns;

    return history_verify(call->host, call->hosted, &turns, error) &&
           call_say(call, "%s is sound: %d turn%s and every order replay to what is stored.",
                    call->hosted->name, turns, turns == 1 ? "" : "s");
}

gboolean admin_end(Call *call, GError **error)
{
    Host *host = call->host;
    g_autofree char *winners = g_strjoinv("\n", call->words + 1);
    g_autoptr(Game) game = history_change(host, call->hosted, JOURNAL_END, NO_RACE, winners, error);
    g_autoptr(GPtrArray) seats = store_seats(host->store, call->hosted);

    if (!game)
        return FALSE;
    reports_send(host, call->hosted, game, seats, host->now);
    g_autofree char *news = play_log_end(host, game);

    return call_say(call, "%s.\nThe last reports are on their way.", news);
}

gboolean admin_delete(Call *call, G_GNUC_UNUSED GError **error)
{
    store_delete_game(call->host->store, call->hosted);
    host_log(call->host, "%s is deleted", call->hosted->name);
    return call_say(call, "%s is deleted.", call->hosted->name);
}
