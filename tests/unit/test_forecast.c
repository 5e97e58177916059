/* The forecast and the checked order, held against what then really happens. */
#include "../support/plans.h"
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/market.h"

#include <string.h>

enum { GAMES = 120, COMMANDS = 40, STEPS = 20000 };

/* ---- The forecast is the next turn ---- */

static void remove_dice(Game *game)
{
    g_autoptr(Rules) old = game->rules;
    g_autofree char *text = rules_print(old);

    game->rules = rules_parse(old->name, text, "a copy", NULL);
    game->rules->events.chance = game->rules->upkeep.desertion = 0;
}

/* Ends all wars and silences, the others' business, and the routes whose effect on the reader it
 * cannot see. */
static void remove_surprises(Game *game, int reader)
{
    for (int race = 0; race < game->race_count; race++) {
        memset(game->races[race].peace, TRUE, game->race_count);
        game->races[race].peace[race] = FALSE;
        game->races[race].silence = 0;
        if (game_market(game) && race != reader)
            g_array_set_size(game_market(game)->accounts[race].orders, 0);
    }
    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++) {
        for (Cargo cargo = 0; cargo < STOCKS; cargo++) {
            int to = planet->route[cargo];

            if (to != NO_PLANET &&
                (planet->owner == reader ? cargo == COL && !sight_of_planet(game, reader, to)
                                         : game_planet(game, to)->owner != planet->owner))
                planet->route[cargo] = NO_PLANET;
        }
    }
}

/* Sums over the groups differ in their last digits, since a forecast does not merge them. */
#define assert_same_sum(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-12 * (1 + fabs(b)))

static gboolean are_alike(const Group *a, const Group *b)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (!about_equal(a->tech[tech], b->tech[tech]))
            return FALSE;
    return a->type == b->type && a->cargo == b->cargo && about_equal(a->load, b->load) &&
           a->fleet == b->fleet && a->state == b->state && a->planet == b->planet &&
           a->from == b->from && about_equal(a->distance, b->distance) &&
           about_equal(a->speed, b->speed) && a->rank == b->rank;
}

static gint64 ships_like(const Race *race, const Group *model)
{
    gint64 ships = 0;

    FOR_EACH_IN (const Group, group, race->groups)
        ships += are_alike(group, model) ? group->ships : 0;
    return ships;
}

static void assert_same_holdings(const View *forecast, const View *real)
{
    const GArray *planets = real->own->whole_planets;
    const Race *told = forecast->own->whole, *race = real->own->whole;

    for (Tech tech = 0; tech < TECHS; tech++)
        g_assert_cmpfloat_with_epsilon(told->tech[tech], race->tech[tech], 1e-12);
    g_assert_cmpuint(forecast->own->whole_planets->len, ==, planets->len);
    for (guint i = 0; i < planets->len; i++) {
        const Planet *a = &g_array_index(forecast->own->whole_planets, Planet, i);
        const Planet *b = &g_array_index(planets, Planet, i);

        g_assert_true(a->number == b->number && a->progress == b->progress &&
                      a->product.kind == b->product.kind && a->product.index == b->product.index);
        assert_same_sum(a->population, b->population);
        assert_same_sum(a->industry, b->industry);
        for (Cargo cargo = 0; cargo < STOCKS; cargo++)
            assert_same_sum(a->stock[cargo], b->stock[cargo]);
    }
    FOR_EACH_IN (const Group, group, race->groups)
        g_assert_cmpint(ships_like(told, group), ==, ships_like(race, group));
    FOR_EACH_IN (const Group, group, told->groups)
        g_assert_cmpint(ships_like(told, group), ==, ships_like(race, group));
}

/* The rows under a number are all the ships that have that number now, and no others. */
static void assert_present_numbers(const Race *told, const Race *now)
{
    g_autofree gint64 *ships = g_new0(gint64, now->last_group + 1);

    FOR_EACH_IN (const Group, row, told->groups) {
        const Group *group = race_find_group(now, row->number);

        if (row->number == UNBUILT)
            continue;
        g_assert_true(group->type == row->type && group->fleet == row->fleet &&
                      group->experience == row->experience);
        g_assert_true(group->planet == row->planet || group->state == IN_ORBIT);
        ships[row->number] += row->ships;
    }
    FOR_EACH_IN (const Group, group, now->groups)
        g_assert_cmpint(ships[group->number], ==, group->ships);
}

