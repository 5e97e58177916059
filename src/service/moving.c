#include "moving.h"

#include "galaxy/base/address.h"
#include "galaxy/service/access.h"
#include "galaxy/service/own_seat.h"
#include "galaxy/service/seats.h"
#include "galaxy/store/strangers.h"
#include "guards.h"
#include "mailing.h"
#include "roster.h"
#include "stand_in.h"

static gboolean has_stopped(Host *host, const char *address)
{
    g_autofree char *mailbox = address_mailbox(address);

    return store_is_stopped(host->store, mailbox);
}

static gboolean same_mailbox(const char *a, const char *b)
{
    g_autofree char *of_a = address_mailbox(a), *of_b = address_mailbox(b);

    return g_str_equal(of_a, of_b);
}

Message *moving_refusal(Host *host, const char *address)
{
    if (roster_check_address(host, address, NULL) && !has_stopped(host, address))
        return NULL;
    return message_of("that address cannot be used in this game; ask the game master");
}

/* A refusal of a shared address would tell who plays, so the game master is told instead. */
void moving_record(Host *host, const HostedGame *hosted, const Seat *seat, const char *old)
{
    g_autofree char *told = g_strdup_printf("shared address of %lld", (long long)seat->id);

    store_add_move(host->store, seat, old);
    if (!roster_has_address(host, hosted, seat->address, seat))
        return;
    host_log(host, "%s in %s has moved to an address that another race has", seat->name,
             hosted->name);
    if (quota_take(host, told, 1, DAY))
        post_tell_gm(
            host, message_of("%s: two races have one address", hosted->name),
            message_of("%s has moved with O ADDR from %s\nto %s, which another race has.\n\n"
                       "One person may be playing both, or the letter may be forged. It\n"
                       "was not refused, since that would tell who plays. To undo it:\n\n"
                       "address %s %s %s\n",
                       seat->name, old, seat->address, hosted->name, seat->name, old));
}

void moving_forget(Host *host, const Seat *seat)
{
    store_forget_moves(host->store, seat);
}

/* What waits for the code: a line for each. */
enum { SEAT_ID, ADDRESS };

char *moving_issue_stop_code(Host *host, const Seat *seat, const char *address)
{
    g_autofree char *waiting = g_strdup_printf("%lld\n%s", seat ? (long long)seat->id : 0, address);

    return code_issue(host, CODE_FOR_STOPPING, waiting);
}

char *stop_issue_code(Host *host, const Seat *seat)
{
    return moving_issue_stop_code(host, seat, seat->address);
}

/* The request is not at the start of a line, where an echo of our letter would run it. */
Message *moving_notice(Host *host, const Seat *seat)
{
    g_autofree char *code = stop_issue_code(host, seat);

    return message_of("A player has asked for the mail of a game to come to this address.\n"
                      "If that was you, do nothing. If not, end it by a reply that starts\n"
                      "with this line: %p\n",
                      message_plain("#stop %s", code));
}

/* ---- #stop ---- */

/* Where the seat's mail went before its player moved it to this mailbox; NULL if nobody did. It
 * passes over others that have said no, as far back as the address that the seat was given. */
static char *way_back(Host *host, const Seat *seat, const char *address)
{
    g_autoptr(GPtrArray) moves = store_moves(host->store, seat);
    const char *back = seat->address;

    FOR_EACH (const Move, move, moves) {
        if (!address_equal(move->new, back))
            continue;
        back = move->old;
        if (!same_mailbox(back, address) && !has_stopped(host, back))
            break;
    }
    return same_mailbox(back, address) ? NULL : g_strdup(back);
}

