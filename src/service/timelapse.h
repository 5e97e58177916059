/* A started game's time-lapse. */
#pragma once

#include "galaxy/service/host.h"

/* Appends the page; FALSE only after a failure of the store. One that is `public` withholds what
 * the record does. */
gboolean timelapse_write(Host *host, const HostedGame *hosted, gboolean public,
                         const Language *language, GString *out);
