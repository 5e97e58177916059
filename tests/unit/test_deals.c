/* Treaties that are deals, and what a bot makes of them. Beta is the bot.
 *
 * Prices stand at the opening ones, whose middles are 262.5 for COL, 175 for CAP and 44 for MAT. */
#include "../support/bazaar.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/deal.h"

#include <string.h>

static char *proposal(const char *race, const char *text)
{
    return treaty_proposal_command((const char *[]){race, NULL}, text);
}

static void propose(Game *game, const char *text)
{
    g_autofree char *command = proposal("Beta", text);

    accepted(game, command);
}

static Treaty *latest(const Game *game)
{
    return race_treaty(&game->races[BETA], game->races[BETA].last_treaty);
}

/* Beta has 40 COL and 500 MAT at planet 2, and room for 50 COL at planet 4. */
static Game *bazaar(void)
{
    Game *game = world_under(STILL_MARKET);
    Planet *colony = game_planet(game, 4);

    colony->owner = BETA;
    colony->population = colony->industry = 100;
    colony->product = (Product){PRODUCT_CAP, 0};
    game_planet(game, 1)->stock[COL] = 100;
    game_planet(game, 2)->stock[COL] = 40;
    game_planet(game, 2)->stock[MAT] = 500;
    endow(game, ALPHA, 20000, 20);
    endow(game, BETA, 20000, 20);
    propose(game, "PEACE");
    ordered(game, BETA, "O TREATY SIGN 1");
    return game;
}

/* The bot orders, and the turn is run. Returns its letter to Alpha, which is never freed. */
static const char *bot_turn(Game *game)
{
    g_autoptr(Character) character = character_builtin("diplomat", NULL);
    g_autoptr(GArray) letters = bot_letters_new();
    Survey *survey = survey_new(game);
    View *view = view_new(survey, BETA);
    g_autofree char *order = bot_order(view, character, letters), *text = NULL;

    view_free(view);
    survey_free(survey);
    ordered(game, BETA, order);
    game->races[ALPHA].silence = game->races[GAMMA].silence = 0;
    turn_run(game, NULL);
    FOR_EACH_IN (const BotLetter, letter, letters)
        if (letter->reader == ALPHA)
            text = message_text(letter->text, ENGLISH);
    return g_intern_string(text ? text : "");
}

static void assert_says(const char *letter, const char *words)
{
    if (!strstr(letter, words))
        g_error("\"%s\" is not in:\n%s", words, letter);
}

static double dealt(const Game *game, int race, MarketEntryKind kind, int ware)
{
    FOR_EACH_IN (const MarketEntry, entry, account_of(game, race)->ledger)
        if (entry->kind == kind && entry->ware == ware)
            return entry->done;
    return 0;
}

/* ---- The line ---- */

static void test_lines_as_people_type_them(void)
{
    static const char *const cases[][2] = {
        {"DEAL 30 COL FOR 100 MAT 500 DOUBLOONS", "30 COL FOR 100 MAT 500 DOUBLOONS"},
        {"Dear Beta,\n • deal:  2,5 col for 7.25 $, 1 Mat. \nDeal with it",
         "2.5 COL FOR 1 MAT 7.25 DOUBLOONS"},
        {"Deal for 5 CAP", "FOR 5 CAP"},
        {"DEAL 5 CAP FOR", "5 CAP FOR"},
        {"Deal!\nA peace deal\nDEAR 2 friends\nDeal for good", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = bazaar();
        Barter barter;

        propose(game, cases[i][0]);
        g_autofree char *read =
            treaty_deal(latest(game), ALPHA, &barter) ? barter_text(&barter) : NULL;

        g_assert_cmpstr(read, ==, cases[i][1]);
    }
}

static void test_mistaken_lines(void)
{
    static const char *const cases[][2] = {
        {"DEAL 30 COL", "\"DEAL 30 COL\": put FOR between"},
        {"DEAL 30 COAL FOR 1 MAT", "\"COAL\" does not fit here"},
        {"DEAL COL FOR MAT", "each side is amounts, each with its ware, as in DEAL 30"},
        {"DEAL 1 COL FOR 5,000 DOUBLOONS", "without a comma"},
        {"DEAL FOR", "name what changes hands"},
        {"DAEL 1 COL FOR 1 MAT", "did you mean DEAL?"},
        {"DEAL 1 COL FOR\nDEAL FOR 1 MAT", "a treaty has one DEAL"},
        {"DEAL 1 COL FOR 1 MAT\nPEACE", "a treaty of its own"},
        {"UNTIL 9\nDEAL 1 COL FOR 1 MAT", "a treaty of its own"},
    };
    g_autoptr(Game) game = bazaar(), classic = world_new("standard");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *command = proposal("Beta", cases[i][0]);

        refused(game, command, cases[i][1]);
    }
    refused(game, "O TREATY PROPOSE Beta,Gamma \"DEAL 1 COL FOR\"", "between two races");
    refused(classic, "O TREATY PROPOSE Beta \"DEAL 1 COL FOR\"", "this game has no market");
}

