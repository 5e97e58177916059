#include "db.h"
#include "galaxy/base/error.h"
#include "galaxy/format/piece.h"
#include "galaxy/store/staging.h"

/* ---- Finding ---- */

#define SELECT_POSITIONS "SELECT id, turn, time FROM position WHERE game = ? AND NOT undone "

static Position read_position(Rows *row)
{
    return (Position){sqlite3_column_int64(row, 0), sqlite3_column_int(row, 1),
                      sqlite3_column_int64(row, 2)};
}

GArray *store_positions(Store *store, const HostedGame *hosted)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(Position));
    g_autoptr(Rows) rows = db_query(store, SELECT_POSITIONS "ORDER BY turn", INT(hosted->id));

    while (db_next(store, rows)) {
        Position position = read_position(rows);

        g_array_append_val(positions, position);
    }
    return positions;
}

gboolean store_find_position(Store *store, const HostedGame *hosted, int turn, Position *position)
{
    g_autoptr(Rows) rows =
        db_query(store, SELECT_POSITIONS "AND turn = ?", INT(hosted->id), INT(turn));

    if (!db_next(store, rows))
        return FALSE;
    *position = read_position(rows);
    return TRUE;
}

/* Whatever changes a position is in its journal, to which entries are only added. */
char *store_position_version(Store *store, const HostedGame *hosted)
{
    gint64 changes =
        db_int(store, "SELECT count(*) FROM journal WHERE game = ? AND position = ? AND kind != ?",
               INT(hosted->id), INT(hosted->position), INT(JOURNAL_NOTE));

    return g_strdup_printf("%lld+%lld", (long long)hosted->position, (long long)changes);
}

const GArray *store_changed_games(const Store *store)
{
    return store->changed;
}

gboolean store_has_changed(const Store *store, gint64 game)
{
    FOR_EACH_IN (const gint64, changed, store->changed)
        if (*changed == game)
            return TRUE;
    return FALSE;
}

gboolean store_is_undone(Store *store, gint64 position)
{
    return db_int(store, "SELECT undone FROM position WHERE id = ?", INT(position)) != 0;
}

/* ---- Reading ---- */

typedef struct {
    Store *store;
    Rows *rows;
} Reader;

