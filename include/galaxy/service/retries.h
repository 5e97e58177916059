/* The answers that a seat's requests have had, by keys that their sender chose, so that a retry
 * need run nothing. A key is kept until the seat changes hands; an answer, among the last few. */
#pragma once

#include "galaxy/service/access.h"

/* NULL if the key is new, and empty if its answer is no longer kept. `taken_back` is told whether a
 * rollback has undone the turn in which it was used. */
char *retries_find(Host *host, const Player *player, const char *key, gboolean *taken_back);

void retries_keep(Host *host, const Player *player, const char *key, const char *answer);
