/* Who has a seat, and who plays it. */
#include "galaxy/service/players.h"
#include "handlers.h"

static gboolean say_seated(Call *call)
{
    const Seat *seat = call->seat;

    if (seat_is_bot(seat))
        call_say(call, "%s has a seat in %s. The computer plays it as a %s.", seat->name,
                 call->hosted->name, seat->bot);
    else
        call_say(call, "%s has a seat in %s. The password goes to %s.", seat->name,
                 call->hosted->name, seat->address);
    return call->hosted->phase == GAME_OPEN || call_say(call, "The game is full, and has started.");
}

static gboolean add_bot(Call *call, GError **error)
{
    if (call_option(call, "password"))
        return fail(error, EX_USAGE, "a bot has no password; leave --password out");
    return players_add_bot(call->host, call->hosted, call->seat, call->words[2], error);
}

static gboolean add_player(Call *call, GError **error)
{
    if (!call->words[2])
        return fail(error, EX_USAGE, "give the player's address, or --bot for a computer race");
    return players_add_person(call->host, call->hosted, call->seat, call->words[2],
                              call_option(call, "password"), error);
}

gboolean admin_add(Call *call, GError **error)
{
    AdminHandler *add = call_option(call, "bot") ? add_bot : add_player;

    call->seat = players_new_seat(call->host, call->hosted, call->words[1],
                                  call_option(call, "team"), error);
    return call->seat && add(call, error) && say_seated(call);
}

gboolean admin_approve(Call *call, GError **error)
{
    if (!call->seat->application)
        return call_say(call, "%s already has a seat.", call->seat->name);
    return players_approve(call->host, call->hosted, call->seat, error) && say_seated(call);
}

static gboolean turn_away(Call *call)
{
    players_turn_away(call->host, call->hosted, call->seat);
    return call_say(call, "%s is turned away, and has been told.", call->seat->name);
}

gboolean admin_reject(Call *call, GError **error)
{
    if (!call->seat->application)
        return fail(error, EX_DATAERR, "%s already has a seat; 'remove' takes it away",
                    call->seat->name);
    return turn_away(call);
}

gboolean admin_remove(Call *call, GError **error)
{
    if (call->hosted->phase == GAME_OPEN)
        return turn_away(call);
    return call_show(call, players_remove(call->host, call->hosted, call->seat, error));
}

gboolean admin_rename(Call *call, GError **error)
{
    return call_show(call,
                     players_rename(call->host, call->hosted, call->seat, call->words[2], error));
}

gboolean admin_address(Call *call, GError **error)
{
    const char *address = call->words[2];

    if (!seat_is_bot(call->seat))
        return call_show(call, players_move(call->host, call->hosted, call->seat, address, error));
    return players_give_to_person(call->host, call->hosted, call->seat, address, error) &&
           call_say(call, "The computer leaves %s to %s, who is sent a password.", call->seat->name,
                    address);
}

gboolean admin_password(Call *call, GError **error)
{
    return players_renew_password(call->host, call->hosted, call->seat, call->words[2], error) &&
           call_say(call, "A new password for %s goes to %s.", call->seat->name,
                    call->seat->address);
}

gboolean admin_bot(Call *call, GError **error)
{
    g_autofree char *player = g_strdup(call->seat->address);

    if (!players_give_to_bot(call->host, call->hosted, call->seat, call->words[2], error))
        return FALSE;
    call_say(call, "The computer plays %s as a %s.", call->seat->name, call->seat->bot);
    if (player)
        call_say(call, "Its player has been told. To give the seat back: address %s %s %s",
                 call->hosted->name, call->seat->name, player);
    return TRUE;
}

gboolean admin_mute(Call *call, G_GNUC_UNUSED GError **error)
{
    return call_show(call, players_mute(call->host, call->hosted, call->seat));
}

gboolean admin_unmute(Call *call, G_GNUC_UNUSED GError **error)
{
    return call_show(call, players_unmute(call->host, call->hosted, call->seat));
}

gboolean admin_ban(Call *call, GError **error)
{
    return players_ban(call->host, call->words[0], error) &&
           call_say(call, "Letters from %s are dropped from now on.", call->words[0]);
}

gboolean admin_unban(Call *call, GError **error)
{
    return players_unban(call->host, call->words[0], error) &&
           call_say(call, "Letters from %s are read again.", call->words[0]);
}
