/* What has been done to a game between its turns. */
#pragma once

#include "galaxy/engine/game.h"

/* Stored numbers. */
typedef enum {
    JOURNAL_NOTE,         /* changes no position */
    JOURNAL_STORED_ORDER, /* ran as its position's turn began, and is part of it AS_RUN */
    JOURNAL_ORDER,
    JOURNAL_ANNOUNCE,
    JOURNAL_RENAME,
    JOURNAL_REMOVE,
    JOURNAL_EDIT,
    JOURNAL_END,
    JOURNAL_RESTORE,   /* changes no position: the game went on from a backup of the entry's time */
    JOURNAL_PLANS,     /* what standing orders wrote just before the turn that gave its position */
    JOURNAL_PLAN_NEWS, /* changes no position: what the report's letter tells of that */
} JournalKind;

#define RESTORE_TEXT "the game was restored from a backup of this moment"

typedef struct {
    gint64 time;
    int turn; /* -1 before the start */
    gboolean undone;
    JournalKind kind;
    int race; /* or NO_RACE */
    char *text;
    gint64 position; /* 0 before the start */
} JournalEntry;

void journal_entry_free(JournalEntry *entry);