static void test_the_signer_is_told_its_half_and_the_treaty_ends(void)
{
    g_autoptr(Game) game = bazaar();

    ordered(game, BETA, "O TREATY PROPOSE Alpha \"DEAL 5 MAT FOR 1 COL\"");
    turn_run(game, NULL);
    answered(game, "O TREATY SIGN 2",
             "Okay: your treaty with Beta is in force; after the report of turn 2, both must order "
             "the deal: yours is \"= Beta PLANET 1 COL FOR 5 MAT\"");
    turn_run(game, NULL);
    g_assert_cmpint(latest(game)->state, ==, TREATY_IN_FORCE);
    turn_run(game, NULL);
    g_assert_cmpint(latest(game)->state, ==, TREATY_ENDED);
    g_assert_cmpint(race_treaty(&game->races[BETA], 1)->state, ==, TREATY_IN_FORCE);
}

static void test_deals_wash_no_betrayal_out(void)
{
    g_autoptr(Game) game = bazaar();

    accepted(game, "O TREATY BREAK 1");
    for (int number = 2; number <= 2 * ENDED_TREATIES_KEPT; number++) {
        g_autofree char *text = g_strdup_printf("DEAL %d MAT FOR", number);
        g_autofree char *sign = g_strdup_printf("O TREATY SIGN %d", number);

        propose(game, text);
        ordered(game, BETA, sign);
        game->races[GAMMA].silence = 0;
        turn_run(game, NULL);
    }
    g_assert_nonnull(race_treaty(&game->races[BETA], 1));
    g_assert_null(race_treaty(&game->races[BETA], 2));
}

/* ---- The bot ---- */

static void test_a_fair_deal_is_done_once(void)
{
    g_autoptr(Game) game = bazaar();

    /* Its own settlers wait for those colonists. */
    world_group(game, BETA, "Freighter", 1, 2);
    propose(game, "DEAL 5250 DOUBLOONS FOR 20 COL");
    assert_says(bot_turn(game), "before turn 2 is run");
    for (int turn = 1; turn <= 2; turn++) {
        accepted(game, "= Beta 1 5250 DOUBLOONS FOR 20 COL");
        bot_turn(game);
        assert_near(dealt(game, ALPHA, ENTRY_GET, COL), turn == 1 ? 20 : 0);
        assert_near(account_of(game, ALPHA)->doubloons, 20000 - 5250);
    }
    g_assert_cmpint(race_treaty(&game->races[BETA], 2)->state, ==, TREATY_ENDED);
}

static void test_it_takes_goods_where_they_are_of_use(void)
{
    g_autoptr(Game) game = bazaar();

    propose(game, "DEAL 20 COL FOR 5000 DOUBLOONS");
    const char *letter = bot_turn(game);

    assert_says(letter, "\n    = Beta PLANET 20 COL FOR 5000 DOUBLOONS\n");
    assert_says(letter, "you need 2 trade points");
    accepted(game, "= Beta 1 20 COL FOR 5000 DOUBLOONS");
    bot_turn(game);
    assert_near(account_of(game, ALPHA)->doubloons, 25000);
    FOR_EACH_IN (const MarketEntry, entry, account_of(game, BETA)->ledger)
        g_assert_true(entry->kind != ENTRY_GET || entry->planet == 4);
}

