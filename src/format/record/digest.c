#include "galaxy/format/digest.h"

#include "galaxy/format/piece.h"
#include "galaxy/format/released.h"

#include <string.h>

static gboolean pieces_equal(const Game *one, const Game *other)
{
    /* The head comes first, and holds the counts of the other pieces. */
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++)
        for (int number = 0; number < piece_count(one, kind); number++) {
            g_autoptr(GBytes) ours = piece_encode(one, kind, number);
            g_autoptr(GBytes) theirs = piece_encode(other, kind, number);

            if (!g_bytes_equal(ours, theirs))
                return FALSE;
        }
    return TRUE;
}

gboolean positions_equal(const Game *one, const Game *other)
{
    Game worded[] = {*one, *other};
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (Game *game = worded; game < worded + G_N_ELEMENTS(worded); game++) {
        g_ptr_array_add(lists, game->notices = released_notices(game->notices));
        g_ptr_array_add(lists, game->announcements = released_notices(game->announcements));
    }
    return pieces_equal(&worded[0], &worded[1]);
}

char *position_digest(const Game *game, int piece_version)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GArray) no_notices = notices_new();
    g_autoptr(GPtrArray) no_lines = g_ptr_array_new();
    Game bare = *game;

    for (const char *const *text =
             (const char *[]){game->name, game->rules->name, game->seed, NULL};
         *text; text++)
        g_checksum_update(sum, (const guchar *)*text, (gssize)strlen(*text) + 1);
    bare.notices = bare.announcements = no_notices;
    bare.commitment = no_lines;
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++)
        for (int number = 0; number < piece_count(game, kind); number++) {
            g_autoptr(GBytes) piece = piece_encode_as(piece_version, &bare, kind, number);

            g_checksum_update(sum, g_bytes_get_data(piece, NULL), (gssize)g_bytes_get_size(piece));
        }
    return g_strdup(g_checksum_get_string(sum));
}
