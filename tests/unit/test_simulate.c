/* The simulator: its odds against exact ones, its language and its limits. */
#include "../support/turns.h"
#include "galaxy/format/odds.h"

#include <string.h>

/* Alpha's answer, or the refusal after "Error: ". */
static char *ask(const Game *game, const char *text, gint64 steps)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GError) error = NULL;
    g_autoptr(Message) odds = report_odds(game->rules, view, text, steps, &error);

    return odds ? message_text(odds, ENGLISH) : g_strconcat("Error: ", error->message, NULL);
}

static const char *after(const char *text, const char *label)
{
    const char *at = strstr(text, label);

    if (!at)
        g_error("no \"%s\" in:\n%s", label, text);
    return at + strlen(label);
}

static double number_after(const char *text, const char *label)
{
    return g_ascii_strtod(after(text, label), NULL);
}

static void assert_says(const Game *game, const char *text, const char *expected)
{
    g_autofree char *answer = ask(game, text, 200000);

    after(answer, expected);
}

/* ---- Duels, worked out from the rules' own words ---- */

enum { SHIPS = 3, SIDES = 2 };

typedef struct {
    int ships[SIDES], guns[SIDES];
    double chance[SIDES]; /* of a side's shot */
} Duel;

/* Each side's living ships, and how many of them are still to fire in this round. */
typedef struct {
    int alive[SIDES], waiting[SIDES];
} State;

/* The chance that the first side ends with `wanted` ships, from the start of a round. */
typedef struct {
    Duel duel;
    int wanted;
    double from[SHIPS + 1][SHIPS + 1];
} Reckoning;

/* The value of a state in which a ship of `side` has so many guns left to fire. */
// NOLINTNEXTLINE(misc-no-recursion)
static double reckon(const Reckoning *known, State state, int side, int guns)
{
    if (!state.alive[0] || !state.alive[1])
        return state.alive[0] == known->wanted;
    if (guns > 0) {
        int enemy = 1 - side;
        double hit = known->duel.chance[side];
        double unfired = (double)state.waiting[enemy] / state.alive[enemy];
        double value = (1 - hit) * reckon(known, state, side, guns - 1);

        state.alive[enemy]--;
        if (unfired < 1)
            value += hit * (1 - unfired) * reckon(known, state, side, guns - 1);
        if (state.waiting[enemy]-- > 0)
            value += hit * unfired * reckon(known, state, side, guns - 1);
        return value;
    }
    int waiting = state.waiting[0] + state.waiting[1];
    double value = waiting ? 0 : known->from[state.alive[0]][state.alive[1]];

    for (side = 0; side < SIDES; side++) {
        State next = state;

        if (next.waiting[side]-- > 0)
            value +=
                reckon(known, next, side, known->duel.guns[side]) * state.waiting[side] / waiting;
    }
    return value;
}

/* A round in which all shots miss only repeats itself, so it is divided out. */
static double chance_to_keep(Duel duel, int wanted)
{
    Reckoning known = {.duel = duel, .wanted = wanted};

    for (int a = 1; a <= duel.ships[0]; a++)
        for (int b = 1; b <= duel.ships[1]; b++)
            known.from[a][b] = reckon(&known, (State){{a, b}, {a, b}}, 0, 0) /
                               (1 - pow(1 - duel.chance[0], a * duel.guns[0]) *
                                        pow(1 - duel.chance[1], b * duel.guns[1]));
    return known.from[duel.ships[0]][duel.ships[1]];
}

/* Equals have even chances. A sure shot loses only to a first shot that hits. Against two sure
 * shots, a ship must fire first and have a gun for each. */
static void test_reckoning(void)
{
    assert_near(chance_to_keep((Duel){{1, 1}, {1, 1}, {0.5, 0.5}}, 1), 0.5);
    assert_near(chance_to_keep((Duel){{1, 1}, {1, 1}, {1, 0.5}}, 1), 0.75);
    assert_near(chance_to_keep((Duel){{1, 2}, {1, 1}, {1, 1}}, 1), 0);
    assert_near(chance_to_keep((Duel){{1, 2}, {2, 1}, {1, 1}}, 1), 1.0 / 3);
}

/* At mass 30 the defence is the shields, 4. Guns of 2, 4 and 8 then destroy 1, 2 and 3 in 4. */
static void add_duellists(GString *text, Duel *duel, int side, int kind)
{
    int ships = duel->ships[side] = 1 + kind % SHIPS,
        guns = duel->guns[side] = 1 + kind / SHIPS % 2;
    int strength = kind / SHIPS / 2, power = 2 << strength;

    duel->chance[side] = (1 + strength) / 4.0;
    g_string_append_printf(text, "%d %g %d %d 4 0\n", ships, 26 - power * (guns + 1) / 2.0, guns,
                           power);
}

