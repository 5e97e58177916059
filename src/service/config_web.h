#pragma once

#include "galaxy/service/config.h"

/* Checks [web], and gives its defaults. */
gboolean config_settle_web(WebConfig *web, GError **error);
