/* Who has a seat, and who plays it. */
#include "galaxy/service/seats.h"
#include "galaxy/service/access.h"
#include "galaxy/service/lookup.h"
#include "handlers.h"

gboolean admin_add(Call *call, GError **error)
{
    NewSeat wanted = {.race = call->words[1],
                      .team = call_option(call, "team"),
                      .bot = call_option(call, "bot") != NULL,
                      .address = call->words[2],
                      .password = call_option(call, "password"),
                      .language = call_option(call, "language"),
                      .character = call->words[2],
                      .level = call_option(call, "level")};

    return call_show(call, seats_add(call->host, call->hosted, &wanted, error));
}

gboolean admin_approve(Call *call, GError **error)
{
    return call_show(call, seats_approve(call->host, call->hosted, call->words[1], error));
}

gboolean admin_reject(Call *call, GError **error)
{
    return call_show(call, seats_reject(call->host, call->hosted, call->words[1], error));
}

gboolean admin_remove(Call *call, GError **error)
{
    return call_show(call, seats_remove(call->host, call->hosted, call->words[1], error));
}

gboolean admin_mute(Call *call, GError **error)
{
    return call_show(call, seats_mute(call->host, call->hosted, call->words[1], error));
}

gboolean admin_unmute(Call *call, GError **error)
{
    return call_show(call, seats_unmute(call->host, call->hosted, call->words[1], error));
}

gboolean admin_resend(Call *call, GError **error)
{
    return call_show(call, seats_resend(call->host, call->hosted, call->words[1], error));
}

static gboolean change(Call *call, SeatChange *service, GError **error)
{
    return call_show(call,
                     service(call->host, call->hosted, call->words[1], call->words[2], error));
}

gboolean admin_rename(Call *call, GError **error)
{
    return change(call, seats_rename, error);
}

gboolean admin_address(Call *call, GError **error)
{
    return change(call, seats_move, error);
}

gboolean admin_handover(Call *call, GError **error)
{
    return change(call, seats_hand_over, error);
}

gboolean admin_bot(Call *call, GError **error)
{
    return call_show(call, seats_give_to_bot(call->host, call->hosted, call->words[1],
                                             call->words[2], call_option(call, "level"), error));
}

/* If the race was left out, the word in its place is the password and must not be quoted. */
gboolean admin_password(Call *call, GError **error)
{
    const char *usage = call->command->usage;

    if (!(call->hosted = lookup_game(call->host, call->words[0], NULL)))
        return refuse(error, "there is no such game; usage: password %s", usage);
    g_autoptr(Seat) seat = lookup_seat(call->host, call->hosted, call->words[1], NULL);

    if (!seat)
        return refuse(error, "there is no such race; usage: password %s", usage);
    return change(call, seats_renew_password, error);
}

gboolean admin_ban(Call *call, GError **error)
{
    return call_show(call, ban_add(call->host, call->words[0], error));
}

gboolean admin_unban(Call *call, GError **error)
{
    return call_show(call, ban_lift(call->host, call->words[0], error));
}
