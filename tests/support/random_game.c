#include "random_game.h"

#include "galaxy/base/embedded.h"
#include "galaxy/engine/creation.h"
#include "galaxy/engine/market.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/standing.h"
#include "galaxy/engine/turn.h"
#include "ordering.h"

#include <stdlib.h>

enum { RACES_MOST = 6, TURNS_MOST = 8, COMMANDS = 24, GROUPS = 8 };

/* Enough for a game under each rule set and each mixture. */
enum { BRIEF_GAMES = 20 };

#define MARKET "[market]\nmarket = true\n"
#define DEAR_UPKEEP "[upkeep]\nupkeep = true\nmass_cost = 4\n"
#define VETERANS "[veterans]\nveterans = true\n"
#define MANY_EVENTS "[events]\nevents = true\nchance = 0.4\n"
#define ALL_FOUR MARKET DEAR_UPKEEP VETERANS MANY_EVENTS

/* What is added to which file of rules/. */
static const struct {
    const char *base, *added;
} mixtures[] = {
    {NULL, MARKET},
    {NULL, MARKET DEAR_UPKEEP},
    {NULL, VETERANS},
    {NULL, MANY_EVENTS},
    {NULL, ALL_FOUR},
    {"rules/team.conf", ALL_FOUR},
    {"rules/paper.conf", ALL_FOUR},
};

static Rules *rules_for(int seed)
{
    g_auto(GStrv) names = rules_builtin_names();
    int builtin = (int)g_strv_length(names),
        choice = seed % (builtin + (int)G_N_ELEMENTS(mixtures));

    if (choice < builtin)
        return rules_builtin(names[choice]);
    const char *base = mixtures[choice - builtin].base;
    g_autofree char *text =
        g_strconcat(base ? embedded_text(base) : "", mixtures[choice - builtin].added, NULL);
    g_autoptr(GError) error = NULL;
    Rules *rules = rules_parse("mixed", text, "a mixture", &error);

    g_assert_no_error(error);
    return rules;
}

int random_game_count(int quick)
{
    const char *seeds = g_getenv("GALAXY_SEEDS");
    const char *brief = g_getenv("GALAXY_BRIEF");

    if (seeds)
        return (int)strtol(seeds, NULL, 10);
    return brief && *brief ? MIN(quick, BRIEF_GAMES) : quick;
}

ShipType random_design(Random *random)
{
    ShipType type = {0};

    for (Tech block = 0; block < TECHS; block++)
        if (!one_in(random, block == DRIVE ? 12 : 2))
            type.part[block] = round2(random_between(random, 1, block == DRIVE ? 20 : 6));
    type.guns = type.part[WEAPONS] > 0 ? 1 + random_int(random, 3) : 0;
    if (type_mass(&type) == 0)
        type.part[DRIVE] = 1;
    return type;
}

/* The ships are built before the research, so that there is something to upgrade. */
static void give_head_start(Game *game, int index, Random *random)
{
    Race *race = &game->races[index];
    g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(int));

    for (int number = 1; number <= game->planet_count; number++) {
        Planet *planet = game_planet(game, number);

        if (planet->owner != index)
            continue;
        g_array_append_val(own, number);
        for (Cargo cargo = 0; cargo < STOCKS; cargo++)
            planet->stock[cargo] = random_between(random, 0, 60);
    }
    for (int i = 0; i < GROUPS; i++) {
        ShipType type = random_design(random);
        int planet = one_in(random, 3) ? 1 + random_int(random, game->planet_count)
                                       : g_array_index(own, int, random_int(random, own->len));

        g_snprintf(type.name, sizeof type.name, "%s%d", race->name, i);
        race_build_group(race, race_add_type(race, &type), 1 + random_int(random, 20), planet);
    }
    for (Tech tech = 0; tech < TECHS; tech++)
        race->tech[tech] += game->rules->teams ? 0.5 : random_between(random, 0, 0.8);
    if (game_market(game)) {
        game_market(game)->accounts[index].doubloons += random_between(random, 0, 5000);
        game_market(game)->accounts[index].points += random_between(random, 0, 40);
    }
}

Game *random_opening(Rules *rules, Random *random)
{
    static const char *const names[RACES_MOST] = {"Alpha", "Beta", "Gamma", "Delta", "Eta", "Zeta"};
    g_autofree char *seed = g_strdup_printf("%d", random_int(random, G_MAXINT));
    Founder founders[RACES_MOST] = {0};
    int count = 3 + random_int(random, RACES_MOST - 2);

    for (int i = 0; i < count; i++) {
        name_copy(founders[i].name, names[i]);
        name_copy(founders[i].team, !rules->teams ? "" : i % 2 ? "Blue" : "Red");
    }
    Game *game = galaxy_new(&(GalaxyPlan){"demo", seed, rules, .size = 0, founders, count}, NULL);

    for (int race = 0; game && race < count; race++)
        give_head_start(game, race, random);
    return game;
}

static void play(Game *game, int race, Random *random)
{
    OrderContext context = default_context();

    if (game->races[race].dead)
        return;
    g_autofree char *order = random_order(game, race, random, COMMANDS);

    order_result_free(order_run(game, race, order, &context));
}

void random_turn(Game *game, Random *random)
{
    for (int race = 0; race < game->race_count; race++)
        play(game, race, random);
    plan_run_free(standing_run(game, NULL, NULL));
    turn_run(game, NULL);
    game_remember(game, EVERY_RACE);
}

Game *random_game(int seed)
{
    Random random = random_stream("random game", 0, "", seed);
    g_autoptr(Rules) rules = rules_for(seed);
    Game *game = random_opening(rules, &random);

    for (int turns = 1 + random_int(&random, TURNS_MOST); turns > 0 && !game->ended; turns--)
        random_turn(game, &random);
    if (one_in(&random, 4)) {
        game_remove_race(game, random_int(&random, game->race_count), game->notices);
        game_count_votes(game);
    }
    for (int race = 0; race < game->race_count; race++) {
        if (one_in(&random, 4))
            game->races[race].silence = random_int(&random, rules->silence_limit);
        else
            play(game, race, &random);
    }
    return game;
}
