/* A game made from a view alone. */
#include "galaxy/engine/forecast.h"

#include "galaxy/engine/house.h"

#include <string.h>

static void append_all(GArray *to, const GArray *from)
{
    g_array_append_vals(to, from->data, from->len);
}

static void add_other_race(Race *race, const KnownRace *known, const View *view)
{
    name_copy(race->name, known->name);
    race->team = known->team;
    race->dead = known->dead;
    race->winner = known->winner;
    race->silence = known->silence;
    race->leaving = known->leaving;
    race->votes_received = known->standing.votes;
    memcpy(race->tech, known->standing.tech, sizeof race->tech);
    append_all(race->sciences, known->sciences);
    /* A stance is secret, but a team mate who shares its sight has no planet out of sight. */
    race->peace[view->reader] = known->team != NO_TEAM && known->team == view->own->team &&
                                (int)known->planets->len == known->standing.planets;
    FOR_EACH_IN (const ShipType, type, known->types)
        race_add_type(race, type);
    FOR_EACH_IN (const SeenGroup, seen, known->groups) {
        Group group = {.type = seen->type,
                       .ships = seen->ships,
                       .load = seen->load,
                       .cargo = seen->cargo,
                       .fleet = NO_FLEET,
                       .planet = seen->planet,
                       .rank = seen->rank};

        memcpy(group.tech, seen->tech, sizeof group.tech);
        race_add_group(race, &group);
    }
}

static void add_races(Game *game, const View *view)
{
    FOR_EACH_IN (const KnownTeam, team, view->teams)
        g_array_append_vals(game->teams, team->name, 1);
    for (int i = 0; i < view->race_count; i++)
        if (i != view->reader)
            add_other_race(&game->races[i], &view->races[i], view);
    race_clear(&game->races[view->reader]);
    race_copy(&game->races[view->reader], view->own->whole, view->race_count);
}

/* Of another race's planet. A ship's design may be unknown and its progress always is, and what a
 * house rule's product yields is its owner's secret, so those planets make nothing. */
static Product known_product(const Game *game, const SeenPlanet *seen)
{
    const SeenProduct *making = &seen->making;

    if (making->kind == PRODUCT_SHIP || making->kind == PRODUCT_HOUSE)
        return (Product){PRODUCT_NONE, 0};
    if (making->kind == PRODUCT_SCIENCE)
        return (Product){making->kind, name_find(game->races[seen->owner].sciences, making->name)};
    return (Product){making->kind, making->index};
}

static void add_seen_planet(const Game *game, Planet *planet, const SeenPlanet *seen)
{
    name_copy(planet->name, seen->name);
    planet->size = seen->size;
    planet->resources = seen->resources;
    planet->owner = seen->owner;
    planet->population = seen->population;
    planet->industry = seen->industry;
    memcpy(planet->stock, seen->stock, sizeof planet->stock);
    planet->spent = planet_production(game, planet) - seen->production;
    planet->product = known_product(game, seen);
}

static void add_planets(Game *game, const View *view)
{
    for (int number = 1; number <= view->planet_count; number++) {
        const SeenPlanet *seen = view_planet(view, number);
        Planet *planet = game_planet(game, number);

        planet->name[0] = '\0';
        planet->x = view_position(view, number).x;
        planet->y = view_position(view, number).y;
        if (seen && seen->owner != view->reader)
            add_seen_planet(game, planet, seen);
    }
    FOR_EACH_IN (const Planet, planet, view->own->whole_planets)
        *game_planet(game, planet->number) = *planet;
}

static void add_battle(Game *game, const SeenBattle *seen, int reader)
{
    Battle *battle = game_add_battle(game, seen->planet);

    name_copy(battle->planet_name, seen->planet_name);
    battle->cut = seen->cut;
    battle->broken_off = seen->broken_off;
    g_array_append_val(battle->witnesses, reader);
    g_array_unref(battle->shots);
    battle->shots = g_array_ref(seen->shots);
    append_all(battle->groups, seen->groups);
    /* Serials keep a race's types in the order in which the view lists them. */
    FOR_EACH_IN (BattleGroup, group, battle->groups)
        if (group->race != reader)
            group->type.serial = name_find(game->races[group->race].types, group->type.name) + 1;
}

static void add_news(Game *game, const View *view)
{
    g_array_unref(game->notices);
    game->notices = notices_copy(view->notices);
    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        add_battle(game, battle, view->reader);
    FOR_EACH_IN (const Bombing, seen, view->bombings) {
        Bombing *bombing = game_add_bombing(game, seen->planet);
        GArray *witnesses = g_array_append_val(bombing->witnesses, view->reader);

        *bombing = *seen;
        bombing->witnesses = witnesses;
    }
}

Game *game_from_view(const View *view)
{
    Game *game = game_new(view->name, view->rules, PUBLIC_SEED, view->size, view->race_count,
                          view->planet_count);

    game->turn = view->turn;
    game->revision = view->revision;
    game->ended = view->ended;
    add_races(game, view);
    add_planets(game, view);
    add_news(game, view);
    house_end(game->rules, game->house);
    house_copy(game->rules, game->house, view->house, view->reader);
    return game;
}
