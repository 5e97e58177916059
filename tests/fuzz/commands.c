/* Any order leaves a sound game that replays from its journal, plays on and can be exported. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/sound.h"
#include "../support/turns.h"
#include "fuzz.h"

static Game *busy_world(gboolean teams)
{
    Game *game = teams ? team_world() : world_new("standard");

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(Game) game = busy_world(size % 4 == 0);
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderDesk desk = desk_default();

    seat->address = g_strdup("alpha@example.org");
    desk.seat = seat;
    desk.sender = "new@example.org";
    desk.limits = (OrderLimits){200, 5, 8, 2, 3, 2, 2, 12, 1000};
    g_autoptr(OrderResult) result = give_order(game, ALPHA, text, &desk);

    g_assert_true(g_utf8_validate(result->protocol->str, -1, NULL));
    g_assert_null(strstr(result->protocol->str, PASSWORD));
    g_assert_null(strstr(result->journal->str, PASSWORD));
    assert_sound(game);
    if (result->errors == result->commands)
        return 0;
    g_free(report_of(game, ALPHA, NULL));
    game_free(reimported(game));
    turn_run(game, NULL);
    assert_sound(game);
    return 0;
}
