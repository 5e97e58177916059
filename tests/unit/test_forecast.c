/* The forecast and the checked order, held against what then really happens; and the warnings. */
#include "../support/ordering.h"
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

/* ---- Warnings ---- */

static void assert_warned(const View *view, const char *expected)
{
    g_autoptr(GString) tables = g_string_new(NULL), warnings = g_string_new(NULL);

    report_forecast(view, STEPS, ENGLISH, tables, warnings);
    g_assert_cmpstr(strstr(warnings->str, "Warnings\n\n") + strlen("Warnings\n\n"), ==, expected);
}

static void assert_warnings(const Game *game, const char *expected)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);

    assert_warned(view, expected);
}

static void test_idle_ships(void)
{
    g_autoptr(Game) game = world_new("standard");

    with_cargo(world_group(game, ALPHA, "Freighter", 2, 1), CAP, 5);
    with_cargo(world_group(game, ALPHA, "Freighter", 3, 4), COL, 1);
    launched(game, with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), MAT, 1), 5);
    assert_warnings(game, "- Group 1 stays at #1 with 10.00 CAP aboard.\n"
                          "- Group 2 stays at #4 with 3.00 COL aboard.\n");
    accepted(game, "R 1 CAP 5\nR 1 COL 4");
    assert_warnings(game, "None.\n");
    accepted(game, "N 1 Home\nJ 1 Convoy 1");
    game_planet(game, 4)->size = 0;
    assert_warnings(game, "- Group 2 stays at #4 with 3.00 COL aboard.\n"
                          "- Group 4 stays at Home with 5.00 CAP aboard.\n");
}

static void test_empty_routes(void)
{
    g_autoptr(Game) game = world_new("standard");
    const char *const idle_route = "- The MAT route from #1 to #4 has no ship to use.\n";

    planet_receive(game_planet(game, 4), ALPHA, COL, 10);
    world_group(game, ALPHA, "Drone", 5, 1);
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1));
    world_fly(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1), 4, 9);
    accepted(game, "R 1 MAT 4");
    assert_warnings(game, idle_route);
    accepted(game, "R 4 EMP 1");
    assert_warnings(game, "None.\n");
    accepted(game, "R 4 EMP\nP 1 Freighter");
    assert_warnings(game, "None.\n");
}

/* With no stock, the home world puts 1000 / 10.1 = 99.01 mass into ships each turn. */
static void test_slow_yards(void)
{
    g_autoptr(Game) game = world_new("standard");

    accepted(game, "D Big 396 0 0 0 0\nP 1 Big");
    assert_warnings(game, "None.\n");
    accepted(game, "D Huge 397 0 0 0 0\nP 1 Huge");
    assert_warnings(game, "- #1 needs 5 turns for its next Huge, at this rate.\n");
    game_planet(game, 1)->progress = 3500;
    assert_warnings(game, "None.\n");
    game_planet(game, 1)->resources = 0;
    assert_warnings(game, "- #1 cannot finish its Huge: bring it materials.\n");
    game_planet(game, 1)->stock[MAT] = 397;
    assert_warnings(game, "None.\n");
}

static void test_incoming(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_fly(game, BETA, world_group(game, BETA, "Drone", 7, 2), 1, 20);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 8, 2), 1, 20.01);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 9, 2), 4, 1);
    world_fly(game, GAMMA, world_group(game, GAMMA, "Drone", 10, 2), 1, 1);
    assert_warnings(game, "- Foreign ships of mass 17.00 reach #1 next turn.\n");
}

static void test_enemies(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Drone", 1, 1);
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, BETA, "Drone", 1, 4);
    assert_warnings(game, "None.\n");
    world_group(game, GAMMA, "Fighter", 1, 1);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Fighter", 1, 1), 4, 1);
    world_group(game, GAMMA, "Drone", 1, 4);
    assert_warnings(game,
                    "- There may be fighting at #1: you are at war with Gamma.\n"
                    "- There may be fighting at #4: you are at war with Gamma and others there.\n");
    accepted(game, "A Alpha");
    assert_warnings(game, "None.\n");
}

static void test_new_ships_do_not_fight(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Drone", 1, 1);
    accepted(game, "D Gun 1 1 1 0 0\nP 1 Gun");
    assert_warnings(game, "None.\n");
}

