/* Looking after one race. */
#include "galaxy/front/admin.h"
#include "galaxy/service/bots.h"
#include "galaxy/service/history.h"
#include "galaxy/service/seating.h"

/* Saves the seat, and tells the journal, the player and the game master the same news. */
static gboolean publish(Call *call, const char *subject, const char *news)
{
    g_autofree char *text = g_strdup_printf("Race %s %s.\n", call->seat->name, news);

    store_save_seat(call->host->store, call->seat);
    host_note(call->host, call->hosted, call->seat->race, "%s %s", call->seat->name, news);
    host_tell(call->host, call->hosted, call->seat, subject, text);
    g_string_append(call->out, text);
    return TRUE;
}

static gboolean change_race(Call *call, JournalKind kind, const char *text, GError **error)
{
    g_autoptr(Game) game =
        history_change(call->host, call->hosted, kind, call->seat->race, text, error);

    return game != NULL;
}

gboolean admin_rename(Call *call, GError **error)
{
    g_autofree char *news = g_strdup_printf("is the new name of %s", call->seat->name);
    Name name;

    if (!seating_parse_name(call->host, call->hosted, call->words[2], call->seat, name, error) ||
        (call->hosted->phase == GAME_RUNNING && !change_race(call, JOURNAL_RENAME, name, error)))
        return FALSE;
    name_copy(call->seat->name, name);
    return publish(call, "your race's new name", news);
}

gboolean admin_address(Call *call, GError **error)
{
    if (!admin_check_address(call, call->words[2], error))
        return FALSE;
    if (seat_is_bot(call->seat))
        return admin_replace_bot(call, error);
    host_tell(call->host, call->hosted, call->seat, "your address has changed",
              "The game master has moved your race to another address. Nothing more of\nthis game "
              "will come to this one.\n");
    g_free(call->seat->address);
    call->seat->address = g_strdup(call->words[2]);
    return publish(call, "your address has changed", "has a new address");
}

gboolean admin_password(Call *call, GError **error)
{
    g_autofree char *password =
        call->words[2] ? g_strdup(call->words[2]) : seating_invent_password(NULL);

    if (call->seat->application)
        return fail(error, EX_DATAERR, "%s has only applied; approving it sends a password",
                    call->seat->name);
    if (!bots_check_reads_mail(call->seat, error) ||
        !seating_set_password(call->host, call->hosted, call->seat, password, error))
        return FALSE;
    store_save_seat(call->host->store, call->seat);
    host_note(call->host, call->hosted, call->seat->race, "%s has a new password",
              call->seat->name);
    seating_send_password(call->host, call->hosted, call->seat, password);
    return call_say(call, "A new password for %s goes to %s.", call->seat->name,
                    call->seat->address);
}

gboolean admin_remove(Call *call, GError **error)
{
    if (call->hosted->phase == GAME_OPEN)
        return admin_turn_away(call);
    if (call->seat->dead)
        return fail(error, EX_DATAERR, "%s has already left the game", call->seat->name);
    return change_race(call, JOURNAL_REMOVE, "by the game master", error) &&
           publish(call, "your race is removed", "has been removed by the game master");
}

gboolean admin_mute(Call *call, G_GNUC_UNUSED GError **error)
{
    call->seat->muted = TRUE;
    return publish(call, "you are muted", "is muted, and can write only to the game master");
}

gboolean admin_unmute(Call *call, G_GNUC_UNUSED GError **error)
{
    call->seat->muted = FALSE;
    return publish(call, "you may write again", "may write to other races again");
}
