#include "galaxy/service/seating.h"

#include "galaxy/base/address.h"
#include "galaxy/service/manual.h"
#include "galaxy/service/play.h"
#include "galaxy/service/post.h"
#include "galaxy/service/secret.h"

enum { WORD_KEPT = 10, RANDOM_ADDED = 10, RANDOM_ALONE = 14 };

gboolean seating_check_address(Host *host, const char *address, GError **error)
{
    if (!address_is_valid(address))
        return fail(error, EX_DATAERR, "the address must be a bare one, such as name@example.org");
    if (address_is_robot(address) || address_equal(address, host->config->address))
        return fail(error, EX_DATAERR, "%s is a robot's address, whose letters are never read",
                    address);
    if (store_is_banned(host->store, address))
        return fail(error, EX_DATAERR, "%s cannot be used on this server", address);
    return TRUE;
}

GPtrArray *seating_everybody(Host *host, const HostedGame *hosted)
{
    GPtrArray *seats = store_seats(host->store, hosted);

    g_ptr_array_extend_and_steal(seats, store_applications(host->store, hosted));
    return seats;
}

gboolean seating_has_address(Host *host, const HostedGame *hosted, const char *address,
                             const Seat *except)
{
    g_autoptr(GPtrArray) seats = seating_everybody(host, hosted);

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (!(except && seat->id == except->id) && !seat->dead &&
            address_equal(seat->address, address))
            return TRUE;
    }
    return FALSE;
}

gboolean seating_parse_name(Host *host, const HostedGame *hosted, const char *typed,
                            const Seat *except, Name name, GError **error)
{
    g_autoptr(GPtrArray) seats = seating_everybody(host, hosted);

    if (!name_parse(typed, NAME_RACE, name, error))
        return FALSE;
    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (!(except && seat->id == except->id) && g_ascii_strcasecmp(seat->name, name) == 0)
            return fail(error, EX_DATAERR, "%s already has a race called %s", hosted->name,
                        seat->name);
    }
    return TRUE;
}

gboolean seating_parse_team(Host *host, const HostedGame *hosted, const char *typed, Name team,
                            GError **error)
{
    g_autoptr(GPtrArray) seats = seating_everybody(host, hosted);

    if (!name_parse(typed, NAME_TEAM, team, error))
        return FALSE;
    for (guint i = 0; i < seats->len; i++)
        if (g_ascii_strcasecmp(((Seat *)seats->pdata[i])->team, team) == 0)
            name_copy(team, ((Seat *)seats->pdata[i])->team);
    return TRUE;
}

gboolean seating_check_room(Host *host, const HostedGame *hosted, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (hosted->phase != GAME_OPEN)
        return fail(error, EX_DATAERR, "%s has started, and takes no more races", hosted->name);
    if ((int)seats->len >= hosted->seats)
        return fail_counted(error, EX_DATAERR, "%s is full: it has %u races", seats->len,
                            hosted->name, seats->len);
    return TRUE;
}

char *seating_invent_password(const char *word)
{
    g_autofree char *added = secret_word(word && *word ? RANDOM_ADDED : RANDOM_ALONE);

    return g_strdup_printf("%.*s%s", WORD_KEPT, word ? word : "", added);
}

gboolean seating_set_password(Host *host, const HostedGame *hosted, Seat *seat,
                              const char *password, GError **error)
{
    if (!password_check(password, error))
        return FALSE;
    g_autofree char *hash = password_hash(hosted->salt, password);
    g_autoptr(Seat) holder = store_seat_by_password(host->store, hosted, hash);

    if (holder && holder->id != seat->id)
        return fail(error, EX_DATAERR, "another race of %s has that password", hosted->name);
    g_free(seat->password_hash);
    seat->password_hash = g_steal_pointer(&hash);
    return TRUE;
}

static void send_secret(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
                        Message *text)
{
    post_send(
        host,
        (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text, .secret = TRUE});
}

void seating_send_password(Host *host, const HostedGame *hosted, const Seat *seat,
                           const char *password)
{
    send_secret(host, hosted, seat, message_of("your new password"),
                message_of("Race %s has a new password in game %s. The old one no longer works.\n\n"
                           "Password: %s\n",
                           seat->name, hosted->name, password));
}

void seating_welcome(Host *host, const HostedGame *hosted, const Seat *seat, const char *password)
{
    Message *text = message_of("Welcome to Galaxy PLUS!\n\nGame:     %s\nRace:     %s\n",
                               hosted->name, seat->name);

    if (*seat->team)
        say(text, "Team:     %s\n", seat->team);
    say(text, "Password: %s\nRules:    %s\nTurns:    %s\n\n", password, hosted->ruleset,
        hosted->schedule);
    if (hosted->phase == GAME_OPEN)
        say(text,
            "Keep this letter: the password alone identifies you, and the server\n"
            "cannot tell it to you again. Your first report comes when the game\n"
            "starts. Then write to %s, with the subject GALAXY PLUS\n"
            "and your commands between these two lines:\n\n",
            host->config->address);
    else
        say(text,
            "Keep this letter: the password alone identifies you, and the server\n"
            "cannot tell it to you again. The race's last report comes in another\n"
            "letter. Then write to %s, with the subject GALAXY PLUS\n"
            "and your commands between these two lines:\n\n",
            host->config->address);
    say_plain(text, "#order %s %s\n#end\n\n", hosted->name, password);
    say(text,
        "For the manual, send a letter with the one line #help. Its first page\n"
        "takes you through a turn in ten minutes. The game master is\n%s.\n",
        host->config->gm_address);
    message_add(text, manual_supplement(host, hosted));
    send_secret(host, hosted, seat, message_of("welcome"), text);
}

/* A game that cannot start stays open, and its last player keeps the seat. */
static void start_if_full(Host *host, HostedGame *hosted)
{
    g_autoptr(GError) cause = NULL;

    if (!hosted->auto_start || seating_check_room(host, hosted, NULL))
        return;
    Message *text = play_start(host, hosted, &cause)
                        ? message_of("It has started by itself.\n")
                        : message_of("It cannot start: %p.\n", error_cause(cause));

    post_tell_gm(host, message_of("%s is full", hosted->name), text);
}

gboolean seating_admit(Host *host, HostedGame *hosted, Seat *seat, const char *password,
                       GError **error)
{
    if (!seating_check_room(host, hosted, error) ||
        (password && !seating_set_password(host, hosted, seat, password, error)))
        return FALSE;
    seat->game = hosted->id;
    g_clear_pointer(&seat->application, g_free);
    store_save_seat(host->store, seat);
    host_note(host, hosted, NO_RACE, "%s has a seat", seat->name);
    if (password)
        seating_welcome(host, hosted, seat, password);
    start_if_full(host, hosted);
    return TRUE;
}

/* The key is not in the database. If it changes meanwhile, the password is wholly random. */
char *seating_seal_word(Host *host, const char *word)
{
    return secret_seal(host->config->gm_password, word);
}

char *seating_unseal_word(Host *host, const Seat *application)
{
    return secret_unseal(host->config->gm_password, application->application);
}
