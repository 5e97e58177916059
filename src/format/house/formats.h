/* What the house rules' formats share. */
#pragma once

#include "../gamefile/read.h"
#include "../pieces/piece_coder.h"
#include "../report/section.h"
#include "galaxy/format/piece.h"

extern const HouseFormat market_format, upkeep_format, veterans_format, events_format, paper_format;

void market_code(Coder *coder, Game *game, int kind, int number);
void market_write(const Game *game, json_t *top);
void market_read(const Reading *reading, const Node *top);

/* A race's object in a game file that is being written. */
static inline json_t *race_object(json_t *top, int race)
{
    return json_array_get(json_object_get(top, "races"), race);
}

/* The place of the race whose section is being made. */
static inline int race_place(const View *view, const KnownRace *race)
{
    return (int)(race - view->races);
}

#define IN_ENGLISH(summary)                                                                        \
    static void summarise(const View *view, GString *out)                                          \
    {                                                                                              \
        g_autoptr(Message) lines = message_new();                                                  \
        summary(view, lines);                                                                      \
        message_append(lines, ENGLISH, out);                                                       \
    }
