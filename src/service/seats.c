#include "galaxy/service/seats.h"

#include "galaxy/service/lookup.h"
#include "galaxy/service/turns.h"
#include "guards.h"
#include "internal.h"
#include "keeping.h"
#include "mailing.h"
#include "roster.h"
#include "seats_players.h"

/* ---- Before the start ---- */

/* A game that cannot start stays open, and its last player keeps the seat. */
static void start_if_full(Host *host, HostedGame *hosted)
{
    g_autoptr(GError) cause = NULL;

    if (!hosted->auto_start || roster_check_room(host, hosted, NULL))
        return;
    Message *text = turns_start(host, hosted, &cause)
                        ? message_of("It has started by itself.\n")
                        : message_of("It cannot start: %p.\n", error_cause(cause));

    post_tell_gm(host, message_of("%s is full", hosted->name), text);
}

gboolean seats_admit(Host *host, HostedGame *hosted, Seat *seat, const char *password,
                     GError **error)
{
    if (!roster_check_room(host, hosted, error) ||
        (password && !roster_set_password(host, hosted, seat, password, error)))
        return FALSE;
    seat->game = hosted->id;
    g_clear_pointer(&seat->application, g_free);
    store_save_seat(host->store, seat);
    host_note(host, hosted, NO_RACE, "%s has a seat", seat->name);
    if (password)
        mailing_welcome(host, hosted, seat, password);
    start_if_full(host, hosted);
    return TRUE;
}

static Message *admit(Host *host, HostedGame *hosted, Seat *seat, const char *password,
                      GError **error)
{
    if (!seats_admit(host, hosted, seat, password, error))
        return NULL;
    Message *news = seat_is_bot(seat)
                        ? message_of("%s has a seat in %s. The computer plays it as a %s.\n",
                                     seat->name, hosted->name, seat->bot)
                        : message_of("%s has a seat in %s. The password goes to %s.\n", seat->name,
                                     hosted->name, seat->address);

    return hosted->phase == GAME_OPEN ? news : say(news, "The game is full, and has started.\n");
}

static gboolean check_team(Host *host, const HostedGame *hosted, const char *team, GError **error)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules || rules->teams == (team != NULL))
        return TRUE;
    return team ? fail(error, EX_USAGE, "%s has no teams", hosted->name)
                : fail(error, EX_USAGE, "%s is played in teams: add --team NAME", hosted->name);
}

static gboolean take_player(Host *host, const HostedGame *hosted, const NewSeat *wanted, Seat *seat,
                            GError **error)
{
    if (wanted->bot && wanted->password)
        return fail(error, EX_USAGE, "a bot has no password; leave --password out");
    if (wanted->bot && wanted->language)
        return fail(error, EX_USAGE, "a bot writes in its reader's language; leave --language out");
    if (wanted->bot)
        return seats_choose_character(host, hosted, wanted->character, wanted->level, seat->bot,
                                      error);
    if (wanted->level)
        return fail(error, EX_USAGE, "only a bot has a level; add --bot, or leave --level out");
    if (!wanted->address)
        return fail(error, EX_USAGE, "give the player's address, or --bot for a computer race");
    if (!(seat->address = seats_parse_address(host, hosted, seat, wanted->address, error)))
        return FALSE;
    seat->game_language = hosted->language;
    seat->language = wanted->language ? language_read(wanted->language, error)
                                      : store_language_at(host->store, seat->address);
    return seat->language || !wanted->language;
}

Message *seats_add(Host *host, HostedGame *hosted, const NewSeat *wanted, GError **error)
{
    g_autoptr(Seat) seat = seat_new("");

    if (!check_phase(hosted, IF_OPEN, error) ||
        !roster_parse_name(host, hosted, wanted->race, NULL, seat->name, error) ||
        !check_team(host, hosted, wanted->team, error) ||
        (wanted->team && !roster_parse_team(host, hosted, wanted->team, seat->team, error)) ||
        !take_player(host, hosted, wanted, seat, error))
        return NULL;
    g_autofree char *password = wanted->bot ? NULL : seats_password(wanted->password);

    return admit(host, hosted, seat, password, error);
}

Message *seats_approve(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_OPEN, race, error);

    if (!seat)
        return NULL;
    if (!seat->application)
        return message_of("%s already has a seat.\n", seat->name);
    g_autofree char *word = roster_unseal_word(host, seat);
    g_autofree char *password = roster_invent_password(word);

    return admit(host, hosted, seat, password, error);
}

static Message *turn_away(Host *host, const HostedGame *hosted, const Seat *seat)
{
    store_delete_seat(host->store, seat);
    host_note(host, hosted, NO_RACE, "%s is turned away", seat->name);
    post_tell(host, hosted, seat, message_of("your application"),
              message_of("The game master has no seat for you in this game. Send #games to see\n"
                         "which others are open.\n"));
    return message_of("%s is turned away, and has been told.\n", seat->name);
}

