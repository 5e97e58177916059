/* A turn's reports, in steps that let them be made while the database is free. */
#pragma once

#include "pile.h"

typedef struct Mailing Mailing;

/* Reads what the reports need beside the game. It borrows that and the Seats, of which those that
 * were dead when the caller read them get only a game's last report; and the JournalEntries
 * that have the news of standing orders, which may be NULL. */
Mailing *mailing_new(Host *host, const HostedGame *hosted, const Game *game, const GPtrArray *seats,
                     const GPtrArray *entries);
void mailing_free(Mailing *mailing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mailing, mailing_free)

/* Differs whenever the game's version does, or the same game would give other letters. */
char *mailing_version(const Mailing *mailing, const char *of_game);

/* As the aside's work, on all processors. `game` is the mailing's, with the readers' memory. */
Pile *mailing_compose(const Mailing *mailing, const Game *game, Aside *aside);
