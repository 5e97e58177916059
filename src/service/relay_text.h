/* A race's words as their readers will see them: within the limit, and without its secrets. */
#pragma once

#include "galaxy/service/diplomacy.h"

/* Anybody may write to the game master. */
GString *relay_text_for_gm(Host *host, const Relay *relay, GError **error);

/* This also refuses an author who is muted, or out of the game. */
GString *relay_text_for_races(Host *host, const Relay *relay, GError **error);
