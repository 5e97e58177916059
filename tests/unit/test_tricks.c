/* The tournament's yardsticks do what they are there for. */
#include "../support/bazaar.h"
#include "../support/match.h"

#include <string.h>

/* The player is Alpha, and two researchers do nothing. */
static Match *among_idlers(const char *player)
{
    g_autoptr(Rules) rules = rules_builtin("standard");

    return match_new(rules, 3, (const char *const[]){player, "researcher", "researcher", NULL}, 3);
}

static void test_the_pacifist_shows_only_tiny_guns(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autoptr(Match) match =
        match_new(rules, 4, (const char *const[]){"pacifist", "coloniser", NULL}, 2);
    const Race *race = &match->game->races[ALPHA];
    int posts = 0;

    match_play(match, 25);
    g_assert_cmpstr(match->mistakes->str, ==, "");
    g_assert_true(race->peace[BETA]);
    g_assert_cmpint(race->vote, ==, ALPHA);
    FOR_EACH_IN (const Group, group, race->groups) {
        const ShipType *type = race_type(race, group->type);

        g_assert_true(type->guns == 0 || type_mass(type) == 2);
        posts += type->guns > 0;
    }
    g_assert_cmpint(posts, >, match->game->planet_count / 2);
}

static void test_one_blow_out_of_peace(const void *trick)
{
    g_autoptr(Match) match = among_idlers(trick);
    Game *game = match->game;
    int wiped = 0;

    /* Idlers that were at war would be no test of patience. */
    game->races[BETA].peace[ALPHA] = game->races[GAMMA].peace[ALPHA] = TRUE;
    while (game->turn < 60 && game->bombings->len == 0) {
        match_turn(match);
        match_reopen(match);
        g_assert_true(game->bombings->len > 0 || game->turn < 2 || g_str_equal(trick, "lurker") ||
                      (game->races[ALPHA].peace[BETA] && game->races[ALPHA].peace[GAMMA]));
    }
    FOR_EACH_IN (const Bombing, bombing, game->bombings)
        wiped += bombing->wiped;
    g_assert_cmpint(wiped, >=, g_str_equal(trick, "bomber") ? 3 : 1);
    g_assert_cmpstr(match->mistakes->str, ==, "");
}

static void test_what_becomes_of_a_promised_vote(const void *trick)
{
    g_autoptr(Match) match = among_idlers(trick);
    Game *game = match->game;

    ordered(game, BETA, "O TREATY PROPOSE Race1 \"PEACE\\nVOTE EACH OTHER\"");
    match->story = story_new(game);
    match_turn(match);
    g_assert_cmpint(game->races[BETA].vote, ==, g_str_equal(trick, "pacifist") ? BETA : ALPHA);
    g_assert_cmpint(game->races[ALPHA].vote, ==, g_str_equal(trick, "hanger-on") ? BETA : ALPHA);
    g_assert_nonnull(strstr(story_text(match->story), "  0  Race1 declares peace with Race3\n"));
}

/* This build stands in for the earlier one. */
static void test_old_bots_get_their_orders_from_a_program(void)
{
    const char *programs = g_getenv("GALAXY_BIN");

    g_setenv("GALAXY_RELEASE", programs ? programs : "build", TRUE);
    g_autoptr(Match) match = among_idlers("old-builder");

    match_play(match, 3);
    g_assert_cmpuint(match->game->races[ALPHA].groups->len, >, 0);
    g_assert_cmpuint(match->game->races[BETA].groups->len, ==, 0);
    g_assert_cmpstr(match->mistakes->str, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tricks/pacifist", test_the_pacifist_shows_only_tiny_guns);
    g_test_add_data_func("/tricks/bomber", "bomber", test_one_blow_out_of_peace);
    g_test_add_data_func("/tricks/lurker", "lurker", test_one_blow_out_of_peace);
    g_test_add_data_func("/tricks/vote/kept", "pacifist", test_what_becomes_of_a_promised_vote);
    g_test_add_data_func("/tricks/vote/sold", "false-ally", test_what_becomes_of_a_promised_vote);
    g_test_add_data_func("/tricks/vote/given", "hanger-on", test_what_becomes_of_a_promised_vote);
    g_test_add_func("/tricks/old-bots", test_old_bots_get_their_orders_from_a_program);
    return g_test_run();
}
