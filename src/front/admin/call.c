/* Running a Call: its transaction, its options and its output. */
#include "galaxy/base/language.h"
#include "galaxy/service/arrivals.h"
#include "galaxy/service/lookup.h"
#include "handlers.h"

gboolean call_run(Call *call, Host *host, GError **error)
{
    call->host = host;
    if (call->command->flags & OF_GAME &&
        !(call->hosted = lookup_game(host, call->words[0], error)))
        return FALSE;
    return call->run(call, error);
}

/* The transaction is left open. */
static gboolean run_in_passes(Call *call, Host *host, GError **error)
{
    gboolean done;

    do {
        g_clear_pointer(&call->hosted, hosted_game_free);
        g_string_truncate(call->out, 0);
        host_begin_pass(host);
        done = call_run(call, host, error);
    } while (host_repeat(host, error));
    return done;
}

gboolean call_run_alone(Call *call, Host *host, GError **error)
{
    guint flags = call->command->flags;

    if (flags & (WITHOUT_HOST | OWN_TRANSACTIONS))
        return call_run(call, host, error);
    /* Orders that have been handed over by now make the turn, and find the names that they use. */
    if (call->run == admin_run || call->run == admin_rename)
        arrivals_await(host->config);
    if (flags & READS)
        host_begin(host, READING);
    gboolean done = flags & READS ? call_run(call, host, error) : run_in_passes(call, host, error);

    if (host_finish(host, done, error))
        return TRUE;
    /* It would tell of things that have been undone. */
    g_string_truncate(call->out, 0);
    return FALSE;
}

const char *call_option(const Call *call, const char *name)
{
    return g_hash_table_lookup(call->options, name);
}

gboolean call_number(const Call *call, const char *option, int min, int max, int *number,
                     GError **error)
{
    g_autofree char *what = g_strconcat("--", option, NULL);

    return lookup_number(call_option(call, option), what, min, max, number, error);
}

const Language *call_language(const Call *call, GError **error)
{
    const char *code = call_option(call, "language");

    return code ? language_read(code, error) : ENGLISH;
}

gboolean call_print(Call *call, char *text)
{
    if (!text)
        return FALSE;
    g_string_append(call->out, text);
    g_free(text);
    return TRUE;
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
