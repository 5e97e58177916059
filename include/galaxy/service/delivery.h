/* The letters in the outbox: sending them, and what becomes of those that do not arrive. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/outbox.h"

/* Outside a transaction: sends what waits. FALSE if a failure has left letters waiting. */
gboolean delivery_flush(Host *host, GError **error);

/* ---- Inside a transaction ---- */

/* If one of these Message-IDs (char *) is ours, tells the game master that its letter has come
 * back. `cause` may be NULL. */
void delivery_bounced(Host *host, const GPtrArray *message_ids, const char *cause);

/* Each Queued that waits, is set aside or has bounced, oldest first. */
GPtrArray *delivery_troubles(Host *host);

/* Such a letter as one line of a list, with the cause of its trouble on another. */
Message *delivery_describe(const Queued *letter);

/* Ends the pauses between retries, so that the next flush tries every letter. With `refused`, those
 * that were set aside wait again too; it returns how many they are. */
int delivery_hasten(Host *host, gboolean refused);
