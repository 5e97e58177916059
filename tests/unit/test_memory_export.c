/* A game that is exported at any moment of a turn goes on with the same memories. */
#include "../support/ordering.h"
#include "../support/random_game.h"
#include "../support/round_trip.h"
#include "../support/turns.h"
#include "galaxy/engine/master.h"
#include "galaxy/format/memory.h"

#include <string.h>

enum { GAMES = 60, COMMANDS = 12 };

/* Through a file and the new host's database. */
static Game *moved(const Game *game)
{
    g_autoptr(Game) leaving = game_copy(game);

    memories_prepare_export(leaving);
    g_autoptr(Game) imported = reimported(leaving);
    Game *loaded = reloaded(imported);

    game_remember(loaded, EVERY_RACE);
    return loaded;
}

static char *with_whole_memories(const Game *game)
{
    g_autoptr(Game) copy = game_copy(game);

    FOR_EACH_RACE (Race, race, copy)
        race_set_memory(race, memory_completed(race->memory, game->turn));
    return exported(copy);
}

static void assert_same_memories(const Game *game, const Game *other)
{
    g_autofree char *one = with_whole_memories(game), *two = with_whole_memories(other);

    g_assert_nonnull(strstr(one, "\"memory\""));
    g_assert_cmpstr(strstr(one, "\"memory\""), ==, strstr(two, "\"memory\""));
}

/* An order, or one of the game master's changes. */
static void meddle(Game *game, Random *random)
{
    int race = random_int(random, game->race_count);
    OrderContext context = default_context();

    if (game->races[race].dead)
        return;
    if (one_in(random, 20)) {
        master_remove(game, race);
    } else if (one_in(random, 8)) {
        game_planet(game, 1 + random_int(random, game->planet_count))->stock[MAT] += 1;
    } else {
        g_autofree char *order = random_order(game, race, random, COMMANDS);

        order_result_free(order_run(game, race, order, &context));
    }
}

static void go_on(Game *game, int seed)
{
    Random random = random_stream("going on", 0, "", seed);

    game_count_votes(game);
    random_turn(game, &random);
}

/* Returns how many memories had to be complete. */
static int check_moves(Game *game, int seed)
{
    Random random = random_stream("export", 0, "", seed);
    g_autoptr(Game) kept = game_copy(game);
    int complete = 0;

    for (int move = 0; move < 2; move++) {
        g_autoptr(Game) old = kept;

        for (int changes = random_int(&random, 6); changes > 0; changes--) {
            Random same = random;

            meddle(game, &random);
            meddle(old, &same);
        }
        kept = moved(old);
        assert_same_memories(game, kept);
    }
    FOR_EACH_RACE (const Race, race, kept)
        complete += race->memory->complete_turn != NEVER;
    for (int turn = 0; turn < 2 && !game->ended; turn++) {
        go_on(game, seed);
        go_on(kept, seed);
        assert_same_memories(game, kept);
    }
    return complete;
}

static void test_at_any_moment(void)
{
    int complete = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);

        if (!game->ended)
            complete += check_moves(game, seed);
    }
    g_assert_cmpint(complete, >, random_game_count(GAMES));
}

static void test_an_untouched_position_needs_no_more(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);

        if (game->ended)
            continue;
        go_on(game, seed);
        g_autofree char *before = exported(game);

        memories_prepare_export(game);
        g_autofree char *after = exported(game);

        g_assert_cmpstr(before, ==, after);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("memory-export", at_any_moment);
    ADD_TEST("memory-export", an_untouched_position_needs_no_more);
    return g_test_run();
}
