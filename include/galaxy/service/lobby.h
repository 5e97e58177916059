/* The games as anybody may see them. */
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
