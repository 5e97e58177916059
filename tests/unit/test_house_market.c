/* The market, sentence by sentence. */
#include "../support/bazaar.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "galaxy/engine/house.h"

#define assert_ledger(game, race, expected) assert_rows(game, race, "Your Market Ledger", expected)

/* Each of the three homes has 500 of materials and of capital. */
static Game *bazaar(void)
{
    Game *game = world_under(STILL_MARKET);

    for (int race = ALPHA; race <= GAMMA; race++)
        game_planet(game, race + 1)->stock[MAT] = game_planet(game, race + 1)->stock[CAP] = 500;
    return game;
}

static void test_opening_prices(void)
{
    g_autoptr(Game) game = bazaar();

    assert_rows(game, ALPHA, "Market Prices",
                "MAT 50.00 38.00\nCAP 200.00 150.00\nCOL 300.00 225.00\n");
}

static void test_products_serve_next_turn(void)
{
    g_autoptr(Game) game = bazaar();

    ordered(game, ALPHA, "P 1 finance\nI 1 MAT 10");
    ordered(game, BETA, "P 2 TRADE\nE 2 MAT 10");
    account_of(game, ALPHA)->points = 1;
    run_turns(game, 1);
    assert_ledger(game, ALPHA,
                  "Buy - 1 MAT 10.00 0.00 0.00 No_Doubloons\n"
                  "Made - - DOUBLOONS 10000.00 10000.00 - Done\n");
    assert_ledger(game, BETA,
                  "Sell - 2 MAT 10.00 0.00 0.00 No_Points\nMade - - POINTS 20.00 20.00 - Done\n");
    assert_near(account_of(game, ALPHA)->doubloons, 10000);
    assert_near(account_of(game, BETA)->points, 20);
    assert_near(game->races[ALPHA].tech[DRIVE], 1);
}

static void test_goods_serve_next_turn(void)
{
    g_autoptr(Game) game = bazaar();
    Planet *home = game_planet(game, 1);

    /* With no materials and no resources the planet can make no capital. */
    home->stock[MAT] = home->stock[CAP] = home->resources = 0;
    endow(game, ALPHA, 5000, 10);
    ordered(game, ALPHA, "P 1 CAP\nI 1 MAT 100");
    run_turns(game, 1);
    assert_near(home->stock[MAT], 100);
    assert_near(home->stock[CAP], 0);
    run_turns(game, 1);
    assert_near(home->stock[CAP], 100);
}

static void test_four_points(void)
{
    g_autoptr(Game) game = bazaar();

    endow(game, ALPHA, 2000, 9);
    ordered(game, ALPHA, "I 1 MAT 25\nE 1 CAP 12");
    run_turns(game, 1);
    assert_near(account_of(game, ALPHA)->points, 9 - 4);
    assert_near(account_of(game, ALPHA)->doubloons, 2000 - 25 * 50 + 12 * 150);
    assert_near(game_planet(game, 1)->stock[MAT], 525);
    assert_near(game_planet(game, 1)->stock[CAP], 488);
}

static void test_cut_down(void)
{
    g_autoptr(Game) game = bazaar();

    game_planet(game, 1)->stock[COL] = 2;
    endow(game, ALPHA, 50, 3.9);
    ordered(game, ALPHA, "E 1 COL 5\nI 1 MAT 100\nE 1 CAP 100\nE 1 MAT max");
    run_turns(game, 1);
    assert_ledger(game, ALPHA,
                  "Sell - 1 COL 5.00 2.00 450.00 No_Goods\n"
                  "Buy - 1 MAT 100.00 10.00 500.00 No_Doubloons\n"
                  "Sell - 1 CAP 100.00 18.00 2700.00 No_Points\n"
                  "Sell - 1 MAT - 0.00 0.00 No_Points\n"
                  "Fee - - POINTS 3.00 3.00 - Done\n");
    assert_near(account_of(game, ALPHA)->points, 0.9);
}

