#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the processes share. */
typedef struct {
    int next;
    Result results[];
} Board;

static int player_of(const Fixture *fixture, int seed, int race)
{
    int others = (int)g_strv_length((GStrv)fixture->players) - 1;
    int place = (seed + race) % fixture->races;

    if (!fixture->alone)
        return match_player(seed, fixture->players, race);
    return place == 0 ? 0 : 1 + (seed + place) % others;
}

static Match *seat_players(const Fixture *fixture, int seed)
{
    g_autofree const char **seated = g_new0(const char *, fixture->races + 1);

    for (int race = 0; race < fixture->races; race++)
        seated[(seed + race) % fixture->races] = fixture->players[player_of(fixture, seed, race)];
    return match_new(fixture->rules, seed, seated, fixture->races);
}

static void tell(const Fixture *fixture, int seed, const Match *match)
{
    printf("Seed %d\n", seed);
    for (int race = 0; race < fixture->races; race++)
        printf("%s is %s\n", match->game->races[race].name,
               fixture->players[player_of(fixture, seed, race)]);
    printf("%s%s\n", story_text(match->story), match->mistakes->str);
    fflush(stdout);
}

static void play(const Fixture *fixture, int seed, Result *result)
{
    g_autoptr(Match) match = seat_players(fixture, seed);
    const Game *game = match->game;

    if (fixture->story)
        match->story = story_new(game);
    while (game->turn < fixture->turns && !game->ended) {
        watch_trade(&result->trade, match, game->turn + 1);
        if (game->turn <= OPENING) {
            result->owned = match_planets_owned(match);
            result->lost = match_starting_planets_lost(match);
        }
        result->seconds += result->last = match->seconds;
        result->slowest = fmax(result->slowest, match->seconds);
        if (fixture->endless)
            match_reopen(match);
    }
    result->turn = game->turn;
    result->commands = match->commands;
    result->errors = match->errors;
    for (int race = 0; race < game->race_count; race++)
        result->placings[race] = (Placing){player_of(fixture, seed, race), game->races[race].winner,
                                           !game->races[race].dead, match_share(match, race)};
    if (match->story)
        tell(fixture, seed, match);
}

static void work(const Fixture *fixture, Board *board)
{
    for (int game; (game = g_atomic_int_add(&board->next, 1)) < fixture->seeds;)
        play(fixture, fixture->first_seed + game, &board->results[game]);
}

static void work_in_children(const Fixture *fixture, Board *board)
{
    gboolean failed = FALSE;

    fflush(stdout);
    for (int job = 0; job < fixture->jobs; job++) {
        pid_t child = fork();

        failed |= child < 0;
        if (child == 0) {
            work(fixture, board);
            _exit(EXIT_SUCCESS);
        }
    }
    for (int status; wait(&status) > 0;)
        failed |= status != 0;
    if (failed)
        exit(EXIT_FAILURE);
}

Result *fixture_play(const Fixture *fixture)
{
    gsize size = fixture->seeds * sizeof(Result);
    Board *board =
        mmap(NULL, sizeof *board + size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    g_assert_true(board != MAP_FAILED);
    if (fixture->jobs > 1 && !fixture->story)
        work_in_children(fixture, board);
    else
        work(fixture, board);
    Result *results = g_memdup2(board->results, size);

    munmap(board, sizeof *board + size);
    return results;
}
