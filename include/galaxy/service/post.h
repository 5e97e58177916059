/* Queueing letters, inside a transaction. This is where a Message meets its reader, and is put into
 * words. A failure fails the transaction. */
#pragma once

#include "galaxy/service/host.h"

/* A letter to a race, with the game's name before the subject. A bot is sent nothing. */
void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text);

/* The same to every living race of the game. */
void post_tell_all(Host *host, const HostedGame *hosted, Message *subject, Message *text);

void post_tell_gm(Host *host, Message *subject, Message *text);
