/* What a race can see. */
#include "../support/reports.h"
#include "../support/world.h"

#include <string.h>

#define BETA_HOME "2 40.00 10.00 2 1000.00 1000.00 1000.00 10.00 "
#define DRONE_AT(planet) "1 Drone 1.00 0.00 0.00 0.00 - 0.00 " planet " 20.00 1.00\n"

/* Asks both ways, which must agree. */
static gboolean sees(const Game *game, int reader, int planet)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);

    g_assert_cmpint(view_planet(view, planet) != NULL, ==, sight_of_planet(game, reader, planet));
    return view_planet(view, planet) != NULL;
}

static void launch(Group *group, GroupState state, int to, double distance)
{
    group->state = state;
    group->from = group->planet;
    group->planet = to;
    group->distance = distance;
}

static void fly_drones(Game *game, int race, gint64 ships, int from, int to, double left)
{
    world_fly(game, race, world_group(game, race, "Drone", ships, from), to, left);
}

static void add_science(Game *game, int race, const char *name)
{
    Science science = {.share = {0.25, 0.75, 0, 0}};

    name_copy(science.name, name);
    g_array_append_val(game->races[race].sciences, science);
}

static void witness(GArray *witnesses, int race)
{
    g_array_append_val(witnesses, race);
}

static void test_always(void)
{
    g_autoptr(Game) game = world_new("standard");

    g_assert_true(sees(game, ALPHA, 1));
    assert_rows(game, ALPHA, "Unidentified Planets",
                "2 40.00 10.00\n3 110.00 110.00\n4 10.00 20.00\n5 190.00 10.00\n");
    assert_rows(game, ALPHA, "Beta Planets", "");
    assert_rows(game, ALPHA, "Uninhabited Planets", "");
}

static void test_watchers(void)
{
    g_autoptr(Game) game = world_new("standard");
    Group *scout = world_group(game, ALPHA, "Drone", 1, 2);

    world_group(game, GAMMA, "Drone", 1, 2);
    world_group(game, GAMMA, "Cruiser", 1, 3);
    assert_rows(game, ALPHA, "Beta Planets", BETA_HOME "Drive_Research 0.00 0.00 0.00 1000.00\n");
    assert_rows(game, ALPHA, "Gamma Groups", DRONE_AT("2"));
    assert_rows(game, ALPHA, "Gamma Ship Types", "Drone 1.00 0 0.00 0.00 0.00 1.00\n");

    scout->state = UPGRADE;
    g_assert_true(sees(game, ALPHA, 2));
    scout->ships = 0;
    g_assert_false(sees(game, ALPHA, 2));
    assert_rows(game, BETA, "Alpha Groups", "");
    scout->ships = 1;

    launch(scout, LAUNCHED, 3, 5);
    for (GroupState state = 0; state < GROUP_STATES; state++) {
        if (state == IN_ORBIT || state == UPGRADE)
            continue;
        scout->state = state;
        g_assert_false(sees(game, ALPHA, 2));
        g_assert_false(sees(game, ALPHA, 3));
        assert_rows(game, ALPHA, "Gamma Groups", "");
        assert_rows(game, ALPHA, "Gamma Ship Types", "");
    }
}

static void test_sciences(void)
{
    g_autoptr(Game) game = world_new("standard");

    add_science(game, BETA, "Secret");
    add_science(game, BETA, "Open");
    game_planet(game, 2)->product = (Product){PRODUCT_SCIENCE, 1};
    assert_rows(game, ALPHA, "Beta Sciences", "");
    world_group(game, ALPHA, "Drone", 1, 2);
    assert_rows(game, ALPHA, "Beta Sciences", "Open 0.25 0.75 0.00 0.00\n");
    assert_rows(game, ALPHA, "Beta Planets", BETA_HOME "Open_Research 0.00 0.00 0.00 1000.00\n");
}

static void test_product_tells_only_its_name(void)
{
    g_autoptr(Game) game = world_new("standard");

    add_science(game, BETA, "Secret");
    add_science(game, BETA, "Open");
    game_planet(game, 2)->product = (Product){PRODUCT_SCIENCE, 1};
    world_group(game, ALPHA, "Drone", 1, 2);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    const SeenProduct *making = &view_planet(view, 2)->making;

    g_assert_cmpint(making->kind, ==, PRODUCT_SCIENCE);
    g_assert_cmpstr(making->name, ==, "Open");
    g_assert_cmpint(making->index, ==, 0);
}

