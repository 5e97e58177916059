/* When turns run. */
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/play.h"
#include "galaxy/service/seating.h"

/* Saves a change to the clock, and tells the game master and the players of a running game. */
static gboolean publish(Call *call, const char *subject, const char *news)
{
    g_autofree char *deadline = deadline_text(call->host, call->hosted);
    g_autofree char *text = g_strdup_printf("%s\n%s\n", news, deadline);

    store_save_game(call->host->store, call->hosted);
    host_note(call->host, call->hosted, NO_RACE, "%s %s", news, deadline);
    if (call->hosted->phase == GAME_RUNNING)
        seating_tell_all(call->host, call->hosted, subject, text);
    g_string_append(call->out, text);
    return TRUE;
}

gboolean admin_schedule(Call *call, GError **error)
{
    g_autofree char *typed = g_strjoinv(" ", call->words + 1);
    g_autoptr(Schedule) schedule = schedule_parse(typed, error);

    if (!schedule)
        return FALSE;
    g_autofree char *news = g_strdup_printf("The schedule is now: %s.", schedule->text);

    g_free(call->hosted->schedule);
    call->hosted->schedule = g_strdup(schedule->text);
    if (call->hosted->phase == GAME_RUNNING)
        deadline_set(call->host, call->hosted, 0);
    return publish(call, "new schedule", news);
}

gboolean admin_pause(Call *call, GError **error)
{
    g_autofree char *until = g_strjoinv(" ", call->words + 1);
    g_autoptr(Schedule) schedule = deadline_schedule(call->host, call->hosted);

    call->hosted->paused = TRUE;
    call->hosted->paused_until = 0;
    if (!schedule ||
        (*until && !schedule_moment(schedule, until, &call->hosted->paused_until, error)))
        return FALSE;
    if (*until && call->hosted->paused_until <= call->host->now)
        return fail(error, EX_DATAERR, "%s is in the past", until);
    return publish(call, "paused", "No turns run for now, but orders are still taken.");
}

gboolean admin_resume(Call *call, G_GNUC_UNUSED GError **error)
{
    if (!call->hosted->paused)
        return call_say(call, "%s is not paused.", call->hosted->name) && call_say_deadline(call);
    deadline_resume(call->host, call->hosted);
    return publish(call, "the game goes on", "The pause is over.");
}

gboolean admin_run(Call *call, G_GNUC_UNUSED GError **error)
{
    play_turn(call->host, call->hosted, MARGIN_OFF_SCHEDULE);
    call_say(call, "Turn %d of %s has been run.", call->hosted->turn, call->hosted->name);
    return call_say_deadline(call);
}
