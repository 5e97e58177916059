/* How a stand-in begins and ends. */
#include "stand_in.h"

#include "galaxy/base/address.h"
#include "galaxy/store/stand_ins.h"
#include "roster.h"

/* No command that failed is written like this. */
#define SIGNATURE "## given by stand-in "

gboolean stand_in_check_owner(const Player *player, GError **error)
{
    return !player->stand_in ||
           fail(
               error, EX_NOPERM,
               "a stand-in gives orders and reads reports; only the race's own player can do this");
}

gboolean stand_in_check_order(const Player *player, int turn, GError **error)
{
    const StandIn *stand_in = player->stand_in;

    if (!stand_in)
        return TRUE;
    if (player->seat->quit)
        return refuse(error, "the race's player has sent Q, which a stand-in cannot take back");
    return turn <= stand_in->last_turn ||
           refuse(error, "you stand in up to turn %d, and can store no order for a later one",
                  stand_in->last_turn);
}

GString *stand_in_sign(GString *entry, const StandIn *stand_in)
{
    if (stand_in)
        g_string_append_printf(entry, SIGNATURE "%lld\n", (long long)stand_in->id);
    return entry;
}

gint64 stand_in_signature(const char *entry)
{
    const char *line = g_str_has_prefix(entry, SIGNATURE) ? entry : strstr(entry, "\n" SIGNATURE);

    return line ? g_ascii_strtoll(line + (*line == '\n') + strlen(SIGNATURE), NULL, 10) : 0;
}

/* ---- Who they are ---- */

GPtrArray *stand_ins_of(Host *host, const Seat *seat)
{
    return store_stand_ins_of(host->store, seat);
}

Message *stand_in_describe(const StandIn *stand_in)
{
    int end = stand_in->last_turn + 1;

    if (!stand_in->address)
        return message_of("Until turn %d is run, with no address.", end);
    return stand_in->confirmed
               ? message_of("Until turn %d is run. Reports go to %s.", end, stand_in->address)
               : message_of("Until turn %d is run. Not confirmed: %s.", end, stand_in->address);
}

Message *stand_ins_listing(Host *host, const Seat *seat)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(host, seat);

    if (!stand_ins->len)
        return NULL;
    Message *lines = message_new();

    FOR_EACH (const StandIn, stand_in, stand_ins)
        say_plain(lines, "  %p\n", stand_in_describe(stand_in));
    return message_of("Your stand-ins:\n%pThe command O TEMPPASS REMOVEALL ends them all.\n",
                      lines);
}

/* ---- Ending ---- */

/* The farewell is no letter of the stand-in's, or it would be dropped with those. */
static void end(Host *host, const HostedGame *hosted, const Seat *seat, const StandIn *stand_in)
{
    store_delete_stand_in(host->store, stand_in);
    host_note(host, hosted, seat->race, "stand-in %lld of %s has ended", (long long)stand_in->id,
              seat->name);
    if (stand_in->confirmed)
        post_send(host, (Post){.kind = POST_NOTICE,
                               .to = stand_in->address,
                               .language = post_language(host, seat),
                               .hosted = hosted,
                               .subject = message_of("you no longer stand in"),
                               .text = message_of(
                                   "You no longer stand in for race %s. Your password has\n"
                                   "ended, any orders that you had stored are discarded,\n"
                                   "and no more of its mail comes here.\n",
                                   seat->name)});
}

void stand_ins_end(Host *host, const HostedGame *hosted, const Seat *seat)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(host, seat);

    FOR_EACH (const StandIn, stand_in, stand_ins)
        end(host, hosted, seat, stand_in);
}

void stand_ins_expire(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) stand_ins = store_stand_ins(host->store, hosted);

    FOR_EACH (const StandIn, stand_in, stand_ins) {
        g_autoptr(Seat) seat = stand_in->last_turn < hosted->turn
                                   ? store_seat_of_stand_in(host->store, stand_in)
                                   : NULL;

        if (seat)
            end(host, hosted, seat, stand_in);
    }
}

void stand_ins_forget(Host *host, const char *address, Message *news)
{
    g_autoptr(GPtrArray) stand_ins = store_addressed_stand_ins(host->store);

    FOR_EACH (StandIn, stand_in, stand_ins) {
        g_autoptr(Seat) seat = address_equal(stand_in->address, address)
                                   ? store_seat_of_stand_in(host->store, stand_in)
                                   : NULL;
        g_autoptr(HostedGame) hosted = seat ? store_game(host->store, seat->game) : NULL;

        if (!hosted)
            continue;
        /* So it gets no farewell. */
        stand_in->confirmed = FALSE;
        end(host, hosted, seat, stand_in);
        post_tell(
            host, hosted, seat, message_of("a stand-in has ended"),
            message_of("The address of a stand-in of yours has been erased from this server.\n"
                       "Its password has ended, and its stored orders are discarded.\n"));
        say(news, "The stand-in of %s in %s has ended.\n", seat->name, hosted->name);
    }
}

/* ---- Beginning ---- */

void stand_ins_follow_order(Host *host, const HostedGame *hosted, const Seat *seat,
                            Receipt *receipt)
{
    const OrderResult *result = receipt->result;
    g_autoptr(GStrvBuilder) passwords = g_strv_builder_new();

    if (result->ends_stand_ins)
        stand_ins_end(host, hosted, seat);
    FOR_EACH (StandIn, stand_in, result->stand_ins) {
        g_autofree char *password = roster_invent_password(NULL);

        stand_in->password_hash = password_hash(hosted->salt, password);
        store_add_stand_in(host->store, seat, stand_in);
        host_note(host, hosted, seat->race, "%s has stand-in %lld, up to turn %d", seat->name,
                  (long long)stand_in->id, stand_in->last_turn);
        g_strv_builder_add(passwords, password);
    }
    if (result->stand_ins->len)
        receipt->issued = g_strv_builder_end(passwords);
}
