/* Small changes that a player asks for without writing commands. Each becomes an ordinary order,
 * which runs whole or not at all, and has no receipt mailed. It counts as the race's order for the
 * turn, but leaves an @ AWAY standing unless it is about that. */
#pragma once

#include "galaxy/service/overview.h"

typedef struct {
    Host *host;
    const Player *player;
    int turn;       /* in which it was asked for; any but the present one is refused */
    gboolean stays; /* the player knows that it takes a Q back; else a leaving race is refused */
} Adjustment;

/* For what is no adjustment, and takes a Q back too: a proposal. */
gboolean adjustment_check_stays(Adjustment adjustment, GError **error);

/* Takes back what has this mark in the race's Agenda. */
gboolean adjustment_cancel(Adjustment adjustment, const char *mark, GError **error);

/* Both as they were typed. */
gboolean adjustment_go_away(Adjustment adjustment, const char *turns, const char *character,
                            GError **error);
gboolean adjustment_come_back(Adjustment adjustment, GError **error);

/* Sets the options whose words are not NULL, and the language if it is not. If all are so already,
 * there is no order and `changed` is FALSE. */
gboolean adjustment_set_options(Adjustment adjustment, const char *const words[OPTIONS],
                                const Language *language, gboolean *changed, GError **error);

/* The new one is mailed. */
gboolean adjustment_renew_password(Adjustment adjustment, GError **error);

/* O TEMPPASS, whose password is mailed. Both as they were typed, and either may be empty. */
gboolean adjustment_add_stand_in(Adjustment adjustment, const char *turns, const char *address,
                                 GError **error);
gboolean adjustment_end_stand_ins(Adjustment adjustment, GError **error);

/* Signs, refuses, warns of, breaks or publishes a treaty, and returns its number. `deed` and
 * `number` are as they were typed. A `mark` that is not NULL must be its overview_treaty_mark. */
int adjustment_treat(Adjustment adjustment, const char *deed, const char *number, const char *mark,
                     GError **error);

/* Begins or stops showing a race what this one sees. */
gboolean adjustment_trust(Adjustment adjustment, const char *race, gboolean trusts, GError **error);
