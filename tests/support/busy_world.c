#include "busy_world.h"

#include "galaxy/engine/market.h"
#include "turns.h"

static Game *house_world(void)
{
    Game *game = world_under("[market]\nmarket = true\nstart_doubloons = 900\nstart_points = 9\n"
                             "[upkeep]\nupkeep = true\n[veterans]\nveterans = true\n"
                             "[events]\nevents = true\nchance = 0.5\n");
    const MarketEntry offer[] = {{ENTRY_GIVE, ALPHA, 2, DOUBLOONS, .asked = 20},
                                 {ENTRY_GET, ALPHA, 2, MAT, .asked = 3}};

    game->races[BETA].peace[ALPHA] = TRUE;
    g_array_append_vals(game_market(game)->accounts[BETA].orders, offer, G_N_ELEMENTS(offer));
    return game;
}

Game *busy_world(gsize choice)
{
    Game *game = choice % 3 == 0   ? team_world()
                 : choice % 3 == 1 ? world_new("standard")
                                   : house_world();

    world_planet(game, 12, 12, 0, 0);
    name_copy(game_planet(game, 1)->name, "Home");
    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        game_planet(game, 1)->stock[cargo] = 100;
    world_group(game, ALPHA, "Freighter", 10, 1);
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Cruiser", 3, 1));
    with_cargo(world_group(game, ALPHA, "Freighter", 4, 4), COL, 2);
    with_cargo(world_group(game, ALPHA, "Megafreighter", 2, 2), CAP, 50);
    with_cargo(world_group(game, ALPHA, "Freighter", 2, 6), COL, 1);
    world_group(game, ALPHA, "Space_Gun", 5, 1);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 7, 1), 2, 25);
    world_group(game, BETA, "Gunship", 6, 2);
    world_type(game, GAMMA, "Drone", 2, 0, 0, 0, 0);
    for (int race = 0; race < game->race_count; race++)
        for (Tech tech = 0; tech < TECHS; tech++)
            game->races[race].tech[tech] = 1.5;
    return game;
}
