/* The orders of the seats that the computer plays. `seats` are all of a game's seats. */
#pragma once

#include "galaxy/service/host.h"

/* A BotLetter with its author. */
typedef struct {
    int author, reader;
    Message *text;
} BotWords;

/* An array of those that owns their texts. */
GArray *bot_words_new(void);

/* Runs the orders of the bots that have given none in the present turn of a whole game, and returns
 * their JournalEntries. It adds their letters to `words`, and reads and writes nothing in the
 * database. */
GPtrArray *bots_play(Host *host, Game *game, const GPtrArray *seats, GArray *words);

/* Journals those like any player's, and saves the seats. */
void bots_record(Host *host, const HostedGame *hosted, const GPtrArray *seats,
                 const GPtrArray *entries);
