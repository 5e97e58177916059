/* What holds of standing orders in random games, which must also put every kind and step to use. */
#include "../support/plans.h"
#include "../support/random_game.h"
#include "../support/turns.h"
#include "galaxy/engine/memory.h"
#include "galaxy/format/report.h"

enum { GAMES = 45, TURNS = 4, COMMANDS = 24 };

static void assert_left_alone(const Game *before, const Game *after, int race)
{
    FOR_EACH_IN (const Group, old, before->races[race].groups) {
        const Group *group = race_find_group(&after->races[race], old->number);

        if (old->by_hand)
            g_assert_true(group && group->ships == old->ships && group->state == old->state &&
                          group->planet == old->planet && group->load == old->load &&
                          (group->fleet == NO_FLEET) == (old->fleet == NO_FLEET));
        else
            g_assert_true(!group || !group->by_hand);
    }
    FOR_EACH_PLANET (const Planet, old, before) {
        const Planet *planet = game_planet(after, old->number);

        g_assert_cmpint(planet->by_hand, ==, old->by_hand);
        g_assert_true(!old->by_hand || products_equal(planet->product, old->product));
        g_assert_cmpmem(planet->route, sizeof planet->route, old->route, sizeof old->route);
    }
}

static void assert_same_politics(const Race *old, const Race *race, int race_count)
{
    g_assert_cmpmem(race->peace, race_count, old->peace, race_count);
    g_assert_cmpint(race->vote, ==, old->vote);
    g_assert_cmpint(race->silence, ==, old->silence);
    g_assert_cmpuint(race->types->len, >=, old->types->len);
}

static void give_orders(Game *game, Random *random)
{
    OrderContext context = default_context();

    for (int race = 0; race < game->race_count; race++) {
        if (game->races[race].dead || one_in(random, 3))
            continue;
        g_autofree char *order = random_order(game, race, random, COMMANDS);

        order_result_free(order_run(game, race, order, &context));
    }
}

static void watch_turn(Game *game, GString *told)
{
    g_autoptr(Game) before = game_copy(game);
    g_autoptr(PlanRun) run = run_plans(game);

    for (int race = 0; race < game->race_count; race++) {
        assert_left_alone(before, game, race);
        assert_same_politics(&before->races[race], &game->races[race], game->race_count);
        assert_lacks(plans_written(run, race), "# @");
    }
    turn_run(game, &(TurnOptions){.news = run->news});
    game_remember(game, EVERY_RACE);
    assert_plans_read_back(game);
    for (int race = 0; race < game->race_count; race++) {
        g_autoptr(Message) news = run->news[race] ? report_plan_news(run->news[race]) : NULL;

        if (news)
            message_append(news, ENGLISH, told);
    }
}

static void test_random_games(void)
{
    static const char *const events[] = {
        ", sent to",   " loaded at",     "waiting for",
        "unloaded at", "upgraded at",    "WAIT spent",
        "made part",   "itinerary ends", "production changed",
        "is done",     "Rally from",     "to fleet",
        "Settlers:",   "Scouts:",        "plays for you",
        "has run out", "by hand",        "New colony",
        "no more",
    };
    g_autoptr(GString) told = g_string_new(NULL);

    /* Fewer games would not bring every kind of news. */
    for (int seed = 0; seed < MAX(GAMES, random_game_count(GAMES)); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("plans", 0, "", seed);

        for (int turn = 0; turn < TURNS && !game->ended; turn++) {
            give_orders(game, &random);
            watch_turn(game, told);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(events); i++)
        if (!strstr(told->str, events[i]))
            g_error("in no random game is a race told \"%s\"", events[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-random", random_games);
    return g_test_run();
}
