/* What the host knows of the player behind a race. A rollback leaves all this alone. */
#pragma once

#include "galaxy/base/packing.h"
#include "galaxy/engine/name.h"

typedef struct {
    gint64 id;   /* in the store; 0 until it is saved */
    gint64 game; /* likewise */
    int race;    /* NO_RACE until the game starts */
    Name name;   /* these three follow the race, once there is one */
    Name team;
    gboolean dead;
    Name bot;      /* the character that the computer plays it as; empty for a person's */
    char *address; /* these two are NULL for a bot's */
    char *password_hash;
    char *team_hash;   /* of the team's password, if the player joined by mail */
    char *application; /* while it waits for approval: the applicant's word, sealed; else NULL */
    Packing packing;
    const Language *language;      /* that the player has chosen, or NULL */
    const Language *game_language; /* its game's default when it was read, or NULL */
    gboolean news, html, json;
    gboolean muted;
    int ordered_turn;  /* the last turn in which it gave an order, or -1 */
    int finished_turn; /* the last turn for which it sent #finish, or -1 */
    gboolean quit;     /* its last order had a Q */
} Seat;

enum { STAND_IN_TURNS = 5, STAND_IN_TURNS_MAX = 20, STAND_INS_MAX = 3 };

/* A second password of a seat, from O TEMPPASS. */
typedef struct {
    gint64 id; /* in the store, where none is used twice; 0 until it is saved */
    int race;
    int last_turn; /* in which it gives orders */
    char *password_hash;
    char *address;      /* that the player has named, or NULL */
    gboolean confirmed; /* that address has asked for its mail */
} StandIn;

/* NULL for NULL. */
StandIn *stand_in_copy(const StandIn *stand_in);
void stand_in_free(StandIn *stand_in);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StandIn, stand_in_free)

/* An order that waits for its turn. */
typedef struct {
    gint64 id; /* in the store; 0 until it is read from there */
    int race;
    int turn;
    char *text;       /* as order_redact left it */
    char *sender;     /* may be NULL */
    char *message_id; /* of its letter, to thread the reply; may be NULL */
    gint64 stand_in;  /* the id of the one that gave it; 0 for the seat's own player */
} StoredOrder;

/* A seat with the default options and no address or password. */
Seat *seat_new(const char *name);
void seat_free(Seat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seat, seat_free)

static inline gboolean seat_is_bot(const Seat *seat)
{
    return seat->bot[0] != '\0';
}

void stored_order_free(StoredOrder *order);

enum { PASSWORD_SHORTEST = 8, PASSWORD_LONGEST = 20 };

/* Refuses (EX_DATAERR), without quoting it, what is not 8 to 20 Latin letters and digits. */
gboolean password_check(const char *password, GError **error);

/* The salt that a new game's passwords share, so that a password alone finds its race. */
char *password_salt(const char *game, const char *seed);

/* The only form in which a password is kept. No password looks like a hash. */
char *password_hash(const char *salt, const char *password);
gboolean password_is_hash(const char *text);
