/* The command @: what it takes, how it is listed, and why it is refused. */
#include "../support/plans.h"
#include "../support/reports.h"
#include "../support/turns.h"

static void test_forms(void)
{
    static const char *const forms[][2] = {
        {"@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; REPEAT", NULL},
        {"@ FLEET Ferry LOAD CAP FULL; LOAD MAT 2.5; UNLOAD 0.01", NULL},
        {"@ FLEET Ferry UPGRADE; WAIT 1 OF 3; WAIT 2; REPEAT", NULL},
        {"@ FLEET Ferry GO 4; JOIN Guard", NULL},
        {"@fleet Ferry go #4 ;load col 0;;unload 1,5;", "@ FLEET Ferry GO 4; LOAD COL; UNLOAD 1.5"},
        {"@ FLEET Ferry GO Home", "@ FLEET Ferry GO 1"},
        {"@ FLEET Ferry\n@ + GO 4\n# why\n\n@+UNLOAD", "@ FLEET Ferry GO 4; UNLOAD"},
        {"@ PLANET 1 CAP; 3 Fighter; WEAPONS UNTIL 4; SHIELDS", NULL},
        {"@ PLANET 1 MAT UNTIL 50; 1 OF 3 Drone; REPEAT", NULL},
        {"@ PLANET Home Mix until 2,5; Drone", "@ PLANET 1 SCIENCE Mix UNTIL 2.5; SHIP Drone"},
        {"@ RALLY 1 4", NULL},
        {"@ RALLY Home #1 New", "@ RALLY 1 1 New"},
        {"@ SETTLE Hauler", NULL},
        {"@ SCOUT Drone; Fighter", "@ SCOUT Drone Fighter"},
        {"@ AWAY 10 raider", NULL},
        {"@ away 3", "@ AWAY 3 builder"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(Game) game = ferry_world();
        g_autofree char *listed = g_strconcat(forms[i][forms[i][1] != NULL], "\n", NULL);

        world_group(game, ALPHA, "Fighter", 1, 4);
        accepted(game, "N 1 Home\nH Mix 1 1 0 0\nJ 2 Guard");
        accepted(game, forms[i][0]);
        assert_plans(game, listed);
        assert_plans_read_back(game);
    }
}

static const char *const refusals[][2] = {
    {"@ FERRY", "FLEET, PLANET, RALLY, SETTLE, SCOUT or AWAY"},
    {"@ + GO 4", "there is none"},
    {"@ FLEET", "name the fleet"},
    {"@ FLEET Nobody GO 4", "Nobody"},
    {"@ FLEET Nobody", "Nobody"},
    {"@ FLEET Ferry FLY 4", "step \"FLY 4\""},
    {"@ FLEET Ferry GO", "write GO PLANET"},
    {"@ FLEET Ferry GO 4 UNLOAD", "a ; between steps"},
    {"@ FLEET Ferry GO 6", "step \"GO 6\""},
    {"@ FLEET Ferry LOAD EMP", "COL, CAP or MAT"},
    {"@ FLEET Ferry LOAD COL REPEAT", "neither an amount nor FULL"},
    {"@ FLEET Ferry LOAD COL 0.001", "too small"},
    {"@ FLEET Ferry UNLOAD COL", "whatever is aboard"},
    {"@ FLEET Ferry UPGRADE ALL", "write UPGRADE"},
    {"@ FLEET Ferry WAIT 0", "at least 1"},
    {"@ FLEET Ferry WAIT 4 OF 3", "more than there were"},
    {"@ FLEET Ferry WAIT 2 turns", "write WAIT TURNS"},
    {"@ FLEET Ferry REPEAT", "nothing to repeat"},
    {"@ FLEET Ferry GO 4; REPEAT 2", "write REPEAT"},
    {"@ FLEET Ferry GO 4; REPEAT; GO 1", "nothing may follow REPEAT"},
    {"@ FLEET Ferry JOIN Fort; REPEAT", "nothing may follow JOIN"},
    {"@ FLEET Ferry JOIN Ferry", "cannot join itself"},
    {"@ FLEET Ferry JOIN Nobody", "Nobody"},
    {"@ FLEET Fort GO 4", "Space_Gun has no drive"},
    {"@ FLEET Fort LOAD COL", "none of its ships has a hold"},
    {"@ FLEET Fort UNLOAD", "none of its ships has a hold"},
    {"@ PLANET", "name the planet"},
    {"@ PLANET 2 CAP", "planet 2 is not yours"},
    {"@ PLANET 1,2 CAP", "not yours"},
    {"@ PLANET 1 3 Nothing", "Nothing"},
    {"@ PLANET 1 0 Drone", "at least 1"},
    {"@ PLANET 1 3 Drone CAP", "write SHIPS TYPE"},
    {"@ PLANET 1 Drone 3", "as in 3 Drone"},
    {"@ PLANET 1 Drone; CAP", "say how many ships come first"},
    {"@ PLANET 1 DRIVE; CAP", "as in DRIVE UNTIL 4"},
    {"@ PLANET 1 DRIVE; REPEAT", "never be reached"},
    {"@ PLANET 1 DRIVE 4", "PRODUCT [UNTIL LEVEL]"},
    {"@ PLANET 1 DRIVE UNTIL 0", "above 0"},
    {"@ PLANET 1 MAT UNTIL", "MAT [UNTIL AMOUNT]"},
    {"@ PLANET 1 CAP UNTIL 5", "industry equals population"},
    {"@ PLANET 1 FINANCE", "house rule"},
    {"@ RALLY", "write @ RALLY FROM"},
    {"@ RALLY 1 4 Ferry now", "write @ RALLY FROM"},
    {"@ RALLY 4 1", "planet 4 is not yours"},
    {"@ RALLY 1 1", "stay where they are built"},
    {"@ SETTLE Drone", "no hold"},
    {"@ SETTLE Nothing", "Nothing"},
    {"@ SCOUT Space_Gun", "no drive"},
    {"@ SCOUT Hauler", "is under @ SETTLE"},
    {"@ AWAY 0", "1 to 10 turns"},
    {"@ AWAY 11", "1 to 10 turns"},
    {"@ AWAY 3 pirate", "builder"},
    {"@ AWAY 3 raider please", "write @ AWAY"},
};

static void test_refusals_leave_the_old_plans(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, ALPHA, "Space_Gun", 1, 1);
    accepted(game, "J 2 Fort\n@ FLEET Ferry GO 5\n@ PLANET 1 MAT\n@ RALLY 1 5\n@ SETTLE Hauler");
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        refused(game, refusals[i][0], refusals[i][1]);
}

