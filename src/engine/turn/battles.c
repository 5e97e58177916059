/* A battle is fought and recorded at each planet where there can be one. */
#include "galaxy/engine/house.h"
#include "galaxy/engine/sight.h"
#include "phases.h"

/* Worked out before the fight, since there may be millions of kills. */
typedef struct {
    Group *group;
    double attack, defence;
} Fighter;

typedef struct {
    const Rules *rules;
    Fighter *at; /* for each place in the orbit */
} Fighters;

static Fighter *list_fighters(const Game *game, Orbit orbit)
{
    Fighter *fighters = g_new(Fighter, orbit.count);

    for (int place = 0; place < orbit.count; place++) {
        const ShipType *type = orbit_type(game, orbit, place);
        Group *group = orbit_group(game, orbit, place);

        fighters[place] = (Fighter){group, group_attack(game->rules, type, group),
                                    group_defence(game->rules, type, group)};
    }
    return fighters;
}

static void tell_house_rules(int shooter, int target, gint64 shooters, void *data)
{
    const Fighters *all = data;
    const Fighter *fighter = &all->at[shooter];

    FOR_EACH_HOUSE (house, all->rules, kill)
        house_rules[house]->kill(all->rules, fighter->group, shooters, fighter->attack,
                                 all->at[target].defence);
}

static BattleGroup describe_group(const Game *game, Orbit orbit, int place)
{
    const Group *group = orbit_group(game, orbit, place);
    BattleGroup copy = {
        .race = orbit.at[place].race,
        .type = *orbit_type(game, orbit, place),
        .cargo = group->cargo,
        .load = group->load,
        .ships = group->ships,
    };

    memcpy(copy.tech, group->tech, sizeof copy.tech);
    return copy;
}

/* The budget of a battle in a turn, which is broken off when that runs out. It is enough to destroy
 * SHIPS_MAX ships in 10,000 groups, and shrinks beyond them as memory makes each step slower. */
static gint64 work_allowed(Orbit orbit)
{
    enum { LEAST = 10000000, MORE = 30000000, FEW_GROUPS = 10000 };

    return LEAST + (gint64)MORE * FEW_GROUPS / MAX(orbit.count, FEW_GROUPS);
}

gboolean orbit_fight(Game *game, int planet, Orbit orbit, const char *purpose)
{
    g_autoptr(Combat) combat = combat_new(game, orbit);

    if (!combat)
        return TRUE;

    Random random = random_stream(game->seed, game->turn, purpose, planet);
    Battle *battle = game_add_battle(game, planet);
    g_autofree gint64 *left = g_new(gint64, orbit.count);
    gint64 work = work_allowed(orbit);
    g_autofree Fighter *fighters = list_fighters(game, orbit);
    Fighters all = {game->rules, fighters};

    FOR_EACH_HOUSE (house, game->rules, kill)
        combat_on_kill(combat, tell_house_rules, &all);
    witnesses_add(battle->witnesses, game, planet, orbit);
    gboolean decided = combat_fight(combat, &random, left, battle, &work);

    battle->broken_off = !decided && game->revision >= REVISION_TELLING;
    for (int place = 0; place < orbit.count; place++) {
        BattleGroup copy = describe_group(game, orbit, place);

        copy.left = left[place];
        copy.in_battle = combat_involves(combat, place);
        g_array_append_val(battle->groups, copy);
        orbit_group(game, orbit, place)->ships = left[place];
    }
    return decided;
}

static void fight_everywhere(Game *game, const char *purpose)
{
    g_autoptr(Orbits) orbits = orbits_new(game);

    for (int planet = 1; planet <= game->planet_count; planet++)
        orbit_fight(game, planet, orbits_at(orbits, planet), purpose);
    FOR_EACH_RACE (Race, race, game)
        race_sweep(race);
}

void phase_battles_before_flight(Game *game)
{
    fight_everywhere(game, "battle before flight");
}

void phase_battles_after_flight(Game *game)
{
    fight_everywhere(game, "battle after flight");
}
