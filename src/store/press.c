#include "galaxy/store/press.h"

#include "db.h"

Issue press_last_issue(Store *store)
{
    g_autoptr(Rows) rows =
        db_query(store, "SELECT number, time, phrases FROM issue ORDER BY number DESC LIMIT 1");

    if (!db_next(store, rows))
        return (Issue){.phrases = g_strdup("")};
    return (Issue){sqlite3_column_int(rows, 0), sqlite3_column_int64(rows, 1), db_text(rows, 2)};
}

void press_add_issue(Store *store, const Issue *issue, const char *text)
{
    db_run(store, "INSERT INTO issue VALUES (?,?,?)", INT(issue->number), INT(issue->time),
           TEXT(issue->phrases));
    db_run(store, "INSERT INTO edition VALUES (?,?)", INT(issue->number), TEXT(text));
    db_run(store, "DELETE FROM article");
    db_run(store,
           "REPLACE INTO coverage SELECT id, position, phase = ? FROM game WHERE position NOT NULL",
           INT(GAME_ENDED));
}

void press_add_translation(Store *store, int number, const Language *language, const char *text)
{
    db_run(store, "INSERT INTO translated_edition VALUES (?,?,?)", INT(number),
           TEXT(language->code), TEXT(text));
}

static void *read_text(Rows *row)
{
    return db_text(row, 0);
}

GArray *press_kept_issues(Store *store)
{
    g_autoptr(Rows) rows = db_query(
        store, "SELECT number, time FROM issue JOIN edition USING (number) ORDER BY number DESC");
    GArray *issues = g_array_new(FALSE, FALSE, sizeof(Issue));

    while (db_next(store, rows)) {
        Issue issue = {sqlite3_column_int(rows, 0), sqlite3_column_int64(rows, 1), NULL};

        g_array_append_val(issues, issue);
    }
    return issues;
}

char *press_text(Store *store, int number, const Language *language)
{
    Rows *rows = db_query(
        store,
        "SELECT coalesce((SELECT text FROM translated_edition"
        " WHERE number = edition.number AND language = ?), text) FROM edition WHERE number = ?",
        TEXT(language->code), INT(number));

    return db_first(store, rows, read_text);
}

GPtrArray *press_articles(Store *store)
{
    return db_collect(store, db_query(store, "SELECT text FROM article ORDER BY id"), read_text,
                      g_free);
}

void press_add_article(Store *store, gint64 time, const char *text)
{
    db_run(store, "INSERT INTO article (time, text) VALUES (?,?)", INT(time), TEXT(text));
}

gboolean press_withdraw_article(Store *store, int place)
{
    return db_run(
        store,
        "DELETE FROM article WHERE id = (SELECT id FROM article ORDER BY id LIMIT 1 OFFSET ?)",
        INT(place - 1));
}

Coverage press_coverage(Store *store, const HostedGame *hosted)
{
    return (Coverage){db_int(store,
                             "SELECT max(id) FROM position JOIN coverage USING (game)"
                             " WHERE game = ? AND NOT undone AND id <= coverage.position",
                             INT(hosted->id)),
                      db_int(store,
                             "SELECT undone FROM position JOIN coverage ON id = coverage.position"
                             " WHERE coverage.game = ?",
                             INT(hosted->id)),
                      hosted->phase == GAME_ENDED &&
                          db_int(store,
                                 "SELECT ended FROM coverage WHERE game = ? AND position = ?",
                                 INT(hosted->id), INT(hosted->position))};
}

char *press_token(Store *store, const char *address, const char *spare)
{
    db_run(store, "INSERT OR IGNORE INTO reader VALUES (?,?)", TEXT(address), TEXT(spare));
    return db_first(store,
                    db_query(store, "SELECT token FROM reader WHERE address = ?", TEXT(address)),
                    read_text);
}

char *press_reader(Store *store, const char *token)
{
    return db_first(store,
                    db_query(store, "SELECT address FROM reader WHERE token = ?", TEXT(token)),
                    read_text);
}

gboolean press_drop_reader(Store *store, const char *address)
{
    return db_run(store, "UPDATE seat SET news = 0 WHERE news AND address = ? COLLATE NOCASE",
                  TEXT(address)) > 0;
}
