#include "galaxy/service/deadline.h"

#include "galaxy/service/date.h"

Schedule *deadline_schedule(Host *host, const HostedGame *hosted)
{
    GError *error = NULL;
    Schedule *schedule = schedule_parse(hosted->schedule, &error);

    if (!schedule) {
        error_prefix(&error, "the schedule of %s: ", hosted->name);
        store_fail(host->store, error);
    }
    return schedule;
}

void deadline_set(Host *host, HostedGame *hosted, int margin)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, hosted);
    gint64 notice = (gint64)host->config->reminder_hours * HOUR;

    hosted->deadline = schedule ? schedule_next(schedule, host->now + MAX(margin - 1, 0)) : 0;
    hosted->reminder = hosted->deadline && notice ? hosted->deadline - notice : 0;
    /* In a quick game, halfway: a reminder that came with the report would be no use. */
    if (hosted->reminder && hosted->reminder <= host->now)
        hosted->reminder = (host->now + hosted->deadline) / 2;
}

void deadline_resume(Host *host, HostedGame *hosted)
{
    hosted->paused = FALSE;
    hosted->paused_until = 0;
    if (hosted->deadline && hosted->deadline <= host->now)
        deadline_set(host, hosted, MARGIN_AFTER_PAUSE);
}

Message *deadline_message(Host *host, const HostedGame *hosted)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, hosted);
    GTimeZone *zone = schedule ? schedule->zone : NULL;

    if (hosted->phase == GAME_OPEN)
        return message_of("The game has not started.");
    if (hosted->phase == GAME_ENDED)
        return message_of("The game is over.");
    if (hosted->paused && hosted->paused_until)
        return message_of("The game is paused until %p.", date_message(hosted->paused_until, zone));
    if (hosted->paused)
        return message_of("The game is paused until further notice.");
    if (!hosted->deadline)
        return message_of("Turn %d runs when the game master says so.", hosted->turn + 1);
    return message_of("Turn %d runs on %p.", hosted->turn + 1,
                      date_message(hosted->deadline, zone));
}
