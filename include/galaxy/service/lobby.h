/* What anybody may see: the games and the manual. */
#pragma once

#include "galaxy/service/host.h"

typedef struct {
    Name name, ruleset;
    char *schedule;
    gboolean started;
    int turn;
    int races; /* living */
    int seats; /* that make it full; 0 for as many as a game can have */
    gboolean full;
} Listing;

/* A Listing for each game that has not ended, oldest first. */
GArray *lobby_games(Host *host);

/* The players' manual: for the game of this name in any letter case, or else for those in which the
 * address plays. Either may be NULL. */
Message *manual_for(Host *host, const char *game, const char *address);
