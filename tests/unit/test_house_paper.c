/* The paper map, sentence by sentence. */
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/creation.h"

#define PAPER                                                                                      \
    "[galaxy]\ndaughters = 0\n[paper]\npaper = true\ncell = 10\nsize_step = 10\nresources = 3\n"   \
    "rich_size = 300\nrich_resources = 5\n"

static Game *paper_galaxy(const char *text, const char *seed, double size, int races,
                          GError **error)
{
    g_autoptr(Rules) rules = rules_parse("paper", text, "paper.conf", NULL);
    g_autofree Founder *founders = g_new0(Founder, races);

    for (int race = 0; race < races; race++)
        g_snprintf(founders[race].name, sizeof(Name), "Race%d", race);
    return galaxy_new(&(GalaxyPlan){"demo", seed, rules, .size = size, founders, races}, error);
}

static const Planet *planet_in(const Game *game, int column, int row)
{
    for (int number = 1; number <= game->planet_count; number++)
        if (game_planet(game, number)->x == 10 * column && game_planet(game, number)->y == 10 * row)
            return game_planet(game, number);
    return NULL;
}

static void test_sequences(void)
{
    static const int columns[] = {0x01, 0x03, 0x06, 0x0D, 0x1A},
                     rows[] = {0x77, 0xEF, 0xDE, 0xBD, 0x7A};
    g_autoptr(Game) game =
        paper_galaxy(PAPER "column_byte = 01\nrow_byte = 77", "seed", 420, 1, NULL);

    for (int cell = 0; cell < 25; cell++) {
        const Planet *planet = planet_in(game, cell % 5, cell / 5);
        int value = columns[cell % 5] ^ rows[cell / 5];

        g_assert_cmpint(planet != NULL, ==, value >= 0x75);
        if (planet) {
            g_assert_cmpint(planet->owner, ==, NO_RACE);
            assert_near(planet->size, value < 0xE0 ? 10 * (value - 0x74) : 300);
        }
    }
    assert_near(planet_in(game, 0, 0)->resources, 3);
    assert_near(planet_in(game, 2, 1)->resources, 5);  /* E9 */
    assert_near(planet_in(game, 0, 1)->resources, 10); /* EE */
    assert_near(planet_in(game, 1, 1)->resources, 20); /* EC */
    assert_rows(game, 0, "Paper Map", "01 77 42 10.00\n");
}

/* Two seeds differ in their home worlds, and in nothing else. */
static void test_bytes_are_not_the_seed(void)
{
    g_autoptr(Game) one = paper_galaxy(PAPER, "one", 0, 10, NULL);
    g_autoptr(Game) other = paper_galaxy(PAPER, "other", 0, 10, NULL);
    int moved = 0;

    assert_near(one->size, 140);
    for (int cell = 0; cell < 14 * 14; cell++) {
        const Planet *a = planet_in(one, cell % 14, cell / 14);
        const Planet *b = planet_in(other, cell % 14, cell / 14);
        int owner = a ? a->owner : NO_RACE, other_owner = b ? b->owner : NO_RACE;

        moved += owner != other_owner;
        if (owner != NO_RACE || other_owner != NO_RACE)
            continue;
        g_assert_true(!a == !b);
        g_assert_true(!a || (a->size == b->size && a->resources == b->resources));
    }
    g_assert_cmpint(moved, >=, 10);
}

static void assert_homes_spread(const Game *game)
{
    g_autoptr(GArray) homes = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree int *owned = g_new0(int, game->race_count);
    /* Four fifths of the spacing of a square grid, less what rounding to cells can take. */
    double least = MAX(10, 0.8 * game->size / sqrt(game->race_count) - 15);

    for (int number = 1; number <= game->planet_count; number++) {
        if (game_planet(game, number)->owner == NO_RACE)
            continue;
        g_assert_cmpint(++owned[game_planet(game, number)->owner], ==, 1);
        assert_near(game_planet(game, number)->population, 1000);
        for (guint i = 0; i < homes->len; i++)
            g_assert_cmpfloat(planets_distance(game, number, g_array_index(homes, int, i)), >=,
                              least);
        g_array_append_val(homes, number);
    }
    g_assert_cmpint(homes->len, ==, game->race_count);
}

static void test_homes(void)
{
    for (int races = 1; races <= RACES_MAX; races++) {
        g_autoptr(Game) tight =
            paper_galaxy(PAPER, "seed", 10 * ceil(2 * sqrt(races)), races, NULL);
        g_autoptr(Game) usual = paper_galaxy(PAPER, "seed", 0, MIN(races, 100), NULL);

        assert_homes_spread(tight);
        assert_homes_spread(usual);
    }
}

/* Three homes need 12 cells, and the usual side of 73 has only 3 x 3 of these. */
static void test_large_cells(void)
{
    g_autoptr(Game) game = paper_galaxy("[galaxy]\ndaughters = 0\n[paper]\npaper = true\ncell = 25",
                                        "seed", 0, 3, NULL);

    assert_near(game->size, 4 * 25);
}

static void test_too_large(void)
{
    static const struct {
        double size;
        int races;
        const char *cause;
    } cases[] = {
        {0, 101, "at most 100 races"}, {421, 2, "a side up to 420"}, {40, 5, "at most 4 races"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(paper_galaxy(PAPER, "seed", cases[i].size, cases[i].races, &error));
        g_assert_nonnull(strstr(error->message, cases[i].cause));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("paper", sequences);
    ADD_TEST("paper", bytes_are_not_the_seed);
    ADD_TEST("paper", homes);
    ADD_TEST("paper", large_cells);
    ADD_TEST("paper", too_large);
    return g_test_run();
}
