/* Letters to the players, and the outbox. */
#include "galaxy/service/bots.h"
#include "galaxy/service/date.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/games.h"
#include "galaxy/service/players.h"
#include "galaxy/service/reports.h"
#include "handlers.h"

gboolean admin_resend(Call *call, GError **error)
{
    if (!call_find(call, NULL, call->words[1], error) ||
        (call->seat && !bots_check_reads_mail(call->seat, error)))
        return FALSE;
    reports_send_again(call->host, call->hosted, call->seat);
    if (!call->seat)
        return call_say(call, "The report of turn %d goes again to every race.",
                        call->hosted->turn);
    return call_say(call, "The report of turn %d goes again to %s.", call->hosted->turn,
                    call->seat->name);
}

static void say_letters(Call *call, GPtrArray *letters, OutboxState state, const char *title)
{
    Message *list = message_new();
    int count = 0;

    for (guint i = 0; i < letters->len; i++) {
        const Queued *letter = letters->pdata[i];

        if (letter->state != state)
            continue;
        count++;
        message_add(list, delivery_describe(letter));
        if (state != OUTBOX_WAITING || !letter->attempts)
            continue;
        if (letter->retry_time > call->host->now)
            say_plain(list, "      failed attempts: %d; next: %p\n", letter->attempts,
                      date_in_figures(letter->retry_time, "%F %R UTC"));
        else
            say_plain(list, "      failed attempts: %d; next: now\n", letter->attempts);
    }
    if (count)
        call_say(call, "%s: %d", title, count);
    call_show(call, list);
}

gboolean admin_outbox(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) letters = delivery_troubles(call->host);

    say_letters(call, letters, OUTBOX_WAITING, "Waiting");
    say_letters(call, letters, OUTBOX_REFUSED, "Set aside");
    say_letters(call, letters, OUTBOX_SENT, "Bounced");
    return letters->len > 0 || call_say(call, "The outbox is empty.");
}

gboolean admin_flush(Call *call, G_GNUC_UNUSED GError **error)
{
    gboolean refused = call_option(call, "refused") != NULL;
    int count = delivery_hasten(call->host, refused);

    if (refused)
        call_say(call, "Letters that were set aside and wait again: %d.", count);
    return !call->files || call_say(call, "Every waiting letter is tried now.");
}

static gboolean announce_in(Call *call, HostedGame *hosted, const char *text, GError **error)
{
    return games_announce(call->host, hosted, text, error) &&
           call_say(call, "Announced in %s: %s", hosted->name, text);
}

gboolean admin_announce(Call *call, GError **error)
{
    g_autofree char *text = call_text(call, call->words + 1, error);

    if (!text)
        return FALSE;
    if (g_ascii_strcasecmp(call->words[0], "all") != 0)
        return call_find(call, call->words[0], NULL, error) &&
               announce_in(call, call->hosted, text, error);
    g_autoptr(GPtrArray) games = lookup_games(call->host);

    for (guint i = 0; i < games->len; i++)
        if (((HostedGame *)games->pdata[i])->phase != GAME_ENDED &&
            !announce_in(call, games->pdata[i], text, error))
            return FALSE;
    return call->out->len > 0 || fail(error, EX_DATAERR, "no game is open or running");
}

gboolean admin_tell(Call *call, GError **error)
{
    g_autofree char *text = call_text(call, call->words + 2, error);

    return text && players_tell(call->host, call->hosted, call->seat, text, error) &&
           call_say(call, "Sent to %s.", call->seat->name);
}
