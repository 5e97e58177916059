#include "roster.h"

#include "galaxy/base/address.h"
#include "galaxy/service/access.h"
#include "galaxy/store/stand_ins.h"
#include "secret.h"
#include "stand_in.h"

enum { WORD_KEPT = 10, RANDOM_ADDED = 10, RANDOM_ALONE = 14 };

gboolean roster_check_address(Host *host, const char *address, GError **error)
{
    if (!address_is_valid(address))
        return refuse(error, "the address must be a bare one, such as name@example.org");
    if (address_is_robot(address) || address_equal(address, host->config->address))
        return refuse(error, "%s is a robot's address, whose letters are never read", address);
    if (ban_covers(host, address))
        return refuse(error, "%s cannot be used on this server", address);
    return TRUE;
}

GPtrArray *roster_everybody(Host *host, const HostedGame *hosted)
{
    GPtrArray *seats = store_seats(host->store, hosted);

    g_ptr_array_extend_and_steal(seats, store_applications(host->store, hosted));
    return seats;
}

gboolean roster_has_address(Host *host, const HostedGame *hosted, const char *address,
                            const Seat *except)
{
    g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (!(except && seat->id == except->id) && !seat->dead &&
            address_equal(seat->address, address))
            return TRUE;
    return FALSE;
}

gboolean roster_plays(Host *host, const char *address)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    FOR_EACH (const HostedGame, hosted, games)
        if (hosted->phase != GAME_ENDED && roster_has_address(host, hosted, address, NULL))
            return TRUE;
    return FALSE;
}

gboolean roster_parse_name(Host *host, const HostedGame *hosted, const char *typed,
                           const Seat *except, Name name, GError **error)
{
    g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);

    if (!name_parse(typed, NAME_RACE, name, error))
        return FALSE;
    FOR_EACH (const Seat, seat, seats)
        if (!(except && seat->id == except->id) && g_ascii_strcasecmp(seat->name, name) == 0)
            return refuse(error, "%s already has a race called %s", hosted->name, seat->name);
    return TRUE;
}

gboolean roster_parse_team(Host *host, const HostedGame *hosted, const char *typed, Name team,
                           GError **error)
{
    g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);

    if (!name_parse(typed, NAME_TEAM, team, error))
        return FALSE;
    FOR_EACH (const Seat, seat, seats)
        if (g_ascii_strcasecmp(seat->team, team) == 0)
            name_copy(team, seat->team);
    return TRUE;
}

gboolean roster_check_room(Host *host, const HostedGame *hosted, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (hosted->phase != GAME_OPEN)
        return refuse(error, "%s has started, and takes no more races", hosted->name);
    if ((int)seats->len >= hosted->seats)
        return fail_counted(error, EX_DATAERR, "%s is full: it has %u races", seats->len,
                            hosted->name, seats->len);
    return TRUE;
}

char *roster_invent_password(const char *word)
{
    g_autofree char *added = secret_word(word && *word ? RANDOM_ADDED : RANDOM_ALONE);

    return g_strdup_printf("%.*s%s", WORD_KEPT, word ? word : "", added);
}

gboolean roster_set_password(Host *host, const HostedGame *hosted, Seat *seat, const char *password,
                             GError **error)
{
    if (!password_check(password, error))
        return FALSE;
    g_autofree char *hash = password_hash(hosted->salt, password);
    g_autoptr(Seat) holder = store_seat_by_password(host->store, hosted, hash);
    g_autoptr(StandIn) stand_in = store_stand_in_by_password(host->store, hosted, hash);

    if (holder && holder->id != seat->id)
        return refuse(error, "another race of %s has that password", hosted->name);
    if (stand_in)
        return refuse(error, "a stand-in of %s has that password", hosted->name);
    stand_ins_end(host, hosted, seat);
    g_free(seat->password_hash);
    seat->password_hash = g_steal_pointer(&hash);
    return TRUE;
}

/* The key is not in the database. If it changes meanwhile, the password is wholly random. */
char *roster_seal_word(Host *host, const char *word)
{
    return secret_seal(host->config->gm_password, word);
}

char *roster_unseal_word(Host *host, const Seat *application)
{
    return secret_unseal(host->config->gm_password, application->application);
}

gboolean roster_check_reads_mail(const Seat *seat, GError **error)
{
    return !seat_is_bot(seat) ||
           refuse(error, "the computer plays race %s, and reads no letters", seat->name);
}
