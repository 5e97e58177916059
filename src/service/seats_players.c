/* Who plays a seat: a new password, a new address, another person or the computer. */
#include "seats_players.h"
#include "deadline.h"
#include "galaxy/service/turns.h"

#include "galaxy/base/address.h"
#include "galaxy/engine/bot.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/seats.h"
#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "moving.h"
#include "roster.h"
#include "succession.h"

char *seats_parse_address(Host *host, const HostedGame *hosted, const Seat *seat, const char *typed,
                          GError **error)
{
    g_autofree char *address = address_canonical(typed);

    if (!roster_check_address(host, address ? address : "", error))
        return NULL;
    if (roster_has_address(host, hosted, address, seat))
        return fail_null(error, EX_DATAERR, "%s already has a seat in %s", address, hosted->name);
    return g_steal_pointer(&address);
}

char *seats_password(const char *password)
{
    return password ? g_strdup(password) : roster_invent_password(NULL);
}

gboolean seats_choose_character(Host *host, const HostedGame *hosted, const char *typed,
                                const char *level, Name chosen, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_auto(GStrv) names = character_names();
    guint bots = 0;

    FOR_EACH (const Seat, seat, seats)
        bots += seat_is_bot(seat);
    const char *named = typed ? typed : names[bots % g_strv_length(names)];
    g_autofree char *whole = level ? character_at_level(named, level) : g_strdup(named);
    g_autofree char *name = g_ascii_strdown(whole, -1);
    g_autoptr(Character) character = character_builtin(name, error);

    if (character)
        name_copy(chosen, name);
    return character != NULL;
}

/* It is not the seat's letter, so a later change of player neither drops nor redirects it. */
static void say_farewell(Host *host, const HostedGame *hosted, const char *address,
                         Message *subject, Message *text)
{
    post_send(host, (Post){.kind = POST_NOTICE,
                           .to = address,
                           .hosted = hosted,
                           .subject = subject,
                           .text = text});
}

/* ---- Perhaps the same person ---- */

Message *seats_renew_password(Host *host, HostedGame *hosted, const char *race, const char *typed,
                              GError **error)
{
    g_autoptr(Seat) seat = lookup_seat(host, hosted, race, error);
    g_autofree char *password = seats_password(typed);

    if (!seat)
        return NULL;
    if (seat->application)
        return fail_null(error, EX_DATAERR, "%s has only applied; approving it sends a password",
                         seat->name);
    if (!roster_check_reads_mail(seat, error) ||
        !roster_set_password(host, hosted, seat, password, error))
        return NULL;
    mailing_password(host, hosted, seat, password, succession_guard(host, hosted, seat));
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "%s has a new password", seat->name);
    return message_of("A new password for %s goes to %s.\n", seat->name, seat->address);
}

static Message *change_address(Host *host, const HostedGame *hosted, Seat *seat,
                               const char *address)
{
    g_autofree char *old = seat->address;
    Message *news = message_of("Race %s has a new address.\n", seat->name);

    seat->address = g_strdup(address);
    post_redirect(host, seat);
    moving_forget(host, seat);
    if (!address_equal(old, address))
        say_farewell(
            host, hosted, old, message_of("your address has changed"),
            message_of("The game master has moved your race to another address. Nothing more of\n"
                       "this game will come to this one.\n"));
    post_send(host, (Post){.kind = POST_NOTICE,
                           .seat = seat,
                           .hosted = hosted,
                           .subject = message_of("your address has changed"),
                           .text = message_add(message_copy(news),
                                               succession_guard(host, hosted, seat))});
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "%s has a new address", seat->name);
    if (hosted->phase == GAME_RUNNING && !seat->dead)
        say(news, "Its password and stored orders stay. For another person, use 'handover'.\n");
    return news;
}

/* ---- Somebody else ---- */

static Seat *seat_in_play(Host *host, const HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_NOT_ENDED, race, error);

    if (seat && seat->application)
        return fail_null(error, EX_DATAERR, "%s has only applied, and has no seat", seat->name);
    if (seat && seat->dead)
        return fail_null(error, EX_DATAERR, "%s has left the game", seat->name);
    return g_steal_pointer(&seat);
}

