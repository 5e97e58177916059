/* Plays random games, and prints a digest of each position and of its reports. Two builds of this
 * program must print the same. */
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/round_trip.h"

#include <stdio.h>

enum { GAMES = 40, TURNS = 4, ARMADA = 300, SHORT_PROTOCOL = 100 };

static void print_digest(int seed, const Game *game, const char *what, char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    printf("game %d, turn %d, %s: %s\n", seed, game->turn, what, digest);
    g_free(text);
}

/* Large battles outlast their protocol, and then take other paths through the arithmetic. */
static void enlarge_battles(Game *game)
{
    game->rules->protocol_lines = SHORT_PROTOCOL;
    for (const Race *race = game->races; race < game->races + game->race_count; race++)
        for (guint i = 0; i < race->groups->len; i++)
            race_group(race, i)->ships *= ARMADA;
}

int main(void)
{
    int battles = 0, cut = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("determinism", 0, "", seed);

        for (int turn = 0; turn < TURNS && !game->ended; turn++) {
            if (turn == TURNS - 1 && seed % 2)
                enlarge_battles(game);
            random_turn(game, &random);
            for (guint i = 0; i < game->battles->len; i++, battles++)
                cut += g_array_index(game->battles, Battle, i).cut;
        }
        /* A game file holds every bit of every number. */
        print_digest(seed, game, "position", exported(game));
        print_digest(seed, game, "reports", reports_of(game, seed % game->race_count));
    }
    printf("%d games; %d battles, %d of them past the protocol's end\n", random_game_count(GAMES),
           battles, cut);
    g_assert_cmpint(cut, >, 0);
    return 0;
}
