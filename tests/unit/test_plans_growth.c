/* A race that gives one short order and then only empty ones, against a builder in the same seat.
 * It prints the figures of docs/performance.md. */
#include "../support/match.h"
#include "../support/ordering.h"
#include "../support/turns.h"

enum { RACES = 10, SEEDS = 10, TURNS = 25 };

#define OPENING                                                                                    \
    "D Scout 1 0 0 0 0\n"                                                                          \
    "D Settler 5 0 0 0 3\n"                                                                        \
    "@ SCOUT Scout\n"                                                                              \
    "@ SETTLE Settler\n"                                                                           \
    "@ PLANET %d 60 Settler; DRIVE\n"                                                              \
    "@ PLANET %d 40 Scout; DRIVE\n"

/* With a `player` in the first seat, and researchers in the others. */
static Match *among_idlers(Rules *rules, int seed, const char *player)
{
    const char *players[RACES + 1] = {0};

    for (int place = 0; place < RACES; place++)
        players[place] = place == seed % RACES ? player : "researcher";
    g_assert_cmpstr(players[match_player(seed, players, ALPHA)], ==, player);
    return match_new(rules, seed, players, RACES);
}

static int own_planet_of_size(const Game *game, double size)
{
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner == ALPHA && planet->size == size)
            return planet->number;
    g_assert_not_reached();
}

static double people_in_the_end(Match *match)
{
    double people = 0;

    match_play(match, TURNS);
    g_assert_cmpint(match->game->turn, ==, TURNS);
    FOR_EACH_PLANET (const Planet, planet, match->game)
        people += planet->owner == ALPHA ? planet->population : 0;
    return people;
}

static void test_six_lines_keep_up_with_a_builder(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");

    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(Match) bot = among_idlers(rules, seed, "builder");
        g_autoptr(Match) planner = among_idlers(rules, seed, "researcher");
        g_autofree char *opening = g_strdup_printf(OPENING, own_planet_of_size(planner->game, 1000),
                                                   own_planet_of_size(planner->game, 500));

        accepted(planner->game, opening);
        double ours = people_in_the_end(planner), theirs = people_in_the_end(bot);

        g_test_message("seed %d: %.0f people against %.0f, %.0f%%", seed, ours, theirs,
                       100 * ours / theirs);
        g_assert_cmpfloat(ours, >=, 0.8 * theirs);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plans/growth/six-lines", test_six_lines_keep_up_with_a_builder);
    return g_test_run();
}
