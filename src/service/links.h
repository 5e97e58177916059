/* The paragraphs by which letters lead to the web front. Each begins with an empty line, holds no
 * secret, and is NULL if there is no web front. */
#pragma once

#include "galaxy/service/correspondence.h"

Message *links_to_game(const Host *host, const HostedGame *hosted);
Message *links_for_newcomer(const Host *host, const HostedGame *hosted);
Message *links_to_letters(const Host *host, const HostedGame *hosted, const Topic *topic);
