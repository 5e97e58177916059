/* What a position has to tell every race, in the Broadcast Message. */
#pragma once

#include "galaxy/base/message.h"
#include "galaxy/engine/name.h"

/* The numbers are stored: add new ones at the end. */
typedef enum {
    NOTICE_TEXT, /* the game master's own words, or whatever a game file holds */
    NOTICE_DEPARTURE,
    NOTICE_RENAMING,
    NOTICE_GALAXY_FULL,
    NOTICE_ENDING, /* by the game master */
    /* A published treaty is one of the first, one of the second, and the third for each event. */
    NOTICE_TREATY, /* `race` published it; the text is the other parties, joined by ", " */
    NOTICE_TREATY_TEXT,
    NOTICE_TREATY_EVENT, /* `race` did it, and `new_name` is the publisher */
    NOTICE_KINDS,
} NoticeKind;

typedef struct {
    NoticeKind kind;
    Name race, new_name;     /* as they were then; empty where the kind has none */
    char *text;              /* NULL unless notice_has_text */
    int event, turn, planet; /* of a NOTICE_TREATY_EVENT, as in a TreatyEvent */
} Notice;

static inline gboolean notice_has_text(const Notice *notice)
{
    return notice->kind == NOTICE_TEXT || notice->kind == NOTICE_TREATY ||
           notice->kind == NOTICE_TREATY_TEXT;
}

/* An array of Notices that owns their texts. */
GArray *notices_new(void);
GArray *notices_copy(const GArray *notices);

static inline Notice *notice_at(const GArray *notices, guint index)
{
    return &g_array_index(notices, Notice, index);
}

/* Adds one with no arguments yet, and returns it. */
Notice *notices_add(GArray *notices, NoticeKind kind);
void notices_add_text(GArray *notices, const char *text);

Message *notice_message(const Notice *notice);
