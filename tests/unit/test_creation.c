#include "../support/sample_file.h"
#include "../support/world.h"
#include "galaxy/engine/creation.h"

#include <string.h>

typedef enum { HOME, DAUGHTER, GIANT, LARGE, ORDINARY, RICH, ASTEROID, SORTS } Sort;

/* The standard kinds overlap in size and resources. These can be told apart, and lie alike. */
#define DISTINCT_KINDS                                                                             \
    "[giant]\nsize_min = 2001\n[large]\nsize_min = 1001\n[rich]\nresources_min = 11\n"

static Game *create(Rules *rules, int races, int team_size, double size, int seed, GError **error)
{
    g_autofree Founder *founders = g_new0(Founder, races + 1);
    g_autofree char *text = g_strdup_printf("seed %d", seed);

    for (int race = 0; race < races; race++) {
        g_snprintf(founders[race].name, sizeof(Name), "Race%d", race);
        if (team_size)
            g_snprintf(founders[race].team, sizeof(Name), "Team%d", race / team_size);
    }
    return galaxy_new(&(GalaxyPlan){"demo", text, rules, .size = size, founders, races}, error);
}

static Rules *rules_from(const char *text)
{
    g_autoptr(GError) error = NULL;
    Rules *rules = rules_parse("own", text, "test", &error);

    g_assert_no_error(error);
    return rules;
}

static Sort sort_of(const Planet *planet)
{
    if (planet->owner != NO_RACE)
        return planet->size == 1000 ? HOME : DAUGHTER;
    if (planet->size > 1000)
        return planet->size > 2000 ? GIANT : LARGE;
    return planet->size == 0 ? ASTEROID : planet->resources > 10 ? RICH : ORDINARY;
}

static void check_planet(const Game *game, const Planet *planet)
{
    static const double bounds[SORTS][4] = {
        {1000, 1000, 10, 10}, {500, 500, 10, 10}, {1500, 2500, 0.1, 3}, {1000, 2000, 0.1, 10},
        {1, 1000, 0.1, 10},   {1, 500, 5, 25},    {0, 0, 0, 0}};
    const double *bound = bounds[sort_of(planet)];
    const double rounded[] = {planet->x, planet->y, planet->size, planet->resources};
    gboolean owned = planet->owner != NO_RACE;

    g_assert_true(planet->size >= bound[0] && planet->size <= bound[1]);
    g_assert_true(planet->resources >= bound[2] && planet->resources <= bound[3]);
    g_assert_true(planet->x >= 0 && planet->x < game->size);
    g_assert_true(planet->y >= 0 && planet->y < game->size);
    for (gsize i = 0; i < G_N_ELEMENTS(rounded); i++)
        g_assert_cmpfloat(rounded[i], ==, round(rounded[i] * 100) / 100);
    g_assert_cmpfloat(planet->population, ==, owned ? planet->size : 0);
    g_assert_cmpfloat(planet->industry, ==, planet->population);
    g_assert_cmpint(planet->product.kind, ==, owned ? PRODUCT_TECH : PRODUCT_NONE);
    g_assert_cmpint(planet->product.index, ==, DRIVE);
}

/* How far `other` must be from a home world, a giant or a large planet. */
static double least_distance(const Game *game, const Planet *planet, const Planet *other,
                             double home_gap)
{
    Sort a = sort_of(planet), b = sort_of(other);

    if (a == HOME && b == HOME)
        return game->races[planet->owner].team == game->races[other->owner].team ? home_gap : 100;
    if (a == HOME && b == DAUGHTER && planet->owner == other->owner)
        return 5;
    if (a == HOME || a == b)
        return b == GIANT ? 20 : b == LARGE ? 10 : 0.5;
    return 0.5;
}

