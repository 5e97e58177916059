/* Schedules and pauses. */
#include "galaxy/service/clock.h"

#include "galaxy/service/deadline.h"
#include "galaxy/service/post.h"

static Message *save_and_tell(Host *host, HostedGame *hosted, Message *subject, Message *change)
{
    Message *deadline = deadline_message(host, hosted);
    g_autofree char *what = message_text(change, ENGLISH), *when = message_text(deadline, ENGLISH);
    Message *news = message_plain("%p\n%p\n", change, deadline);

    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "%s %s", what, when);
    if (hosted->phase == GAME_RUNNING)
        post_tell_all(host, hosted, subject, message_copy(news));
    else
        message_free(subject);
    return news;
}

Message *clock_set_schedule(Host *host, HostedGame *hosted, const char *schedule, GError **error)
{
    g_autoptr(Schedule) parsed = schedule_parse(schedule, error);

    if (!parsed)
        return NULL;
    g_free(hosted->schedule);
    hosted->schedule = g_strdup(parsed->text);
    if (hosted->phase == GAME_RUNNING)
        deadline_set(host, hosted, 0);
    return save_and_tell(host, hosted, message_of("new schedule"),
                         message_of("The schedule is now: %s.", parsed->text));
}

Message *clock_pause(Host *host, HostedGame *hosted, const char *until, GError **error)
{
    g_autoptr(Schedule) schedule = deadline_schedule(host, hosted);
    gint64 end = 0;

    if (!schedule || (*until && !schedule_moment(schedule, until, &end, error)))
        return NULL;
    if (*until && end <= host->now) {
        error_set(error, EX_DATAERR, "%s is in the past", until);
        return NULL;
    }
    hosted->paused = TRUE;
    hosted->paused_until = end;
    return save_and_tell(host, hosted, message_of("paused"),
                         message_of("No turns run for now, but orders are still taken."));
}

Message *clock_resume(Host *host, HostedGame *hosted)
{
    deadline_resume(host, hosted);
    return save_and_tell(host, hosted, message_of("the game goes on"),
                         message_of("The pause is over."));
}
