#include "galaxy/store/memories.h"

#include "db.h"
#include "galaxy/base/error.h"
#include "galaxy/format/memory.h"

#define NOT_FIRST "id > (SELECT min(id) FROM position WHERE game = ?1)"

Memories *memories_of(const Game *game)
{
    Memories *memories = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (int race = 0; race < game->race_count; race++)
        g_ptr_array_add(memories, memory_encode(game, race));
    return memories;
}

/* Those of the turn before are for the commonest rollback. */
void store_keep_memories(Store *store, const HostedGame *hosted, const Memories *memories)
{
    g_autoptr(Rows) write = db_prepare(store, "REPLACE INTO memory VALUES (?,?,?)", NULL);

    db_run(store,
           "DELETE FROM memory WHERE position IN (SELECT id FROM position"
           " WHERE game = ?1 AND (undone OR turn < ?2) AND " NOT_FIRST ")",
           INT(hosted->id), INT(hosted->turn - 1));
    for (guint race = 0; race < memories->len; race++)
        db_rerun(store, write, INT(hosted->position), INT(race), BYTES(memories->pdata[race]));
}

GArray *store_positions_with_memories(Store *store, const HostedGame *hosted, int turn)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(Position));
    g_autoptr(Rows) rows =
        db_query(store,
                 "SELECT id, turn, time FROM position WHERE game = ?1 AND NOT undone AND turn <= ?2"
                 " AND EXISTS (SELECT 1 FROM memory WHERE memory.position = position.id)"
                 " AND " NOT_FIRST " ORDER BY turn DESC",
                 INT(hosted->id), INT(turn));

    while (db_next(store, rows)) {
        Position position = {sqlite3_column_int64(rows, 0), sqlite3_column_int(rows, 1),
                             sqlite3_column_int64(rows, 2)};

        g_array_append_val(positions, position);
    }
    return positions;
}

static Rows *select_memories(Store *store, gint64 position, const Game *game, int reader)
{
    return db_query(store,
                    "SELECT race, data FROM memory WHERE position = ? AND race BETWEEN ? AND ?",
                    INT(position), INT(reader == EVERY_RACE ? 0 : reader),
                    INT(reader == EVERY_RACE ? game->race_count - 1 : reader));
}

/* Good until the next row. */
static GBytes *bytes_of(Rows *row)
{
    const void *data = sqlite3_column_blob(row, 1);

    return g_bytes_new_static(data, sqlite3_column_bytes(row, 1));
}

/* Returns how many there were, or -1 if one is damaged. */
static int read_memories(Store *store, gint64 position, Game *game, int reader)
{
    g_autoptr(Rows) rows = select_memories(store, position, game, reader);
    int count = 0;

    FOR_EACH_RACE (Race, race, game)
        race_set_memory(race, NULL);
    for (; db_next(store, rows); count++) {
        int race = sqlite3_column_int(rows, 0);
        g_autoptr(GBytes) bytes = bytes_of(rows);

        race_set_memory(&game->races[race], memory_decode(game, race, bytes));
        if (!game->races[race].memory)
            return -1;
    }
    return count;
}

gboolean store_load_memories(Store *store, gint64 position, Game *game, int reader)
{
    return read_memories(store, position, game, reader) ==
           (reader == EVERY_RACE ? game->race_count : 1);
}

void store_load_first_memories(Store *store, gint64 position, Game *game, int reader)
{
    if (read_memories(store, position, game, reader) < 0)
        store_fail(store,
                   error_new(EX_DATAERR, message_of("%s: game %s: the memory that it began with is "
                                                    "damaged; restore a backup",
                                                    store->path, game->name)));
}

int store_other_memory(Store *store, gint64 position, const Game *game)
{
    g_autoptr(Rows) rows = select_memories(store, position, game, EVERY_RACE);

    while (db_next(store, rows)) {
        int race = sqlite3_column_int(rows, 0);
        g_autoptr(GBytes) stored = bytes_of(rows);

        if (!memory_is_stored_as(game, race, stored))
            return race;
    }
    return NO_RACE;
}
