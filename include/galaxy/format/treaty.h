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

/* Its text, with "| " before each line, so that no line can pass for the server's own, or run as a
 * request or a command in an echo. */
Message *treaty_quoted(const Treaty *treaty);