static void test_exact_duels(void)
{
    enum { KINDS = SHIPS * 2 * 3, DUELS = KINDS * KINDS };
    g_autoptr(Game) game = world_new("standard");
    double worst = 0;
    int within = 0;

    for (int number = 0; number < DUELS; number++) {
        g_autoptr(GString) text = g_string_new(NULL);
        Duel duel;
        double mean = 0;

        add_duellists(text, &duel, 0, number / KINDS);
        add_duellists(g_string_append(text, "vs\n"), &duel, 1, number % KINDS);
        for (int ships = 1; ships <= duel.ships[0]; ships++)
            mean += ships * chance_to_keep(duel, ships);
        g_autofree char *answer = ask(game, text->str, SIMULATION_STEPS);
        double error = fabs(number_after(answer, "Loss: ") - 100 * chance_to_keep(duel, 0));
        double margin = number_after(after(answer, "Loss: "), "+/- ");

        /* Four standard errors; one of the mean is at most 0.015. */
        g_assert_cmpfloat(error, <=, 2 * margin);
        g_assert_cmpfloat(margin, <=, 1);
        g_assert_cmpfloat_with_epsilon(number_after(answer, "Left: "), mean, 0.06);
        g_assert_cmpfloat(number_after(answer, "Draw: "), ==, 0);
        within += error <= margin;
        worst = MAX(worst, error);
    }
    g_test_message("%d of %d within the margin; the worst is off by %.2f", within, DUELS, worst);
    g_assert_cmpint(within, >=, DUELS * 9 / 10);
}

/* Neither gun can hurt the armed enemy, but ours kills the unshielded one. */
static void test_draws(void)
{
    g_autoptr(Game) game = world_new("standard");

    assert_says(game, "1 0 1 1 29 0\nvs\n1 0 1 1 29 0\n5 1 0 0 0 0", "Draw: 100.0% +/- 0.1\n");
    assert_says(game, "1 0 1 1 29 0\nvs\n1 0 1 1 29 0", "There is no battle");
}

/* A sure shot beats one of one half in 3 duels of 4, and then bombs with (4 / 10 + 1) x 16. */
static void test_bombing(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *answer =
        ask(game, "1 10 1 16 4 0\nvs\n1 22 1 4 4 0\nplanet 22.4 10", SIMULATION_STEPS);

    g_assert_cmpfloat_with_epsilon(number_after(answer, "Wiped: "), 75, 2);
    g_assert_cmpfloat_with_epsilon(number_after(answer, "People killed: "), 0.75 * 22.4, 0.45);
    after(after(answer, "Industry ruined: 7."), " (0.00 to 10.00)\n");
    assert_says(game, "1 10 1 16 4 0\nvs\nplanet 22.41 10", "Wiped: 0.0%\nPeople killed: 22.40\n");
    assert_says(game, "planet 5 5\nvs\n1 10 1 16 4 0", "Their survivors bomb a planet");
    assert_says(game, "1 1 0 0 0 0\nvs\n1 10 1 16 4 0\nplanet 1", "Their survivors bomb (#1)");
}

/* Any shot kills, so the first to fire wins; and rank 3 bombs with an attack of 20 x 1.15. */
static void test_ranks(void)
{
    g_autoptr(Game) game = world_new("frontier");
    g_autoptr(Game) classic = world_new("standard");

    world_group(game, ALPHA, "Space_Gun", 1, 1)->rank = 1;
    world_group(game, BETA, "Space_Gun", 1, 1)->rank = 2;
    assert_says(game, "group 1 vs 1 0 1 1 0 0", "Win: 100.0%");
    assert_says(game, "group 1 vs at 1", "Loss: 100.0%");
    assert_says(game, "group 1 vs at 1", "0 1 1 0 0 tech 0.00 1.00 0.00 0.00 rank 2\n");
    assert_says(game, "group 1 vs at 1 rank 0", "Win: 100.0%");
    assert_says(game, "1 0 1 20 0 0 rank 3 vs at 1", "Bombing power left: 34.03\n");
    assert_says(game, "group 1 rank 4", "from 0 to 3");
    assert_says(game, "group 1 rank 1.5", "from 0 to 3");
    assert_says(classic, "1 0 1 1 0 0 rank 1", "no ranks under the standard rules");
}

/* ---- The language ---- */

