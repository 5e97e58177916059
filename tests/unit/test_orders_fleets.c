/* L, U, K, X, G and B on a whole fleet. A Freighter has mass 20 and carries 15. */
#include "../../src/engine/orders/order.h"
#include "../support/ordering.h"
#include "../support/turns.h"

#define CONVOY "1:2 Freighter@1/Convoy 2:3 Drone@1/Convoy 3:4 Freighter@1/Convoy"

/* They join out of order, so that only their numbers can set the order in which they act. */
static Game *convoy_at(int planet)
{
    Game *game = world_new("standard");

    world_group(game, ALPHA, "Freighter", 2, planet);
    world_group(game, ALPHA, "Drone", 3, planet);
    world_group(game, ALPHA, "Freighter", 4, planet);
    accepted(game, "J 3 Convoy\nJ 1 Convoy\nJ 2 Convoy");
    return game;
}

static void put_aboard(Game *game, int number, Cargo cargo, double load)
{
    own_group(game, number)->cargo = cargo;
    own_group(game, number)->load = load;
}

static void test_load(void)
{
    g_autoptr(Game) game = convoy_at(1);
    double *stock = game_planet(game, 1)->stock;

    refused(game, "L Convoy MAT", "planet 1 has no MAT");
    stock[MAT] = 100;
    put_aboard(game, 1, MAT, 5);
    /* The free room is 20 and 60. */
    answered(game, "L Convoy MAT 8", "Okay: 8.00 MAT loaded; left out: 1 group has no hold");
    assert_near(own_group(game, 1)->load, 6);
    assert_near(own_group(game, 3)->load, 1.5);
    g_assert_true(own_group(game, 1)->by_hand && own_group(game, 3)->by_hand);
    g_assert_false(own_group(game, 2)->by_hand);
    answered(game, "Load Convoy mat 0 500",
             "Okay: only 72.00 MAT loaded; left out: 1 group has no hold");
    g_assert_cmpfloat(own_group(game, 3)->load, ==, 15);
    assert_near(stock[MAT], 20);
    assert_groups(game, ALPHA, CONVOY);
    refused(game, "L Convoy MAT",
            "fleet Convoy has no room for MAT: 1 group has no hold and 2 groups are full");
    refused(game, "L Convoy COL", "2 groups carry other cargo");
}

static void test_scarce_load(void)
{
    g_autoptr(Game) game = convoy_at(4);
    g_autoptr(Game) abroad = convoy_at(2);

    game_planet(game, 4)->stock[CAP] = game_planet(abroad, 2)->stock[CAP] = 12;
    refused(abroad, "L Convoy CAP", "planet 2 is another race's");
    answered(game, "L Convoy CAP", "Okay: only 12.00 CAP loaded; left out: 1 group has no hold");
    assert_near(own_group(game, 1)->load, 2);
    assert_near(own_group(game, 3)->load, 2);
    g_assert_cmpfloat(game_planet(game, 4)->stock[CAP], ==, 0);
}

static void test_unload(void)
{
    g_autoptr(Game) game = convoy_at(4);

    refused(game, "U Convoy", "fleet Convoy carries nothing");
    put_aboard(game, 1, MAT, 5);
    put_aboard(game, 3, COL, 2);
    answered(game, "U Convoy 4",
             "Okay: 4.00 MAT unloaded; planet 4 is nobody's, so anybody may take what lies there");
    assert_near(own_group(game, 1)->load, 3);
    g_assert_true(own_group(game, 1)->by_hand);
    g_assert_false(own_group(game, 3)->by_hand);
    answered(game, "U Convoy 0 10", "Okay: 4.00 COL and 6.00 MAT unloaded; planet 4 is now yours");
    g_assert_cmpint(own_group(game, 1)->cargo, ==, EMP);
    answered(game, "U Convoy 9", "Okay: only 4.00 COL unloaded");
    assert_near(game_planet(game, 4)->population, 8 * 8);
    assert_near(game_planet(game, 4)->stock[MAT], 10);
}

static void test_abroad(void)
{
    g_autoptr(Game) game = convoy_at(2);

    put_aboard(game, 1, COL, 5);
    put_aboard(game, 3, MAT, 2);
    answered(game, "U Convoy",
             "Okay: 8.00 MAT unloaded; planet 2 and what lies there belong to Beta; left out: 1 "
             "group has colonists who cannot land here");
    refused(game, "U Convoy", "planet 2 is another race's");
    refused(game, "X Convoy ALL", "planet 2 is not yours");
    answered(game, "K Convoy",
             "Okay: you scrapped 9 ships of fleet Convoy with 10.00 COL at planet 2, for 123.00 "
             "MAT; 10.00 COL could not land and are lost; planet 2 and what lies there belong to "
             "Beta");
    assert_near(game_planet(game, 2)->stock[MAT], 8 + 123);
    assert_near(game_planet(game, 2)->stock[COL], 0);
    g_assert_cmpuint(game->races[ALPHA].groups->len + game->races[ALPHA].fleets->len, ==, 0);
}

