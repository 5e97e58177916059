/* Queueing letters. This is where a Message meets its reader, and is put into
 * words. A failure fails the transaction. */
#pragma once

#include "galaxy/base/language.h"
#include "galaxy/mail/compose.h"
#include "galaxy/service/host.h"
#include "galaxy/store/outbox.h"

/* What a seat's player reads: the seat's choice, else the game's, else the server's. With NULL it
 * is the asker's, else the server's. */
const Language *post_language(const Host *host, const Seat *seat);

/* What the person at an address reads, apart from any seat: the asker's choice, else the address's
 * own in any game, else the game's, else the server's. `hosted` may be NULL. */
const Language *post_language_at(const Host *host, const char *address, const HostedGame *hosted);

/* The letter that is answered. Either may be NULL. */
typedef struct {
    const char *message_id, *references;
} Thread;

typedef struct {
    /* Left out, it is POST_GM for the game master's address, POST_NOTICE for a secret one to a
     * seat, and else POST_REPLY. */
    PostKind kind;
    const Seat *seat;         /* the reader, for address, language and packing; may be NULL */
    const StandIn *stand_in;  /* if that is the reader, and not the seat's player; else NULL */
    gboolean shared;          /* the seat's stand-ins get it too, if post_send sends it */
    const char *to;           /* if it is not the seat's address */
    const Language *language; /* if it is not the seat's or the address's */
    const HostedGame *hosted; /* if set, its name is put before the subject */
    Message *subject, *text;  /* taken over */
    const char *worded;       /* in place of `text`: a long one that is in words already */
    Thread thread;
    const char *blanked;     /* a password that the text may quote, and must not show; or NULL */
    gboolean secret;         /* it tells a password or a code, and is wiped once sent */
    const char *unsubscribe; /* these four as in a Draft */
    Enclosure document;
    const Enclosure *extras;
    int extra_count;
} Post;

/* A bot has no address, and is sent nothing; nor is a stand-in whose address is not confirmed. */
void post_send(Host *host, Post post);

/* A plain letter about a game to one of its races, and to every living one and its stand-ins. */
void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text);
void post_tell_all(Host *host, const HostedGame *hosted, Message *subject, Message *text);

/* The same to every living race, as a letter of this kind. */
void post_to_all(Host *host, const HostedGame *hosted, PostKind kind, Message *subject,
                 Message *text);

void post_tell_gm(Host *host, Message *subject, Message *text);

/* Each drops what has not left yet: all mail for a seat's player, and a position's reports. */
void post_withdraw(Host *host, const Seat *seat);
void post_withdraw_reports(Host *host, gint64 position);

/* All that has not left yet for a seat, or was set aside, goes to the address that it has now. */
void post_redirect(Host *host, const Seat *seat);
