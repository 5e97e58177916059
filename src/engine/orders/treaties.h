/* The forms of O that concern other races. Each gets the whole command's words. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "order.h"

/* ---- trust.c ---- */

gboolean command_trust(Order *order, char *const *word, gboolean trusting, GError **error);

/* Sets a flag for each living race that the words name. A word may be a list with commas. */
gboolean read_races(Order *order, char *const *words, guint8 *named, GError **error);

/* The names of the races with a flag, but the order's own. */
Message *races_message(const Order *order, const guint8 *flags);

/* ---- treaties.c ---- */

gboolean command_treaty(Order *order, char *const *word, GError **error);
gboolean check_unmuted(const Order *order, GError **error);
gboolean check_room_for_treaty(const Order *order, GError **error);

/* ---- treaty_proposal.c ---- */

gboolean treaty_command_propose(Order *order, char *const *word, GError **error);