static void assert_same_money(const View *forecast, const View *real)
{
    const Account *told = &view_market(forecast)->accounts[real->reader];
    const Account *account = &view_market(real)->accounts[real->reader];

    assert_same_sum(told->doubloons, account->doubloons);
    g_assert_cmpfloat(told->points, ==, account->points);
    g_assert_cmpfloat(forecast->own->whole->shortfall, ==, real->own->whole->shortfall);
    g_assert_cmpuint(told->ledger->len, ==, account->ledger->len);
    for (guint i = 0; i < account->ledger->len; i++) {
        const MarketEntry *a = &g_array_index(told->ledger, MarketEntry, i);
        const MarketEntry *b = &g_array_index(account->ledger, MarketEntry, i);

        g_assert_true(a->done == b->done && a->verdict == b->verdict);
        assert_same_sum(a->doubloons, b->doubloons);
    }
}

/* Returns how many planets the turn has won the reader. */
static int compare_with_turn(const Game *start, int reader)
{
    g_autoptr(Game) game = game_copy(start);

    remove_dice(game);
    remove_surprises(game, reader);
    g_autoptr(Game) played = game_copy(game);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(Trial) trial = trial_of_turn(view);

    turn_run(played, NULL);
    g_autoptr(Survey) real_survey = survey_new(played);
    g_autoptr(View) real = view_new(real_survey, reader);

    if (real->own->dead)
        return 0;
    assert_same_holdings(trial->view, real);
    assert_present_numbers(trial->view->own->whole, view->own->whole);
    if (view_market(real))
        assert_same_money(trial->view, real);
    return real->own->standing.planets - view->own->standing.planets;
}

/* Random orders seldom settle by a route. */
static void start_a_colony(Game *game, int race)
{
    int home = NO_PLANET, empty = NO_PLANET;

    for (int number = 1; number <= game->planet_count; number++) {
        if (game_planet(game, number)->owner == race)
            home = number;
        else if (game_planet(game, number)->owner == NO_RACE && sight_of_planet(game, race, number))
            empty = number;
    }
    if (home == NO_PLANET || empty == NO_PLANET)
        return;
    game_planet(game, home)->route[COL] = empty;
    with_cargo(world_group(game, race, "Freighter", 2, empty), COL, 3);
}

static void test_is_the_next_turn(void)
{
    int forecasts = 0, colonies = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);

        for (int race = 0; race < game->race_count; race++) {
            if (game->races[race].dead)
                continue;
            if (race == 0)
                start_a_colony(game, race);
            colonies += compare_with_turn(game, race);
            forecasts++;
        }
    }
    g_test_message("%d forecasts, with %d new colonies", forecasts, colonies);
    g_assert_cmpint(colonies, >, 0);
}

static char *news_text(const PlanNews *news)
{
    g_autoptr(Message) message = report_plan_news(news);

    return message_text(message, ENGLISH);
}

/* A planet that the last watcher leaves is out of sight, as it is after an S by hand. */
static void remove_routes_out_of_sight(Game *game, int reader)
{
    g_autoptr(Game) planned = game_copy(game);

    plan_run_free(standing_run(planned, NULL, NULL));
    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->route[COL] != NO_PLANET &&
            !sight_of_planet(planned, reader, planet->route[COL]))
            planet->route[COL] = NO_PLANET;
}

/* Returns whether the reader's standing orders wrote anything. */
static gboolean compare_with_plans(const Game *start, int reader)
{
    g_autoptr(Game) game = game_copy(start);

    remove_dice(game);
    for (int race = 0; race < game->race_count; race++)
        if (race != reader)
            g_ptr_array_set_size(game->races[race].plans, 0);
    remove_surprises(game, reader);
    remove_routes_out_of_sight(game, reader);
    g_autoptr(Game) played = game_copy(game);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(Trial) planned = trial_of_plans(view);
    g_autoptr(Trial) trial = trial_of_turn(planned->view);
    g_autoptr(PlanRun) run = standing_run(played, NULL, NULL);
    g_autofree char *foretold = news_text(planned->news), *told = news_text(run->news[reader]);

    g_assert_cmpstr(foretold, ==, told);
    turn_run(played, NULL);
    g_autoptr(Survey) real_survey = survey_new(played);
    g_autoptr(View) real = view_new(real_survey, reader);

    if (!real->own->dead)
        assert_same_holdings(trial->view, real);
    return run->orders->len > 0;
}

static void test_has_the_standing_orders(void)
{
    int acting = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);

        for (int race = 0; race < game->race_count; race++)
            if (game->races[race].plans->len > 0 && !game->ended)
                acting += compare_with_plans(game, race);
    }
    g_assert_cmpint(acting, >, random_game_count(GAMES));
}

/* A Freighter holds 15. Merged, groups 1 and 3 are served before the Megafreighter between them,
 * and three of their five ships share the 42 MAT. */
