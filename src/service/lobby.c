#include "galaxy/service/lobby.h"

#include "galaxy/store/keepsakes.h"
#include "galaxy/store/standby.h"
#include "internal.h"

void listing_clear(Listing *listing)
{
    g_free(listing->schedule);
}

Listing lobby_listing(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(GPtrArray) vacancies = standby_vacancies(host->store);
    Listing listing = {.schedule = g_strdup(hosted->schedule),
                       .started = hosted->phase != GAME_OPEN,
                       .turn = hosted->turn,
                       .seats = hosted->seats < RACES_MAX ? hosted->seats : 0};

    name_copy(listing.name, hosted->name);
    name_copy(listing.ruleset, hosted->ruleset);
    FOR_EACH (const Seat, seat, seats)
        listing.races += !seat->dead;
    FOR_EACH (const Vacancy, vacancy, vacancies)
        listing.vacancies += vacancy->game == hosted->id;
    listing.full = listing.races >= hosted->seats;
    return listing;
}

GArray *lobby_games(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    GArray *listings = g_array_new(FALSE, FALSE, sizeof(Listing));

    g_array_set_clear_func(listings, (GDestroyNotify)listing_clear);
    FOR_EACH (const HostedGame, hosted, games)
        if (hosted->phase != GAME_ENDED) {
            Listing listing = lobby_listing(host, hosted);

            g_array_append_val(listings, listing);
        }
    return listings;
}

int lobby_team_size(Host *host, const HostedGame *hosted)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    return rules && rules->teams ? rules->team_size : 0;
}

Message *lobby_rules(Host *host, const HostedGame *hosted, const Language *language)
{
    return manual_supplement(host, hosted, language);
}

static int latest_first(const void *a, const void *b, void *store)
{
    gint64 left = store_end_time(store, *(HostedGame *const *)a);
    gint64 right = store_end_time(store, *(HostedGame *const *)b);

    return (left < right) - (left > right);
}

GPtrArray *lobby_ended_games(Host *host)
{
    GPtrArray *games = store_games(host->store);

    for (guint i = games->len; i-- > 0;)
        if (((HostedGame *)games->pdata[i])->phase != GAME_ENDED)
            g_ptr_array_remove_index(games, i);
    g_ptr_array_sort_with_data(games, latest_first, host->store);
    return games;
}

/* Ships are most of a position, and no standing depends on them. */
Bulletin *lobby_result(Host *host, const HostedGame *hosted)
{
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    if (!game)
        return NULL;
    FOR_EACH_RACE (Race, race, game)
        race->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    return bulletin_new(game);
}
