/* From an application to a seat. Nothing is kept but a sealed copy of the application until its
 * address is confirmed, and then all is checked again. */
#pragma once

#include "galaxy/service/host.h"

/* All as it was typed, and borrowed. What was not given is empty. */
typedef struct {
    const char *game;
    const char *team, *team_password;
    const char *team_hash; /* from joining_hash_team_password; may be NULL */
    const char *race;
    const char *word; /* with which the password is to start */
    const char *address;
    Packing packing;
    gboolean news;
    const char *remark; /* for the game master */
} Application;

/* Outside a transaction: the slow part of an application with a team's password, done while nobody
 * waits for the database. It is costly, so ask screening_has_room first. Empty if the game needs
 * none. An application works without it too. */
char *joining_hash_team_password(Host *host, const char *game, const char *password);

/* An application that has passed the checks. */
typedef struct {
    HostedGame *hosted;
    Seat *seat;
    /* The address has joined already, and nothing more is done. Only the address itself may learn
     * this: who plays is a secret. */
    gboolean has_joined;
} Applicant;

void applicant_free(Applicant *applicant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Applicant, applicant_free)

/* These check an application, and keep nothing: its game and its team alone, or all of it. A wrong
 * team password counts as a failed login of `client`. The seat's language is the asker's. */
gboolean joining_check_team(Host *host, const Application *application, const char *client,
                            GError **error);
Applicant *joining_check(Host *host, const Application *application, const char *client,
                         GError **error);

/* The code to mail to the applicant's address. */
char *joining_issue_code(Host *host, const Application *application, const Applicant *applicant);

/* With what waited for that code: gives the seat, or asks the game master to approve it. */
Applicant *joining_confirm(Host *host, const char *waiting, GError **error);
