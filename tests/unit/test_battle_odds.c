/* Battles by counts keep the law: against exact odds, and against one played ship by ship.
 * GALAXY_TRIALS sets how many of each are fought. */
#include "../support/arena.h"
#include "../support/plain_battle.h"

enum { PLACES = 48, NO_PROTOCOL = -1, SHORT_PROTOCOL = 3, LONG_PROTOCOL = 100000 };

/* A difference of this many standard errors fails. The seeds are fixed, so no run is unlucky. */
static const double tolerance = 4.5;

static const int protocols[] = {NO_PROTOCOL, SHORT_PROTOCOL, LONG_PROTOCOL};

typedef struct {
    int race, ships, guns;
    double attack, defence;
} Squad;

typedef struct {
    const char *name;
    void (*arrange)(Game *game);
    Squad squads[8];
    int races;
    double exact; /* if set, the probability that the first group has a survivor */
} Scene;

typedef struct {
    double count, sum, squares;
} Sample;

typedef struct {
    Sample left[PLACES], survives[PLACES], untouched[PLACES], lines;
} Outcomes;

static void sample_add(Sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static double mean(Sample sample)
{
    return sample.count > 0 ? sample.sum / sample.count : 0;
}

static void assert_alike(Sample a, Sample b)
{
    Sample both = {a.count + b.count, a.sum + b.sum, a.squares + b.squares};
    double variance = fmax(0, both.squares / both.count - mean(both) * mean(both));

    g_assert_cmpfloat(fabs(mean(a) - mean(b)), <=,
                      tolerance * sqrt(variance * (1 / a.count + 1 / b.count)));
}

static int trials(int usual)
{
    const char *asked = g_getenv("GALAXY_TRIALS");

    return asked ? (int)g_ascii_strtoll(asked, NULL, 10) : usual;
}

static Game *stage(const Scene *scene, int lines)
{
    Game *game = arena_new(MAX(scene->races, 2), MAX(lines, 1));

    for (const Squad *squad = scene->squads; squad->ships > 0; squad++)
        arena_group(game, squad->race, squad->ships, squad->guns, squad->attack, squad->defence);
    if (scene->arrange)
        scene->arrange(game);
    return game;
}

static Outcomes fight_often(const Scene *scene, int lines, gboolean plain, int count)
{
    g_autoptr(Game) game = stage(scene, lines);
    g_autoptr(Orbits) orbits = orbits_new(game);
    Orbit orbit = orbits_at(orbits, 1);
    g_autoptr(Combat) combat = combat_new(game, orbit);
    Battle *protocol = game_add_battle(game, 1);
    Random random = random_stream(scene->name, plain, "odds", lines);
    Outcomes outcomes = {0};
    gint64 left[PLACES];

    g_assert_cmpint(orbit.count, <=, PLACES);
    for (int trial = 0; trial < count; trial++) {
        g_array_set_size(protocol->shots, 0);
        if (plain) {
            sample_add(&outcomes.lines, (double)plain_battle(game, orbit, &random, left));
        } else {
            combat_fight(combat, &random, left, lines == NO_PROTOCOL ? NULL : protocol, NULL);
            sample_add(&outcomes.lines, protocol->shots->len);
        }
        for (int place = 0; place < orbit.count; place++) {
            gint64 ships = orbit_group(game, orbit, place)->ships;

            sample_add(&outcomes.left[place], (double)left[place]);
            sample_add(&outcomes.survives[place], left[place] > 0);
            sample_add(&outcomes.untouched[place], left[place] == ships);
        }
    }
    return outcomes;
}

static void test_exact(gconstpointer data)
{
    const Scene *scene = data;

    for (gsize i = 0; i < G_N_ELEMENTS(protocols); i++) {
        /* At the least chances, a long protocol lists hundreds of misses for each kill. */
        gboolean slow = scene->squads->attack < 0.26 && protocols[i] == LONG_PROTOCOL;
        int count = trials(20000) / (slow ? 20 : 1);
        Outcomes outcomes = fight_often(scene, protocols[i], FALSE, count);

        g_assert_cmpfloat_with_epsilon(mean(outcomes.survives[0]), scene->exact,
                                       tolerance * sqrt(scene->exact * (1 - scene->exact) / count));
    }
}

static void test_like_plain(gconstpointer data)
{
    Outcomes plain = fight_often(data, NO_PROTOCOL, TRUE, trials(1500));

    for (gsize i = 0; i < G_N_ELEMENTS(protocols); i++) {
        Outcomes real = fight_often(data, protocols[i], FALSE, trials(1500));

        for (int place = 0; place < PLACES && plain.left[place].count > 0; place++) {
            assert_alike(real.left[place], plain.left[place]);
            assert_alike(real.survives[place], plain.survives[place]);
            assert_alike(real.untouched[place], plain.untouched[place]);
        }
        if (protocols[i] == LONG_PROTOCOL)
            assert_alike(real.lines, plain.lines);
    }
}

/* Two ships that kill in a round with probabilities a and b, and are as likely to fire first. */
#define DUEL(a, b) ((a) * (1 - (b) / 2.0) / ((a) + (b) - (a) * (b)))

/* Against a defence of 1, attacks of 0.5, 1, 2 and 4 have chances of 1/4, 1/2, 3/4 and 1. These
 * two have 0.00101 and 0.00303. */
#define FEEBLE 0.250701060
#define WEAK 0.252109083

static const Scene exact_scenes[] = {
    {"first-shot-wins", .squads = {{0, 1, 1, 4, 1}, {1, 1, 1, 4, 1}}, .exact = 0.5},
    {"even-duel", .squads = {{0, 1, 1, 1, 1}, {1, 1, 1, 1, 1}}, .exact = 0.5},
    {"uneven-duel", .squads = {{0, 1, 1, 2, 1}, {1, 1, 1, 0.5, 1}}, .exact = DUEL(0.75, 0.25)},
    {"uneven-duel-reversed", .squads = {{0, 1, 1, 0.5, 1}, {1, 1, 1, 2, 1}},
     .exact = DUEL(0.25, 0.75)},
    {"three-guns", .squads = {{0, 1, 3, 0.5, 1}, {1, 1, 1, 1, 1}}, .exact = DUEL(37 / 64.0, 0.5)},
    {"least-chances", .squads = {{0, 1, 1, FEEBLE, 1}, {1, 1, 1, WEAK, 1}},
     .exact = DUEL(0.00101, 0.00303)},
    /* The lone ship must be the first of four to fire. */
    {"order-is-by-ship", .squads = {{0, 1, 3, 4, 1}, {1, 3, 1, 4, 1}}, .exact = 0.25},
    /* It fires first, second or last, and kills one. It must live through one shot, or two if it
     * is last or, being second, kills the ship that has fired. Then there is a duel. */
    {"one-volley-a-round", .squads = {{0, 1, 1, 4, 1}, {1, 2, 1, 2, 1}},
     .exact = (1 / 4.0 + (1 / 4.0 + 1 / 16.0) / 2 + 1 / 16.0) / 3 * DUEL(1, 0.75)},
    /* Its one gun finds the armed ship once in ten. */
    {"targets-are-by-ship", .squads = {{0, 1, 1, 4, 1}, {1, 1, 1, 4, 1}, {1, 9, 0, 0, 100}},
     .exact = DUEL(0.1, 1)},
    /* A volley finds it with probability 1 - (1 - 1e-6)^1e6. */
    {"million-guns", .squads = {{0, 1, 1000000, 4, 1}, {1, 1, 1, 1, 1}, {1, 999999, 0, 0, 100}},
     .exact = DUEL(0.6321207, 0.5)},
    {"needles",
     .squads = {{0, 1, 1, 4, 1}, {0, 2999999, 0, 0, 100}, {1, 1, 1, 4, 1}, {1, 999999, 0, 0, 100}},
     .exact = DUEL(1e-6, 1e-6 / 3)},
};

/* 0 attacks 1, which is at peace with it; 1 and 2 are at war; 3 is a bystander. */
static void arrange_chain(Game *game)
{
    for (int race = 0; race < 4; race++)
        for (int other = 0; other < 4; other++)
            game->races[race].peace[other] = race != other;
    game->races[0].peace[1] = game->races[1].peace[2] = game->races[2].peace[1] = FALSE;
}

/* Enough sides for blocks of several units. */
static void arrange_crowd(Game *game)
{
    Random random = random_stream("crowd", 0, "crowd", 0);

    for (int race = 0; race < game->race_count; race++) {
        double attack = random_between(&random, 0.5, 4), defence = random_between(&random, 0.3, 5);

        arena_group(game, race, 1 + race % 2, race % 3, attack, defence);
        for (int other = 0; other < game->race_count; other++)
            game->races[race].peace[other] = race != other && random_unit(&random) < 0.7;
    }
}

static const Scene plain_scenes[] = {
    {"sure-kills", .squads = {{0, 20, 1, 4, 1}, {1, 12, 2, 4, 1}, {1, 3, 0, 0, 0}}},
    {"even", .squads = {{0, 15, 1, 1, 1}, {0, 5, 1, 1, 1}, {1, 20, 1, 1, 1}}},
    {"mixed-fleets", .squads = {{0, 14, 0, 0, 0},
                                {0, 3, 6, 0.8, 2},
                                {0, 2, 1, 9, 6},
                                {1, 10, 0, 0, 0.5},
                                {1, 6, 2, 2, 1.5},
                                {1, 1, 3, 7, 12}}},
    {"bounds-change-within-a-round",
     .squads = {{0, 8, 1, 4, 1}, {0, 2, 9, 0.3, 2}, {1, 18, 0, 0, 0}, {1, 7, 1, 6, 1.1}}},
    {"idle-rounds", .squads = {{0, 4, 1, 0.27, 1}, {1, 3, 1, 0.29, 1}, {1, 2, 0, 0, 0.9}}},
    {"long-volleys", .squads = {{0, 2, 60, 0.28, 1}, {1, 5, 9, 0.3, 1}, {1, 6, 0, 0, 9}}},
    {"stalemate", .squads = {{0, 3, 1, 1, 1}, {0, 9, 0, 0, 9}, {1, 3, 1, 1, 1}, {1, 9, 1, 0.3, 9}}},
    {"chain",
     arrange_chain,
     {{0, 6, 1, 1, 1}, {1, 9, 2, 1.5, 2}, {1, 5, 0, 0, 0}, {2, 5, 1, 3, 1}, {3, 4, 1, 9, 0}},
     .races = 4},
    {"crowd", arrange_crowd, .races = 47},
};

/* The work is counted, not timed. */
static void test_futile_shots_cost_nothing(void)
{
    g_autoptr(Game) game = arena_new(2, 100);
    Random random = random_stream("work", 0, "work", 0);
    gint64 left[3], work = 5000;

    arena_group(game, 0, 10000000, 1000000, FEEBLE, 1);
    arena_group(game, 1, 10000000, 0, 0, 100);
    arena_group(game, 1, 50, 0, 0, 1);

    g_autoptr(Orbits) orbits = orbits_new(game);
    g_autoptr(Combat) combat = combat_new(game, orbits_at(orbits, 1));

    g_assert_true(combat_fight(combat, &random, left, game_add_battle(game, 1), &work));
    g_assert_cmpint(left[0], ==, 10000000);
    g_assert_cmpint(left[1], ==, 10000000);
    g_assert_cmpint(left[2], ==, 0);
    g_assert_cmpint(work, <=, 5000 - 150);

    work = 20;
    g_assert_false(combat_fight(combat, &random, left, NULL, &work));
    g_assert_cmpint(work, ==, 0);
    g_assert_cmpint(left[2], >=, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(exact_scenes); i++) {
        g_autofree char *path = g_strconcat("/odds/exact/", exact_scenes[i].name, NULL);

        g_test_add_data_func(path, &exact_scenes[i], test_exact);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(plain_scenes); i++) {
        g_autofree char *path = g_strconcat("/odds/plain/", plain_scenes[i].name, NULL);

        g_test_add_data_func(path, &plain_scenes[i], test_like_plain);
    }
    g_test_add_func("/odds/futile-shots-cost-nothing", test_futile_shots_cost_nothing);
    return g_test_run();
}
