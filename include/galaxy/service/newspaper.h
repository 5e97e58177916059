/* The Galaxy TIMES: sending its issues, and those that have appeared. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/press.h"

/* Adds the game master's article to the next issue, and returns its place there, from 1. */
int newspaper_add_article(Host *host, const char *typed, GError **error);

gboolean newspaper_withdraw_article(Host *host, int place, GError **error);

/* The next issue as it stands, for the caller to free. */
char *newspaper_preview(Host *host, const Language *language);

/* Sends it and keeps it, and returns the news. It refuses if nobody takes it by mail, unless there
 * is a web front and something to tell. */
Message *newspaper_send(Host *host, GError **error);

/* The Issues that are kept, the latest first; and the text of one, or NULL. That is in the asker's
 * language if it was printed in that, and else in English. */
GArray *newspaper_issues(Host *host);
char *newspaper_text(Host *host, int number);

/* When the cron call will send it; 0 for never. */
gint64 newspaper_due(Host *host);

/* The cron call's part: sends the issue if it is due. The first call only starts the clock. */
void newspaper_tend(Host *host);

/* If this is the subject that an issue's List-Unsubscribe gives, it ends the newspaper for that
 * reader and returns TRUE. The letter with this fingerprint does so only once. */
gboolean newspaper_unsubscribe(Host *host, const char *subject, const char *fingerprint);