static void test_launched_groups_look_in_orbit(void)
{
    g_autoptr(Game) game = world_new("standard");
    Group *visitor = world_group(game, BETA, "Drone", 1, 1);
    g_autofree char *before = reports_of(game, ALPHA);

    launch(visitor, LAUNCHED, 4, 10);
    g_autofree char *launched = reports_of(game, ALPHA);
    visitor->state = TRANSFER_STATUS;
    g_autofree char *given = reports_of(game, ALPHA);

    g_assert_cmpstr(launched, ==, before);
    g_assert_cmpstr(given, ==, before);
    assert_rows(game, ALPHA, "Beta Groups", DRONE_AT("1"));

    /* Nor is it seen at its destination. */
    launch(world_group(game, GAMMA, "Drone", 1, 4), LAUNCHED, 1, 10);
    assert_rows(game, ALPHA, "Gamma Groups", "");
    assert_rows(game, ALPHA, "Incoming Groups", "");
}

static void test_secrets(void)
{
    g_autoptr(Game) game = world_new("standard");
    Race *beta = &game->races[BETA];
    Name fleet = "Guard";
    int turn = 9;

    world_group(game, ALPHA, "Drone", 1, 2);
    world_group(game, BETA, "Cruiser", 1, 4);
    Group *group = world_group(game, BETA, "Drone", 1, 2);
    g_autofree char *before = reports_of(game, ALPHA);

    g_array_append_val(beta->fleets, fleet);
    g_array_append_val(beta->conferences, fleet);
    g_array_append_val(beta->countermands, turn);
    group->fleet = race_group(beta, 0)->fleet = 0;
    group->number = 77;
    group->state = UPGRADE;
    race_group(beta, 0)->ships = 500;
    beta->peace[ALPHA] = TRUE;
    beta->vote = GAMMA;
    beta->silence = 6;
    beta->map.side = 3;
    add_science(game, BETA, "Secret");
    world_known_type(game, BETA, "Battleship");
    game_planet(game, 2)->route[COL] = 4;
    game_planet(game, 2)->progress = 5;
    game_planet(game, 3)->stock[MAT] = 8;
    name_copy(game_planet(game, 3)->name, "Hidden");
    fly_drones(game, BETA, 5, 3, 1, 100);
    witness(stage_battle(game, 4)->witnesses, BETA);
    witness(game_add_bombing(game, 3)->witnesses, GAMMA);
    g_autofree char *after = reports_of(game, ALPHA);

    g_assert_cmpstr(after, ==, before);
}

static void test_nothing_hidden_is_reachable(void)
{
    g_autoptr(Game) game = world_new("standard");
    Bombing *bombing = game_add_bombing(game, 1);

    witness(bombing->witnesses, ALPHA);
    world_known_type(game, BETA, "Cruiser");
    world_group(game, BETA, "Drone", 1, 1);
    witness(stage_battle(game, 1)->witnesses, ALPHA);

    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    const KnownRace *beta = &view->races[BETA];
    const SeenBattle *battle = &g_array_index(view->battles, SeenBattle, 0);

    g_assert_null(beta->whole);
    g_assert_null(beta->whole_planets);
    g_assert_cmpint(g_array_index(beta->types, ShipType, 0).serial, ==, 0);
    g_assert_cmpint(g_array_index(beta->groups, SeenGroup, 0).type, ==, 0);
    g_assert_cmpint(g_array_index(battle->groups, BattleGroup, 0).type.serial, ==, 0);
    g_assert_null(g_array_index(view->bombings, Bombing, 0).witnesses);
    g_assert_cmpstr(view->own->whole->name, ==, "Alpha");
    g_assert_cmpint(g_array_index(view->own->whole_planets, Planet, 0).number, ==, 1);
}

static void test_types_of_battles(void)
{
    g_autoptr(Game) game = world_new("standard");
    Race *beta = &game->races[BETA];

    world_group(game, BETA, "Fighter", 1, 4);
    world_group(game, BETA, "Drone", 1, 1);
    world_group(game, BETA, "Drone", 2, 4);
    world_group(game, BETA, "Gunship", 1, 4);
    witness(stage_battle(game, 4)->witnesses, ALPHA);
    name_copy(race_type(beta, 0)->name, "Renamed");
    name_copy(game_planet(game, 4)->name, "Renamed");
    race_type(beta, 1)->part[DRIVE] = 2;

    assert_rows(game, ALPHA, "Beta Ship Types",
                "Fighter 1.00 1 1.00 1.00 0.00 3.00\n"
                "Drone 2.00 0 0.00 0.00 0.00 2.00\n"
                "Gunship 4.00 2 2.00 4.00 0.00 11.00\n");
    assert_rows(game, ALPHA, "Beta Groups", "1 Drone 1.00 0.00 0.00 0.00 - 0.00 1 20.00 2.00\n");
    assert_rows(game, GAMMA, "Beta Ship Types", "");

    g_autofree char *all = reports_of(game, ALPHA);

    g_assert_nonnull(strstr(all, "\t\tBattle at (#4) 4\n"));
    g_assert_null(strstr(all, "Renamed"));
}

