/* Veterans, sentence by sentence. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/turns.h"
#include "galaxy/engine/battle.h"
#include "galaxy/engine/odds.h"

#define VETERANS                                                                                   \
    "[veterans]\nveterans = true\nmost_kill = 400\nrank_1 = 100\nrank_2 = 300\nrank_3 = 900\n"     \
    "rank_bonus = 0.05\n"

static Group *ranked(Group *group, int rank, double experience)
{
    group->rank = rank;
    group->experience = experience;
    return group;
}

/* Alpha's guns, of attack 10, shoot unarmed hulks of mass 30, whose defence is their shields. */
static Game *after_target_practice(const char *rules, int guns, double shields, int hulks)
{
    Game *game = world_under(rules);

    world_type(game, ALPHA, "Gun", 0, 1, 10, 0, 0);
    world_type(game, BETA, "Hulk", 30 - shields, 0, 0, shields, 0);
    world_group(game, ALPHA, "Gun", guns, 4);
    world_group(game, BETA, "Hulk", hulks, 4);
    run_turns(game, 1);
    return game;
}

static void test_experience(void)
{
    static const struct {
        int guns, hulks;
        double shields, experience;
        int rank;
    } cases[] = {
        {1, 1, 10, 100, 1}, {4, 2, 10, 50, 0},  {1, 7, 0, 7, 0},      {1, 1, 25, 250, 1},
        {1, 3, 10, 300, 2}, {2, 9, 20, 900, 3}, {1, 50, 10, 5000, 3},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game =
            after_target_practice(VETERANS, cases[i].guns, cases[i].shields, cases[i].hulks);

        assert_near(numbered(game, ALPHA, 1)->experience, cases[i].experience);
        g_assert_cmpint(numbered(game, ALPHA, 1)->rank, ==, cases[i].rank);
    }
}

static void test_most_for_a_kill(void)
{
    g_autoptr(Game) game =
        after_target_practice("[veterans]\nveterans = true\nmost_kill = 200", 1, 25, 1);
    g_autoptr(Game) classic = after_target_practice("", 1, 25, 1);

    assert_near(numbered(game, ALPHA, 1)->experience, 200);
    assert_near(numbered(classic, ALPHA, 1)->experience, 0);
}

static void test_rank_adds_to_attack_and_defence(void)
{
    g_autoptr(Game) game = world_under(VETERANS);
    int type = world_type(game, ALPHA, "Even", 10, 1, 10, 10, 0);
    const Group *group = ranked(world_group(game, ALPHA, "Even", 1, 1), 3, 900);

    assert_near(group_attack(game->rules, race_type(&game->races[ALPHA], type), group), 11.5);
    assert_near(group_defence(game->rules, race_type(&game->races[ALPHA], type), group), 11.5);
}

/* One ship against one, each with `chance` to destroy the other. */
static double duel(int our_rank, int their_rank, double shields)
{
    g_autoptr(Rules) rules =
        rules_parse("own", "[veterans]\nveterans = true\nrank_bonus = 0", "own.conf", NULL);
    const ShipType type = {"Even", .guns = 1, .part = {20 - shields, 10, shields, 0}};
    const Squad squads[] = {
        {.camp = OURS, .type = type, .ships = 1, .tech = {1, 1, 1, 0}, .rank = our_rank},
        {.camp = THEIRS, .type = type, .ships = 1, .tech = {1, 1, 1, 0}, .rank = their_rank},
    };
    g_autoptr(Odds) odds = odds_estimate(rules, squads, 2, (OddsLimits){40000, G_MAXINT});

    return odds_chance(odds, WIN);
}

static void test_higher_ranks_fire_first(void)
{
    /* Who fires first with a chance of p wins 1 / (2 - p) of duels. */
    for (int rank = 1; rank <= RANKS; rank++) {
        assert_near(duel(rank, 0, 0), 1);
        assert_near(duel(rank - 1, rank, 0), 0);
        g_assert_cmpfloat_with_epsilon(duel(rank, 0, 10), 1 / 1.5, 0.01);
        g_assert_cmpfloat_with_epsilon(duel(0, rank, 20), 1 - 1 / 1.75, 0.01);
        g_assert_cmpfloat_with_epsilon(duel(rank, rank, 10), 0.5, 0.01);
    }
}

/* With a protocol, every shot is listed: all of a rank before any of the next. */
static void test_order_of_fire(void)
{
    g_autoptr(Game) game = world_under(VETERANS);

    world_type(game, ALPHA, "Gun", 0, 1, 1, 0, 0);
    world_group(game, ALPHA, "Gun", 2, 4);
    ranked(world_group(game, ALPHA, "Gun", 3, 4), 3, 900);
    ranked(world_group(game, ALPHA, "Gun", 1, 4), 1, 100);
    world_group(game, BETA, "Drone", 14, 4);
    run_turns(game, 1);

    const Battle *battle = &g_array_index(game->battles, Battle, 0);
    g_autoptr(GString) shooters = g_string_new(NULL);

    for (guint i = 0; i < battle->shots->len; i++)
        g_string_append_c(shooters, '1' + g_array_index(battle->shots, Shot, i).shooter);
    g_assert_cmpstr(shooters->str, ==, "22231122231122");
}

static void test_merging(void)
{
    g_autoptr(Game) game = world_under(VETERANS);

    ranked(world_group(game, ALPHA, "Fighter", 1, 1), 1, 100);
    ranked(world_group(game, ALPHA, "Fighter", 5, 1), 0, 99);
    ranked(world_group(game, ALPHA, "Fighter", 3, 1), 1, 200);
    world_group(game, ALPHA, "Fighter", 5, 1);
    accepted(game, "J\nB 1 1");
    assert_rows(game, ALPHA, "Your Veterans",
                "1 3 Fighter 1 175.00\n2 10 Fighter 0 49.50\n3 1 Fighter 1 175.00\n");
}

static void test_watchers_see_the_rank(void)
{
    g_autoptr(Game) game = world_under(VETERANS);

    ranked(world_group(game, BETA, "Drone", 4, 1), 0, 50);
    ranked(world_group(game, BETA, "Fighter", 2, 1), 2, 345.67);
    ranked(world_group(game, BETA, "Fighter", 2, 2), 3, 1000);

    g_autoptr(Game) imported = reimported(game);
    g_autoptr(Game) loaded = reloaded(game);
    g_autofree char *reports = reports_of(game, ALPHA);

    assert_rows(imported, ALPHA, "Beta Veterans", "2 2 Fighter 1 2\n");
    assert_rows(loaded, ALPHA, "Beta Veterans", "2 2 Fighter 1 2\n");
    assert_near(numbered(imported, BETA, 2)->experience, 345.67);
    assert_near(numbered(loaded, BETA, 2)->experience, 345.67);
    g_assert_null(strstr(reports, "345"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("veterans", experience);
    ADD_TEST("veterans", most_for_a_kill);
    ADD_TEST("veterans", rank_adds_to_attack_and_defence);
    ADD_TEST("veterans", higher_ranks_fire_first);
    ADD_TEST("veterans", order_of_fire);
    ADD_TEST("veterans", merging);
    ADD_TEST("veterans", watchers_see_the_rank);
    return g_test_run();
}
