/* Small changes that a player asks for without writing commands. Each becomes an ordinary order,
 * which runs whole or not at all, and has no receipt mailed. It counts as the race's order for the
 * turn, but leaves an @ AWAY standing unless it is about that. */
#pragma once

#include "galaxy/service/desk.h"

typedef struct {
    Host *host;
    const Player *player;
    int turn;       /* in which it was asked for; any but the present one is refused */
    gboolean stays; /* the player knows that it takes a Q back; else a leaving race is refused */
} Errand;

/* Takes back what has this mark in the race's Agenda. */
gboolean errand_cancel(Errand errand, const char *mark, GError **error);

/* Both as they were typed. */
gboolean errand_go_away(Errand errand, const char *turns, const char *character, GError **error);
gboolean errand_come_back(Errand errand, GError **error);

/* Sets the options whose words are not NULL. If all are so already, there is no order and `changed`
 * is FALSE. */
gboolean errand_set_options(Errand errand, const char *const words[OPTIONS], gboolean *changed,
                            GError **error);

/* The new one is mailed. */
gboolean errand_renew_password(Errand errand, GError **error);
