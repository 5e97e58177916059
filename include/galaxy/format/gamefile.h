/* The game file: a started game as JSON. docs/game-file.md describes it. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/seat.h"

enum { GAME_FILE_BYTES_MAX = 256 << 20 };

typedef struct {
    Game *game;
    char *salt;
    GPtrArray *seats;     /* Seat, one for each race and in their order */
    GPtrArray *orders;    /* StoredOrder, in order of arrival */
    GPtrArray *stand_ins; /* StandIn, with ids that count from 1 once it is parsed; may be NULL */
    char *schedule;       /* the host checks it; NULL if the file has none */
    char *description;    /* likewise */
    const Language *language; /* or NULL */
    gboolean paused;
    gint64 paused_until; /* Unix time; 0 for no end */
} GameFile;

/* Returns a reference to the rule set of that name. */
typedef Rules *RulesFinder(const char *name, void *data, GError **error);

/* Checks everything. An error (EX_DATAERR) names the place of what is wrong. `find` is asked for
 * the rules if the file carries no copy of its own; a file without a seed gets `spare_seed`. */
GameFile *game_file_parse(const char *text, RulesFinder *find, void *data, const char *spare_seed,
                          GError **error);

/* Parsing the result gives the same game, and printing that gives the same text. */
char *game_file_print(const GameFile *file);

void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* Sets one value as the game file names it, with import's checks. `kind` is "planet", "race" or
 * "group"; `id` a planet's number, a race's name or RACE/NUMBER. Returns the corrected copy. */
Game *game_edit(const Game *game, const char *kind, const char *id, const char *key,
                const char *value, GError **error);
