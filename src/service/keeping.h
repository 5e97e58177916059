/* Keeping relayed letters for the web front. Without one, only a practice game keeps any. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/chats.h"

/* A seat's private conversation with `other`, which plays in the game `others`. */
Topic keeping_topic_with(const Seat *seat, const Seat *other, const HostedGame *others);

/* The conversation of a letter that is not private. */
Topic keeping_topic_of(const Chat *chat);

/* Gives a copy to a seat, unless it is a bot's. */
void keeping_add(Host *host, Chat *chat, const Seat *seat, Topic topic);

/* A letter of the game master's: to one seat, and to every living race. Each returns the line that
 * links to it, as links.h does. */
Message *keeping_told(Host *host, const HostedGame *hosted, const Seat *seat, const char *text);
Message *keeping_announced(Host *host, const HostedGame *hosted, const char *text);