static void test_replacing_and_cancelling(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ SCOUT Drone\n@ RALLY 1 4\n@ PLANET 1 MAT\n@ FLEET Ferry GO 5\n"
                   "@ SETTLE Hauler");
    assert_has(protocol_of_order(game, "@ FLEET Ferry GO 4"), "replaces");
    g_autofree char *listed = report_of(game, ALPHA, "@");
    g_autofree char *whole = report_of(game, ALPHA, NULL);

    assert_has(listed, "\n@ FLEET Ferry GO 4\n@ PLANET 1 MAT\n@ RALLY 1 4\n@ SETTLE Hauler\n"
                       "@ SCOUT Drone\n");
    assert_lacks(whole, "Standing Orders");
    accepted(game, "@ RALLY 1\n@ SETTLE");
    assert_plans(game, "@ FLEET Ferry GO 4\n@ PLANET 1 MAT\n@ SCOUT Drone\n");
    accepted(game, "@ FLEET Ferry\n@ PLANET 1\n@ SCOUT");
    assert_plans(game, "");
    assert_has(protocol_of_order(game, "@ FLEET Ferry"), "no such standing order");
}

static void test_several_planets(void)
{
    g_autoptr(Game) game = ferry_world();

    planet_receive(game_planet(game, 4), ALPHA, COL, 1);
    planet_receive(game_planet(game, 5), ALPHA, COL, 1);
    accepted(game, "@ PLANET * MAT\n@ PLANET 1,5 CAP; DRIVE");
    assert_plans(game, "@ PLANET 1 CAP; DRIVE\n@ PLANET 4 MAT\n@ PLANET 5 CAP; DRIVE\n");
    accepted(game, "@ PLANET 4,5");
    assert_plans(game, "@ PLANET 1 CAP; DRIVE\n");
    accepted(game, "@ PLANET *");
    assert_plans(game, "");
}

static void test_fifty_steps(void)
{
    g_autoptr(Game) game = ferry_world();
    g_autoptr(GString) order = g_string_new("@ FLEET Ferry");

    for (int step = 0; step < 50; step++)
        g_string_append(order, " GO 4;");
    accepted(game, order->str);
    g_assert_cmpuint(race_itinerary(&game->races[ALPHA], "Ferry")->steps->len, ==, 50);
    refused(game, g_string_append(order, " GO 1")->str, "at most 50 steps");
}

static void test_two_thousand_plans(void)
{
    g_autoptr(Game) game = ferry_world();

    for (int i = 1; i < 2000; i++)
        planet_receive(world_planet(game, i % 100, 50 + i * 0.01, 10, 1), ALPHA, COL, 1);
    accepted(game, "@ PLANET * MAT");
    refused(game, "@ SCOUT Drone", "at most 2000");
    accepted(game, "@ PLANET * DRIVE\n@ PLANET 1 CAP\n@ PLANET 1\n@ SCOUT Drone");
    refused(game, "@ PLANET * CAP", "at most 2000");
}

