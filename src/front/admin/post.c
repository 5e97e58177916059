/* Letters to the players, and whose letters are read. */
#include "galaxy/base/address.h"
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/bots.h"
#include "galaxy/service/date.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/history.h"
#include "galaxy/service/seating.h"

#include <string.h>

gboolean admin_resend(Call *call, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(call->host->store, call->hosted);

    if (call->words[1] &&
        !(call->seat = lookup_seat(call->host, call->hosted, call->words[1], error)))
        return FALSE;
    if (call->seat && !bots_check_reads_mail(call->seat, error))
        return FALSE;
    for (guint i = seats->len; i-- > 0;) {
        const Seat *seat = seats->pdata[i];

        if (call->seat ? seat->id != call->seat->id
                       : seat->dead && call->hosted->phase != GAME_ENDED)
            g_ptr_array_remove_index(seats, i);
    }
    reports_resend(call->host, call->hosted, seats);
    return call_say(call, "The report of turn %d goes again to %s.", call->hosted->turn,
                    call->seat ? call->seat->name : "every race");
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
    message_append(list, ENGLISH, call->out);
    message_free(list);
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
    if (call_option(call, "refused"))
        call_say(call, "Letters that were set aside and wait again: %d.",
                 delivery_retry_refused(call->host));
    call->host->flush_scope = FLUSH_ALL;
    return !call->files || call_say(call, "Every waiting letter is tried now.");
}

char *admin_text(const Call *call, GStrv words, GError **error)
{
    g_autofree char *joined = g_strstrip(g_strjoinv(" ", words));

    if (!*joined || strlen(joined) > ADMIN_TEXT_MAX || !g_utf8_validate(joined, -1, NULL)) {
        error_set(error, EX_USAGE, "the text must be 1 to %d bytes of UTF-8", ADMIN_TEXT_MAX);
        return NULL;
    }
    GString *text = g_string_new(joined);

    text_blank(text, call->host->config->gm_password);
    return g_string_free(text, FALSE);
}

static gboolean announce_in(Call *call, HostedGame *hosted, const char *text, GError **error)
{
    g_autofree char *letter = g_strdup_printf("The game master announces:\n\n%s\n", text);

    if (hosted->phase == GAME_RUNNING) {
        g_autoptr(Game) game =
            history_change(call->host, hosted, JOURNAL_ANNOUNCE, NO_RACE, text, error);

        if (!game)
            return FALSE;
    } else {
        host_note(call->host, hosted, NO_RACE, "announcement: %s", text);
    }
    seating_tell_all(call->host, hosted, "announcement", letter);
    return call_say(call, "Announced in %s: %s", hosted->name, text);
}

gboolean admin_announce(Call *call, GError **error)
{
    g_autofree char *text = admin_text(call, call->words + 1, error);

    if (!text)
        return FALSE;
    if (g_ascii_strcasecmp(call->words[0], "all") != 0)
        return (call->hosted = lookup_game(call->host, call->words[0], error)) &&
               announce_in(call, call->hosted, text, error);
    g_autoptr(GPtrArray) games = store_games(call->host->store);

    for (guint i = 0; i < games->len; i++)
        if (((HostedGame *)games->pdata[i])->phase != GAME_ENDED &&
            !announce_in(call, games->pdata[i], text, error))
            return FALSE;
    return call->out->len > 0 || fail(error, EX_DATAERR, "no game is open or running");
}

gboolean admin_tell(Call *call, GError **error)
{
    g_autofree char *text = admin_text(call, call->words + 2, error);

    if (!text || !bots_check_reads_mail(call->seat, error))
        return FALSE;
    const char *game = call->hosted->name;
    g_autofree char *letter =
        g_strdup_printf("To %s: a letter from the game master.\n\n%s\n\n-- \nTo answer, write to "
                        "%s with your own password in\n"
                        "this first line: #mail %s GM %s PASSWORD\n",
                        call->seat->name, text, call->host->config->address, game, game);

    host_tell(call->host, call->hosted, call->seat, "letter from the game master", letter);
    host_note(call->host, call->hosted, call->seat->race, "told: %s", text);
    return call_say(call, "Sent to %s.", call->seat->name);
}

gboolean admin_ban(Call *call, GError **error)
{
    const char *address = call->words[0];

    if (!address_is_valid(address))
        return fail(error, EX_DATAERR, "the address must be a bare one, such as name@example.org");
    if (config_is_gm_sender(call->host->config, address))
        return fail(error, EX_DATAERR, "%s is the game master's own address", address);
    store_set_banned(call->host->store, address, TRUE);
    host_log(call->host, "%s is banned", address);
    return call_say(call, "Letters from %s are dropped from now on.", address);
}

gboolean admin_unban(Call *call, GError **error)
{
    if (!store_is_banned(call->host->store, call->words[0]))
        return fail(error, EX_DATAERR, "that address is not banned");
    store_set_banned(call->host->store, call->words[0], FALSE);
    host_log(call->host, "%s is no longer banned", call->words[0]);
    return call_say(call, "Letters from %s are read again.", call->words[0]);
}
