#include "galaxy/service/lobby.h"

static void listing_clear(void *listing)
{
    g_free(((Listing *)listing)->schedule);
}

static Listing listing_of(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    Listing listing = {.schedule = g_strdup(hosted->schedule),
                       .started = hosted->phase != GAME_OPEN,
                       .turn = hosted->turn,
                       .seats = hosted->seats < RACES_MAX ? hosted->seats : 0};

    name_copy(listing.name, hosted->name);
    name_copy(listing.ruleset, hosted->ruleset);
    FOR_EACH (const Seat, seat, seats)
        listing.races += !seat->dead;
    listing.full = listing.races >= hosted->seats;
    return listing;
}

GArray *lobby_games(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    GArray *listings = g_array_new(FALSE, FALSE, sizeof(Listing));

    g_array_set_clear_func(listings, listing_clear);
    FOR_EACH (const HostedGame, hosted, games)
        if (hosted->phase != GAME_ENDED) {
            Listing listing = listing_of(host, hosted);

            g_array_append_val(listings, listing);
        }
    return listings;
}
