/* The letter that brings a race's words to one reader. */
#pragma once

#include "galaxy/service/diplomacy.h"
#include "galaxy/store/chats.h"

Chat relay_chat_of(const Relay *relay, ChatChannel channel, const GString *text);

/* "RACE (GAME)", or for NULL "UNKNOWN". */
char *relay_signature(const Player *author);

/* Mails it, and keeps the reader's copy. */
void relay_deliver(Host *host, const Relay *relay, Chat *chat, const Seat *reader);
