/* The next deadline, and the game master's schedules and pauses. */
#include "deadline.h"
#include "galaxy/service/date.h"
#include "galaxy/service/duties.h"
#include "galaxy/service/turns.h"
#include "guards.h"
#include "internal.h"
#include "schedule.h"

/* By then cron has called after the deadline, and a turn that is not held has run. */
enum { WELL_PAST = 15 * MINUTE };

/* NULL only after a failure of the store. */
static Schedule *deadline_schedule(Host *host, const HostedGame *hosted)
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

gboolean turns_is_delayed(const Host *host, const HostedGame *hosted)
{
    return hosted->phase == GAME_RUNNING && !hosted->paused && hosted->deadline &&
           host->now - hosted->deadline >= WELL_PAST;
}

Message *turns_deadline(Host *host, const HostedGame *hosted)
{
    /* If the system has lost the schedule's zone, orders are still answered, with dates in UTC. */
    g_autoptr(Schedule) schedule = schedule_parse(hosted->schedule, NULL);
    GTimeZone *zone = schedule ? schedule->zone : NULL;

    if (hosted->phase == GAME_OPEN)
        return message_of("The game has not started.");
    if (hosted->phase == GAME_ENDED)
        return message_of("The game is over.");
    if (hosted->paused && hosted->paused_until)
        return message_of("The game is paused until %p.", date_message(hosted->paused_until, zone));
    if (hosted->paused)
        return message_of("The game is paused until further notice.");
    if (host->practice)
        return message_of("Turn %d runs as soon as you end this one.", hosted->turn + 1);
    if (!hosted->deadline)
        return message_of("Turn %d runs when the game master says so.", hosted->turn + 1);
    if (turns_is_delayed(host, hosted))
        return message_of("Turn %d was due on %p and is delayed; orders are still taken.",
                          hosted->turn + 1, date_message(hosted->deadline, zone));
    return message_of("Turn %d runs on %p.", hosted->turn + 1,
                      date_message(hosted->deadline, zone));
}

static Message *save_and_tell(Host *host, HostedGame *hosted, PostKind kind, Message *subject,
                              Message *change)
{
    Message *deadline = turns_deadline(host, hosted);
    g_autofree char *what = message_text(change, ENGLISH), *when = message_text(deadline, ENGLISH);
    Message *news = message_plain("%p\n%p\n", change, deadline);

    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "%s %s", g_strdelimit(what, "\n", ' '), when);
    if (hosted->phase == GAME_RUNNING)
        post_to_all(host, hosted, kind, subject, message_copy(news));
    else
        message_free(subject);
    return news;
}

void deadline_move(Host *host, HostedGame *hosted, int margin, Message *why)
{
    deadline_set(host, hosted, MAX(margin, LEAST_NOTICE));
    message_free(save_and_tell(host, hosted, POST_DEADLINE, message_of("new deadline"), why));
}

Message *deadline_end_pause(Host *host, HostedGame *hosted)
{
    hosted->paused = FALSE;
    hosted->paused_until = 0;
    if (hosted->deadline && hosted->deadline < host->now + LEAST_NOTICE)
        deadline_set(host, hosted, LEAST_NOTICE);
    return save_and_tell(host, hosted, POST_DEADLINE, message_of("the game goes on"),
                         message_of("The pause is over."));
}

Message *turns_set_schedule(Host *host, HostedGame *hosted, const char *schedule, GError **error)
{
    g_autoptr(Schedule) parsed =
        check_phase(hosted, IF_NOT_ENDED, error) ? schedule_parse(schedule, error) : NULL;

    if (!parsed || !duties_check_clock(host, error))
        return NULL;
    g_free(hosted->schedule);
    hosted->schedule = g_strdup(parsed->text);
    if (hosted->phase == GAME_RUNNING)
        deadline_set(host, hosted, LEAST_NOTICE);
    return save_and_tell(host, hosted, POST_CHANGE, message_of("new schedule"),
                         message_of("The schedule is now: %p.", date_schedule(parsed->text)));
}

Message *turns_pause(Host *host, HostedGame *hosted, const char *until, GError **error)
{
    if (!check_phase(hosted, IF_RUNNING, error))
        return NULL;
    g_autoptr(Schedule) schedule = *until ? deadline_schedule(host, hosted) : NULL;
    gint64 end = 0;

    if (*until && (!schedule || !schedule_moment(schedule, until, &end, error)))
        return NULL;
    if (*until && end <= host->now)
        return fail_null(error, EX_DATAERR, "%s is in the past", until);
    hosted->paused = TRUE;
    hosted->paused_until = end;
    return save_and_tell(host, hosted, POST_NOTICE, message_of("paused"),
                         message_of("No turns run for now, but orders are still taken."));
}

Message *turns_resume(Host *host, HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_RUNNING, error) || !duties_check_clock(host, error))
        return NULL;
    if (!hosted->paused)
        return message_of("%s is not paused.\n%p\n", hosted->name, turns_deadline(host, hosted));
    return deadline_end_pause(host, hosted);
}
