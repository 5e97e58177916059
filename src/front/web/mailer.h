/* Sends what requests have queued, in a thread of its own, so that no response waits for a mail
 * server. What cannot leave stays in the outbox for cron. */
#pragma once

typedef struct Mailer Mailer;

/* It begins with whatever an earlier run has left. */
Mailer *mailer_start(const char *config);

void mailer_wake(Mailer *mailer);

/* Having sent what it was woken for. */
void mailer_stop(Mailer *mailer);