/* From (100,10) to Alpha's home at (10,10), whose radar reaches 30 for each level of Drive. */
static void test_radar_edge(void)
{
    g_autoptr(Game) game = world_new("standard");
    int far = world_planet(game, 100, 10, 1, 1)->number;

    fly_drones(game, BETA, 3, far, 1, 30.01);
    assert_rows(game, ALPHA, "Incoming Groups", "");
    race_group(&game->races[BETA], 0)->distance = 30;
    assert_rows(game, ALPHA, "Incoming Groups", "#6 1 30.00 20.00 3.00\n");
    assert_rows(game, ALPHA, "Unidentified Groups", "");
    assert_rows(game, ALPHA, "Beta Ship Types", "");

    game->races[ALPHA].tech[DRIVE] = 1.13;
    race_group(&game->races[BETA], 0)->distance = 33.9;
    assert_rows(game, ALPHA, "Incoming Groups", "#6 1 33.90 20.00 3.00\n");
    race_group(&game->races[BETA], 0)->distance = 33.91;
    assert_rows(game, ALPHA, "Incoming Groups", "");
}

static void test_radar_round_the_torus(void)
{
    g_autoptr(Game) game = world_new("standard");
    int west = world_planet(game, 150, 10, 1, 1)->number;

    fly_drones(game, BETA, 1, west, 5, 10);    /* at 180: 30 from Alpha's home */
    fly_drones(game, BETA, 1, west, 5, 10.01); /* just beyond */
    fly_drones(game, ALPHA, 1, west, 5, 5);
    world_group(game, ALPHA, "Drone", 1, west); /* ships have no radar */
    assert_rows(game, ALPHA, "Unidentified Groups", "180.00 10.00\n");
    assert_rows(game, ALPHA, "Incoming Groups", "");
}

static void test_order_tells_nothing(void)
{
    g_autoptr(Game) game = world_new("standard");

    fly_drones(game, BETA, 1, 2, 1, 9);
    fly_drones(game, BETA, 7, 2, 1, 5.001);
    fly_drones(game, GAMMA, 2, 2, 1, 5.002);
    fly_drones(game, GAMMA, 2, 2, 1, 5.003);
    fly_drones(game, BETA, 1, 1, 2, 5);
    fly_drones(game, BETA, 1, 1, 4, 2);
    fly_drones(game, GAMMA, 1, 1, 4, 7);
    assert_rows(game, ALPHA, "Incoming Groups",
                "#2 1 5.00 20.00 2.00\n#2 1 5.00 20.00 2.00\n#2 1 5.00 20.00 7.00\n"
                "#2 1 9.00 20.00 1.00\n");
    assert_rows(game, ALPHA, "Unidentified Groups", "10.00 13.00\n10.00 18.00\n35.00 10.00\n");
}

static guint count_on_radar(const Game *game, int reader)
{
    const Race *gamma = &game->races[GAMMA];
    guint count = 0;

    for (guint i = 0; i < gamma->groups->len; i++) {
        gboolean seen = FALSE;
        double x, y;

        group_position(game, race_group(gamma, i), &x, &y);
        for (int number = 1; number <= game->planet_count; number++) {
            const Planet *planet = game_planet(game, number);

            seen |= planet->owner == reader && torus_distance(200, x, y, planet->x, planet->y) <=
                                                   30 * game->races[reader].tech[DRIVE];
        }
        count += seen;
    }
    return count;
}

/* The grid finds what a search of every pair does, from short reaches to ones past the galaxy. */
static void test_radar_grid(void)
{
    static const double drives[] = {0.05, 0.4, 1, 2.5, 3.4, 4.5, 50};
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int i = 0; i < 200; i++)
        world_planet(game, g_rand_double(random) * 200, g_rand_double(random) * 200, 1, 1)->owner =
            i % 20 ? NO_RACE : ALPHA;
    for (int i = 0; i < 3000; i++) {
        int from = g_rand_int_range(random, 1, 100), to = g_rand_int_range(random, 100, 200);

        fly_drones(game, GAMMA, 1, from, to,
                   planets_distance(game, from, to) * g_rand_double(random));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(drives); i++) {
        game->races[ALPHA].tech[DRIVE] = game->races[BETA].tech[DRIVE] = drives[i];

        g_autoptr(Survey) survey = survey_new(game);

        for (int reader = ALPHA; reader <= BETA; reader++) {
            g_autoptr(View) view = view_new(survey, reader);

            g_assert_cmpuint(view->incoming->len + view->unidentified->len, ==,
                             count_on_radar(game, reader));
        }
    }
}