static Message *give_to_person(Host *host, HostedGame *hosted, Seat *seat, const char *address,
                               GError **error)
{
    g_autofree char *password = roster_invent_password(NULL);

    if (!roster_set_password(host, hosted, seat, password, error))
        return NULL;
    Message *news = seat_is_bot(seat)
                        ? message_of("The computer leaves %s to %s, who is sent a password.\n",
                                     seat->name, address)
                        : message_of("%s goes to %s, who is sent a password.\n"
                                     "Its former player's password and stored orders are void.\n",
                                     seat->name, address);

    /* A turn that has been waiting might else run on the heir within minutes. */
    if (hosted->phase == GAME_RUNNING && !hosted->paused && hosted->deadline &&
        hosted->deadline <= host->now) {
        deadline_move(host, hosted, MARGIN_OFF_SCHEDULE,
                      message_of("A new player has come in, so the overdue turn has moved."));
        say(news, "The turn was overdue, and has moved. %p\n", turns_deadline(host, hosted));
    }
    message_add(news, succession_clear(host, hosted, seat, TO_PERSON));
    if (seat->address && !address_equal(seat->address, address))
        say_farewell(
            host, hosted, seat->address, message_of("your seat has been handed over"),
            message_of("Race %s has been given to another player. Your password no longer\n"
                       "works, and your stored orders are discarded. If that is a mistake,\n"
                       "write to %s.\n",
                       seat->name, host->config->gm_address));
    host_note(host, hosted, seat->race, "%s plays %s",
              seat_is_bot(seat) ? "a person" : "another person", seat->name);
    *seat->bot = '\0';
    seat->language = store_language_at(host->store, address);
    g_free(seat->address);
    seat->address = g_strdup(address);
    store_save_seat(host->store, seat);
    mailing_welcome(host, hosted, seat, password);
    if (hosted->phase != GAME_OPEN)
        mailing_reports_again(host, hosted, seat);
    return news;
}

Message *seats_move(Host *host, HostedGame *hosted, const char *race, const char *typed,
                    GError **error)
{
    g_autoptr(Seat) seat = lookup_seat(host, hosted, race, error);
    g_autofree char *address = seat ? seats_parse_address(host, hosted, seat, typed, error) : NULL;

    if (!address)
        return NULL;
    return seat_is_bot(seat) ? give_to_person(host, hosted, seat, address, error)
                             : change_address(host, hosted, seat, address);
}

Message *seats_hand_over(Host *host, HostedGame *hosted, const char *race, const char *typed,
                         GError **error)
{
    g_autoptr(Seat) seat = seat_in_play(host, hosted, race, error);
    g_autofree char *address = seat ? seats_parse_address(host, hosted, seat, typed, error) : NULL;

    if (!address)
        return NULL;
    return give_to_person(host, hosted, seat, address, error);
}

static void dismiss_player(Host *host, const HostedGame *hosted, Seat *seat)
{
    say_farewell(
        host, hosted, seat->address, message_of("the computer has taken your seat"),
        message_of("The game master has given race %s to the computer. Your password no\n"
                   "longer works, and your stored orders are discarded. To have the race back,\n"
                   "write to %s.\n",
                   seat->name, host->config->gm_address));
    seat->language = NULL;
    g_clear_pointer(&seat->address, g_free);
    g_clear_pointer(&seat->password_hash, g_free);
}

Message *seats_give_to_bot(Host *host, HostedGame *hosted, const char *race, const char *typed,
                           const char *level, GError **error)
{
    g_autoptr(Seat) seat = seat_in_play(host, hosted, race, error);
    Name character;

    if (!seat)
        return NULL;
    if (!typed && seat_is_bot(seat))
        typed = seat->bot;
    if (!seats_choose_character(host, hosted, typed, level, character, error))
        return NULL;
    Message *news = message_of("The computer plays %s as a %s.\n", seat->name, character);

    message_add(news, succession_clear(host, hosted, seat, TO_COMPUTER));
    if (seat->address) {
        say(news, "Its player is sent word. To give the seat back: address %s %s %s\n",
            hosted->name, seat->name, seat->address);
        dismiss_player(host, hosted, seat);
    }
    name_copy(seat->bot, character);
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "the computer plays %s as a %s", seat->name, seat->bot);
    return news;
}