static void test_blockade(void)
{
    static const struct {
        const char *type;
        gboolean at_peace, blockades;
    } visitors[] = {{"Fighter", FALSE, TRUE}, {"Fighter", TRUE, FALSE}, {"Drone", FALSE, FALSE}};

    for (gsize i = 0; i < G_N_ELEMENTS(visitors); i++) {
        g_autoptr(Game) game = bazaar();

        world_group(game, BETA, visitors[i].type, 1, 1);
        game->races[BETA].peace[ALPHA] = visitors[i].at_peace;
        endow(game, ALPHA, 500, 2);
        ordered(game, ALPHA, "I 1 MAT 10\nE 1 CAP 10");
        run_turns(game, 1);
        assert_near(account_of(game, ALPHA)->doubloons, visitors[i].blockades ? 500 : 1500);
        if (visitors[i].blockades)
            assert_ledger(game, ALPHA,
                          "Buy - 1 MAT 10.00 0.00 0.00 Blockaded\n"
                          "Sell - 1 CAP 10.00 0.00 0.00 Blockaded\n");
    }
}

static void test_planet_lost(void)
{
    g_autoptr(Game) game = bazaar();

    world_group(game, BETA, "Battleship", 100, 1);
    endow(game, ALPHA, 500, 2);
    ordered(game, ALPHA, "E 1 CAP 10");
    run_turns(game, 1);
    assert_ledger(game, ALPHA, "Sell - #1 CAP 10.00 0.00 0.00 Planet_Lost\n");
}

static void test_prices_follow_trade(void)
{
    g_autoptr(Game) game = bazaar();
    const Market *market = game_market(game);

    endow(game, ALPHA, 1e6, 100);
    endow(game, BETA, 1e6, 100);
    ordered(game, ALPHA, "I 1 MAT 70\nE 1 CAP 19");
    ordered(game, BETA, "I 2 MAT 50");
    run_turns(game, 1);
    assert_near(account_of(game, BETA)->doubloons, 1e6 - 50 * 50);
    assert_near(market->buy[MAT], 60.50);  /* 120 passes 50 twice: 50 x 1.1 x 1.1 */
    assert_near(market->sell[MAT], 41.90); /* 38 x 1.05 x 1.05 */
    assert_near(market->buy[CAP], 200);

    ordered(game, BETA, "E 2 CAP 2\nI 2 MAT 29");
    run_turns(game, 1);
    assert_near(market->buy[CAP], 180);
    assert_near(market->sell[CAP], 135);
    assert_near(market->buy[MAT], 60.50);
}

static void test_boom_and_bounds(void)
{
    g_autoptr(Game) game = bazaar();
    Market *market = game_market(game);

    game_planet(game, 1)->stock[MAT] = 5000;
    market->sell[COL] = 299;
    endow(game, ALPHA, 0, 1000);
    ordered(game, ALPHA, "E 1 MAT 2500");
    run_turns(game, 1);
    assert_near(market->sell[CAP], 165.38); /* 150 x 1.05 x 1.05 */
    assert_near(market->sell[COL], 300);
    assert_near(market->buy[MAT], 1); /* 50 x 0.9^50 is 0.26 */
    assert_near(market->sell[MAT], 1);
}

#define USUAL_QUOTA "[market]\nmarket = true\ndrifting = 0\n"

static void test_quota(void)
{
    g_autoptr(Game) game = world_under(USUAL_QUOTA "quota = 5\n");

    planet_receive(game_planet(game, 4), ALPHA, COL, 1);
    game_planet(game, 1)->stock[MAT] = 500;
    endow(game, ALPHA, 1e6, 100);
    answered(game, "I 1 CAP 101", "Okay: at 200.00 doubloons a unit; your quota is 100.00 a turn");
    ordered(game, ALPHA, "I 1 MAT 200\nI 4 MAT 200\nE 1 MAT max");
    run_turns(game, 1);
    assert_ledger(game, ALPHA,
                  "Buy - 1 CAP 101.00 100.00 20000.00 Over_Quota\n"
                  "Buy - 1 MAT 200.00 200.00 10000.00 Done\n"
                  "Buy - 4 MAT 200.00 50.00 2500.00 Over_Quota\n"
                  "Sell - 1 MAT - 250.00 9500.00 Done\nFee - - POINTS 60.00 60.00 - Done\n");
}

