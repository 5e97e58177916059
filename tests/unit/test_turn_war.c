/* Who fights and bombs, and what is recorded of it. */
#include "../support/turns.h"
#include "galaxy/engine/battle.h"

/* A Battle_Station's bombing power. */
#define STATION ((sqrt(30) / 10 + 1) * 30 * 3)

static Battle *battle_at(const Game *game, guint index)
{
    g_assert_cmpuint(index, <, game->battles->len);
    return &g_array_index(game->battles, Battle, index);
}

static Bombing *bombing_at(const Game *game, guint index)
{
    g_assert_cmpuint(index, <, game->bombings->len);
    return &g_array_index(game->bombings, Bombing, index);
}

static void assert_races(const GArray *races, const char *initials)
{
    g_assert_cmpuint(races->len, ==, strlen(initials));
    for (guint i = 0; i < races->len; i++)
        g_assert_cmpint("ABG"[g_array_index(races, int, i)], ==, initials[i]);
}

static void assert_listed(const Battle *battle, int place, int race, int ships, int left,
                          gboolean in_battle)
{
    const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, place);

    g_assert_cmpint(group->race, ==, race);
    g_assert_cmpint(group->ships, ==, ships);
    g_assert_cmpint(group->left, ==, left);
    g_assert_cmpint(group->in_battle, ==, in_battle);
}

static void test_only_armed_ships_in_orbit_attack(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[BETA].peace[ALPHA] = TRUE;
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, ALPHA, "Cruiser", 1, 4)->state = UPGRADE;
    world_group(game, BETA, "Battleship", 1, 4);
    run_turns(game, 1);
    g_assert_cmpuint(game->battles->len, ==, 0);
    g_assert_cmpuint(group_count(game, ALPHA), ==, 2);
}

static void test_a_battle_is_recorded(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[BETA].peace[ALPHA] = game->races[BETA].peace[GAMMA] = TRUE;
    game->races[ALPHA].peace[GAMMA] = TRUE;
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Fighter", 3, 4));
    world_group(game, ALPHA, "Battleship", 2, 4)->state = UPGRADE;
    world_group(game, BETA, "Battleship", 1, 4);
    with_cargo(world_group(game, GAMMA, "Freighter", 4, 4), MAT, 7);
    run_turns(game, 1);

    const Battle *battle = battle_at(game, 0);
    const BattleGroup *bystander = &g_array_index(battle->groups, BattleGroup, 3);

    g_assert_cmpuint(game->battles->len, ==, 1);
    g_assert_cmpint(battle->planet, ==, 4);
    assert_races(battle->witnesses, "ABG");
    g_assert_cmpuint(battle->groups->len, ==, 4);
    assert_listed(battle, 0, ALPHA, 3, 0, TRUE);
    assert_listed(battle, 1, ALPHA, 2, 2, FALSE);
    assert_listed(battle, 2, BETA, 1, 1, TRUE);
    assert_listed(battle, 3, GAMMA, 4, 4, FALSE);
    g_assert_cmpstr(bystander->type.name, ==, "Freighter");
    g_assert_true(bystander->cargo == MAT && bystander->load == 7 && bystander->tech[CARGO] == 1);
    g_assert_cmpuint(battle->shots->len, ==, 3);
    for (guint i = 0; i < 3; i++) {
        Shot shot = g_array_index(battle->shots, Shot, i);

        g_assert_true(shot.shooter == 2 && shot.target == 0 && shot.destroyed);
    }
    g_assert_false(battle->cut);
    assert_group(game, ALPHA, 1, 2, IN_ORBIT, 4);
    g_assert_cmpuint(game->races[ALPHA].fleets->len, ==, 0);
}

/* A ship of mass 30 with shields 20 has defence 20, and 5 x 4^0.002 is 5.01388. */
static void test_a_chance_below_a_thousandth_is_none(void)
{
    for (int enough = 0; enough <= 1; enough++) {
        g_autoptr(Game) game = world_new("standard");

        world_type(game, ALPHA, "Gun", 0, 1, enough ? 5.02 : 5.01, 0, 0);
        world_type(game, BETA, "Wall", 10, 0, 0, 20, 0);
        world_group(game, ALPHA, "Gun", 1, 4);
        world_group(game, BETA, "Wall", 1, 4);
        run_turns(game, 1);
        g_assert_cmpuint(game->battles->len, ==, enough);
        g_assert_cmpuint(group_count(game, BETA), ==, !enough);
    }
}

