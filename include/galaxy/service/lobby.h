/* What anybody may see: the games and the manual. */
#pragma once

#include "galaxy/engine/bulletin.h"
#include "galaxy/service/host.h"

typedef struct {
    Name name, ruleset;
    char *schedule;
    gboolean started;
    int turn;
    int races; /* living */
    int seats; /* that make it full; 0 for as many as a game can have */
    gboolean full;
    int vacancies; /* seats that wait for a standby player */
} Listing;

/* A Listing for each game that has not ended, oldest first. */
GArray *lobby_games(Host *host);

/* The same of one game. */
Listing lobby_listing(Host *host, const HostedGame *hosted);
void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* The most races in one of its teams; 0 if it has none. */
int lobby_team_size(Host *host, const HostedGame *hosted);

/* What its rules change in the manual and add to it; nothing for the standard ones. */
Message *lobby_rules(Host *host, const HostedGame *hosted, const Language *language);

/* The HostedGames that have ended, the latest first. */
GPtrArray *lobby_ended_games(Host *host);

/* An ended game as its last reports showed it. NULL only after a failure of the store. */
Bulletin *lobby_result(Host *host, const HostedGame *hosted);

/* The players' manual: for the game of this name in any letter case, or else for those in which the
 * address plays. Either may be NULL. */
Message *manual_for(Host *host, const char *game, const char *address, const Language *language);

/* Its text alone, for a server with these addresses. `url` is NULL if it has no web front. */
char *manual_text(const Language *language, const char *address, const char *gm, const char *url);