static void test_ships_in_the_yards(void)
{
    g_autoptr(Game) game = convoy_at(1);

    game_planet(game, 1)->stock[MAT] = 100;
    put_aboard(game, 1, MAT, 5);
    own_group(game, 1)->state = UPGRADE;
    refused(game, "U Convoy", "fleet Convoy cannot unload: 1 group is being upgraded");
    answered(game, "L Convoy MAT",
             "Okay: 60.00 MAT loaded; left out: 1 group is being upgraded and 1 group has no hold");
    answered(game, "K Convoy 0",
             "Okay: you scrapped 7 ships of fleet Convoy with 60.00 MAT at planet 1, for 83.00 "
             "MAT; left out: 1 group is being upgraded");
    assert_near(game_planet(game, 1)->stock[MAT], 100 + 83);
    assert_groups(game, ALPHA, "1:2 Freighter@1/Convoy");
    refused(game, "K Convoy", "fleet Convoy is being upgraded");
    refused(game, "G Convoy Beta", "fleet Convoy cannot be given to Beta: 1 group is being");
    answered(game, "B Convoy", "Okay: fleet Convoy is disbanded; its 1 group stays at planet 1");
}

/* From level 1 to 2, a block costs 5 for each unit of its mass. */
static void test_upgrade(void)
{
    g_autoptr(Game) game = convoy_at(1);

    refused(game, "X Convoy ALL", "3 groups have your present technology already");
    game->races[ALPHA].tech[DRIVE] = game->races[ALPHA].tech[CARGO] = 4;
    refused(game, "X Convoy WEAPONS", "fleet Convoy cannot be upgraded: 3 groups have no such");
    answered(game, "X Convoy CARGO 2",
             "Okay: 6 ships of fleet Convoy will stay in the yards this turn, for 300.00 of planet "
             "1's production; left out: 1 group has no such block");
    assert_near(own_group(game, 3)->tech[CARGO], 2);
    g_assert_true(own_group(game, 3)->by_hand && own_group(game, 3)->state == UPGRADE);
    g_assert_true(!own_group(game, 2)->by_hand && own_group(game, 2)->state == IN_ORBIT);
    refused(game, "X Convoy CARGO 0 2", "2 groups have reached that level");

    /* 80 for group 1, 15 for group 2, and 40 a ship for group 3. */
    game_planet(game, 1)->spent = 1000 - 180;
    answered(
        game, "X Convoy DRIVE 0 2",
        "Okay: new group 4; 7 ships of fleet Convoy will stay in the yards this turn, for "
        "175.00 of planet 1's production; left out: too little production is left for 1 group");
    assert_groups(game, ALPHA,
                  "1:2 Freighter@1/Convoy 2:3 Drone@1/Convoy 3:2 Freighter@1/Convoy "
                  "4:2 Freighter@1/Convoy");
    assert_near(own_group(game, 3)->tech[DRIVE], 1);
    assert_near(own_group(game, 4)->tech[DRIVE], 2);
    game_planet(game, 1)->spent = 1000;
    refused(game, "X Convoy DRIVE", "too little production is left for 4 groups");
}

static void test_upgrade_in_part(void)
{
    g_autoptr(Game) game = convoy_at(1);
    OrderContext context = default_context();

    game->races[ALPHA].tech[CARGO] = 2;
    game_planet(game, 1)->spent = 1000 - 25;
    context.limits.groups = 3;
    refused_at(game, ALPHA, &context, "X Convoy CARGO", "at most 3 groups");
    answered(
        game, "X Convoy CARGO",
        "Okay: new group 4; 1 ship of fleet Convoy will stay in the yards this turn, for 25.00 "
        "of planet 1's production; the production left paid for only part of one ship's "
        "upgrade; left out: 1 group "
        "has no such block and too little production is left for 2 groups");
    assert_near(own_group(game, 4)->tech[CARGO], 1.33);
}

static void test_upgrade_is_due(void)
{
    g_autoptr(Game) game = convoy_at(4);
    Order order = {.game = game, .rules = game->rules, .race = &game->races[ALPHA]};

    order.race->tech[CARGO] = 1.004;
    g_assert_false(upgrade_is_due(&order, own_group(game, 1)));
    order.race->tech[CARGO] = 1.006;
    g_assert_true(upgrade_is_due(&order, own_group(game, 1)));
    g_assert_false(upgrade_is_due(&order, own_group(game, 2)));
}

static void test_give(void)
{
    g_autoptr(Game) game = convoy_at(1);

    put_aboard(game, 3, CAP, 2);
    world_type(game, BETA, "Drone", 2, 0, 0, 0, 0);
    refused(game, "G Convoy Alpha", "yours already");
    answered(game, "Give Convoy Beta 0",
             "Okay: you gave 6 ships of fleet Convoy with 8.00 CAP to Beta; left out: for 1 group "
             "that race has a different design of the same name (rename yours with T)");
    assert_groups(game, ALPHA, "2:3 Drone@1/Convoy");
    assert_groups(game, BETA, "1:2 Freighter@1 2:4 Freighter@1");
    g_assert_cmpint(g_array_index(game->races[BETA].gifts, Gift, 0).ships, ==, 6);
    refused(game, "G Convoy Beta", "has a different design");
}