static void reader_clear(Reader *reader)
{
    sqlite3_finalize(reader->rows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static Reader reader_open(Store *store, gint64 position, Moment moment)
{
    return (Reader){
        store, db_query(store,
                        "SELECT data FROM piece WHERE position = ?3 AND kind = ?1 AND number = ?2"
                        " AND moment <= ?4 ORDER BY moment DESC LIMIT 1",
                        INT(0), INT(0), INT(position), INT(moment))};
}

/* The bytes are good until the next call. NULL only after a failure. */
static GBytes *reader_piece(Reader *reader, PieceKind kind, int number)
{
    Store *store = reader->store;

    if (store->failure)
        return NULL;
    sqlite3_reset(reader->rows);
    sqlite3_bind_int(reader->rows, 1, kind);
    sqlite3_bind_int(reader->rows, 2, number);
    if (!db_next(store, reader->rows)) {
        store_fail(store,
                   error_new(EX_DATAERR,
                             message_of("%s: a part of a position is missing; restore a backup",
                                        store->path)));
        return NULL;
    }
    const void *data = sqlite3_column_blob(reader->rows, 0);

    return g_bytes_new_static(data, sqlite3_column_bytes(reader->rows, 0));
}

static void fail_to_decode(Store *store, const char *game, GError *error)
{
    error_prefix(&error, "%s: game %s: ", store->path, game);
    store_fail(store, error);
}

static void read_piece(Reader *reader, Game *game, PieceKind kind, int number)
{
    g_autoptr(GBytes) bytes = reader_piece(reader, kind, number);
    GError *error = NULL;

    if (bytes && !piece_decode(game, kind, number, bytes, &error))
        fail_to_decode(reader->store, game->name, error);
}

static Game *read_core(Reader *reader, const HostedGame *hosted)
{
    g_autoptr(Rules) rules = store_rules(reader->store, hosted);
    g_autoptr(GBytes) head = reader_piece(reader, PIECE_HEAD, 0);
    GError *error = NULL;

    if (!head)
        return NULL;
    g_autoptr(Game) game = piece_decode_head(hosted->name, rules, hosted->seed, head, &error);

    if (!game) {
        fail_to_decode(reader->store, hosted->name, error);
        return NULL;
    }
    for (PieceKind kind = PIECE_RACE; kind < PIECE_GROUPS; kind++)
        for (int number = 0; number < piece_count(game, kind); number++)
            read_piece(reader, game, kind, number);
    return store_failed(reader->store) ? NULL : g_steal_pointer(&game);
}

static gboolean read_groups(Reader *reader, Game *game, const gboolean *wanted)
{
    for (int race = 0; race < game->race_count; race++)
        if (!game->races[race].groups && (!wanted || wanted[race]))
            read_piece(reader, game, PIECE_GROUPS, race);
    return !store_failed(reader->store);
}

static gboolean read_rest(Reader *reader, Game *game)
{
    if (game->battles->len == 0 && game->bombings->len == 0)
        read_piece(reader, game, PIECE_EVENTS, 0);
    return read_groups(reader, game, NULL);
}

Game *store_load(Store *store, const HostedGame *hosted, gint64 position, Moment moment)
{
    g_auto(Reader) reader = reader_open(store, position, moment);
    g_autoptr(Game) game = read_core(&reader, hosted);

    return game && read_rest(&reader, game) ? g_steal_pointer(&game) : NULL;
}

Game *store_load_core(Store *store, const HostedGame *hosted)
{
    g_auto(Reader) reader = reader_open(store, hosted->position, AS_LEFT);

    return read_core(&reader, hosted);
}

Game *store_load_core_if_sound(Store *store, const HostedGame *hosted)
{
    gboolean had_failed = store_failed(store);
    Game *game = store_load_core(store, hosted);

    if (!game && !had_failed && error_status(store->failure) == EX_DATAERR)
        g_clear_error(&store->failure);
    return game;
}

gboolean store_load_groups(Store *store, const HostedGame *hosted, Game *game,
                           const gboolean *wanted)
{
    g_auto(Reader) reader = reader_open(store, hosted->position, AS_LEFT);

    return read_groups(&reader, game, wanted);
}

gboolean store_load_rest(Store *store, const HostedGame *hosted, Game *game)
{
    g_auto(Reader) reader = reader_open(store, hosted->position, AS_LEFT);

    return read_rest(&reader, game);
}

static gboolean is_stored(Reader *reader, PieceKind kind, int number, GBytes *bytes)
{
    g_autoptr(GBytes) stored = reader_piece(reader, kind, number);

    return stored && g_bytes_equal(stored, bytes);
}

/* ---- Writing ---- */

#define WRITE_PIECE "REPLACE INTO piece (position, kind, number, moment, data) VALUES (?,?,?,?,?)"

/* Copies what is looked up without loading a position. */
static void follow_race(Store *store, const HostedGame *hosted, const Game *game, int index)
{
    const Race *race = &game->races[index];
    const char *team = race->team == NO_TEAM ? "" : g_array_index(game->teams, Name, race->team);

    db_run(store, "UPDATE seat SET name = ?, team = ?, dead = ? WHERE game = ? AND race = ?",
           TEXT(race->name), TEXT(team), INT(race->dead), INT(hosted->id), INT(index));
    db_run(store, "DELETE FROM subscription WHERE game = ? AND race = ?", INT(hosted->id),
           INT(index));
    if (race->conferences->len == 0)
        return;
    g_autoptr(Rows) insert = db_prepare(store, "INSERT INTO subscription VALUES (?,?,?)", NULL);

    for (guint i = 0; i < race->conferences->len; i++)
        db_rerun(store, insert, INT(hosted->id), INT(index),
                 TEXT(g_array_index(race->conferences, Name, i)));
}

static void follow_game(Store *store, HostedGame *hosted, const Game *game)
{
    if (!store_has_changed(store, hosted->id))
        g_array_append_val(store->changed, hosted->id);
    hosted->turn = game->turn;
    hosted->phase = game->ended ? GAME_ENDED : GAME_RUNNING;
    store_save_game(store, hosted);
}

static void follow_all(Store *store, HostedGame *hosted, const Game *game)
{
    for (int race = 0; race < game->race_count; race++)
        follow_race(store, hosted, game, race);
    follow_game(store, hosted, game);
}

typedef struct {
    PieceKind kind;
    int number;
    GBytes *bytes;
} Piece;

static void piece_clear(void *piece)
{
    g_bytes_unref(((Piece *)piece)->bytes);
}

Pieces *pieces_of(const Game *game)
{
    Pieces *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));

    g_array_set_clear_func(pieces, piece_clear);
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++)
        for (int number = 0; number < piece_count(game, kind); number++)
            g_array_append_vals(pieces, &(Piece){kind, number, piece_encode(game, kind, number)},
                                1);
    return pieces;
}

