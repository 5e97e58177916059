/* A stand-in's address says yes, with #confirm, or no, with #stop. */
#include "galaxy/base/address.h"
#include "galaxy/store/stand_ins.h"
#include "guards.h"
#include "mailing.h"
#include "moving.h"
#include "roster.h"
#include "stand_in.h"

/* A refusal would tell who plays. */
static void warn_of_rival(Host *host, const HostedGame *hosted, const Seat *seat,
                          const char *address)
{
    g_autofree char *told = g_strdup_printf("rival stand-in of %lld", (long long)seat->id);

    if (roster_has_address(host, hosted, address, seat) && quota_take(host, told, 1, DAY))
        post_tell_gm(host, message_of("%s: a player stands in for another", hosted->name),
                     message_of("%s plays in this game, and now gets the reports of\n"
                                "%s too, as its stand-in. If your club does not allow that, end\n"
                                "it with a new password:\n\npassword %s %s\n",
                                address, seat->name, hosted->name, seat->name));
}

gboolean stand_in_confirm(Host *host, const char *waiting, GError **error)
{
    g_autoptr(StandIn) stand_in = store_stand_in(host->store, g_ascii_strtoll(waiting, NULL, 10));
    g_autoptr(Seat) seat = stand_in ? store_seat_of_stand_in(host->store, stand_in) : NULL;
    g_autoptr(HostedGame) hosted = seat ? store_game(host->store, seat->game) : NULL;

    if (!hosted)
        return refuse(error, "that code is void: the stand-in's password has ended");
    if (seat->dead)
        return refuse(error, "that code is void: race %s has left the game", seat->name);
    Message *refusal = moving_refusal(host, stand_in->address);

    if (refusal)
        return fail_with(error, EX_DATAERR, refusal);
    if (stand_in->confirmed)
        return refuse(error, "this address is confirmed already");
    store_confirm_stand_in(host->store, stand_in, TRUE);
    host_note(host, hosted, seat->race, "stand-in %lld of %s has confirmed its address",
              (long long)stand_in->id, seat->name);
    post_send(
        host,
        (Post){.seat = seat,
               .stand_in = stand_in,
               .hosted = hosted,
               .subject = message_of("you stand in for %s", seat->name),
               .text = message_of(
                   "The reports of race %s now come here too, and so do the replies to\n"
                   "your orders. Its last report follows. Give orders with the password that\n"
                   "its player has passed on; a letter with the line #help brings the manual.\n"
                   "\n%p",
                   seat->name, stand_in_footer(stand_in))});
    mailing_report_to_stand_in(host, hosted, seat, stand_in, NULL);
    post_tell(host, hosted, seat, message_of("your stand-in gets your reports"),
              message_of("%s has sent its code back.\n\n%p", stand_in->address,
                         stand_ins_listing(host, seat)));
    warn_of_rival(host, hosted, seat, stand_in->address);
    return TRUE;
}

/* Those whose mail goes, or is meant to go, to an address's mailbox. */
static GPtrArray *stand_ins_at(Host *host, const char *address)
{
    GPtrArray *stand_ins = store_addressed_stand_ins(host->store);
    g_autofree char *wanted = address_mailbox(address);

    for (guint i = stand_ins->len; i-- > 0;) {
        g_autofree char *mailbox = address_mailbox(((StandIn *)stand_ins->pdata[i])->address);

        if (!g_str_equal(mailbox, wanted))
            g_ptr_array_remove_index(stand_ins, i);
    }
    return stand_ins;
}

gboolean stand_in_has_address(Host *host, const char *address)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_at(host, address);

    return stand_ins->len > 0;
}

char *stand_in_issue_stop_code(Host *host, const char *address)
{
    return moving_issue_stop_code(host, NULL, address);
}

Message *stand_ins_stop(Host *host, const char *address)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_at(host, address);
    Message *lines = message_new();

    FOR_EACH (StandIn, stand_in, stand_ins) {
        g_autoptr(Seat) seat = store_seat_of_stand_in(host->store, stand_in);
        g_autoptr(HostedGame) hosted = seat ? store_game(host->store, seat->game) : NULL;
        gboolean had_mail = stand_in->confirmed;

        store_confirm_stand_in(host->store, stand_in, FALSE);
        if (!hosted || !had_mail)
            continue;
        host_note(host, hosted, seat->race, "stand-in %lld of %s has stopped its mail",
                  (long long)stand_in->id, seat->name);
        post_tell(host, hosted, seat, message_of("your stand-in has stopped its mail"),
                  message_of("%s gets your reports no more.\nIts password still works.\n\n%p",
                             stand_in->address, stand_ins_listing(host, seat)));
        say(lines, "The mail of race %s no longer comes here.\n", seat->name);
    }
    return lines;
}
