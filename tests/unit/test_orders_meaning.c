/* An order does what was meant, or its answer says what it did. */
#include "../support/ordering.h"
#include "../support/turns.h"

#include <string.h>

static void test_stances_and_votes(void)
{
    g_autoptr(Game) game = world_new("standard");

    answered(game, "W Beta", "Okay: you were at war with Beta already");
    answered(game, "A Beta", "Okay: you are now at peace with Beta, which binds only you");
    answered(game, "Ally Beta", "Okay: you were at peace with Beta already");
    answered(game, "war Beta", "Okay: you are now at war with Beta");
    answered(game, "A Alpha", "Okay: you are now at peace with every race");
    answered(game, "W Alpha", "Okay: you are now at war with every race");
    answered(game, "V Gamma",
             "Okay: all your votes now go to Gamma; F warns if that would end the game");
    answered(game, "V Alpha", "Okay: you now vote for yourself");
}

static void test_first_words(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 10, 1);
    answered(game, "Attack Beta",
             "Okay: \"Attack\" was read as A, which declares peace (it is W that declares war); "
             "you are now at peace with Beta, which binds only you");
    answered(game, "Keep 1 2",
             "Okay: \"Keep\" was read as K, which scraps ships; you scrapped 2 Drone at planet 1, "
             "for 2.00 MAT");
    refused(game, "Upgrade 1 ALL", "was read as U, which unloads cargo (it is X that upgrades");
    refused(game, "Thanks", "\"Thanks\" was read as T");
    refused(game, "turn 7", "belongs at the end of the #order line");
    refused(game, "End", "an order ends with #end");
    answered(game, "Transfer Drone Beta",
             "Okay: \"Transfer\" was read as T, which renames a ship type (it is G that gives "
             "ships to another race); ship type Drone is now called Beta");
    accepted(game, "T Beta Drone");
    refused(game, "Cheers", "write C alone");
    answered(game, "Scrap 1 4",
             "Okay: \"Scrap\" was read as S, which sends ships to a planet (it is K that scraps "
             "ships); 8 Drone will reach planet 4 in turn 1");
    answered(game, "SEND 1 1", "Okay: 8 Drone will stay at planet 1");
}

static void test_numbers(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Freighter", 5, 1);
    game_planet(game, 1)->stock[CAP] = 9.8392;
    game_planet(game, 1)->stock[MAT] = 2000;
    answered(game, "D Runner 1,000 0 0 0 0", "Okay: \"1,000\" was read as 1.00");
    answered(game, "D Walker 1,25 0 0 0 0", "Okay");
    answered(game, "B 1 1.000", "Okay: \"1.000\" was read as 1.00; new group 2");
    answered(game, "L 2 MAT 0 1.500", "Okay: \"1.500\" was read as 1.50; 1.50 MAT loaded");
    answered(game, "L 1 CAP 0 9.84", "Okay: 9.84 CAP loaded");
    answered(game, "U 1 0 9.84", "Okay: 9.84 CAP unloaded");
}

static void test_losses(void)
{
    g_autoptr(Game) game = world_new("standard");

    with_cargo(world_group(game, ALPHA, "Freighter", 2, 2), CAP, 3);
    with_cargo(world_group(game, ALPHA, "Freighter", 2, 4), MAT, 5);
    answered(game, "U 1", "Okay: 6.00 CAP unloaded; planet 2 and what lies there belong to Beta");
    answered(game, "U 2",
             "Okay: 10.00 MAT unloaded; planet 4 is nobody's, so anybody may take what lies there");
    accepted(game, "D Gone 2.5 3 1 0 7\nH Mix 1 1 0 0\nR 1 COL 4\nJ 1 Red");
    answered(game, "D Gone", "Okay: ship type Gone is deleted; its design was 2.5 3 1 0 7");
    answered(game, "H Mix", "Okay: science Mix is deleted");
    answered(game, "R 1 COL 5", "Okay: it replaces the COL route to planet 4");
    answered(game, "R 1 COL", "Okay: the COL route to planet 5 is cancelled");
    answered(game, "R 1 COL",
             "Okay: there was no such route; to set one, name the planet it leads to");
    answered(game, "J 1 Rde", "Okay: the ships have left fleet Red; new fleet Rde");
    answered(game, "J", "Okay: you now have 2 groups, all numbered anew");
}