/* The seats whose mail goes to a mailbox, and which either can go back or cannot. */
static GPtrArray *seats_at(Host *host, const char *address, gboolean can_go_back)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);

    FOR_EACH (const HostedGame, hosted, games) {
        g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

        for (guint i = seats->len; i-- > 0;) {
            const Seat *seat = seats->pdata[i];

            if (!seat->address || !same_mailbox(seat->address, address))
                continue;
            g_autofree char *back = way_back(host, seat, address);

            if ((back != NULL) == can_go_back)
                g_ptr_array_add(found, g_ptr_array_steal_index(seats, i));
        }
    }
    return found;
}

GPtrArray *stop_find_seats(Host *host, const char *address)
{
    return seats_at(host, address, TRUE);
}

static void move_back(Host *host, Seat *seat)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, seat->game);
    g_autofree char *back = way_back(host, seat, seat->address);

    if (!hosted || !back)
        return;
    g_autofree char *refused = seat->address;

    seat->address = g_steal_pointer(&back);
    store_save_seat(host->store, seat);
    post_redirect(host, seat);
    host_note(host, hosted, seat->race, "the new address of %s has stopped its mail", seat->name);
    host_log(host, "%s has stopped the mail of %s in %s", refused, seat->name, hosted->name);
    post_send(host,
              (Post){.seat = seat,
                     .hosted = hosted,
                     .subject = message_of("your address has changed back"),
                     .text = message_of("Whoever reads %s has stopped the mail of race\n"
                                        "%s, which comes here again.\n\n"
                                        "Since others may know the password, a new one comes in\n"
                                        "another letter.\n",
                                        refused, seat->name)});
    if (roster_has_address(host, hosted, seat->address, seat))
        post_tell_gm(host, message_of("%s: two races have one address", hosted->name),
                     message_of("After a #stop, %s has gone back to %s,\n"
                                "which another race has. See 'handover' and 'vacate'.\n",
                                seat->name, seat->address));
    message_free(seats_renew_password(host, hosted, seat->name, NULL, NULL));
    if (hosted->phase == GAME_RUNNING && !seat->dead)
        mailing_reports_again(host, hosted, seat);
}

/* The former address has been forgotten, or the game master has given the seat since. */
static Message *leave_to_gm(Host *host, const Seat *seat)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, seat->game);

    if (!hosted)
        return NULL;
    post_tell_gm(host, message_of("%s: unwanted mail", hosted->name),
                 message_of("%s has asked to stop the mail of race %s,\n"
                            "which has no other address to go back to. Give it one with 'address'\n"
                            "or 'handover', or end the mail with 'vacate' or 'forget'.\n",
                            seat->address, seat->name));
    return message_of("The mail of race %s has no other address to go to. The game\n"
                      "master has been asked to end it.\n",
                      seat->name);
}

void stop_confirm(Host *host, const char *waiting)
{
    g_auto(GStrv) lines = g_strsplit(waiting, "\n", -1);
    g_autoptr(GPtrArray) seats = stop_find_seats(host, lines[ADDRESS]);
    g_autofree char *mailbox = address_mailbox(lines[ADDRESS]);
    g_autoptr(GPtrArray) stuck = seats_at(host, lines[ADDRESS], FALSE);
    gint64 id = g_ascii_strtoll(lines[SEAT_ID], NULL, 10);
    Message *text = stand_ins_stop(host, lines[ADDRESS]);

    store_set_stopped(host->store, mailbox);
    FOR_EACH (const Seat, seat, stuck)
        if (seat->id == id)
            message_add(text, leave_to_gm(host, seat));
    FOR_EACH (Seat, seat, seats)
        if (seat->id == id) {
            move_back(host, seat);
            say(text, "The mail of race %s no longer comes here.\n", seat->name);
        } else {
            say(text, "The mail of race %s still comes; #stop brings its code.\n", seat->name);
        }
    say(text,
        "No player can move a game's mail to this address again. If that is a\n"
        "mistake, or other mail is unwanted, write to the game master,\n%s.\n",
        host->config->gm_address);
    post_send(host,
              (Post){.to = lines[ADDRESS], .subject = message_of("mail stopped"), .text = text});
}
