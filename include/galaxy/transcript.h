/* A finished game's record: all that is needed to play it again, and nothing of its players.
 * docs/audit.md describes the file. */
#pragma once

#include "galaxy/store.h"

enum { TRANSCRIPT_BYTES_MAX = 1 << 30 };

/* How the game came to a turn. */
typedef enum { BY_START, BY_IMPORT, BY_RUN, BY_ROLLBACK } Arrival;

/* A stay in one turn. A rollback makes a second stay in the turn that it returns to. */
typedef struct {
    Arrival arrival;
    int turn;
    gint64 time;
    char *position;     /* its position_digest as the reports showed it; NULL after a rollback */
    GPtrArray *entries; /* Entry, with no notes: only time, kind, race and text count */
    char *seal;
} Stay;

typedef struct {
    char *server; /* the version that wrote it */
    char *rules;  /* the text that the opening's rules are read from */
    double size;  /* that the game master asked for, or 0 */
    Game *opening;
    GPtrArray *stays; /* Stay, in the order in which they happened */
} Transcript;

/* With this version as its server, and no stays. */
Transcript *transcript_new(void);
Stay *transcript_add_stay(Transcript *transcript, Arrival arrival, int turn, gint64 time);

/* What the seal of the stay at this place must be: a hash of all else in the stay, and of the seal
 * before it. */
char *transcript_seal(const Transcript *transcript, guint place);

char *transcript_print(const Transcript *transcript);

/* Checks the form, not the play. An error (EX_DATAERR) names the place of what is wrong. */
Transcript *transcript_parse(const char *text, GError **error);

void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)