/* Without a quota, 200 COL bought for 60,000 would sell for 200 x 225 x 1.05^20 = 119,398. */
static void test_no_lot_pays_for_itself(void)
{
    for (int good = 0; good < GOODS; good++) {
        g_autoptr(Game) game = world_under(USUAL_QUOTA "[economy]\ngrowth = 0\n");
        g_autofree char *buy = g_strdup_printf("I 1 %s max", cargo_names[good]);
        g_autofree char *sell = g_strdup_printf("E 1 %s max", cargo_names[good]);

        endow(game, ALPHA, 1e5, 1e4);
        ordered(game, ALPHA, buy);
        run_turns(game, 1);
        g_assert_cmpfloat(game_planet(game, 1)->stock[good], >, 0);
        ordered(game, ALPHA, sell);
        run_turns(game, 1);
        assert_near(game_planet(game, 1)->stock[good], 0);
        g_assert_cmpfloat(account_of(game, ALPHA)->doubloons, <, 1e5);
    }
}

static void test_drift(void)
{
    int rises = 0, moves = 0;

    for (int turn = 0; turn < 300; turn++) {
        g_autoptr(Game) game = world_under(MARKET_RULES "mat_buy=1e4\ncap_buy=1e4\ncol_buy=1e4\n"
                                                        "mat_sell=5e3\ncap_sell=5e3\ncol_sell=5e3");
        int moved = 0;

        game->turn = turn;
        run_turns(game, 1);
        for (int i = 0; i < 2 * GOODS; i++) {
            const Market *market = game_market(game);
            double ratio = i < GOODS ? market->buy[i] / 1e4 : market->sell[i - GOODS] / 5e3;

            g_assert_cmpfloat(fabs(ratio - 1), <=, 0.25);
            moved += ratio != 1;
            rises += ratio > 1;
        }
        g_assert_cmpint(moved, ==, 4);
        moves += moved;
    }
    g_assert_cmpfloat_with_epsilon((double)rises / moves, 0.5, 0.06);
}

static void test_pool_of_5623(void)
{
    static const int bids[] = {12, 16, 8, 11, 19}, shares[] = {516, 688, 344, 473, 817 + 281};
    g_autoptr(Rules) rules = rules_parse("own", STILL_MARKET, "own.conf", NULL);
    g_autoptr(Game) game = game_new("pool", rules, "seed", 100, 6, 6);

    for (int race = 0; race < 6; race++) {
        g_autofree char *order = race < 5 ? g_strdup_printf("$ %d", bids[race])
                                          : g_strdup("I 6 MAT 112.46"); /* 5,623 at 50 */
        Planet *home = game_planet(game, race + 1);

        g_snprintf(game->races[race].name, sizeof(Name), "Race%d", race);
        home->owner = race;
        home->size = home->population = 100;
        home->product = (Product){PRODUCT_TECH, DRIVE};
        endow(game, race, race < 5 ? 0 : 6000, 20);
        ordered(game, race, order);
    }
    run_turns(game, 1);
    assert_near(game_market(game)->turnover, 5623);
    for (int race = 0; race < 5; race++) {
        assert_near(account_of(game, race)->doubloons, shares[race]);
        assert_near(account_of(game, race)->points, 20 - bids[race]);
    }
}

static void test_bids_are_spare_points(void)
{
    g_autoptr(Game) game = bazaar();

    endow(game, ALPHA, 1000, 5);
    endow(game, BETA, 0, 3);
    ordered(game, ALPHA, "$ 5\nI 1 MAT 20");
    ordered(game, BETA, "$ max");
    run_turns(game, 1);
    /* A pool of 500 for 3 and 3 points: 83 each, and the two share the 50 on top. */
    assert_ledger(game, ALPHA,
                  "Bid - - POINTS 5.00 3.00 274.00 No_Points\n"
                  "Buy - 1 MAT 20.00 20.00 1000.00 Done\nFee - - POINTS 2.00 2.00 - Done\n");
    assert_ledger(game, BETA, "Bid - - POINTS - 3.00 274.00 Done\n");
}

static void test_turnover_is_net(void)
{
    g_autoptr(Game) game = bazaar();

    endow(game, ALPHA, 1e4, 50);
    endow(game, BETA, 0, 50);
    ordered(game, ALPHA, "I 1 MAT 40\nE 1 MAT 30\nI 1 CAP 10\nE 1 CAP 10");
    ordered(game, BETA, "E 2 MAT 10");
    run_turns(game, 1);
    assert_near(game_market(game)->turnover, 10 * 50 + 10 * 38);
}

/* ---- Deals ---- */

