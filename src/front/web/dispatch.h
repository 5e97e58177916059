/* Handing a response to libmicrohttpd. */
#pragma once

#include "visit.h"

#include <microhttpd.h>

/* It empties the visit's body. */
enum MHD_Result dispatch_response(Visit *visit, struct MHD_Connection *socket);