static void test_numbers_under_a_route(void)
{
    static const struct {
        int number, ships, planet;
        double load;
    } rows[] = {{1, 2, 3, 14}, {2, 1, 1, 0}, {3, 1, 3, 14},
                {3, 2, 1, 0},  {5, 4, 1, 0}, {UNBUILT, 99, 1, 0}};
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Freighter", 2, 1);
    world_group(game, ALPHA, "Megafreighter", 1, 1);
    world_group(game, ALPHA, "Freighter", 3, 1);
    world_group(game, ALPHA, "Drone", 1, 1);
    world_group(game, ALPHA, "Drone", 4, 1);
    game->races[ALPHA].tech[DRIVE] = 4;
    accepted(game, "K 4\nR 1 MAT 3\nP 1 Drone");
    game_planet(game, 1)->stock[MAT] = 42;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) trial = trial_of_turn(view);

    g_assert_cmpuint(group_count(trial->game, ALPHA), ==, G_N_ELEMENTS(rows));
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Group *group = race_group(&trial->game->races[ALPHA], i);

        g_assert_cmpint(group->number, ==, rows[i].number);
        g_assert_cmpint(group->ships, ==, rows[i].ships);
        g_assert_cmpint(group->planet, ==, rows[i].planet);
        assert_near(group->load, rows[i].load);
    }
}

/* ---- A checked order gets the answer of the real one ---- */

static char *answer(const View *view, const OrderResult *result)
{
    GString *out = g_string_new(protocol_text(result));

    /* All but the types, where a gift may take its place in the receiver's unseen order. */
    report_text(view, "CcvsSbBmiharwpPFGguMUVEX", REPORT_TIME, ENGLISH, out);
    report_forecast(view, STEPS, ENGLISH, out, out);
    return g_string_free(out, FALSE);
}

/* Whether the real order has told the race something new, which a check must not: a name that is
 * taken, a race that takes no gifts, or what a new colony's radar shows. */
static gboolean reveals(const View *before, const View *after, const OrderResult *result)
{
    return after->own->standing.planets > before->own->standing.planets ||
           strstr(protocol_text(result), "another planet is named") ||
           strstr(protocol_text(result), "accepts no gifts") ||
           strstr(protocol_text(result), "has a different design");
}

/* Returns whether the two answers could be compared. */
static gboolean compare_with_order(const Game *game, int race, const char *order)
{
    OrderContext context = default_context();
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, race);
    g_autoptr(Trial) trial = trial_of_order(view, order, context);
    g_autoptr(Game) ordered = game_copy(game);

    context.conference_exists = NULL;
    g_autoptr(OrderResult) result = order_run(ordered, race, order, &context);
    g_autoptr(Survey) real_survey = survey_new(ordered);
    g_autoptr(View) real = view_new(real_survey, race);

    /* A design that was seen in a battle may have been deleted since. */
    if (reveals(view, real, result) ||
        (view->battles->len && strstr(protocol_text(trial->result), "has a different design")))
        return FALSE;
    g_autofree char *checked = answer(trial->view, trial->result), *expected = answer(real, result);

    g_assert_cmpstr(checked, ==, expected);
    return TRUE;
}

/* A check cannot know that a team mate's sight is withheld or that its watchers are launched, nor
 * what a recall would bring back into sight. */
static void make_sight_plain(Game *game)
{
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];

        for (int other = 0; game->rules->teams && other < game->race_count; other++)
            race->peace[other] |= other != index && game->races[other].team == race->team;
        for (guint i = 0; i < race->groups->len; i++) {
            Group *group = race_group(race, i);

            if ((group->state == LAUNCHED || group->state == TRANSFER_STATUS) &&
                (game->rules->teams || !sight_of_planet(game, index, group->from)))
                group->ships = 0;
        }
        race_sweep(race);
    }
}

static void test_check_is_the_order(void)
{
    int orders = 0, compared = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("check", 0, "", seed);

        make_sight_plain(game);
        g_autofree char *before = game_digest(game);

        for (int race = 0; race < game->race_count; race++) {
            if (game->races[race].dead)
                continue;
            g_autofree char *order = random_order(game, race, &random, COMMANDS);

            compared += compare_with_order(game, race, order);
            orders++;
        }
        g_autofree char *after = game_digest(game);

        g_assert_cmpstr(after, ==, before);
    }
    g_test_message("%d of %d orders compared", compared, orders);
    g_assert_cmpint(compared, >, orders / 3);
}

/* The position is of another revision than the latest, as it is just after an upgrade. */
static void test_revision(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->revision = revision_latest() + 1;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) checked = trial_of_order(view, "P 1 CAP", default_context());
    g_autoptr(Trial) forecast = trial_of_turn(checked->view);

    g_assert_cmpint(checked->game->revision, ==, game->revision);
    g_assert_cmpint(forecast->game->revision, ==, revision_latest());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("forecast", is_the_next_turn);
    ADD_TEST("forecast", has_the_standing_orders);
    ADD_TEST("forecast", numbers_under_a_route);
    ADD_TEST("forecast", check_is_the_order);
    ADD_TEST("forecast", revision);
    return g_test_run();
}
