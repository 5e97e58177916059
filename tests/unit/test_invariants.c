/* What holds of every game, tried on random games and orders under every rule set. */
#include "../support/books.h"
#include "../support/plans.h"
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/sample_file.h"
#include "../support/sound.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"

#include <string.h>

enum { GAMES = 45, TURNS = 3, COMMANDS = 30 };

/* ---- Each command and each phase leaves a sound game whose books balance ---- */

typedef struct {
    Game *game;
    Game *before;       /* the present step */
    GHashTable *active; /* the names of the steps that have changed the books */
} Watch;

static void next_step(Watch *watch)
{
    assert_sound(watch->game);
    game_free(watch->before);
    watch->before = game_copy(watch->game);
}

static void watch_phase(const char *phase, void *data)
{
    Watch *watch = data;

    if (assert_phase_balances(phase, watch->before, watch->game))
        g_hash_table_add(watch->active, g_strdup(phase));
    next_step(watch);
}

static void watch_command(Watch *watch, int race, const char *command)
{
    OrderContext context = default_context();

    /* Ending @ AWAY is the doing of the order, and not of a command in it. */
    context.keeps_away = TRUE;
    g_autoptr(OrderResult) result = order_run(watch->game, race, command, &context);

    watch->before->races[race].silence = 0;
    if (result->errors) {
        assert_same_pieces(watch->before, watch->game);
        return;
    }
    if (assert_command_balances(race, command, watch->before, watch->game))
        g_hash_table_add(watch->active, g_strndup(command, strcspn(command, " ")));
    next_step(watch);
}

/* What standing orders write is taken a command at a time too. */
static void watch_plans(Watch *watch)
{
    g_autoptr(Game) planned = game_copy(watch->game);
    g_autoptr(PlanRun) run = standing_run(planned, NULL, NULL);

    FOR_EACH_IN (const PlanOrder, order, run->orders) {
        g_auto(GStrv) commands = g_regex_split_simple("\\n(?!@ \\+)", order->journal, 0, 0);

        for (char **command = commands; *command; command++) {
            g_assert_true(plans_replay(watch->game, order->race, *command));
            assert_command_balances(order->race, *command, watch->before, watch->game);
            next_step(watch);
        }
    }
    assert_same_pieces(watch->game, planned);
}

static void watch_turn(Watch *watch, Random *random)
{
    for (int race = 0; race < watch->game->race_count; race++) {
        /* A race that has fallen silent stays so, until it is removed. */
        if (watch->game->races[race].dead || watch->game->races[race].silence > 1)
            continue;
        g_autofree char *order = random_order(watch->game, race, random, COMMANDS);
        g_auto(GStrv) commands = g_strsplit(g_strchomp(order), "\n", -1);

        for (char **command = commands; *command; command++)
            watch_command(watch, race, *command);
    }
    watch_plans(watch);
    turn_run(watch->game, &(TurnOptions){.after_phase = watch_phase, .data = watch});
    next_step(watch);
}

static void test_every_step(void)
{
    g_autoptr(GHashTable) active = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) steps = booked_steps();

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("steps", 0, "", seed);
        Watch watch = {game, game_copy(game), active};

        for (int turn = 0; turn < TURNS && !game->ended; turn++)
            watch_turn(&watch, &random);
        game_free(watch.before);
    }
    for (char **step = steps; *step; step++)
        if (!g_hash_table_contains(active, *step))
            g_error("in no random game did '%s' do anything", *step);
}

/* ---- A game that is put away and taken out has the same future ---- */

typedef Game *Keeper(const Game *game);

static void assert_same_text(const Game *game, char *expected, char *found)
{
    gsize same = 0;

    while (expected[same] && expected[same] == found[same])
        same++;
    if (expected[same] != found[same])
        g_error("turn %d of the game with seed '%s':\n%.200s\nbecame\n%.200s", game->turn,
                game->seed, expected + same - MIN(same, 100), found + same - MIN(same, 100));
    g_free(expected);
    g_free(found);
}

static char *protocol_of(Game *game, int race, const char *order)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(game, race, order, &context);

    return g_strdup(protocol_text(result));
}

/* An import counts the votes as they stand, so the game that stays out must do the same. A
 * memory is put away without what the position shows, so both take that in. */
static void put_away(Game *game, Game **kept, Keeper *keep)
{
    g_autoptr(Game) old = *kept;

    game_remember(game, EVERY_RACE);
    game_remember(old, EVERY_RACE);
    *kept = keep(old);
    game_remember(*kept, EVERY_RACE);
    if (keep == reimported)
        game_count_votes(game);
}

static void check_future(int seed, Keeper *keep)
{
    g_autoptr(Game) game = random_game(seed);
    g_autoptr(Game) kept = game_copy(game);
    Random random = random_stream("future", 0, "", seed);

    put_away(game, &kept, keep);
    for (int turn = 0; turn < TURNS && !game->ended; turn++) {
        for (int race = 0; race < game->race_count; race++) {
            if (game->races[race].dead)
                continue;
            g_autofree char *order = random_order(game, race, &random, COMMANDS);

            assert_same_text(game, protocol_of(game, race, order), protocol_of(kept, race, order));
        }
        if (turn % 2)
            put_away(game, &kept, keep);
        plan_run_free(standing_run(game, NULL, NULL));
        plan_run_free(standing_run(kept, NULL, NULL));
        turn_run(game, NULL);
        turn_run(kept, NULL);
        if (turn % 2 == 0)
            put_away(game, &kept, keep);

        int reader = random_int(&random, game->race_count);

        assert_same_text(game, reports_of(game, reader), reports_of(kept, reader));
    }
    assert_same_text(game, exported(game), exported(kept));
    assert_same_text(game, reports_of(game, GAME_MASTER), reports_of(kept, GAME_MASTER));
}

static void test_export_and_import(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++)
        check_future(seed, reimported);
}

static void test_pieces(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++)
        check_future(seed, reloaded);
}

/* ---- The journal replays, whatever limits the orders met when they were given ---- */

static void test_journal(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);
        g_autoptr(Game) replayed = game_copy(game);
        Random random = random_stream("journal", 0, "", seed);
        OrderContext context = default_context();

        if (seed % 2)
            context.limits = (OrderLimits){20, 2, 10, 1, 1, 1, 1, 12, 1000};
        for (int turn = 0; turn < TURNS && !game->ended; turn++) {
            for (int race = 0; race < game->race_count; race++) {
                if (game->races[race].dead)
                    continue;
                g_autofree char *order = random_order(game, race, &random, COMMANDS);
                g_autoptr(OrderResult) result = order_run(game, race, order, &context);

                g_assert_true(order_replay(replayed, race, result->journal->str));
            }
            g_autoptr(PlanRun) run = standing_run(game, &context.limits, NULL);

            FOR_EACH_IN (const PlanOrder, order, run->orders)
                g_assert_true(plans_replay(replayed, order->race, order->journal));
            assert_same_pieces(game, replayed);
            turn_run(game, NULL);
            turn_run(replayed, NULL);
        }
        assert_same_pieces(game, replayed);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/invariants/every-step", test_every_step);
    g_test_add_func("/invariants/export-and-import", test_export_and_import);
    g_test_add_func("/invariants/pieces", test_pieces);
    g_test_add_func("/invariants/journal", test_journal);
    return g_test_run();
}
