/* The house rules' secrets. */
#include "galaxy/engine/events.h"
#include "galaxy/engine/market.h"
#include "galaxy/engine/upkeep.h"
#include "random_game.h"
#include "scramble.h"

static void make_up_entries(GArray *entries, const Game *game, int reader, Random *random)
{
    int planet = 1 + random_int(random, game->planet_count);
    double amount = 1 + random_int(random, 9);
    const MarketEntry made_up[] = {
        {ENTRY_SELL, NO_RACE, planet, random_int(random, GOODS), .asked = amount},
        {ENTRY_GIVE, reader, planet, MAT, .asked = amount},
        {ENTRY_GET, reader, planet, DOUBLOONS, .asked = amount},
        {ENTRY_BID, NO_RACE, NO_PLANET, POINTS, .asked = amount},
    };

    g_array_append_vals(g_array_set_size(entries, 0), made_up, random_int(random, 5));
}

/* Only the prices and the last turnover are published. */
static void scramble_market(Game *game, int reader, Random *random)
{
    Market *market = game_market(game);

    for (int good = 0; good < GOODS; good++) {
        market->bought[good] = random_between(random, 0, game->rules->market.goods[good].threshold);
        market->sold[good] = random_between(random, 0, game->rules->market.goods[good].threshold);
    }
    market->sold_in_all = random_between(random, 0, game->rules->market.boom_units);
    for (int race = 0; race < game->race_count; race++) {
        if (race == reader)
            continue;
        market->accounts[race].doubloons = random_between(random, 0, 1000);
        market->accounts[race].points = random_between(random, 0, 10);
        make_up_entries(market->accounts[race].orders, game, reader, random);
        make_up_entries(market->accounts[race].ledger, game, reader, random);
    }
}

/* A planet in sight shows its free production, and so what debt has taken of it. */
static void scramble_upkeep(Game *game, int race, const gboolean *seen, Random *random)
{
    *bill_of(game->house, race) = (Bill){random_between(random, 0, 999), random_int(random, 999),
                                         random_int(random, 9), one_in(random, 2)};
    for (int number = 1; number <= game->planet_count; number++)
        if (seen[number] && game_planet(game, number)->owner == race)
            return;
    game->races[race].shortfall = random_between(random, 0, game->rules->upkeep.shortfall_max);
}

/* Watchers see a group's rank, and nobody that of a group in flight. */
static void scramble_experience(const VeteranRules *rules, Race *race, Random *random)
{
    for (guint i = 0; i < race->groups->len; i++) {
        Group *group = race_group(race, i);

        if (group->state == IN_SPACE)
            group->rank = random_int(random, RANKS + 1);
        double least = group->rank ? rules->ranks[group->rank - 1] : 0;

        group->experience = random_between(
            random, least, group->rank < RANKS ? rules->ranks[group->rank] : 2 * least);
    }
}

static void scramble_incidents(Game *game, int reader, Random *random)
{
    GArray *incidents = game->house[HOUSE_EVENTS];

    for (guint i = incidents->len; i-- > 0;) {
        guint8 *saw = incident_at(incidents, i)->saw;

        for (int race = 0; race < game->race_count; race++)
            if (race != reader)
                saw[race] = one_in(random, 2);
        if (!saw[reader])
            g_array_remove_index(incidents, i);
    }
}

void scramble_house_rules(Game *game, int reader, const gboolean *seen, Random *random)
{
    const gboolean *has = game->rules->has;

    if (has[HOUSE_MARKET])
        scramble_market(game, reader, random);
    if (has[HOUSE_EVENTS])
        scramble_incidents(game, reader, random);
    for (int race = 0; race < game->race_count; race++) {
        if (race != reader && has[HOUSE_UPKEEP])
            scramble_upkeep(game, race, seen, random);
        if (race != reader && has[HOUSE_VETERANS])
            scramble_experience(&game->rules->veterans, &game->races[race], random);
    }
}
