#include "deadline.h"

Schedule *deadline_schedule(Host *host, const GameRecord *record)
{
    GError *error = NULL;
    Schedule *schedule = schedule_parse(record->schedule, &error);

    if (!schedule) {
        g_prefix_error(&error, "the schedule of %s: ", record->name);
        store_fail(host->store, error);
    }
    return schedule;
}

void deadline_set(Host *host, GameRecord *record, int margin)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, record);
    gint64 notice = (gint64)host->config->reminder_hours * HOUR;

    record->deadline = schedule ? schedule_next(schedule, host->now + MAX(margin - 1, 0)) : 0;
    record->reminder = record->deadline && notice ? record->deadline - notice : 0;
    /* In a quick game, halfway: a reminder that came with the report would be no use. */
    if (record->reminder && record->reminder <= host->now)
        record->reminder = (host->now + record->deadline) / 2;
}

void deadline_resume(Host *host, GameRecord *record)
{
    record->paused = FALSE;
    record->paused_until = 0;
    if (record->deadline && record->deadline <= host->now)
        deadline_set(host, record, MARGIN_AFTER_PAUSE);
}

char *deadline_text(Host *host, const GameRecord *record)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, record);
    g_autofree char *when = host_time_text(record->paused ? record->paused_until : record->deadline,
                                           schedule ? schedule->zone : NULL);

    if (record->phase != GAME_RUNNING)
        return g_strdup(record->phase == GAME_OPEN ? "The game has not started."
                                                   : "The game is over.");
    if (record->paused)
        return g_strdup_printf("The game is paused until %s.",
                               record->paused_until ? when : "further notice");
    if (!record->deadline)
        return g_strdup_printf("Turn %d runs when the game master says so.", record->turn + 1);
    return g_strdup_printf("Turn %d runs on %s.", record->turn + 1, when);
}
