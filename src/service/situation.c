#include "situation.h"

#include "galaxy/format/piece.h"

enum { WORD_LENGTH = 24 };

/* Without the game's salt, which comes from its secret seed. */
static GChecksum *sum_of_place(const Player *player)
{
    GChecksum *sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *place =
        g_strdup_printf("%s %s %d %lld\n", player->hosted->name, player->seat->name,
                        player->hosted->phase, (long long)player->hosted->position);

    g_checksum_update(sum, (const guchar *)place, -1);
    return sum;
}

static char *word_of(GChecksum *sum)
{
    char *word = g_strndup(g_checksum_get_string(sum), WORD_LENGTH);

    g_checksum_free(sum);
    return word;
}

char *situation_in(Host *host, const Player *player, Game *game)
{
    g_autofree gboolean *wanted = g_new0(gboolean, game->race_count);

    wanted[player->seat->race] = TRUE;
    if (!store_load_groups(host->store, player->hosted, game, wanted))
        return NULL;
    GChecksum *sum = sum_of_place(player);

    pieces_hash_holdings(game, player->seat->race, sum);
    return word_of(sum);
}

char *situation_word(Host *host, const Player *player)
{
    if (player->hosted->phase == GAME_OPEN)
        return word_of(sum_of_place(player));
    g_autoptr(Game) game = store_load_core(host->store, player->hosted);

    return game ? situation_in(host, player, game) : NULL;
}

gboolean situation_check(Host *host, const Player *player, Game *game, const char *expected,
                         GError **error)
{
    if (!expected)
        return TRUE;
    g_autofree char *word = situation_in(host, player, game);

    if (!word)
        return FALSE;
    return g_str_equal(word, expected) ||
           fail(error, SITUATION_CHANGED,
                "your position has changed since this order was made, so nothing of it was run");
}
