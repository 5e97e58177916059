/* Finding a race's password in a text, for a player who has signed in without giving it. */
#pragma once

#include "galaxy/service/access.h"

/* Gives the Player its password if the text shows it, so that Q works and the password is blanked
 * as in a letter. Each word that is tried is a guess, so only the likeliest few are. */
void recognise_password(Player *player, const char *text);
