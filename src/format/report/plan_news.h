#pragma once

#include "galaxy/base/message.h"

/* Appends the viewer's member "news": the lines of report_plan_news, from worded_in_all, as the
 * lists "stuck" and "done". */
void plan_news_json(const char *news, const Language *language, GString *out);
