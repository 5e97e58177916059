/* What the game master does to a game as a whole, inside a transaction. After a refusal the caller
 * undoes the transaction. */
#pragma once

#include "galaxy/service/host.h"

/* Refuses what is no name for a game, or is another game's in any letter case. */
gboolean games_parse_name(Host *host, const char *typed, Name name, GError **error);

typedef struct {
    Name name;           /* from games_parse_name */
    const char *ruleset; /* NULL for the standard one */
    const char *seed;    /* NULL for a random one */
    int races, size;     /* 0 leaves each to the rules */
    gboolean approval, auto_start;
} NewGame;

/* Opens a game for applications. */
HostedGame *games_create(Host *host, const NewGame *wanted, GError **error);

/* Takes a started game in from the text of a game file, and mails nobody. */
HostedGame *games_import(Host *host, const char *text, int *planets, GError **error);

/* The text of a started game's file. NULL only after a failure. */
char *games_export(Host *host, const HostedGame *hosted);

/* Mails a text to every race, and puts it in a running game's next Broadcast Message. */
gboolean games_announce(Host *host, HostedGame *hosted, const char *text, GError **error);

/* Corrects one value of a running game, as game_edit does. */
gboolean games_edit(Host *host, HostedGame *hosted, const char *kind, const char *id,
                    const char *key, const char *value, GError **error);

/* Goes back to the moment before `turn` was run, and tells the players. `seed_is_known` is set if
 * the game's last reports had revealed it. */
gboolean games_roll_back(Host *host, HostedGame *hosted, int turn, gboolean *seed_is_known,
                         GError **error);

void games_delete(Host *host, const HostedGame *hosted);

/* Outside a transaction: a consistent copy of the database, in a new file. */
gboolean games_back_up(Host *host, const char *path, GError **error);
