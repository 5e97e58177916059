/* #reset and #stop. What they find is told only to the mailbox that it concerns. */
#include "galaxy/service/own_seat.h"
#include "exchange.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/stand_ins.h"

static void offer_password(Exchange *exchange, const HostedGame *hosted, const Seat *seat)
{
    g_autofree char *code = reset_issue_code(exchange->host, hosted, seat);

    exchange_send_code(exchange, seat->address,
                       message_of("Somebody has asked for a new password for race %s\n"
                                  "in game %s. Until you confirm that, the old one works.\n",
                                  seat->name, hosted->name),
                       code);
}

gboolean request_reset(Exchange *exchange, GError **error)
{
    Host *host = exchange->host;
    g_autoptr(HostedGame) hosted = lookup_game(host, exchange->request->words[1], NULL);

    /* The word is not repeated, since it may be a password. */
    if (!hosted)
        return refuse(error, "there is no game of that name; #games lists them");
    g_autoptr(GPtrArray) seats = reset_find_seats(host, hosted, exchange->letter->sender);

    if (!seats->len)
        return refuse(error,
                      "this address has no password in %s. Write from\n"
                      "the one that gets your reports, or ask %s",
                      hosted->name, host->config->gm_address);
    exchange->sort = ANSWER_OWN_SEAT;
    FOR_EACH (const Seat, seat, seats)
        if (exchange_may_write(exchange, seat->address))
            offer_password(exchange, hosted, seat);
    return TRUE;
}

static void offer_stop(Exchange *exchange, const Seat *seat)
{
    g_autofree char *code = stop_issue_code(exchange->host, seat);

    exchange_send_code(exchange, seat->address,
                       message_of("Somebody has asked to stop the mail of race %s, which\n"
                                  "its player has moved to this address.\n",
                                  seat->name),
                       code);
}

static void offer_stop_to_stand_in(Exchange *exchange, const char *address)
{
    g_autofree char *code = stand_in_issue_stop_code(exchange->host, address);

    exchange_send_code(exchange, address,
                       message_of("Somebody has asked to stop all mail that comes to this address\n"
                                  "because a player has named it as a stand-in's.\n"),
                       code);
}

/* A forged #stop would send a player's reports to an address that was given up, so it takes a code.
 * Without one that works, it brings one. */
gboolean request_stop(Exchange *exchange, GError **error)
{
    Host *host = exchange->host;
    const char *sender = exchange->letter->sender;

    if (exchange->request->words[1] && request_confirm(exchange, NULL))
        return TRUE;
    g_autoptr(GPtrArray) seats = stop_find_seats(host, sender);
    gboolean stands_in = stand_in_has_address(host, sender);

    if (!seats->len && !stands_in)
        return refuse(error,
                      "this server knows of no player who has moved a game's mail to\n"
                      "this address. To end other mail, ask %s",
                      host->config->gm_address);
    exchange->sort = ANSWER_OWN_SEAT;
    FOR_EACH (const Seat, seat, seats)
        if (exchange_may_write(exchange, seat->address))
            offer_stop(exchange, seat);
    if (stands_in && exchange_may_write(exchange, sender))
        offer_stop_to_stand_in(exchange, sender);
    return TRUE;
}