static Game *team_world(void)
{
    Game *game = world_new("team");
    Name teams[] = {"Red", "Blue"};

    g_array_append_vals(game->teams, teams, 2);
    game->races[ALPHA].team = game->races[GAMMA].team = 0;
    game->races[BETA].team = 1;
    return game;
}

static void test_team_sight(void)
{
    g_autoptr(Game) game = team_world();

    world_group(game, GAMMA, "Drone", 1, 4);
    fly_drones(game, GAMMA, 1, 2, 3, 0);
    fly_drones(game, BETA, 1, world_planet(game, 110, 50, 1, 1)->number, 3, 20);
    game->races[ALPHA].peace[GAMMA] = game->races[BETA].peace[ALPHA] = TRUE;
    g_assert_false(sees(game, ALPHA, 2));
    g_assert_false(sees(game, ALPHA, 3));
    g_assert_true(sees(game, GAMMA, 1));
    assert_rows(game, ALPHA, "Unidentified Groups", "");

    game->races[GAMMA].peace[ALPHA] = TRUE;
    g_assert_true(sees(game, ALPHA, 3));
    g_assert_true(sees(game, ALPHA, 4));
    assert_rows(game, ALPHA, "Gamma Groups", DRONE_AT("4"));
    assert_rows(game, ALPHA, "Unidentified Groups", "110.00 90.00\n110.00 110.00\n");
    assert_rows(game, ALPHA, "Incoming Groups", "");
}

static void test_team_status(void)
{
    g_autoptr(Game) game = team_world();

    assert_rows(game, ALPHA, "Status of Teams",
                "Red 2 1.00 1.00 1.00 1.00 2000.00 2000.00 2 2.00\n"
                "Blue 1 1.00 1.00 1.00 1.00 1000.00 1000.00 1 1.00\n");
    assert_rows(game, BETA, "Status of Players (total 3.00 votes)",
                "Alpha 1.00 1.00 1.00 1.00 1000.00 1000.00 1 War 1.00 Red\n"
                "Beta 1.00 1.00 1.00 1.00 1000.00 1000.00 1 - 1.00 Blue\n"
                "Gamma 1.00 1.00 1.00 1.00 1000.00 1000.00 1 War 1.00 Red\n");
}

static void test_game_master(void)
{
    g_autoptr(Game) game = world_new("standard");

    fly_drones(game, GAMMA, 2, 3, 4, 50);
    world_group(game, BETA, "Drone", 1, 2);
    stage_battle(game, 2);
    game->races[BETA].peace[GAMMA] = TRUE;
    game->races[BETA].vote = ALPHA;
    game_planet(game, 2)->route[MAT] = 5;

    for (int planet = 1; planet <= game->planet_count; planet++)
        g_assert_true(sees(game, GAME_MASTER, planet));
    assert_rows(game, GAME_MASTER, "Gamma Groups",
                "1 2 Drone 1.00 0.00 0.00 0.00 - 0.00 4 3 50.00 20.00 1.00 - In_Space\n");
    assert_rows(game, GAME_MASTER, "Beta Routes", "2 - 5 - -\n");
    assert_rows(game, GAME_MASTER, "Beta At Peace With", "Gamma\n");
    assert_rows(game, GAME_MASTER, "Beta vote", "Alpha 1.00\n");
    assert_rows(game, BETA, "At Peace With", "");

    g_autofree char *report = report_of(game, GAME_MASTER, NULL);

    g_assert_true(g_str_has_prefix(report, "         GM Report for"));
    g_assert_nonnull(strstr(report, "\t\tBattle at (#2) 2\n"));
    g_assert_nonnull(strstr(report, "\t\tMap around (100.00,100.00) size 200.00\n"));
    g_assert_null(strstr(report, "Your"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/always", test_always);
    g_test_add_func("/view/watchers", test_watchers);
    g_test_add_func("/view/sciences", test_sciences);
    g_test_add_func("/view/product", test_product_tells_only_its_name);
    g_test_add_func("/view/launched-groups-look-in-orbit", test_launched_groups_look_in_orbit);
    g_test_add_func("/view/secrets", test_secrets);
    g_test_add_func("/view/nothing-hidden-is-reachable", test_nothing_hidden_is_reachable);
    g_test_add_func("/view/types-of-battles", test_types_of_battles);
    g_test_add_func("/view/radar/edge", test_radar_edge);
    g_test_add_func("/view/radar/round-the-torus", test_radar_round_the_torus);
    g_test_add_func("/view/radar/order-tells-nothing", test_order_tells_nothing);
    g_test_add_func("/view/radar/grid", test_radar_grid);
    g_test_add_func("/view/team/sight", test_team_sight);
    g_test_add_func("/view/team/status", test_team_status);
    g_test_add_func("/view/game-master", test_game_master);
    return g_test_run();
}
