#include "situation.h"

#include "galaxy/format/piece.h"
#include "galaxy/store/attendance.h"

enum { WORD_LENGTH = 24 };

char *situation_tenure(Host *host, const Player *player)
{
    g_autoptr(GArray) positions = store_positions(host->store, player->hosted);

    if (!positions->len)
        return g_strdup(player->seat->name);
    GString *tenure = g_string_new(NULL);

    g_string_printf(tenure, "%lld.%d.%d", (long long)g_array_index(positions, Position, 0).time,
                    player->seat->race, attendance_changes(host->store, player->seat));
    /* A browser's draft or form must not pass between a stand-in and the player. A stand-in's
     * number would tell how many others have one. */
    if (player->stand_in) {
        g_autofree char *mark =
            g_compute_checksum_for_string(G_CHECKSUM_SHA256, player->stand_in->password_hash, -1);

        g_string_append_printf(tenure, ".%.8s", mark);
    }
    return g_string_free(tenure, FALSE);
}

static char *fact_of(const char *what, const HostedGame *hosted)
{
    return g_strdup_printf("%s of %lld", what, (long long)hosted->id);
}

Timeline situation_timeline(Host *host, const HostedGame *hosted)
{
    g_autofree char *number = fact_of("timeline", hosted),
                    *standing = fact_of("standing turn", hosted);

    return (Timeline){store_fact(host->store, number), (int)store_fact(host->store, standing)};
}

/* By the clock, since a restore also takes a count back. */
void situation_break_timeline(Host *host, const HostedGame *hosted, int standing)
{
    g_autofree char *number = fact_of("timeline", hosted), *turn = fact_of("standing turn", hosted);

    store_set_fact(host->store, number, MAX(host->now, store_fact(host->store, number) + 1));
    store_set_fact(host->store, turn, standing);
}

/* Without the game's salt, which comes from its secret seed. */
static GChecksum *sum_of_place(Host *host, const Player *player)
{
    const HostedGame *hosted = player->hosted;
    GChecksum *sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *tenure = situation_tenure(host, player);
    g_autofree char *place = g_strdup_printf("%s %s %d %lld %lld\n", hosted->name, tenure,
                                             hosted->phase, (long long)hosted->position,
                                             (long long)situation_timeline(host, hosted).number);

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
    GChecksum *sum = sum_of_place(host, player);

    pieces_hash_holdings(game, player->seat->race, sum);
    return word_of(sum);
}

char *situation_word(Host *host, const Player *player)
{
    if (player->hosted->phase == GAME_OPEN)
        return word_of(sum_of_place(host, player));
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
