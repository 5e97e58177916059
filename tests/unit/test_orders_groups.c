/* B, J, S and G, and what a race can see while its order runs. */
#include "../support/ordering.h"

#include <string.h>

static void test_break_off(void)
{
    g_autoptr(Game) game = world_new("standard");

    refused(game, "B max", "no ships");
    world_group(game, ALPHA, "Drone", 10, 1);
    accepted(game, "J 1 Guard");
    answered(game, "B 1 3", "Okay: new group 2; the ships have left fleet Guard");
    answered(game, "B MAX", "Okay: nothing changed: group 2 is in no fleet");
    assert_groups(game, ALPHA, "1:7 Drone@1/Guard 2:3 Drone@1");
    answered(
        game, "B 1 8",
        "Okay: the group had only 7 of the 8 ships asked for; the ships have left fleet Guard");
    assert_groups(game, ALPHA, "1:7 Drone@1 2:3 Drone@1");
    g_assert_cmpuint(game->races[ALPHA].fleets->len, ==, 0);
    refused(game, "B 3", "no group 3; your highest is 2");
    refused(game, "B 1 0.001", "whole number");
    refused(game, "B 1 1,000", "whole number");
    refused(game, "B #1", "not a group");
}

static void test_numbers(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 10, 1);
    world_group(game, ALPHA, "Fighter", 1, 1);
    world_group(game, ALPHA, "Cruiser", 1, 1);
    world_group(game, ALPHA, "Gunship", 1, 1);
    accepted(game, "K 3\nG max Beta\nK max\nK 1 1\nG 1 Beta 1\nB max 2\nS 1 4 1");
    assert_groups(game, ALPHA, "1:5 Drone@1 5:2 Drone@1 6:1 Drone@1>4");
    accepted(game, "J\nB 1 1");
    assert_groups(game, ALPHA, "1:6 Drone@1 2:1 Drone@1>4 3:1 Drone@1");
}

static void test_states(void)
{
    static const struct {
        const char *command, *states; /* In_Orbit, Launched, Transfer_Status, Upgrade, In_Space */
    } cases[] = {
        {"L 1 MAT", "+----"},   {"U 1", "+----"},     {"K 1", "+----"},   {"B 1 1", "+--+-"},
        {"J 1 Guard", "+--+-"}, {"X 1 ALL", "+--+-"}, {"S 1 5", "++---"}, {"G 1 Beta", "+++-+"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (GroupState state = 0; state < GROUP_STATES; state++) {
            g_autoptr(Game) game = world_new("standard");
            Group *group = world_group(game, ALPHA, "Freighter", 2, 1);

            game->races[ALPHA].tech[DRIVE] = 2;
            game_planet(game, 1)->stock[MAT] = 5;
            group->cargo = MAT;
            group->load = 1;
            if (state != IN_ORBIT && state != UPGRADE)
                world_fly(game, ALPHA, group, 4, 10);
            group->state = state;
            if (cases[i].states[state] == '+')
                accepted(game, cases[i].command);
            else
                refused(game, cases[i].command, "group 1 ");
        }
    }
}

static void test_fleets(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 10, 1);
    world_group(game, ALPHA, "Fighter", 1, 1);
    world_group(game, ALPHA, "Drone", 1, 4);
    answered(game, "J 1 Red 4", "Okay: new group 4; new fleet Red");
    accepted(game, "J 2 Blue\nJ 2 Blue\nJ 3 Far\nJ Red Red");
    refused(game, "J 3 Red", "fleet Red is at planet 1");
    refused(game, "J Far Red", "fleet Red is at planet 1");
    refused(game, "J Red Green", "no fleet named \"Green\"");
    refused(game, "J Bleu Red", "did you mean Blue?");
    refused(game, "J 1 12", "may not be a number");
    refused(game, "J 1 Max", "may not be a number");
    refused(game, "J Red Blue 1", "wrong number of words");
    accepted(game, "J Red Blue\nJ 1 Red");
    assert_groups(game, ALPHA,
                  "1:6 Drone@1/Red 2:1 Fighter@1/Blue 3:1 Drone@4/Far 4:4 Drone@1/Blue");
    g_assert_cmpint(name_find(game->races[ALPHA].fleets, "Red"), ==, 2);
    accepted(game, "S Blue 4");
    refused(game, "J 1 Blue", "fleet Blue is launched");
    refused(game, "J 3 Blue", "fleet Blue is launched");
    refused(game, "J Blue Red", "fleet Blue is launched");
    refused(game, "J Red Blue", "fleet Blue is launched");
    own_group(game, 2)->state = own_group(game, 4)->state = IN_SPACE;
    refused(game, "J 3 Blue", "in hyperspace");
    refused(game, "S Blue 5", "in hyperspace");
}

