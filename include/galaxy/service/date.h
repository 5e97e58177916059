/* Unix times in words. */
#pragma once

#include "galaxy/base/message.h"

/* "Fri 25 Dec 2026 18:00 UTC", in a zone or with NULL in UTC. Every date that a player reads in a
 * letter is worded here. */
Message *date_message(gint64 time, GTimeZone *zone);

/* "Fri" */
Message *date_weekday(GDateWeekday day);

/* A game's schedule. In English it is as the game master wrote it, "mon-fri 18:00 UTC" or "none".
 */
Message *date_schedule(const char *schedule);

/* In UTC, for lists and logs. The layout is one of g_date_time_format, without words. */
Message *date_in_figures(gint64 time, const char *layout);
