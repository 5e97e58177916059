#include "galaxy/store/erasure.h"

#include "db.h"
#include "galaxy/base/address.h"
#include "galaxy/base/error.h"
#include "galaxy/format/piece.h"
#include "galaxy/format/withholding.h"
#include "galaxy/store/staging.h"

/* ---- Functions for SQL. Each gives the changed value, or NULL for no change ---- */

typedef struct {
    const char *name;
    gboolean (*change)(GString *text, const char *address);
} Rewriting;

static gboolean drop_failures(GString *order, G_GNUC_UNUSED const char *address)
{
    return withholding_of_failures(order);
}

static const Rewriting rewritings[] = {{"in_text", withholding_in_text},
                                       {"in_order", withholding_in_order},
                                       {"without_failures", drop_failures}};

static void rewrite(sqlite3_context *context, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    const Rewriting *rewriting = sqlite3_user_data(context);
    gboolean is_blob = sqlite3_value_type(values[0]) == SQLITE_BLOB;
    const char *bytes = sqlite3_value_blob(values[0]);
    g_autoptr(GString) text = g_string_new_len(bytes, sqlite3_value_bytes(values[0]));

    if (!rewriting->change(text, (const char *)sqlite3_value_text(values[1])))
        return;
    if (is_blob)
        sqlite3_result_blob64(context, text->str, text->len, SQLITE_TRANSIENT);
    else
        sqlite3_result_text64(context, text->str, text->len, SQLITE_TRANSIENT, SQLITE_UTF8);
}

/* A failure shows in the first statement that calls one. */
static void add_functions(Store *store)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rewritings); i++)
        sqlite3_create_function(store->db, rewritings[i].name, 2, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                (void *)&rewritings[i], rewrite, NULL, NULL);
}

/* ---- What a replay reads ---- */

#define IS_ORDER "kind IN (?2, ?3)"
#define ORDER_KINDS INT(JOURNAL_ORDER), INT(JOURNAL_STORED_ORDER)

void erasure_of_remark(Store *store, const HostedGame *hosted, const char *race)
{
    db_run(store,
           "UPDATE journal SET text = ?2 || ' writes: " WITHHELD "'"
           " WHERE game = ?1 AND position IS NULL AND instr(text, ?2 || ' writes: ') = 1",
           INT(hosted->id), TEXT(race));
}

static int erase_from_orders(Store *store, const char *address)
{
    /* The person's entries lie between the race's change of player before, and their own. */
    int rows = db_run(
        store,
        "WITH tenure AS MATERIALIZED (SELECT game, race, address, entry AS last,"
        "  lag(entry, 1, 0) OVER (PARTITION BY game, race ORDER BY attendance.rowid) AS after"
        "  FROM attendance JOIN position ON id = attendance.position WHERE made IS NULL)"
        " UPDATE journal SET text = without_failures(text, ?1) FROM tenure"
        " WHERE address = ?1 COLLATE NOCASE AND journal.game = tenure.game"
        " AND journal.race = tenure.race AND id > after AND id <= last AND " IS_ORDER
        " AND without_failures(text, ?1) NOT NULL",
        TEXT(address), ORDER_KINDS);

    rows += db_run(store,
                   "UPDATE journal SET text = in_order(text, ?1)"
                   " WHERE " IS_ORDER " AND in_order(text, ?1) NOT NULL",
                   TEXT(address), ORDER_KINDS);
    rows += db_run(store,
                   "UPDATE stored_order SET text = in_order(text, ?1)"
                   " WHERE in_order(text, ?1) NOT NULL",
                   TEXT(address));
    return rows + db_run(store,
                         "UPDATE stored_order SET sender = NULL, message_id = NULL"
                         " WHERE sender = ? COLLATE NOCASE",
                         TEXT(address));
}

/* The note of an applicant's remark ends in the address. */
static int erase_remarks(Store *store, const char *address)
{
    return db_run(
        store,
        "UPDATE journal SET text = substr(text, 1, instr(text, ' ')) || 'writes: " WITHHELD
        "' WHERE position IS NULL AND instr(text, ' ') = instr(text, ' writes: ')"
        " AND substr(text, -length(?1) - 2) = '<' || ?1 || '>' COLLATE NOCASE",
        TEXT(address));
}

static gboolean withhold_in_notices(GArray *notices, const char *address)
{
    gboolean changed = FALSE;

    FOR_EACH_IN (Notice, notice, notices) {
        g_autoptr(GString) text = g_string_new(notice->text);

        if (!withholding_in_text(text, address))
            continue;
        g_free(notice->text);
        notice->text = g_strdup(text->str);
        changed = TRUE;
    }
    return changed;
}

