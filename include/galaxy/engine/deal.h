/* The wares of a deal as they are written: in the = command, and in a treaty's DEAL line.
 *
 * Such a treaty has two parties and no other term. Both order the deal in the turn after that of
 * the last signature, and the treaty ends when that turn is run. */
#pragma once

#include "galaxy/engine/market.h"
#include "galaxy/engine/treaty.h"

/* As one side has it, by ware. */
typedef struct {
    double give[POINTS], get[POINTS];
} Barter;

/* A comma is a decimal point, but in "5,000" it is hardly meant as one. */
gboolean amount_check_comma(const char *word, GError **error);

/* Reads "[AMOUNT WARE]... FOR [AMOUNT WARE]..." into copies of `entry`. Errors quote `example`. */
gboolean deal_read_sides(char *const *word, MarketEntry entry, const char *example, GArray *entries,
                         GError **error);

/* Such as "30 COL FOR 100 MAT 500 DOUBLOONS". */
char *barter_text(const Barter *barter);

/* As the other side has it. */
Barter barter_reversed(const Barter *barter);

/* ---- In a treaty ---- */

/* Whether a line of its text is meant as a DEAL, right or wrong. */
gboolean deal_is_meant(const char *line);
gboolean deal_read_line(const char *line, Barter *barter, GError **error);

/* Whether the treaty is a deal. If so, `barter` is what `party` gives and gets. */
gboolean treaty_deal(const Treaty *treaty, int party, Barter *barter);
gboolean treaty_is_deal(const Treaty *treaty);

/* The turn whose report a deal's = commands answer; 0 for one that has never been in force. */
int deal_turn(const Treaty *treaty);
