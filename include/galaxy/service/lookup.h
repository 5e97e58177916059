/* Finding games, seats and rules, inside a transaction. */
#pragma once

#include "galaxy/service/host.h"

/* By a name as it was typed. They refuse (EX_DATAERR) with the nearest name, which is not looked
 * for if `error` is NULL. An application is found as a seat. */
HostedGame *lookup_game(Host *host, const char *name, GError **error);
Seat *lookup_seat(Host *host, const HostedGame *hosted, const char *name, GError **error);

/* Every HostedGame, oldest first; and a game's Seats, in the order of its races. */
GPtrArray *lookup_games(Host *host);
GPtrArray *lookup_seats(Host *host, const HostedGame *hosted);

/* The game master's own rule set of that name, else the built-in one. It needs no transaction. */
Rules *lookup_rule_set(const Config *config, const char *name, GError **error);

/* Sets of GamePhases. */
enum {
    IF_OPEN = 1 << GAME_OPEN,
    IF_RUNNING = 1 << GAME_RUNNING,
    IF_ENDED = 1 << GAME_ENDED,
    IF_STARTED = IF_RUNNING | IF_ENDED,
    IF_NOT_ENDED = IF_OPEN | IF_RUNNING,
    IN_ANY_PHASE = IF_OPEN | IF_STARTED,
};

/* Refuses (EX_DATAERR) a game that is in none of them. */
gboolean check_phase(const HostedGame *hosted, guint phases, GError **error);