static void test_refusals_have_the_reason_and_the_price(void)
{
    static const char *const cases[][3] = {
        {"DEAL 2000 DOUBLOONS FOR 10 COL",
         "lose 625 doubloons by it: I ask 262.5 for a unit of COL",
         "DEAL 2625 DOUBLOONS FOR 10 COL"},
        {"DEAL 10 COL FOR 2626 DOUBLOONS", "I pay 262.5", "DEAL 10 COL FOR 2625 DOUBLOONS"},
        {"DEAL 15000 DOUBLOONS FOR 50 COL", "spare only 40 COL", "DEAL 10500 DOUBLOONS FOR 40 COL"},
        {"DEAL 70 COL FOR 18000 DOUBLOONS", "use for only 50 COL",
         "DEAL 50 COL FOR 13125 DOUBLOONS"},
        {"DEAL 100 COL FOR 21000 DOUBLOONS", "cannot spare so many doubloons",
         "DEAL 50 COL FOR 13125"},
        {"DEAL 15000 DOUBLOONS FOR 300 MAT", "hand over only 200 units",
         "DEAL 8800 DOUBLOONS FOR 200 MAT"},
        {"DEAL 100 MAT FOR 1 DOUBLOONS", "no use for MAT", NULL},
        {"DEAL 1 DOUBLOONS FOR 3 DOUBLOONS", "lose 2 doubloons by it.", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = bazaar(), again = bazaar();

        propose(game, cases[i][0]);
        const char *letter = bot_turn(game), *counter = strstr(letter, "\n    DEAL");

        g_assert_cmpint(race_treaty(&game->races[BETA], 2)->state, ==, TREATY_REFUSED);
        assert_says(letter, cases[i][1]);
        g_assert_cmpint(!counter, ==, !cases[i][2]);
        if (!counter)
            continue;
        assert_says(counter, cases[i][2]);
        g_autofree char *line = g_strndup(counter + 1, strcspn(counter + 1, "\n"));

        propose(again, line);
        assert_says(bot_turn(again), "I have signed your deal");
    }
}

static void test_it_bids_no_more_than_it_has(void)
{
    g_autoptr(Game) game = bazaar();

    endow(game, BETA, 1000, 0);
    propose(game, "DEAL 10 COL FOR 2625 DOUBLOONS");
    assert_says(bot_turn(game), "DEAL 3 COL FOR 787 DOUBLOONS");
}

static void test_a_rigged_price_does_not_move_it(void)
{
    g_autoptr(Game) dear = bazaar(), cheap = bazaar();

    game_market(dear)->buy[COL] = game_market(dear)->sell[COL] = 3000;
    propose(dear, "DEAL 1 COL FOR 3000 DOUBLOONS");
    assert_says(bot_turn(dear), "I would lose");
    game_market(cheap)->buy[COL] = game_market(cheap)->sell[COL] = 10;
    propose(cheap, "DEAL 100 DOUBLOONS FOR 10 COL");
    assert_says(bot_turn(cheap), "I would lose");
}

static void test_one_deal_at_a_time(void)
{
    g_autoptr(Game) game = bazaar();

    propose(game, "DEAL 1 COL FOR 200 DOUBLOONS");
    propose(game, "DEAL 2 COL FOR 400 DOUBLOONS");
    assert_says(bot_turn(game), "(2 COL FOR 400 DOUBLOONS). One deal at a time");
    while (game->turn < 4) {
        propose(game, "DEAL 3 COL FOR 600 DOUBLOONS");
        assert_says(bot_turn(game), "Ask again after the report of turn 4");
    }
    propose(game, "DEAL 600 DOUBLOONS FOR");
    assert_says(bot_turn(game), "I have signed your deal");
}

static void test_no_deal_in_a_war(void)
{
    g_autoptr(Game) game = bazaar();

    accepted(game, "O TREATY BREAK 1");
    propose(game, "DEAL 1 COL FOR");
    assert_says(bot_turn(game), "a deal needs peace");
}

static void test_it_calls_off_what_it_cannot_keep(void)
{
    static const char *const reasons[] = {"at war with you", "no longer have the means",
                                          "I would give 2625 doubloons' worth for 10"};

    for (gsize i = 0; i < G_N_ELEMENTS(reasons); i++) {
        g_autoptr(Game) game = bazaar();

        /* A player signs, and leaves the seat. */
        propose(game, i == 2 ? "DEAL 10 DOUBLOONS FOR 10 COL" : "DEAL 2625 DOUBLOONS FOR 10 COL");
        ordered(game, BETA, "O TREATY SIGN 2");
        if (i == 0)
            accepted(game, "O TREATY BREAK 1");
        if (i == 1)
            game_planet(game, 2)->stock[COL] = 9;
        assert_says(bot_turn(game), reasons[i]);
        g_assert_cmpint(race_treaty(&game->races[BETA], 2)->state, ==, TREATY_BROKEN);
    }
}

static void test_it_bids_for_a_friend_s_idle_stock(void)
{
    g_autoptr(Game) game = bazaar();

    game->turn = 4;
    world_group(game, BETA, "Drone", 1, 1);
    game_planet(game, 2)->stock[COL] = 0;
    assert_says(bot_turn(game),
                "You have COL lying at #1. I bid 262.5 a unit, where the market paid 225.00");
    g_assert_cmpstr(latest(game)->text, ==, "DEAL 2625 DOUBLOONS FOR 10 COL");
    g_autofree char *sign = g_strdup_printf("O TREATY SIGN %d", latest(game)->number);

    accepted(game, sign);
    assert_says(bot_turn(game), "= Beta PLANET 10 COL FOR 2625 DOUBLOONS");
    accepted(game, "= Beta 1 10 COL FOR 2625 DOUBLOONS");
    bot_turn(game);
    assert_near(dealt(game, BETA, ENTRY_GET, COL), 10);
}

static void test_it_offers_what_a_friend_lacks_and_does_not_pester(void)
{
    g_autoptr(Game) game = bazaar();

    game->turn = 4;
    world_group(game, BETA, "Drone", 1, 1);
    game_planet(game, 1)->stock[COL] = 0;
    game_planet(game, 1)->size = 5000;
    assert_says(bot_turn(game), "Your planet #1 could use COL");
    g_assert_cmpstr(latest(game)->text, ==, "DEAL 4 COL FOR 1050 DOUBLOONS");
    propose(game, "DEAL 1 COL FOR");
    assert_says(bot_turn(game), "Answer my own offer first");
    while (game->turn < 16)
        g_assert_null(strstr(bot_turn(game), "Sign my deal"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deals/lines", test_lines_as_people_type_them);
    g_test_add_func("/deals/mistakes", test_mistaken_lines);
    g_test_add_func("/deals/ending", test_the_signer_is_told_its_half_and_the_treaty_ends);
    g_test_add_func("/deals/history", test_deals_wash_no_betrayal_out);
    g_test_add_func("/deals/bot/once", test_a_fair_deal_is_done_once);
    g_test_add_func("/deals/bot/buys", test_it_takes_goods_where_they_are_of_use);
    g_test_add_func("/deals/bot/refusals", test_refusals_have_the_reason_and_the_price);
    g_test_add_func("/deals/bot/purse", test_it_bids_no_more_than_it_has);
    g_test_add_func("/deals/bot/rigged", test_a_rigged_price_does_not_move_it);
    g_test_add_func("/deals/bot/pace", test_one_deal_at_a_time);
    g_test_add_func("/deals/bot/war", test_no_deal_in_a_war);
    g_test_add_func("/deals/bot/off", test_it_calls_off_what_it_cannot_keep);
    g_test_add_func("/deals/bot/bids", test_it_bids_for_a_friend_s_idle_stock);
    g_test_add_func("/deals/bot/offers", test_it_offers_what_a_friend_lacks_and_does_not_pester);
    return g_test_run();
}
