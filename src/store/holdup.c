#include "galaxy/store/holdup.h"

#include "db.h"
#include "galaxy/store/outbox.h"

/* A letter that takes longer to leave has been held. */
enum { PROMPT_SECONDS = 300 };

/* No turn waits for a race that has left the game, or that the computer has taken over; nor for a
 * stand-in, whose mailbox anybody may have chosen. */
#define IN_PLAY                                                                                    \
    "stand_in IS NULL AND"                                                                         \
    " NOT EXISTS (SELECT 1 FROM seat WHERE id = outbox.seat AND (dead OR address IS NULL))"

/* If the reports of several mailboxes are all refused, the fault is hardly theirs, whatever the
 * refusals say. */
static gboolean has_reports_for_all(Store *store, gint64 position)
{
    return db_int(store,
                  "SELECT count(DISTINCT lower(address)) > 1 AND min(EXISTS"
                  " (SELECT 1 FROM outbox WHERE position = ?1 AND seat = seat.id))"
                  " FROM game JOIN seat ON seat.game = game.id WHERE game.position = ?1"
                  " AND NOT dead AND address NOT NULL AND race >= 0",
                  INT(position));
}

/* A player can forge the bounce of their own report, so one player's word holds no turn. */
static gboolean are_bounces_believed(Store *store, gint64 position)
{
    return db_int(
        store,
        "SELECT min(count(DISTINCT seat), count(DISTINCT lower(recipient))) > 1 FROM outbox"
        " WHERE position = ? AND blame IN (?, ?) AND bounce NOT NULL",
        INT(position), INT(BLAME_LETTER), INT(BLAME_REPLACED));
}

/* Copies of one report, or of one part of it, have the same reader and subject. A mailbox that
 * keeps one out answers for them all. */
static int count_held(Store *store, gint64 position, gboolean refused_too)
{
    return db_int(store,
                  "SELECT count(DISTINCT coalesce(seat, recipient)) FROM (SELECT seat, recipient"
                  " FROM outbox WHERE position = ?1 AND blame != ?9 AND " IN_PLAY
                  " GROUP BY seat, recipient, subject"
                  " HAVING NOT max(state = ?2 AND bounce IS NULL)"
                  " AND (max(state = ?3) AND NOT max(state = ?3 AND blame = ?4) OR ?5"
                  " OR max(blame = ?6 AND (state = ?7 OR ?8))))",
                  INT(position), INT(OUTBOX_SENT), INT(OUTBOX_WAITING), INT(BLAME_RECIPIENT),
                  INT(refused_too), INT(BLAME_LETTER), INT(OUTBOX_REFUSED),
                  INT(are_bounces_believed(store, position)), INT(BLAME_REPLACED));
}

/* Beside min(), a bare column is that of the same row. */
static gint64 last_held_left(Store *store, gint64 position)
{
    return db_int(store,
                  "SELECT max(gone) FROM (SELECT min(sent_time) AS gone, time, blame"
                  " FROM outbox WHERE position = ? AND +state = ? AND bounce IS NULL AND " IN_PLAY
                  " GROUP BY seat, recipient, subject) WHERE abs(gone - time) > ? AND blame != ?",
                  INT(position), INT(OUTBOX_SENT), INT(PROMPT_SECONDS), INT(BLAME_RECIPIENT));
}

/* A wait is taken without its sign, since the clock may have been ahead when a report was queued.
 */
Holdup holdup_of_reports(Store *store, gint64 position)
{
    gint64 queued = db_int(store, "SELECT time FROM outbox WHERE position = ? ORDER BY +id LIMIT 1",
                           INT(position));
    gint64 first_left = db_int(
        store,
        "SELECT min(sent_time) FROM outbox WHERE position = ? AND +state = ? AND bounce IS NULL",
        INT(position), INT(OUTBOX_SENT));
    gboolean for_all = has_reports_for_all(store, position);
    Holdup state = {count_held(store, position, for_all && !first_left),
                    last_held_left(store, position)};

    if (for_all && ABS(first_left - queued) > PROMPT_SECONDS)
        state.last_left = MAX(state.last_left, first_left);
    return state;
}

Holdup holdup_of_deadline(Store *store, const HostedGame *hosted, gint64 after, gint64 until)
{
#define OF_GAME                                                                                    \
    "kind IN (?, ?) AND blame IN (?, ?) AND seat IN (SELECT id FROM seat WHERE game = ?)"          \
    " AND " IN_PLAY
#define OF_GAME_VALUES                                                                             \
    INT(POST_DEADLINE), INT(POST_CHANGE), INT(BLAME_NONE), INT(BLAME_DOUBT), INT(hosted->id)
    return (Holdup){
        db_int(store, "SELECT count(DISTINCT seat) FROM outbox WHERE state = ? AND " OF_GAME,
               INT(OUTBOX_WAITING), OF_GAME_VALUES),
        db_int(store,
               "SELECT max(sent_time) FROM outbox WHERE state = ? AND sent_time > ?"
               " AND sent_time <= ? AND sent_time - time > ? AND " OF_GAME,
               INT(OUTBOX_SENT), INT(after), INT(until), INT(PROMPT_SECONDS), OF_GAME_VALUES)};
}

gint64 holdup_last_report(Store *store, gint64 position)
{
    return db_int(store, "SELECT max(id) FROM outbox WHERE position = ?", INT(position));
}

/* A new copy inherits the blame for a refused text, so that the same refusal leaves no doubt. One
 * that has bounced stays, since it counts against the allowance. */
void holdup_replace_reports(Store *store, gint64 position, gint64 seat, gint64 last)
{
#define OLD                                                                                        \
    "position = ?1 AND ?2 IN (0, seat) AND id <= ?3"                                               \
    " AND iif(state = ?4, blame = ?5 AND bounce NOT NULL, blame != ?6)"
#define OLD_VALUES                                                                                 \
    INT(position), INT(seat), INT(last), INT(OUTBOX_SENT), INT(BLAME_LETTER), INT(BLAME_RECIPIENT)
    db_run(store,
           "UPDATE outbox AS copy SET time = old.time, blame = iif(refused NOT NULL, ?5, blame),"
           " cause = refused FROM (SELECT seat, min(time) AS time,"
           " max(iif(blame = ?5, cause, NULL)) AS refused FROM outbox WHERE " OLD
           " AND (state != ?4 OR ?7) GROUP BY seat) AS old"
           " WHERE position = ?1 AND copy.seat = old.seat AND id > ?3",
           OLD_VALUES, INT(are_bounces_believed(store, position)));
    db_run(store, "DELETE FROM outbox WHERE " OLD " AND state != ?4", OLD_VALUES);
    db_run(store, "UPDATE outbox SET blame = ?7, untold = 0 WHERE " OLD, OLD_VALUES,
           INT(BLAME_REPLACED));
}
