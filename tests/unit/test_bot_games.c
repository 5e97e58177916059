/* Whole games between bots: short forms of the tournament and the soak. */
#include "../support/match.h"
#include "../support/random_game.h"
#include "../support/trade_watch.h"

static void test_ten_bots_fill_a_galaxy_and_one_wins(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_auto(GStrv) players = character_names();
    int games = random_game_count(5), won = 0;

    for (int seed = 1; seed <= games; seed++) {
        g_autoptr(Match) match = match_new(rules, seed, (const char *const *)players, 10);

        match_play(match, 15);
        g_assert_cmpint(match_planets_owned(match), >=, 60);
        match_play(match, 60);
        g_assert_cmpint(match_starting_planets_lost(match), >=, 3);
        match_play(match, 200);
        g_assert_cmpint(match->errors, <, match->commands / 100);
        won += match->game->ended;
    }
    g_assert_cmpint(won, >, games / 2);
}

static void test_each_character_beats(const void *yardstick)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_auto(GStrv) names = character_names();

    for (char **name = names; *name; name++) {
        const char *const players[] = {*name, yardstick, NULL};
        int wins = 0;

        for (int seed = 1; seed <= 10; seed++) {
            g_autoptr(Match) match = match_new(rules, seed, players, 2);
            int race = match_player(seed, players, 0) == 0 ? 0 : 1;

            match_play(match, 200);
            wins += match->game->races[race].winner && !match->game->races[1 - race].winner;
        }
        g_assert_cmpint(wins, >=, 9);
    }
}

static void test_bots_trade_at_playable_prices_and_pay_their_way(void)
{
    g_autoptr(Rules) rules = rules_builtin("merchant");
    g_auto(GStrv) players = character_names();
    TradeWatch watch = {0};

    for (int seed = 1; seed <= random_game_count(3); seed++) {
        g_autoptr(Match) match = match_new(rules, seed, (const char *const *)players, 10);

        watch_trade(&watch, match, 100);
    }
    g_assert_cmpint(watch.trading, >, watch.race_turns / 3);
    /* A race that is being wiped out cannot pay for its navy. */
    g_assert_cmpint(watch.in_debt, <, watch.race_turns / 10);
    g_assert_cmpint(watch.playable, >, watch.prices * 9 / 10);
}

static void test_soak(void)
{
    g_auto(GStrv) rulesets = match_rule_sets();
    g_auto(GStrv) players = character_names();

    for (int seed = 0; rulesets[seed]; seed++) {
        g_autoptr(Rules) rules = match_rules(rulesets[seed]);
        g_autoptr(Match) match = match_new(rules, seed, (const char *const *)players, 4);

        match_soak(match, 15);
        g_assert_cmpint(match_planets_owned(match), >, 20);
        match_soak(match, 40);
        g_assert_cmpint(match->errors, <, match->commands / 100);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bot-games/ten-bots", test_ten_bots_fill_a_galaxy_and_one_wins);
    g_test_add_data_func("/bot-games/researcher", "researcher", test_each_character_beats);
    g_test_add_data_func("/bot-games/coloniser", "coloniser", test_each_character_beats);
    g_test_add_func("/bot-games/market", test_bots_trade_at_playable_prices_and_pay_their_way);
    g_test_add_func("/bot-games/soak", test_soak);
    return g_test_run();
}
