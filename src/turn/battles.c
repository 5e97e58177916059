/* A battle is fought and recorded at each planet where there can be one. */
#include "galaxy/house.h"
#include "phases.h"

typedef struct {
    Game *game;
    Orbit orbit;
} Scene;

static void tell_house_rules(int shooter, int target, gint64 shooters, void *data)
{
    const Scene *scene = data;

    FOR_EACH_HOUSE (house, scene->game->rules, kill)
        house_rules[house]->kill(scene->game, scene->orbit, shooter, target, shooters);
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

static void fight_at(Game *game, int planet, Orbit orbit, const char *purpose)
{
    g_autoptr(Combat) combat = combat_new(game, orbit);

    if (!combat)
        return;

    Random random = random_stream(game->seed, game->turn, purpose, planet);
    Battle *battle = game_add_battle(game, planet);
    g_autofree gint64 *left = g_new(gint64, orbit.count);
    gint64 work = orbit_battle_work(orbit);
    Scene scene = {game, orbit};

    FOR_EACH_HOUSE (house, game->rules, kill)
        combat_on_kill(combat, tell_house_rules, &scene);
    orbit_witnesses(game, orbit, planet, battle->witnesses);
    combat_fight(combat, &random, left, battle, &work);
    for (int place = 0; place < orbit.count; place++) {
        BattleGroup copy = describe_group(game, orbit, place);

        copy.left = left[place];
        copy.in_battle = combat_involves(combat, place);
        g_array_append_val(battle->groups, copy);
        orbit_group(game, orbit, place)->ships = left[place];
    }
}

static void fight_everywhere(Game *game, const char *purpose)
{
    g_autoptr(Orbits) orbits = orbits_new(game);

    for (int planet = 1; planet <= game->planet_count; planet++)
        fight_at(game, planet, orbits_at(orbits, planet), purpose);
    for (int race = 0; race < game->race_count; race++)
        race_sweep(&game->races[race]);
}

void phase_battles_before_flight(Game *game)
{
    fight_everywhere(game, "battle before flight");
}

void phase_battles_after_flight(Game *game)
{
    fight_everywhere(game, "battle after flight");
}
