#include "galaxy/store/keepsakes.h"

#include "db.h"
#include "galaxy/base/language.h"

/* A turn ends a game as it makes the position, and the game master later. */
gint64 store_end_time(Store *store, const HostedGame *hosted)
{
    return db_int(store,
                  "SELECT coalesce((SELECT max(time) FROM journal"
                  "  WHERE game = ?1 AND position = ?2 AND kind = ?3), time)"
                  " FROM position WHERE id = ?2",
                  INT(hosted->id), INT(hosted->position), INT(JOURNAL_END));
}

gboolean store_is_published(Store *store, const HostedGame *hosted)
{
    return db_int(store, "SELECT 1 FROM publication WHERE position = ?", INT(hosted->position));
}

void store_set_published(Store *store, const HostedGame *hosted)
{
    db_run(store, "INSERT OR IGNORE INTO publication VALUES (?)", INT(hosted->position));
}

void store_add_keepsake(Store *store, const HostedGame *hosted, Keepsake kind,
                        const Language *language, GBytes *data)
{
    db_run(store, "REPLACE INTO keepsake VALUES (?, ?, ?, coalesce(?, x''))", INT(hosted->position),
           INT(kind), TEXT(language->code), BYTES(data));
}

/* Its row in a language, or else in English. */
#define BEST_KEEPSAKE                                                                              \
    "FROM keepsake WHERE rowid = (SELECT rowid FROM keepsake WHERE position = ? AND kind = ?"      \
    " AND language IN (?, 'en') ORDER BY language = 'en' LIMIT 1)"

gint64 store_keepsake_size(Store *store, const HostedGame *hosted, Keepsake kind,
                           const Language *language)
{
    return db_int(store, "SELECT length(data) + 1 " BEST_KEEPSAKE, INT(hosted->position), INT(kind),
                  TEXT(language->code)) -
           1;
}

void store_append_keepsake(Store *store, const HostedGame *hosted, Keepsake kind,
                           const Language *language, GString *out)
{
    g_autoptr(Rows) rows = db_query(store, "SELECT data " BEST_KEEPSAKE, INT(hosted->position),
                                    INT(kind), TEXT(language->code));

    if (!db_next(store, rows))
        return;
    const char *data = sqlite3_column_blob(rows, 0);

    g_string_append_len(out, data, sqlite3_column_bytes(rows, 0));
}
