/* What the game master is told of an edit, whose value may not be what lasts. */
#pragma once

#include "galaxy/base/message.h"
#include "galaxy/engine/game.h"

/* `game` has had the edit, and needs no groups. The words are as game_edit took them. */
Message *edit_answer(const Game *game, const char *kind, const char *id, const char *key,
                     const char *value);
