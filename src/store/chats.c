#include "galaxy/store/chats.h"

#include "db.h"

/* What a copy counts for beside its text, and how many characters of it a list gets. */
enum { COPY_WEIGHT = 1000, OPENING_LENGTH = 200 };

#define IN_TOPIC " chat_copy.seat = ?1 AND channel = ?2 AND peer IS ?3 AND conference = ?4"
#define TOPIC(seat, topic)                                                                         \
    INT((seat)->id), INT((topic)->channel), ID((topic)->peer), TEXT((topic)->conference)

/* The name of the seat `other`, and of its game unless that is the parameter's. */
#define NAMES_OF_OTHER(game)                                                                       \
    " coalesce(other.name, ''),"                                                                   \
    " coalesce((SELECT name FROM game WHERE id = other.game AND id != " game "), '')"

void chats_add_copy(Store *store, Chat *chat, gint64 time, const Seat *seat, const Topic *topic)
{
    gint64 author = chat->author ? chat->author->id : 0;

    if (!chat->id) {
        db_run(store,
               "INSERT INTO chat (time, author, address, from_planet, to_planet, text)"
               " VALUES (?,?,?,?,?,?)",
               INT(time), ID(author), TEXT(author ? NULL : chat->sender), INT(chat->from),
               INT(chat->to), TEXT(chat->text));
        chat->id = sqlite3_last_insert_rowid(store->db);
    }
    db_run(store,
           "INSERT INTO chat_copy (seat, channel, peer, conference, chat, weight, unread, number)"
           " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, coalesce(max(number), 0) + 1"
           " FROM chat_copy WHERE seat = ?1",
           TOPIC(seat, topic), INT(chat->id), INT(COPY_WEIGHT + (gint64)strlen(chat->text)),
           INT(author != seat->id));
}

void chats_trim(Store *store, const Seat *seat, gint64 bytes)
{
    while (db_int(store, "SELECT sum(weight) FROM chat_copy WHERE seat = ?", INT(seat->id)) > bytes)
        if (!db_run(store,
                    "DELETE FROM chat_copy WHERE seat = ?1 AND number = ("
                    " SELECT min(number) FROM chat_copy WHERE seat = ?1"
                    " AND number < (SELECT max(number) FROM chat_copy WHERE seat = ?1)"
                    " GROUP BY channel, peer, conference ORDER BY sum(weight) DESC LIMIT 1)",
                    INT(seat->id)))
            return;
}

void chats_close_seat(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM chat_copy WHERE seat = ?", INT(seat->id));
    db_run(store, "UPDATE chat SET address = ? WHERE author = ? AND address IS NULL",
           TEXT(seat->address), INT(seat->id));
}

static ChatCopy *read_copy(Rows *row)
{
    ChatCopy *copy = g_new(ChatCopy, 1);

    *copy = (ChatCopy){.number = sqlite3_column_int(row, 0),
                       .time = sqlite3_column_int64(row, 1),
                       .own = sqlite3_column_int(row, 2),
                       .unread = sqlite3_column_int(row, 3),
                       .from = sqlite3_column_int(row, 4),
                       .to = sqlite3_column_int(row, 5),
                       .text = db_text(row, 6)};
    db_name(row, 7, copy->race);
    db_name(row, 8, copy->game);
    return copy;
}

static void copy_free(void *copy)
{
    g_free(((ChatCopy *)copy)->text);
    g_free(copy);
}

GPtrArray *chats_page(Store *store, const Seat *seat, const Topic *topic, int before, int count,
                      gsize bytes, gboolean *more)
{
    g_autoptr(Rows) rows = db_query(
        store,
        "SELECT number, time, author IS ?1, unread, from_planet, to_planet, text," NAMES_OF_OTHER(
            "?6") " FROM chat_copy JOIN chat ON chat.id = chat_copy.chat"
                  " LEFT JOIN seat other ON other.id = author"
                  " WHERE" IN_TOPIC " AND number < ?5 ORDER BY number DESC",
        TOPIC(seat, topic), INT(before), INT(seat->game));
    GPtrArray *copies = g_ptr_array_new_with_free_func(copy_free);
    gsize size = 0;

    while ((*more = db_next(store, rows)) && (int)copies->len < count && size < bytes) {
        ChatCopy *copy = read_copy(rows);

        size += strlen(copy->text);
        g_ptr_array_add(copies, copy);
    }
    return copies;
}

static void *read_conversation(Rows *row)
{
    Conversation *conversation = g_new(Conversation, 1);

    *conversation = (Conversation){.topic.channel = sqlite3_column_int(row, 0),
                                   .topic.peer = sqlite3_column_int64(row, 1),
                                   .unread = sqlite3_column_int(row, 3),
                                   .time = sqlite3_column_int64(row, 4),
                                   .own = sqlite3_column_int(row, 5),
                                   .opening = db_text(row, 6)};
    db_name(row, 2, conversation->topic.conference);
    db_name(row, 7, conversation->topic.race);
    db_name(row, 8, conversation->topic.game);
    return conversation;
}

static void conversation_free(void *conversation)
{
    g_free(((Conversation *)conversation)->opening);
    g_free(conversation);
}

GPtrArray *chats_conversations(Store *store, const Seat *seat)
{
    /* Beside max(), SQLite takes a bare column from the row that has the maximum. */
    Rows *rows = db_query(
        store,
        "WITH latest AS (SELECT channel, peer, conference, sum(unread) AS unread, chat,"
        "  max(number) AS number FROM chat_copy WHERE seat = ?1 GROUP BY 1, 2, 3)"
        " SELECT channel, peer, conference, unread, time, author IS ?1, substr(text, 1, "
        "?3)," NAMES_OF_OTHER("?2") " FROM latest JOIN chat ON chat.id = latest.chat"
                                    " LEFT JOIN seat other ON other.id = peer ORDER BY number DESC",
        INT(seat->id), INT(seat->game), INT(OPENING_LENGTH));

    return db_collect(store, rows, read_conversation, conversation_free);
}

int chats_count_unread(Store *store, const Seat *seat)
{
    return db_int(store, "SELECT count(*) FROM chat_copy WHERE seat = ? AND unread", INT(seat->id));
}

void chats_mark_read(Store *store, const Seat *seat, const Topic *topic, int first, int last)
{
    db_run(store,
           "UPDATE chat_copy SET unread = 0 WHERE" IN_TOPIC
           " AND unread AND number BETWEEN ?5 AND ?6",
           TOPIC(seat, topic), INT(first), INT(last));
}

static void *read_name(Rows *row)
{
    return db_text(row, 0);
}

GPtrArray *chats_conferences(Store *store, const Seat *seat)
{
    Rows *rows = db_query(
        store, "SELECT conference FROM subscription WHERE game = ? AND race = ? ORDER BY 1",
        INT(seat->game), INT(seat->race));

    return db_collect(store, rows, read_name, g_free);
}
