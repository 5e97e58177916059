/* Reports, made from a view alone. `time` is Unix time, for the heading. */
#pragma once

#include "galaxy/view.h"

/* Appends the text report: the sections with these Z letters, or with NULL the whole of it. */
void report_text(const View *view, const char *sections, gint64 time, GString *out);

/* Appends a few plain lines that read well on a phone, for the letter around a packed report: the
 * Broadcast Message, the race's standing, and what happened to it or is coming. */
void report_summary(const View *view, GString *out);