static Game *dealing(void)
{
    Game *game = bazaar();

    make_peace(game, ALPHA, BETA);
    endow(game, ALPHA, 0, 11);
    endow(game, BETA, 700, 2);
    ordered(game, ALPHA, "= Beta 1 101 MAT for 20 CAP 700 $");
    ordered(game, BETA, "= Alpha #2 700 doubloons 20 cap FOR 101 MAT");
    return game;
}

static void test_deal(void)
{
    g_autoptr(Game) game = dealing();

    run_turns(game, 1);
    assert_ledger(game, ALPHA,
                  "Give Beta 1 MAT 101.00 101.00 - Done\nGet Beta 1 CAP 20.00 20.00 - Done\n"
                  "Get Beta 1 DOUBLOONS 700.00 700.00 - Done\n"
                  "Fee Beta - POINTS 11.00 11.00 - Done\n");
    assert_rows(game, ALPHA, "Your Market Account", "700.00 0.00 0.00\n");
    assert_rows(game, BETA, "Your Market Account", "0.00 0.00 0.00\n");
    assert_near(game_planet(game, 1)->stock[MAT], 399);
    assert_near(game_planet(game, 1)->stock[CAP], 520);
    assert_near(game_planet(game, 2)->stock[MAT], 601);
    assert_near(game_planet(game, 2)->stock[CAP], 480);
    assert_near(game_market(game)->turnover, 0);
    assert_ledger(game, GAMMA, "");
}

static void spoil(Game *game, Verdict cause)
{
    if (cause == VERDICT_NO_DOUBLOONS)
        account_of(game, BETA)->doubloons = 699.99;
    else if (cause == VERDICT_NO_POINTS)
        account_of(game, BETA)->points = 1.99;
    else if (cause == VERDICT_NO_GOODS)
        game_planet(game, 2)->stock[CAP] = 19.99;
    else if (cause == VERDICT_AT_WAR)
        game->races[BETA].peace[ALPHA] = FALSE;
    else if (cause == VERDICT_NOT_AGREED)
        ordered(game, BETA, "= Alpha 2 699 DOUBLOONS 20 CAP FOR 101 MAT");
    else
        world_group(game, GAMMA, "Battleship", cause == VERDICT_BLOCKADED ? 1 : 100, 2);
}

/* The partner learns nothing of the cause. */
static void test_deal_fails_whole(void)
{
    for (Verdict cause = VERDICT_DONE + 1; cause <= VERDICT_NOT_AGREED; cause++) {
        g_autoptr(Game) game = dealing();

        spoil(game, cause);

        Account before = *account_of(game, BETA);

        run_turns(game, 1);
        assert_ledger(game, ALPHA,
                      "Give Beta 1 MAT 101.00 0.00 - Not_Agreed\n"
                      "Get Beta 1 CAP 20.00 0.00 - Not_Agreed\n"
                      "Get Beta 1 DOUBLOONS 700.00 0.00 - Not_Agreed\n");
        g_assert_cmpint(g_array_index(account_of(game, BETA)->ledger, MarketEntry, 0).verdict, ==,
                        cause);
        assert_near(account_of(game, BETA)->doubloons, before.doubloons);
        assert_near(account_of(game, BETA)->points, before.points);
        assert_near(account_of(game, ALPHA)->points, 11);
        assert_near(game_planet(game, 1)->stock[MAT], 500);
    }
}

static void test_nothing_is_dealt_twice(void)
{
    g_autoptr(Game) game = bazaar();

    make_peace(game, GAMMA, ALPHA);
    make_peace(game, GAMMA, BETA);
    endow(game, GAMMA, 100, 0);
    ordered(game, GAMMA, "= Beta 3 100 $ FOR\n= Alpha 3 100 $ FOR");
    ordered(game, ALPHA, "= Gamma 1 FOR 100 $");
    ordered(game, BETA, "= Gamma 2 FOR 100 $");
    run_turns(game, 1);
    assert_near(account_of(game, ALPHA)->doubloons, 0);
    assert_near(account_of(game, BETA)->doubloons, 100);
    assert_near(account_of(game, GAMMA)->doubloons, 0);
}

/* ---- Commands ---- */

