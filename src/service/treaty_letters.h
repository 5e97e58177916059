/* Telling people what has happened to their treaties, and what the bots have to say. */
#pragma once

#include "galaxy/service/host.h"

/* For each race, the last event that is no news. The caller frees the array. */
int *treaty_marks(const Game *game);

/* After an order of `author`, or with NO_RACE a change by the game master: a letter to each other
 * person who has news. */
void treaty_letters_of_change(Host *host, const HostedGame *hosted, const Game *game,
                              const int *marks, int author);

/* Its two halves, for a caller whose own reply is to leave first. The second takes the array over.
 */
GArray *treaty_letters_compose(Host *host, const HostedGame *hosted, const Game *game,
                               const int *marks, int author);
void treaty_letters_queue(Host *host, GArray *letters);

/* After a turn: one letter to each person who has news, or is the reader of any BotWords. */
void treaty_letters_of_turn(Host *host, const HostedGame *hosted, const Game *game,
                            const int *marks, const GArray *words);
