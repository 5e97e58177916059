/* Running a Call: finding its game and race, and its transaction. */
#include "galaxy/service/deadline.h"
#include "handlers.h"

gboolean call_find(Call *call, const char *game, const char *race, GError **error)
{
    if (game && !(call->hosted = lookup_game(call->host, game, error)))
        return FALSE;
    return !race || (call->seat = lookup_seat(call->host, call->hosted, race, error));
}

static gboolean find_subjects(Call *call, GError **error)
{
    guint flags = call->command->flags;

    return !(flags & OF_GAME) ||
           (call_find(call, call->words[0], NULL, error) &&
            check_phase(call->hosted, flags, error) &&
            call_find(call, NULL, flags & OF_RACE ? call->words[1] : NULL, error));
}

gboolean call_run(Call *call, Host *host, GError **error)
{
    /* If the race was left out, the word in its place is the password and must not be quoted. */
    gboolean discreet = call->run == admin_password;

    call->host = host;
    if (find_subjects(call, discreet ? NULL : error))
        return call->run(call, error);
    if (discreet && call->hosted)
        return fail(error, EX_DATAERR, "there is no such race; usage: password %s",
                    call->command->usage);
    return discreet && fail(error, EX_DATAERR, "there is no such game; usage: password %s",
                            call->command->usage);
}

gboolean call_run_alone(Call *call, Host *host, GError **error)
{
    guint flags = call->command->flags;

    if (flags & (WITHOUT_HOST | OWN_TRANSACTIONS))
        return call_run(call, host, error);
    host_begin(host, flags & READS ? READING : WRITING);
    if (host_finish(host, call_run(call, host, error), error))
        return TRUE;
    /* It would tell of things that have been undone. */
    g_string_truncate(call->out, 0);
    return FALSE;
}

gboolean call_show(Call *call, Message *message)
{
    if (!message)
        return FALSE;
    message_append(message, ENGLISH, call->out);
    message_free(message);
    return TRUE;
}

gboolean call_say(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    call_show(call, message_of_va(format, arguments));
    va_end(arguments);
    g_string_append_c(call->out, '\n');
    return TRUE;
}

gboolean call_say_deadline(Call *call)
{
    return call_say(call, "%p", deadline_message(call->host, call->hosted));
}
