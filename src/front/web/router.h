/* From a request to its response. It knows no socket. */
#pragma once

#include "hosts.h"
#include "route.h"

/* Says the response, having committed whatever it acknowledges. Blocks while it waits for a host or
 * the database. Returns whether letters may have been queued. */
gboolean router_answer(Visit *visit, Hosts *hosts);

/* Says the response to a request that is refused before it has been read. */
void router_refuse(Visit *visit, const GError *error);

/* Whether a browser can be sent to this path. */
gboolean router_has_page(const char *path);

/* The most bytes that its body may have. */
gsize router_body_limit(const Visit *visit);