static void test_send(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 10, 1);
    world_group(game, ALPHA, "Space_Gun", 1, 1);
    refused(game, "S 1 1", "at planet 1 already");
    refused(game, "S 2 4", "no drive");
    answered(game, "Send 1 #5 4", "Okay: new group 3; 4 Drone will reach planet 5 in turn 1");
    g_assert_cmpint(own_group(game, 3)->state, ==, LAUNCHED);
    assert_near(own_group(game, 3)->distance, 20);
    assert_near(own_group(game, 3)->speed, 0);
    accepted(game, "s 3 2\ns 3 2\nSKJwersdf 3 1 1");
    assert_groups(game, ALPHA, "1:6 Drone@1 2:1 Space_Gun@1 3:3 Drone@1>2 4:1 Drone@1");
    assert_near(own_group(game, 3)->distance, 30);
    assert_near(own_group(game, 4)->distance, 0);
    g_assert_cmpint(own_group(game, 4)->state, ==, IN_ORBIT);
}

static void test_send_fleet(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 3, 1);
    world_group(game, ALPHA, "Space_Gun", 1, 1);
    world_group(game, ALPHA, "Fighter", 1, 1);
    accepted(game, "J 1 Red\nJ 2 Red\nJ 3 Red");
    refused(game, "S Red 4", "group 2 cannot move");
    accepted(game, "B 2");
    own_group(game, 1)->state = UPGRADE;
    refused(game, "S Red 4", "group 1 is being upgraded");
    own_group(game, 1)->state = IN_ORBIT;
    refused(game, "S Red 1", "already");
    refused(game, "S Red 3", "your range");
    refused(game, "S Red 4 1", "wrong number of words");
    accepted(game, "S Red 4\nS Red 5");
    answered(
        game, "S 1 2 1",
        "Okay: new group 4; the ships have left fleet Red; 1 Drone will reach planet 2 in turn 2");
    assert_groups(game, ALPHA,
                  "1:2 Drone@1>5/Red 2:1 Space_Gun@1 3:1 Fighter@1>5/Red 4:1 Drone@1>2");
    accepted(game, "S Red 1\nJ 2 Red\nS 1 4");
    assert_groups(game, ALPHA, "1:2 Drone@1>4 2:1 Space_Gun@1/Red 3:1 Fighter@1/Red 4:1 Drone@1>2");
}

static void test_range(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    world_planet(game, 10, 56, 100, 1);    /* 6: 46 from home */
    world_planet(game, 10, 56.01, 100, 1); /* 7 */
    world_planet(game, 56, 10.01, 100, 1); /* 8: beyond 46 by a millionth */
    game->races[ALPHA].tech[DRIVE] = 1.15 - 1e-12;
    Group *settlers = world_group(game, ALPHA, "Freighter", 1, 4);

    settlers->cargo = COL;
    settlers->load = 1;
    accepted(game, "S 1 6\nS 1 4");
    answered(game, "S 1 7",
             "Error: planet 7 is 46.01 away from your nearest planet; your range is 46.00");
    refused(game, "S 1 8", "46.01 away");

    g_autoptr(OrderResult) result = give_order(game, ALPHA, "S 1 7\nU 1\nS 1 7", &context);

    g_assert_cmpint(result->errors, ==, 1);
    assert_groups(game, ALPHA, "1:1 Freighter@4>7");
    planet_wipe(game_planet(game, 1));
    planet_wipe(game_planet(game, 4));
    refused(game, "S 1 1", "you have none");
    accepted(game, "S 1 4");
}

static void test_sight(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    name_copy(game_planet(game, 2)->name, "Rome");
    name_copy(game_planet(game, 3)->name, "Far");
    world_group(game, ALPHA, "Drone", 2, 2);
    world_group(game, ALPHA, "Drone", 1, 3);

    g_autoptr(OrderResult) result =
        give_order(game, ALPHA,
                   "S 1 4 1\nR 1 COL Rome\nS 1 4\nR 1 CAP Rome\nS 1 Rome\nR 1 MAT Rome", &context);

    g_assert_cmpint(result->errors, ==, 1);
    g_assert_nonnull(strstr(protocol_text(result), "> R 1 CAP Rome\nError: you see no planet"));
    refused(game, "R 1 EMP Roma", "did you mean Rome?");
    accepted(game, "K 1\nS 2 1\nS 2 Far");
    assert_groups(game, ALPHA, "2:1 Drone@3 3:1 Drone@2>4");
    answered(
        game, "R 1 EMP Roma",
        "Error: you see no planet named \"Roma\"; any planet can be given by number, as in #1");
    answered(
        game, "R 1 EMP Rome",
        "Error: you see no planet named \"Rome\"; any planet can be given by number, as in #1");
}