static Game *front(void)
{
    Game *game = world_new("standard");

    name_copy(game_planet(game, 2)->name, "Far_Rock");
    name_copy(game_planet(game, 3)->name, "Hidden");
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Cruiser", 5, 1));
    in_fleet(game, ALPHA, with_cargo(world_group(game, ALPHA, "Freighter", 2, 1), MAT, 15));
    world_group(game, ALPHA, "Drone", 9, 2);
    launched(game, world_group(game, ALPHA, "Drone", 4, 1), 2);
    world_group(game, BETA, "Gunship", 6, 2);
    world_group(game, BETA, "Drone", 7, 2);
    world_group(game, BETA, "Battleship", 1, 3);
    world_group(game, GAMMA, "Fighter", 8, 2);
    world_type(game, ALPHA, "tech", 1, 0, 0, 0, 0);
    world_type(game, ALPHA, "vs", 1, 0, 0, 0, 0);
    game->races[ALPHA].peace[GAMMA] = TRUE;
    game->races[ALPHA].tech[WEAPONS] = 1.234;
    game->races[BETA].tech[SHIELDS] = 3;
    return game;
}

/* The lines that name the ships of both sides, with ";" between them. */
static void assert_sides(const Game *game, const char *text, const char *expected)
{
    g_autofree char *answer = ask(game, text, 200000);
    g_auto(GStrv) lines = g_strsplit(after(answer, "Your Side"), "\n", -1);
    g_autoptr(GString) sides = g_string_new(NULL);

    for (char **line = lines; *line; line++)
        if (g_ascii_isdigit(**line) || strstr(*line, "Their Side"))
            g_string_append_printf(sides, "%s;", **line == '\t' ? "vs" : *line);
    g_assert_cmpstr(sides->str, ==, expected);
}

static void test_sides(void)
{
    g_autoptr(Game) game = front();

    assert_sides(game, "fleet Convoy\ngroup max 3\nvs\nat 2",
                 "5 Alpha Cruiser, group 1;2 Alpha Freighter, group 2;3 Alpha Drone, group 4;vs;"
                 "6 Beta Gunship;7 Beta Drone;");
    assert_sides(game, "at 2\nat #2 Gamma\nvs\nat \"Far Rock\" Beta Drone",
                 "9 Alpha Drone, group 3;8 Gamma Fighter;vs;7 Beta Drone;");
    assert_sides(game, "group 1 99\n2 tech tech 2\nvs\ngroup 1\n3 Beta Drone",
                 "5 Alpha Cruiser, group 1;2 Alpha tech;vs;5 Alpha Cruiser, group 1;3 Beta Drone;");
    assert_sides(game, "# mine\r\n - Group 3.\r\n\r\n-----\r\n== Versus: ==\r\n* 2 1,5 0 0 0 0\r\n",
                 "9 Alpha Drone, group 3;vs;2 of a new design;");
    assert_sides(game, "5 Cruiser tech 2 vs. at 2 Gamma", "5 Alpha Cruiser;vs;8 Gamma Fighter;");
    assert_sides(game, "1 vs\nVs 2 vs", "1 Alpha vs;vs;2 Alpha vs;");
    assert_says(game, "at 1\nvs\nat 2", "Your survivors bomb (#2) Far_Rock");
}

/* A Cruiser bombs with (sqrt(15) / 10 + 1) x 15 = 20.81, and no Gunship can hurt it. */
static void test_strike_in_peace(void)
{
    static const char *const strikes[] = {"at 2 Beta", "at 2", "at 2 Beta Gunship", "planet 2"};
    g_autoptr(Game) game = front();

    for (int peace = FALSE; peace <= TRUE; peace++) {
        game->races[ALPHA].peace[BETA] = peace;
        for (gsize i = 0; i < G_N_ELEMENTS(strikes); i++) {
            g_autofree char *text = g_strconcat("group 1\nvs\n", strikes[i], NULL);
            g_autofree char *answer = ask(game, text, 200000);

            g_assert_cmpfloat(number_after(answer, "People killed: "), ==, 104.05);
            g_assert_cmpint(strstr(answer, "the command W Beta.") != NULL, ==, peace);
            g_assert_null(strstr(answer, "Gamma"));
        }
    }
    g_autofree char *guests = ask(game, "group 1\nvs\nat 2 Gamma", 200000);

    after(guests, "the command W Gamma.");
    g_assert_null(strstr(guests, "W Beta"));
    g_assert_null(strstr(guests, "survivors bomb"));
    after(guests, "add the line \"at #2 Beta\"");
    assert_says(game, "group 1\nvs\nat 2 Gamma\nat #2 Beta", "Your survivors bomb (#2)");
}

static void test_unguarded_planet(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Cruiser", 5, 2);
    assert_says(game, "at 2\nvs\nat 2", "People killed: 104.05");
    game->races[ALPHA].peace[BETA] = TRUE;
    assert_says(game, "at 2\nvs\nat 2 Beta", "People killed: 104.05");
    assert_says(game, "at 2\nvs\nat 2 Gamma", "Gamma has no ships in orbit there");
    assert_says(game, "at 2\nvs\nat 2\nat 2", "Beta has no ships in orbit there");
    assert_says(game, "at 2\nvs\nplanet 1,000 500", "\"1,000\" was read as 1.00");
    assert_says(game, "vs\nat 2", "a battle needs your ships");
}

