/* The tables, and the steps from each version of them to the next. */
#include "db.h"
#include "galaxy/base/error.h"

/* "GLXY" in the file's header tells our databases from others. */
#define APPLICATION_ID 1196185689

/* Step N makes version N. A released step never changes: add another. */
static const char *const steps[] = {
    "CREATE TABLE game ("
    "  id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, phase INTEGER NOT NULL,"
    "  turn INTEGER NOT NULL, position INTEGER, ruleset TEXT NOT NULL, rules TEXT NOT NULL,"
    "  seed TEXT NOT NULL, salt TEXT NOT NULL, seats INTEGER NOT NULL, size REAL NOT NULL,"
    "  approval INTEGER NOT NULL, auto_start INTEGER NOT NULL, schedule TEXT NOT NULL,"
    "  deadline INTEGER NOT NULL, reminder INTEGER NOT NULL, paused INTEGER NOT NULL,"
    "  paused_until INTEGER NOT NULL) STRICT;"

    "CREATE TABLE seat ("
    "  id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,"
    "  race INTEGER NOT NULL, name TEXT NOT NULL, team TEXT NOT NULL, dead INTEGER NOT NULL,"
    "  address TEXT, password_hash TEXT, team_hash TEXT, application TEXT,"
    "  packer INTEGER NOT NULL, charset INTEGER NOT NULL, wrap INTEGER NOT NULL,"
    "  news INTEGER NOT NULL, html INTEGER NOT NULL, json INTEGER NOT NULL,"
    "  muted INTEGER NOT NULL, ordered_turn INTEGER NOT NULL, finished_turn INTEGER NOT NULL,"
    "  bot TEXT NOT NULL, UNIQUE (game, password_hash)) STRICT;"
    "CREATE INDEX seat_by_race ON seat (game, race);"

    /* An index of the conferences that the present positions hold. */
    "CREATE TABLE subscription ("
    "  game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE, race INTEGER NOT NULL,"
    "  conference TEXT NOT NULL, PRIMARY KEY (game, race, conference)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX subscription_by_conference ON subscription (conference);"

    "CREATE TABLE position ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE, turn INTEGER NOT NULL,"
    "  time INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0) STRICT;"
    "CREATE INDEX position_by_turn ON position (game, turn);"

    /* Moment 0 has every piece as the turn made it; moment 1, those that have changed since. */
    "CREATE TABLE piece ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, kind INTEGER NOT NULL,"
    "  number INTEGER NOT NULL, moment INTEGER NOT NULL, data BLOB NOT NULL,"
    "  UNIQUE (position, kind, number, moment)) STRICT;"

    "CREATE TABLE journal ("
    "  id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,"
    "  position INTEGER, time INTEGER NOT NULL, kind INTEGER NOT NULL, race INTEGER NOT NULL,"
    "  text TEXT NOT NULL) STRICT;"
    "CREATE INDEX journal_by_position ON journal (game, position);"

    "CREATE TABLE stored_order ("
    "  id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,"
    "  race INTEGER NOT NULL, turn INTEGER NOT NULL, sender TEXT, message_id TEXT,"
    "  text TEXT NOT NULL) STRICT;"
    "CREATE INDEX stored_order_by_turn ON stored_order (game, turn);"

    /* State 0 waits, 1 has left and 2 is set aside. Bodies are kept apart, so that noting a
     * failure does not write one again. `faults` counts the attempts that broke off at this
     * recipient, and `sent_time` is when a letter left or was set aside. */
    "CREATE TABLE outbox ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, recipient TEXT NOT NULL,"
    "  message_id TEXT NOT NULL, subject TEXT NOT NULL, position INTEGER, secret INTEGER NOT NULL,"
    "  state INTEGER NOT NULL DEFAULT 0, attempts INTEGER NOT NULL DEFAULT 0,"
    "  faults INTEGER NOT NULL DEFAULT 0, retry_time INTEGER NOT NULL DEFAULT 0,"
    "  sent_time INTEGER, cause TEXT, bounce TEXT) STRICT;"
    "CREATE INDEX outbox_by_state ON outbox (state, sent_time);"
    "CREATE TABLE outbox_body ("
    "  id INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE, data BLOB NOT NULL) STRICT;"

    /* The Galaxy TIMES: its issues, the articles for the next, and where it left each game. */
    "CREATE TABLE issue ("
    "  number INTEGER PRIMARY KEY, time INTEGER NOT NULL, phrases TEXT NOT NULL) STRICT;"
    "CREATE TABLE article ("
    "  id INTEGER PRIMARY KEY, time INTEGER NOT NULL, text TEXT NOT NULL) STRICT;"
    "CREATE TABLE coverage ("
    "  game INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE, position INTEGER NOT NULL,"
    "  ended INTEGER NOT NULL) STRICT;"

    "CREATE TABLE letter (fingerprint TEXT PRIMARY KEY, time INTEGER NOT NULL)"
    "  STRICT, WITHOUT ROWID;"
    "CREATE TABLE tally (what TEXT NOT NULL, time INTEGER NOT NULL) STRICT;"
    "CREATE INDEX tally_by_what ON tally (what, time);"
    "CREATE TABLE code (hash TEXT PRIMARY KEY, sealed TEXT NOT NULL, expiry INTEGER NOT NULL)"
    "  STRICT, WITHOUT ROWID;"
    "CREATE TABLE ban (address TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;"
    "CREATE TABLE fact (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;"
    "CREATE TABLE log (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, line TEXT NOT NULL) STRICT;",

    /* House rules. They live in a game's rules and pieces, so no table changes; the new number
     * keeps out the programs that could not read those. */
    "",

    /* Pieces 3, for the same reason. */
    "",

    /* A letter's `blame` is a Blame, and it is `untold` while the game master is yet to hear that
     * it has not arrived. State 3 is staged. `outlet` has a row only while no mail can leave. The
     * trigger is there because seats' ids are used again. */
    "ALTER TABLE outbox ADD kind INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE outbox ADD seat INTEGER;"
    "ALTER TABLE outbox ADD blame INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE outbox ADD untold INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE outbox ADD provider_id TEXT;"
    "ALTER TABLE outbox_body ADD words TEXT;"
    "UPDATE outbox SET kind = iif(position, 1, iif(secret, 2, 0)), blame = iif(state = 2, 2, 0),"
    "  seat = (SELECT seat.id FROM seat JOIN game ON game.id = seat.game"
    "    WHERE seat.address = outbox.recipient COLLATE NOCASE"
    "    AND instr(outbox.subject, game.name || ': ') = 1);"
    "CREATE INDEX outbox_by_position ON outbox (position, seat) WHERE position NOT NULL;"
    "CREATE INDEX outbox_untold ON outbox (untold) WHERE untold;"
    "CREATE TRIGGER outbox_loses_seat AFTER DELETE ON seat BEGIN"
    "  UPDATE outbox SET seat = NULL WHERE state IN (0, 2, 3) AND seat = old.id; END;"
    "CREATE TABLE outlet ("
    "  id INTEGER PRIMARY KEY CHECK (id = 1), since INTEGER NOT NULL, failures INTEGER NOT NULL,"
    "  retry_time INTEGER NOT NULL, over_quota INTEGER NOT NULL, answer TEXT NOT NULL) STRICT;"

    /* A race has quit if its last order that stands (kinds 1 and 2) has a Q that did not fail. */
    "ALTER TABLE seat ADD quit INTEGER NOT NULL DEFAULT 0;"
    "UPDATE seat SET quit = 1 WHERE ("
    "  SELECT char(10) || text GLOB '*' || char(10) || '[Qq]*'"
    "  FROM journal JOIN position ON position.id = journal.position"
    "  WHERE journal.game = seat.game AND race = seat.race AND kind IN (1, 2) AND NOT undone"
    "  ORDER BY journal.position DESC, journal.id DESC LIMIT 1);"

    /* attendance: a row for each turn that a person's race was in, at the position from which the
     * turn ran. `address` is NULL while the person holds the seat, so that the rows follow a new
     * address. A row whose `made` is NULL marks a change of player, after that `entry` of the
     * journal. past_attendance has the sums of deleted games. standby: `game` is NULL for any.
     * reader: the tokens that end the newspaper. */
    "ALTER TABLE game ADD description TEXT;"
    "CREATE TABLE attendance ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, race INTEGER NOT NULL,"
    "  address TEXT COLLATE NOCASE, made INTEGER, entry INTEGER) STRICT;"
    "CREATE INDEX attendance_by_position ON attendance (position, race);"
    "CREATE TABLE past_attendance ("
    "  address TEXT NOT NULL COLLATE NOCASE, made INTEGER NOT NULL, missed INTEGER NOT NULL)"
    "  STRICT;"
    "CREATE TABLE vacancy ("
    "  seat INTEGER PRIMARY KEY REFERENCES seat ON DELETE CASCADE, time INTEGER NOT NULL) STRICT;"
    "CREATE TABLE standby ("
    "  id INTEGER PRIMARY KEY, address TEXT NOT NULL COLLATE NOCASE,"
    "  game INTEGER REFERENCES game ON DELETE CASCADE, time INTEGER NOT NULL,"
    "  approved INTEGER NOT NULL) STRICT;"
    "CREATE TABLE reader ("
    "  address TEXT PRIMARY KEY COLLATE NOCASE, token TEXT NOT NULL UNIQUE)"
    "  STRICT, WITHOUT ROWID;"

    /* What a game's next turn has waited for, and the letters that cannot be fetched. */
    "CREATE TABLE turn_wait ("
    "  game INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE, position INTEGER NOT NULL,"
    "  letters_since INTEGER NOT NULL, reports_left INTEGER NOT NULL, moved INTEGER NOT NULL)"
    "  STRICT;"
    "CREATE TABLE unfetched ("
    "  uid INTEGER PRIMARY KEY, validity INTEGER NOT NULL, since INTEGER NOT NULL,"
    "  given_up INTEGER NOT NULL) STRICT;"

    /* `code.letter` is the outbox's letter that carries a code. `deferred` has the answers that
     * wait for the strangers' allowance, `move` the changes of address that players have made
     * themselves, and `stopped` the mailboxes that have refused such a change. */
    "ALTER TABLE code ADD letter INTEGER;"
    "CREATE TABLE deferred ("
    "  id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind INTEGER NOT NULL,"
    "  recipient TEXT NOT NULL, domain TEXT NOT NULL, code TEXT, sealed TEXT NOT NULL) STRICT;"
    "CREATE TABLE move ("
    "  id INTEGER PRIMARY KEY, seat INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE,"
    "  old TEXT NOT NULL, new TEXT NOT NULL) STRICT;"
    "CREATE INDEX move_by_seat ON move (seat);"
    "CREATE TABLE stopped (mailbox TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;",

    /* The requests that have been carried out, as hashes. Each has a `seat` or else an `author`. */
    "CREATE TABLE deed ("
    "  id INTEGER PRIMARY KEY, seat INTEGER REFERENCES seat ON DELETE CASCADE,"
    "  author TEXT COLLATE NOCASE, kind INTEGER NOT NULL, turn INTEGER NOT NULL,"
    "  time INTEGER NOT NULL, words INTEGER NOT NULL, hash TEXT NOT NULL, letters TEXT NOT NULL,"
    "  followed INTEGER NOT NULL) STRICT;"
    "CREATE INDEX deed_by_doer ON deed (seat, author);",

    /* What each race remembers beyond that which a position shows it: see store/memories.h. */
    "CREATE TABLE memory ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, race INTEGER NOT NULL,"
    "  data BLOB NOT NULL, UNIQUE (position, race)) STRICT;",

    /* The web front. `retry` has the hash of each key that a seat's requests have used, and the
     * last few answers. */
    "CREATE TABLE retry ("
    "  id INTEGER PRIMARY KEY, seat INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE,"
    "  key TEXT NOT NULL, answer TEXT NOT NULL, UNIQUE (seat, key)) STRICT;"
    "CREATE INDEX retry_with_answer ON retry (seat, id) WHERE answer != '';"

    /* A device's `time` is when it was last seen in use, and a sign_in's when it was made. A proof
     * is a code that has been mailed to an address: with a `link` it signs in, and with a `seat` it
     * moves that there. Triggers end both, so that no way of changing a seat can overlook them. */
    "CREATE TABLE device ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, hash TEXT NOT NULL UNIQUE, time INTEGER NOT NULL)"
    "  STRICT;"
    "CREATE TABLE sign_in ("
    "  device INTEGER NOT NULL REFERENCES device ON DELETE CASCADE, game INTEGER NOT NULL,"
    "  seat INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE, time INTEGER NOT NULL,"
    "  PRIMARY KEY (device, game)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX sign_in_by_seat ON sign_in (seat, time);"
    "CREATE TABLE proof ("
    "  id INTEGER PRIMARY KEY, browser TEXT NOT NULL, address TEXT NOT NULL COLLATE NOCASE,"
    "  seat INTEGER REFERENCES seat ON DELETE CASCADE, link TEXT UNIQUE, code TEXT,"
    "  next TEXT NOT NULL, tries INTEGER NOT NULL, expiry INTEGER NOT NULL) STRICT;"
    "CREATE INDEX proof_by_browser ON proof (browser);"
    "CREATE INDEX proof_by_address ON proof (address);"
    "CREATE INDEX proof_by_expiry ON proof (expiry);"
    "CREATE TRIGGER sign_in_ends AFTER UPDATE OF password_hash, address ON seat"
    "  WHEN old.address IS NOT new.address"
    "  OR (old.password_hash IS NOT new.password_hash AND old.application IS NULL) BEGIN"
    "  DELETE FROM sign_in WHERE seat = old.id;"
    "  DELETE FROM proof WHERE seat = old.id OR address = old.address; END;"
    "CREATE TRIGGER device_ends AFTER DELETE ON sign_in"
    "  WHEN NOT EXISTS (SELECT 1 FROM sign_in WHERE device = old.device) BEGIN"
    "  DELETE FROM device WHERE id = old.device; END;"

    /* A `chat` is a relayed letter, and lasts as long as some seat has a copy. Its `address` is
     * NULL while the author holds the seat, and then lets `forget` find it. A copy's `number`
     * counts within its seat, so that it tells nothing of others' letters. */
    "CREATE TABLE chat ("
    "  id INTEGER PRIMARY KEY, time INTEGER NOT NULL,"
    "  author INTEGER REFERENCES seat ON DELETE CASCADE, address TEXT,"
    "  from_planet INTEGER NOT NULL, to_planet INTEGER NOT NULL, text TEXT NOT NULL) STRICT;"
    "CREATE INDEX chat_by_author ON chat (author);"
    "CREATE TABLE chat_copy ("
    "  seat INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE, number INTEGER NOT NULL,"
    "  chat INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE, channel INTEGER NOT NULL,"
    "  peer INTEGER REFERENCES seat ON DELETE CASCADE, conference TEXT NOT NULL,"
    "  weight INTEGER NOT NULL, unread INTEGER NOT NULL, PRIMARY KEY (seat, number))"
    "  STRICT, WITHOUT ROWID;"
    "CREATE INDEX chat_copy_by_chat ON chat_copy (chat);"
    "CREATE INDEX chat_copy_by_peer ON chat_copy (peer) WHERE peer NOT NULL;"
    "CREATE TRIGGER chat_loses_copy AFTER DELETE ON chat_copy"
    "  WHEN NOT EXISTS (SELECT 1 FROM chat_copy WHERE chat = old.chat) BEGIN"
    "  DELETE FROM chat WHERE id = old.chat; END;"

    /* `edition` has the newspaper's issues as they were printed. The other two hang on an ended
     * game's last position: `publication` has a row once the game master has published the game,
     * and `keepsake` has its time-lapse and its record. */
    "CREATE TABLE edition (number INTEGER PRIMARY KEY REFERENCES issue, text TEXT NOT NULL) STRICT;"
    "CREATE TABLE publication ("
    "  position INTEGER PRIMARY KEY REFERENCES position ON DELETE CASCADE) STRICT;"
    "CREATE TABLE keepsake ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, kind INTEGER NOT NULL,"
    "  data BLOB NOT NULL, UNIQUE (position, kind)) STRICT;"
    "CREATE TRIGGER keepsake_ends AFTER UPDATE OF undone ON position WHEN new.undone BEGIN"
    "  DELETE FROM keepsake WHERE position = old.id; END;",

    /* Stand-ins. All that is one's goes with it, so that no way of ending it can overlook that. A
     * letter to one has no `seat`. */
    "CREATE TABLE stand_in ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  seat INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE, last_turn INTEGER NOT NULL,"
    "  password_hash TEXT NOT NULL, address TEXT, confirmed INTEGER NOT NULL) STRICT;"
    "CREATE INDEX stand_in_by_seat ON stand_in (seat);"
    "ALTER TABLE stored_order ADD stand_in INTEGER REFERENCES stand_in ON DELETE CASCADE;"
    "ALTER TABLE sign_in ADD stand_in INTEGER REFERENCES stand_in ON DELETE CASCADE;"
    "ALTER TABLE outbox ADD stand_in INTEGER;"
    "CREATE TRIGGER stand_in_ends AFTER DELETE ON stand_in BEGIN"
    "  DELETE FROM outbox WHERE state IN (0, 2) AND stand_in = old.id; END;",

    /* A language is its code, or NULL where none has been chosen. */
    "CREATE TABLE translated_edition ("
    "  number INTEGER NOT NULL REFERENCES edition, language TEXT NOT NULL, text TEXT NOT NULL,"
    "  UNIQUE (number, language)) STRICT;"
    "ALTER TABLE game ADD language TEXT;"
    "DROP TRIGGER keepsake_ends;"
    "ALTER TABLE keepsake RENAME TO english_keepsake;"
    "CREATE TABLE keepsake ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, kind INTEGER NOT NULL,"
    "  language TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (position, kind, language)) STRICT;"
    "INSERT INTO keepsake SELECT position, kind, 'en', data FROM english_keepsake;"
    "DROP TABLE english_keepsake;"
    "CREATE TRIGGER keepsake_ends AFTER UPDATE OF undone ON position WHEN new.undone BEGIN"
    "  DELETE FROM keepsake WHERE position = old.id; END;"
    "ALTER TABLE standby ADD language TEXT;"
    "ALTER TABLE seat ADD language TEXT;",
};