static void test_replace_and_cancel(void)
{
    g_autoptr(Game) game = dealing();

    accepted(game, "I 1 MAT 5\nE 1 MAT 6\n$ 2\nImport 1 mat 7,5\n$ 3\n= Beta 1 1 COL FOR");
    assert_rows(game, ALPHA, "Your Market Orders",
                "Sell - 1 MAT 6.00\nBuy - 1 MAT 7.50\nBid - - POINTS 3.00\nGive Beta 1 COL 1.00\n");
    accepted(game, "I 1 MAT\nE 1 MAT 0\n$ 0\n= Beta");
    assert_rows(game, ALPHA, "Your Market Orders", "");
    answered(game, "I 1 CAP", "Okay: there was no such order to cancel");
    answered(game, "= Gamma 1 1 MAT FOR",
             "Okay: Gamma must order \"= Alpha PLANET FOR 1 MAT\"; it needs peace: add A Gamma");
    answered(game, "= Beta 1 2,5 col for 1234567.89 $ 3 CAP",
             "Okay: Beta must order \"= Alpha PLANET 1234567.89 DOUBLOONS 3 CAP FOR 2.5 COL\"; it "
             "will fail with only the 0.00 COL that you have for it");
    account_of(game, ALPHA)->points = 0.9;
    answered(game, "$ 1", "Okay: but you have no trade point to bid; produce TRADE first");
}

static void test_refusals(void)
{
    g_autoptr(Game) game = bazaar();

    refused(game, "I 2 MAT 5", "not yours");
    refused(game, "I 1 EMP 5", "COL, CAP or MAT");
    refused(game, "E 1 MAT -5", "not a number");
    refused(game, "E 1 MAT 0.001", "too small");
    refused(game, "$ 1.5", "whole number");
    world_group(game, ALPHA, "Drone", 1, 1);
    refused(game, "bid 1", "write $ POINTS");
    refused(game, "Sell 1 MAT 5", "write E PLANET");
    refused(game, "P 1 doubloons", "CARGO, FINANCE, TRADE, or one");
    refused(game, "$5 each", "$ POINTS");
    refused(game, "== Beta", "wrong number of words");
    refused(game, "I 1 MAT 1,500", "without a comma");
    refused(game, "= Beta 1 5 MAT FOR 5,000 DOUBLOONS", "without a comma");
    refused(game, "= Beta 30 COL FOR 100 MAT", "one of your planets after the race");
    refused(game, "= Beta 1 COL 2 CAP FOR", "one of your planets after the race");
    refused(game, "= Alpha 1 5 MAT FOR", "another race");
    refused(game, "= Beta 1 5 MAT 5 CAP", "put FOR");
    refused(game, "= Beta 1 MAT 5 FOR", "amounts, each with its ware");
    refused(game, "= Beta 1 FOR 5 MAT 5", "amounts, each with its ware");
    refused(game, "= Beta 1 5 MAT 6 MAT FOR", "twice");
    refused(game, "= Beta 1 5 POINTS FOR", "MAT or DOUBLOONS");
    refused(game, "= Beta 1 5 MAT FOR FOR", "one FOR");
    g_assert_cmpuint(account_of(game, ALPHA)->orders->len, ==, 0);
}

static void test_signs_need_no_space(void)
{
    g_autoptr(Game) game = bazaar();

    accepted(game, "$5\n=Beta 1 2 MAT FOR\n=Gamma 1 3 MAT FOR\n=Gamma");
    assert_rows(game, ALPHA, "Your Market Orders", "Bid - - POINTS 5.00\nGive Beta 1 MAT 2.00\n");
}

/* Nothing that a race names, or is given, changes what P 1 FINANCE means. */
static void test_products_keep_their_names(void)
{
    g_autoptr(Game) game = bazaar();

    refused(game, "D Trade 1 0 0 0 0", "is a product in this game");
    refused(game, "H finance 1 0 0 0", "is a product in this game");
    accepted(game, "D Boat 1 0 0 0 0");
    refused(game, "T Boat TRADE", "is a product in this game");
    world_type(game, ALPHA, "FINANCE", 1, 0, 0, 0, 0);
    accepted(game, "P 1 SHIP FINANCE\nP 1 FINANCE");
    run_turns(game, 1);
    assert_near(account_of(game, ALPHA)->doubloons, 10000);
}

static void test_all_that_is_shown_can_be_given(void)
{
    g_autoptr(Game) game = dealing();

    account_of(game, BETA)->doubloons = 699.996;
    assert_rows(game, BETA, "Your Market Account", "699.99 0.00 2.00\n");
}