/* Freighters fly 8 a turn, Drones 20, and planet 2 is 30 away. */
static void test_fleet_arrival(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 1);
    world_group(game, ALPHA, "Freighter", 1, 1);
    accepted(game, "J 1 Fast\nJ 2 Slow");
    answered(game, "J Fast Slow", "Okay: fleet Fast is now part of Slow");
    answered(game, "S Slow 2", "Okay: fleet Slow will reach planet 2 in turn 4");
    run_turns(game, 3);
    g_assert_cmpint(numbered(game, ALPHA, 1)->state, ==, IN_SPACE);
    run_turns(game, 1);
    g_assert_cmpint(numbered(game, ALPHA, 1)->state, ==, IN_ORBIT);
}

static void assert_makes(const Game *game, int planet, const char *expected)
{
    ProductLabel label;

    planet_product_label(game, game_planet(game, planet), label);
    g_assert_cmpstr(label, ==, expected);
}

static void test_words_of_the_report(void)
{
    static const char *const labels[] = {"Capital",
                                         "Materials",
                                         "Weapons_Research",
                                         "Drive_Research",
                                         "Shields_Research",
                                         "Cargo_Research",
                                         "Twenty_letters_long0_Research"};
    g_autoptr(Game) game = world_new("standard");

    accepted(game, "H Twenty_letters_long0 1 1 1 1");
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_autofree char *command = g_strconcat("P 1 ", labels[i], NULL);

        answered(game, command, "Okay");
        assert_makes(game, 1, labels[i]);
    }
    accepted(game, "P 1 \"weapons research\"");
    assert_makes(game, 1, "Weapons_Research");
    refused(game, "P 1 Navy_Research", "no product named");
    accepted(game, "H Capital 1 0 0 0\nP 1 Capital");
    assert_makes(game, 1, "Capital_Research");
    accepted(game, "H Cargo_Research 1 0 0 0\nP 1 Cargo_Research\nD Cargo 1 0 0 0 1");
    assert_makes(game, 1, "Cargo_Research_Research");
    answered(game, "P 1 Cargo",
             "Okay: this builds no ships; for your type of that name, write SHIP Cargo");
}

static Game *three_planets(void)
{
    Game *game = world_new("standard");

    for (int number = 4; number <= 5; number++)
        planet_receive(game_planet(game, number), ALPHA, COL, 1);
    world_known_type(game, ALPHA, "Battleship");
    return game;
}

static void test_lists_of_planets(void)
{
    g_autoptr(Game) game = three_planets();

    answered(game, "P * MAT", "Okay: planets 1, 4 and 5 now make Materials");
    assert_makes(game, 5, "Materials");
    assert_makes(game, 2, "Drive_Research");
    answered(game, "P 5,#1 SHIP Battleship", "Okay: planets 1 and 5 now make Battleship");
    assert_makes(game, 4, "Materials");
    game_planet(game, 1)->progress = 100;
    game_planet(game, 5)->progress = 20;
    refused(game, "P 1,2,5 CAP", "planet 2 is not yours");
    refused(game, "P 1 Heavy Battleship", "the product comes last");
    refused(game, "P * Drive Research", "only the product may follow");
    refused(game, "P x CAP", "any planet can be given by number");
    refused(game, "P all CAP", "write *");
    refused(game, "P * Nothing", "no product named");
    refused(game, "P , CAP", "name a planet");
    answered(game, "P 1, 4 5 4 CAP",
             "Okay: the 120.00 of production in 2 unfinished ships is lost; planets 1, 4 and 5 now "
             "make Capital");
    answered(game, "P 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 MAT",
             "Okay: planet 1 now makes Materials");
}

