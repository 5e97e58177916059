/* Passing a race's words on to others. Each letter is composed afresh, and
 * shows no address or password. */
#pragma once

#include "galaxy/service/access.h"

typedef struct {
    const char *text;
    const Player *author; /* NULL for an anonymous one, who can write only to a single reader */
    const char *sender;   /* the address that it came from; may be NULL if there is an author */

    /* These two matter only if it is anonymous. */
    gboolean spam;                /* a filter has flagged it */
    const char *const *passwords; /* what was given at a failed login, up to a NULL; or NULL */
} Relay;

/* The seat of a race that can be written to. */
Seat *diplomacy_reader(Host *host, const char *game, const char *race, GError **error);

/* Names are given as they were typed, and set as they are meant. A bot mails its answer at once,
 * so a letter to one needs no receipt. */
gboolean diplomacy_to_race(Host *host, const Relay *relay, const char *game, const char *race,
                           Name reader, GError **error);
gboolean diplomacy_to_gm(Host *host, const Relay *relay, GError **error);
gboolean diplomacy_to_wall(Host *host, const Relay *relay, GError **error);
gboolean diplomacy_to_conference(Host *host, const Relay *relay, const char *typed, Name conference,
                                 GError **error);

typedef struct {
    int from, to; /* planets */
} Hypercast;

/* From a planet of the author's own to whoever is at another. */
gboolean diplomacy_hypercast(Host *host, const Relay *relay, const char *from, const char *to,
                             Hypercast *planets, GError **error);
