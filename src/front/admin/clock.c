/* When turns run. */
#include "galaxy/service/clock.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/play.h"
#include "handlers.h"

gboolean admin_schedule(Call *call, GError **error)
{
    g_autofree char *schedule = g_strjoinv(" ", call->words + 1);

    return call_show(call, clock_set_schedule(call->host, call->hosted, schedule, error));
}

gboolean admin_pause(Call *call, GError **error)
{
    g_autofree char *until = g_strjoinv(" ", call->words + 1);

    return call_show(call, clock_pause(call->host, call->hosted, until, error));
}

gboolean admin_resume(Call *call, G_GNUC_UNUSED GError **error)
{
    if (!call->hosted->paused)
        return call_say(call, "%s is not paused.", call->hosted->name) && call_say_deadline(call);
    return call_show(call, clock_resume(call->host, call->hosted));
}

gboolean admin_run(Call *call, G_GNUC_UNUSED GError **error)
{
    play_turn(call->host, call->hosted, MARGIN_OFF_SCHEDULE);
    call_say(call, "Turn %d of %s has been run.", call->hosted->turn, call->hosted->name);
    return call_say_deadline(call);
}
