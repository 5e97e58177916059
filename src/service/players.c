#include "galaxy/service/players.h"

#include "galaxy/base/address.h"
#include "galaxy/service/bots.h"
#include "galaxy/service/history.h"
#include "galaxy/service/post.h"
#include "galaxy/service/reports.h"
#include "galaxy/service/seating.h"

static gboolean check_team(Host *host, const HostedGame *hosted, const char *team, GError **error)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules || rules->teams == (team != NULL))
        return TRUE;
    return team ? fail(error, EX_USAGE, "%s has no teams", hosted->name)
                : fail(error, EX_USAGE, "%s is played in teams: add --team NAME", hosted->name);
}

Seat *players_new_seat(Host *host, const HostedGame *hosted, const char *name, const char *team,
                       GError **error)
{
    g_autoptr(Seat) seat = seat_new("");

    if (!seating_parse_name(host, hosted, name, NULL, seat->name, error) ||
        !check_team(host, hosted, team, error) ||
        (team && !seating_parse_team(host, hosted, team, seat->team, error)))
        return NULL;
    return g_steal_pointer(&seat);
}

static gboolean check_address(Host *host, const HostedGame *hosted, const Seat *seat,
                              const char *address, GError **error)
{
    if (!seating_check_address(host, address, error))
        return FALSE;
    return !seating_has_address(host, hosted, address, seat) ||
           fail(error, EX_DATAERR, "%s already has a seat in %s", address, hosted->name);
}

static char *given_or_invented(const char *password)
{
    return password ? g_strdup(password) : seating_invent_password(NULL);
}

gboolean players_add_person(Host *host, HostedGame *hosted, Seat *seat, const char *address,
                            const char *password, GError **error)
{
    g_autofree char *chosen = given_or_invented(password);

    seat->address = g_strdup(address);
    return check_address(host, hosted, seat, address, error) &&
           seating_admit(host, hosted, seat, chosen, error);
}

gboolean players_add_bot(Host *host, HostedGame *hosted, Seat *seat, const char *character,
                         GError **error)
{
    return bots_choose_character(host, hosted, character, seat->bot, error) &&
           seating_admit(host, hosted, seat, NULL, error);
}

gboolean players_approve(Host *host, HostedGame *hosted, Seat *application, GError **error)
{
    g_autofree char *word = seating_unseal_word(host, application);
    g_autofree char *password = seating_invent_password(word);

    return seating_admit(host, hosted, application, password, error);
}

void players_turn_away(Host *host, const HostedGame *hosted, const Seat *seat)
{
    store_delete_seat(host->store, seat);
    host_note(host, hosted, NO_RACE, "%s is turned away", seat->name);
    post_tell(host, hosted, seat, message_of("your application"),
              message_of("The game master has no seat for you in this game. Send #games to see\n"
                         "which others are open.\n"));
}

static Message *save_and_tell(Host *host, const HostedGame *hosted, Seat *seat, Message *subject,
                              Message *news)
{
    store_save_seat(host->store, seat);
    post_tell(host, hosted, seat, subject, message_copy(news));
    return news;
}

static gboolean change_race(Host *host, HostedGame *hosted, const Seat *seat, JournalKind kind,
                            const char *text, GError **error)
{
    g_autoptr(Game) game = history_change(host, hosted, kind, seat->race, text, error);

    return game != NULL;
}

Message *players_rename(Host *host, HostedGame *hosted, Seat *seat, const char *name,
                        GError **error)
{
    g_autofree char *old = g_strdup(seat->name);
    Name tidy;

    if (!seating_parse_name(host, hosted, name, seat, tidy, error) ||
        (hosted->phase == GAME_RUNNING &&
         !change_race(host, hosted, seat, JOURNAL_RENAME, tidy, error)))
        return NULL;
    name_copy(seat->name, tidy);
    host_note(host, hosted, seat->race, "%s is the new name of %s", tidy, old);
    return save_and_tell(host, hosted, seat, message_of("your race's new name"),
                         message_of("Race %s is the new name of %s.\n", tidy, old));
}

Message *players_move(Host *host, const HostedGame *hosted, Seat *seat, const char *address,
                      GError **error)
{
    if (!check_address(host, hosted, seat, address, error))
        return NULL;
    post_tell(host, hosted, seat, message_of("your address has changed"),
              message_of("The game master has moved your race to another address. Nothing more of\n"
                         "this game will come to this one.\n"));
    g_free(seat->address);
    seat->address = g_strdup(address);
    host_note(host, hosted, seat->race, "%s has a new address", seat->name);
    return save_and_tell(host, hosted, seat, message_of("your address has changed"),
                         message_of("Race %s has a new address.\n", seat->name));
}

