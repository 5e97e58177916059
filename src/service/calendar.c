#include "galaxy/service/calendar.h"

#include "deadline.h"
#include "internal.h"
#include "schedule.h"

enum { HORIZON = 28 * DAY, DEADLINES_MAX = 100 };

/* As deadline_end_pause will have it. */
static gint64 first_deadline(const Host *host, const HostedGame *hosted, const Schedule *schedule)
{
    if (!hosted->paused || !hosted->deadline)
        return hosted->deadline;
    if (!hosted->paused_until)
        return 0;
    gint64 earliest = MAX(hosted->paused_until, host->now) + LEAST_NOTICE;

    return hosted->deadline >= earliest ? hosted->deadline : schedule_next(schedule, earliest - 1);
}

GArray *calendar_deadlines(Host *host, const HostedGame *hosted)
{
    g_autoptr(Schedule) schedule =
        hosted->phase == GAME_RUNNING ? schedule_parse(hosted->schedule, NULL) : NULL;
    GArray *times = g_array_new(FALSE, FALSE, sizeof(gint64));
    gint64 time = schedule ? first_deadline(host, hosted, schedule) : 0;
    gint64 end = MAX(time, host->now) + HORIZON;

    while (time && time < end && times->len < DEADLINES_MAX) {
        gint64 delay = MAX(host->now - time, 0);

        g_array_append_val(times, time);
        /* A late turn skips a slot that would leave the players less time than the delay took. */
        time = schedule_next(schedule, time + delay + MIN(delay, MARGIN_OFF_SCHEDULE));
    }
    return times;
}
