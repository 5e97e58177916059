/* When a game's turns run: "mon,wed,fri 18:00 Europe/Moscow", "daily 06:00,18:00" or "none". */
#pragma once

#include <glib.h>

enum { WEEK = 7, EVERY_DAY = (1 << WEEK) - 1 };

typedef struct {
    char *text;    /* tidied */
    guint days;    /* bit 0 is Monday; 0 for "none" */
    GArray *times; /* int: minutes after midnight */
    GTimeZone *zone;
} Schedule;

/* Refuses (EX_DATAERR) what is not a schedule. */
Schedule *schedule_parse(const char *text, GError **error);

/* The first slot later than `after`, or 0 if there are none. A time that the clocks skip comes
 * when they have jumped, and one that they pass twice comes once. */
gint64 schedule_next(const Schedule *schedule, gint64 after);

/* Reads "2030-01-31" (its first minute) or "2030-01-31 18:00", in the schedule's zone. */
gboolean schedule_moment(const Schedule *schedule, const char *text, gint64 *time, GError **error);

void schedule_free(Schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schedule, schedule_free)