static void test_the_protocol_is_cut_but_not_the_battle(void)
{
    for (int over = 0; over <= 1; over++) {
        g_autoptr(Game) game = world_new("standard");

        world_group(game, ALPHA, "Gunship", 1, 4);
        world_group(game, BETA, "Drone", 20000 + over, 4);
        run_turns(game, 1);
        g_assert_cmpuint(battle_at(game, 0)->shots->len, ==, 20000);
        g_assert_cmpint(battle_at(game, 0)->cut, ==, over);
        g_assert_cmpuint(group_count(game, BETA), ==, 0);
    }
}

static void test_battles_come_before_routes_and_after_flight(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->route[EMP] = 5;
    world_group(game, ALPHA, "Freighter", 1, 1);
    launched(game, world_group(game, ALPHA, "Drone", 2, 1), 5);
    launched(game, world_group(game, ALPHA, "Drone", 3, 4), 1);
    world_group(game, BETA, "Battleship", 1, 1);
    run_turns(game, 1);
    g_assert_cmpuint(game->battles->len, ==, 2);
    assert_listed(battle_at(game, 0), 0, ALPHA, 1, 0, TRUE);
    assert_listed(battle_at(game, 1), 0, ALPHA, 3, 0, TRUE);
    assert_races(battle_at(game, 1)->witnesses, "AB");
    g_assert_cmpuint(group_count(game, ALPHA), ==, 1);
    assert_group(game, ALPHA, 1, 2, IN_ORBIT, 5);
}

static void test_groups_merge_before_each_battle(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 1);
    world_group(game, ALPHA, "Drone", 2, 1);
    launched(game, world_group(game, ALPHA, "Drone", 4, 4), 1);
    launched(game, world_group(game, ALPHA, "Drone", 5, 5), 1);
    world_group(game, BETA, "Battleship", 1, 1);
    run_turns(game, 1);
    assert_listed(battle_at(game, 0), 0, ALPHA, 3, 0, TRUE);
    assert_listed(battle_at(game, 1), 0, ALPHA, 9, 0, TRUE);
}

static void test_new_ships_miss_the_battles(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->product = (Product){PRODUCT_SHIP, world_known_type(game, ALPHA, "Drone")};
    world_group(game, BETA, "Battle_Station", 1, 1);
    run_turns(game, 1);
    g_assert_cmpuint(game->battles->len, ==, 0);
    assert_group(game, ALPHA, 1, 86, IN_ORBIT, 1); /* 860.70 / 10, after the bombing */
}

static void test_owners_and_team_mates_are_witnesses(void)
{
    for (int peace = 0; peace <= 1; peace++) {
        g_autoptr(Game) game = team_world();

        game->races[ALPHA].peace[GAMMA] = peace;
        world_group(game, ALPHA, "Drone", 1, 4);
        world_group(game, BETA, "Cruiser", 1, 4);
        world_group(game, BETA, "Battle_Station", 8, 1);
        run_turns(game, 1);
        assert_races(battle_at(game, 0)->witnesses, peace ? "ABG" : "AB");
        assert_races(bombing_at(game, 0)->witnesses, peace ? "ABG" : "AB");
    }
}

static void test_a_battle_elsewhere_changes_nothing(void)
{
    g_autoptr(Game) quiet = world_new("standard");

    world_group(quiet, ALPHA, "Fighter", 50, 5);
    world_group(quiet, BETA, "Fighter", 50, 5);

    g_autoptr(Game) busy = game_copy(quiet);

    world_group(busy, BETA, "Fighter", 50, 4);
    world_group(busy, GAMMA, "Fighter", 50, 4);
    run_turns(quiet, 1);
    run_turns(busy, 1);

    const GArray *a = battle_at(quiet, 0)->shots, *b = battle_at(busy, 1)->shots;

    g_assert_cmpmem(a->data, a->len * sizeof(Shot), b->data, b->len * sizeof(Shot));
}

static void test_who_bombs(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[ALPHA].peace[GAMMA] = TRUE;
    world_group(game, ALPHA, "Cruiser", 1, 1);
    world_group(game, ALPHA, "Cruiser", 1, 2)->state = UPGRADE;
    world_group(game, ALPHA, "Drone", 1, 2);
    world_group(game, ALPHA, "Cruiser", 1, 3);
    world_group(game, ALPHA, "Cruiser", 1, 4);
    run_turns(game, 1);
    g_assert_cmpuint(game->bombings->len, ==, 0);
}