/* Planet 2 is 30 away. A Drone makes 20 a turn, and a Freighter 8. */
static void test_give_on_the_way(void)
{
    g_autoptr(Game) launched = convoy_at(1);

    accepted(launched, "S Convoy 2");
    g_autoptr(Game) flying = game_copy(launched);

    answered(launched, "G Convoy Beta",
             "Okay: you gave 9 ships of fleet Convoy to Beta; being in no fleet now, they will "
             "reach planet 2 apart, after 2 to 4 turns");
    g_assert_cmpint(numbered(launched, BETA, 2)->state, ==, TRANSFER_STATUS);
    FOR_EACH_IN (Group, group, flying->races[ALPHA].groups) {
        group->state = IN_SPACE;
        group->speed = 8;
    }
    refused(flying, "K Convoy", "fleet Convoy is in hyperspace; wait until it reaches planet 2");
    answered(flying, "G Convoy Beta", "Okay: you gave 9 ships of fleet Convoy to Beta");
    assert_near(numbered(flying, BETA, 2)->speed, 8);
}

static void test_disband(void)
{
    g_autoptr(Game) game = convoy_at(1);

    accepted(game, "S Convoy 4");
    refused(game, "B Convoy", "fleet Convoy is launched; recall it first by sending it to #1");
    accepted(game, "S Convoy 1");
    answered(game, "B Convoy", "Okay: fleet Convoy is disbanded; its 3 groups stay at planet 1");
    assert_groups(game, ALPHA, "1:2 Freighter@1 2:3 Drone@1 3:4 Freighter@1");
    refused(game, "B Convoy", "you have no fleet named");
}

static void test_words(void)
{
    static const char *const counted[] = {"L Convoy COL 2 10", "U Convoy 1 5",    "K Convoy 1",
                                          "X Convoy ALL 1 2",  "G Convoy Beta 3", "B Convoy all"};
    static const char *const prose[] = {"Kind Convoy", "Best Convoy", "Greetings Convoy Beta",
                                        "Upgrade Convoy", "K. Convoy"};
    g_autoptr(Game) game = convoy_at(1);

    put_aboard(game, 1, COL, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(counted); i++)
        refused(game, counted[i], "a fleet has no ship count");
    for (gsize i = 0; i < G_N_ELEMENTS(prose); i++)
        refused(game, prose[i], "not done to a whole fleet");
    refused(game, "K 1x", "\"1x\" is not a group");
    refused(game, "L 1,3 COL", "\"1,3\" is not a group");
    refused(game, "L #3 COL", "\"#3\" is not a group");
    refused(game, "K Drone 2", "\"Drone\" is not a group");
    refused(game, "Disband Convoy", "it is B that");
    refused(game, "K Convy", "did you mean Convoy?");
    accepted(game, "J 2 1x\nK 1x");
}

static void test_limits(void)
{
    g_autoptr(Game) game = convoy_at(1);
    g_autoptr(GString) text = g_string_new(NULL);
    OrderContext context = default_context();

    context.limits.groups = 2;
    refused_at(game, ALPHA, &context, "G Convoy Beta", "at most 2 groups a turn");

    /* That pays for one Freighter and one Drone, so it takes two splits. */
    game->races[ALPHA].tech[DRIVE] = 2;
    game_planet(game, 1)->spent = 1000 - 45;
    context.limits.groups = 4;
    refused_at(game, ALPHA, &context, "X Convoy DRIVE", "at most 4 groups");
    context.limits.groups = 5;
    g_autoptr(OrderResult) upgrade = give_order(game, ALPHA, "X Convoy DRIVE", &context);

    g_assert_cmpint(upgrade->errors, ==, 0);
    g_assert_cmpuint(game->races[ALPHA].groups->len, ==, 5);
    accepted(game, "B Convoy\nJ 3 Convoy");

    /* A refusal is charged too. */
    context.limits.merges = 0;
    for (int i = 1; i < ALL_GROUPS; i++)
        g_string_append(text, "U Convoy\n");
    g_autoptr(OrderResult) many =
        give_order(game, ALPHA, g_string_append(text, "K Convoy")->str, &context);

    g_assert_cmpint(many->errors, ==, ALL_GROUPS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("fleets", load);
    ADD_TEST("fleets", scarce_load);
    ADD_TEST("fleets", unload);
    ADD_TEST("fleets", abroad);
    ADD_TEST("fleets", ships_in_the_yards);
    ADD_TEST("fleets", upgrade);
    ADD_TEST("fleets", upgrade_in_part);
    ADD_TEST("fleets", upgrade_is_due);
    ADD_TEST("fleets", give);
    ADD_TEST("fleets", give_on_the_way);
    ADD_TEST("fleets", disband);
    ADD_TEST("fleets", words);
    ADD_TEST("fleets", limits);
    return g_test_run();
}
