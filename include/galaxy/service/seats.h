/* What the game master does to a game's seats, which go by their races' names. Each change is noted
 * in the journal and told to the player, and each function returns the news for the game master.
 * A NULL password is invented. With NULL for a character, the characters take turns. */
#pragma once

#include "galaxy/service/host.h"

/* All as it was typed. What was not given is NULL. */
typedef struct {
    const char *race, *team;
    gboolean bot;
    const char *address, *password, *language; /* of a person */
    const char *character, *level;             /* of a bot */
} NewSeat;

/* In an open game. The last seat starts one that starts itself. */
Message *seats_add(Host *host, HostedGame *hosted, const NewSeat *wanted, GError **error);

typedef Message *SeatService(Host *host, HostedGame *hosted, const char *race, GError **error);

/* Of an application. */
SeatService seats_approve, seats_reject;

/* Deletes a seat or an application of an open game, or takes a race out of a running one. */
SeatService seats_remove;

SeatService seats_mute, seats_unmute;

/* Mails the last report again; with NULL, to every race. */
SeatService seats_resend;

typedef Message *SeatChange(Host *host, HostedGame *hosted, const char *race, const char *typed,
                            GError **error);

/* These take a name, a password and a text to mail. */
SeatChange seats_rename, seats_renew_password, seats_tell;

/* Takes an address, to which waiting mail goes too. A bot's seat is handed over. */
SeatChange seats_move;

/* Takes an address. That person gets the seat, with a password, the last report and a clean start.
 */
SeatChange seats_hand_over;

/* The character and the level may be NULL. A bot keeps its character unless another is named, and
 * its level unless either is. */
Message *seats_give_to_bot(Host *host, HostedGame *hosted, const char *race, const char *typed,
                           const char *level, GError **error);
