/* A finished game's record: all that is needed to play it again, and nothing of its players.
 * docs/audit.md describes the file. */
#pragma once

#include "galaxy/format/journal.h"

enum { RECORD_FORMAT = 2, RECORD_BYTES_MAX = 1 << 30 };

/* How the game came to a turn. */
typedef enum { BY_START, BY_IMPORT, BY_RUN, BY_ROLLBACK } Arrival;

/* One time that the game came to a turn, and what was done until it left. A rollback records the
 * turn that it returns to once more. */
typedef struct {
    Arrival arrival;
    int turn;
    gint64 time;
    Revision revision;  /* of the rules that ran it; 0 unless BY_RUN */
    char *position;     /* its record_digest as the reports showed it; NULL after a rollback */
    GPtrArray *entries; /* JournalEntry, with no notes: only time, kind, race and text count */
    char *seal;
} RecordedTurn;

typedef struct {
    int format;
    char *server; /* the version that wrote it */
    char *rules;  /* the text that the opening's rules are read from */
    double size;  /* that the game master asked for, or 0 */
    Game *opening;
    GPtrArray *turns; /* RecordedTurn, in the order in which they happened */
} Record;

/* In the present format, with this version as its server, and no turns. */
Record *record_new(void);
RecordedTurn *record_add_turn(Record *record, Arrival arrival, int turn, gint64 time);

/* The hash by which this record knows a whole position. */
char *record_digest(const Record *record, const Game *game);

/* What the seal of the turn at this place must be: a hash of all else in the turn, and of the seal
 * before it. */
char *record_seal(const Record *record, guint place);

char *record_print(const Record *record);

/* Checks the form, not the play. An error (EX_DATAERR) names the place of what is wrong. */
Record *record_parse(const char *text, GError **error);

void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)