static void test_limit(void)
{
    g_autoptr(Game) game = bazaar();
    g_autoptr(GString) order = g_string_new(NULL);

    for (int i = 0; i < 500; i++) {
        Planet *planet = world_planet(game, i * 0.25, 50, 10, 1);

        planet_receive(planet, ALPHA, COL, 1);
        g_string_append_printf(order, "I %d MAT 1\nE %d MAT 1\n", planet->number, planet->number);
    }
    accepted(game, order->str);
    refused(game, "$ 1", "1000 market orders");
    accepted(game, "I 6 MAT 2");
}

static void test_classic_game(void)
{
    static const char *const commands[] = {"I 1 MAT 5", "E 1", "$ 5", "= Beta", "P 1 FINANCE"};
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *reports = reports_of(game, GAME_MASTER), *file = exported(game);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        refused(game, commands[i], "this game has no market");
    refused(game, "P 1 doubloons", "CARGO, or one");
    refused(game, "Bid 1", "you have no ships");
    refused(game, "Z M", "not the letters");
    accepted(game, "D Trade 1 0 0 0 0\nP 1 Trade");
    g_assert_null(strcasestr(reports, "market"));
    g_assert_null(strcasestr(file, "market"));
}

static void test_saved_whole(void)
{
    g_autoptr(Game) game = dealing();

    endow(game, GAMMA, 12345.678, 7.5);
    ordered(game, GAMMA, "P 3 TRADE\nI 3 COL 13\n$ 2");
    run_turns(game, 1);
    ordered(game, GAMMA, "I 3 COL 7\n$ max\n= Alpha 3 1 MAT FOR 2 $");

    Game *copies[] = {reimported(game), reloaded(game), game_copy(game)};

    for (int turn = 0; turn < 2; turn++) {
        g_autofree char *expected = reports_of(game, GAME_MASTER);

        for (gsize i = 0; i < G_N_ELEMENTS(copies); i++) {
            g_autofree char *report = reports_of(copies[i], GAME_MASTER);

            g_assert_cmpstr(report, ==, expected);
            run_turns(copies[i], 1);
        }
        run_turns(game, 1);
    }
    assert_near(game_market(game)->buy[COL], 363); /* 13 and 7 pass 10 twice */
    for (gsize i = 0; i < G_N_ELEMENTS(copies); i++)
        game_free(copies[i]);
}

/* Points are never lost, so at the cheapest point_cost a large galaxy piles up any number. */
static void test_a_hoard_is_saved(void)
{
    g_autoptr(Game) game = bazaar();

    endow(game, ALPHA, 1e25, 1e18);

    g_autoptr(Game) imported = reimported(game);

    g_assert_cmpfloat(account_of(imported, ALPHA)->points, ==, 1e18);
    g_assert_cmpfloat(account_of(imported, ALPHA)->doubloons, ==, 1e25);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("market", opening_prices);
    ADD_TEST("market", products_serve_next_turn);
    ADD_TEST("market", goods_serve_next_turn);
    ADD_TEST("market", four_points);
    ADD_TEST("market", cut_down);
    ADD_TEST("market", blockade);
    ADD_TEST("market", planet_lost);
    ADD_TEST("market", prices_follow_trade);
    ADD_TEST("market", boom_and_bounds);
    ADD_TEST("market", quota);
    ADD_TEST("market", no_lot_pays_for_itself);
    ADD_TEST("market", drift);
    ADD_TEST("market", pool_of_5623);
    ADD_TEST("market", bids_are_spare_points);
    ADD_TEST("market", turnover_is_net);
    ADD_TEST("market", deal);
    ADD_TEST("market", deal_fails_whole);
    ADD_TEST("market", nothing_is_dealt_twice);
    ADD_TEST("market", replace_and_cancel);
    ADD_TEST("market", refusals);
    ADD_TEST("market", signs_need_no_space);
    ADD_TEST("market", products_keep_their_names);
    ADD_TEST("market", all_that_is_shown_can_be_given);
    ADD_TEST("market", limit);
    ADD_TEST("market", classic_game);
    ADD_TEST("market", saved_whole);
    ADD_TEST("market", a_hoard_is_saved);
    return g_test_run();
}
