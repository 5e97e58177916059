/* Times the hardest battles that the rules allow. An argument picks those whose name has it. */
#include "../support/arena.h"

#include <stdio.h>
#include <time.h>

enum { MILLION = 1000000, LINES = 20000 };

typedef struct {
    const char *name;
    int races;
    int groups;   /* of a race */
    gint64 ships; /* of a group */
    int guns;
    double chance; /* against the weakest; defences differ by a thousandth at most */
    void (*add)(Game *game);
} Case;

/* Their escort is disarmed, so that the attacker lives to destroy them all. */
static void add_ten_million_drones(Game *game)
{
    race_type(&game->races[1], 0)->guns = 0;
    arena_group(game, 1, 10LL * MILLION, 0, 0, 1);
}

static void add_needles(Game *game)
{
    for (int race = 0; race < 2; race++)
        arena_group(game, race, 5LL * MILLION, MILLION, arena_attack(0.0015), 100);
}

/* Each ship can barely hurt those of the rung below, and the weakest are the most. */
static void add_ladder(Game *game)
{
    for (int rung = 0; rung < 2000; rung++) {
        double defence = pow(1.005, rung);

        arena_group(game, rung % 2, 5000, 1 + rung % 7 * 1000, defence / 3.97, defence);
    }
}

static void draw_enmities(Game *game)
{
    Random random = random_stream("bench", 0, "enmities", 0);

    for (int race = 0; race < game->race_count; race++)
        for (int other = 0; other < game->race_count; other++)
            game->races[race].peace[other] = race != other && random_unit(&random) < 0.7;
}

static const Case cases[] = {
    {"100,000 a side, 60 guns each", 2, 40, 2500, 60, 0.5, NULL},
    {"100,000 a side, one gun each", 2, 40, 2500, 1, 0.5, NULL},
    {"a million guns against ten million", 2, 1, 1, MILLION, 0.0015, add_ten_million_drones},
    {"one gun against ten million", 2, 1, 1, 1, 0.0015, add_ten_million_drones},
    {"ten million, even chances", 2, 1, 5LL * MILLION, 1, 0.5, NULL},
    {"ten million, barely hurting", 2, 1, 5LL * MILLION, 1, 0.0015, NULL},
    {"ten million with a million guns each", 2, 1, 5LL * MILLION, MILLION, 0.0015, NULL},
    {"one vulnerable ship in five million", 2, 1, 1, 0, 0, add_needles},
    {"100,000 one-ship groups, barely hurting", 2, 50000, 1, 1, 0.0015, NULL},
    {"ten million in 10,000 groups, barely hurting", 2, 5000, 1000, 1, 0.0015, NULL},
    {"ten million on a ladder of 2,000 defences", 2, 0, 0, 0, 0, add_ladder},
    {"ten million of 250 races in 10,000 groups", RACES_MAX, 40, 1000, 1, 0.0015, draw_enmities},
    {"ten million in 30,000 groups, barely hurting", 2, 15000, 333, 1, 0.0015, NULL},
    {"ten million in 100,000 groups, barely hurting", 2, 50000, 100, 1, 0.0015, NULL},
    {"ten million of 250 races in 100,000 groups", RACES_MAX, 400, 100, 1, 0.0015, draw_enmities},
    {"ten million of 20 races in a million groups", 20, 50000, 10, 1, 0.0015, NULL},
    {"ten million of 250 races in a million groups", RACES_MAX, 4000, 10, 1, 0.0015, draw_enmities},
};

static Game *stage(const Case *battle)
{
    Game *game = arena_new(battle->races, LINES);
    Random random = random_stream("bench", 0, "defences", 0);

    /* Counting kills is the most that a rule set adds to a battle. */
    game->rules->has[HOUSE_VETERANS] = TRUE;
    for (int race = 0; race < battle->races; race++)
        for (int i = 0; i < battle->groups; i++)
            arena_group(game, race, battle->ships, battle->guns, arena_attack(battle->chance),
                        random_between(&random, 1, 1.001));
    if (battle->add)
        battle->add(game);
    return game;
}

static gint64 count_ships(const Game *game, Orbit orbit)
{
    gint64 ships = 0;

    for (int place = 0; place < orbit.count; place++)
        ships += orbit_group(game, orbit, place)->ships;
    return ships;
}

static void run(const Case *battle)
{
    g_autoptr(Game) game = stage(battle);
    g_autoptr(Orbits) orbits = orbits_new(game);
    Orbit orbit = orbits_at(orbits, 1);
    gint64 before = count_ships(game, orbit);
    clock_t start = clock();
    gboolean decided = orbit_fight(game, 1, orbit, "bench");
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    printf("%-46s %10" G_GINT64_FORMAT " %8.3f%s\n", battle->name,
           before - count_ships(game, orbit), seconds, decided ? "" : "  broken off");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    printf("%-46s %10s %8s\n", "Battle", "Destroyed", "CPU s");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        if (argc < 2 || strstr(cases[i].name, argv[1]))
            run(&cases[i]);
    return 0;
}