/* NULL if the head has no mention, or after a failure. */
static GBytes *head_without(Store *store, const HostedGame *hosted, Rules *rules, Rows *row,
                            const char *address)
{
    const void *data = sqlite3_column_blob(row, 1);
    g_autoptr(GBytes) stored = g_bytes_new_static(data, sqlite3_column_bytes(row, 1));
    GError *error = NULL;
    g_autoptr(Game) game = piece_decode_head(hosted->name, rules, hosted->seed, stored, &error);

    if (!game) {
        error_prefix(&error, "%s: game %s: ", store->path, hosted->name);
        store_fail(store, error);
        return NULL;
    }
    gboolean changed = withhold_in_notices(game->notices, address);

    changed |= withhold_in_notices(game->announcements, address);
    return changed ? piece_encode(game, PIECE_HEAD, 0) : NULL;
}

/* An announcement is in the journal and in the positions that it reached, and the two must agree.
 * No hash of a record covers the positions' copies. */
static int erase_from_positions(Store *store, const HostedGame *hosted, const char *address)
{
    g_autoptr(Rules) rules = store_rules(store, hosted);
    g_autoptr(Rows) heads = db_query(store,
                                     "SELECT piece.rowid, data FROM position JOIN piece"
                                     " ON position = position.id WHERE game = ? AND kind = ?",
                                     INT(hosted->id), INT(PIECE_HEAD));
    int rows = 0;

    while (db_next(store, heads)) {
        g_autoptr(GBytes) head = head_without(store, hosted, rules, heads, address);

        if (head)
            rows += db_run(store, "UPDATE piece SET data = ? WHERE rowid = ?", BYTES(head),
                           INT(sqlite3_column_int64(heads, 0)));
    }
    /* A turn that is being made from the old head must end first. */
    if (rows && !store_has_changed(store, hosted->id))
        g_array_append_val(store->changed, hosted->id);
    return rows;
}

/* ---- All else. The schema names the columns, so that a new table cannot be overlooked ---- */

typedef struct {
    char *table, *name;
} Column;

static void *read_column(Rows *row)
{
    Column *column = g_new(Column, 1);

    *column = (Column){db_text(row, 0), db_text(row, 1)};
    return column;
}

static void column_free(void *data)
{
    Column *column = data;

    g_free(column->table);
    g_free(column->name);
    g_free(column);
}

/* A game's seed and rules are what it is replayed from. */
static GPtrArray *columns_to_search(Store *store)
{
    Rows *rows = db_query(
        store, "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
               " WHERE t.type = 'table' AND c.type IN ('TEXT', 'BLOB') AND t.name != 'piece'"
               " AND (t.name != 'game' OR c.name = 'description')");

    return db_collect(store, rows, read_column, column_free);
}

static gboolean belongs_to_a_game(const Column *column)
{
    static const char *const tables[] = {"game", "seat", "journal", "stored_order", NULL};

    return g_strv_contains(tables, column->table);
}

/* A row that is about the address goes, unless a game needs it. Others lose their mention. */
static int erase_from_column(Store *store, const Column *column, const char *address)
{
    const char *table = column->table, *name = column->name;
    g_autofree char *deletion =
        g_strdup_printf("DELETE FROM \"%s\" WHERE \"%s\" = ? COLLATE NOCASE", table, name);
    g_autofree char *update =
        g_strdup_printf("UPDATE OR REPLACE \"%s\" SET \"%s\" = in_text(\"%s\", ?1) WHERE "
                        "in_text(\"%s\", ?1) NOT NULL",
                        table, name, name, name);
    int rows = belongs_to_a_game(column) ? 0 : db_run(store, deletion, TEXT(address));

    return rows + db_run(store, update, TEXT(address));
}

/* Limits and bans go by mailbox, which may be another player's address in all other places. */
static gboolean holds_mailboxes(const Column *column)
{
    return g_str_equal(column->table, "tally") || g_str_equal(column->table, "ban") ||
           g_str_equal(column->name, "mailbox");
}

int erasure_of_address(Store *store, const char *address)
{
    g_autoptr(GPtrArray) games = store_games(store);
    g_autoptr(GPtrArray) columns = columns_to_search(store);
    g_autofree char *mailbox = address_mailbox(address);

    add_functions(store);
    int rows = erase_from_orders(store, address) + erase_remarks(store, address);

    /* These are sealed, and any may quote it. */
    db_run(store, "UPDATE retry SET answer = '' WHERE answer != ''");
    FOR_EACH (const HostedGame, hosted, games)
        rows += erase_from_positions(store, hosted, address);
    FOR_EACH (const Column, column, columns) {
        rows += erase_from_column(store, column, address);
        if (holds_mailboxes(column))
            rows += erase_from_column(store, column, mailbox);
    }
    return rows;
}

gboolean erasure_of_scraps(Store *store, GError **error)
{
    db_script(store, "VACUUM");
    return store_abort(store, error);
}