/* These ran before P took lists, and journals hold them. */
static void test_commas_in_one_planet(void)
{
    g_autoptr(Game) game = three_planets();

    accepted(game, "N 5 1,4\nP 1,4 WEAPONS\nP 4,0 CARGO");
    assert_makes(game, 1, "Drive_Research");
    assert_makes(game, 4, "Cargo_Research");
    assert_makes(game, 5, "Weapons_Research");
}

static void test_all_planets_have_a_limit(void)
{
    g_autoptr(Game) game = three_planets();
    g_autoptr(GString) order = g_string_new(NULL);
    OrderContext context = default_context();

    /* With no merge allowed, an order may handle fewer than 50,000 planets: 16,666 times three. */
    context.limits.merges = 0;
    for (int i = 0; i < 16667; i++)
        g_string_append(order, "P * CAP\n");
    g_autoptr(OrderResult) result = give_order(game, ALPHA, order->str, &context);

    g_assert_cmpint(result->errors, ==, 1);
}

static void test_gifts_refused(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    world_group(game, BETA, "Drone", 5, 2);
    answered(game, "O GIFTS NO", "Okay: no race can give you ships now");
    refused_at(game, BETA, &context, "G 1 Alpha", "Alpha accepts no gifts");
    accepted(game, "o gifts yes");
    order_result_free(give_order(game, BETA, "G 1 Alpha", &context));
    assert_groups(game, ALPHA, "1:5 Drone@2");
}

static void test_gifts_leave_room_for_designs(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.limits.types = 1;
    world_group(game, BETA, "Drone", 5, 2);
    order_result_free(
        give_order(game, BETA, "G 1 Alpha 1\nT Drone Junk\nG 1 Alpha 1\nG 1 Alpha 1", &context));
    run_turns(game, 2);
    g_assert_cmpuint(game->races[ALPHA].types->len, ==, 2);

    g_autoptr(OrderResult) result = give_order(game, ALPHA, "D Mine 1 0 0 0 0", &context);

    g_assert_cmpint(result->errors, ==, 0);
    refused_at(game, ALPHA, &context, "D More 1 0 0 0 0", "at most 1 ship type");
}

static void test_options_in_a_record(void)
{
    g_autofree char *public =
        order_public("O PACK LHA\no gifts no\nO NEWS NO\nOptionally protocols own\n");

    g_assert_cmpstr(public, ==, "o gifts no\nO \"protocols\" \"own\"");
}

static void test_picking_commands(void)
{
    static const char *const plain[] = {"K 1", "Kill 1 2", "war Beta", "#finish", "P Home CAP"};
    static const char *const prose[] = {"J Smith", "Room 12", "I hope that was right", "#note", ""};
    g_autofree char *naming =
        order_only_naming("d Old\nS 1 4\n J 1 Red\nG 1 Beta\nQ a b c\nB 1\nB Red\n");

    g_assert_cmpstr(naming, ==, "d Old\nJ 1 Red\nB Red\n");
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_assert_true(order_is_plain_command(plain[i]));
        g_assert_false(order_is_plain_command(prose[i]));
    }
}

/* ---- Ahead of its turn ---- */

static void assert_ahead(const char *command, const char *verdict, int numbered)
{
    g_autoptr(Game) game = world_new("merchant");
    OrderContext context = default_context();

    context.ahead = 2;
    world_fly(game, ALPHA, world_group(game, ALPHA, "Freighter", 3, 1), 4, 5);
    world_group(game, ALPHA, "Drone", 1, 1);
    g_autoptr(OrderResult) result = give_order(game, ALPHA, command, &context);

    if (!g_str_has_prefix(strchr(protocol_text(result), '\n') + 1, verdict))
        g_error("not \"%s\":\n%s", verdict, protocol_text(result));
    g_assert_cmpint(result->errors, ==, *verdict == 'E');
    g_assert_cmpint(result->doubts, ==, *verdict == 'W');
    g_assert_cmpint(result->numbered, ==, numbered);
}

