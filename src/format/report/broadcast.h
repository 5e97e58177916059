/* The Broadcast Message, for the report and for the letter around it. */
#pragma once

#include "galaxy/engine/view.h"

/* Its lines, in an array that owns them: UTF-8, trimmed, not empty, with no control characters. */
GPtrArray *broadcast_lines(const View *view, const Language *language);