Message *players_remove(Host *host, HostedGame *hosted, Seat *seat, GError **error)
{
    if (seat->dead) {
        error_set(error, EX_DATAERR, "%s has already left the game", seat->name);
        return NULL;
    }
    if (!change_race(host, hosted, seat, JOURNAL_REMOVE, "by the game master", error))
        return NULL;
    host_note(host, hosted, seat->race, "%s has been removed by the game master", seat->name);
    return save_and_tell(host, hosted, seat, message_of("your race is removed"),
                         message_of("Race %s has been removed by the game master.\n", seat->name));
}

Message *players_mute(Host *host, const HostedGame *hosted, Seat *seat)
{
    seat->muted = TRUE;
    host_note(host, hosted, seat->race, "%s is muted, and can write only to the game master",
              seat->name);
    return save_and_tell(
        host, hosted, seat, message_of("you are muted"),
        message_of("Race %s is muted, and can write only to the game master.\n", seat->name));
}

Message *players_unmute(Host *host, const HostedGame *hosted, Seat *seat)
{
    seat->muted = FALSE;
    host_note(host, hosted, seat->race, "%s may write to other races again", seat->name);
    return save_and_tell(host, hosted, seat, message_of("you may write again"),
                         message_of("Race %s may write to other races again.\n", seat->name));
}

gboolean players_renew_password(Host *host, const HostedGame *hosted, Seat *seat,
                                const char *password, GError **error)
{
    g_autofree char *chosen = given_or_invented(password);

    if (seat->application)
        return fail(error, EX_DATAERR, "%s has only applied; approving it sends a password",
                    seat->name);
    if (!bots_check_reads_mail(seat, error) ||
        !seating_set_password(host, hosted, seat, chosen, error))
        return FALSE;
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "%s has a new password", seat->name);
    seating_send_password(host, hosted, seat, chosen);
    return TRUE;
}

static void dismiss_player(Host *host, const HostedGame *hosted, Seat *seat)
{
    post_tell(
        host, hosted, seat, message_of("the computer has taken your seat"),
        message_of("The game master has given race %s to the computer. Your password no\n"
                   "longer works, and your stored orders are discarded. To have the race back,\n"
                   "write to %s.\n",
                   seat->name, host->config->gm_address));
    store_discard_orders(host->store, hosted, seat->race, 0, G_MAXINT);
    g_clear_pointer(&seat->address, g_free);
    g_clear_pointer(&seat->password_hash, g_free);
}

gboolean players_give_to_bot(Host *host, const HostedGame *hosted, Seat *seat,
                             const char *character, GError **error)
{
    if (seat->application)
        return fail(error, EX_DATAERR, "%s has only applied, and has no seat", seat->name);
    if (seat->dead)
        return fail(error, EX_DATAERR, "%s has left the game", seat->name);
    if ((character || !seat_is_bot(seat)) &&
        !bots_choose_character(host, hosted, character, seat->bot, error))
        return FALSE;
    if (seat->address)
        dismiss_player(host, hosted, seat);
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "the computer plays %s as a %s", seat->name, seat->bot);
    return TRUE;
}

gboolean players_give_to_person(Host *host, const HostedGame *hosted, Seat *seat,
                                const char *address, GError **error)
{
    g_autofree char *password = seating_invent_password(NULL);

    if (!check_address(host, hosted, seat, address, error) ||
        !seating_set_password(host, hosted, seat, password, error))
        return FALSE;
    *seat->bot = '\0';
    seat->address = g_strdup(address);
    store_save_seat(host->store, seat);
    host_note(host, hosted, seat->race, "a person plays %s", seat->name);
    seating_welcome(host, hosted, seat, password);
    if (hosted->phase != GAME_OPEN)
        reports_send_again(host, hosted, seat);
    return TRUE;
}

gboolean players_tell(Host *host, const HostedGame *hosted, const Seat *seat, const char *text,
                      GError **error)
{
    if (!bots_check_reads_mail(seat, error))
        return FALSE;
    post_tell(host, hosted, seat, message_of("letter from the game master"),
              message_of("To %s: a letter from the game master.\n\n%s\n\n-- \n"
                         "To answer, write to %s with your own password in\n"
                         "this first line: #mail %s GM %s PASSWORD\n",
                         seat->name, text, host->config->address, hosted->name, hosted->name));
    host_note(host, hosted, seat->race, "told: %s", text);
    return TRUE;
}

gboolean players_ban(Host *host, const char *address, GError **error)
{
    if (!address_is_valid(address))
        return fail(error, EX_DATAERR, "the address must be a bare one, such as name@example.org");
    if (config_is_gm_sender(host->config, address))
        return fail(error, EX_DATAERR, "%s is the game master's own address", address);
    store_set_banned(host->store, address, TRUE);
    host_log(host, "%s is banned", address);
    return TRUE;
}

gboolean players_unban(Host *host, const char *address, GError **error)
{
    if (!store_is_banned(host->store, address))
        return fail(error, EX_DATAERR, "that address is not banned");
    store_set_banned(host->store, address, FALSE);
    host_log(host, "%s is no longer banned", address);
    return TRUE;
}