static void test_a_bombed_planet_settles_once(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *planet = game_planet(game, 3);

    game->races[ALPHA].peace[BETA] = game->races[BETA].peace[ALPHA] = TRUE;
    planet->stock[COL] = 3 * STATION + 10;
    planet->stock[CAP] = 30;
    world_group(game, ALPHA, "Battle_Station", 1, 3);
    world_group(game, BETA, "Battle_Station", 1, 3);
    in_fleet(game, BETA, world_group(game, BETA, "Battle_Station", 1, 3));
    run_turns(game, 1);

    const Bombing *first = bombing_at(game, 0), *second = bombing_at(game, 1);

    g_assert_true(first->attacker == BETA && first->owner == GAMMA && !first->wiped);
    g_assert_cmpstr(first->product, ==, "Drive_Research");
    assert_near(first->power, 2 * STATION);
    assert_near(first->population, 1000);
    assert_near(second->population, 1000 - 2 * STATION);
    assert_near(second->industry, 1000 - 2 * STATION);
    assert_near(second->stock[COL], STATION + 10);
    assert_near(planet->stock[MAT], 3 * STATION);
    assert_near(planet->population, (1080 - 3 * STATION) * 1.08);
    assert_near(game->races[GAMMA].tech[DRIVE], 1 + (0.75 * 1030 + 270 - 3 * STATION) / 5000);
}

static void test_bombing_stops_at_a_wiped_planet(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *planet = game_planet(game, 3);

    game->races[ALPHA].peace[BETA] = game->races[BETA].peace[ALPHA] = TRUE;
    planet->population = 3.3; /* three Space_Guns of 1.1 */
    planet->industry = 2;
    planet->stock[COL] = 500;
    planet->stock[CAP] = 7;
    planet->route[MAT] = 4;
    planet->product = (Product){PRODUCT_SHIP, world_known_type(game, GAMMA, "Cruiser")};
    planet->progress = 5;
    world_group(game, ALPHA, "Space_Gun", 2, 3);
    world_group(game, BETA, "Space_Gun", 3, 3);
    run_turns(game, 1);
    g_assert_cmpuint(game->bombings->len, ==, 1);
    g_assert_true(bombing_at(game, 0)->wiped);
    assert_races(bombing_at(game, 0)->witnesses, "ABG");
    g_assert_true(planet->owner == NO_RACE && planet->route[MAT] == NO_PLANET);
    g_assert_cmpint(planet->product.kind, ==, PRODUCT_NONE);
    assert_near(planet->population + planet->industry + planet->stock[COL] + planet->progress, 0);
    assert_near(planet->stock[CAP], 7);
    assert_near(planet->stock[MAT], 2);
    g_assert_false(game->races[GAMMA].dead);
}

static void test_equal_bombers_go_by_lot(void)
{
    int alpha_first = 0;

    for (int turn = 0; turn < 200; turn++) {
        g_autoptr(Game) game = world_new("standard");

        game->turn = turn;
        game->races[ALPHA].peace[BETA] = game->races[BETA].peace[ALPHA] = TRUE;
        world_group(game, ALPHA, "Cruiser", 1, 3);
        world_group(game, BETA, "Cruiser", 1, 3);
        run_turns(game, 1);
        alpha_first += bombing_at(game, 0)->attacker == ALPHA;
    }
    g_assert_cmpint(ABS(alpha_first - 100), <, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("war", only_armed_ships_in_orbit_attack);
    ADD_TEST("war", a_battle_is_recorded);
    ADD_TEST("war", a_chance_below_a_thousandth_is_none);
    ADD_TEST("war", the_protocol_is_cut_but_not_the_battle);
    ADD_TEST("war", battles_come_before_routes_and_after_flight);
    ADD_TEST("war", groups_merge_before_each_battle);
    ADD_TEST("war", new_ships_miss_the_battles);
    ADD_TEST("war", owners_and_team_mates_are_witnesses);
    ADD_TEST("war", a_battle_elsewhere_changes_nothing);
    ADD_TEST("war", who_bombs);
    ADD_TEST("war", a_bombed_planet_settles_once);
    ADD_TEST("war", bombing_stops_at_a_wiped_planet);
    ADD_TEST("war", equal_bombers_go_by_lot);
    return g_test_run();
}
