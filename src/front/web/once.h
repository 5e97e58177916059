/* A request that is repeated with its key gets the first response, and runs nothing. */
#pragma once

#include "route.h"

/* Runs the handler, unless the seat has used the request's key. A refusal uses no key up. */
gboolean once_run(Visit *visit, Handler *handler, GError **error);