void store_add_pieces(Store *store, HostedGame *hosted, const Game *game, const Pieces *pieces,
                      gint64 time)
{
    g_autoptr(Rows) write = db_prepare(store, WRITE_PIECE, NULL);

    db_run(store, "INSERT INTO position (game, turn, time) VALUES (?,?,?)", INT(hosted->id),
           INT(game->turn), INT(time));
    hosted->position = sqlite3_last_insert_rowid(store->db);
    FOR_EACH_IN (const Piece, piece, pieces)
        db_rerun(store, write, INT(hosted->position), INT(piece->kind), INT(piece->number),
                 INT(AS_RUN), BYTES(piece->bytes));
    follow_all(store, hosted, game);
}

void store_add_position(Store *store, HostedGame *hosted, const Game *game, gint64 time)
{
    g_autoptr(GArray) pieces = pieces_of(game);

    store_add_pieces(store, hosted, game, pieces, time);
}

/* Writes a piece of the position that the reader has open, unless it is stored just so. */
static gboolean change_piece(Reader *reader, Rows *write, gint64 position, const Piece *piece)
{
    if (is_stored(reader, piece->kind, piece->number, piece->bytes))
        return FALSE;
    sqlite3_reset(reader->rows);
    db_rerun(reader->store, write, INT(position), INT(piece->kind), INT(piece->number),
             INT(AS_LEFT), BYTES(piece->bytes));
    return TRUE;
}

void store_leave_position(Store *store, const HostedGame *hosted, const Pieces *pieces)
{
    g_auto(Reader) reader = reader_open(store, hosted->position, AS_LEFT);
    g_autoptr(Rows) write = db_prepare(store, WRITE_PIECE, NULL);

    FOR_EACH_IN (const Piece, piece, pieces)
        if (piece->kind != PIECE_EVENTS)
            change_piece(&reader, write, hosted->position, piece);
}

void store_change_position(Store *store, HostedGame *hosted, const Game *game)
{
    g_auto(Reader) reader = reader_open(store, hosted->position, AS_LEFT);
    g_autoptr(Rows) write = db_prepare(store, WRITE_PIECE, NULL);

    /* Only a turn changes the events. */
    for (PieceKind kind = 0; kind < PIECE_EVENTS; kind++)
        for (int number = 0; number < piece_count(game, kind); number++) {
            if (kind == PIECE_GROUPS && !game->races[number].groups)
                continue;
            g_autoptr(GBytes) bytes = piece_encode(game, kind, number);

            if (!change_piece(&reader, write, hosted->position, &(Piece){kind, number, bytes}))
                continue;
            if (kind == PIECE_RACE)
                follow_race(store, hosted, game, number);
            else if (kind == PIECE_HEAD && game->teams->len) /* it holds the teams' names */
                follow_all(store, hosted, game);
        }
    follow_game(store, hosted, game);
}

Game *store_return_to(Store *store, HostedGame *hosted, const Position *position)
{
    Game *game = store_load(store, hosted, position->id, AS_LEFT);

    if (!game)
        return NULL;
    db_run(store, "UPDATE position SET undone = 1 WHERE game = ? AND turn > ?", INT(hosted->id),
           INT(position->turn));
    hosted->position = position->id;
    follow_all(store, hosted, game);
    return game;
}
