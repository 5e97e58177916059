/* The one cron line. */
#pragma once

#include "galaxy/service/host.h"

/* The store's fact that says when it last ran. */
#define FACT_CRON "cron"

/* Fetches, runs the turns that are due, and sends reminders and whatever waits. Trouble goes to
 * standard error and stops nothing else. Returns an exit status, which trouble with mail, being
 * retried by the next call, leaves at 0. */
int cron_run(Host *host);