static void test_time_may_mend_it(void)
{
    assert_ahead("S 2 2", "Okay: 1 Drone will reach planet 2 after 2 turns", 1);
    assert_ahead("U 1", "Warning: group 1 is in hyperspace", 1);
    assert_ahead("L 7 COL 2 10", "Warning: you have no group 7", 1);
    assert_ahead("X max ALL 0 2", "Warning: group 2 has your present technology", 0);
    assert_ahead("S Guard 4", "Warning: you have no fleet", 0);
    assert_ahead("L Convoy COL 0 2.5", "Warning: you have no fleet", 0);
    assert_ahead("X 1st ALL 2", "Warning: you have no fleet", 0);
    assert_ahead("J Red Blue", "Warning: you have no fleet", 0);
    assert_ahead("P 4 CAP", "Warning: planet 4 is not yours", 0);
    assert_ahead("N Faraway Mine", "Warning: you see no planet", 0);
    assert_ahead("R 1 COL 3", "Warning: planet 3 is", 0);
    assert_ahead("D Freighter", "Warning: you still have ships", 0);
    assert_ahead("E 4 MAT max", "Warning: planet 4 is not yours", 0);
    assert_ahead("= Beta 4 1 MAT FOR", "Warning: planet 4 is not yours", 0);
}

/* A mistake is told even where today's position would fail the command first. */
static void test_time_mends_no_mistake(void)
{
    assert_ahead("S 7 999", "Error: there is no planet 999", 1);
    assert_ahead("L 7 COLL", "Error: \"COLL\" does not fit here", 1);
    assert_ahead("K 7 two", "Error: \"two\" is not a whole number", 1);
    assert_ahead("U 7 0 lots", "Error: \"lots\" is not a number", 1);
    assert_ahead("B 1x", "Error: \"1x\" is not a group", 0);
    assert_ahead("B Drone 5", "Error: \"Drone\" is not a group", 0);
    assert_ahead("Kind regards", "Error: \"Kind\" was read as K", 0);
    assert_ahead("L Convoy COLL", "Error: \"COLL\" does not fit here", 0);
    assert_ahead("U Convoy 0 lots", "Error: \"lots\" is not a number", 0);
    assert_ahead("G Convoy Bta", "Error: there is no race named", 0);
    assert_ahead("G 7 Bta", "Error: there is no race named", 1);
    assert_ahead("J 7 max", "Error: a fleet's name may not be", 1);
    assert_ahead("P 4 Frieghter", "Error: there is no product named", 0);
    assert_ahead("P 4,999 CAP", "Error: there is no planet 999", 0);
    assert_ahead("R 4 COL 999", "Error: there is no planet 999", 0);
    assert_ahead("D Nothing", "Error: you have no ship type", 0);
    assert_ahead("H Nothing", "Error: you have no science", 0);
    assert_ahead("D Odd 1 1 0 0 0", "Error: ", 0);
    assert_ahead("= Beta 4 1 MAT 2 CAP", "Error: put FOR", 0);
    assert_ahead("C 2", "Error: this order runs only in turn 2", 0);
    assert_ahead("C 3", "Okay: when this runs, it will discard", 0);
    assert_ahead("S 1", "Error: wrong number of words", 0);
    assert_ahead("O PACK RAR", "Error: ", 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("meaning", stances_and_votes);
    ADD_TEST("meaning", first_words);
    ADD_TEST("meaning", numbers);
    ADD_TEST("meaning", losses);
    ADD_TEST("meaning", fleet_arrival);
    ADD_TEST("meaning", words_of_the_report);
    ADD_TEST("meaning", lists_of_planets);
    ADD_TEST("meaning", commas_in_one_planet);
    ADD_TEST("meaning", all_planets_have_a_limit);
    ADD_TEST("meaning", gifts_refused);
    ADD_TEST("meaning", gifts_leave_room_for_designs);
    ADD_TEST("meaning", options_in_a_record);
    ADD_TEST("meaning", picking_commands);
    ADD_TEST("ahead", time_may_mend_it);
    ADD_TEST("ahead", time_mends_no_mistake);
    return g_test_run();
}
