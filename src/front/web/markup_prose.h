/* Text that was set for a letter, as a page of any width. */
#pragma once

#include "visit.h"

/* Empty lines part its blocks, each of which is read by its shape:
 *
 *   a line over ===, or over ---      a heading, and a lesser one
 *   "** words **"                     a headline
 *   lines that start "- " or "1. "    a list
 *   a line over indented ones         a term and its meaning, which goes on in blocks indented by 2
 *   any other that starts indented    an example, a formula or a table, which stays as it is
 *   "Contents:" over the parts        links to the headings; any word, above the first heading
 *
 * Other lines are joined, but where the next word would have fitted within `width`. */
void markup_prose(Visit *visit, const char *text, int width);

/* The same for a translation. If it has as many headings as the original, they get that one's
 * anchors, so that a link to one serves in every language. */
void markup_prose_translated(Visit *visit, const char *text, const char *original, int width);
