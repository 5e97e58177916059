/* Gives orders in tests. Every order is also replayed from its journal, and must give the same
 * game. */
#pragma once

#include "galaxy/engine/orders.h"
#include "world.h"

#define PASSWORD "alphaPass1"

/* The default limits, no seat, and no other race in any conference. */
OrderContext default_context(void);

/* All that commands can change, as text. Type serials and silence are left out. */
char *game_digest(const Game *game);

/* Blanks PASSWORD and runs the order with only the groups that order_needs names. */
OrderResult *give_order(Game *game, int race, const char *text, const OrderContext *context);

/* The order's protocol in English. It is never freed. */
const char *protocol_text(const OrderResult *result);

/* No command of Alpha's order fails. */
void accepted(Game *game, const char *text);

/* Alpha's one command gets exactly this verdict. */
void answered(Game *game, const char *command, const char *verdict);

/* The one command fails with a cause that holds `cause`, and changes nothing. */
void refused(Game *game, const char *command, const char *cause);
void refused_at(Game *game, int race, const OrderContext *context, const char *command,
                const char *cause);

/* Alpha's group of this number, which must exist. */
Group *own_group(const Game *game, int number);

/* A race's groups in brief: "1:10 Drone@4 2:1 Drone@1>4/Guard" is ten drones at planet 4, and one
 * in the fleet Guard that is on its way from 1 to 4. */
void assert_groups(const Game *game, int race, const char *expected);
