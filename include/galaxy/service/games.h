/* What the game master does to a game as a whole. */
#pragma once

#include "galaxy/service/host.h"

/* All as it was typed. */
typedef struct {
    const char *name;
    const char *ruleset;      /* NULL for the standard one */
    const char *seed;         /* NULL for a random one */
    const char *races, *size; /* NULL leaves each to the rules */
    const char *description;  /* or NULL */
    const char *language;     /* NULL for the server's */
    gboolean approval, auto_start;
} NewGame;

/* Opens a game for applications. */
HostedGame *games_create(Host *host, const NewGame *wanted, GError **error);

/* Takes a started game in from the text of a game file, and mails nobody. */
HostedGame *games_import(Host *host, const char *text, int *planets, GError **error);

/* The text of a started game's file. */
char *games_export(Host *host, const HostedGame *hosted, GError **error);

/* Mails a text to every race of the game with this name, or with NULL of all that have not ended,
 * and puts it in a running game's next Broadcast Message. Returns a line for each game. */
Message *games_announce(Host *host, const char *game, const char *typed, GError **error);

/* Sets what #games, the newspaper and the welcome say of a game; "none" takes that away. */
gboolean games_describe(Host *host, const HostedGame *hosted, const char *typed, GError **error);

/* Sets the language of its players who have chosen none; "none" leaves that to the server. Returns
 * the news. */
Message *games_set_language(Host *host, HostedGame *hosted, const char *typed, GError **error);

/* That of the game with this name, or NULL; and the same as indented lines, or NULL. */
char *games_description(Host *host, const char *game);
Message *games_blurb(Host *host, const char *game);

/* These pause and resume every running game, and return the news. No pause is cut short. */
Message *games_pause_all(Host *host, const char *until, GError **error);
Message *games_resume_all(Host *host, GError **error);

/* Its players keep their records of turns made and missed. */
void games_delete(Host *host, const HostedGame *hosted);

/* Outside a transaction: a consistent copy of the database, in a new file. */
gboolean games_back_up(Host *host, const char *path, GError **error);
