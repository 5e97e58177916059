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
    NOTICE_KINDS,
} NoticeKind;

typedef struct {
    NoticeKind kind;
    Name race, new_name; /* as they were then; empty where the kind has none */
    char *text;          /* NULL but in a NOTICE_TEXT */
} Notice;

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
