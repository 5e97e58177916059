/* Whether a race still stands where it stood when its player last looked. */
#pragma once

#include "galaxy/service/access.h"

/* A word that changes with each turn and rollback, and with all that changes the race itself, its
 * planets or its ships. It differs between seats, and is made of nothing that the race cannot
 * know. NULL only after a failure. */
char *situation_word(Host *host, const Player *player);

/* The status of the refusal of an order that was made for another word. */
enum { SITUATION_CHANGED = EX_PROTOCOL };

/* Tells a seat under its present player from any other that a game of this name has had. A new name
 * or password leaves it alone. */
char *situation_tenure(Host *host, const Player *player);

typedef struct {
    gint64 number; /* it grows each time that the game is taken back, by a rollback or a restore */
    int standing;  /* the last turn whose orders all stood, the last time */
} Timeline;

Timeline situation_timeline(Host *host, const HostedGame *hosted);