Message *seats_reject(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_OPEN, race, error);

    if (!seat)
        return NULL;
    if (!seat->application)
        return fail_null(error, EX_DATAERR, "%s already has a seat; 'remove' takes it away",
                         seat->name);
    return turn_away(host, hosted, seat);
}

/* ---- The race ---- */

static Message *save_and_tell(Host *host, const HostedGame *hosted, Seat *seat, Message *subject,
                              Message *news)
{
    store_save_seat(host->store, seat);
    post_send(host, (Post){.kind = POST_NOTICE,
                           .seat = seat,
                           .hosted = hosted,
                           .subject = subject,
                           .text = message_copy(news)});
    return news;
}

static void tell_of_name(Host *host, const HostedGame *hosted, const Seat *renamed, const char *old)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead && seat->id != renamed->id)
            post_send(host,
                      (Post){.kind = POST_NOTICE,
                             .seat = seat,
                             .hosted = hosted,
                             .subject = message_of("%s is now %s", old, renamed->name),
                             .text = message_of(
                                 "Race %s is the new name of %s.\n"
                                 "Stored orders follow it. In new ones, write the new name.\n",
                                 renamed->name, old)});
}

Message *seats_rename(Host *host, HostedGame *hosted, const char *race, const char *typed,
                      GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_NOT_ENDED, race, error);
    Name old, name;

    if (!seat || !roster_parse_name(host, hosted, typed, seat, name, error) ||
        (hosted->phase == GAME_RUNNING &&
         !history_change(host, hosted, JOURNAL_RENAME, seat->race, name, error)))
        return NULL;
    name_copy(old, seat->name);
    name_copy(seat->name, name);
    host_note(host, hosted, seat->race, "%s is the new name of %s", name, old);
    if (hosted->phase == GAME_RUNNING && !g_str_equal(old, name))
        tell_of_name(host, hosted, seat, old);
    return save_and_tell(host, hosted, seat, message_of("your race's new name"),
                         message_of("Race %s is the new name of %s.\n", name, old));
}

Message *seats_remove(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_NOT_ENDED, race, error);

    if (!seat)
        return NULL;
    if (hosted->phase == GAME_OPEN)
        return turn_away(host, hosted, seat);
    if (seat->dead)
        return fail_null(error, EX_DATAERR, "%s has already left the game", seat->name);
    if (!history_change(host, hosted, JOURNAL_REMOVE, seat->race, "by the game master", error))
        return NULL;
    host_note(host, hosted, seat->race, "%s has been removed by the game master", seat->name);
    return save_and_tell(host, hosted, seat, message_of("your race is removed"),
                         message_of("Race %s has been removed by the game master.\n", seat->name));
}

Message *seats_mute(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = lookup_seat(host, hosted, race, error);

    if (!seat)
        return NULL;
    seat->muted = TRUE;
    host_note(host, hosted, seat->race, "%s is muted, and can write only to the game master",
              seat->name);
    return save_and_tell(
        host, hosted, seat, message_of("you are muted"),
        message_of("Race %s is muted, and can write only to the game master.\n", seat->name));
}

Message *seats_unmute(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = lookup_seat(host, hosted, race, error);

    if (!seat)
        return NULL;
    seat->muted = FALSE;
    host_note(host, hosted, seat->race, "%s may write to other races again", seat->name);
    return save_and_tell(host, hosted, seat, message_of("you may write again"),
                         message_of("Race %s may write to other races again.\n", seat->name));
}

/* ---- Letters ---- */

Message *seats_tell(Host *host, HostedGame *hosted, const char *race, const char *typed,
                    GError **error)
{
    g_autoptr(Seat) seat = lookup_seat(host, hosted, race, error);
    g_autofree char *text = seat ? checked_gm_text(host, typed, error) : NULL;

    if (!text || !roster_check_reads_mail(seat, error))
        return NULL;
    post_tell(
        host, hosted, seat, message_of("letter from the game master"),
        message_add(message_of("To %s: a letter from the game master.\n\n%s\n\n-- \n"
                               "To answer, write to %s with your own password in\n"
                               "this first line: #mail %s GM %s PASSWORD\n",
                               seat->name, text, host->config->address, hosted->name, hosted->name),
                    keeping_told(host, hosted, seat, text)));
    host_note(host, hosted, seat->race, "told: %s", text);
    return message_of("Sent to %s.\n", seat->name);
}

Message *seats_resend(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    if (!check_phase(hosted, IF_STARTED, error))
        return NULL;
    g_autoptr(Seat) seat = race ? lookup_seat(host, hosted, race, error) : NULL;

    if (race && (!seat || !roster_check_reads_mail(seat, error)))
        return NULL;
    mailing_reports_again(host, hosted, seat);
    return seat ? message_of("The report of turn %d goes again to %s.\n", hosted->turn, seat->name)
                : message_of("The report of turn %d goes again to every race.\n", hosted->turn);
}
