#include "round_trip.h"

#include "galaxy/format/memory.h"
#include "galaxy/format/piece.h"
#include "sample_file.h"

char *exported(const Game *game)
{
    g_autoptr(GPtrArray) seats = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();

    for (int race = 0; race < game->race_count; race++) {
        Seat *seat = seat_new(game->races[race].name);

        seat->race = race;
        seat->address = g_strdup("player@example.org");
        seat->password_hash = password_hash("salt", seat->name);
        g_ptr_array_add(seats, seat);
    }
    return game_file_print(
        &(GameFile){.game = (Game *)game, .salt = "salt", .seats = seats, .orders = orders});
}

Game *reimported(const Game *game)
{
    g_autofree char *text = exported(game);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = sample_parse(text, &error);

    g_assert_no_error(error);
    return game_copy(file->game);
}

Game *reloaded(const Game *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) head = piece_encode(game, PIECE_HEAD, 0);
    Game *loaded = piece_decode_head(game->name, game->rules, game->seed, head, &error);

    g_assert_no_error(error);
    for (PieceKind kind = PIECE_HEAD + 1; kind < PIECE_KINDS; kind++) {
        for (int number = 0; number < piece_count(game, kind); number++) {
            g_autoptr(GBytes) bytes = piece_encode(game, kind, number);

            piece_decode(loaded, kind, number, bytes, &error);
            g_assert_no_error(error);
        }
    }
    for (int race = 0; race < game->race_count; race++) {
        g_autoptr(GBytes) bytes = memory_encode(game, race);

        race_set_memory(&loaded->races[race], memory_decode(loaded, race, bytes));
    }
    return loaded;
}