static void test_levels(void)
{
    static const char *const cases[][2] = {
        {"group 1", "15 1 15 15 0 tech 1.00 1.00 1.00 0.00\n"},
        {"group 2", "8 0 0 2 10 tech 1.00 0.00 1.00 1.00 load 15.00\n"},
        {"1 Cruiser", "15 1 15 15 0 tech 1.00 1.23 1.00 0.00\n"},
        {"1 Beta Gunship", "4 2 2 4 0 tech 1.00 1.00 3.00 0.00\n"},
        {"1 0 3 1.5 0 0", "0 3 1.5 0 0 tech 0.00 1.23 0.00 0.00\n"},
        {"at 2 Tech 2,5", "4 2 2 4 0 tech 2.50 2.50 2.50 0.00\n"},
        {"1 Freighter load 60 tech 1 2 3 4", "8 0 0 2 10 tech 1.00 0.00 3.00 4.00 load 60.00\n"},
    };
    g_autoptr(Game) game = front();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("group 3\nvs\n", cases[i][0], NULL);

        assert_says(game, text, cases[i][1]);
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"", "Error: a battle needs your ships"},
        {"group 1\nat 2 Beta", "Error: a battle needs your ships"},
        {"group 1\nplanet 1", "Error: a battle needs your ships"},
        {"vs\nvs", "only two sides"},
        {"Cruiser 5", "Error: in \"Cruiser 5\": a line starts with"},
        {"-5 Cruiser", "a line starts with"},
        {"0 Cruiser", "at least one ship"},
        {"1,000 Cruiser", "\"1,000\" is not a whole number"},
        {"5 cruiser", "did you mean Cruiser?"},
        {"5 1 1 1", "write \"SHIPS [RACE] TYPE\" or \"SHIPS DRIVE"},
        {"5 1 1 0 0 0", "guns and weapons must both"},
        {"5 Bet Drone", "did you mean Beta?"},
        {"5 Beta Battleship", "your report shows no type of Beta named"},
        {"group 5", "you have no group 5"},
        {"fleet Guard", "you have no fleet named"},
        {"fleet Convoy\ngroup 2", "an earlier line"},
        {"at 3", "you do not see planet 3"},
        {"at 99", "you do not see planet 99"},
        {"at Hidden", "you see no planet named \"Hidden\""},
        {"at 1 Beta", "Beta has no ships in orbit there"},
        {"vs\nat 1", "no race that you are at war with"},
        {"at \"Far", "quotation mark"},
        {"group 1 tech 1 2", "one level for all, or four"},
        {"group 1 tech 1 2 3 4 5 6", "one level for all, or four"},
        {"group 2 load 15.01", "holds only 15.00"},
        {"planet 1 tech 2", "belongs on a line of ships"},
        {"planet 1\nplanet 2", "only one planet"},
        {"planet 0 0", "nobody lives there"},
        {"10000000 Drone\n1 Drone", "may have 10000000 ships"},
    };
    g_autoptr(Game) game = front();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_says(game, cases[i][0], cases[i][1]);
}

static void test_limits(void)
{
    g_autoptr(Game) game = front();
    g_autoptr(GString) text = g_string_new("group 1\nvs\n");
    g_autofree char *line = g_strnfill(201, 'x');

    for (int groups = 1; groups < 1000; groups++)
        g_string_append(text, "1 Drone\n");
    assert_says(game, text->str, "Win: 100.0%");
    assert_says(game, g_string_append(text, "1 Drone\n")->str, "may have 1000 groups");
    assert_says(game, line, "a line may have 200 characters");
    g_string_truncate(text, 0);
    for (int i = 0; i < 200; i++)
        g_string_append(text, "я");
    assert_says(game, text->str, "a line starts with a number of ships");
    assert_says(game, "5000000 Cruiser\nvs\n5000000 Cruiser", "too large to be fought even once");
    assert_says(game, "500 Cruiser\nvs\n500 Cruiser", "runs, all that the limit on work allows");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("simulate", reckoning);
    ADD_TEST("simulate", exact_duels);
    ADD_TEST("simulate", draws);
    ADD_TEST("simulate", bombing);
    ADD_TEST("simulate", ranks);
    ADD_TEST("simulate", sides);
    ADD_TEST("simulate", strike_in_peace);
    ADD_TEST("simulate", unguarded_planet);
    ADD_TEST("simulate", levels);
    ADD_TEST("simulate", mistakes);
    ADD_TEST("simulate", limits);
    return g_test_run();
}
