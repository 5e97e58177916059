/* A `chat` is a relayed letter, and lasts as long as some seat has a copy. Its `address` is NULL
 * while the author holds the seat, and then lets `forget` find it. A copy's `number` counts within
 * its seat, so that it tells nothing of others' letters. */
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
