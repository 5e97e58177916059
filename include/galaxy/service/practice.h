/* Practice games. Each has a database of its own, which holds that game alone, and a host that
 * posts nothing. A random token is the only way to it. `config` is the server's. */
#pragma once

#include "galaxy/service/access.h"

enum {
    PRACTICE_SILENCE = 7 * DAY, /* without an order, after which a game is deleted */
    PRACTICE_TURNS = 100,
    PRACTICE_ORDER_BYTES = 16 << 10,
};

/* Against gentle rivals, or against the computer races of a real game. */
typedef enum { PRACTICE_EASY, PRACTICE_HARD } PracticeLevel;

typedef struct {
    PracticeLevel level;
    const Language *language; /* of the first letters. The later ones are in the host's asker's */
} PracticeWish;

/* ---- Outside a transaction ---- */

/* Makes a game and returns its token. NULL without an error means that there is no room. */
char *practice_begin(const Config *config, PracticeWish wish, GError **error);

/* Puts a new game in the place of the token's, once nobody is using that. FALSE without an error
 * means that the token has none. */
gboolean practice_begin_afresh(const Config *config, const char *token, PracticeWish wish,
                               GError **error);

gboolean practice_exists(const Config *config, const char *token);

/* The game is not deleted while its host is open. NULL without an error means that the token, which
 * may be any text, has none. */
Host *practice_open(const Config *config, const char *token, GError **error);

/* Deletes the silent games, and what a kill has left of others. */
void practice_tend(const Config *config);

/* ---- In a transaction of the game's own host ---- */

/* NULL only after a failure. */
Player *practice_player(Host *host);

/* Before an order: refuses if the game has used up its room on the disk. */
gboolean practice_check_room(Host *host, GError **error);

/* After an order, which ends the silence. If its player has finished the turn, this runs that, and
 * ends the game after its last. If the turn cannot run, the transaction fails. */
void practice_go_on(Host *host);
