/* The relayed letters that are kept for the web front. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* Stored numbers. */
typedef enum {
    CHAT_PRIVATE,
    CHAT_WALL,
    CHAT_HYPERCAST,
    CHAT_CONFERENCE,
    CHAT_ANONYMOUS,
    CHAT_GM,
    CHAT_ANNOUNCEMENT,
} ChatChannel;

/* One of a seat's conversations. What its channel has no use for is 0 or empty. */
typedef struct {
    ChatChannel channel;
    gint64 peer; /* the other seat of a private one */
    Name race;   /* its present name */
    Name game;   /* and its game, if that is another */
    Name conference;
} Topic;

/* A letter as it is relayed. */
typedef struct {
    gint64 id; /* 0 until a seat has a copy */
    ChatChannel channel;
    const Seat *author;     /* NULL for the game master's, or an anonymous one */
    const char *sender;     /* the address of an anonymous one */
    const char *conference; /* or NULL */
    int from, to;           /* the planets of a hypercast */
    const char *text;
} Chat;

void chats_add_copy(Store *store, Chat *chat, gint64 time, const Seat *seat, const Topic *topic);

/* Drops the oldest letters of the seat's longest conversations until all fit into so many bytes.
 * So whoever floods a reader pushes out no letter of anybody else's. The newest always stays. */
void chats_trim(Store *store, const Seat *seat, gint64 bytes);

/* Drops the copies of a seat whose player is about to give it up. */
void chats_close_seat(Store *store, const Seat *seat);

/* A seat's copy. */
typedef struct {
    int number;
    gint64 time;
    gboolean own, unread;
    Name race, game; /* of the author, as in a Topic; empty if it has none */
    int from, to;
    char *text;
} ChatCopy;

/* ChatCopies with numbers below `before`, newest first: at most `count`, and no more once they
 * hold `bytes`. `more` is told whether there are older ones. */
GPtrArray *chats_page(Store *store, const Seat *seat, const Topic *topic, int before, int count,
                      gsize bytes, gboolean *more);

typedef struct {
    Topic topic;
    int unread;
    gint64 time; /* these three of its last letter */
    gboolean own;
    char *opening;
} Conversation;

/* Its Conversations, the latest first. */
GPtrArray *chats_conversations(Store *store, const Seat *seat);

int chats_count_unread(Store *store, const Seat *seat);

/* Those of a conversation with numbers from `first` to `last`. */
void chats_mark_read(Store *store, const Seat *seat, const Topic *topic, int first, int last);

/* The names of the conferences that a seat's race has joined. */
GPtrArray *chats_conferences(Store *store, const Seat *seat);
