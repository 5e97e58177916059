/* Whether a race still stands where it stood when its player last looked. */
#pragma once

#include "galaxy/service/access.h"

/* A word that changes with each turn and rollback, and with all that changes the race itself, its
 * planets or its ships. It differs between seats, and is made of nothing that the race cannot
 * know. NULL only after a failure. */
char *situation_word(Host *host, const Player *player);

/* The status of the refusal of an order that was made for another word. */
enum { SITUATION_CHANGED = EX_PROTOCOL };
