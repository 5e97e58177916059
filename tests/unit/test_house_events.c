/* Events, sentence by sentence. */
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/turns.h"

#define CERTAIN "[economy]\ngrowth = 0\n[events]\nevents = true\nchance = 1\nusual = false\n"

static void test_changes(void)
{
    g_autoptr(Game) game =
        world_under(CERTAIN "[event Quake]\ntext = The ground shakes.\n"
                            "population = -10%\nindustry = -250\nmaterials = + 12.5\n");

    world_group(game, BETA, "Drone", 1, 1);
    run_turns(game, 1);
    assert_near(game_planet(game, 1)->population, 900);
    assert_near(game_planet(game, 1)->industry, 750);
    assert_near(game_planet(game, 4)->stock[MAT], 0);
    g_array_set_size(game->races[BETA].groups, 0); /* what was seen stays known */

#define QUAKE                                                                                      \
    " Quake The ground shakes. (population down 100.00, industry down 250.00, materials up "       \
    "12.50)\n"

    g_autoptr(Game) imported = reimported(game);
    g_autoptr(Game) loaded = reloaded(game);

    assert_rows(game, ALPHA, "Planetary Events", "1 1 Alpha" QUAKE);
    assert_rows(imported, BETA, "Planetary Events", "1 1 Alpha" QUAKE "2 2 Beta" QUAKE);
    assert_rows(loaded, BETA, "Planetary Events", "1 1 Alpha" QUAKE "2 2 Beta" QUAKE);
    assert_rows(loaded, GAMMA, "Planetary Events", "3 3 Gamma" QUAKE);
}

static void test_bounds(void)
{
    g_autoptr(Game) doom =
        world_under(CERTAIN "[event Doom]\ntext = x\npopulation = -100%\nmaterials = -5\n");
    g_autoptr(Game) boom =
        world_under(CERTAIN "[event Boom]\ntext = x\npopulation = +50\nindustry = +50\n");

    run_turns(doom, 1);
    run_turns(boom, 1);
    g_assert_cmpint(game_planet(doom, 1)->owner, ==, ALPHA);
    assert_near(game_planet(doom, 1)->population, 1);
    assert_near(game_planet(doom, 1)->industry, 1);
    assert_near(game_planet(doom, 1)->stock[MAT], 0);
    assert_rows(boom, ALPHA, "Planetary Events", "1 1 Alpha Boom x (no change)\n");
}

static void test_conditions(void)
{
    g_autoptr(Game) game =
        world_under(CERTAIN "[event Gift]\ntext = x\nmaterials = +1\n"
                            "when = population >= 500 and Population < 1000, turn <= 1\n");

    game_planet(game, 2)->population = game_planet(game, 2)->industry = 500;
    game_planet(game, 3)->population = game_planet(game, 3)->industry = 499.99;
    run_turns(game, 2);
    assert_near(game_planet(game, 1)->stock[MAT], 0);
    assert_near(game_planet(game, 2)->stock[MAT], 1);
    assert_near(game_planet(game, 3)->stock[MAT], 0);
    assert_rows(game, BETA, "Planetary Events", "");
}

static void test_chance_and_weights(void)
{
    g_autoptr(Game) game =
        world_under("[events]\nevents = true\nchance = 0.4\nusual = false\n"
                    "[event One]\ntext = x\nmaterials = +1\n"
                    "[event Three]\nweight = 1 + resources\ntext = x\nmaterials = +3\n");
    int counts[4] = {0};

    for (int i = 0; i < 5000; i++) {
        Planet *planet = world_planet(game, i * 0.03, 50, 8, 2);

        planet_receive(planet, ALPHA, COL, 1);
        planet->product = (Product){PRODUCT_TECH, DRIVE};
    }
    run_turns(game, 1);
    for (int number = 6; number <= game->planet_count; number++)
        counts[(int)game_planet(game, number)->stock[MAT]]++;
    /* Within four standard deviations. */
    g_assert_cmpint(ABS(counts[1] - 500), <, 85);
    g_assert_cmpint(ABS(counts[3] - 1500), <, 130);
}

/* A game keeps the usual dozen and the game master's own, however often it is stored. */
static void test_kept_with_the_rules(void)
{
    g_autoptr(Rules) rules = rules_parse(
        "own", "[events]\r\nevents = true\r\n[ Event  Fair ]\r\ntext = A fair. \r\n", "own", NULL);
    g_autofree char *kept = rules_print(rules);
    g_autoptr(Rules) again = rules_parse("own", kept, "own", NULL);
    g_autofree char *kept_again = rules_print(again);
    g_auto(GStrv) parts = g_strsplit(kept, "[event ", -1);

    g_assert_cmpstr(kept_again, ==, kept);
    g_assert_cmpuint(g_strv_length(parts), ==, 1 + 12 + 1);
    g_assert_nonnull(strstr(kept, "text=A fair.\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("events", changes);
    ADD_TEST("events", bounds);
    ADD_TEST("events", conditions);
    ADD_TEST("events", chance_and_weights);
    ADD_TEST("events", kept_with_the_rules);
    return g_test_run();
}