static void test_designs_that_plans_name(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "H Old 1 0 0 0\nH Mix 1 1 0 0\n@ PLANET 1 Mix UNTIL 2; 3 Fighter\n"
                   "@ SCOUT Drone");
    refused(game, "D Fighter", "a standing order names Fighter");
    refused(game, "D Drone", "a standing order names Drone");
    refused(game, "H Mix", "a standing order names Mix");
    accepted(game, "D Hauler\nH Old\nT Fighter Wasp\nD Probe 1 0 0 0 0\nT Drone Probe");
    assert_plans(game, "@ PLANET 1 SCIENCE Mix UNTIL 2; 3 Wasp\n@ SCOUT Probe\n");

    const char *protocol = protocol_of_order(game, "D Probe\n@ SCOUT Wasp\nD Probe\n@ PLANET 1\n"
                                                   "H Mix\nD Wasp");

    assert_has(protocol, "names Probe");
    assert_has(protocol, "type Probe is deleted");
    assert_has(protocol, "science Mix is deleted");
    assert_has(protocol, "names Wasp");
    assert_plans(game, "@ SCOUT Wasp\n");
}

static void test_names_that_are_keywords(void)
{
    static const char *const names[] = {"REPEAT", "UNTIL", "OF", "SHIP", "SCIENCE", "Drone"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Game) game = world_new("standard");
        g_autoptr(GString) order = g_string_new(
            "D % 1 0 0 0 0\nH % 1 1 0 0\n@ SCOUT %\n@ PLANET 1 3 %; 1 OF 2 %; SCIENCE % UNTIL 2\n"
            "@ + SHIP %");

        g_string_replace(order, "%", names[i], 0);
        accepted(game, order->str);
        assert_plans_read_back(game);
        g_string_replace(g_string_assign(order, "@ PLANET 1 SCIENCE %"), "%", names[i], 0);
        accepted(game, order->str);
        assert_plans_read_back(game);
    }
}

static void test_longest_names_and_numbers(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, ALPHA, "Hauler", 1, 1);
    accepted(game, "J 1 Abcdefghijklmnopqrst\nJ 2 Bbcdefghijklmnopqrst\n"
                   "T Hauler Cbcdefghijklmnopqrst\nH Dbcdefghijklmnopqrst 1 0 0 0\n"
                   "@ FLEET Abcdefghijklmnopqrst WAIT 999999999 OF 1000000000\n"
                   "@ + LOAD COL 999999999.99; JOIN Bbcdefghijklmnopqrst\n"
                   "@ PLANET 1 999999999 OF 1000000000 Cbcdefghijklmnopqrst\n"
                   "@ + Dbcdefghijklmnopqrst UNTIL 999999999.99; REPEAT\n"
                   "@ RALLY 1 4 Abcdefghijklmnopqrst\n"
                   "@ SCOUT Cbcdefghijklmnopqrst Drone Fighter Cbcdefghijklmnopqrst");
    const char *listed = plans_text(game, ALPHA);

    assert_has(listed, "LOAD COL 999999999.99");
    assert_plans_read_back(game);
    accepted(game, listed);
    assert_plans(game, listed);
}

static void test_remarks(void)
{
    static const char *const remarks[][2] = {
        {"@ FLEET Ferry GO 3", "wait for more range"},
        {"@ RALLY 1 3", "wait for more range"},
        {"@ FLEET Ferry GO 1; LOAD COL; GO 4; REPEAT", "no UNLOAD"},
        {"@ FLEET Ferry LOAD COL; UNLOAD; REPEAT", "once in each turn"},
        {"S Ferry 4\n@ FLEET Ferry GO 5", "begins in the next turn"},
        {"@ FLEET Ferry GO 5\nS Ferry 4", "its itinerary goes on afterwards"},
        {"P 1 MAT\n@ PLANET 1 CAP", "begins in the next turn"},
        {"@ PLANET 1 3 Drone", "about 99 Drone"},
        {"@ AWAY 2 raider", "2 turns, as a raider"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(remarks); i++) {
        g_autoptr(Game) game = ferry_world();

        assert_has(protocol_of_order(game, remarks[i][0]), remarks[i][1]);
    }
    g_autoptr(Game) game = ferry_world();

    answered(game, "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; REPEAT", "Okay");
}

/* A fleet may yet be formed and a planet won, but a wrong step stays wrong. */
static void test_ahead_of_its_turn(void)
{
    g_autoptr(Game) game = ferry_world();
    OrderContext context = default_context();

    context.ahead = 2;
    g_autoptr(OrderResult) result =
        order_run(game, ALPHA,
                  "@ FLEET Later GO 4\n@ + UNLOAD\n@ PLANET 4 CAP\n@ FLEET Later FLY 4\n"
                  "@ PLANET 99 CAP",
                  &context);

    g_assert_cmpint(result->doubts, ==, 3);
    g_assert_cmpint(result->errors, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-reading", forms);
    ADD_TEST("plans-reading", refusals_leave_the_old_plans);
    ADD_TEST("plans-reading", replacing_and_cancelling);
    ADD_TEST("plans-reading", several_planets);
    ADD_TEST("plans-reading", fifty_steps);
    ADD_TEST("plans-reading", two_thousand_plans);
    ADD_TEST("plans-reading", designs_that_plans_name);
    ADD_TEST("plans-reading", names_that_are_keywords);
    ADD_TEST("plans-reading", longest_names_and_numbers);
    ADD_TEST("plans-reading", remarks);
    ADD_TEST("plans-reading", ahead_of_its_turn);
    return g_test_run();
}
