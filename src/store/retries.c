#include "galaxy/store/retries.h"

#include "db.h"

char *store_retry_answer(Store *store, const Seat *seat, const char *key)
{
    g_autoptr(Rows) rows = db_query(store, "SELECT answer FROM retry WHERE seat = ? AND key = ?",
                                    INT(seat->id), TEXT(key));

    return db_next(store, rows) ? db_text(rows, 0) : NULL;
}

void store_add_retry(Store *store, const Seat *seat, const char *key, const char *answer,
                     int answers)
{
    db_run(store, "INSERT INTO retry (seat, key, answer) VALUES (?, ?, ?)", INT(seat->id),
           TEXT(key), TEXT(answer));
    db_run(store,
           "UPDATE retry SET answer = '' WHERE id IN (SELECT id FROM retry"
           "  WHERE seat = ? AND answer != '' ORDER BY id DESC LIMIT -1 OFFSET ?)",
           INT(seat->id), INT(answers));
}

void store_forget_retries(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM retry WHERE seat = ?", INT(seat->id));
}