enum { SCHEMA_VERSION = G_N_ELEMENTS(steps) };

/* Fails the store if the file is not ours to touch. An empty one has version 0. */
static int stored_version(Store *store)
{
    gint64 application = db_int(store, "PRAGMA application_id");
    int version = db_int(store, "PRAGMA user_version");
    gboolean empty = !application && !version && !db_int(store, "SELECT 1 FROM sqlite_schema");

    if (store->failure || empty)
        return 0;
    if (application != APPLICATION_ID || version < 1)
        error_set(&store->failure, EX_DATAERR, "%s is not a Galaxy PLUS database", store->path);
    else if (version > SCHEMA_VERSION)
        error_set(&store->failure, EX_DATAERR,
                  "%s has format %d, from a newer release; this one reads up to %d", store->path,
                  version, SCHEMA_VERSION);
    return version;
}

/* A new file and a restored backup both lack the write-ahead log. SQLite does not wait for other
 * programs that are making the same switch, so this does. */
static void use_write_ahead_log(Store *store)
{
    enum { TRIES = 500, PAUSE_MICROSECONDS = 10000 };

    for (int tries = 1; !store->failure; tries++) {
        db_script(store, "PRAGMA journal_mode = WAL");
        if (tries == TRIES || !g_error_matches(store->failure, GALAXY_ERROR, EX_TEMPFAIL))
            return;
        g_clear_error(&store->failure);
        g_usleep(PAUSE_MICROSECONDS);
    }
}

void schema_check(Store *store)
{
    if (db_int(store, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"))
        error_set(&store->failure, EX_DATAERR, "%s is damaged; restore a backup", store->path);
}

gboolean store_is_current(Store *store)
{
    int moved = 0;

    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved)
        return FALSE;
    store_begin(store, READING);
    gint64 version = db_int(store, "PRAGMA user_version");

    return store_commit(store, NULL) && version == SCHEMA_VERSION;
}

void schema_migrate(Store *store)
{
    store_begin(store, READING);
    int version = stored_version(store);

    db_script(store, "COMMIT");
    /* A migration would build on the damage, and leave less to rescue. */
    if (version > 0 && version < SCHEMA_VERSION)
        schema_check(store);
    /* Reports fill large pages with fewer calls, and their room is given back once they have left.
     */
    if (version == 0)
        db_script(store, "PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL");
    use_write_ahead_log(store);
    if (version == SCHEMA_VERSION)
        return;

    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, SCHEMA_VERSION);

    store_begin(store, WRITING);
    /* Read again: another program may have been quicker. */
    for (version = stored_version(store); version < SCHEMA_VERSION && !store->failure; version++)
        db_script(store, steps[version]);
    db_script(store, stamp);
    db_script(store, "COMMIT");
}
