/* The database that holds every game. Times are Unix times.
 *
 * A failure sticks: the first one is kept, every later call does nothing and finds nothing, and
 * store_commit reports it and undoes the transaction. So callers check once, at the commit. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/seat.h"
#include "galaxy/format/journal.h"

typedef struct Store Store;

/* Creates the database if need be, and migrates an older one. A newer, foreign or damaged one is
 * refused untouched. Waiting more than `lock_wait` seconds for a lock is an EX_TEMPFAIL error. */
Store *store_open(const char *path, int lock_wait, GError **error);
void store_close(Store *store);

/* Outside a transaction: whether its file is still at its path, and has this release's format. */
gboolean store_is_current(Store *store);

typedef enum { READING, WRITING } Access;

/* A reader sees one moment and holds nobody up; writers take turns. */
void store_begin(Store *store, Access access);

/* Each ends the transaction and clears the failure. store_abort reports one if there was one. */
gboolean store_commit(Store *store, GError **error);
gboolean store_abort(Store *store, GError **error);

gboolean store_failed(const Store *store);

/* Makes the transaction fail with this error, which it takes over. */
void store_fail(Store *store, GError *error);

/* A step is a part of a transaction that can be undone alone. */
void store_begin_step(Store *store);
void store_end_step(Store *store, gboolean keep);

/* Outside a transaction: a consistent copy in a new file, in which each game that has not ended has
 * a JOURNAL_RESTORE of this time; and a check of every page. */
gboolean store_backup(Store *store, const char *path, gint64 time, GError **error);
gboolean store_check(Store *store, GError **error);

/* ---- Games ---- */

/* Stored numbers. */
typedef enum { GAME_OPEN, GAME_RUNNING, GAME_ENDED } GamePhase;

typedef struct {
    gint64 id; /* 0 until it is saved */
    Name name;
    GamePhase phase;
    int turn;
    gint64 position; /* the present turn's; 0 while the game is open */
    Name ruleset;
    char *rules; /* as rules_print wrote them */
    char *seed, *salt;
    int seats;           /* that make it full */
    double size;         /* that the game master asked for, or 0 */
    gboolean approval;   /* applications wait for the game master */
    gboolean auto_start; /* when full */
    char *schedule;
    gint64 deadline, reminder; /* when each is due; 0 for never */
    gboolean paused;
    gint64 paused_until;      /* 0 for no end */
    const Language *language; /* of players who have chosen none; NULL for the server's */
} HostedGame;

void hosted_game_free(HostedGame *hosted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HostedGame, hosted_game_free)

/* NULL if there is none. */
HostedGame *store_find_game(Store *store, const char *name);
HostedGame *store_game(Store *store, gint64 id);

/* Every HostedGame, oldest first. */
GPtrArray *store_games(Store *store);

void store_save_game(Store *store, HostedGame *hosted);
void store_delete_game(Store *store, const HostedGame *hosted);

/* NULL only after a failure. */
Rules *store_rules(Store *store, const HostedGame *hosted);

/* ---- Seats. An application that waits for approval is not yet a seat. ---- */

/* Seats in order of arrival, which in a started game is the order of the races. */
GPtrArray *store_seats(Store *store, const HostedGame *hosted);
GPtrArray *store_applications(Store *store, const HostedGame *hosted);

/* The seats, in any game, that subscribe to a conference. */
GPtrArray *store_subscribers(Store *store, const char *conference);
gboolean store_others_subscribe(Store *store, const char *conference, const Seat *seat);

/* NULL if there is none. By name, applications are found too. */
Seat *store_seat_by_name(Store *store, const HostedGame *hosted, const char *name);
Seat *store_seat_by_password(Store *store, const HostedGame *hosted, const char *hash);

void store_save_seat(Store *store, Seat *seat);
void store_delete_seat(Store *store, const Seat *seat);

/* What an address has chosen, as a standby player or else for its newest seat; or NULL. */
const Language *store_language_at(Store *store, const char *address);

/* ---- Positions. Each turn's is kept as the turn made it, and as orders have left it. ---- */

typedef struct {
    gint64 id;
    int turn;
    gint64 time;
} Position;

typedef enum { AS_RUN, AS_LEFT } Moment;

/* The game's Positions, oldest first, without those that a rollback has undone. */
GArray *store_positions(Store *store, const HostedGame *hosted);

