#include "random_game.h"

#include "galaxy/creation.h"
#include "galaxy/turn.h"
#include "ordering.h"

#include <stdlib.h>

enum { RACES_MOST = 6, TURNS_MOST = 8, COMMANDS = 24, GROUPS = 8 };

int random_game_count(int quick)
{
    const char *seeds = g_getenv("GALAXY_SEEDS");

    return seeds ? (int)strtol(seeds, NULL, 10) : quick;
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
    Game *game = galaxy_create("demo", rules, seed, 0, founders, count, NULL);

    for (int race = 0; game && race < count; race++)
        give_head_start(game, race, random);
    return game;
}

static void play(Game *game, int race, Random *random)
{
    OrderDesk desk = desk_default();

    if (game->races[race].dead)
        return;
    g_autofree char *order = random_order(game, race, random, COMMANDS);

    order_result_free(order_run(game, race, order, &desk));
}

void random_turn(Game *game, Random *random)
{
    for (int race = 0; race < game->race_count; race++)
        play(game, race, random);
    turn_run(game, NULL);
}

Game *random_game(int seed)
{
    Random random = random_stream("random game", 0, "", seed);
    g_auto(GStrv) names = rules_builtin_names();
    g_autoptr(Rules) rules = rules_builtin(names[seed % g_strv_length(names)]);
    Game *game = random_opening(rules, &random);

    for (int turns = 1 + random_int(&random, TURNS_MOST); turns > 0 && !game->ended; turns--)
        random_turn(game, &random);
    if (one_in(&random, 4)) {
        game_remove_race(game, random_int(&random, game->race_count));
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
