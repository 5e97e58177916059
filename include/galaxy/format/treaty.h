/* A race's copy of a treaty in words, for reports and letters. `names` are those of all races. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "galaxy/engine/view.h"

/* The races' names, which it borrows, by their places. The caller frees the array. */
const char **names_in_view(const View *view);
const char **names_in_game(const Game *game);

/* "Beta and Gamma": the parties but one, or with NO_RACE all. */
Message *treaty_others(const Treaty *treaty, const char *const *names, int but);

/* The same of those who have not signed. */
Message *treaty_unsigned(const Treaty *treaty, const char *const *names);

/* One sentence of the history, without the turn. */
Message *treaty_event_told(const TreatyEvent *event, const char *const *names, int holder);

/* A race's text as treaty_text_set_off gives it, in whole lines. */
Message *words_quoted(const char *text);

/* ---- For letters to the holder of a copy, whose Race is `race` ---- */

/* What the terms would do to it once all have signed, a line or two for each. */
Message *treaty_promises(const Treaty *treaty, const char *const *names, int holder);

/* A paragraph on what has happened to a treaty after the race's event `since`, what that has done
 * to the race, and with `open` which commands answer it. */
Message *treaty_news(const Treaty *treaty, const Race *race, const char *const *names, int holder,
                     int since, gboolean open);

/* A line for each proposal that the race has yet to answer in this turn, and for each partner that
 * has withheld its sight. It may be empty. */
Message *treaties_waiting(const Race *race, const char *const *names, int holder, int turn);
