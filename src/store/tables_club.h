/* `edition` has the newspaper's issues as they were printed. The other two hang on an ended game's
 * last position: `publication` has a row once the game master has published the game, and
 * `keepsake` has its time-lapse and its record. */
"CREATE TABLE edition (number INTEGER PRIMARY KEY REFERENCES issue, text TEXT NOT NULL) STRICT;"
    "CREATE TABLE publication ("
    "  position INTEGER PRIMARY KEY REFERENCES position ON DELETE CASCADE) STRICT;"
    "CREATE TABLE keepsake ("
    "  position INTEGER NOT NULL REFERENCES position ON DELETE CASCADE, kind INTEGER NOT NULL,"
    "  data BLOB NOT NULL, UNIQUE (position, kind)) STRICT;"
    "CREATE TRIGGER keepsake_ends AFTER UPDATE OF undone ON position WHEN new.undone BEGIN"
    "  DELETE FROM keepsake WHERE position = old.id; END;"
