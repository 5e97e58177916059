/* Who gets in: bans and quotas, passwords, and codes. `client` is who has asked, for the log. */
#pragma once

#include "galaxy/service/post.h"

/* ---- Whom the server listens to and writes to, before anybody has logged in ---- */

/* Why something that has come in is to be ignored, for the log; or NULL. Its fingerprint is
 * remembered, so that it is ignored if it comes again. */
const char *screening_cause_to_drop(Host *host, const char *sender, const char *fingerprint);

/* Each mailbox has `answers` an hour for each of these, so that letters forged in its name use up
 * only those of their own sort. */
typedef enum {
    ANSWER_ANY,
    ANSWER_APPLICATION, /* to a mailbox's own application */
    ANSWER_OWN_SEAT,    /* a code that concerns a seat which it has */
    ANSWER_SIGN_IN,     /* a link that signs a browser in */
} AnswerSort;

/* Whether an address that has not logged in may get another letter. If so it is counted, and if not
 * that is logged. `spam`: what asks for the letter has been flagged by a filter. */
gboolean screening_may_write(Host *host, const char *address, AnswerSort sort, gboolean spam);

/* Whether an application from there is worth costly work. Nothing is counted. */
gboolean screening_has_room(Host *host, const char *address, gboolean spam);

/* Whether it may be told once more today that it has asked for nothing. If so it is counted. */
gboolean screening_may_prompt(Host *host, const char *address);

/* Sends a letter that screening_may_write has allowed; past `all_answers`, later. It has no seat
 * and no files. `code` is the one that it tells, or NULL. */
void screening_answer(Host *host, Post post, const char *code);

/* For each call of cron: sends deferred answers, and prunes old codes, counts and fingerprints. */
void screening_tend(Host *host);

/* ---- Bans. One of an address covers its +tags, and one of *@DOMAIN the subdomains too. ---- */

/* Each returns the news for the game master. */
Message *ban_add(Host *host, const char *typed, GError **error);
Message *ban_lift(Host *host, const char *typed, GError **error);

/* Whether a ban covers an address. The answer does not show who plays. */
gboolean ban_covers(Host *host, const char *address);

/* Whether its letters are dropped. The game master's never are, and a player's only by a ban of
 * that very address. */
gboolean screening_shuts_out(Host *host, const char *address);

/* ---- Passwords. Wrong ones are logged, and many alert the game master, but nothing is locked or
 * slowed: a front that answers faster than mail must limit guessing itself. ---- */

/* A race that has logged in, for the length of a transaction. */
typedef struct {
    HostedGame *hosted;
    Seat *seat;
    char *password;    /* to be blanked in all that is kept or passed on; may be NULL */
    StandIn *stand_in; /* if that is who has logged in; NULL for the seat's own player */
} Player;

/* NULL for a wrong game and a wrong password alike, which is counted as a failure. */
Player *login_race(Host *host, const char *game, const char *password, const char *client);

/* The same without counting, to learn how to read a letter that is about to log in. */
Player *login_peek(Host *host, const char *game, const char *password);

/* Blanks the player's password in a text, if it is known; for the seat's own player, its stand-ins'
 * too. */
void player_blank(Host *host, const Player *player, GString *text);

void player_free(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

/* Counts a request of the race, unless it is one too many in this hour. The first few of those get
 * an error; later ones are only logged, and are not to be answered. Its stand-ins have a count of
 * their own, so that they cannot shut its player out. */
gboolean login_count_request(Host *host, const Player *player, GError **error);

/* Logs a wrong password or code, and alerts the game master if there are many. */
void login_count_failure(Host *host, const char *client);

/* Whether these words are those of the game master's password. */
gboolean login_is_gm_password(const Host *host, GStrv words);

/* Alerts the game master that the password has come from an address that may not use it. */
void login_alert_of_sender(Host *host, const char *sender);

/* ---- Confirmation codes, which prove who reads an address ---- */

/* What waits for a code. Stored letters. */
typedef enum {
    CODE_FOR_JOINING = 'J',
    CODE_FOR_COMMANDS = 'G',
    CODE_FOR_STANDBY = 'B',
    CODE_FOR_WITHDRAWAL = 'W',
    CODE_FOR_PASSWORD = 'P',
    CODE_FOR_STOPPING = 'S',
    CODE_FOR_STAND_IN = 'T',
} CodeKind;

/* A new code that works once, for two days. The database holds neither the code nor, in readable
 * form, what waits for it, which may include a password. */
char *code_issue(Host *host, CodeKind kind, const char *waiting);

/* The letter last queued tells this code, whose two days are to begin when that has left. */
void code_follow_letter(Host *host, const char *code);

/* What waited for a code as a person typed it. A wrong one counts as a failed login of `client`.
 * The language that was asked for with it is the asker's again. */
char *code_redeem(Host *host, const char *code, const char *client, CodeKind *kind, GError **error);
