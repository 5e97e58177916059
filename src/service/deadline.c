#include "galaxy/service/deadline.h"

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

char *deadline_text(Host *host, const HostedGame *hosted)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, hosted);
    g_autofree char *when = host_time_text(hosted->paused ? hosted->paused_until : hosted->deadline,
                                           schedule ? schedule->zone : NULL);

    if (hosted->phase != GAME_RUNNING)
        return g_strdup(hosted->phase == GAME_OPEN ? "The game has not started."
                                                   : "The game is over.");
    if (hosted->paused)
        return g_strdup_printf("The game is paused until %s.",
                               hosted->paused_until ? when : "further notice");
    if (!hosted->deadline)
        return g_strdup_printf("Turn %d runs when the game master says so.", hosted->turn + 1);
    return g_strdup_printf("Turn %d runs on %s.", hosted->turn + 1, when);
}