static void check_distances(const Game *game, double home_gap, gboolean kinds_known)
{
    for (const Planet *a = game->planets; a < game->planets + game->planet_count; a++) {
        for (const Planet *b = game->planets; b < game->planets + game->planet_count; b++) {
            double dx = fabs(a->x - b->x), dy = fabs(a->y - b->y);

            dx = MIN(dx, game->size - dx);
            dy = MIN(dy, game->size - dy);
            if (a == b || ((dx > 100 || dy > 100) && a->owner == NO_RACE))
                continue;

            double distance = sqrt(dx * dx + dy * dy);
            gboolean known = kinds_known || b->owner != NO_RACE || b->size > 2000;

            if (known)
                g_assert_cmpfloat(distance + SLACK, >=, least_distance(game, a, b, home_gap));
            g_assert_cmpfloat(distance + SLACK, >=, 0.5);
            if (sort_of(a) == HOME && sort_of(b) == DAUGHTER && a->owner == b->owner)
                g_assert_cmpfloat(distance - SLACK, <=, 15);
        }
    }
}

static void check_races(const Game *game, int daughters)
{
    for (const Race *race = game->races; race < game->races + game->race_count; race++) {
        int index = race - game->races, owned = 0;

        for (const Planet *p = game->planets; p < game->planets + game->planet_count; p++) {
            owned += p->owner == index;
            if (p->owner == index && sort_of(p) == HOME)
                g_assert_true(race->map.x == p->x && race->map.y == p->y);
        }
        g_assert_cmpint(owned, ==, 1 + daughters);
        g_assert_cmpfloat(race->map.side, ==, game->size);
        assert_near(race->votes_received, 1 + daughters * 0.5);
        for (int other = 0; other < game->race_count; other++)
            g_assert_cmpint(race->peace[other], ==,
                            game->rules->teams && other != index &&
                                game->races[other].team == race->team);
    }
}

static void check_galaxy(const Game *game, double home_gap, int daughters, gboolean kinds_known)
{
    static const double shares[SORTS] = {0, 0, 0.06, 0.18, 0.5, 0.18, 0.08};
    int counts[SORTS] = {0}, others = game->planet_count - game->race_count * (1 + daughters);

    g_assert_cmpfloat(game->size, ==, floor(game->size));
    for (int number = 1; number <= game->planet_count; number++) {
        check_planet(game, game_planet(game, number));
        counts[sort_of(game_planet(game, number))]++;
    }
    for (Sort sort = GIANT; kinds_known && sort < SORTS; sort++)
        g_assert_cmpfloat(fabs(counts[sort] - shares[sort] * others), <, 1);
    check_distances(game, home_gap, kinds_known);
    check_races(game, daughters);
}

static void test_two_to_two_hundred_races(void)
{
    g_autoptr(Rules) rules = rules_from(DISTINCT_KINDS);

    for (int races = 2; races <= 200; races += races < 20 ? 1 : 18) {
        for (int seed = 0; seed < (races < 10 ? 20 : 1); seed++) {
            g_autoptr(Game) game = create(rules, races, 0, 0, seed, NULL);

            g_assert_cmpint(game->planet_count, ==, (gint64)10 * races);
            g_assert_cmpfloat(game->size, ==, ceil(42 * sqrt(races)));
            check_galaxy(game, 30, 2, TRUE);
        }
    }
}

static void test_every_rule_set(void)
{
    static const char *const names[] = {"standard", "elite", "crazy", "past", "team"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Rules) rules = rules_builtin(names[i]);

        for (int races = 2; races < 60; races *= 3) {
            g_autoptr(Game) game = create(rules, races, rules->teams ? 5 : 0, 0, races, NULL);

            check_galaxy(game, i < 3 ? 30 : 20, i < 3 ? 2 : 0, FALSE);
        }
    }
}

static void test_teams(void)
{
    static const struct {
        int races, team_size;
    } cases[] = {{2, 1}, {4, 2}, {10, 5}, {15, 5}, {20, 5}, {23, 5}, {30, 5}, {21, 20}, {200, 10}};
    g_autoptr(Rules) rules = rules_from(
        DISTINCT_KINDS "[galaxy]\ndaughters = 0\nhome_gap = 20\n[teams]\nteams = true\n");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int members = cases[i].team_size, teams = (cases[i].races + members - 1) / members;
        g_autoptr(Game) game = create(rules, cases[i].races, members, 0, (int)i, NULL);

        check_galaxy(game, 20, 0, TRUE);
        g_assert_cmpint(game->teams->len, ==, teams);
        g_assert_cmpfloat(game->size, >=, 165 * sqrt(teams));
        g_assert_cmpint(game->planet_count, ==, round(game->size * game->size * 10 / (42 * 42)));
        for (int race = 0; race < game->race_count; race++) {
            MapWindow a = game->races[race].map, b = game->races[race - race % members].map;

            g_assert_cmpint(game->races[race].team, ==, race / members);
            g_assert_cmpfloat(torus_distance(game->size, a.x, a.y, b.x, b.y), <=,
                              2 * 14 * sqrt(members));
        }
    }
}

