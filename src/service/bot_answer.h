/* What becomes of a free letter to a race that the computer plays. */
#pragma once

#include "galaxy/service/diplomacy.h"

/* Refuses unless the author could propose a treaty to it. NULL is an anonymous one. */
gboolean bot_answer_check(const Player *author, const Seat *bot, GError **error);

/* Keeps the letter, and answers how to talk to a bot. Further letters of that day are refused. */
gboolean bot_answer(Host *host, const Player *author, const Seat *bot, const char *text,
                    GError **error);
