/* The outbox: letters are queued in the transaction that causes them, and leave afterwards. */
#pragma once

#include "galaxy/store/store.h"

/* What a letter is, which decides how soon it leaves when not all can. Stored numbers. */
typedef enum {
    POST_REPLY,    /* to a player, and whatever else has no kind of its own */
    POST_REPORT,   /* of a turn */
    POST_NOTICE,   /* what a player must know to play the turn: a password, a new name */
    POST_DEADLINE, /* tells only when the turn runs, so a later one, or a report, replaces it */
    POST_GM,       /* to the game master */
    POST_REMINDER, /* dropped once its turn has run or its deadline has changed */
    POST_CHAT,     /* a race's words, or the receipt for them; several may leave as one letter */
    POST_TIMES,    /* the newspaper */
    POST_CODE,     /* a confirmation code for somebody who has not logged in */
    POST_STRANGER, /* any other answer to such a one */
    POST_CHANGE,   /* tells when the turn runs, and more: a rollback, a new schedule */
    POST_SIGN_IN,  /* one of a mailbox's first few letters for signing in, on a day */
    POST_PROOF,    /* any other code that is good for only minutes */
    POST_KINDS
} PostKind;

typedef struct {
    PostKind kind;
    gint64 seat;     /* whose player it is for; or 0 */
    gint64 stand_in; /* or which stand-in; or 0 */
    const char *recipient, *message_id, *subject;
    GBytes *body;
    const char *words; /* the text of chat, by which it can join a bundle; or NULL */
    gint64 time;
    gint64 position; /* if it is a turn's report, of which; else 0 */
    gboolean secret; /* it holds a password or a code, and is wiped once sent */
} Outgoing;

void outbox_add(Store *store, const Outgoing *letter);

static inline gboolean post_is_short_lived(PostKind kind)
{
    return kind == POST_SIGN_IN || kind == POST_PROOF;
}

static inline gboolean post_is_for_stranger(PostKind kind)
{
    return kind == POST_CODE || kind == POST_STRANGER || post_is_short_lived(kind);
}

/* Each drops letters that have not left: all for a seat, or the reports of a position. */
void outbox_withdraw_seat(Store *store, gint64 seat);
void outbox_withdraw_reports(Store *store, gint64 position);

/* The same for a game's reports, reminders and deadlines. */
void outbox_withdraw_turns(Store *store, const HostedGame *hosted);

/* The ids (gint64) of a seat's letters that have not left and still have a body. */
GArray *outbox_of_seat(Store *store, gint64 seat);

/* Makes such a letter wait afresh, for another recipient. */
void outbox_redirect(Store *store, gint64 id, const char *recipient, GBytes *body);

/* ---- What is known of a letter ---- */

/* Stored numbers. Nothing here sees a staged letter: see staging.h. */
typedef enum { OUTBOX_WAITING, OUTBOX_SENT, OUTBOX_REFUSED, OUTBOX_STAGED } OutboxState;

/* Why a letter was not taken. Stored numbers. */
typedef enum {
    BLAME_NONE,      /* it has not been refused, or no letter could leave */
    BLAME_DOUBT,     /* it was refused, and it is not known whether others would be */
    BLAME_RECIPIENT, /* the fault lies with its recipient */
    BLAME_LETTER,    /* others are taken, but not this one's text; or its bounce blames us */
    BLAME_REPLACED,  /* a report with such a bounce, which has been sent again */
} Blame;

static inline gboolean blame_is_settled(Blame blame)
{
    return blame == BLAME_RECIPIENT || blame == BLAME_LETTER;
}

/* It is remembered for a month after it has left or been refused. */
typedef struct {
    gint64 id, time;
    PostKind kind;
    gint64 seat, position;
    char *recipient, *subject;
    gboolean secret;
    OutboxState state;
    Blame blame;
    int attempts; /* the refusals of this letter */
    int faults;   /* those, and the times that the way out failed at it */
    gint64 retry_time;
    char *cause;  /* of the last failure; or NULL */
    char *bounce; /* why it came back; or NULL */

    /* These three are set only by outbox_waiting. */
    gboolean stale;    /* a reminder or a deadline that is no longer true */
    gboolean repeat;   /* a report that this player has been sent before */
    gboolean joinable; /* chat that can go into a bundle */
} Queued;

void queued_free(Queued *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Queued, queued_free)

/* Each Queued that waits, oldest first. */
GPtrArray *outbox_waiting(Store *store);

/* NULL if it is gone. Only a letter that waits is sure to have a body. */
GBytes *outbox_body(Store *store, gint64 id);

/* ---- For the game master ---- */

/* Each Queued that waits, is set aside or has bounced, oldest first. */
GPtrArray *outbox_troubles(Store *store);

/* Records a bounce and returns its letter; NULL if that is not ours, or has bounced before. The id
 * is our Message-ID, or the provider's name for the letter. */
Queued *outbox_set_bounced(Store *store, const char *id, const char *cause, gboolean our_fault);

/* Whether mail to an address has been kept out or has bounced, and none has gone there since. The
 * letter `except` does not count. */
gboolean outbox_is_failing(Store *store, const char *recipient, gint64 except);

/* The letters (Queued) of which the game master is yet to hear. Taking them marks them as told. */
void outbox_set_untold(Store *store, gint64 id);
gboolean outbox_has_untold(Store *store);
GPtrArray *outbox_take_untold(Store *store);

/* Whether a letter of this subject to the game master waits, or was queued between two times. */
gboolean outbox_has_notice(Store *store, const char *subject, gint64 from, gint64 to);

/* Makes the letters that were set aside wait again, and returns how many they are. */
int outbox_requeue_refused(Store *store);