static void test_the_seed_decides(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autoptr(Game) one = create(rules, 5, 0, 0, 1, NULL);
    g_autoptr(Game) same = create(rules, 5, 0, 0, 1, NULL);
    int owned_first = 0;

    assert_same_pieces(one, same);
    for (int seed = 0; seed < 300; seed++) {
        g_autoptr(Game) game = create(rules, 2, 0, 0, seed, NULL);

        owned_first += game_planet(game, 1)->owner != NO_RACE;
    }
    /* Three planets in ten are owned: 90, give or take 8. */
    g_assert_true(owned_first > 55 && owned_first < 125);
}

static void test_a_chosen_side(void)
{
    g_autoptr(Rules) rules = rules_from(DISTINCT_KINDS);
    g_autoptr(Game) roomy = create(rules, 10, 0, 300.2, 0, NULL);
    g_autoptr(Game) cramped = create(rules, 10, 0, 1, 0, NULL);
    g_autoptr(Game) largest = create(rules, RACES_MAX, 0, 0, 0, NULL);

    g_assert_cmpfloat(roomy->size, ==, 301);
    check_galaxy(cramped, 30, 2, TRUE);
    g_assert_cmpfloat(cramped->size, <=, 140);
    g_assert_cmpint(largest->planet_count, ==, 2500);
}

static void test_refusals(void)
{
    static const struct {
        const char *rules;
        int races, team_size;
        double size;
        const char *words;
    } cases[] = {
        {"", 0, 0, 0, "1 to 250 races"},
        {"", RACES_MAX + 1, 0, 0, "1 to 250 races"},
        {"", 2, 0, SIDE_MAX + 1, "side is from 1 to"},
        {"", 2, 0, -1, "side is from 1 to"},
        {"", 2, 0, NAN, "side is from 1 to"},
        {"", 2, 1, 0, "Race0 is in a team"},
        {"[teams]\nteams = true", 2, 0, 0, "Race0 needs a team"},
        {"[teams]\nteams = true", 2, 1, 10000, "at most 100000"},
        {"[galaxy]\nplanets_per_race = 1000", 101, 0, 0, "at most 100000"},
        {"[galaxy]\nplanet_gap = 16", 2, 0, 0, "cannot keep the distances"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rules) rules = rules_from(cases[i].rules);
        g_autoptr(GError) error = NULL;

        g_assert_null(create(rules, cases[i].races, cases[i].team_size, cases[i].size, 0, &error));
        assert_refusal(error, cases[i].words);
    }
}

static void test_revision(void)
{
    g_auto(GStrv) names = rules_builtin_names();

    for (char **name = names; *name; name++) {
        g_autoptr(Rules) rules = rules_builtin(*name);
        Founder founders[] = {{"Alpha", ""}, {"Beta", ""}};
        GalaxyPlan plan = {"demo", "seed", rules, .founders = founders, .races = 2};

        for (int race = 0; rules->teams && race < plan.races; race++)
            name_copy(founders[race].team, founders[race].name);
        g_autoptr(Game) latest = galaxy_new(&plan, NULL);
        plan.revision = revision_latest() + 1;
        g_autoptr(Game) other = galaxy_new(&plan, NULL);

        g_assert_cmpint(latest->revision, ==, revision_latest());
        g_assert_cmpint(other->revision, ==, plan.revision);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/creation/races", test_two_to_two_hundred_races);
    g_test_add_func("/creation/rule-sets", test_every_rule_set);
    g_test_add_func("/creation/teams", test_teams);
    g_test_add_func("/creation/seed", test_the_seed_decides);
    g_test_add_func("/creation/side", test_a_chosen_side);
    g_test_add_func("/creation/refusals", test_refusals);
    g_test_add_func("/creation/revision", test_revision);
    return g_test_run();
}
