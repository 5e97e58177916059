/* Giving a seat to the computer, and back to a person. */
#include "galaxy/engine/bot.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/seating.h"

/* Without a name, the characters take turns. */
static gboolean take_character(Call *call, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(call->host->store, call->hosted);
    g_auto(GStrv) names = character_names();
    guint bots = 0;

    for (guint i = 0; i < seats->len; i++)
        bots += seat_is_bot(seats->pdata[i]);
    g_autofree char *name = g_ascii_strdown(typed ? typed : names[bots % g_strv_length(names)], -1);
    g_autoptr(Character) character = character_builtin(name, error);

    if (character)
        name_copy(call->seat->bot, name);
    return character != NULL;
}

gboolean admin_add_bot(Call *call, GError **error)
{
    if (call_option(call, "password"))
        return fail(error, EX_USAGE, "a bot has no password; leave --password out");
    if (!take_character(call, call->words[2], error) ||
        !seating_admit(call->host, call->hosted, call->seat, NULL, error))
        return FALSE;
    return call_say(call, "%s has a seat in %s. The computer plays it as a %s.", call->seat->name,
                    call->hosted->name, call->seat->bot);
}

static void dismiss_player(Call *call)
{
    Seat *seat = call->seat;
    g_autofree char *text = g_strdup_printf(
        "The game master has given race %s to the computer. Your password no\nlonger works, and "
        "your stored orders are discarded. To have the race back,\nwrite to %s.\n",
        seat->name, call->host->config->gm_address);

    host_tell(call->host, call->hosted, seat, "the computer has taken your seat", text);
    store_discard_orders(call->host->store, call->hosted, seat->race, 0, G_MAXINT);
    call_say(call, "Its player has been told. To give the seat back: address %s %s %s",
             call->hosted->name, seat->name, seat->address);
    g_clear_pointer(&seat->address, g_free);
    g_clear_pointer(&seat->password_hash, g_free);
}

gboolean admin_bot(Call *call, GError **error)
{
    Seat *seat = call->seat;

    if (seat->application)
        return fail(error, EX_DATAERR, "%s has only applied, and has no seat", seat->name);
    if (seat->dead)
        return fail(error, EX_DATAERR, "%s has left the game", seat->name);
    if ((call->words[2] || !seat_is_bot(seat)) && !take_character(call, call->words[2], error))
        return FALSE;
    call_say(call, "The computer plays %s as a %s.", seat->name, seat->bot);
    if (seat->address)
        dismiss_player(call);
    store_save_seat(call->host->store, seat);
    host_note(call->host, call->hosted, seat->race, "the computer plays %s as a %s", seat->name,
              seat->bot);
    return TRUE;
}

gboolean admin_replace_bot(Call *call, GError **error)
{
    g_autoptr(GPtrArray) seats = g_ptr_array_new();
    g_autofree char *password = seating_invent_password(NULL);
    Seat *seat = call->seat;

    if (!seating_set_password(call->host, call->hosted, seat, password, error))
        return FALSE;
    *seat->bot = '\0';
    seat->address = g_strdup(call->words[2]);
    store_save_seat(call->host->store, seat);
    host_note(call->host, call->hosted, seat->race, "a person plays %s", seat->name);
    seating_welcome(call->host, call->hosted, seat, password);
    g_ptr_array_add(seats, seat);
    if (call->hosted->phase != GAME_OPEN)
        reports_resend(call->host, call->hosted, seats);
    return call_say(call, "The computer leaves %s to %s, who is sent a password.", seat->name,
                    seat->address);
}