static Game *team_world(void)
{
    Game *game = world_new("team");

    game->races[ALPHA].team = game->races[BETA].team = 0;
    game->races[GAMMA].team = 1;
    return game;
}

static void test_team_sight(void)
{
    g_autoptr(Game) game = team_world();

    name_copy(game_planet(game, 2)->name, "Rome");
    name_copy(game_planet(game, 4)->name, "Post");
    name_copy(game_planet(game, 5)->name, "Edge");
    world_group(game, BETA, "Drone", 1, 4);
    world_group(game, ALPHA, "Drone", 1, 5);
    game->races[ALPHA].peace[BETA] = TRUE;
    refused(game, "R 1 COL Rome", "you see no planet");
    refused(game, "R 1 COL Post", "you see no planet");
    game->races[BETA].peace[ALPHA] = TRUE;
    accepted(game, "R 1 COL Rome\nR 1 CAP Post\nG 1 Beta\nR 1 MAT Edge");
}

static void test_gifts(void)
{
    g_autoptr(Game) game = world_new("standard");
    const Race *beta = &game->races[BETA];

    world_group(game, BETA, "Drone", 1, 2);
    Group *group = world_group(game, ALPHA, "Freighter", 10, 1);

    group->cargo = CAP;
    group->load = 3;
    group->tech[DRIVE] = 1.5;
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1), 5, 7);
    accepted(game, "J 1 Red");
    answered(game, "G 1 Beta 4", "Okay: you gave 4 Freighter with 12.00 CAP to Beta");
    accepted(game, "S Red 4\nG 1 Beta\nG 2 Beta");
    assert_groups(game, ALPHA, "");
    assert_groups(game, BETA, "1:1 Drone@2 2:4 Freighter@1 3:6 Freighter@1>4 4:1 Drone@1>5");
    g_assert_cmpuint(game->races[ALPHA].fleets->len, ==, 0);
    g_assert_cmpuint(beta->types->len, ==, 2);
    g_assert_cmpint(race_group(beta, 1)->cargo, ==, CAP);
    assert_near(race_group(beta, 1)->load, 3);
    assert_near(race_group(beta, 1)->tech[DRIVE], 1.5);
    g_assert_cmpint(race_group(beta, 2)->state, ==, TRANSFER_STATUS);
    g_assert_cmpint(race_group(beta, 3)->state, ==, IN_SPACE);
    assert_near(race_group(beta, 3)->distance, 7);
    assert_near(race_group(beta, 3)->speed, 20);
}

static void test_refused_gifts(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(Game) elite = world_new("elite");
    g_autoptr(Game) team = team_world();

    world_group(game, ALPHA, "Drone", 1, 1);
    world_type(game, BETA, "Drone", 2, 0, 0, 0, 0);
    game_remove_race(game, GAMMA, game->notices);
    refused(game, "G 1 Beta", "different design named Drone");
    refused(game, "G 1 Alpha", "yours already");
    refused(game, "G 1 Gamma", "has left the game");
    refused(game, "G 1 Beta some", "whole number");
    accepted(game, "T Drone Bee\nG 1 Beta");
    world_group(elite, ALPHA, "Drone", 1, 1);
    refused(elite, "G 1 Beta", "elite rules");
    world_group(team, ALPHA, "Drone", 1, 1);
    refused(team, "G 1 Gamma", "not in your team");
    accepted(team, "G 1 Beta");
    refused(team, "V Beta", "no voting");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/groups/break-off", test_break_off);
    g_test_add_func("/orders/groups/numbers", test_numbers);
    g_test_add_func("/orders/groups/states", test_states);
    g_test_add_func("/orders/groups/fleets", test_fleets);
    g_test_add_func("/orders/groups/send", test_send);
    g_test_add_func("/orders/groups/send-fleet", test_send_fleet);
    g_test_add_func("/orders/groups/range", test_range);
    g_test_add_func("/orders/groups/sight", test_sight);
    g_test_add_func("/orders/groups/team-sight", test_team_sight);
    g_test_add_func("/orders/groups/gifts", test_gifts);
    g_test_add_func("/orders/groups/refused-gifts", test_refused_gifts);
    return g_test_run();
}