/* That of one turn; FALSE if there is none. */
gboolean store_find_position(Store *store, const HostedGame *hosted, int turn, Position *position);

gboolean store_is_undone(Store *store, gint64 position);

/* The loaders return NULL or FALSE only after a failure. */
Game *store_load(Store *store, const HostedGame *hosted, gint64 position, Moment moment);

/* The present position without any groups, battles or bombings; then the groups of the races
 * marked in `wanted`; then all that is still missing. */
Game *store_load_core(Store *store, const HostedGame *hosted);
gboolean store_load_groups(Store *store, const HostedGame *hosted, Game *game,
                           const gboolean *wanted);
gboolean store_load_rest(Store *store, const HostedGame *hosted, Game *game);

/* As store_load_core, but a damaged position gives NULL and no failure. */
Game *store_load_core_if_sound(Store *store, const HostedGame *hosted);

/* Makes the game's new turn the present position. This and the next two also bring the record and
 * the seats' names and deaths up to date, and save the record. */
void store_add_position(Store *store, HostedGame *hosted, const Game *game, gint64 time);

/* Writes what has changed in the present position. Groups that are not loaded stay as they are. */
void store_change_position(Store *store, HostedGame *hosted, const Game *game);

/* Makes an earlier position the present one, as it was left, and returns it. Later ones are kept.
 */
Game *store_return_to(Store *store, HostedGame *hosted, const Position *position);

/* ---- The journal ---- */

/* Adds an entry to the present position. */
void store_journal(Store *store, const HostedGame *hosted, gint64 time, JournalKind kind, int race,
                   const char *text);

/* The JournalEntries of one position, or with 0 of the whole game, oldest first. */
GPtrArray *store_entries(Store *store, const HostedGame *hosted, gint64 position);

/* Those of one kind, of one position. */
GPtrArray *store_entries_of_kind(Store *store, const HostedGame *hosted, gint64 position,
                                 JournalKind kind);

/* The text of a race's last order that no rollback has undone, or NULL. */
char *store_last_order(Store *store, const HostedGame *hosted, int race);

/* ---- Stored orders. One that has run is kept, to run again if its turn is rolled back. ---- */

void store_add_order(Store *store, const HostedGame *hosted, const StoredOrder *order);

/* The StoredOrders for the turns from `first` to `last`, in order of arrival. */
GPtrArray *store_orders(Store *store, const HostedGame *hosted, int first, int last);

/* All of one race, by turn. */
GPtrArray *store_orders_of(Store *store, const HostedGame *hosted, int race);

/* By its id. Its race and its turn stay as they are. */
void store_change_order(Store *store, const StoredOrder *order);
void store_delete_order(Store *store, const StoredOrder *order);

/* How many a race has for turns after the present one. */
int store_count_orders(Store *store, const HostedGame *hosted, int race);

typedef struct {
    gint64 commands, bytes;
} OrdersSize;

/* Of all that a race has for one turn. */
OrdersSize store_size_of_orders(Store *store, const HostedGame *hosted, int race, int turn);

void store_discard_orders(Store *store, const HostedGame *hosted, int race, int first, int last);
void store_discard_orders_of(Store *store, const StandIn *stand_in, int turn);

/* ---- The server's own records ---- */

/* Remembers a letter; FALSE if it was already known. */
gboolean store_add_letter(Store *store, const char *fingerprint, gint64 time);

/* How often something has happened since a time; and one more occurrence. A day is remembered. */
int store_count(Store *store, const char *what, gint64 since);
void store_tally(Store *store, const char *what, gint64 time);

/* A confirmation code's hash, with what waits for it. Taking it forgets it; NULL if it is unknown
 * or has expired. */
void store_add_code(Store *store, const char *hash, const char *sealed, gint64 expiry);
char *store_take_code(Store *store, const char *hash, gint64 now);

gboolean store_is_banned(Store *store, const char *address);
void store_set_banned(Store *store, const char *address, gboolean banned);

/* Named numbers, such as when cron last called; 0 if never set. */
gint64 store_fact(Store *store, const char *name);
void store_set_fact(Store *store, const char *name, gint64 value);

/* The server's log, which keeps its latest lines; and the last `count` of them as JournalEntries.
 */
void store_log(Store *store, gint64 time, const char *line);
GPtrArray *store_log_entries(Store *store, int count);
