/* The folder of a practice game. Whoever uses it shares its lock; whoever fills or empties it has
 * the lock alone. */
#pragma once

#include "galaxy/service/host.h"

/* Empty files, whose times count. A folder holds a game just while it has the first. */
#define MARK_BEGUN "begun"
#define MARK_PLAYED "played"

/* Sets a mark to the clock's time; and that time, or 0 if there is no such mark. */
gboolean folder_mark(const char *folder, const char *mark, GError **error);
gint64 folder_marked(const char *folder, const char *mark);

/* Deletes all that is in it, so that a kill leaves either the whole game or none. */
void folder_empty(const char *folder);