static void test_forgotten_war(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Fighter", 1, 2);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1), 2, 1);
    accepted(game, "A Beta");
    assert_warnings(game, "None.\n");
    world_fly(game, ALPHA, world_group(game, ALPHA, "Fighter", 1, 1), 2, 1);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Cruiser", 1, 1), 2, 1);
    assert_warnings(game, "- Your guns will not bomb #2: you are at peace with Beta.\n");
    accepted(game, "W Beta");
    assert_warnings(game, "None.\n");
}

static void test_what_is_not_known(void)
{
    g_autoptr(Game) game = team_world();

    game->races[GAMMA].peace[ALPHA] = FALSE;
    game_planet(game, 1)->stock[COL] = 5;
    world_type(game, ALPHA, "Settler", 9, 0, 0, 0, 1);
    world_group(game, ALPHA, "Settler", 1, 1);
    game_planet(game, 3)->population = 500;
    accepted(game, "R 1 COL 4");
    assert_warnings(game, "- Colonists reach #4, which you do not see. They land if they can.\n"
                          "- Research on the planets of Gamma that you do not see is left out.\n");
}

static void test_recall_in_a_check(void)
{
    g_autoptr(Game) game = world_new("standard");

    launched(game, with_cargo(world_group(game, ALPHA, "Freighter", 1, 4), COL, 1), 1);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) trial =
        trial_of_order(view, "S 1 4\nR 1 COL 4\nP 1 Freighter", default_context());

    assert_warned(trial->view,
                  "- Colonists reach #4, which you do not see. They land if they can.\n");
}

/* A thousand people pay 500 doubloons, and a Battleship of mass 90 costs 90. */
static void test_debt(void)
{
    g_autoptr(Game) game =
        world_under("[market]\nmarket = true\n[upkeep]\nupkeep = true\nmass_cost = 1\ntax = 0.5\n");

    game_market(game)->accounts[ALPHA].doubloons = 400;
    world_group(game, ALPHA, "Battleship", 10, 1);
    assert_warnings(game, "None.\n");
    world_group(game, ALPHA, "Drone", 3, 1);
    assert_warnings(game, "- You will be 3.00 doubloons in debt, and lose ships and production.\n");
}

/* A unit of CAP costs 200, and a point moves 10 units. */
static void test_business(void)
{
    g_autoptr(Game) game = world_new("merchant");

    game_market(game)->accounts[ALPHA].doubloons = 500;
    game_market(game)->accounts[ALPHA].points = 3;
    accepted(game, "I 1 CAP 2");
    assert_warnings(game, "None.\n");
    accepted(game, "I 1 CAP 3\nE 1 MAT 5\n$ 4");
    assert_warnings(game,
                    "- #1 buys only 2.50 CAP: too few doubloons.\n"
                    "- #1 sells only 0.00 MAT: too little in stock.\n"
                    "- Your bid is cut to 2: too few trade points.\n"
                    "- Your share of the pool is reckoned as if nobody else traded or bid.\n");
    accepted(game,
             "I 1 CAP\nE 1 MAT\n$ 0\nA Beta\n= Beta 1 9 DOUBLOONS FOR 1 COL\n= Gamma 1 FOR 1 COL");
    assert_warnings(game, "- The deal with Beta is left out: it needs their order too.\n"
                          "- The deal with Gamma will fail: you are at war.\n");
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

static void test_many_of_a_kind(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GString) expected = g_string_new(NULL);

    for (int number = 1; number <= 13; number++)
        with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), MAT, 1);
    for (int number = 1; number <= 10; number++)
        g_string_append_printf(expected, "- Group %d stays at #1 with 1.00 MAT aboard.\n", number);
    assert_warnings(game, g_string_append(expected, "- And 3 more like that.\n")->str);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("forecast", is_the_next_turn);
    ADD_TEST("forecast", numbers_under_a_route);
    ADD_TEST("forecast", check_is_the_order);
    ADD_TEST("forecast", revision);
    ADD_TEST("warnings", idle_ships);
    ADD_TEST("warnings", empty_routes);
    ADD_TEST("warnings", slow_yards);
    ADD_TEST("warnings", incoming);
    ADD_TEST("warnings", enemies);
    ADD_TEST("warnings", new_ships_do_not_fight);
    ADD_TEST("warnings", forgotten_war);
    ADD_TEST("warnings", what_is_not_known);
    ADD_TEST("warnings", recall_in_a_check);
    ADD_TEST("warnings", debt);
    ADD_TEST("warnings", business);
    ADD_TEST("warnings", many_of_a_kind);
    return g_test_run();
}
